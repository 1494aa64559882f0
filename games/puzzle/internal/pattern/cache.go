package pattern

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"strings"

	"github.com/playhall/playhall/games/puzzle/internal/board"
)

// format is part of every file's name. Raise it when the layout of a table changes.
const format = 1

// Source says where tables are cached, and how they are built.
type Source struct {
	// Dir is where tables are cached. If it is empty, none are.
	Dir string
	// Workers is how many goroutines build a table.
	Workers int
	// Progress, if set, is told the share of a build that is done, ending with 1.
	Progress func(size board.Size, done float64)
	// Warn, if set, is told when a table could not be cached.
	Warn func(error)
}

// Open returns a table for each group of a board.GoalWithBlankAt. It builds those
// that are not cached or are damaged, and fails only when ctx ends.
func (s Source) Open(ctx context.Context, goal board.Board, groups [][]int) ([]*Table, error) {
	size := goal.Size
	var tables, missing []*Table
	spaces, words := map[int]*space{}, 0
	for _, tiles := range groups {
		if spaces[len(tiles)] == nil {
			spaces[len(tiles)] = newSpace(size, len(tiles))
		}
		table := &Table{space: spaces[len(tiles)], Tiles: tiles, Goal: goal}
		tables = append(tables, table)
		if s.Dir == "" || !table.read(s.Dir) {
			missing = append(missing, table)
			words += table.words()
		}
	}
	built := 0
	for _, table := range missing {
		err := table.build(ctx, max(1, s.Workers), func(done float64) {
			s.report(size, min(0.99, (float64(built)+done*float64(table.words()))/float64(words)))
		})
		if err != nil {
			return nil, err
		}
		built += table.words()
		s.keep(table)
	}
	if len(missing) > 0 {
		s.report(size, 1)
	}
	return tables, nil
}

func (s Source) report(size board.Size, done float64) {
	if s.Progress != nil {
		s.Progress(size, done)
	}
}

func (s Source) keep(table *Table) {
	if s.Dir == "" {
		return
	}
	if err := table.write(s.Dir); err != nil && s.Warn != nil {
		s.Warn(fmt.Errorf("cannot cache a solver table, so it will be built again next time: %w", err))
	}
}

func (t *Table) fileName() string {
	tiles := strings.ReplaceAll(strings.Trim(fmt.Sprint(t.Tiles), "[]"), " ", "-")
	if !t.Goal.Solved() {
		tiles += fmt.Sprint("_blank-at-", t.Goal.Find(board.Blank))
	}
	return fmt.Sprintf("v%d_%v_%s.table", format, t.size, tiles)
}

// checksum covers the name too, so that one table cannot pass for another.
func (t *Table) checksum(data []byte) []byte {
	sum := crc32.Update(crc32.ChecksumIEEE([]byte(t.fileName())), crc32.IEEETable, data)
	return binary.LittleEndian.AppendUint32(nil, sum)
}

// read loads a file: the table's words, little-endian, and then their checksum.
func (t *Table) read(dir string) bool {
	file, err := os.ReadFile(filepath.Join(dir, t.fileName()))
	end := 8 * t.words()
	if err != nil || len(file) < end || !bytes.Equal(file[end:], t.checksum(file[:end])) {
		return false
	}
	t.bits = make([]uint64, t.words())
	_, err = binary.Decode(file, binary.LittleEndian, t.bits)
	return err == nil
}

// write renames a finished file into place, as another process may be reading.
func (t *Table) write(dir string) error {
	data, err := binary.Append(nil, binary.LittleEndian, t.bits)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o750); err != nil {
		return err
	}
	file, err := os.CreateTemp(dir, "*.partial")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(file.Name()) }()
	_, err = file.Write(append(data, t.checksum(data)...))
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), filepath.Join(dir, t.fileName()))
}

// DefaultDir is a folder in the user's cache, or empty if the user has none.
func DefaultDir() string {
	dir, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	return filepath.Join(dir, "playhall", "puzzle")
}
