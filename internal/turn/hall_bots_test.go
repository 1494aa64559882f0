package turn_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/hall"
	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/internal/testkit/testgame"
	"github.com/playhall/playhall/protocol"
)

type thinker = func(context.Context, game.State, game.Seat) (game.Move, error)

func withBot(think thinker) func(*halltest.Rig) {
	return halltest.WithGame(testgame.Game{Extra: []game.Bot{testgame.Bot{Key: "odd", Think: think}}})
}

// against starts a game in which Ann moves first, and then a bot that holds 21, 22, 23.
func against(r *halltest.Rig, bot string) *halltest.Tab {
	ann := r.Guest("Ann").Host(halltest.Dealt([]int{11, 12, 13}, []int{21, 22, 23}))
	ann.Begin(bot)
	return ann
}

func TestBotsMoveAtAPaceThatPeopleCanFollow(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann := against(r, "first")
		ann.Move("draw")
		ann.ReceivesNothing(func() { r.Pass(hall.DefaultBotDelay - time.Millisecond) })
		r.Pass(time.Millisecond)
		r.Equal("scores", ann.View().Scores, []int{0, 21})

		ann.Move("play 11")
		ann.ReceivesNothing(func() { r.Pass(2 * time.Second) })
		ann.Do(ann.Undoing())
		ann.ReceivesNothing(func() { r.Pass(time.Minute) })
	})
}

func TestABotSeesOnlyASample(t *testing.T) {
	var world testgame.State
	halltest.Run(t, func(r *halltest.Rig) {
		against(r, "odd").Move("draw")
		r.Equal("own cards", world.Seats[1].Cards, []int{21, 22, 23})
		r.Equal("a true secret", slices.Max(append(world.Seats[0].Cards, world.Top)) > 9, false)
	}, withBot(func(_ context.Context, given game.State, _ game.Seat) (game.Move, error) {
		world = *given.(*testgame.State)
		return "draw", nil
	}))
}

func TestAFailingBotStillMoves(t *testing.T) {
	for name, think := range map[string]thinker{
		"error":   func(context.Context, game.State, game.Seat) (game.Move, error) { return "", errors.New("lost") },
		"panic":   func(context.Context, game.State, game.Seat) (game.Move, error) { panic("lost") },
		"illegal": func(context.Context, game.State, game.Seat) (game.Move, error) { return "boom", nil },
		"slow": func(ctx context.Context, _ game.State, _ game.Seat) (game.Move, error) {
			<-ctx.Done()
			return "", ctx.Err()
		},
	} {
		t.Run(name, func(t *testing.T) {
			halltest.Run(t, func(r *halltest.Rig) {
				ann := r.Guest("Ann").Host(halltest.Race(2, 2))
				ann.Begin("odd")
				r.Pass(10 * time.Second)
				r.Equal("scores", ann.View().Scores, []int{0, 2})
			}, withBot(think))
		})
	}
}

func TestABotHasThreeSecondsAndThenPlaysTheBestThatItHasFound(t *testing.T) {
	var thought atomic.Int64
	halltest.Run(t, func(r *halltest.Rig) {
		ann := against(r, "odd")
		ann.Move("draw")
		r.Pass(5 * time.Second)
		r.Equal("time", time.Duration(thought.Load()), 3*time.Second)
		r.Equal("scores", ann.View().Scores, []int{0, 23})
	}, withBot(func(ctx context.Context, _ game.State, _ game.Seat) (game.Move, error) {
		began := time.Now()
		<-ctx.Done()
		thought.Store(int64(time.Since(began)))
		return "play 23", nil
	}))
}

func TestAHundredThinkingBotsHoldUpNeitherPeopleNorEachOther(t *testing.T) {
	var unheard atomic.Int64
	halltest.Run(t, func(r *halltest.Rig) {
		began, hosts := time.Now(), make([]*halltest.Tab, 34)
		for i := range hosts {
			r.Caller = fmt.Sprintf("192.0.2.%d:4000", 10+i)
			hosts[i] = r.Guest("Ann").Host(halltest.Race(4, 99))
			hosts[i].Begin("odd")
		}
		hosts[0].Move("step")
		r.Equal("scores", hosts[0].View().Scores, []int{1, 0, 0, 0})
		r.Equal("time taken", time.Since(began), time.Duration(0))

		r.Pass(time.Second)
		for _, host := range hosts {
			r.Equal("every bot has moved", slices.Min(host.View().Scores[1:]) > 0, true)
		}
		r.Equal("bots that had no time to think", unheard.Load(), int64(0))
	}, withBot(func(ctx context.Context, _ game.State, _ game.Seat) (game.Move, error) {
		if errors.Is(ctx.Err(), context.DeadlineExceeded) {
			unheard.Add(1)
		}
		<-ctx.Done()
		return "step", nil
	}))
}

func TestABotsLateAnswerIsDropped(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann := against(r, "odd")
		ann.Move("ask")
		r.Pass(testgame.QuestionTime)
		ann.ReceivesNothing(func() { r.Pass(time.Minute) })
		r.Equal("log", ann.EventTexts(), []string{"0: ask", "timeout"})
	}, withBot(func(context.Context, game.State, game.Seat) (game.Move, error) {
		time.Sleep(2 * testgame.QuestionTime)
		return "mark", nil
	}))
}

func TestBotsAwaitedTogetherAllKeepMoving(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann := r.Guest("Ann").Host(halltest.Race(4, 99))
		ann.Begin("first")
		for range 10 {
			ann.Move("step")
			r.Pass(hall.DefaultBotDelay)
		}
		r.Equal("scores", ann.View().Scores, []int{10, 10, 10, 10})
	})
}

func TestBotsWaitForAPersonButFinishWhenAllHaveResigned(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann := r.Guest("Ann").Host(halltest.Race(3, 5))
		ann.Begin("first")
		ann.Close()
		r.Pass(time.Hour)
		ann = ann.Another()
		r.Equal("scores", ann.View().Scores, []int{0, 0, 0})

		ann.Do(protocol.Request{Resign: ann.Here()})
		ann.Close()
		r.Pass(time.Minute)
		r.Equal("status", ann.Another().Room.Status, protocol.StatusFinished)
	})
}
