package turn

import (
	"log/slog"

	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/turn/catalog"
	"github.com/playhall/playhall/internal/turn/clock"
	"github.com/playhall/playhall/internal/turn/match"
	"github.com/playhall/playhall/internal/turn/pause"
	"github.com/playhall/playhall/internal/turn/plans"
	"github.com/playhall/playhall/internal/turn/seating"
	"github.com/playhall/playhall/internal/turn/settings"
	"github.com/playhall/playhall/internal/turn/undo"
	"github.com/playhall/playhall/protocol"
)

// storedRoom is the parts of a room that can be read from its row alone. See record.
type storedRoom struct {
	row      store.Room
	settings settings.Settings
	seating  seating.Seating
	match    match.Match
	clocks   clock.Clocks
	vote     pause.Vote
	plans    plans.Plans
	dates    dates
	outcome  outcome
	rematch  rematchLink
	// origin names the request that made the room, so that a repeat finds it.
	origin string
}

// room is a room in memory. Its parts know nothing of it: its methods
// pass between them what they need. Only its actor's goroutine touches it.
type room struct {
	storedRoom
	rules *catalog.Game
	hall  *Config
	log   *slog.Logger

	undoOffer *undo.Offer
	// online is who was watching at the last tick.
	online seating.Online
	// declined are the players who turned this rematch down. It is not stored.
	declined []protocol.Player

	// changed says that there is something to save.
	changed bool
	saved   saved
}

func (r *storedRoom) status() protocol.Status { return protocol.Status(r.row.Status) }

func (r *storedRoom) open() bool    { return r.status() == protocol.StatusOpen }
func (r *storedRoom) playing() bool { return r.status() == protocol.StatusPlaying }

func (r *storedRoom) ended() bool {
	return r.status() == protocol.StatusFinished || r.status() == protocol.StatusClosed
}

// attended says that a person who still plays is watching.
func (r *room) attended() bool { return r.seating.AnyPlayer(r.online.Has) }

func (r *room) setStatus(status protocol.Status) { r.row.Status, r.changed = string(status), true }

// markChanged takes what a part says of itself.
func (r *room) markChanged(changed bool) { r.changed = r.changed || changed }

// changedUnless takes the outcome of a change that a part may refuse.
func (r *room) changedUnless(refusal error) error {
	r.markChanged(refusal == nil)
	return refusal
}
