package recorded

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// maxLineBytes is several times the longest recorded game with its expectations.
const maxLineBytes = 16 << 20

// ErrLongLine is the one fault of a case that ends the trace.
var ErrLongLine = fmt.Errorf("a case may take up to %d MiB", maxLineBytes>>20)

// TraceLines reads one case a line, and writes one trace a line. A case that
// cannot be played gets a trace with an error; only unreadable input fails.
func TraceLines(cases io.Reader, traces io.Writer) error {
	// A bufio.Scanner would search a long line from its start after every read.
	text := &io.LimitedReader{R: transform.NewReader(cases, unicode.BOMOverride(transform.Nop))}
	lines, out := bufio.NewReader(text), json.NewEncoder(traces)
	for number := 1; ; number++ {
		text.N = maxLineBytes + 1
		line, err := lines.ReadBytes('\n')
		switch {
		case len(line) > maxLineBytes:
			return fmt.Errorf("line %d is too long: %w", number, ErrLongLine)
		case err != nil && !errors.Is(err, io.EOF):
			return err
		case len(line) == 0:
			return nil
		}
		if line = bytes.TrimSpace(line); len(line) == 0 {
			continue
		}
		if err := out.Encode(traceLine(line, number)); err != nil {
			return fmt.Errorf("write the trace: %w", err)
		}
	}
}

func traceLine(line []byte, number int) Trace {
	// The id is read by itself: it keeps its spelling, and is wanted even if the rest is bad.
	var named struct{ ID string }
	trace, c := Trace{Steps: []Outcome{}}, Case{}
	if err := cmp.Or(json.Unmarshal(line, &named), json.Unmarshal(tidy(line), &c)); err != nil {
		trace.Error = explain(err)
	} else {
		trace = c.Trace()
	}
	trace.ID = named.ID
	if trace.Error != "" {
		trace.Error = fmt.Sprintf("line %d: %s", number, trace.Error)
	}
	return trace
}

var spacesByQuotes = strings.NewReplacer(` " `, `"`, ` "`, `"`, `" `, `"`)

// tidy takes letter case and stray spaces out of a line.
func tidy(line []byte) []byte {
	return []byte(spacesByQuotes.Replace(strings.Join(strings.Fields(strings.ToLower(string(line))), " ")))
}
