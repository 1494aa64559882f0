package main

import (
	"math/rand/v2"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution/internal/judge"
	"github.com/playhall/playhall/games/evolution/internal/rules"
)

// strayOneIn is how often a move is made at random, so that the model also
// learns to value the positions that its instinct would avoid.
const strayOneIn = 40

// lambda is how much of a position's target comes from beyond the next decision.
// More is truer to how games end, and noisier.
const lambda float32 = 0.88

// selfPlay is a game in which the model's instinct plays every seat.
type selfPlay struct {
	learner *judge.Learner
	dice    *rand.Rand
	table   rules.State
	moves   []rules.Move
	// decisions is a pool, of which the game has used the first made.
	decisions []*decision
	made      int
	// lastSurvived is, by animal, the last round that it saw out.
	lastSurvived map[rules.ID]int
	final        judge.Reading
}

// dealer stands for the seat where the choice is that of the cards dealt.
const dealer = -1

// decision is a position at which a seat, or the dealer, had a choice.
type decision struct {
	reading     judge.Reading
	lesson      judge.Lesson
	seat, round int
}

func (g *selfPlay) playGame(options rules.Options, seed game.Seed) error {
	s := &g.table
	s.Reset(options, seed)
	g.made, g.lastSurvived = 0, map[rules.ID]int{}
	for s.Phase != rules.Over {
		seat, round := s.Awaited().First(), s.Round
		g.moves = judge.AppendChoices(g.moves[:0], s, seat)
		kept := judge.CountHands(s)
		if err := s.Apply(seat, g.moves[g.decide(seat)]); err != nil {
			return err
		}
		if s.Round != round || s.Phase == rules.Over {
			for animal := range s.Animals() {
				g.lastSurvived[animal.ID] = round
			}
		}
		if s.Round != round && s.Phase != rules.Over {
			d := g.next(dealer)
			d.reading.ReadUnseen(g.learner.Model, s, kept)
			d.appraise()
		}
	}
	return nil
}

func (g *selfPlay) next(seat int) *decision {
	if g.made == len(g.decisions) {
		g.decisions = append(g.decisions, new(decision))
	}
	d := g.decisions[g.made]
	g.made++
	d.seat, d.round = seat, g.table.Round
	return d
}

func (d *decision) appraise() {
	leads := d.reading.Leads()
	d.lesson = judge.Lesson{Leads: leads, Chances: d.reading.Chances(leads), Made: -1}
}

// decide draws one of the moves, and keeps what the model thought.
func (g *selfPlay) decide(seat int) int {
	if len(g.moves) == 1 {
		return 0
	}
	d := g.next(seat)
	d.reading.Read(g.learner.Model, &g.table)
	d.appraise()
	if g.dice.IntN(strayOneIn) == 0 {
		return g.dice.IntN(len(g.moves))
	}
	d.lesson.Odds = d.reading.Instinct(seat, g.moves)
	judge.Softmax(d.lesson.Odds)
	d.lesson.Made = judge.Draw(d.lesson.Odds, g.dice)
	return d.lesson.Made
}

// study goes back through the finished game by TD(λ): each position should have
// been worth a blend of what the later ones were.
func (g *selfPlay) study(curiosity float32) {
	g.final.Read(g.learner.Model, &g.table)
	outcome, round := g.final.Leads(), 0
	survived := func(id rules.ID) bool { return g.lastSurvived[id] >= round }
	for i := g.made - 1; i >= 0; i-- {
		d := g.decisions[i]
		lesson := &d.lesson
		if lesson.Made < 0 && d.seat != dealer {
			// What followed a stray move says nothing of the position before it.
			outcome = lesson.Leads
		}
		round = d.round
		lesson.Seats, lesson.Winner, lesson.Survived = len(g.table.Seats), g.table.Winner, survived
		lesson.Outcome, lesson.Curiosity = outcome, curiosity
		if d.seat != dealer {
			lesson.Gain = outcome[d.seat] - lesson.Leads[d.seat]
		}
		g.learner.Study(&d.reading, lesson)
		for seat := range lesson.Seats {
			if d.seat == dealer && i+1 < g.made {
				// The luck of the deal is no credit to the moves before it.
				outcome[seat] -= g.decisions[i+1].lesson.Leads[seat] - lesson.Leads[seat]
			} else {
				outcome[seat] = lambda*outcome[seat] + (1-lambda)*lesson.Leads[seat]
			}
		}
	}
}
