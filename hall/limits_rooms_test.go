package hall_test

import (
	"testing"
	"time"

	"github.com/playhall/playhall/protocol"
)

func TestRoomsThatWereOnlyDueTakeNoPlaceFromNewOnes(t *testing.T) {
	inHall(t, func(r *rig) {
		ann, _ := r.duel()
		r.restartAfter(20 * 24 * time.Hour)
		r.settle()
		r.hall.Limits().Node.Rooms = 1

		back := r.resume(ann.token).host(seats(2))
		back.watch(ann.room.ID)
		r.equal("the old game", back.room.Status, protocol.StatusPlaying)
	})
}
