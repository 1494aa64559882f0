package fuzzing

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"github.com/playhall/playhall/internal/transport/wire"
)

// Line checks that what clean takes is one line of so many characters at most, which it would take again as it is.
func Line(f *testing.F, clean func(typed string) (string, error), most int) {
	for _, seed := range []string{" Ann\t\nB ", "Алёна", "e\u0301\u200b\u0301", "👩\u200d👩\u200d👧", "a\u202e", "\x1b[2J"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		// JSON has replaced bad bytes by now.
		line, err := clean(strings.ToValidUTF8(typed, "\ufffd"))
		if wire.Refusal(err) != nil {
			return
		}
		again, _ := clean(line)
		if err != nil || again != line || !utf8.ValidString(line) || strings.ContainsFunc(line, unicode.IsControl) ||
			uniseg.GraphemeClusterCount(line) > most {
			t.Fatalf("took %q, and then %q, %v", line, again, err)
		}
	})
}
