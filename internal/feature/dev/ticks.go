package dev

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/concurrency/guard"
	"github.com/playhall/playhall/internal/transport/wire"
)

const (
	// maxTicks is over an hour at 20 a second.
	maxTicks   = 100_000
	maxPlayers = 8
)

// realtimeScript is a real-time game up to a tick, counted from 1.
type realtimeScript struct {
	Seed uint64 `json:"seed"`
	Tick int    `json:"tick"`
	// Acts are in the order of their ticks.
	Acts []act `json:"acts"`
}

// act is what a player does just before a tick.
type act struct {
	Tick   int `json:"tick"`
	Player int `json:"player"`
	// Kind is "join", "leave" or "input".
	Kind  string `json:"kind"`
	Input []byte `json:"input"`
}

func (a act) equal(b act) bool {
	return a.Tick == b.Tick && a.Player == b.Player && a.Kind == b.Kind && bytes.Equal(a.Input, b.Input)
}

// realtimePosition is where a script leads. If a tick fails, it is the position before that tick.
type realtimePosition struct {
	Tick   int     `json:"tick"`
	TickMs float64 `json:"tickMs"`
	Fault  string  `json:"fault,omitempty"`
	// State is the checkpoint.
	State any `json:"state,omitempty"`
	// Frames are snapshots, by player. Watched is that of everyone without a seat.
	Frames  map[int][]byte `json:"frames,omitempty"`
	Watched []byte         `json:"watched,omitempty"`
}

// run is a world, and the script that it has played.
type run struct {
	key string
	realtimeScript
	world game.World
	seats map[int]game.Seat
}

func (r *run) leadsTo(key string, script realtimeScript) bool {
	if r == nil || r.key != key || r.Seed != script.Seed || r.Tick > script.Tick || len(r.Acts) > len(script.Acts) {
		return false
	}
	played, later := script.Acts[:len(r.Acts)], script.Acts[len(r.Acts):]
	return slices.EqualFunc(r.Acts, played, act.equal) && (len(later) == 0 || later[0].Tick > r.Tick)
}

func (d *Dev) replayTicks(g game.Realtime, script realtimeScript) (position realtimePosition, err error) {
	if script.Tick < 1 || script.Tick > maxTicks {
		return position, wire.Malformed("a game has 1 to %d ticks", maxTicks)
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	info := g.Info()
	play := func() error {
		if !d.last.leadsTo(info.Key, script) {
			d.last = &run{key: info.Key, realtimeScript: realtimeScript{Seed: script.Seed}, seats: map[int]game.Seat{}}
		}
		if err := d.last.play(g, script); err != nil {
			return err
		}
		position = d.last.draw()
		return nil
	}
	if fault := guard.Run(play); fault != nil {
		// The world may be half changed, so another is played up to the tick before.
		script.Tick, d.last = min(d.last.Tick, script.Tick-1), nil
		if script.Tick == 0 || guard.Run(play) != nil {
			d.last = nil
		}
		position.Fault = fault.Error()
	}
	position.TickMs = info.Tick.Seconds() * 1000
	return position, nil
}

func (r *run) play(g game.Realtime, script realtimeScript) (err error) {
	if r.world == nil {
		if r.world, err = g.Start(seedOf(r.Seed), nil); err != nil {
			return err
		}
	}
	var delta []byte
	for ; r.Tick < script.Tick; r.Tick++ {
		for _, a := range script.Acts[len(r.Acts):] {
			if a.Tick > r.Tick+1 {
				break
			}
			if err := r.apply(a); err != nil {
				return err
			}
			r.Acts = append(r.Acts, a)
		}
		r.world.Step()
		// A room asks for every delta, which a world may count on.
		delta = r.world.AppendDelta(delta[:0])
	}
	return nil
}

func (r *run) apply(a act) error {
	seat, seated := r.seats[a.Player]
	switch {
	case a.Player < 0 || a.Player >= maxPlayers || !slices.Contains([]string{"join", "leave", "input"}, a.Kind):
		return fmt.Errorf("player %d cannot %q", a.Player, a.Kind)
	case a.Kind == "join" && !seated:
		name := strconv.Itoa(a.Player)
		if seat, ok := r.world.Join(game.Player{ID: "dev-" + name, Name: "P" + name}); ok {
			r.seats[a.Player] = seat
		}
	case a.Kind == "leave" && seated:
		r.world.Leave(seat)
		delete(r.seats, a.Player)
	case a.Kind == "input" && seated:
		if err := r.world.Input(seat, bytes.Clone(a.Input)); err != nil {
			return fmt.Errorf("seat %d sent %#q, for which a hall would disconnect it: %w", seat, a.Input, err)
		}
	}
	return nil
}

func (r *run) draw() realtimePosition {
	snapshot := r.world.AppendSnapshot(nil)
	frame := func(seat game.Seat) []byte { return append(r.world.AppendAck(nil, seat), snapshot...) }
	p := realtimePosition{Tick: r.Tick, State: readable(r.world.AppendCheckpoint(nil)), Frames: map[int][]byte{}, Watched: frame(game.Spectator)}
	for player, seat := range r.seats {
		p.Frames[player] = frame(seat)
	}
	return p
}
