package turn_test

import (
	"strconv"
	"testing"
	"time"

	"github.com/playhall/playhall/internal/testkit/halltest"
)

func TestACrowdHearsOfManyArrivalsAtOnceAndOfAMoveWithoutDelay(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, _ := r.Duel()
		var crowd []*halltest.Tab
		arrive := func(count int) {
			for range count {
				crowd = append(crowd, r.Guest("Fan "+strconv.Itoa(len(crowd))).Watch(ann.Room.ID))
			}
		}
		arrive(14)
		r.Equal("a small table's count", ann.Room.Spectators, 14)

		ann.ReceivesNothing(func() { arrive(6) })
		last := crowd[len(crowd)-1]
		r.Equal("a newcomer's count", last.Room.Spectators, 20)
		ann.Move("draw")
		r.Equal("a newcomer's log", last.EventTexts(), []string{"0: draw"})
		heard := len(ann.Frames)
		r.Pass(time.Second)
		r.Equal("the count, a moment later", ann.Room.Spectators, 20)
		r.Equal("the frames that brought it", len(ann.Frames)-heard, 1)

		// The count ends where it began, but the newcomer was told another.
		arrive(1)
		crowd[0].Close()
		r.Pass(time.Second)
		r.Equal("the newcomer's count after one has gone", crowd[len(crowd)-1].Room.Spectators, 20)
	})
}
