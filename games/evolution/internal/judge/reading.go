package judge

import (
	"math"
	"slices"

	"github.com/playhall/playhall/games/evolution/internal/rules"
)

// Reading is a model's view of one position. Each thing on the table is worked
// out when it is first asked about. It keeps its memory from one position to the
// next, so one goroutine uses it at a time.
type Reading struct {
	model  *Model
	table  *rules.State
	survey survey
	known  HandSizes

	features []row
	units    []unit
	// vectors has one for each unit. Apart from them, each lies on whole cache lines.
	vectors []vector
	// These say which unit stands for what; none is yet to be worked out.
	situations, hands [rules.MaxPlayers]unitID
	places            [rules.Ocean + 1]unitID
	animals, plants   []unitID

	worths   []worth
	terms    []term
	instinct []float32
}

// unit says what the vector that stands for one thing is the sum of.
type unit struct {
	// from and to bound its features in Reading.features.
	from, to int32
	// situation is the unit that its sum began with. A situation itself has none.
	situation unitID
}

type unitID int16

// none indexes a unit of zeros.
const none unitID = 0

// Read turns to a position, which must not change while it is asked about.
func (r *Reading) Read(model *Model, s *rules.State) {
	r.model, r.table = model, s
	r.survey.take(s)
	r.features, r.units = r.features[:0], append(r.units[:0], unit{})
	r.vectors = slices.Grow(r.vectors[:0], 1)[:1]
	r.known = wholeHands
	clear(r.situations[:])
	clear(r.hands[:])
	clear(r.places[:])
	r.animals = cleared(r.animals, len(r.survey.animals))
	r.plants = cleared(r.plants, 1-int(s.LastPlant))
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

// mostCardsRead is how many cards of a hand are told apart. Hoards are never met in tuning.
const mostCardsRead = 12

var wholeHands = HandSizes(slices.Repeat([]int16{mostCardsRead}, rules.MaxPlayers))

// ReadUnseen is Read for the start of a round, with the cards just dealt still
// face down: all but the first so many of each hand. It gives the mean over all deals.
func (r *Reading) ReadUnseen(model *Model, s *rules.State, kept HandSizes) {
	r.Read(model, s)
	r.known = kept
}

func cleared[T any](list []T, length int) []T {
	list = slices.Grow(list[:0], length)[:length]
	clear(list)
	return list
}

// add makes a unit of the features that have been appended to the reading's.
func (r *Reading) add(situation unitID, features []row) unitID {
	id, floor := len(r.units), float32(0)
	if situation == none {
		floor = -math.MaxFloat32
	}
	from := len(r.features)
	r.features, r.units = features, append(r.units, unit{int32(from), int32(len(features)), situation})
	r.vectors = slices.Grow(r.vectors, 1)[:id+1]
	r.vectors[id].sum(&r.vectors[situation], r.model.rows, features[from:], floor)
	return unitID(id)
}

func (r *Reading) situation(seat int) unitID {
	if r.situations[seat] == none {
		r.situations[seat] = r.add(none, r.survey.describeSituation(r.features, r.table, seat))
	}
	return r.situations[seat]
}

func (r *Reading) hand(seat int) unitID {
	if r.hands[seat] == none {
		situation := r.situation(seat)
		r.hands[seat] = r.add(situation, r.survey.describeHand(r.features, r.table, seat, int(r.known[seat])))
	}
	return r.hands[seat]
}

func (r *Reading) animal(id rules.ID) unitID {
	index := r.survey.byID[id]
	if r.animals[index] == none {
		a := &r.survey.animals[index]
		situation := r.situation(a.Owner)
		r.animals[index] = r.add(situation, r.survey.describeAnimal(r.features, r.table, a))
	}
	return r.animals[index]
}

// plant and place are seen from the seat that is to move, of which a reading has one.
func (r *Reading) plant(id rules.ID, seat int) unitID {
	if r.plants[-id] == none {
		situation := r.situation(seat)
		r.plants[-id] = r.add(situation, r.survey.describePlant(r.features, r.table, r.table.Piece(id), seat))
	}
	return r.plants[-id]
}

func (r *Reading) place(where rules.Territory, seat int) unitID {
	if r.places[where] == none {
		situation := r.situation(seat)
		r.places[where] = r.add(situation, r.survey.describeTerritory(append(r.features, isPlace), r.table, where, seat))
	}
	return r.places[where]
}

// ask reads an answer off a unit.
func (r *Reading) ask(question row, of unitID) float32 {
	return r.model.rows[question].dot(&r.vectors[of])
}
