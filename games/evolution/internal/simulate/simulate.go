// Package simulate plays many games between bots, and audits each as it goes.
package simulate

import (
	"context"
	"crypto/sha256"
	"fmt"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution/internal/bot"
	"github.com/playhall/playhall/games/evolution/internal/rules"
	"github.com/playhall/playhall/internal/tools/simulate"
)

// Plan says which games to play. The same plan plays the same games.
type Plan struct {
	Games int
	// Options gives the options of the game with this number, counted from 0.
	Options func(number int) rules.Options
	// Bots fill the seats, the last repeating. Seats rotate between games.
	Bots []bot.Kind
	Seed uint64
	// Paired repeats each deal, with the same dice, until every bot has had every seat.
	Paired bool
	// Mishaps mixes timeouts, resignations and secret moves into the play.
	Mishaps bool
	// Inspect, if set, is shown the position after each move of each game, from
	// any goroutine. Its error fails that game.
	Inspect func(number, move int, table *rules.State) error
}

// Series is the plan as games to play.
func (p Plan) Series() simulate.Series {
	series := simulate.Series{Games: p.Games, NewTable: func() simulate.Table { return (&table{plan: &p}).play }}
	for _, kind := range p.Bots {
		series.Bots = append(series.Bots, kind.Name)
	}
	return series
}

// Run plays the plan on all cores. If ctx ends, it reports the games finished so far.
func Run(ctx context.Context, plan Plan) simulate.Report { return plan.Series().Run(ctx) }

// seedFor gives each use in each game a stream of its own, whichever goroutine plays it.
func (p Plan) seedFor(number int, use string) game.Seed {
	return sha256.Sum256(fmt.Appendf(nil, "%d/%d/%s", p.Seed, number, use))
}

// EveryMix gives options that go through every allowed mix of decks, with 2 to
// 8 players, and with the deck doubled, halved and capped.
func EveryMix(number int) rules.Options {
	const playerCounts = rules.MaxPlayers - rules.MinPlayers + 1
	options := rules.Options{Players: rules.MinPlayers + number%playerCounts, Decks: rules.Base}
	number /= playerCounts
	options.Decks |= [...]rules.DeckSet{0, rules.ShortContinents, rules.Continents}[number%3]
	number /= 3
	for _, deck := range [...]rules.DeckSet{rules.TimeToFly, rules.Bonus, rules.Plants, rules.Fan, rules.LifeCycle} {
		if number%2 == 1 {
			options.Decks |= deck
		}
		number /= 2
	}
	switch number % 5 {
	case 1:
		options.DoubleBase = true
	case 2:
		options.Halved = true
	case 3:
		options.CardCap = 10 * options.Players
	}
	return options
}
