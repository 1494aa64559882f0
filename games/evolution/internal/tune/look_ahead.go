package main

import (
	"math"

	"github.com/playhall/playhall/games/evolution/internal/bot"
	"github.com/playhall/playhall/games/evolution/internal/eval"
	"github.com/playhall/playhall/games/evolution/internal/rules"
)

const (
	// triedMoves is how many of the policy's moves are looked ahead from.
	triedMoves = 3
	// A tried move's log odds are its lead over leadPerOdds, and policyShare of the policy's own.
	leadPerOdds, policyShare = 0.3, 0.5
	// policyWeight is how much the policy's error counts.
	policyWeight = 0.15
	// lookAheadLambda is the λ of TD(λ). It can be low, as a look ahead has already seen past the next move.
	lookAheadLambda = 0.75
)

// lookAhead is a game for two in which the model tries a few of its policy's moves before it makes one.
// The policy learns the choices of that search, and the value what the search foresaw.
type lookAhead struct {
	record
	oracle *bot.Oracle
	// tried lists the moves that are looked ahead from, and places where they stand among the choices.
	tried        []rules.Move
	places       []int
	keys, worths []float32
}

func (g *lookAhead) decide(seat int) rules.Move {
	d := g.note(seat)
	logOdds := d.evaluation.Policy(seat, g.moves)
	g.drawTried(logOdds)
	g.worths = g.oracle.AppendWorths(g.worths[:0], &g.table, seat, g.tried)

	policy, wanted := make([]float32, 0, triedMoves), make([]float32, 0, triedMoves)
	for i, place := range g.places {
		policy, wanted = append(policy, logOdds[place]), append(wanted, g.worths[i]/leadPerOdds+policyShare*logOdds[place])
	}
	eval.Softmax(policy)
	eval.Softmax(wanted)
	policyErrors := d.policyErrors(len(g.moves))
	d.foreseen = 0
	for i, place := range g.places {
		d.foreseen += wanted[i] * g.worths[i]
		policyErrors[place] = policyWeight * (policy[i] - wanted[i])
	}

	if d.wasRandom = len(g.moves) > 1 && g.rng.IntN(randomOneIn) == 0; d.wasRandom {
		return g.moves[g.rng.IntN(len(g.moves))]
	}
	return g.tried[eval.Draw(wanted, g.rng)]
}

// drawTried draws different moves by the policy, as the highest of its scores with Gumbel noise.
func (g *lookAhead) drawTried(logOdds []float32) {
	g.keys, g.tried, g.places = g.keys[:0], g.tried[:0], g.places[:0]
	for _, score := range logOdds {
		g.keys = append(g.keys, policyShare*score-float32(math.Log(g.rng.ExpFloat64())))
	}
	for range min(triedMoves, len(g.moves)) {
		place := eval.Best(g.keys)
		g.keys[place] = -math.MaxFloat32
		g.tried, g.places = append(g.tried, g.moves[place]), append(g.places, place)
	}
}

// learn goes back through the finished game. A position should have been worth what was foreseen
// there, and a share of the TD errors that followed. Those leave out luck, as a look ahead averages over it.
func (g *lookAhead) learn() {
	var tdError float32 // for seat 0, whose lead is the other's deficit
	for i := g.made - 1; i >= 0; i-- {
		d := g.decisions[i]
		if d.wasRandom {
			tdError = 0
		}
		var lead float32
		if d.seat == dealer {
			lead = g.decisions[i+1].example.Leads[0] + tdError
		} else {
			lead = d.foreseen*float32(1-2*d.seat) + lookAheadLambda*tdError
			tdError = lead - d.example.Leads[0]
		}
		g.teach(d, eval.BySeat{lead, -lead})
	}
}
