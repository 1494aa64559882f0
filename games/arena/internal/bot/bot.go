// Package bot plays Arena from what any player sees, with a person's faults:
// it notices bullets late, overlooks some, and does not take every shot.
package bot

import (
	"math/rand/v2"

	"github.com/playhall/playhall/games/arena/internal/sim"
)

const (
	// aimSteps is how far ahead a shot is worked out: about 24 cells of flight.
	aimSteps = 48
	// dodgeSteps is how far ahead a bullet counts as a danger.
	dodgeSteps = 20
	// duelDistance is the nearest that a bot wants to come to its prey.
	duelDistance = 7
)

// Skill is how well a bot plays.
type Skill struct {
	// Reaction is how many steps old a bullet is before the bot sees it.
	Reaction int
	// Alertness is the share of bullets that it sees at all, in percent.
	Alertness int
	// Eagerness is the share of its chances to shoot that it takes, in percent.
	Eagerness int
}

// Bot steers one seat.
type Bot struct {
	skill  Skill
	chance *rand.Rand
	// aimed is set between turning to a target and shooting at it.
	aimed bool
	// holdUntil is the step before which only danger or a shot changes course.
	holdUntil int
}

// New makes a bot that draws on a room's source of chance.
func New(skill Skill, chance *rand.Rand) *Bot { return &Bot{skill: skill, chance: chance} }

// Act chooses the seat's action for the world's current step.
func (b *Bot) Act(w *sim.World, seat int) sim.Action {
	me := &w.Fighters[seat]
	if b.aimed {
		b.aimed = false
		return sim.Fire
	}
	// One decision a stride is all that can have an effect.
	if !me.Alive || !w.Playing() || w.Step%sim.StrideSteps != 1 {
		return sim.Idle
	}
	if b.endangered(w, seat, me.Facing()) {
		return b.steer(w, seat, me.Facing().Rotated(1+2*uint8(b.chance.IntN(2))))
	}
	if d, ok := b.aim(w, seat); ok {
		b.aimed = true
		return sim.Turn(d)
	}
	if w.Step < b.holdUntil && !w.Field.Wall(me.Cell.Moved(me.Facing(), 1)) {
		return sim.Idle
	}
	return b.steer(w, seat, b.hunt(w, seat))
}

// steer turns to the wanted direction, or the nearest that is open and safe.
func (b *Bot) steer(w *sim.World, seat int, wanted sim.Dir) sim.Action {
	b.holdUntil = w.Step + sim.StrideSteps*(3+b.chance.IntN(7))
	side := 1 + 2*uint8(b.chance.IntN(2))
	for _, quarters := range [...]uint8{0, side, side + 2, 2} {
		d := wanted.Rotated(quarters)
		if !w.Field.Wall(w.Fighters[seat].Cell.Moved(d, 1)) && !b.endangered(w, seat, d) {
			return sim.Turn(d)
		}
	}
	return sim.Idle
}

// hunt picks a way towards the nearest rival, circling once it is close.
func (b *Bot) hunt(w *sim.World, seat int) sim.Dir {
	from := w.Fighters[seat].Cell
	prey, distance := from, sim.Width+sim.Height
	for other := range w.Fighters {
		if f := &w.Fighters[other]; other != seat && f.Alive && from.Distance(f.Cell) < distance {
			prey, distance = f.Cell, from.Distance(f.Cell)
		}
	}
	if distance < duelDistance || prey == from {
		return sim.Dir(b.chance.IntN(4))
	}
	// Each way that leads nearer is as likely as it is long.
	drawn := b.chance.IntN(distance)
	for _, d := range [...]sim.Dir{sim.Up, sim.Right, sim.Down} {
		ahead, _ := from.Sight(d, prey)
		if drawn -= max(ahead, 0); drawn < 0 {
			return d
		}
	}
	return sim.Left
}

// aim finds a direction in which a shot would meet a rival who keeps going.
func (b *Bot) aim(w *sim.World, seat int) (sim.Dir, bool) {
	me := &w.Fighters[seat]
	if w.Step+1 < me.ReadyAt || b.chance.IntN(100) >= b.skill.Eagerness {
		return 0, false
	}
	for d := sim.Up; d <= sim.Left; d++ {
		shot := sim.NewBullet(w.Field, seat, w.Step+1, me.Cell, d)
		for other := range w.Fighters {
			f := &w.Fighters[other]
			if other != seat && f.Alive && !f.Shielded(w.Step) && meets(w, &shot, f.Cell, f.Heading, aimSteps) {
				return d, !b.endangered(w, seat, d)
			}
		}
	}
	return 0, false
}

// endangered reports whether going in a direction meets a bullet that it sees.
func (b *Bot) endangered(w *sim.World, seat int, d sim.Dir) bool {
	for i := range w.Bullets {
		bullet := &w.Bullets[i]
		if bullet.Owner != seat && b.sees(bullet, w.Step, seat) && meets(w, bullet, w.Fighters[seat].Cell, d, dodgeSteps) {
			return true
		}
	}
	return false
}

// sees scatters the overlooked bullets by their birth, so that one which was
// overlooked stays so.
func (b *Bot) sees(bullet *sim.Bullet, step, seat int) bool {
	return step-bullet.Born >= b.skill.Reaction && (bullet.Born*37+seat*11)%100 < b.skill.Alertness
}

// meets reports whether a bullet hits someone who goes straight on from a cell.
func meets(w *sim.World, bullet *sim.Bullet, cell sim.Cell, d sim.Dir, steps int) bool {
	if cell.Distance(bullet.At(w.Step)) > steps/sim.FlightSteps+steps/sim.StrideSteps+1 {
		return false
	}
	for step := w.Step + 1; step <= w.Step+steps && bullet.Flown(step) <= bullet.Range; step++ {
		if next := cell.Moved(d, 1); step%sim.StrideSteps == 0 && !w.Field.Wall(next) {
			cell = next
		}
		if bullet.At(step) == cell {
			return true
		}
	}
	return false
}
