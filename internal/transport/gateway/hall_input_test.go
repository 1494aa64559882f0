package gateway_test

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/playhall/playhall/client"
	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/internal/testkit/testgame"
	"github.com/playhall/playhall/internal/transport/limit"
	"github.com/playhall/playhall/protocol"
)

var ping = protocol.Request{Ping: &protocol.Empty{}}

func TestABadRequestIsRefusedAndChangesNothing(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := r.Duel()
		move := `"room":"` + ann.Room.ID + `","decision":1,"move":"play 11"`
		for frame, code := range map[string]protocol.Code{
			``:                                    protocol.CodeMalformed,
			`null`:                                protocol.CodeMalformed,
			`[]`:                                  protocol.CodeMalformed,
			`{"id":"a","move":{` + move:           protocol.CodeMalformed,
			`{"move":{` + move + `}}`:             protocol.CodeMalformed,
			`{"id":7,"move":{` + move + `}}`:      protocol.CodeMalformed,
			`{"id":"a"}`:                          protocol.CodeMalformed,
			`{"id":"a","move":null}`:              protocol.CodeMalformed,
			`{"id":"a","move":{"decision":"1"}}`:  protocol.CodeMalformed,
			`{"id":"a","hello":{"version":1}}`:    protocol.CodeMalformed,
			"{\"id\":\"\xff\",\"ping\":{}}":       protocol.CodeMalformed,
			strings.Repeat("[", 20_000):           protocol.CodeMalformed,
			`{"id":"a","setState":{}}`:            protocol.CodeUnknownKind,
			`{"id":"a","MOVE":{` + move + `}}`:    protocol.CodeUnknownKind,
			`{"id":"a","watch":{"room":"../x"}}`:  protocol.CodeNoSuchRoom,
			`{"id":"a","watch":{"room":"nope"}}`:  protocol.CodeNoSuchRoom,
			`{"id":"a","create":{"game":"golf"}}`: protocol.CodeUnknownGame,

			`{"id":"a","move":{` + move + `,"seat":0}}`:                     protocol.CodeMalformed,
			`{"id":"a","ping":{},"move":{` + move + `}}`:                    protocol.CodeMalformed,
			`{"id":"a","move":{"move":"` + strings.Repeat("x", 300) + `"}}`: protocol.CodeTooLarge,
		} {
			bob.ReceivesNothing(func() {
				reply := ann.ReplyTo(func() { ann.Write([]byte(frame)) })
				r.Equal(fmt.Sprintf("refusal of %.60q", frame), halltest.CodeOf(reply), code)
			})
		}
		ann.Move("play 11")
	})
}

func TestAnOversizedRequestIsNamedAsSuch(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann := r.Guest("Ann")
		padded := func(size int) []byte { return fmt.Appendf(nil, `%*s`, size, `{"id":"a","ping":{}}`) }
		r.Equal("at the limit", halltest.CodeOf(ann.ReplyTo(func() { ann.Write(padded(protocol.MaxRequestBytes)) })), protocol.Code(""))

		ann.Socket.Write(r.Context(), websocket.MessageText, padded(protocol.MaxRequestBytes+1))
		r.Pass(time.Second)

		r.Equal("end", []any{ann.Bye, ann.Closed}, []any{"too-large", true})
	})
}

func TestASocketMustBeginWithAGoodHello(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		token := r.Guest("Ann").Token
		for code, request := range map[protocol.Code]protocol.Request{
			protocol.CodeHelloFirst: ping,
			protocol.CodeBadVersion: {Hello: &protocol.Hello{Version: protocol.Version + 1, Token: token}},
			protocol.CodeNoSession:  {Hello: &protocol.Hello{Version: protocol.Version, Token: "guess"}},
		} {
			p := r.Connect(nil)
			p.Refused(code, request)
			r.Pass(time.Second)
			r.Equal("closed", p.Closed, true)
		}

		silent := r.Connect(nil)
		r.Pass(11 * time.Second)
		r.Equal("end", []any{silent.Bye, silent.Closed}, []any{"hello-first", true})
	})
}

func TestAFloodIsRefusedAndThenCutOff(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		flooder := r.Guest("Ann")
		for range 700 {
			flooder.Send(ping)
		}
		flooder.Refused(protocol.CodeTooFast, ping)
		r.Pass(time.Second)
		flooder.Do(ping)

		for range 2000 {
			flooder.Socket.Write(r.Context(), websocket.MessageText, []byte("?"))
		}
		r.Pass(time.Second)
		r.Equal("end", []any{flooder.Bye, flooder.Closed}, []any{"too-fast", true})
	})
}

func TestAClientThatStopsReadingHoldsUpNobodyAndIsDropped(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := r.Pair(halltest.Race(2, 99))
		bob.ReadLock <- struct{}{}
		defer func() { <-bob.ReadLock }()

		for range 20 {
			ann.Move("step")
		}
		r.Pass(41 * time.Second)

		r.Equal("online", ann.Room.Seats[1].Online, false)
		r.Equal("scores", bob.Another().View().Scores, []int{20, 0})
	})
}

func TestOnePlayerCannotFillTheHallWithRooms(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, create := r.Guest("Ann"), protocol.Request{Create: &protocol.Create{Game: testgame.Key}}
		for range 10 {
			ann.Do(create)
		}
		ann.Refused(protocol.CodeTooManyRooms, create)
		r.Pass(time.Hour)
		ann.Do(create)
	})
}

func TestRematchesCountAsNewRooms(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, _ := r.Pair(halltest.Race(2, 1))
		ann.Move("step")
		rematch := protocol.Request{Rematch: ann.Here()}
		for range limit.Rooms.Burst - 1 {
			ann.Do(rematch)
		}
		ann.Refused(protocol.CodeTooFast, rematch)
		r.Pass(limit.Rooms.Every)
		ann.Do(rematch)
	})
}

func TestAnAddressThatMakesTooManyGuestsIsRefusedAlone(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		// An attempt counts even if its name is refused.
		attempt := func() error {
			_, err := client.NewGuest(r.Context(), halltest.Origin, client.Options{Name: " ", HTTPClient: r.HTTP})
			return err
		}
		for range limit.Guests.Burst {
			r.Equal("refused for its name", errors.Is(attempt(), protocol.CodeNameEmpty.Refuse()), true)
		}
		r.Equal("refused as too fast", errors.Is(attempt(), protocol.CodeTooFast.Refuse()), true)

		r.Caller = "192.0.2.8:4000"
		r.Guest("Bob")
	})
}

func TestEveryKindOfRequestIsUnderstood(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann := r.Guest("Ann")
		for field := range reflect.TypeFor[protocol.Request]().Fields() {
			if field.Name == "ID" || field.Name == "Hello" {
				continue
			}
			var request protocol.Request
			reflect.ValueOf(&request).Elem().FieldByIndex(field.Index).Set(reflect.New(field.Type.Elem()))
			if code := halltest.CodeOf(ann.Ask(request)); code == protocol.CodeMalformed || code == protocol.CodeUnknownKind {
				r.Errorf("%s is refused as %s", field.Name, code)
			}
		}
	})
}
