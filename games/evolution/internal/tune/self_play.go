package main

import (
	"context"
	"encoding/binary"
	"math/rand/v2"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution/internal/bot"
	"github.com/playhall/playhall/games/evolution/internal/judge"
	"github.com/playhall/playhall/games/evolution/internal/rules"
)

// strayOneIn is how often a move is made at random, so that the model also
// learns to value the positions that its instinct would avoid.
const strayOneIn = 40

// selfPlay is a game in which the model plays every seat, by its instinct or as greedy.
type selfPlay struct {
	stage
	learner *judge.Learner
	dice    *rand.Rand
	table   rules.State
	moves   []rules.Move
	// greedy is nil for the seats that instinct plays.
	greedy [rules.MaxPlayers]bot.Player
	sight  bot.Sight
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
	strayed     bool
}

func (g *selfPlay) playGame(options rules.Options, seed game.Seed) error {
	s := &g.table
	s.Reset(options, seed)
	g.made, g.lastSurvived = 0, map[rules.ID]int{}
	g.drawPlayers()
	for s.Phase != rules.Over {
		seat, round := s.Awaited().First(), s.Round
		g.moves = judge.AppendChoices(g.moves[:0], s, seat)
		kept := judge.CountHands(s)
		if err := s.Apply(seat, g.decide(seat)); err != nil {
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

func (g *selfPlay) drawPlayers() {
	clear(g.greedy[:])
	if g.greedyShare == 0 {
		return
	}
	for seat := range g.table.Seats {
		if g.dice.Float64() < g.greedyShare {
			g.greedy[seat] = bot.NewGreedy(g.learner.Model, g.drawSeed())
		}
	}
}

func (g *selfPlay) drawSeed() (seed game.Seed) {
	binary.LittleEndian.PutUint64(seed[:], g.dice.Uint64())
	return seed
}

func (g *selfPlay) next(seat int) *decision {
	if g.made == len(g.decisions) {
		g.decisions = append(g.decisions, new(decision))
	}
	d := g.decisions[g.made]
	g.made++
	d.seat, d.round, d.strayed = seat, g.table.Round, false
	return d
}

func (d *decision) appraise() {
	leads := d.reading.Leads()
	d.lesson = judge.Lesson{Leads: leads, Chances: d.reading.Chances(leads), Made: -1}
}

// decide chooses one of the moves, and keeps what the model thought.
func (g *selfPlay) decide(seat int) rules.Move {
	if len(g.moves) == 1 {
		return g.moves[0]
	}
	d := g.next(seat)
	d.reading.Read(g.learner.Model, &g.table)
	d.appraise()
	if player := g.greedy[seat]; player != nil {
		g.sight.Look(&g.table, seat)
		return player.Choose(context.Background(), &g.sight)
	}
	if d.strayed = g.dice.IntN(strayOneIn) == 0; d.strayed {
		return g.moves[g.dice.IntN(len(g.moves))]
	}
	d.lesson.Odds = d.reading.Instinct(seat, g.moves)
	judge.Softmax(d.lesson.Odds)
	d.lesson.Made = judge.Draw(d.lesson.Odds, g.dice)
	return g.moves[d.lesson.Made]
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
		if d.strayed {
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
				outcome[seat] = g.lambda*outcome[seat] + (1-g.lambda)*lesson.Leads[seat]
			}
		}
	}
}
