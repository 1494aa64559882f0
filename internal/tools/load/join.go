package load

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/playhall/playhall/internal/cli"
	"github.com/playhall/playhall/protocol"
)

const (
	// joinsAtOnce keeps the arrival from being a test of its own.
	joinsAtOnce = 16
	// joinTimeout is for one room.
	joinTimeout = 30 * time.Second
)

var errJoinLimit = errors.New("the time for joining ran out")

// join brings players in until all are there, one fails or the time is up. Those who have joined
// play at once, so on a machine that cannot carry the plan they slow the rest without limit.
// It fails if the hall refuses a player, or if there is nobody to measure.
func (r *Run) join(game Game, progress *cli.Progress) error {
	joining, stop := context.WithCancelCause(r.playing)
	defer stop(nil)
	if r.JoinWithin > 0 {
		defer time.AfterFunc(r.JoinWithin, func() { stop(errJoinLimit) }).Stop()
	}
	prefix := "load-" + strings.ToLower(rand.Text()[:8])
	var joins errgroup.Group
	joins.SetLimit(joinsAtOnce)
	for i := 0; i < r.Rooms+r.Watchers && joining.Err() == nil; i++ {
		enter, players := game, r.Players
		if i >= r.Rooms {
			enter, players = watchLobby, 1
		}
		joins.Go(func() error {
			defer time.AfterFunc(joinTimeout, func() { stop(errSilent) }).Stop()
			if err := r.joinRoom(joining, enter, fmt.Sprintf("%s-%d", prefix, i)); err != nil {
				stop(err)
			} else {
				progress.Set(int(r.joined.Add(int64(players))), r.players())
			}
			return nil
		})
	}
	_ = joins.Wait() // the first failure is the context's cause
	cause := context.Cause(joining)
	if _, refused := errors.AsType[*protocol.Refusal](cause); refused || r.joined.Load() == 0 || r.playing.Err() != nil {
		return cause
	}
	if !errors.Is(cause, errJoinLimit) {
		r.Failed(cause)
	}
	return nil
}

// joinRoom sends a room's players away again if the joining ends before all of them are in.
func (r *Run) joinRoom(joining context.Context, enter Game, room string) error {
	staying, leave := context.WithCancel(r.playing)
	keep := context.AfterFunc(joining, leave)
	if err := enter(staying, r, room); err != nil {
		return err
	}
	if !keep() {
		return context.Cause(joining)
	}
	return nil
}
