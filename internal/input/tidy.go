package input

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

const (
	// pasteMarks come along unseen when text is copied. Joiners stay: Persian, Indic scripts and emoji need them.
	pasteMarks   = "\u200b\u200e\u200f\u061c\ufeff"
	blankBraille = '\u2800'
)

// Tidy gives what was typed as it is stored and shown: composed (NFC), on one line, with single spaces.
func Tidy(text string) string {
	text = strings.Map(func(r rune) rune {
		if strings.ContainsRune(pasteMarks, r) {
			return -1
		}
		return r
	}, text)
	return strings.Join(strings.Fields(norm.NFC.String(text)), " ")
}

// Blank reports that a text shows nothing. A character that is newer than our tables is taken for an emoji.
func Blank(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool {
		return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S, unicode.Cn) &&
			!unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r) && r != blankBraille
	})
}
