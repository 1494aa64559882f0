package main

import (
	"fmt"
	"strings"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution/internal/view"
)

// shapeCounts counts the shapes of move and event that have been kept so far.
type shapeCounts map[string]int

// keeps reports whether a position offers a move, or leads to an event, of a shape that is still rare.
func (s shapeCounts) keeps(asked string, legal []game.Move, outcome game.Outcome) bool {
	shapes := map[string]bool{}
	for _, move := range legal {
		shapes[asked+" "+shapeOf(move)] = true
	}
	for _, event := range outcome.Events {
		if e, ok := event.Data.(view.Event); ok {
			if e.Kind == "trait" || e.Kind == "gain" || e.Kind == "lose" {
				e.Trait = ""
			}
			shapes[fmt.Sprint(e.Kind, e.Trait, e.Cause, e.Other == nil, e.Amount == 0)] = true
		}
	}
	rare := false
	for shape := range shapes {
		rare = rare || s[shape] < copies
	}
	if rare {
		for shape := range shapes {
			s[shape]++
		}
	}
	return rare
}

// shapeOf keeps a move's first words without their numbers: "use a piracy".
func shapeOf(move game.Move) string {
	words := strings.Fields(string(move))
	kept := 3
	if words[0] == "defend" {
		kept = 2
	}
	shape := fmt.Sprint(words[:min(kept, len(words))], strings.Repeat(".", len(words)))
	return strings.Map(func(r rune) rune {
		if r >= '0' && r <= '9' {
			return -1
		}
		return r
	}, shape)
}
