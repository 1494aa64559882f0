package load_test

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/playhall/playhall/internal/tools/load"
	"github.com/playhall/playhall/protocol"
)

// crowdedHall takes longer over a room for each that is playing, yet never long enough to count as silent.
func crowdedHall() load.Game {
	var playing atomic.Int64
	return func(ctx context.Context, run *load.Run, _ string) error {
		run.Go(func() error { <-ctx.Done(); return ctx.Err() })
		select {
		case <-time.After(min(time.Duration(playing.Load()+1)*100*time.Millisecond, 25*time.Second)):
			playing.Add(1)
			return nil
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

func TestALoadThatStarvesItsOwnJoiningEndsAndSaysSo(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		run := func(flags ...string) string {
			var out strings.Builder
			command := load.NewCommand(load.Games{Default: "crowded", Realtime: map[string]load.Game{"crowded": crowdedHall()}})
			command.SetArgs(append(flags, "--rooms", "2500", "--seconds", "20"))
			command.SetOut(&out)
			command.SetErr(io.Discard)
			command.SilenceUsage = true
			began := time.Now()
			err := command.ExecuteContext(t.Context())
			if took := time.Since(began); took != 80*time.Second || err == nil || !strings.Contains(err.Error(), "not reached") {
				t.Errorf("ended after %v with %v", took, err)
			}
			return out.String()
		}

		if text := run(); !strings.Contains(text, " of 10000: the load asked for was not reached\n") {
			t.Errorf("printed %q", text)
		}
		got := load.Report{Reached: true}
		err := json.Unmarshal([]byte(run("--json")), &got)
		if err != nil || got.Reached || got.PlayersAsked != 10_000 || got.Players < 64 || got.Players > 1000 || got.Errors != 0 || got.Seconds != 20 {
			t.Errorf("got %+v, %v", got, err)
		}
	})
}

func TestAFailureToJoinLeavesAReportUnlessTheHallRefused(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		measure := func(failure error) (load.Report, error) {
			var rooms atomic.Int64
			return load.Measure(t.Context(), load.Plan{Rooms: 5, Players: 2}, func(context.Context, *load.Run, string) error {
				if rooms.Add(1) <= 3 {
					return nil
				}
				time.Sleep(time.Second)
				return failure
			})
		}

		got, err := measure(errors.New("connection reset"))
		if want := (load.Report{Players: 6, PlayersAsked: 10, Errors: 1, FirstError: "connection reset"}); got != want || err != nil {
			t.Errorf("got %+v, %v", got, err)
		}
		if _, err := measure(protocol.CodeTooFast.Refuse()); !errors.Is(err, protocol.CodeTooFast.Refuse()) {
			t.Errorf("got %v", err)
		}
	})
}
