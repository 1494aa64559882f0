package views

import (
	"bytes"
	"reflect"
	"slices"

	"github.com/goccy/go-json"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/transport/wire"
	"github.com/playhall/playhall/internal/turn/gamelog"
	"github.com/playhall/playhall/protocol"
)

// Game is the game in a Source.
type Game struct {
	State   game.State
	History *gamelog.History
	// Changed is false if State, Decision, Standings and MayMove are as at the Draw before.
	Changed bool
	// Decision is nil once the room has ended.
	Decision  *protocol.Decision
	Standings []protocol.Standing
	// Running is the clock that counts down, if one does, and Clock gives its time for a viewer.
	Running game.Clock
	Clock   func(game.Seat) *protocol.Clock
	Banks   []int64
	Slow    bool

	MayMove, MayUndo func(game.Seat) bool
	// Plan gives a seat's own plan, or nil.
	Plan func(game.Seat) *protocol.OwnPlan
	// Seen gives a seat's Update.Seen and SeenAtStart, if Slow.
	Seen func(game.Seat) (key int, atStart bool)
}

// format is how an update is put to a watcher.
type format int

const (
	// formatReset is for one who has nothing. The others follow the update before.
	formatReset format = iota
	formatWhole
	formatPatch
	formats
)

// snapshot is a game as one seat, or the spectators, were last shown it.
type snapshot struct {
	// update lacks its View, and all that tells of one message alone.
	update protocol.Update
	view   []part
	// legal is the update's Legal as JSON.
	legal []byte
	// running is the clock that runs, if one does.
	running game.Clock
	// paused says that the view is the game's PausedView.
	paused bool
	seq    int
}

func (s *snapshot) equal(other *snapshot) bool {
	a, b := &s.update, &other.update
	return slices.EqualFunc(s.view, other.view, part.equal) && bytes.Equal(s.legal, other.legal) && s.running == other.running &&
		a.Undo == b.Undo && sameDecision(a.Decision, b.Decision) && slices.Equal(a.Standings, b.Standings) &&
		(a.Plan == b.Plan || reflect.DeepEqual(a.Plan, b.Plan))
}

func sameDecision(a, b *protocol.Decision) bool {
	if a == nil || b == nil {
		return a == b
	}
	return a.ID == b.ID && a.Kind == b.Kind && slices.Equal(a.Seats, b.Seats)
}

// viewpoint is a game as one seat, or the spectators, may see it during one Draw.
// All that a client learns of a game passes through here, and nothing is sent
// unless this has changed.
type viewpoint struct {
	game     *Game
	position *position
	seat     game.Seat
	// before is what the watchers were last sent, if anything. A patch is made
	// from the two snapshots alone, so it tells nothing that they do not.
	before, now *snapshot
	changed     bool
	frames      [formats][]byte
}

// newViewpoint looks at the game from a seat.
func newViewpoint(source Source, at *position, seat game.Seat, before *snapshot) (*viewpoint, error) {
	g := source.Game
	v := &viewpoint{game: g, position: at, seat: seat, before: before, now: &snapshot{}}
	if before != nil {
		*v.now = *before
	}
	if before == nil || g.Changed || at.paused != before.paused {
		if err := v.look(source.Room.ID); err != nil {
			return nil, err
		}
	}
	v.now.update.Undo, v.now.running, v.now.paused = g.MayUndo(seat), g.Running, at.paused
	v.now.update.Plan = g.Plan(seat)
	v.changed = before == nil || g.History.Feed(seat).HasUnsent() || !v.now.equal(before)
	if v.changed {
		v.now.seq++
	}
	return v, nil
}

func (v *viewpoint) look(room string) (err error) {
	g := v.game
	u := protocol.Update{Room: room, Legal: []string{}, Decision: g.Decision, Standings: g.Standings}
	if v.now.view, err = v.position.parts(v.seat); err != nil {
		return err
	}
	if v.seat != game.Spectator {
		u.Seat = new(int(v.seat))
	}
	if g.MayMove(v.seat) {
		legal := g.State.Legal(v.seat)
		u.Legal = make([]string, len(legal))
		for i, move := range legal {
			u.Legal[i] = string(move)
		}
	}
	v.now.update = u
	v.now.legal, err = json.Marshal(u.Legal)
	return err
}

// frame gives the update in a format, or nil if there is nothing to tell. Each
// format is encoded once, however many share the viewpoint.
func (v *viewpoint) frame(f format) (_ []byte, err error) {
	if v.frames[f] != nil || f != formatReset && !v.changed {
		return v.frames[f], nil
	}
	u, feed := v.now.update, v.game.History.Feed(v.seat)
	u.Seq, u.Clock, u.Banks = v.now.seq, v.game.Clock(v.seat), v.game.Banks
	if v.game.Slow && v.seat != game.Spectator {
		u.Seen, u.SeenAtStart = v.game.Seen(v.seat)
	}
	if f == formatReset {
		u.Reset, u.Events = true, feed.Recent()
	} else {
		u.Undone, u.Events = feed.Unsent()
	}
	switch {
	case f == formatPatch:
		u.Legal = nil
		u.Patch, err = v.position.patch(v.seat, v.before, v.now)
	case len(v.now.view) == 1:
		u.View = v.now.view[0].text
	default:
		u.View, err = v.position.whole(v.seat)
	}
	if err != nil {
		return nil, err
	}
	v.frames[f] = wire.Encode(protocol.Message{Update: &u})
	return v.frames[f], nil
}

// viewpoints makes those of one Draw as they are asked for.
type viewpoints struct {
	source   Source
	position position
	before   map[game.Seat]*snapshot
	made     map[game.Seat]*viewpoint
}

func newViewpoints(source Source, before map[game.Seat]*snapshot) *viewpoints {
	all := &viewpoints{source: source, before: before, made: map[game.Seat]*viewpoint{}}
	if g := source.Game; g != nil {
		_, hides := g.State.(game.PausedViewer)
		all.position = position{state: g.State, paused: hides && (source.Room.Paused || source.Room.Held)}
	}
	return all
}

func (all *viewpoints) from(seat game.Seat) (_ *viewpoint, err error) {
	if all.made[seat] == nil {
		all.made[seat], err = newViewpoint(all.source, &all.position, seat, all.before[seat])
	}
	return all.made[seat], err
}

func (all *viewpoints) snapshots() map[game.Seat]*snapshot {
	snapshots := make(map[game.Seat]*snapshot, len(all.made))
	for seat, v := range all.made {
		snapshots[seat] = v.now
	}
	return snapshots
}
