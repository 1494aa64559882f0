package history_test

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/store/storetest"
	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/internal/testkit/testgame"
	"github.com/playhall/playhall/protocol"
)

func TestARatedGameMovesRatingsOnceAndOthersNever(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		people := regulars(r, "Ann", "Bob")
		ann, bob := people[0], people[1]
		halltest.WinRace(ann, bob, true, true)
		r.RestartAfter(time.Minute)
		ann, bob = ann.Another(), bob.Another()
		ann.Do(protocol.Request{Rematch: ann.Here()})
		halltest.WinRace(ann, bob, false, true)
		againstABot := halltest.Race(2, 1)
		againstABot.Settings.Rated = new(true)
		ann.Host(againstABot).Begin("")
		ann.Move("step")

		r.Equal("ratings", []*protocol.Provisional{leaderboard(ann).Provisional, leaderboard(bob).Provisional}, []*protocol.Provisional{
			{Rating: 1138, Played: 1, Wins: 1, Rivals: 1, RivalsNeeded: 3}, {Rating: 927, Played: 1, Rivals: 1, RivalsNeeded: 3},
		})
		career := halltest.Get[protocol.Career](bob, "/api/players/"+ann.Player.ID).Games[0]
		r.Equal("played, won and rated", []int{career.Played, career.Wins, len(career.Ratings)}, []int{5, 5, 1})
	})
}

func TestAResultIsStoredWithItsLastMoveOrNotAtAll(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		people := regulars(r, "Ann", "Bob")
		ann := people[0]
		startRated(halltest.Race(2, 1), people...)
		r.SQL(`CREATE TRIGGER full BEFORE INSERT ON result_seats BEGIN SELECT RAISE(ABORT, 'disk full'); END`)
		ann.Refused(protocol.CodeStoreUnavailable, ann.Moving("step"))
		r.Equal("rating", leaderboard(ann).Provisional, (*protocol.Provisional)(nil))

		r.SQL(`DROP TRIGGER full`)
		r.Pass(5 * time.Second)
		ann.Move("step")
		r.Equal("rated games", leaderboard(ann).Provisional.Played, 1)
	})
}

func TestAProfileShowsLinkOnlyGamesToItsOwnerAlone(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := r.Guest("Ann"), r.Guest("Bob")
		halltest.WinRace(ann, bob, false, true)
		public := ann.Room.ID
		r.Pass(time.Second)
		halltest.WinRace(ann, bob, false, false)
		path := "/api/players/" + ann.Player.ID + "/results"

		for viewer, want := range map[*halltest.Tab][]string{ann: {ann.Room.ID, public}, r.Guest("Eve"): {public}, {Rig: r}: {public}} {
			var rooms []string
			for _, result := range halltest.Get[protocol.ResultsPage](viewer, path).Results {
				rooms = append(rooms, result.Room)
			}
			r.Equal("rooms", rooms, want)
		}
	})
}

// playOut plays a duel in which Ann takes a move back and Bob makes a secret one.
func playOut(r *halltest.Rig) (ann, bob *halltest.Tab, replay string) {
	ann, bob = r.Pair(halltest.Dealt([]int{11, 12}, []int{21, 22}))
	ann.Move("play 11")
	bob.Move("mark")
	ann.Do(ann.Undoing())
	ann.Move("play 12")
	bob.Move("play 21")
	ann.Move("play 11")
	return ann, bob, "/api/replays/" + ann.Room.ID
}

// frozen is the game after a release in which no stored move would be legal.
type frozen struct{ testgame.Game }

type frozenState struct{ game.State }

func (g frozen) Decode(text []byte) (game.State, error) {
	state, err := g.Game.Decode(text)
	return frozenState{state}, err
}

func (frozenState) Apply(game.Play) (game.Outcome, error) {
	return game.Outcome{}, errors.New("the rules were run")
}

func TestAReplayShowsWhatEachSeatSawWhateverTheRulesHaveBecome(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob, replay := playOut(r)
		r.Config.Games = []game.Game{frozen{}}
		r.RestartAfter(0)

		r.Equal("steps", halltest.Get[protocol.Replay](ann, replay).Steps, 4)
		for seat, want := range map[string]struct {
			hands string
			saw   *halltest.Tab
		}{"0": {"[11 12][11 12][11][11][]", ann}, "1": {"[21 22][21 22][21 22][22][22]", bob}, "": {"[][][][][]", ann}} {
			var hands strings.Builder
			var seen halltest.Tab
			for _, position := range halltest.Get[protocol.ReplayPage](ann, replay+"/positions?seat="+seat).Positions {
				seen = halltest.Tab{Rig: r, Update: protocol.Update{View: position.View}, Events: append(seen.Events, position.Events...)}
				fmt.Fprint(&hands, seen.View().Cards)
			}
			r.Equal("hands", hands.String(), want.hands)
			r.Equal("story", seen.EventTexts(), want.saw.EventTexts())
		}
	})
}

func TestALongReplayComesInPages(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, _ := r.Pair(halltest.Race(2, 70))
		for range 70 {
			ann.Move("step")
		}
		positions := "/api/replays/" + ann.Room.ID + "/positions?from="
		first, rest := halltest.Get[protocol.ReplayPage](ann, positions+"0"), halltest.Get[protocol.ReplayPage](ann, positions+"64")
		r.Equal("lengths", []int{len(first.Positions), len(rest.Positions)}, []int{64, 7})
		r.Equal("the last of the earlier events", rest.Earlier[len(rest.Earlier)-1], first.Positions[63].Events[0])
		r.Equal("the last decision", rest.Positions[6].Decision, (*protocol.Decision)(nil))
	})
}

func TestNothingOfAnUnfinishedGameIsShownAndBadRequestsAreNamed(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, _, done := playOut(r)
		running, _ := r.Duel()
		for room, want := range map[string]protocol.Code{running.Room.ID: protocol.CodeNotFinished, "nowhere": protocol.CodeNoSuchRoom} {
			for route, method := range map[string]string{"": "GET", "/positions?seat=1": "GET", "/population": "GET", "/review": "POST", "/play-on": "POST"} {
				r.Equal(route, running.CallRouteRaw(method, "/api/replays/"+room+route, `{"id":"a"}`, new(any)), want)
			}
		}
		for path, want := range map[string]protocol.Code{
			done + "/positions?seat=2":            protocol.CodeNoSuchSeat,
			done + "/positions?from=5":            protocol.CodeMalformed,
			done + "/positions?from=-1":           protocol.CodeMalformed,
			done + "/population":                  protocol.CodeNotFound,
			"/api/players/nobody":                 protocol.CodeNotFound,
			"/api/players/nobody/results?after=x": protocol.CodeMalformed,
			"/api/leaderboards/cards?after=1.2":   protocol.CodeMalformed,
			"/api/leaderboards/chess":             protocol.CodeUnknownGame,
			"/api/win-rates/chess":                protocol.CodeUnknownGame,
		} {
			r.Equal(path, ann.CallRouteRaw(http.MethodGet, path, "", new(any)), want)
		}
	})
}

func TestAnyoneCarriesOnFromAPositionAgainstBots(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		_, _, replay := playOut(r)
		eve := r.Guest("Eve")
		playOn := func(p *halltest.Tab, step, seat int) (protocol.Code, string) {
			var reply protocol.Reply
			return p.CallRouteRaw(http.MethodPost, replay+"/play-on", fmt.Sprintf(`{"id":"a","step":%d,"seat":%d,"noClock":true}`, step, seat), &reply), reply.Room
		}
		_, room := playOn(eve, 2, 1)
		_, again := playOn(eve, 2, 1)
		r.Equal("a repeat's room", again, room)
		r.Equal("hand", eve.Watch(room).View().Cards, []int{21, 22})
		r.Pass(10 * time.Minute)
		r.Equal("hand after a long think", eve.View().Cards, []int{21, 22})
		eve.Move("play 22")
		r.Pass(10 * time.Second)
		r.Equal("the winner's score", eve.Update.Standings[0].Score, 23)
		r.Equal("career", halltest.Get[protocol.Career](eve, "/api/players/"+eve.Player.ID).Games, []protocol.GameCareer{})

		for want, ask := range map[protocol.Code][2]int{protocol.CodeGameOver: {4, 0}, protocol.CodeMalformed: {-1, 0}, protocol.CodeNoSuchSeat: {0, 2}} {
			code, _ := playOn(eve, ask[0], ask[1])
			r.Equal("refusal", code, want)
		}
		code, _ := playOn(&halltest.Tab{Rig: r}, 0, 0)
		r.Equal("a stranger's refusal", code, protocol.CodeNoSession)
	})
}

func TestARaceThatIsCarriedOnKeepsItsTimeAndNeedsASeatThatIsStillIn(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann := r.Guest("Ann").Host(halltest.Race(3, 3))
		bob, _ := r.Guest("Bob").Join(ann.Room.ID), r.Guest("Cy").Join(ann.Room.ID)
		ann.Begin("")
		r.Pass(time.Minute)
		bob.Do(protocol.Request{Resign: bob.Here()})
		for range 3 {
			ann.Move("step")
		}
		playOn := "/api/replays/" + ann.Room.ID + "/play-on"
		r.Equal("Bob's seat", ann.CallRouteRaw(http.MethodPost, playOn, `{"id":"a","step":1,"seat":1}`, new(any)), protocol.CodeResigned)

		var reply protocol.Reply
		ann.CallRouteRaw(http.MethodPost, playOn, `{"id":"a","step":2,"seat":0}`, &reply)
		ann.Watch(reply.Room).Move("step")
		r.Equal("the time of the move, and the time left", []any{ann.View().Elapsed, ann.Update.Clock.LeftMs}, []any{time.Minute, int64(100_000)})

		ann.Do(protocol.Request{Resign: ann.Here()})
		r.Pass(time.Minute)
		ann.Watch(ann.Do(protocol.Request{Rematch: ann.Here()}).Room).Begin("")
		ann.Move("step")
		r.Equal("the time of the move in a rematch", ann.View().Elapsed, time.Minute)
	})
}

// studied is a game with statistics, and with reviews that take a minute.
type studied struct {
	testgame.Game
	reviews *atomic.Int32
	// A broken review panics, and an endless one runs until it is stopped.
	broken, endless bool
}

type studiedState struct{ *testgame.State }

func (g studied) Start(setup game.Setup) (game.State, game.Outcome, error) {
	state, outcome, err := g.Game.Start(setup)
	return studiedState{state.(*testgame.State)}, outcome, err
}

func (g studied) Decode(text []byte) (game.State, error) {
	state, err := g.Game.Decode(text)
	return studiedState{state.(*testgame.State)}, err
}

func (s studiedState) Clone() game.State { return studiedState{s.State.Clone().(*testgame.State)} }

func (s studiedState) Population() (int, []int) {
	return s.Turn / 2, []int{len(s.Seats[0].Cards), len(s.Seats[1].Cards)}
}

func (s studiedState) Features(seat game.Seat) []string {
	return []string{"seated", fmt.Sprint("score-", s.Seats[seat].Score), "seated"}
}

func (g studied) Review(ctx context.Context, _ []byte, steps []game.Step) (game.Review, error) {
	if g.reviews.Add(1); g.broken {
		panic("broken")
	}
	if g.endless {
		<-ctx.Done()
	}
	select {
	case <-ctx.Done():
	case <-time.After(time.Minute):
	}
	last := len(steps) - 1
	return game.Review{
		Chances:       [][]float64{{1. / 3, 2. / 3}},
		TurningPoints: []game.TurningPoint{{Step: last, Seat: steps[last].Seat, Played: steps[last].Move, Better: "draw"}},
	}, ctx.Err()
}

func TestStatisticsComeFromFinishedGames(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob, replay := playOut(r)
		r.Equal("population", halltest.Get[protocol.Population](ann, replay+"/population"), protocol.Population{
			Counts: [][]int{{2, 2}, {2, 2}, {1, 2}, {1, 1}, {0, 1}}, Rounds: []int{0, 0, 0, 1, 1},
		})
		halltest.WinRace(ann, bob, false, true)
		halltest.WinRace(bob, ann, false, false)
		bob.Join(ann.Host(halltest.Race(2, 1)).Room.ID)
		ann.Begin("")
		bob.Do(protocol.Request{Resign: bob.Here()})

		r.Equal("rates, less the scenario and the resignation", halltest.Get[[]protocol.WinRate](ann, "/api/win-rates/cards"), []protocol.WinRate{
			{Seats: 4, Wins: 2}, {Feature: "score-0", Seats: 2}, {Feature: "score-1", Seats: 2, Wins: 2}, {Feature: "seated", Seats: 4, Wins: 2},
		})
	}, halltest.WithGame(studied{}))
}

func review(p *halltest.Tab, replay string) (review protocol.GameReview, state string) {
	p.Helper()
	code := p.CallRouteRaw(http.MethodPost, replay+"/review", "", &review)
	p.Settle()
	return review, cmp.Or(string(code), map[bool]string{true: "pending", false: "ready"}[review.Pending])
}

func TestReviewsAreMadeOneAtATimeAndOnce(t *testing.T) {
	reviews := new(atomic.Int32)
	halltest.Run(t, func(r *halltest.Rig) {
		ann, _, first := playOut(r)
		_, _, second := playOut(r)
		wantStates := func(want string, begun int32) {
			r.Helper()
			_, a := review(ann, first)
			_, b := review(ann, second)
			r.Equal("states", a+" "+b, want)
			r.Equal("reviews begun", reviews.Load(), begun)
		}
		wantStates("pending pending", 1)
		playOut(r)
		r.Pass(90 * time.Second)
		wantStates("ready pending", 1)
		r.Pass(2 * time.Minute)
		r.RestartAfter(0)
		wantStates("ready ready", 2)

		review, _ := review(ann, first)
		point := review.TurningPoints[0]
		ann.Update.View = point.View
		r.Equal("chances", review.Chances, [][]float64{{0.333, 0.667}})
		r.Equal("the turning point", []any{point.Step, point.Played, ann.View().Cards}, []any{3, "play 11", []int{11}})
	}, halltest.WithGame(studied{reviews: reviews}))
}

// gradual has a rough chart, and the first of its two positions after half of its minute.
type gradual struct{ studied }

func (gradual) RoughChances(context.Context, []byte, []game.Step) ([][]float64, error) {
	return [][]float64{{0.5, 0.5}, {0.6, 0.4}}, nil
}

func (gradual) ReviewGradually(_ context.Context, _ []byte, _ []game.Step, report func(game.ReviewProgress)) (game.Review, error) {
	chances := [][]float64{{0.25, 0.75}, {1, 0}}
	time.Sleep(30 * time.Second)
	report(game.ReviewProgress{Done: 0.5, Chances: chances[:1]})
	time.Sleep(30 * time.Second)
	return game.Review{Chances: chances}, nil
}

func TestAReviewHasARoughChartAtOnceEvenInTheQueueAndIsThenFilledIn(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, _, first := playOut(r)
		_, _, second := playOut(r)
		want := func(replay string, want protocol.GameReview) {
			r.Helper()
			got, _ := review(ann, replay)
			r.Equal("review", got, want)
		}
		rough := protocol.GameReview{Pending: true, Chances: [][]float64{{0.5, 0.5}, {0.6, 0.4}}}
		want(first, rough)
		want(second, rough)
		r.Pass(45 * time.Second)
		want(first, protocol.GameReview{Pending: true, Progress: 0.5, Chances: [][]float64{{0.25, 0.75}, {0.6, 0.4}}})
		want(second, rough)
		r.Pass(30 * time.Second)
		want(first, protocol.GameReview{Chances: [][]float64{{0.25, 0.75}, {1, 0}}})
	}, halltest.WithGame(gradual{}))
}

func TestADamagedReviewOrChartIsMadeAgain(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, _, replay := playOut(r)
		for _, damaged := range []string{`{"cha`, `{"counts":1,"turningPoints":[{"step":99}]}`} {
			for _, kind := range []string{"review.2", "population.1"} {
				storetest.Exec(r, r.Hall.Store, `INSERT INTO studies (room_id, kind, data) VALUES ($1, $2, $3)
				ON CONFLICT (room_id, kind) DO UPDATE SET data = excluded.data`, ann.Room.ID, kind, []byte(damaged))
			}
			r.Equal("rounds", halltest.Get[protocol.Population](ann, replay+"/population").Rounds, []int{0, 0, 0, 1, 1})
			_, before := review(ann, replay)
			r.Pass(2 * time.Minute)
			_, after := review(ann, replay)
			r.Equal("states", before+" "+after, "pending ready")
		}
	}, halltest.WithGame(studied{reviews: new(atomic.Int32)}))
}

func TestAFailingReviewIsReportedAndCannotBeAskedForWithoutEnd(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, _, replay := playOut(r)
		for range 10 {
			for _, want := range []string{"pending", "internal"} {
				_, state := review(ann, replay)
				r.Equal("state", state, want)
			}
		}
		_, state := review(ann, replay)
		r.Equal("state", state, "too-fast")
	}, halltest.WithGame(studied{reviews: new(atomic.Int32), broken: true}))
}

func TestAReviewIsGivenFiveMinutesAndOnlyEightMayWaitAndThreeBeOnePlayers(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := r.Guest("Ann"), r.Guest("Bob")
		var replays, states []string
		asker := ann
		ask := func(replay string) string {
			_, state := review(asker, replay)
			return state
		}
		for i := range 10 {
			halltest.WinRace(ann, bob, false, true)
			replays = append(replays, "/api/replays/"+ann.Room.ID)
			if i > 0 && i%3 == 0 {
				r.Equal("a player's fourth", ask(replays[i]), "too-fast")
				asker = r.Guest("Eve")
			}
			states = append(states, ask(replays[len(replays)-1]))
		}
		r.Equal("one under way, eight that wait and one more", states, append(slices.Repeat([]string{"pending"}, 9), "too-fast"))

		r.Pass(5*time.Minute - time.Second)
		r.Equal("just in time", ask(replays[0]), "pending")
		r.Pass(time.Second)
		r.Equal("out of time", ask(replays[0]), "internal")
		r.Pass(5 * time.Minute)
		r.Equal("once the queue has moved", ask(replays[9]), "pending")
	}, halltest.WithGame(studied{reviews: new(atomic.Int32), endless: true}))
}
