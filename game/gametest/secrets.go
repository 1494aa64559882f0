package gametest

import (
	"fmt"
	"slices"

	"github.com/playhall/playhall/game"
)

func (c *checker) checkSecrets(state game.State) error {
	viewers := []game.Seat{pick(c, c.viewers())}
	if awaited := state.Decision().Seats; len(awaited) > 0 {
		viewers = append(viewers, pick(c, awaited))
	}
	for _, viewer := range viewers {
		sample := state.Sample(viewer, c.seed())
		for _, check := range []func(state, sample game.State, viewer game.Seat) error{
			c.checkSample, c.checkRefusals, c.checkUndoable,
		} {
			if err := check(state, sample, viewer); err != nil {
				return err
			}
		}
	}
	return c.checkSecretMoves(state)
}

func (c *checker) checkSample(state, sample game.State, viewer game.Seat) error {
	if actual, dealt := sentTo(viewer, state), sentTo(viewer, sample); actual != dealt {
		return fmt.Errorf("what seat %d is sent depends on a secret: %s", viewer, firstDifference(actual, dealt))
	}
	seed := c.seed()
	if first, second := encoded(state.Sample(viewer, seed)), encoded(sample.Sample(viewer, seed)); first != second {
		return fmt.Errorf("seat %d's sample depends on a secret: %s", viewer, firstDifference(first, second))
	}
	if !c.sampleChangedAView {
		c.sampleChangedAView = slices.ContainsFunc(c.viewers(), func(other game.Seat) bool {
			return asJSON(state.View(other)) != asJSON(sample.View(other))
		})
	}
	return nil
}

func (c *checker) checkRefusals(state, sample game.State, viewer game.Seat) error {
	legal := state.Legal(viewer)
	state, sample = state.Clone(), sample.Clone()
	for _, move := range c.unlikelyMoves(legal) {
		if slices.Contains(legal, move) {
			continue
		}
		_, actual := state.Apply(game.Play{Seat: viewer, Move: move})
		_, dealt := sample.Apply(game.Play{Seat: viewer, Move: move})
		if refusalOf(actual) != refusalOf(dealt) {
			return fmt.Errorf("the refusal of seat %d's move %q depends on a secret: %q against %q",
				viewer, move, refusalOf(actual), refusalOf(dealt))
		}
	}
	return nil
}

func (c *checker) checkUndoable(state, sample game.State, viewer game.Seat) error {
	legal := state.Legal(viewer)
	if len(legal) == 0 {
		return nil
	}
	next := step{Kind: game.StepMove, Seat: viewer, Move: pick(c, legal)}
	state, sample = state.Clone(), sample.Clone()
	actual, _ := next.on(state)
	dealt, err := next.on(sample)
	if err != nil {
		return fmt.Errorf("%s failed on a sample: %w", next, err)
	}
	if !actual.Undoable && !dealt.Undoable {
		return nil
	}
	inActual := asJSON(actual.Undoable, toldTo(viewer, actual)) + sentTo(viewer, state)
	inDealt := asJSON(dealt.Undoable, toldTo(viewer, dealt)) + sentTo(viewer, sample)
	if inActual != inDealt {
		return fmt.Errorf("%s can be taken back, yet shows a secret: %s", next, firstDifference(inActual, inDealt))
	}
	return nil
}

// checkSecretMoves checks that a move out of turn changes nothing for a viewer who gets none of its events.
func (c *checker) checkSecretMoves(state game.State) error {
	seat := game.Seat(c.random.IntN(c.seats))
	legal := state.Legal(seat)
	if len(legal) == 0 || slices.Contains(state.Decision().Seats, seat) {
		return nil
	}
	next, after := step{Kind: game.StepMove, Seat: seat, Move: pick(c, legal)}, state.Clone()
	outcome, _ := next.on(after)
	for _, viewer := range c.viewers() {
		if viewer == seat || len(toldTo(viewer, outcome)) > 0 {
			continue
		}
		if was, is := sentTo(viewer, state), sentTo(viewer, after); is != was {
			return fmt.Errorf("%s is secret, yet shows to seat %d: %s", next, viewer, firstDifference(was, is))
		}
	}
	return nil
}
