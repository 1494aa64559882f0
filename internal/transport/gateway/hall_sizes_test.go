package gateway_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/internal/testkit/testgame"
	"github.com/playhall/playhall/internal/transport/webapi"
	"github.com/playhall/playhall/protocol"
)

func TestEachPartOfARequestIsTakenAtItsLimitAndRefusedPastIt(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann := r.Guest("Ann")
		line := ann.Say("", "hello")
		letters, accents := func(n int) string { return strings.Repeat("я", n) }, func(n int) string { return "x" + strings.Repeat("\u0301", n) }
		for what, c := range map[string]struct {
			most    int
			past    protocol.Code
			request func(size int) protocol.Request
		}{
			"id": {64, protocol.CodeMalformed, func(n int) protocol.Request {
				return protocol.Request{ID: strings.Repeat("a", n), Ping: &protocol.Empty{}}
			}},
			"options": {2048, protocol.CodeTooLarge, func(n int) protocol.Request {
				options := fmt.Appendf(nil, `{"a":"%*s"}`, n-len(`{"a":""}`), "")
				return protocol.Request{Create: &protocol.Create{Game: testgame.Key, Settings: &protocol.Settings{Options: options}}}
			}},
			"name":           {32, protocol.CodeNameTooLong, func(n int) protocol.Request { return halltest.Renaming(letters(n)) }},
			"name's accents": {5, protocol.CodeNameBadCharacter, func(n int) protocol.Request { return halltest.Renaming(accents(n)) }},
			"line":           {500, protocol.CodeTextTooLong, func(n int) protocol.Request { return halltest.Saying("", letters(n)) }},
			"line's accents": {5, protocol.CodeTextBadCharacter, func(n int) protocol.Request { return halltest.Saying("", accents(n)) }},
			"reason": {500, protocol.CodeTextTooLong, func(n int) protocol.Request {
				return protocol.Request{Report: &protocol.Report{Line: line, Reason: letters(n)}}
			}},
		} {
			r.Equal(what, []protocol.Code{halltest.CodeOf(ann.Ask(c.request(c.most))), halltest.CodeOf(ann.Ask(c.request(c.most + 1)))}, []protocol.Code{"", c.past})
		}
	})
}

func TestEachBodyIsReadAtItsLimitAndRefusedPastIt(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		mod := r.Moderator()
		for path, most := range map[string]int{
			"/api/games/cards/add": 128 << 10, webapi.ModerationPath: 16 << 10, "/api/replays/none/play-on": 1 << 10,
			protocol.SessionPath: 4 << 10, webapi.TokensPath: 4 << 10,
		} {
			tooLarge := func(size int) bool {
				got := r.Fetch(http.MethodPost, path, fmt.Sprintf("%*s", size, "{}"), "Authorization", "Bearer "+mod.Token)
				return got.StatusCode == http.StatusRequestEntityTooLarge && strings.Contains(got.Text, `"too-large"`)
			}
			r.Equal(path, []bool{tooLarge(most), tooLarge(most + 1)}, []bool{false, true})
		}
	}, halltest.WithGame(halltest.ScoreService{Closed: new(int)}))
}

func TestEachKiBOfARequestCountsAsOneMore(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann := r.Guest("Ann")
		r.Pass(time.Second)
		var codes []protocol.Code
		for range 4 {
			codes = append(codes, halltest.CodeOf(ann.ReplyTo(func() { ann.Write(fmt.Appendf(nil, "%*s", 199<<10, `{"id":"a","ping":{}}`)) })))
		}
		r.Equal("refusals", codes, []protocol.Code{"", "", "", protocol.CodeTooFast})
	})
}

func TestARefusalQuotesLittleOfWhatWasSent(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, long := r.Guest("Ann"), strings.Repeat("я", 30_000)
		room := ann.Ask(protocol.Request{Create: &protocol.Create{Game: testgame.Key}}).Room
		for _, request := range []protocol.Request{
			{Create: &protocol.Create{Game: long}},
			{QuickMatch: &protocol.QuickMatch{Game: long}},
			{AddBot: &protocol.AddBot{Room: room, Bot: long}},
			{Start: &protocol.Start{Room: room, Bot: long}},
		} {
			if refusal := ann.Ask(request).Refusal; refusal == nil || len(refusal.Error()) > 1000 {
				t.Errorf("the refusal is %.2000v", refusal)
			}
		}
		if got := r.Fetch(http.MethodGet, "/api/leaderboards/"+strings.Repeat("x", 20_000), ""); !strings.Contains(got.Text, "unknown-game") || len(got.Text) > 1000 {
			t.Errorf("the answer is %.2000s", got.Text)
		}
	})
}
