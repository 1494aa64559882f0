package evolution_test

import (
	"encoding/json"
	"flag"
	"hash/fnv"
	"sync/atomic"
	"testing"

	"github.com/playhall/playhall/game/gametest"
	"github.com/playhall/playhall/games/evolution"
	"github.com/playhall/playhall/games/evolution/internal/bot"
	"github.com/playhall/playhall/games/evolution/internal/match"
	"github.com/playhall/playhall/games/evolution/internal/rules"
	"github.com/playhall/playhall/games/evolution/internal/simulate"
)

// mixes is how many games it takes to seat every number of players at every mix of decks.
const mixes = 7 * 3 * 32

var (
	randomGames = flag.Int("games", mixes/3, "random games to play over the mixes of decks")
	examineOne  = flag.Int("examine-one-in", 400, "of the positions in those games, hold one in so many to the kit's contract")
)

func optionsOf(t *testing.T, options rules.Options) json.RawMessage {
	t.Helper()
	text, err := match.WriteOptions(options, match.DefaultSettings)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func TestKeepsTheKitsContract(t *testing.T) {
	every := rules.AllDecks
	var tables []gametest.Table
	for _, options := range []rules.Options{
		{Players: 2, Decks: rules.Base, CardCap: 30},
		{Players: 3, Decks: rules.Base | rules.TimeToFly, Halved: true},
		{Players: 4, Decks: every &^ rules.Continents, CardCap: 60},
		{Players: 8, Decks: every &^ rules.ShortContinents, CardCap: 100},
	} {
		tables = append(tables, gametest.Table{Seats: options.Players, Options: optionsOf(t, options)})
	}
	if err := gametest.Check(evolution.New(), gametest.Config{Tables: tables, OneIn: 8}); err != nil {
		t.Fatal(err)
	}
}

func TestRandomGamesOfEveryMixAreSound(t *testing.T) {
	var examined atomic.Int64
	report := simulate.Run(t.Context(), simulate.Plan{
		Games: *randomGames,
		// A stride with no factor in common with the mixes spreads a short run over all of them.
		Options: func(number int) rules.Options { return simulate.EveryMix(number * 53) },
		Bots:    bot.Kinds()[:1],
		Mishaps: true,
		Inspect: func(number, move int, table *rules.State) error {
			hash := fnv.New64a()
			hash.Write([]byte{byte(number), byte(number >> 8), byte(number >> 16), byte(move), byte(move >> 8)})
			if hash.Sum64()>>8%uint64(*examineOne) != 0 {
				return nil
			}
			examined.Add(1)
			position, err := match.Resume(table.Clone(), match.DefaultSettings)
			if err != nil {
				return err
			}
			return gametest.CheckPosition(evolution.New(), position, len(table.Seats), hash.Sum64())
		},
	})
	t.Logf("%d games, %d moves, %d positions examined", report.Games, report.Moves, examined.Load())
	if report.Failures > 0 || report.Games != *randomGames || examined.Load() == 0 {
		t.Fatalf("%d failures: %+v", report.Failures, report.Failed)
	}
}
