package main

import (
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution"
)

const (
	gamesPerMix = 40
	// copies is how often each shape of move or event is kept. Rare ones take many games to meet, and
	// keeping every position of those would make the tests slow.
	copies = 2
	// timeoutOdds makes one decision in so many run out of time.
	timeoutOdds = 60
)

var mixes = []string{
	"base time-to-fly continents-short bonus fan life-cycle",
	"base time-to-fly continents-short bonus fan life-cycle plants",
	"base time-to-fly continents bonus fan life-cycle",
	"base time-to-fly continents bonus fan life-cycle plants",
}

// position is what one seat is sent, with the events of the move that it then made.
type position struct {
	Seat   game.Seat   `json:"seat"`
	View   any         `json:"view"`
	Legal  []game.Move `json:"legal"`
	Events []any       `json:"events"`
}

func writePositions(out io.Writer) error {
	encoder := json.NewEncoder(out)
	for _, mix := range mixes {
		seen := shapeCounts{}
		for n := range gamesPerMix {
			if err := playGame(mix, n, seen, encoder); err != nil {
				return fmt.Errorf("game %d of %q: %w", n, mix, err)
			}
		}
	}
	return nil
}

func startGame(mix string, n int, hints bool) (game.State, error) {
	options, err := json.Marshal(map[string]any{"decks": strings.Fields(mix), "halved": true, "hints": hints})
	if err != nil {
		return nil, err
	}
	state, _, err := evolution.New().Start(game.Setup{Seats: 2 + n%3, Options: options, Seed: game.Seed{byte(n)}})
	return state, err
}

func playGame(mix string, n int, seen shapeCounts, encoder *json.Encoder) error {
	state, err := startGame(mix, n, true)
	if err != nil {
		return err
	}
	random := rand.New(rand.NewPCG(uint64(n), 0))
	for len(state.Decision().Seats) > 0 {
		seat := state.Decision().Seats[0]
		before, legal := state.Clone(), state.Legal(seat)
		outcome, err := playAny(state, seat, legal, random)
		if err != nil {
			return err
		}
		if seen.keeps(before.Decision().Kind, legal, outcome) {
			if err := encoder.Encode(position{seat, before.View(seat), legal, eventsFor(seat, outcome)}); err != nil {
				return err
			}
		}
	}
	return nil
}

func playAny(state game.State, seat game.Seat, legal []game.Move, random *rand.Rand) (game.Outcome, error) {
	if random.IntN(timeoutOdds) == 0 {
		return state.Timeout()
	}
	// A move is drawn again if it makes an animal, or the table would have many animals and few traits.
	move := legal[random.IntN(len(legal))]
	for range 3 {
		if strings.HasPrefix(string(move), "animal") {
			move = legal[random.IntN(len(legal))]
		}
	}
	return state.Apply(game.Play{Seat: seat, Move: move})
}

func eventsFor(seat game.Seat, outcome game.Outcome) []any {
	events := []any{}
	for _, event := range outcome.Events {
		if event.Only == nil || slices.Contains(event.Only, seat) {
			events = append(events, event.Data)
		}
	}
	return events
}
