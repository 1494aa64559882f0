package input

import "unicode"

// maxMarks is enough for any script. Taller stacks of accents cover the lines around them.
const maxMarks = 5

// Garbling finds the first character that could garble a page or a terminal: a
// control, a change of direction, or one accent too many.
func Garbling(text string) (_ rune, found bool) {
	marks := 0
	for _, r := range text {
		if unicode.In(r, unicode.Mn, unicode.Me) {
			marks++
		} else if !unicode.Is(unicode.Cf, r) {
			marks = 0
		}
		if marks > maxMarks || unicode.In(r, unicode.Cc, unicode.Bidi_Control) {
			return r, true
		}
	}
	return 0, false
}
