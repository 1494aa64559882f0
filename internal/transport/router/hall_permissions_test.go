package router_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/coder/websocket"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/internal/transport/router"
	"github.com/playhall/playhall/internal/transport/webapi"
	"github.com/playhall/playhall/protocol"
)

// outcomes are what each role gets: a refusal's code, or "" if it is let through.
type outcomes struct{ nobody, banned, stranger, spectator, player, host, moderator protocol.Code }

// only refuses all with one code but the given roles. Those without a good session never get that far.
func only(refusal protocol.Code, roles ...string) outcomes {
	unless := func(role string) protocol.Code {
		if slices.Contains(roles, role) {
			return ""
		}
		return refusal
	}
	return outcomes{
		protocol.CodeNoSession, protocol.CodeBanned,
		unless("stranger"), unless("spectator"), unless("player"), unless("host"), unless("moderator"),
	}
}

var (
	public     = outcomes{}
	admitted   = only("")
	seated     = only(protocol.CodeNotSeated, "player", "host")
	theHost    = only(protocol.CodeNotHost, "host")
	moderators = only(protocol.CodeNotModerator, "moderator")
)

// anySession lets even the banned as far as the given outcome.
func anySession(c protocol.Code) outcomes { return outcomes{protocol.CodeNoSession, c, c, c, c, c, c} }

func refusedToAll(c protocol.Code) outcomes { return outcomes{c, c, c, c, c, c, c} }

func (o outcomes) with(change func(*outcomes)) outcomes {
	change(&o)
	return o
}

// permission is one try at a kind of request or a route. In its path and body,
// $GAME, $ROOM, $PLAYER, $DECISION and $LINE stand for those of the scene.
type permission struct {
	// what is a kind, or a route's pattern.
	what  string
	stage protocol.Status
	// path is for a route whose pattern is no path. body is JSON.
	path, body string
	want       outcomes
	// repeatable spares making the scene again, where one role's success is nothing to the next.
	repeatable bool
	// deletes says that success is the end of the caller.
	deletes bool
}

const (
	whileOpen    = protocol.StatusOpen
	whilePlaying = protocol.StatusPlaying
	whenFinished = protocol.StatusFinished
	whenClosed   = protocol.StatusClosed
	thisRoom     = `{"room":"$ROOM"}`
	aMove        = `{"room":"$ROOM","decision":$DECISION,"move":"step"}`
)

// scene is a private room of the host's and the player's, which the spectator
// watches. The stranger and the moderator have its id and nothing more.
type scene struct {
	roles map[string]*halltest.Tab
	fill  *strings.Replacer
}

func newScene(r *halltest.Rig, stage protocol.Status, moderator, banned *halltest.Tab) scene {
	r.Helper()
	create := halltest.Race(2, 2)
	if create.Settings.Listed = new(false); stage == whileOpen {
		create.Settings.Seats = new(4)
	}
	host := r.Guest("Host").Host(create)
	room := host.Room.ID
	player, spectator := r.Guest("Player").Join(room), r.Guest("Spectator").Watch(room)
	line := host.Say(room, "hello")
	switch stage {
	case whileOpen:
		host.Do(protocol.Request{AddBot: &protocol.AddBot{Room: room}})
	case whenClosed:
		moderator.Act(webapi.Act{Action: webapi.ActionCloseRoom, Room: room})
	default:
		host.Begin("")
	}
	decision := cmp.Or(host.Update.Decision, &protocol.Decision{}).ID
	if stage == whenFinished {
		host.Move("step")
		host.Move("step")
	}
	return scene{
		roles: map[string]*halltest.Tab{
			"nobody": {Rig: r}, "banned": banned, "stranger": r.Guest("Stranger"),
			"spectator": spectator, "player": player, "host": host, "moderator": r.Resume(moderator.Token),
		},
		fill: strings.NewReplacer("$GAME", host.Room.Game, "$ROOM", room, "$PLAYER", player.Player.ID,
			"$DECISION", fmt.Sprint(decision), "$LINE", fmt.Sprint(line)),
	}
}

func (s scene) try(role string, row permission) protocol.Code {
	p, body := s.roles[role], s.fill.Replace(row.body)
	if method, pattern, hasMethod := strings.Cut(row.what, " "); hasMethod {
		return tryRoute(p, method, s.fill.Replace(cmp.Or(row.path, pattern)), body)
	} else if strings.HasPrefix(row.what, "/") {
		return tryRoute(p, http.MethodGet, s.fill.Replace(row.path), "")
	}
	var request protocol.Request
	p.Must(json.Unmarshal(fmt.Appendf(nil, `{%q:%s}`, row.what, cmp.Or(body, "{}")), &request))
	if request.Hello != nil {
		return p.TryHello(p.Token)
	}
	if role != "nobody" && role != "banned" {
		return halltest.CodeOf(p.Ask(request))
	}
	// Their hello fails, and a request sent right behind it must get no answer of its own.
	outsider := p.Connect(nil)
	reply := outsider.ReplyTo(func() {
		outsider.Send(protocol.Request{Hello: &protocol.Hello{Version: protocol.Version, Token: p.Token}})
		request.ID = "behind"
		frame, _ := json.Marshal(request)
		outsider.Socket.Write(p.Context(), websocket.MessageText, frame)
	})
	return halltest.CodeOf(reply)
}

func tryRoute(p *halltest.Tab, method, path, body string) protocol.Code {
	var headers []string
	if p.Token != "" {
		headers = []string{"Authorization", "Bearer " + p.Token}
	}
	p.HTTP.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	got := p.Fetch(method, path, body, headers...)
	// A socket's route asks for the upgrade once it has let the caller through.
	if got.StatusCode < http.StatusBadRequest || got.StatusCode == http.StatusUpgradeRequired {
		return ""
	}
	refusal := protocol.Refusal{Code: got.Status}
	json.Unmarshal([]byte(got.Text), &refusal)
	return protocol.Code(refusal.Code)
}

func TestEveryKindAndRouteAsEveryRole(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		var moderator, banned *halltest.Tab
		for i, row := range permissions {
			if i == 0 || permissions[i-1].deletes {
				moderator, banned = r.Moderator(), r.Guest("Banned")
				moderator.Act(webapi.Act{Action: webapi.ActionBan, Player: banned.Player.ID})
			}
			r.Tabs = []*halltest.Tab{moderator}
			stage := cmp.Or(row.stage, whileOpen)
			s := newScene(r, stage, moderator, banned)
			spent := false
			for role, want := range reflect.ValueOf(row.want).Fields() {
				if spent {
					s = newScene(r, stage, moderator, banned)
				}
				got := s.try(role.Name, row)
				if string(got) != want.String() {
					r.Errorf("%s %s as %s, in a room that is %s: got %q, want %q", row.what, row.body, role.Name, stage, got, want)
				}
				// A refusal changes nothing, so the next role can have the same scene.
				spent = got == "" && !row.repeatable && !strings.HasPrefix(row.what, "GET") && row.want != public
			}
		}
	}, withEveryRoute)
}

func withEveryRoute(r *halltest.Rig) {
	r.Config.Games = []game.Game{halltest.ScoreService{Closed: new(int)}}
	r.Config.Pages = fstest.MapFS{"index.html": {}}
	r.Caller, r.Config.TrustLoopback = "127.0.0.1:4000", true
	halltest.WithIdleGame(r)
	halltest.WithProviders(r)
}

func TestEveryRowOfPermissionsIsAboutAnEntry(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		for _, row := range permissions {
			r.Equal("the hall has "+row.what, slices.ContainsFunc(r.Hall.Routes, func(e router.Entry) bool { return e.Name == row.what }), true)
		}
	}, withEveryRoute)
}
