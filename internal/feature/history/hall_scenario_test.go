package history_test

import (
	"context"
	"fmt"
	"iter"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/internal/testkit/testgame"
	"github.com/playhall/playhall/protocol"
)

func TestOnlyAFinishedGameDownloadsAndWithoutWhatWasTakenBack(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := r.Pair(halltest.Dealt([]int{1, 2}, []int{3}))
		path := protocol.RoomsPath + ann.Room.ID + "/scenario"
		ann.Move("play 1")
		bob.Move("mark")
		ann.Do(ann.Undoing())
		ann.Move("play 2")
		early := r.Fetch(http.MethodGet, path, "")
		r.Equal("early", []any{early.StatusCode, early.Text}, []any{http.StatusConflict, `{"code":"not-finished"}`})
		bob.Move("play 3")

		r.Equal("file", strings.Split(r.Fetch(http.MethodGet, path, "").Text, "\n"), []string{
			`{"seats":[{"cards":[1,2]},{"cards":[3]}],"top":50}`,
			`move 1 mark => {"seats":[{"cards":[1,2]},{"cards":[3],"marks":1}],"top":50}`,
			`move 0 play 2 => {"seats":[{"cards":[1],"score":2},{"cards":[3],"marks":1}],"top":50,"turn":1}`,
			`move 1 play 3 => {"seats":[{"cards":[1],"score":2},{"cards":[],"marks":1,"score":3}],"top":50,"turn":2,"over":true}`,
		})
		r.Equal("steps up to the first", strings.Count(r.Fetch(http.MethodGet, path+"?step=1", "").Text, "=>"), 1)
	})
}

// slowWriter takes a second over each step of a scenario.
type slowWriter struct {
	testgame.Game
	steps *atomic.Int64
}

func (g slowWriter) WriteScenario(_ []byte, steps iter.Seq[game.Step]) ([]byte, error) {
	for range steps {
		g.steps.Add(1)
		time.Sleep(time.Second)
	}
	return fmt.Append(nil, "steps: ", g.steps.Load()), nil
}

func TestDownloadsTakeTurnsAndStopWhenTheCallerLeaves(t *testing.T) {
	writer := slowWriter{steps: new(atomic.Int64)}
	halltest.Run(t, func(r *halltest.Rig) {
		ann, _ := r.Pair(halltest.Race(2, 30))
		for range 30 {
			ann.Move("step")
		}
		ctx, leave := context.WithCancel(r.Context())
		var downloads sync.WaitGroup
		var turnedAway atomic.Int64
		for range 5 {
			downloads.Go(func() {
				request, _ := http.NewRequestWithContext(ctx, http.MethodGet, halltest.Origin+"/api/rooms/"+ann.Room.ID+"/scenario", nil)
				if response, err := r.HTTP.Do(request); err == nil {
					if response.Body.Close(); response.StatusCode == http.StatusTooManyRequests {
						turnedAway.Add(1)
					}
				}
			})
		}

		r.Pass(11500 * time.Millisecond)
		r.Equal("another's replay meanwhile", halltest.Get[protocol.Replay](ann, "/api/replays/"+ann.Room.ID).Steps, 30)
		leave()
		downloads.Wait()
		r.Pass(time.Minute)

		r.Equal("turned away", turnedAway.Load(), int64(4))
		r.Equal("steps", writer.steps.Load(), int64(12))
	}, halltest.WithGame(writer))
}

func TestADownloadIsWrittenOnceAndStillOnlyForThoseWhoMayEnter(t *testing.T) {
	writer := slowWriter{steps: new(atomic.Int64)}
	halltest.Run(t, func(r *halltest.Rig) {
		ann, _ := r.Pair(halltest.Race(2, 1))
		path := "/api/rooms/" + ann.Room.ID + "/scenario"
		r.Equal("while it runs", r.Fetch(http.MethodGet, path, "").Text, `{"code":"not-finished"}`)
		ann.Move("step")

		for _, encoding := range []string{"gzip", "identity"} {
			got := r.Fetch(http.MethodGet, path, "", "Accept-Encoding", encoding)
			r.Equal("the file", []string{got.Text, got.Header.Get("Content-Disposition")},
				[]string{"steps: 1", "attachment; filename=cards-" + ann.Room.ID + ".yaml"})
		}
		r.Equal("with a wrong key", r.Fetch(http.MethodGet, "/api/rooms/"+ann.Room.ID+"-key/scenario", "").Text, `{"code":"no-such-room"}`)
	}, halltest.WithGame(writer))
}
