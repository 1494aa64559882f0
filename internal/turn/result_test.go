package turn_test

import (
	"errors"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/testkit/testgame"
	"github.com/playhall/playhall/internal/turn"
	"github.com/playhall/playhall/protocol"
)

// playOn moves the fixture to a game in which Ann, in seat 1, wins with "play 9".
func (f *fixture) playOn() turn.Position {
	state, err := (&testgame.State{Turn: 1, Seats: []testgame.Hand{{Cards: []int{1}}, {Cards: []int{9}}}}).Encode()
	f.must(err)
	position := turn.Position{Game: testgame.Key, Options: []byte("{}"), State: state, Seats: 2, Seat: 1}
	f.id, err = f.rooms.PlayOn(f.t.Context(), ann, "on", position)
	f.must(err)
	f.send(protocol.Request{Watch: &protocol.InRoom{Room: f.id}})
	return position
}

func TestAResultIsWrittenWithTheLastMoveOrNotAtAll(t *testing.T) {
	inRace(t, func(t *testing.T, f *fixture) {
		var summaries []turn.Summary
		broken := errors.New("no such table")
		f.rooms.Finished = func(_ *store.Tx, summary turn.Summary) error {
			if broken == nil {
				summaries = append(summaries, summary)
			}
			return broken
		}
		f.playOn()
		last := protocol.Request{ID: "last", Move: &protocol.Move{Room: f.id, Decision: 1, Move: "play 9"}}

		f.send(last)
		f.pass(time.Minute)
		if f.update.Standings != nil {
			t.Error("the game ended without its result")
		}
		broken = nil
		f.send(last)
		f.send(last)
		f.send(protocol.Request{Rematch: &protocol.InRoom{Room: f.id}})

		if len(summaries) != 1 || summaries[0].Rated {
			t.Fatalf("got %+v", summaries)
		}
		want := []turn.SeatSummary{
			{Bot: "first", Name: "Bolt", Standing: protocol.Standing{Rank: 2}},
			{Player: "ann", Name: "Ann", Standing: protocol.Standing{Rank: 1, Score: 9}},
		}
		if diff := cmp.Diff(want, summaries[0].Seats); diff != "" {
			t.Error(diff)
		}
	})
}

func TestPlayingOnTwiceMakesOneRoomAndNeedsASeat(t *testing.T) {
	inRace(t, func(t *testing.T, f *fixture) {
		position := f.playOn()
		if again, err := f.rooms.PlayOn(t.Context(), ann, "on", position); again != f.id || err != nil {
			t.Errorf("got %q, %v", again, err)
		}
		position.Seat = 2
		if _, err := f.rooms.PlayOn(t.Context(), ann, "on", position); !errors.Is(err, protocol.CodeNoSuchSeat.Refuse()) {
			t.Errorf("got %v", err)
		}
	})
}

func TestAModeratorClosesARunningGame(t *testing.T) {
	inRace(t, func(t *testing.T, f *fixture) {
		f.must(f.rooms.CloseRoom(f.id))

		if f.update.Decision != nil || f.update.Clock != nil || len(f.update.Legal) > 0 {
			t.Errorf("the game goes on: %+v", f.update)
		}
		roster, err := f.rooms.Roster(t.Context(), f.id)
		f.must(err)
		want := turn.Roster{ID: f.id, Address: f.id, Game: testgame.Key, Status: protocol.StatusClosed, Host: "ann", Full: true, Players: []string{"ann", ""}}
		if diff := cmp.Diff(want, roster, cmpopts.IgnoreFields(turn.Roster{}, "Listing"), cmpopts.IgnoreUnexported(turn.Roster{})); diff != "" {
			t.Error(diff)
		}
	})
}

// A player's node may be of another release, so the one request that it passes on must do it all.
func TestTheRoomsOwnNodeSeatsEachPlayerWhoAsksForARematch(t *testing.T) {
	inRace(t, func(t *testing.T, f *fixture) {
		bob := protocol.Player{ID: "bob", Name: "Bob"}
		settings := &protocol.Settings{Seats: new(2), Shuffle: new(false)}
		id, err := f.rooms.Create(t.Context(), ann, "duel", protocol.Create{Game: testgame.Key, Settings: settings})
		f.must(err)
		ask := func(player protocol.Player, request protocol.Request) protocol.Reply {
			replies := make(chan protocol.Reply, 1)
			dispatch(f.rooms, turn.Caller{Player: player}, request, func(reply protocol.Reply) { replies <- reply })
			return <-replies
		}
		f.must(f.rooms.Seat(bob, id))
		ask(ann, protocol.Request{Start: &protocol.Start{Room: id}})
		f.must(f.rooms.Resign(id, bob.ID))
		rematch := protocol.Request{Rematch: &protocol.InRoom{Room: id}}

		next := ask(ann, rematch).Room
		f.must(f.rooms.Seat(protocol.Player{ID: "cy", Name: "Cy"}, next))
		whileFull := ask(bob, rematch)
		ask(ann, protocol.Request{Kick: &protocol.AtPlayer{Room: next, Player: "cy"}})
		replies := []protocol.Reply{whileFull, ask(bob, rematch), ask(bob, rematch)}

		if diff := cmp.Diff([]protocol.Reply{{Refusal: protocol.CodeRoomFull.Refuse()}, {Room: next}, {Room: next}}, replies); diff != "" {
			t.Error(diff)
		}
		roster, err := f.rooms.Roster(t.Context(), next)
		f.must(err)
		if diff := cmp.Diff([]string{"ann", "bob"}, roster.Players); diff != "" {
			t.Error(diff)
		}
	})
}
