// Package notation reads boards as people type, paste and save them.
package notation

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/playhall/playhall/games/puzzle/internal/board"
)

// MaxBytes is the most text that one board may take. The largest needs 300.
const MaxBytes = 64 << 10

// ErrNoBoard means that the text holds nothing, or only a title.
var ErrNoBoard = errors.New("no board found: give the tiles as numbers, with 0 for the blank")

// Text decodes a file's bytes, heeding a byte-order mark.
func Text(file io.Reader) io.Reader {
	return transform.NewReader(file, unicode.BOMOverride(unicode.UTF8.NewDecoder()))
}

// Parse reads one board and checks it. The size may be left zero, unless the
// board is oblong and written without rows.
func Parse(text string, size board.Size) (board.Board, error) {
	if len(text) > MaxBytes {
		return board.Board{}, fmt.Errorf("the text is over %d KB, too long for one board", MaxBytes>>10)
	}
	lines, titles := body(text)
	// A row with a letter in it would pass for a title.
	if isHex(slices.Concat(lines, titles)) {
		return board.Board{}, errHex
	}
	b, err := parseLines(lines, size)
	if err != nil && countBoards(lines) > 1 {
		return board.Board{}, SeveralBoards(countBoards(lines))
	}
	rest := &b
	if err != nil {
		rest = nil
	}
	for _, title := range slices.Backward(titles) {
		if typo := typoIn(title, rest); typo != nil {
			return board.Board{}, typo
		}
	}
	return b, err
}

func parseLines(lines []string, size board.Size) (board.Board, error) {
	if len(lines) == 0 {
		return board.Board{}, ErrNoBoard
	}
	text := strings.Join(lines, "\n")
	if opensObject.MatchString(text) {
		return parseObject(text, size)
	}
	rows, err := numbers(grid(text))
	if err != nil {
		return board.Board{}, err
	}
	return shape(dropSizeLine(rows), size)
}

// opensObject tells JSON, even faulty, from rows in braces.
var opensObject = regexp.MustCompile(`^\s*\{\s*("[^"]*"\s*:|\})`)

// parseObject reads what `puzzle new --json` prints, and objects like it.
func parseObject(text string, size board.Size) (board.Board, error) {
	var object struct {
		board.Size
		Tiles, Board json.RawMessage
	}
	err := json.Unmarshal([]byte(text), &object)
	if _, ofType := errors.AsType[*json.UnmarshalTypeError](err); ofType {
		return board.Board{}, errors.New(`the JSON's "width" and "height" must be whole numbers, with no point or quotes`)
	} else if err != nil {
		return board.Board{}, fmt.Errorf("the JSON is faulty: %w", err)
	}
	tiles := string(object.Tiles) + string(object.Board)
	if !strings.HasPrefix(tiles, "[") {
		return board.Board{}, errors.New(`the JSON object has no "tiles" array`)
	}
	if size == (board.Size{}) {
		size = object.Size
	}
	return parseLines([]string{tiles}, size)
}

// dropSizeLine removes a first line such as "4" or "4 3" that is shorter than the rows below and gives their size.
func dropSizeLine(rows [][]int) [][]int {
	if len(rows) <= board.MinSide || len(rows[0]) >= len(rows[1]) {
		return rows
	}
	width, height := len(rows[1]), len(rows)-1
	if said := rows[0]; slices.Equal(said, []int{width, height}) || slices.Equal(said, []int{height, width}) ||
		width == height && slices.Equal(said, []int{width}) {
		return rows[1:]
	}
	return rows
}

// shape settles the board's size, from its rows or else from the count of its cells.
func shape(rows [][]int, size board.Size) (board.Board, error) {
	b := board.Board{Size: size, Tiles: slices.Concat(rows...)}
	given := size != board.Size{}
	if isList := len(rows) == 1 || len(rows) == len(b.Tiles); !isList {
		if err := checkEven(rows); err != nil {
			return board.Board{}, err
		}
		b.Size = board.Size{Width: len(rows[0]), Height: len(rows)}
		if given && b.Size != size {
			return board.Board{}, fmt.Errorf("the board is %v, but the size given is %v", b.Size, size)
		}
	} else if !given {
		side := int(math.Sqrt(float64(len(b.Tiles))))
		if side*side != len(b.Tiles) {
			return board.Board{}, fmt.Errorf(
				"%d cells make no square board: split the rows with / or give --size", len(b.Tiles))
		}
		b.Size = board.Size{Width: side, Height: side}
	}
	return b, b.Check()
}

// checkEven blames the first row that differs from the most common length.
func checkEven(rows [][]int) error {
	counts, usual := map[int]int{}, 0
	for i, row := range rows {
		if counts[len(row)]++; counts[len(row)] > counts[len(rows[usual])] {
			usual = i
		}
	}
	for i, row := range rows {
		if len(row) != len(rows[usual]) {
			return fmt.Errorf("row %d is ragged: its length is %d, but that of row %d is %d (write 0 for the blank)",
				i+1, len(row), usual+1, len(rows[usual]))
		}
	}
	return nil
}
