package main

import (
	"context"
	"math"

	"github.com/playhall/playhall/games/evolution/internal/bot"
	"github.com/playhall/playhall/games/evolution/internal/eval"
	"github.com/playhall/playhall/games/evolution/internal/rules"
)

// selfPlay is a game in which the model plays every seat, by its policy or as greedy.
type selfPlay struct {
	stage
	record
	// greedy is nil for the seats that the policy plays.
	greedy [rules.MaxPlayers]bot.Player
	seen   bot.Observation
	final  eval.Evaluation
}

func (g *selfPlay) playGame(options rules.Options) error {
	clear(g.greedy[:])
	for seat := range options.Players {
		if g.rng.Float64() < g.greedyShare {
			g.greedy[seat] = bot.NewGreedy(g.model, g.drawSeed())
		}
	}
	return g.play(options, g.decide)
}

// decide chooses one of the moves, and keeps what the model thought.
func (g *selfPlay) decide(seat int) rules.Move {
	if len(g.moves) == 1 {
		return g.moves[0]
	}
	d := g.note(seat)
	if player := g.greedy[seat]; player != nil {
		g.seen.Observe(&g.table, seat)
		return player.Choose(context.Background(), &g.seen)
	}
	if d.wasRandom = g.rng.IntN(randomOneIn) == 0; d.wasRandom {
		return g.moves[g.rng.IntN(len(g.moves))]
	}
	d.probabilities = d.evaluation.Policy(seat, g.moves)
	eval.Softmax(d.probabilities)
	d.drawn = eval.Draw(d.probabilities, g.rng)
	return g.moves[d.drawn]
}

// learn goes back through the finished game by TD(λ): each position should have
// been worth a blend of what the later ones were.
func (g *selfPlay) learn(entropyBonus float32) {
	g.final.Reset(g.model, &g.table)
	outcome := g.final.Leads()
	for i := g.made - 1; i >= 0; i-- {
		d := g.decisions[i]
		leads := d.example.Leads
		if d.wasRandom {
			// What followed a random move says nothing of the position before it.
			outcome = leads
		}
		if d.probabilities != nil {
			d.followPolicyGradient(outcome[d.seat]-leads[d.seat], entropyBonus)
		}
		g.teach(d, outcome)
		for seat := range g.table.Seats {
			if d.seat == dealer && i+1 < g.made {
				// The luck of the deal is no credit to the moves before it.
				outcome[seat] -= g.decisions[i+1].example.Leads[seat] - leads[seat]
			} else {
				outcome[seat] = g.lambda*outcome[seat] + (1-g.lambda)*leads[seat]
			}
		}
	}
}

// followPolicyGradient favours the move that was drawn by the points that it gained on what
// was expected. The bonus is the points that a nat of entropy in the policy is worth.
func (d *decision) followPolicyGradient(gain, entropyBonus float32) {
	const negligible = 1e-4
	var entropy float32
	policyErrors := d.policyErrors(len(d.probabilities))
	for i, p := range d.probabilities {
		if p > negligible {
			policyErrors[i] = p * float32(math.Log(float64(p)))
			entropy -= policyErrors[i]
		}
	}
	for i, p := range d.probabilities {
		policyErrors[i] = entropyBonus*(policyErrors[i]+p*entropy) + eval.Capped(gain)*p
	}
	policyErrors[d.drawn] -= eval.Capped(gain)
}
