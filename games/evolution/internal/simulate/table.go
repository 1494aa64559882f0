package simulate

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"

	"github.com/playhall/playhall/games/evolution/internal/bot"
	"github.com/playhall/playhall/games/evolution/internal/rules"
	"github.com/playhall/playhall/internal/tools/simulate"
)

// maxMoves is many times the longest real game; one that gets this far has stalled.
const maxMoves = 20_000

// table plays games one after another in the same memory.
type table struct {
	plan    *Plan
	seats   []seatedBot
	state   rules.State
	seen    bot.Observation
	secrets []rules.Move
	audit   audit
}

// seatedBot is a bot in one game.
type seatedBot struct {
	player bot.Player
	timed  bool
	effort *simulate.Effort
}

func (t *table) play(ctx context.Context, number int) (played simulate.Played) {
	defer func() {
		if cause := recover(); cause != nil {
			played.Failure = fmt.Errorf("panic after %d moves: %v", played.Moves, cause)
		}
	}()
	plan := t.plan
	options := plan.Options(number)
	played.Seats, t.seats = make([]simulate.Seat, options.Players), t.seats[:0]
	for seat := range played.Seats {
		kind := plan.Bots[simulate.BotAt(seat, options.Players, len(plan.Bots), number)]
		played.Seats[seat].Bot = kind.Name
		t.seats = append(t.seats, seatedBot{kind.New(plan.seedFor(number, strconv.Itoa(seat))), !kind.Untimed, &played.Seats[seat].Effort})
	}
	mishaps := rand.New(rand.NewChaCha8(plan.seedFor(number, "mishaps")))
	s := &t.state
	if plan.Paired {
		deal := plan.seedFor(number/options.Players, "deal")
		s.Reset(options, deal)
		s.ShareChance(deal)
	} else {
		s.Reset(options, plan.seedFor(number, "deal"))
	}
	t.audit.begin(s)
	for ; s.Phase != rules.Over && played.Failure == nil; played.Moves++ {
		switch {
		case played.Moves == maxMoves:
			played.Failure = errors.New("the game does not end")
		case plan.Mishaps && mishaps.IntN(20) == 0:
			played.Failure = t.mishap(mishaps)
		default:
			played.Failure = t.move(ctx)
		}
		if played.Failure == nil && (played.Moves%auditEvery == 0 || s.Phase == rules.Over) {
			played.Failure = t.audit.check(s)
		}
		if played.Failure == nil && plan.Inspect != nil {
			played.Failure = plan.Inspect(number, played.Moves, s)
		}
	}
	played.Seats[s.Winner].Won = true
	return played
}

func (t *table) move(ctx context.Context) error {
	awaited := t.state.Awaited()
	if awaited == 0 {
		return errors.New("nobody is awaited")
	}
	seat := awaited.First()
	t.seen.Observe(&t.state, seat)
	if len(t.seen.Legal) == 0 {
		return fmt.Errorf("seat %d is awaited with no legal move", seat)
	}
	var m rules.Move
	b := t.seats[seat]
	b.effort.Count(b.timed, func() { m = b.player.Choose(ctx, &t.seen) })
	if err := t.state.Apply(seat, m); err != nil {
		return fmt.Errorf("the listed move %q failed: %w", m, err)
	}
	return nil
}

// mishap does what people do and bots do not.
func (t *table) mishap(rng *rand.Rand) error {
	s := &t.state
	seat := rng.IntN(len(s.Seats))
	t.secrets = s.AppendSecretMoves(t.secrets[:0], seat)
	switch {
	case rng.IntN(30) == 0 && !s.Seats[seat].Resigned:
		return s.Resign(seat)
	case len(t.secrets) > 0:
		return s.Apply(seat, t.secrets[rng.IntN(len(t.secrets))])
	}
	return s.Timeout()
}
