package sim

import "slices"

// World is all that can be seen of a room.
type World struct {
	Field *Field
	Step  int
	Round int
	// RoundEnd is the first step of the break that follows this round.
	RoundEnd int
	// Fighters is by seat, up to the highest that is taken.
	Fighters []Fighter
	Bullets  []Bullet
	// Log collects the events that were decided here, until it is emptied.
	Log []Event
}

// Clone returns a copy that shares nothing that can change, with an empty log.
func (w *World) Clone() *World {
	clone := *w
	clone.Fighters, clone.Bullets, clone.Log = slices.Clone(w.Fighters), slices.Clone(w.Bullets), nil
	return &clone
}

// Playing is false in the break between rounds, when nothing moves.
func (w *World) Playing() bool { return w.Step < w.RoundEnd }

// Present reports whether a seat is taken. Any number may be asked about.
func (w *World) Present(seat int) bool {
	return seat >= 0 && seat < len(w.Fighters) && w.Fighters[seat].Present
}

// Rank is a seat's place in the round, from 1. Fighters that tie share one.
func (w *World) Rank(seat int) int {
	rank := 1
	for i := range w.Fighters {
		if w.Fighters[i].Present && w.Fighters[i].Beats(&w.Fighters[seat]) {
			rank++
		}
	}
	return rank
}

// Advance begins the next step: fighters stride, and walls end bullets.
func (w *World) Advance() {
	w.Step++
	if w.Step%StrideSteps == 0 {
		for i := range w.Fighters {
			f := &w.Fighters[i]
			f.From = f.Cell
			if f.Alive && w.Playing() {
				f.stride(w.Field)
			}
		}
	}
	w.Bullets = slices.DeleteFunc(w.Bullets, func(b Bullet) bool {
		return b.Flown(w.Step) > b.Range || !w.Playing()
	})
}

// Act gives a seat its one action of this step, and fires a shot that is due.
// It is called every step, with Idle when the player asked for nothing.
func (w *World) Act(seat int, action Action) {
	f := &w.Fighters[seat]
	if !f.Alive || !w.Playing() {
		return
	}
	if d, ok := action.Dir(); ok && d != f.Facing() {
		w.emit(Event{Kind: Turned, Seat: seat, Dir: d})
	}
	switch ready := w.Step >= f.ReadyAt; {
	case ready && (action == Fire || f.Triggered):
		w.emit(Event{Kind: Fired, Seat: seat, Dir: f.Facing()})
	case action == Fire && !f.Triggered:
		w.emit(Event{Kind: Triggered, Seat: seat})
	}
}

func (w *World) emit(e Event) {
	e.Step = w.Step
	w.Apply(e)
	w.Log = append(w.Log, e)
}

// Apply carries out an event of the current step. An event about an empty seat
// is ignored, so no stream of events can break a client.
func (w *World) Apply(e Event) {
	switch {
	case e.Kind == RoundBegan:
		w.beginRound(e)
	case e.Kind == Joined:
		for len(w.Fighters) <= e.Seat {
			w.Fighters = append(w.Fighters, Fighter{})
		}
		w.Fighters[e.Seat] = Fighter{Present: true, Bot: e.Bot, Name: e.Name, Kills: e.Kills, Deaths: e.Deaths}
	case w.Present(e.Seat):
		w.applyToFighter(&w.Fighters[e.Seat], e)
	}
}

func (w *World) applyToFighter(f *Fighter, e Event) {
	switch e.Kind {
	case Turned:
		f.turn(e.Dir)
	case Triggered:
		f.Triggered = true
	case Fired:
		// Firing ends the shield, so that nobody attacks from behind it.
		f.Triggered, f.ReadyAt, f.ShieldEnd = false, w.Step+CooldownSteps, 0
		w.Bullets = append(w.Bullets, NewBullet(w.Field, e.Seat, w.Step, f.Cell, e.Dir))
	case Killed:
		f.Deaths++
		f.remove(w.Step + RespawnSteps)
		if w.Present(e.Shooter) {
			w.Fighters[e.Shooter].Kills++
		}
		w.endBullet(e)
	case Shielded:
		w.endBullet(e)
	case Spawned:
		f.Alive, f.Cell, f.From, f.Heading, f.ShieldEnd = true, e.Cell, e.Cell, e.Dir, w.Step+ShieldSteps
	case Departed:
		*f = Fighter{}
		// Left in flight, they would score for whoever takes the seat next.
		w.Bullets = slices.DeleteFunc(w.Bullets, func(b Bullet) bool { return b.Owner == e.Seat })
		for len(w.Fighters) > 0 && !w.Fighters[len(w.Fighters)-1].Present {
			w.Fighters = w.Fighters[:len(w.Fighters)-1]
		}
	case Joined, RoundBegan:
	}
}

func (w *World) endBullet(e Event) {
	w.Bullets = slices.DeleteFunc(w.Bullets, func(b Bullet) bool { return b.Owner == e.Shooter && b.Born == e.Born })
}

func (w *World) beginRound(e Event) {
	w.Round, w.RoundEnd = e.Round, e.RoundEnd
	for i := range w.Fighters {
		if f := &w.Fighters[i]; f.Present {
			f.Kills, f.Deaths = 0, 0
			f.remove(0)
		}
	}
}
