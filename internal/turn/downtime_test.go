package turn_test

import (
	"testing"
	"time"

	"github.com/playhall/playhall/internal/testkit/testgame"
)

func TestTimeForWhichARoomIsHeldUpIsChargedToNobody(t *testing.T) {
	for name, c := range map[string]struct{ before, stall, left time.Duration }{
		"it outlasts the clock":  {10 * time.Second, time.Hour, testgame.TurnTime - 10*time.Second},
		"little time was left":   {testgame.TurnTime - time.Second, 5 * time.Second, 30 * time.Second},
		"a slow commit is usual": {10 * time.Second, time.Second, testgame.TurnTime - 10*time.Second},
	} {
		t.Run(name, func(t *testing.T) {
			inRace(t, func(t *testing.T, f *fixture) {
				f.pass(c.before)
				f.around <- func(save func() error) error { time.Sleep(c.stall); return save() }
				f.step("a")
				f.pass(c.stall)

				if f.update.Clock == nil || f.update.Clock.LeftMs != c.left.Milliseconds() {
					t.Errorf("the clock is %+v, want %v left", f.update.Clock, c.left)
				}
			})
		})
	}
}
