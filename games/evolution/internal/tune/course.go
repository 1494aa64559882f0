package main

import (
	"encoding/binary"
	"fmt"
	"math/rand/v2"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution/internal/judge"
	"github.com/playhall/playhall/games/evolution/internal/rules"
)

// The rate and the curiosity are those at full heat.
const (
	gamesPerStep = 8
	learningRate = 0.006
	curiosity    = 0.2
)

// course is a run of self-play. One from random weights explores, and cools by
// only a fifth. One from tuned weights settles them, and cools the rest of the way.
type course struct {
	selfPlay
	games, played int
	settles       bool
}

func newCourse(start *judge.Model, games int, seed uint64) *course {
	c := &course{games: games, settles: start != nil}
	if c.settles {
		seed = ^seed // for other deals than were explored
	}
	c.dice = rand.New(rand.NewPCG(seed, 0))
	c.learner = judge.NewLearner(start, c.dice)
	return c
}

func (c *course) heat() float64 {
	if c.settles {
		return 0.8 * (1 - float64(c.played)/float64(c.games))
	}
	return 1 - float64(c.played)/float64(5*c.games)
}

// play learns from so many more of the course's games.
func (c *course) play(games int) error {
	for range games {
		var deal game.Seed
		binary.LittleEndian.PutUint64(deal[:], c.dice.Uint64())
		if err := c.playGame(drawOptions(c.dice), deal); err != nil {
			return fmt.Errorf("game %d: %w", c.played, err)
		}
		c.played++
		heat := c.heat()
		c.study(float32(curiosity * (0.2 + 0.8*heat)))
		if c.played%gamesPerStep == 0 {
			c.learner.Step(learningRate * (0.02 + 0.98*heat))
		}
	}
	return nil
}

// drawOptions favours the tables that people sit at most, which are also the quickest to play.
func drawOptions(dice *rand.Rand) rules.Options {
	manyPlayers, anyMix := 5+dice.IntN(4), rules.DeckSet(dice.Uint32())
	if anyMix.Has(rules.Continents) {
		anyMix &^= rules.ShortContinents
	}
	options := rules.Options{
		Players: pick(dice, 2, 2, 2, 2, 2, 2, 2, 3, 3, 4, 4, 4, 4, 4, 4, manyPlayers),
		Decks: rules.Base | pick(dice, rules.Base, rules.Base, rules.Base, rules.Base, rules.Plants, rules.Plants,
			rules.Continents, rules.Continents, anyMix, anyMix&^(rules.Plants|rules.Continents)),
	}
	options.DoubleBase = options.Players > 4 && dice.IntN(2) == 0
	options.Halved = options.Players < 4 && options.Decks != rules.Base && dice.IntN(3) == 0
	return options
}

func pick[T any](dice *rand.Rand, choices ...T) T { return choices[dice.IntN(len(choices))] }
