// Package spelling reports a misspelt word in a file, and suggests the right one.
package spelling

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

var joiners = strings.NewReplacer("-", "", "_", "", " ", "")

// Fold makes "Tail Loss", "tail_loss" and "tail-loss" one word.
func Fold(word string) string { return strings.ToLower(joiners.Replace(word)) }

const (
	// listable is how many words are worth listing when none of them is near.
	listable = 16
	// minStart is the shortest word that is taken for the start of a longer one. Shorter ones are near too many.
	minStart = 5
)

// Unknown says that a word is none of the known ones, and names one that is near it.
func Unknown(what, word string, known []string) string {
	problem := fmt.Sprintf("unknown %s %s", what, Quote(word))
	if near, ok := nearest(Fold(Clip(word)), known); ok {
		return fmt.Sprintf("%s; did you mean %q?", problem, near)
	}
	if len(known) == 0 || len(known) > listable {
		return problem
	}
	return problem + "; expected one of " + strings.Join(known, ", ")
}

// nearest finds a word that a typo in every three letters, at most, would make into the typed one.
func nearest(typed string, known []string) (near string, ok bool) {
	letters := utf8.RuneCountInString(typed)
	// Distances count in halves, so that a whole word wins over the start of one.
	least := 2*(letters/3) + 2
	for _, key := range known {
		folded := Fold(key)
		distance := 2 * typos(typed, folded)
		if letters >= minStart && len(folded) > len(typed) {
			distance = min(distance, 2*typos(typed, folded[:len(typed)])+1, 2*typos(typed, folded[:len(typed)-1])+1)
		}
		if distance < least {
			near, ok, least = key, true, distance
		}
	}
	return near, ok
}

// typos counts the letters that were changed, added or left out. Two that changed places count once.
func typos(typed, meant string) int {
	count := levenshtein.ComputeDistance(typed, meant)
	if count == 2 && slices.Equal(slices.Sorted(slices.Values([]rune(typed))), slices.Sorted(slices.Values([]rune(meant)))) {
		return 1
	}
	return count
}

// Quote puts a file's text into a message.
func Quote(text string) string { return strconv.Quote(Clip(text)) }

// Clip keeps a message short, whatever the file holds.
func Clip(text string) string {
	const most = 80
	if len(text) <= most {
		return text
	}
	return strings.ToValidUTF8(text[:most], "") + "…"
}
