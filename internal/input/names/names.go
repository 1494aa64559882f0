// Package names tells which names a reader could take for one another, and sets them apart.
package names

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
	"go.mau.fi/util/confusable"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/playhall/playhall/protocol"
)

// Keys are a name's skeletons by UTS 39, without case, width, accents, spaces or
// anything unseen. Names that share a key are alike. It takes two, because a
// capital and its small letter may resemble different letters: I is like l, and i is not.
func Keys(name string) [2]string {
	return [2]string{skeleton(name), skeleton(cases.Fold().String(name))}
}

// Alike says whether one name could pass for the other.
func Alike(a, b string) bool {
	ours, theirs := Keys(a), Keys(b)
	return slices.Contains(ours[:], theirs[0]) || slices.Contains(ours[:], theirs[1])
}

// Distinct gives the name, numbered if it is like one of the others.
func Distinct(name string, others []string) string {
	free := name
	for n := 2; slices.ContainsFunc(others, func(other string) bool { return Alike(free, other) }); n++ {
		free = Tagged(name, strconv.Itoa(n))
	}
	return free
}

// Tagged adds a tag of ASCII to a name, which is cut short if there is no room.
func Tagged(name, tag string) string {
	end, letters := 0, uniseg.NewGraphemes(name)
	for n := len(tag) + 1; n < protocol.MaxNameLength && letters.Next(); n++ {
		_, end = letters.Positions()
	}
	return strings.TrimSpace(name[:end]) + " " + tag
}

// idTagLength is how much of an id tells a player from others of the same name.
const idTagLength = 4

// WithID is a player's name with a part of their id.
func WithID(p protocol.Player) string { return Tagged(p.Name, "#"+p.ID[:min(len(p.ID), idTagLength)]) }

// Apart gives each player's name, with a part of their id where it is like another's.
func Apart(players []protocol.Player) []string {
	shown, firstWith := make([]string, len(players)), map[string]int{}
	for i, p := range players {
		if shown[i] = p.Name; p.Name == "" {
			continue
		}
		for _, key := range Keys(p.Name) {
			if first, taken := firstWith[key]; !taken {
				firstWith[key] = i
			} else if first != i {
				shown[first], shown[i] = WithID(players[first]), WithID(p)
			}
		}
	}
	return shown
}

func skeleton(name string) string {
	bare := strings.Map(essential, norm.NFKD.String(name))
	folded := cases.Fold().String(confusable.Skeleton(bare))
	// A mark that is typed twice is mostly drawn once.
	return string(slices.CompactFunc([]rune(strings.Map(essential, confusable.Skeleton(folded))), func(a, b rune) bool {
		return a == b && unicode.IsMark(a)
	}))
}

// essential drops what a reader does not see, or reads past. The marks that
// belong to one script stay, as they are its vowels.
func essential(r rune) rune {
	switch r {
	case '\u3099', '\u309a': // the voicing marks of kana
		return r
	case 'ĸ': // what UTS 39 makes of the Cyrillic and Greek k
		return 'k'
	case '\u2800': // blank Braille
		return -1
	}
	if unicode.In(r, unicode.Inherited, unicode.Cf, unicode.White_Space, unicode.Variation_Selector,
		unicode.Other_Default_Ignorable_Code_Point) {
		return -1
	}
	return r
}
