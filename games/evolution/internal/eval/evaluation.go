package eval

import (
	"math"
	"slices"

	"github.com/playhall/playhall/games/evolution/internal/rules"
)

// Evaluation is a model's view of one position. Each thing on the table is worked
// out when it is first asked about. It keeps its memory from one position to the
// next, so one goroutine uses it at a time.
type Evaluation struct {
	model    *Model
	table    *rules.State
	analysis analysis
	known    HandSizes

	features []row
	units    []unit
	// vectors has one for each layer of each unit. Kept apart from the units, each lies on whole cache lines.
	vectors []vector
	// depth is how many layers have been worked out.
	depth int
	// These say which unit stands for what, or are none until it has been computed.
	situations, hands [rules.MaxPlayers]unitID
	places            [rules.Ocean + 1]unitID
	animals, plants   []unitID
	// pools has, for each layer but the top, the sum of each seat's animals.
	pools []vector

	worths []worth
	terms  []term
	policy []float32
}

// unit is one thing on the table, with the features that its vector is the sum of.
type unit struct {
	// from and to bound its features in Evaluation.features.
	from, to int32
	// situation is the unit that its sum began with. A situation itself has none.
	situation unitID
	// below is what carries its vector in one layer up to the next.
	below link
}

type unitID int16

// none indexes a unit of zeros.
const none unitID = 0

// Reset turns to a position, which must not change while it is asked about.
func (e *Evaluation) Reset(model *Model, s *rules.State) {
	e.model, e.table = model, s
	e.analysis.update(s)
	e.features, e.units = e.features[:0], append(e.units[:0], unit{})
	e.vectors, e.depth = cleared(e.vectors, len(model.layers)), 1
	e.known = wholeHands
	clear(e.situations[:])
	clear(e.hands[:])
	clear(e.places[:])
	e.animals = cleared(e.animals, len(e.analysis.animals))
	e.plants = cleared(e.plants, 1-int(s.LastPlant))
	if len(model.layers) > 1 {
		e.computeUpperLayers()
	}
}

// HandSizes counts each seat's cards.
type HandSizes [rules.MaxPlayers]int16

// CountHands notes how many cards each seat holds.
func CountHands(s *rules.State) (sizes HandSizes) {
	for seat := range s.Seats {
		sizes[seat] = int16(len(s.Seats[seat].Hand))
	}
	return sizes
}

// mostCardsRead is how many cards of a hand are told apart. Larger hands are never met in tuning.
const mostCardsRead = 12

var wholeHands = HandSizes(slices.Repeat([]int16{mostCardsRead}, rules.MaxPlayers))

// ResetUnseen is Reset for the start of a round, with the cards just dealt still
// face down: all but the first so many of each hand. It gives the mean over all deals.
func (e *Evaluation) ResetUnseen(model *Model, s *rules.State, kept HandSizes) {
	e.Reset(model, s)
	e.known = kept
}

func cleared[T any](list []T, length int) []T {
	list = slices.Grow(list[:0], length)[:length]
	clear(list)
	return list
}

// add makes a unit of the features that have been appended to the evaluation's.
func (e *Evaluation) add(situation unitID, below link, features []row) unitID {
	id, from, layers := unitID(len(e.units)), len(e.features), len(e.model.layers)
	e.features, e.units = features, append(e.units, unit{int32(from), int32(len(features)), situation, below})
	e.vectors = slices.Grow(e.vectors, layers)[:len(e.units)*layers]
	for depth := range e.depth {
		e.compute(id, depth)
	}
	return id
}

// at indexes a unit's vector in a layer.
func (e *Evaluation) at(id unitID, depth int) int { return int(id)*len(e.model.layers) + depth }

// compute sets a unit's vector in a layer.
func (e *Evaluation) compute(id unitID, depth int) {
	u, rows, v := &e.units[id], e.model.layers[depth], &e.vectors[e.at(id, depth)]
	start, floor := &e.vectors[e.at(u.situation, depth)], float32(0)
	if u.situation == none {
		floor = -math.MaxFloat32
	} else if depth > 0 {
		*v, start = *start, v
		v.addProduct(&e.vectors[e.at(id, depth-1)], rows.matrix(u.below))
	}
	v.sum(start, rows, e.features[u.from:u.to], floor)
}

func (e *Evaluation) situation(seat int) unitID {
	if e.situations[seat] == none {
		e.situations[seat] = e.add(none, 0, e.analysis.describeSituation(e.features, e.table, seat))
	}
	return e.situations[seat]
}

func (e *Evaluation) hand(seat int) unitID {
	if e.hands[seat] == none {
		situation := e.situation(seat)
		e.hands[seat] = e.add(situation, fromHand, e.analysis.describeHand(e.features, e.table, seat, int(e.known[seat])))
	}
	return e.hands[seat]
}

func (e *Evaluation) animal(id rules.ID) unitID {
	index := e.analysis.byID[id]
	if e.animals[index] == none {
		a := &e.analysis.animals[index]
		situation := e.situation(a.Owner)
		e.animals[index] = e.add(situation, fromAnimal, e.analysis.describeAnimal(e.features, e.table, a))
	}
	return e.animals[index]
}

// plant and place are seen from the seat that is to move, of which an evaluation has one.
func (e *Evaluation) plant(id rules.ID, seat int) unitID {
	if e.plants[-id] == none {
		situation := e.situation(seat)
		e.plants[-id] = e.add(situation, fromPlant, e.analysis.describePlant(e.features, e.table, e.table.Piece(id), seat))
	}
	return e.plants[-id]
}

func (e *Evaluation) place(where rules.Territory, seat int) unitID {
	if e.places[where] == none {
		situation := e.situation(seat)
		e.places[where] = e.add(situation, fromPlace, e.analysis.describeTerritory(append(e.features, isPlace), e.table, where, seat))
	}
	return e.places[where]
}

// output applies a head to a unit, in every layer.
func (e *Evaluation) output(head row, of unitID) (sum float32) {
	for depth, rows := range e.model.layers {
		sum += rows[head].dot(&e.vectors[e.at(of, depth)])
	}
	return sum
}
