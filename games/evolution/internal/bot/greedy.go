package bot

import (
	"context"
	"slices"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution/internal/eval"
	"github.com/playhall/playhall/games/evolution/internal/rules"
)

// greedy looks one move ahead, and makes the one that leaves the best position.
type greedy struct {
	simulator
	// aim is what it makes the most of.
	aim func(r *eval.Evaluation, seat int) float32
	// mostDraws bounds the draws that it averages a move over.
	mostDraws int
	moves     []rules.Move
	worths    []float32
}

func lead(r *eval.Evaluation, seat int) float32 { return r.Leads()[seat] }

// NewGreedy makes the medium bot, which judges by a model.
func NewGreedy(model *eval.Model, seed game.Seed) Player { return newGreedy(model, seed) }

func newGreedy(model *eval.Model, seed game.Seed) *greedy {
	g := new(greedy)
	g.begin(model, seed)
	return g
}

func (g *greedy) begin(model *eval.Model, seed game.Seed) {
	g.simulator.begin(model, seed)
	g.aim, g.mostDraws = lead, faces
}

func (g *greedy) Choose(ctx context.Context, seen *Observation) rules.Move {
	g.listChoices(seen)
	return g.best(ctx, seen.Seat)
}

// listChoices samples a world, and lists the seat's choices in it.
func (g *greedy) listChoices(seen *Observation) {
	g.sample(seen)
	g.moves = eval.AppendChoices(g.moves[:0], &g.world, seen.Seat)
}

func (g *greedy) best(ctx context.Context, seat int) rules.Move {
	if len(g.moves) == 1 {
		return g.moves[0]
	}
	return g.moves[eval.Best(g.weigh(ctx, seat))]
}

// weigh gives what each of the moves is worth. If ctx ends, the policy ranks them instead.
func (g *greedy) weigh(ctx context.Context, seat int) []float32 {
	g.worths = g.worths[:0]
	for _, m := range g.moves {
		if ctx.Err() != nil {
			return append(g.worths[:0], g.policy(seat)...)
		}
		g.worths = append(g.worths, g.worthOf(seat, m))
	}
	return g.worths
}

func (g *greedy) policy(seat int) []float32 {
	g.evaluation.Reset(g.model, &g.world)
	return g.evaluation.Policy(seat, g.moves)
}

// worthOf averages over the rolls that a move makes, if it makes any.
func (g *greedy) worthOf(seat int, m rules.Move) float32 {
	var sum float32
	draws := 1
	for draw := 0; draw < draws; draw++ {
		g.try(seat, m, draw)
		g.finishMove()
		g.prepareEvaluation()
		sum += g.aim(&g.evaluation, seat)
		draws = max(draws, min(g.dice.drawsNeeded(), g.mostDraws))
	}
	return sum / float32(draws)
}

// finishMove gives the default answers that stand between a move and its full effect: only its end
// shows which pairs a migration splits, and a kill is not over until a scavenger has eaten.
func (g *greedy) finishMove() {
	for slices.Contains([]rules.Asking{rules.AskMigration, rules.AskFollow, rules.AskScavenger}, g.trial.Asking()) {
		seat := g.trial.Awaited().First()
		g.apply(seat, g.trial.Default(seat))
	}
}
