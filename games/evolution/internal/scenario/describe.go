package scenario

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/playhall/playhall/games/evolution/internal/recorded"
	"github.com/playhall/playhall/games/evolution/internal/rules"
)

func positionOf(s *rules.State) rules.Position {
	return rules.Position{
		Options: s.Options, Phase: s.Phase, Round: s.Round, First: s.First, Turn: s.Turn.Seat,
		Banks: s.Banks, Shells: s.Shells, Seats: s.Seats, Plants: s.Plants, Deck: s.Deck, PlantDeck: s.PlantDeck,
	}
}

// position writes all of a scenario that comes before its steps.
func (c namer) position(p rules.Position) string { return c.positionFor(p, seesAll) }

// seesAll is the viewer who sees every card.
const seesAll = -1

// positionFor gives a seat only the number of the cards that it cannot see, and no plant deck.
func (c namer) positionFor(p rules.Position, viewer int) string {
	pile := func(cards []rules.Card, seen bool, indent string) string {
		if seen || viewer == seesAll {
			return wrap(cards, indent)
		}
		return strconv.Itoa(len(cards))
	}
	var text strings.Builder
	fmt.Fprintf(&text, "decks: %s\n", strings.Join(p.Options.Decks.Keys(), ", "))
	text.WriteString(describeHouseRules(p.Options))
	if p.Undealt {
		fmt.Fprintf(&text, "phase: setup\nplayers: %d\n", p.Options.Players)
	} else {
		fmt.Fprintf(&text, "phase: %s\nround: %d\nfirst: %d\nturn: %d\n", p.Phase, p.Round, p.First, p.Turn)
		if slices.Max(p.Banks[:]) > 0 {
			fmt.Fprintf(&text, "food: %s\n", describeTokens(p.Banks[:], p.Options))
		}
		if slices.Max(p.Shells[:]) > 0 {
			fmt.Fprintf(&text, "shells: %s\n", describeTokens(p.Shells[:], p.Options))
		}
		text.WriteString("players:\n")
		for i, seat := range p.Seats {
			fmt.Fprintf(&text, "  - hand: %s\n", pile(seat.Hand, i == viewer, "      "))
			if len(seat.Row) > 0 {
				fmt.Fprintf(&text, "    continent: %s\n", wrap(c.describeAll(seat.Row), "      "))
			}
			if seat.Discard > 0 {
				fmt.Fprintf(&text, "    discard: %d\n", seat.Discard)
			}
			if seat.Out && p.Phase == rules.Development {
				text.WriteString("    finished: yes\n")
			}
		}
	}
	if len(p.Plants) > 0 {
		fmt.Fprintf(&text, "plants: %s\n", wrap(c.describeAll(p.Plants), "  "))
	}
	if len(p.PlantDeck) > 0 && viewer == seesAll {
		fmt.Fprintf(&text, "plant-deck: %s\n", wrap(p.PlantDeck, "  "))
	}
	fmt.Fprintf(&text, "deck: %s\n", pile(p.Deck, false, "  "))
	return text.String()
}

func (c namer) describeAll(pieces []*rules.Piece) (texts []string) {
	for _, p := range pieces {
		texts = append(texts, c.describe(p))
	}
	return texts
}

// wrap joins values by commas, in lines of a readable length. No values make "0".
func wrap[T any](values []T, indent string) string {
	const width = 90
	if len(values) == 0 {
		return "0"
	}
	var text strings.Builder
	lineStart := 0
	for i, value := range values {
		word := fmt.Sprint(value)
		if i > 0 && text.Len()-lineStart+len(word) > width {
			text.WriteString(",\n" + indent)
			lineStart = text.Len()
		} else if i > 0 {
			text.WriteString(", ")
		}
		text.WriteString(word)
	}
	return text.String()
}

// describeTokens writes the banks, or the loose shells.
func describeTokens(counts []int, options rules.Options) string {
	if !options.Decks.Has(rules.Continents) {
		return fmt.Sprint(counts[rules.Everywhere])
	}
	var parts []string
	for where := rules.Laurasia; where <= rules.Ocean; where++ {
		parts = append(parts, fmt.Sprint(where, " ", counts[where]))
	}
	return strings.Join(parts, ", ")
}

func (c namer) trait(t rules.Trait) string {
	text := recorded.FormatTrait(t)
	if t.Is(usedLastRound.Flag) {
		text += "+" + usedLastRound.Key
	}
	if t.Partner == 0 {
		return text
	}
	return strings.Replace(text, ":"+t.Partner.String(), ":"+c.name(t.Partner), 1)
}

func (c namer) traits(p *rules.Piece) (words []string) {
	for _, t := range p.Traits {
		words = append(words, c.trait(t))
	}
	return words
}

// describe writes a piece as a position does.
func (c namer) describe(p *rules.Piece) string {
	words := []string{c.name(p.ID)}
	if p.ID.IsPlant() {
		words = append(words, p.Plant.String())
	}
	words = append(words, c.traits(p)...)
	if p.Food > 0 || p.ID.IsPlant() {
		words = append(words, "food", strconv.Itoa(p.Food))
	}
	if p.Covers != p.FullCovers() {
		words = append(words, "covers", strconv.Itoa(p.Covers))
	}
	words = append(words, p.Marks.Keys()...)
	if p.Territory != rules.Everywhere {
		words = append(words, "in", p.Territory.String())
	}
	return strings.Join(words, " ")
}
