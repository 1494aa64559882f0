package bot

import (
	"context"
	"slices"
	"time"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution/internal/rules"
)

// Player chooses moves. It keeps working memory, so one goroutine uses it at a time.
type Player interface {
	// Choose picks one of seen.Legal, which is not empty, or of seen.SecretMoves. If ctx
	// ends, it answers at once with the best that it has.
	Choose(ctx context.Context, seen *Observation) rules.Move
}

// Kind is a way of playing.
type Kind struct {
	// Name is stored in rooms and typed in commands: it is never changed.
	Name string
	// New makes a player whose choices follow from the seed and what it is shown.
	New func(seed game.Seed) Player
	// Deadline, if set, cuts a move short in a room whose machine is too slow for the bot's effort.
	Deadline time.Duration
	// Untimed marks a bot whose moves take less time than timing them would.
	Untimed bool
}

// Kinds lists the bots of Levels, with the effort that is usual in a simulation.
func Kinds() []Kind { return Levels(QuickEffort) }

// Levels lists the bots that a room takes, weakest first: random, and then the Ladder.
func Levels(effort Effort) []Kind {
	return append([]Kind{{Name: "random", New: newRandom, Untimed: true}}, Ladder(effort)...)
}

// Named finds one of Levels, which must have it.
func Named(name string, effort Effort) Kind {
	kinds := Levels(effort)
	return kinds[slices.IndexFunc(kinds, func(kind Kind) bool { return kind.Name == name })]
}
