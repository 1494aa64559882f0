package gametest

import (
	"errors"
	"fmt"

	"github.com/playhall/playhall/game"
)

// futureSteps is how far a restored state is followed beside the original.
const futureSteps = 3

func (c *checker) checkCopies(state game.State) error {
	saved := encoded(state)
	restored, err := c.game.Decode([]byte(saved))
	if err != nil {
		return fmt.Errorf("decoding failed: %w", err)
	}
	if again := encoded(restored); again != saved {
		return fmt.Errorf("saving and restoring changed the state: %s", firstDifference(saved, again))
	}
	original, viewer := state.Clone(), pick(c, c.viewers())
	if want, got := sentTo(viewer, state), sentTo(viewer, restored); got != want {
		return fmt.Errorf("a restored state looks different to seat %d: %s", viewer, firstDifference(want, got))
	}
	for range futureSteps {
		if _, over := original.Result(); over {
			break
		}
		next := c.randomStep(original)
		want, wantErr := next.on(original)
		got, gotErr := next.on(restored)
		if err := errors.Join(wantErr, gotErr); err != nil {
			return fmt.Errorf("%s failed on a copy: %w", next, err)
		}
		if want, got := asJSON(want), asJSON(got); got != want {
			return fmt.Errorf("after a restore, %s has other events: %s", next, firstDifference(want, got))
		}
	}
	if want, got := encoded(original), encoded(restored); got != want {
		return fmt.Errorf("a restored state has another future: %s", firstDifference(want, got))
	}
	return nil
}
