package judge

import (
	"math"

	"github.com/playhall/playhall/games/evolution/internal/rules"
)

// BySeat has a number for each seat.
type BySeat [rules.MaxPlayers]float32

// The questions that a position's value is made of.
var (
	// survives is the log odds that an animal sees the round out.
	survives = declare("ask:survives")
	// promise is what an animal that survives, or a hand, brings beyond its points.
	animalPromise = declare("ask:animal-promise")
	handPromise   = declare("ask:hand-promise")
	// certainty is the logarithm of what a point of lead adds to the log odds of winning.
	certainty = declare("ask:certainty")
)

// promiseScale lets weights of the usual size give answers in points.
const promiseScale = 3

// worth is one animal's part in its seat's lead.
type worth struct {
	id               rules.ID
	unit             unitID
	seat             int
	survival, points float32
}

// Leads gives the points by which each seat can expect to end above the mean of
// all seats. It reads every hand, so a bot asks it only about imagined worlds.
func (r *Reading) Leads() (leads BySeat) {
	s := r.table
	r.worths = r.worths[:0]
	if s.Phase == rules.Over {
		for seat := range s.Seats {
			leads[seat] = float32(s.Score(seat, true))
		}
		return centred(leads, len(s.Seats))
	}
	for i := range r.survey.animals {
		a := &r.survey.animals[i]
		u := r.animal(a.ID)
		w := worth{a.ID, u, a.Owner, logistic(r.ask(survives, u)), float32(a.points) + promiseScale*r.ask(animalPromise, u)}
		leads[a.Owner] += w.survival * w.points
		r.worths = append(r.worths, w)
	}
	for seat := range s.Seats {
		leads[seat] += promiseScale * r.ask(handPromise, r.hand(seat))
	}
	return centred(leads, len(s.Seats))
}

// Chances turns the position's leads into each seat's chance to win.
func (r *Reading) Chances(leads BySeat) (chances BySeat) {
	s := r.table
	if s.Phase == rules.Over {
		chances[s.Winner] = 1
		return chances
	}
	weight := r.weightOfAPoint(len(s.Seats))
	for seat := range s.Seats {
		leads[seat] *= weight
	}
	return ChancesByOdds(s, leads)
}

// ChancesByOdds turns each seat's log odds of winning into its chance. One that has resigned has none.
func ChancesByOdds(s *rules.State, logOdds BySeat) (chances BySeat) {
	for seat := range s.Seats {
		chances[seat] = logOdds[seat]
		if s.Seats[seat].Resigned {
			chances[seat] = float32(math.Inf(-1))
		}
	}
	Softmax(chances[:len(s.Seats)])
	return chances
}

func (r *Reading) weightOfAPoint(seats int) float32 {
	const usual = 0.1
	var sum float32
	for seat := range seats {
		sum += r.ask(certainty, r.hand(seat))
	}
	return usual * exp(sum/float32(seats))
}

func centred(values BySeat, seats int) BySeat {
	var sum float32
	for _, value := range values[:seats] {
		sum += value
	}
	for seat := range seats {
		values[seat] -= sum / float32(seats)
	}
	return values
}

// Keeps gives the points that a seat can expect to have left when the round is over.
func (r *Reading) Keeps(seat int) (points float32) {
	if r.table.Phase == rules.Over {
		return float32(r.table.Score(seat, true))
	}
	for _, animal := range r.table.Seats[seat].Row {
		points += logistic(r.ask(survives, r.animal(animal.ID))) * float32(r.survey.animal(animal.ID).points)
	}
	return points
}
