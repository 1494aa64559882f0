package service_test

import (
	"encoding/json"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/internal/testkit/testgame"
)

// serviceCaller returns a function that calls the service as a new guest.
func serviceCaller(r *halltest.Rig, name string) func(call, args string) halltest.Response {
	var session struct{ Token string }
	r.Must(json.Unmarshal([]byte(r.Fetch(http.MethodPost, "/api/session", `{"bearer":true,"name":"`+name+`"}`).Text), &session))
	return func(call, args string) halltest.Response {
		path := "/api/games/" + testgame.Game{}.Info().Key + "/" + call
		return r.Fetch(http.MethodPost, path, args, "Authorization", "Bearer "+session.Token)
	}
}

func TestAServicesRecordsRankAndOutlastARestart(t *testing.T) {
	closed := 0
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob, cat, dan := serviceCaller(r, "Ann"), serviceCaller(r, "Bob"), serviceCaller(r, "Cat"), serviceCaller(r, "Dan")
		var adding sync.WaitGroup
		for range 7 {
			adding.Go(func() { dan("add", "1") })
		}
		adding.Wait()
		for _, later := range []func(string, string) halltest.Response{cat, ann} {
			r.Pass(time.Second)
			later("add", "7")
		}
		bob("add", "3")
		secret := ann("secret", "").Text

		r.RestartAfter(time.Minute)
		r.Equal("closings", closed, 1)
		r.Equal("Ann's ranking", ann("ranking", "").Text, `"[1Bob3 2Dan7 4Ann7] of 4"`)
		r.Equal("Dan's ranking", dan("ranking", "").Text, `"[1Bob3 2Dan7 2Dan7] of 4"`)
		r.Equal("the secret", bob("secret", "").Text, secret)
	}, halltest.WithGame(halltest.ScoreService{Closed: &closed}))
}

func TestOnePlayersCostlyCallsDelayAnothersByOneAtMost(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, eve := serviceCaller(r, "Ann"), serviceCaller(r, "Eve")
		var thinking sync.WaitGroup
		var answered atomic.Int32
		for range 20 {
			thinking.Go(func() {
				if !strings.Contains(eve("think", "").Text, "too-fast") {
					answered.Add(1)
				}
			})
		}
		r.Pass(time.Millisecond)

		began := time.Now()
		r.Equal("Ann's answer", ann("think", "").Text, `"thought"`)
		r.Equal("came in time", time.Since(began) <= 2*time.Second, true)
		thinking.Wait()
		r.Equal("Eve's answers", answered.Load(), int32(3))
	}, halltest.WithGame(halltest.ScoreService{Closed: new(int)}))
}

func TestABadCallToAServiceIsRefusedAndChangesNothing(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := serviceCaller(r, "Ann"), serviceCaller(r, "Bob")
		for code, got := range map[string]halltest.Response{
			"not-a-number": ann("add", "x"),
			"too-large":    ann("add", strings.Repeat("1", 200<<10)),
			"internal":     ann("panic", ""),
			"no-session":   r.Fetch(http.MethodPost, "/api/games/"+testgame.Game{}.Info().Key+"/add", "1"),
			"not-found":    r.Fetch(http.MethodPost, "/api/games/chess/add", "1", "Authorization", "Bearer "+r.Guest("Cy").Token),
		} {
			if got.StatusCode < 400 || !strings.Contains(got.Text, code) {
				r.Errorf("got %d %s, want %s", got.StatusCode, got.Text, code)
			}
		}
		bob("add", "3")
		r.Equal("the ranking", bob("ranking", "").Text, `"[1Bob3 1Bob3] of 1"`)
	}, halltest.WithGame(halltest.ScoreService{Closed: new(int)}))
}
