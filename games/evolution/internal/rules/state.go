package rules

import (
	"iter"
	"math/rand/v2"
	"slices"
)

// Phase is the part of a round that a game is in. The values are stored.
type Phase uint8

// The phases.
const (
	Development Phase = iota
	Feeding
	// RegenerationPhase is the pause in extinction while seats restore regenerating animals.
	RegenerationPhase
	Over
)

func (p Phase) String() string {
	return [...]string{"development", "feeding", "regeneration", "over"}[p]
}

// State is a whole game, secrets included. Outside this package it is read only.
type State struct {
	Options Options `json:"options"`
	Progress
	Seats  []Seat   `json:"seats"`
	Plants []*Piece `json:"plants,omitempty"`
	// Deck and PlantDeck have their top card first.
	Deck      []Card      `json:"deck,omitempty"`
	PlantDeck []PlantKind `json:"plantDeck,omitempty"`
	Stack     []Frame     `json:"stack,omitempty"`
	// Ambushers are in attack order, while an ambush is under way.
	Ambushers []Ambusher `json:"ambushers,omitempty"`

	// OverrideChance, if set, sees each random draw and may replace it.
	OverrideChance ChanceOverride `json:"-"`
	// CollectsEvents turns on the collection of Events.
	CollectsEvents bool `json:"-"`
	// StopsAfterRound makes the phase Over, with no winner, where a new round would begin.
	StopsAfterRound bool `json:"-"`
	// Events is what has happened since the caller last emptied it.
	Events []Event `json:"-"`
	// Revealed is set by whatever draws, rolls, reveals or ends a phase. The
	// caller clears it.
	Revealed bool `json:"-"`

	random rand.ChaCha8
	// seen has every kind of trait that is or was on the table, so that the rules can skip the others.
	seen traitSet
	// animals and plants index the living pieces by number.
	animals, plants []*Piece
	scratch         scratch
}

// Progress is the part of a State that is copied by assignment.
type Progress struct {
	Round int   `json:"round"`
	Phase Phase `json:"phase"`
	First int   `json:"first"`
	Turn  Turn  `json:"turn"`
	// Banks and Shells are by territory.
	Banks  [territories]int `json:"banks,omitzero"`
	Shells [territories]int `json:"shells,omitzero"`
	// Ambushed is the animal that an ambush is under way for.
	Ambushed   ID `json:"lurked,omitempty"`
	LastAnimal ID `json:"lastAnimal,omitempty"`
	LastPlant  ID `json:"lastPlant,omitempty"`
	// Played counts the cards that have left the deck and the hands for good.
	Played int `json:"played,omitempty"`
	Winner int `json:"winner,omitempty"`
	// Decisions, Turns and Questions count what has been opened, for the hall's clocks.
	Decisions int `json:"decisions,omitempty"`
	Turns     int `json:"turns,omitempty"`
	Questions int `json:"questions,omitempty"`

	Duplicate Duplicate `json:"duplicate,omitzero"`
}

// Turn is one seat's chance to move.
type Turn struct {
	Seat     int  `json:"seat"`
	Moved    bool `json:"moved,omitempty"`
	MainUsed bool `json:"mainUsed,omitempty"`
	// Closing ends the turn as soon as what is under way has run its course.
	Closing bool `json:"closing,omitempty"`
	// Sharing is set once a share may be pending.
	Sharing bool `json:"sharing,omitempty"`
	// Territory is fixed by the first move, with Continents.
	Territory Territory `json:"territory,omitempty"`
}

// Seat is one player's side of the table.
type Seat struct {
	Hand []Card   `json:"hand,omitempty"`
	Row  []*Piece `json:"row,omitempty"`
	Tally
}

// Tally is the part of a Seat that is copied by assignment.
type Tally struct {
	// Discard counts the cards that the seat's animals have lost or died with. It breaks ties.
	Discard int `json:"discard,omitempty"`
	// Out is set once the seat has finished this development phase.
	Out      bool `json:"out,omitempty"`
	Resigned bool `json:"resigned,omitempty"`
}

// scratch is memory that a State reuses. Nothing in it outlives a move, but for the pieces.
type scratch struct {
	pieces     []*Piece
	piecesUsed int
	moves      []Move
	forfeits   []Forfeit
	numbers    []int
	chosen     []*Piece
	hosts      []*Piece
	hungry     []*Piece
	shares     []pendingShare
	queues     [MaxPlayers][]drawEntry
	cards      []Card
	// turnIsClean is set while no trait holds anything that the end of the turn must clear.
	turnIsClean bool
	// steps is what is left of the current move's budget.
	steps int
}

// Piece finds a living piece; nil if there is none.
func (s *State) Piece(id ID) *Piece {
	index, number := s.animals, int(id)
	if id.IsPlant() {
		index, number = s.plants, -number
	}
	if number < len(index) {
		return index[number]
	}
	return nil
}

// Pieces lists the plants, and then the animals.
func (s *State) Pieces() []*Piece { return slices.AppendSeq(slices.Clone(s.Plants), s.Animals()) }

// Animals yields every animal in table order. The rows must not change meanwhile.
func (s *State) Animals() iter.Seq[*Piece] { return s.animalsFrom(0) }

// listAnimals is Animals for a loop that changes the rows. The list lasts until the next call.
func (s *State) listAnimals() []*Piece {
	s.scratch.chosen = s.scratch.chosen[:0]
	for seat := range s.Seats {
		s.scratch.chosen = append(s.scratch.chosen, s.Seats[seat].Row...)
	}
	return s.scratch.chosen
}

// animalsFrom yields every animal by rows, clockwise from a seat.
func (s *State) animalsFrom(first int) iter.Seq[*Piece] {
	return func(yield func(*Piece) bool) {
		for offset := range s.Seats {
			for _, animal := range s.Seats[s.after(first, offset)].Row {
				if !yield(animal) {
					return
				}
			}
		}
	}
}

// after counts seats clockwise, up to a full circle.
func (s *State) after(seat, offset int) int {
	if seat += offset; seat >= len(s.Seats) {
		seat -= len(s.Seats)
	}
	return seat
}

// Players counts the seats that have not resigned.
func (s *State) Players() int {
	count := 0
	for i := range s.Seats {
		if !s.Seats[i].Resigned {
			count++
		}
	}
	return count
}

// enter puts a copy of a piece in the index, reusing memory where it can.
func (s *State) enter(model *Piece) *Piece {
	if s.scratch.piecesUsed == len(s.scratch.pieces) {
		s.scratch.pieces = append(s.scratch.pieces, new(Piece))
	}
	p := s.scratch.pieces[s.scratch.piecesUsed]
	s.scratch.piecesUsed++
	memory := p.Traits
	*p = *model
	p.Traits = append(memory[:0], model.Traits...) //nolint:gocritic // the piece's old list is reused on purpose
	s.setIndex(p.ID, p)
	return p
}

func (s *State) setIndex(id ID, p *Piece) {
	index, number := &s.animals, int(id)
	if id.IsPlant() {
		index, number = &s.plants, -number
	}
	for len(*index) <= number {
		*index = append(*index, nil)
	}
	(*index)[number] = p
}

// addAnimal puts a new, bare animal at a place in a seat's row.
func (s *State) addAnimal(seat, place int, where Territory) *Piece {
	s.LastAnimal++
	animal := s.enter(&Piece{ID: s.LastAnimal, Owner: seat, Territory: where})
	s.recompute(animal)
	s.Seats[seat].Row = slices.Insert(s.Seats[seat].Row, place, animal)
	return animal
}

// addAnimalFrom is addAnimal for a card, which may bring a hidden trait.
func (s *State) addAnimalFrom(card Card, seat, place int, where Territory) *Piece {
	animal := s.addAnimal(seat, place, where)
	s.attachHidden(animal, card)
	return animal
}

// useCard takes a card out of a hand for good.
func (s *State) useCard(seat, index int) Card {
	hand := &s.Seats[seat].Hand
	card := (*hand)[index]
	*hand = slices.Delete(*hand, index, index+1)
	s.Played++
	return card
}

// useTopCard takes the top card out of the deck for good.
func (s *State) useTopCard() Card {
	card := s.Deck[0]
	s.Deck = slices.Delete(s.Deck, 0, 1)
	s.Played++
	s.Revealed = true
	return card
}
