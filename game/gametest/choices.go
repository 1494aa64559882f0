package gametest

import (
	"fmt"
	"slices"

	"github.com/playhall/playhall/game"
)

const (
	// choicesCompared is how many of a seat's moves are set against each other at a position.
	choicesCompared = 4
	// hiddenSteps is how far two games are followed while a viewer cannot tell them apart.
	hiddenSteps = 8
)

// choice is a move with what came of it.
type choice struct {
	step
	after   game.State
	outcome game.Outcome
}

// checkChoices finds the secrets that players make themselves. Sample alone
// cannot show those: one that forgets a secret looks like one with none to deal.
func (c *checker) checkChoices(state game.State) error {
	for seat := range game.Seat(c.seats) {
		legal := slices.Clone(state.Legal(seat))
		if len(legal) < 2 {
			continue
		}
		c.random.Shuffle(len(legal), func(i, j int) { legal[i], legal[j] = legal[j], legal[i] })
		var choices []choice
		for _, move := range legal[:min(len(legal), choicesCompared)] {
			next := choice{step: step{Kind: game.StepMove, Seat: seat, Move: move}, after: state.Clone()}
			next.outcome, _ = next.on(next.after) // checkMoves has tried it
			choices = append(choices, next)
		}
		viewer := pick(c, slices.DeleteFunc(c.viewers(), func(other game.Seat) bool { return other == seat }))
		for i, one := range choices {
			for _, other := range choices[:i] {
				if err := c.compareChoices(state.Decision(), one, other, viewer); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

func (c *checker) compareChoices(before game.Decision, one, other choice, viewer game.Seat) error {
	if asJSON(toldTo(viewer, one.outcome)) != asJSON(toldTo(viewer, other.outcome)) {
		return nil
	}
	sawOne, sawOther := sentTo(viewer, one.after), sentTo(viewer, other.after)
	if sawOne == sawOther {
		if err := c.checkAlike(one.after.Clone(), other.after.Clone(), viewer); err != nil {
			return fmt.Errorf("seat %d cannot tell %s from %q, yet %w", viewer, one.step, other.Move, err)
		}
		return nil
	}
	if !c.noSecrets && one.leftChoosing(viewer, before) && other.leftChoosing(viewer, before) {
		return fmt.Errorf("seat %d is still choosing, yet can tell %s from %q: hide the choice in its view, or tell it in an event if it is public: %s",
			viewer, one.step, other.Move, firstDifference(sawOne, sawOther))
	}
	return nil
}

// leftChoosing is true if the viewer was asked together with the seat that chose, and has still to answer.
func (c choice) leftChoosing(viewer game.Seat, before game.Decision) bool {
	after := c.after.Decision()
	return after.ID == before.ID && slices.Contains(before.Seats, c.Seat) &&
		slices.Contains(before.Seats, viewer) && slices.Contains(after.Seats, viewer)
}

// checkAlike plays on in two games that look alike to a viewer, for as long as they do.
func (c *checker) checkAlike(one, other game.State, viewer game.Seat) error {
	for range hiddenSteps {
		seed := c.seed()
		if first, second := encoded(one.Sample(viewer, seed)), encoded(other.Sample(viewer, seed)); first != second {
			return fmt.Errorf("its sample keeps the choice, which bots would use: %s", firstDifference(first, second))
		}
		if _, over := one.Result(); over {
			break
		}
		next := c.randomStep(one)
		inOne, oneErr := next.on(one)
		inOther, otherErr := next.on(other)
		alike := oneErr == nil && otherErr == nil &&
			asJSON(toldTo(viewer, inOne))+sentTo(viewer, one) == asJSON(toldTo(viewer, inOther))+sentTo(viewer, other)
		if !alike {
			break
		}
	}
	return nil
}
