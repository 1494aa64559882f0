package account

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"github.com/playhall/playhall/internal/wire"
	"github.com/playhall/playhall/protocol"
)

// FuzzName holds that what is taken is one short line, which would be taken again as it is.
func FuzzName(f *testing.F) {
	for _, seed := range []string{" Ann\t\nB ", "Алёна", "e\u0301\u200b\u0301", "👩‍👩‍👧", "a\u202e", "\x1b[2J"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		// JSON has replaced bad bytes by now.
		clean, err := CleanName(strings.ToValidUTF8(typed, "\ufffd"))
		if wire.Refusal(err) != nil {
			return
		}
		again, _ := CleanName(clean)
		if err != nil || again != clean || !utf8.ValidString(clean) || strings.ContainsFunc(clean, unicode.IsControl) ||
			uniseg.GraphemeClusterCount(clean) > protocol.MaxNameLength {
			t.Fatalf("took %q, and then %q, %v", clean, again, err)
		}
	})
}
