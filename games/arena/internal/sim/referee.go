package sim

import "math/rand/v2"

// spawnTries is how many random cells are compared for a spawn. A few keep a
// newcomer away from the fight without making the place easy to guess.
const spawnTries = 4

// Referee decides what only the server may: hits, spawns, seats and rounds.
type Referee struct {
	World
	chance *rand.Rand
	// heldUntil is the step before which each seat does not appear. Clients need not know it.
	heldUntil [MaxFighters]int
}

// NewReferee opens an empty world in a round that has some steps left to run.
func NewReferee(field *Field, chance *rand.Rand, round, stepsLeft int) *Referee {
	return &Referee{World: World{Field: field, Round: round, RoundEnd: stepsLeft}, chance: chance}
}

// Join gives the lowest free seat to a fighter, who appears on the next step.
func (r *Referee) Join(name string, bot bool, kills, deaths int) (seat int, ok bool) {
	for seat := range MaxFighters {
		if !r.Present(seat) {
			r.heldUntil[seat] = 0
			r.emit(Event{Kind: Joined, Seat: seat, Name: name, Bot: bot, Kills: kills, Deaths: deaths})
			return seat, true
		}
	}
	return 0, false
}

// Hold keeps a fighter who has just joined off the field until a step.
func (r *Referee) Hold(seat, until int) { r.heldUntil[seat] = until }

// Leave frees a seat.
func (r *Referee) Leave(seat int) { r.emit(Event{Kind: Departed, Seat: seat}) }

// Settle ends a step, after Advance and every seat's Act.
func (r *Referee) Settle() {
	if r.Step >= r.RoundEnd+BreakSteps {
		r.emit(Event{Kind: RoundBegan, Round: r.Round + 1, RoundEnd: r.Step + RoundSteps})
	}
	if !r.Playing() {
		return
	}
	r.strike()
	for seat := range r.Fighters {
		if f := &r.Fighters[seat]; f.Present && !f.Alive && r.Step >= max(f.SpawnAt, r.heldUntil[seat]) {
			r.spawn(seat)
		}
	}
}

// strike ends each bullet that shares a cell with anyone but its owner.
func (r *Referee) strike() {
	var occupied [Height][Width]bool
	for i := range r.Fighters {
		if f := &r.Fighters[i]; f.Alive {
			occupied[f.Cell.Y][f.Cell.X] = true
		}
	}
	for i := 0; i < len(r.Bullets); {
		bullet := r.Bullets[i]
		if cell := bullet.At(r.Step); !occupied[cell.Y][cell.X] || !r.hit(bullet, cell) {
			i++
		}
	}
}

func (r *Referee) hit(bullet Bullet, cell Cell) bool {
	for seat := range r.Fighters {
		f := &r.Fighters[seat]
		if !f.Alive || f.Cell != cell || seat == bullet.Owner {
			continue
		}
		kind := Killed
		if f.Shielded(r.Step) {
			kind = Shielded
		}
		r.emit(Event{Kind: kind, Seat: seat, Shooter: bullet.Owner, Born: bullet.Born})
		return true
	}
	return false
}

// spawn puts a fighter on a free cell, facing the longest run. If every cell
// tried is taken, the next step tries again.
func (r *Referee) spawn(seat int) {
	best, room := Cell{}, 0
	for range spawnTries {
		cell := Cell{r.chance.IntN(Width), r.chance.IntN(Height)}
		if distance := r.distanceToNearest(cell); distance > room {
			best, room = cell, distance
		}
	}
	if room == 0 {
		return
	}
	heading := Up
	for d := Right; d <= Left; d++ {
		if r.Field.Clearance(best, d) > r.Field.Clearance(best, heading) {
			heading = d
		}
	}
	r.emit(Event{Kind: Spawned, Seat: seat, Cell: best, Dir: heading})
}

// distanceToNearest is the distance to the nearest fighter or bullet; 0 in a wall.
func (r *Referee) distanceToNearest(cell Cell) int {
	if r.Field.Wall(cell) {
		return 0
	}
	room := Width + Height
	for i := range r.Fighters {
		if f := &r.Fighters[i]; f.Alive {
			room = min(room, cell.Distance(f.Cell))
		}
	}
	for i := range r.Bullets {
		room = min(room, cell.Distance(r.Bullets[i].At(r.Step)))
	}
	return room
}
