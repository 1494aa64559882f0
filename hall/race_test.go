package hall_test

import (
	"encoding/json"
	"strconv"
	"testing"
	"time"

	"github.com/playhall/playhall/protocol"
)

func TestTheListOfOwnRoomsSaysWhoHasNothingLeftToResign(t *testing.T) {
	inHall(t, func(r *rig) {
		ann, bob := r.guest("Ann"), r.guest("Bob")
		seatAll([]*tab{ann, bob}, "puzzle", `{"size":"2x2","difficulty":"1"}`)
		done := func() (each []bool) {
			for _, p := range []*tab{ann, bob} {
				each = append(each, p.do(protocol.Request{MyRooms: &protocol.Empty{}}).Rooms[0].Done)
			}
			return each
		}

		ann.move("ready")
		r.equal("done, with one ready", done(), []bool{false, false})
		bob.move("ready")

		// One step from the goal, the tile to slide is in the last cell.
		var view struct{ Racers []struct{ Tiles []int } }
		r.must(json.Unmarshal(ann.update.View, &view))
		ann.move(strconv.Itoa(view.Racers[0].Tiles[3]))
		r.equal("done, with one finished", done(), []bool{true, false})
		ann.refused("already-finished", protocol.Request{Resign: ann.here()})

		r.restartAfter(time.Minute)
		ann, bob = r.resume(ann.token), r.resume(bob.token)
		r.equal("done, after a restart", done(), []bool{true, false})
	}, withTheRealGames)
}
