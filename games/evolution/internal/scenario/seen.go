package scenario

import (
	"errors"
	"slices"
	"strings"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution/internal/rules"
)

// Why AsSeen cannot write a position.
var (
	ErrSecret = errors.New("the position cannot be written without showing a hidden card")
	ErrOver   = errors.New("the game is over")
)

// AsSeen writes where the steps lead, as the awaited seat sees it: the last position at rest
// and the steps since. Nothing else of the file is kept, so neither a secret nor an answer is.
func (sc *Scenario) AsSeen() (string, error) {
	r, rest := new(run), sc.position
	r.Between = func(s *rules.State) (*rules.State, error) {
		if record := RecordFrom(s); record != nil {
			r.record, rest = record, positionOf(s.Clone())
		}
		return s, nil
	}
	table, record, err := r.open(sc)
	if err != nil {
		return "", err
	}
	if err := record.PlayObvious(table); err != nil {
		return "", err
	}
	if table.Phase == rules.Over {
		return "", ErrOver
	}
	if atRest := RecordFrom(table); atRest != nil {
		record, rest = atRest, positionOf(table)
	} else if !stepsArePublic(rest, table) {
		return "", ErrSecret
	}
	text := seenBy(rest, table.Awaited().First())
	if _, steps, _ := strings.Cut(record.String(), "\nsteps:\n"); steps != "" {
		text += "steps:\n" + steps
	}
	return text, nil
}

// stepsArePublic holds within one round's feeding, where no card is played, unless a hidden trait could have acted.
func stepsArePublic(from rules.Position, to *rules.State) bool {
	for _, seat := range from.Seats {
		for _, animal := range seat.Row {
			if slices.ContainsFunc(animal.Traits, rules.Trait.IsHidden) {
				return false
			}
		}
	}
	return !from.Undealt && from.Phase == rules.Feeding && to.Phase == rules.Feeding && from.Round == to.Round
}

// PositionOf writes a table as the seat to move sees it. It reports false for one that is not at rest.
func PositionOf(s *rules.State) (string, bool) {
	if !isAtRest(s) {
		return "", false
	}
	return seenBy(positionOf(s), s.Turn.Seat), true
}

func seenBy(p rules.Position, viewer int) string {
	p.Seats = slices.Clone(p.Seats)
	for seat := range p.Seats {
		row := slices.Clone(p.Seats[seat].Row)
		for i, animal := range row {
			if seat != viewer {
				row[i] = new(*animal)
				row[i].Traits = slices.DeleteFunc(slices.Clone(animal.Traits), rules.Trait.IsHidden)
			}
		}
		p.Seats[seat].Row = row
	}
	return strings.ReplaceAll(namer{}.positionFor(p, viewer), "- hand: 0\n    ", "- ")
}

// Say writes a legal move as a step, before it is made, with the names that the position gives its pieces.
func (sc *Scenario) Say(s *rules.State, seat int, m rules.Move) string {
	return sc.namer.say(s, Act{Kind: game.StepMove, Seat: seat, Move: m})
}
