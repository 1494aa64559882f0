// Package input checks and tidies what players type: texts and the names of time zones.
package input

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/playhall/playhall/protocol"
)

// bytesPerCharacter refuses a huge text before any work is done on it.
const bytesPerCharacter = 12

// CleanText gives a text as it is stored and shown: see Tidy. It refuses one that is
// longer than so many characters, could not be read, or could garble a page or a terminal.
func CleanText(text string, maxLength int) (string, error) {
	tooLong := protocol.CodeTextTooLong.Refuse("max", strconv.Itoa(maxLength))
	if len(text) > bytesPerCharacter*maxLength {
		return "", tooLong
	}
	text = Tidy(text)
	if r, found := Garbling(text); found {
		return "", protocol.CodeTextBadCharacter.Refuse("character", fmt.Sprintf("%U", r))
	}
	if Blank(text) {
		return "", protocol.CodeTextEmpty.Refuse()
	}
	if uniseg.GraphemeClusterCount(text) > maxLength {
		return "", tooLong
	}
	return text, nil
}

// CleanOptional is CleanText for a text that may be left blank.
func CleanOptional(text string, maxLength int) (string, error) {
	if strings.TrimSpace(text) == "" {
		return "", nil
	}
	return CleanText(text, maxLength)
}

// CleanLines is CleanOptional for a text that keeps its line breaks. Blank lines are dropped.
func CleanLines(text string, maxLength int) (string, error) {
	if _, err := CleanOptional(text, maxLength); err != nil {
		return "", err
	}
	var lines []string
	for line := range strings.Lines(text) {
		if line = Tidy(line); line != "" {
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, "\n"), nil
}
