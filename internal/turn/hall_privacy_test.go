package turn_test

import (
	"encoding/json"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/protocol"
)

func listing(p *halltest.Tab, listed bool) {
	p.Helper()
	p.Do(protocol.Request{Configure: &protocol.Configure{Room: p.Room.ID, Settings: protocol.Settings{Listed: &listed}}})
}

func watching(room string) protocol.Request {
	return protocol.Request{Watch: &protocol.InRoom{Room: room}}
}

func TestAStrangerLosesARoomThatTurnsPrivate(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann := r.Guest("Ann").Host(halltest.Race(3, 1))
		id := ann.Room.ID
		bob, eve := r.Guest("Bob").Join(id), r.Guest("Eve").Watch(id)
		eve.Do(protocol.Request{WatchChat: &protocol.InChat{Room: id}})

		listing(ann, false)

		r.Equal("Eve's notice", eve.Room.Trouble, protocol.CodeRoomPrivate.Refuse())
		r.Equal("spectators", ann.Room.Spectators, 0)
		for _, request := range []protocol.Request{
			watching(id), {Sit: &protocol.Sit{Room: id}}, {WatchChat: &protocol.InChat{Room: id}},
			{ChatHistory: &protocol.ChatHistory{Room: id}}, {Say: &protocol.Say{Room: id, Text: "hi"}},
		} {
			eve.Refused(protocol.CodeRoomPrivate, request)
		}
		eve.Refused(protocol.CodeNoSuchRoom, watching(id+"-guess"))
		eve.ReceivesNothing(func() {
			ann.Do(protocol.Request{Say: &protocol.Say{Room: id, Text: "just us"}})
			ann.Begin("")
			bob.Move("step")
			ann.Do(protocol.Request{Rematch: ann.Here()})
		})

		r.RestartAfter(0)
		for _, route := range []string{"/api/replays/%", "/api/replays/%/positions", "/api/replays/%/population", "/api/rooms/%/scenario"} {
			r.Equal(route+" for Eve", refusalOf(r, "GET", strings.ReplaceAll(route, "%", id), eve.Token), protocol.CodeRoomPrivate)
			r.Equal(route+" with no session", refusalOf(r, "GET", strings.ReplaceAll(route, "%", id), ""), protocol.CodeRoomPrivate)
		}
		r.Equal("her log", refusalOf(r, "GET", "/api/rooms/"+id+"/log?before=9", eve.Token), protocol.CodeRoomPrivate)
		r.Equal("her review", refusalOf(r, "POST", "/api/replays/"+id+"/review", eve.Token), protocol.CodeRoomPrivate)
		var replay protocol.Replay
		r.Equal("Bob's replay", fetchAs(r, "GET", "/api/replays/"+id, bob.Token, &replay), protocol.Code(""))
		r.Equal("the link that he shares", replay.Result.Room, bob.Room.Invite)
		r.Equal("a replay by the new link", refusalOf(r, "GET", "/api/replays/"+bob.Room.Invite, ""), protocol.Code(""))
	})
}

func TestTheNewLinkOfAPrivateRoomServesAsItsID(t *testing.T) {
	halltest.RunInBothForms(t, func(r *halltest.Rig) {
		ann := r.Guest("Ann").Host(halltest.Race(2, 5))
		listing(ann, false)
		link := ann.Room.Invite

		bob, cat := r.Guest("Bob").Join(link), r.Guest("Cat").Watch(link)
		cat.Do(protocol.Request{WatchChat: &protocol.InChat{Room: link}})
		ann.Begin("")
		bob.Move("step")
		ann.Do(protocol.Request{Say: &protocol.Say{Room: ann.Room.ID, Text: "hello"}})

		r.Equal("the room that messages name", []string{bob.Room.ID, bob.Update.Room, cat.Update.Room}, []string{link, link, link})
		r.Equal("scores", cat.View().Scores, []int{0, 1})
		heard := cat.Frames[len(cat.Frames)-1]
		r.Equal("Cat's chat", strings.Contains(heard, "hello") && strings.Contains(heard, link), true)
	})
}

func TestASeatedStrangerWhoIsRemovedNeverLearnsTheNewLink(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann := r.Guest("Ann").Host(halltest.Race(2, 5))
		eve := r.Guest("Eve").Join(ann.Room.ID)
		listing(ann, false)

		ann.Do(protocol.Request{Kick: &protocol.AtPlayer{Room: ann.Room.ID, Player: eve.Player.ID}})

		r.Equal("told the link", strings.Contains(strings.Join(eve.Frames, ""), ann.Room.Invite), false)
		eve.Refused(protocol.CodeRoomPrivate, watching(ann.Room.ID))

		listing(ann, true)
		eve.Watch(ann.Room.ID)
	})
}

func TestARoomThatWasNeverListedKeepsItsLink(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann := r.Guest("Ann").Host(protocol.Create{Settings: &protocol.Settings{Listed: new(false)}})
		listing(ann, false)

		r.Guest("Bob").Join(ann.Room.ID)

		r.Equal("invite", ann.Room.Invite, "")
	})
}

func TestTheLobbyMarksARoomFromAScenario(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := r.Guest("Ann").Host(halltest.Dealt([]int{1}, []int{2})), r.Guest("Bob").Host(halltest.Race(2, 5))
		bob.Do(protocol.Request{WatchLobby: &protocol.Empty{}})
		r.Pass(time.Second)

		r.Equal("marks", []bool{bob.Lobby[ann.Room.ID].Scenario, bob.Lobby[bob.Room.ID].Scenario}, []bool{true, false})
	})
}

// fetchAs calls a route with a token, which may be empty, and reads its JSON into the answer or gives its refusal.
func fetchAs(r *halltest.Rig, method, path, token string, answer any) protocol.Code {
	r.Helper()
	request, err := http.NewRequestWithContext(r.Context(), method, halltest.Origin+path, nil)
	r.Must(err)
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := r.HTTP.Do(request)
	r.Must(err)
	defer response.Body.Close()
	var refusal protocol.Refusal
	if response.StatusCode != http.StatusOK {
		answer = &refusal
	}
	if answer != nil {
		r.Must(json.NewDecoder(response.Body).Decode(answer))
	}
	return protocol.Code(refusal.Code)
}

func refusalOf(r *halltest.Rig, method, path, token string) protocol.Code {
	r.Helper()
	return fetchAs(r, method, path, token, nil)
}
