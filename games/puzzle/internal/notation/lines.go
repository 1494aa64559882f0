package notation

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/playhall/playhall/games/puzzle/internal/board"
)

var (
	lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")
	comment  = regexp.MustCompile(`(#|//\s*\pL).*`)
	// A spreadsheet's error, such as #REF!, stands in a tile's place and is no comment.
	cellError = regexp.MustCompile(`#(N/A|[A-Z/0]+[!?])`)
	// A rule is a line such as "+---+---+" or "|---|---|", or a Markdown fence.
	rule = regexp.MustCompile(`^[\s|+:]*[-=─]{2}[-=─\s|+:]*$|^\s*\x60{3}\w*\s*$`)
	// Letters that do not make a line a title.
	notWords = regexp.MustCompile(`null|\d[eE][-+]\d`)
	// A label is a title on the board's own line: "Monday: 1 2 3 0".
	label = regexp.MustCompile(`^[^:=\[{]*\pL[^:=\[{]*[:=]\s*((?:[\[(]*[\d_.]+[\])]*[\s,;/|]+){3}[^\pL:]*)$`)
)

// body returns the lines that hold the board, and the titles and captions around them.
func body(text string) (lines, titles []string) {
	// NFKC turns no-break spaces and full-width digits into the plain ones.
	for line := range strings.SplitSeq(lineEnds.Replace(norm.NFKC.String(text)), "\n") {
		if !inObject(line) && !cellError.MatchString(line) {
			line = label.ReplaceAllString(comment.ReplaceAllString(line, ""), "$1")
		}
		if strings.Trim(line, " \t,;\"") != "" && !rule.MatchString(line) {
			lines = append(lines, line)
		}
	}
	for len(lines) > 0 && isTitle(lines[0]) {
		titles, lines = append(titles, lines[0]), lines[1:]
	}
	for last := len(lines) - 1; last >= 0 && isTitle(lines[last]); last-- {
		titles, lines = append(titles, lines[last]), lines[:last]
	}
	return lines, titles
}

func inObject(line string) bool { return strings.Contains(line, `":`) }

func isTitle(line string) bool {
	return !inObject(line) && strings.ContainsFunc(notWords.ReplaceAllString(line, ""), unicode.IsLetter)
}

// typoIn names the odd cell of a line that looks like a title, but is a row with a
// typo. If the other rows made a board, it must be the row that
// would make them a larger one; otherwise it is enough that it is mostly numbers.
func typoIn(line string, rest *board.Board) error {
	var odd []string
	tiles := 0
	for _, cell := range cells(brackets.Replace(line)) {
		tile, ok := number(cell)
		switch {
		case !ok:
			odd = append(odd, cell)
		case rest != nil && (tile < rest.Cells() || tile >= rest.Cells()+rest.Width):
			return nil
		case cell != "":
			tiles++
		}
	}
	if len(odd) == 0 || rest == nil && tiles <= len(odd) || rest != nil && tiles < rest.Width-1 {
		return nil
	}
	return notATile(odd[0])
}

func notATile(cell string) error {
	return fmt.Errorf("%.20q is not a tile: write a number, or 0, _ or . for the blank", cell)
}

// Lines scans text a line at a time, however its lines end.
func Lines(text io.Reader) *bufio.Scanner {
	scanner := bufio.NewScanner(text)
	scanner.Buffer(nil, MaxBytes)
	scanner.Split(func(data []byte, atEOF bool) (int, []byte, error) {
		if i := bytes.IndexAny(data, "\r\n"); i >= 0 && i+1 < len(data) && data[i] == '\r' && data[i+1] != '\n' {
			return i + 1, data[:i], nil
		}
		return bufio.ScanLines(data, atEOF)
	})
	return scanner
}
