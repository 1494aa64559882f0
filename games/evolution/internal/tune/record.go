package main

import (
	"encoding/binary"
	"math/rand/v2"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution/internal/eval"
	"github.com/playhall/playhall/games/evolution/internal/rules"
)

// randomOneIn is how often a move is made at random, so that the model also
// learns to value the positions that its policy would avoid.
const randomOneIn = 40

// record is a game in play, with what the model thought on the way. Its memory serves game after game.
type record struct {
	model    *eval.Model
	gradient *eval.Gradient
	rng      *rand.Rand
	table    rules.State
	// moves is the choices of the seat that is awaited.
	moves []rules.Move
	// decisions is a pool, of which the game has used the first made.
	decisions []*decision
	made      int
	// lastSurvived is, by animal, the last round that it saw out.
	lastSurvived map[rules.ID]int
}

func newRecord(model *eval.Model, rng *rand.Rand) record {
	return record{model: model, gradient: eval.NewGradient(model), rng: rng}
}

// dealer stands for the seat where the choice is that of the cards dealt.
const dealer = -1

// decision is a position at which a seat, or the dealer, had a choice.
type decision struct {
	evaluation  eval.Evaluation
	example     eval.Example
	seat, round int
	wasRandom   bool
	// probabilities are the policy's, and drawn indexes the move that they gave.
	probabilities []float32
	drawn         int
	// foreseen is the seat's lead after its move, where a look ahead gave one.
	foreseen float32
}

// play plays a game in which decide picks one of the moves each time.
func (r *record) play(options rules.Options, decide func(seat int) rules.Move) error {
	s := &r.table
	s.Reset(options, r.drawSeed())
	r.made, r.lastSurvived = 0, map[rules.ID]int{}
	for s.Phase != rules.Over {
		seat, round := s.Awaited().First(), s.Round
		r.moves = eval.AppendChoices(r.moves[:0], s, seat)
		kept := eval.CountHands(s)
		if err := s.Apply(seat, decide(seat)); err != nil {
			return err
		}
		if s.Round != round || s.Phase == rules.Over {
			for animal := range s.Animals() {
				r.lastSurvived[animal.ID] = round
			}
		}
		if s.Round != round && s.Phase != rules.Over {
			d := r.next(dealer)
			d.evaluation.ResetUnseen(r.model, s, kept)
			d.evaluate()
		}
	}
	return nil
}

func (r *record) drawSeed() (seed game.Seed) {
	binary.LittleEndian.PutUint64(seed[:], r.rng.Uint64())
	return seed
}

func (r *record) next(seat int) *decision {
	if r.made == len(r.decisions) {
		r.decisions = append(r.decisions, new(decision))
	}
	d := r.decisions[r.made]
	r.made++
	d.seat, d.round, d.wasRandom, d.probabilities = seat, r.table.Round, false, nil
	return d
}

// note adds the position in hand, at which the seat is to move.
func (r *record) note(seat int) *decision {
	d := r.next(seat)
	d.evaluation.Reset(r.model, &r.table)
	d.evaluate()
	return d
}

func (d *decision) evaluate() {
	leads := d.evaluation.Leads()
	d.example = eval.Example{Leads: leads, Chances: d.evaluation.Chances(leads), PolicyErrors: d.example.PolicyErrors[:0]}
}

// policyErrors gives the example an error of zero for each of so many moves, to be filled in.
func (d *decision) policyErrors(moves int) []float32 {
	d.example.PolicyErrors = append(d.example.PolicyErrors[:0], make([]float32, moves)...)
	return d.example.PolicyErrors
}

// teach adds to the gradient what a decision of the finished game should have been worth.
func (r *record) teach(d *decision, outcome eval.BySeat) {
	d.example.Seats, d.example.Winner, d.example.Outcome = len(r.table.Seats), r.table.Winner, outcome
	d.example.Survived = func(id rules.ID) bool { return r.lastSurvived[id] >= d.round }
	r.gradient.Backpropagate(&d.evaluation, &d.example)
}
