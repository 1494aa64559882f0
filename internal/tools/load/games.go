package load

import (
	"cmp"
	"context"

	"github.com/playhall/playhall/game"
)

// Games is what the load tool knows of a program's games. It takes any other key for a turn-based game's.
type Games struct {
	// Default is the key of the game to play unless another is asked for.
	Default string
	// Realtime has the players of each real-time game, by its key.
	Realtime map[string]Game
	// Visits are made beside those that suit any hall.
	Visits []Visit

	// players is, by game, the number nearest to usualPlayers that a room of it seats.
	players map[string]int
}

const usualPlayers = 4

// nearestUsual takes a zero for no bound.
func nearestUsual(fewest, most int) int {
	return max(fewest, min(usualPlayers, cmp.Or(most, usualPlayers)))
}

// Realtime is the simulated players of a real-time game.
type Realtime struct {
	Fill  Game
	Visit Visit
}

// PlayerSupplier is a real-time game that brings its own players, as only it knows its frames.
type PlayerSupplier interface{ LoadPlayers() Realtime }

// VisitSupplier is a game with more for a visitor to do than sit in its rooms.
type VisitSupplier interface {
	LoadVisit(ctx context.Context, run *Run) error
}

// GamesOf makes the default the first game in which the players can act, real-time games first.
func GamesOf(turnBased []game.Game, realtime []game.Realtime) Games {
	games := Games{Realtime: map[string]Game{}, players: map[string]int{}}
	for _, g := range realtime {
		info := g.Info()
		games.Realtime[info.Key], games.players[info.Key] = receivers(info), nearestUsual(info.MinSeats, info.MaxSeats)
		if supplier, ok := g.(PlayerSupplier); ok {
			players := supplier.LoadPlayers()
			games.Realtime[info.Key] = players.Fill
			games.Default, games.Visits = cmp.Or(games.Default, info.Key), append(games.Visits, players.Visit)
		}
	}
	for _, g := range turnBased {
		info := g.Info()
		games.Default, games.players[info.Key] = cmp.Or(games.Default, info.Key), nearestUsual(info.MinSeats, info.MaxSeats)
		if visited, ok := g.(VisitSupplier); ok {
			games.Visits = append(games.Visits, visited.LoadVisit)
		}
	}
	if games.Default == "" && len(realtime) > 0 {
		games.Default = realtime[0].Info().Key
	}
	return games
}
