package turn_test

import (
	"cmp"
	"context"
	"testing"
	"time"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/internal/testkit/testgame"
	"github.com/playhall/playhall/protocol"
)

func TestAMisclickIsTakenBack(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := r.Duel()
		r.Pass(20 * time.Second)
		doubleClick := ann.Moving("play 11")
		ann.Do(doubleClick)
		answer := bob.Moving("play 21")
		r.Equal("offers", []bool{ann.Update.Undo, bob.Update.Undo}, []bool{true, false})
		bob.Refused(protocol.CodeCannotUndo, bob.Undoing())

		undo := ann.Undoing()
		undo.ID = "undo"
		ann.Do(undo)
		ann.Do(undo)

		r.Equal("cards", ann.View().Cards, []int{11, 12, 13})
		r.Equal("clock", ann.Update.Clock.LeftMs, int64(80_000))
		r.Equal("log", bob.EventTexts(), []string{})
		ann.Refused(protocol.CodeCannotUndo, ann.Undoing())
		ann.Refused(protocol.CodeStaleDecision, doubleClick)

		ann.Move("play 12")
		bob.Refused(protocol.CodeStaleDecision, answer)
		r.RestartAfter(0)
		r.Equal("log after a restart", bob.Another().Events, bob.Events)
	})
}

func TestNoUndoAcrossADrawAnotherSeatsMoveOrATimeout(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := r.Duel()
		ann.Move("draw")
		ann.Refused(protocol.CodeCannotUndo, ann.Undoing())

		bob.Move("play 21")
		ann.Move("ask")
		r.Equal("offer", bob.Update.Undo, false)
		bob.Refused(protocol.CodeCannotUndo, bob.Undoing())

		bob.Move("yes")
		ann.Move("play 11")
		r.Pass(100 * time.Second)
		ann.Refused(protocol.CodeCannotUndo, ann.Undoing())
	})
}

func TestASecretMoveNeitherEndsAnOfferNorIsLostToIt(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := r.Duel()
		ann.Move("play 11")
		ann.ReceivesNothing(func() { bob.Move("mark") })
		r.Equal("an offer to undo the secret", bob.Update.Undo, false)

		ann.Do(ann.Undoing())

		r.Equal("marks", bob.View().Marks, 1)
		r.Equal("Bob's log", bob.EventTexts(), []string{"1: mark"})
		r.Equal("Ann's log", ann.EventTexts(), []string{})
	})
}

func TestMovingAndUndoingBuysNoTime(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, _ := r.Duel()
		for range 3 {
			ann.Move("play 11")
			r.Pass(30 * time.Second)
			ann.Do(ann.Undoing())
		}
		r.Equal("clock", ann.Update.Clock.LeftMs, int64(10_000))

		ann.Move("play 11")
		r.Pass(10 * time.Second)

		r.Equal("offer", ann.Update.Undo, false)
		ann.Refused(protocol.CodeCannotUndo, ann.Undoing())
	})
}

func TestNoUndoInARatedRoom(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, _ := r.Pair(protocol.Create{Settings: &protocol.Settings{Rated: new(true), Shuffle: new(false)}})

		ann.Move(ann.Update.Legal[0])

		ann.Refused(protocol.CodeCannotUndo, ann.Undoing())
	})
}

// scripted is the test game with one bot, which makes a given move, or else its first.
type scripted struct {
	testgame.Game
	move game.Move
}

func (g scripted) Bots() []game.Bot { return []game.Bot{g} }

func (scripted) Name() string { return "scripted" }

func (g scripted) Choose(_ context.Context, state game.State, seat game.Seat, _ game.Seed) (game.Move, error) {
	return cmp.Or(g.move, state.Legal(seat)[0]), nil
}

func threeHands() protocol.Create { return halltest.Dealt([]int{11, 12}, []int{21, 22}, []int{31, 32}) }

func TestAgainstBotsAloneTheirRepliesAreTakenBackToo(t *testing.T) {
	halltest.RunInBothForms(t, func(r *halltest.Rig) {
		ann := r.Guest("Ann").Host(threeHands())
		ann.Begin("")
		r.Pass(95 * time.Second)
		ann.Move("play 11")
		lateClick := ann.Undoing()
		lateClick.ID = "undo"
		r.Pass(time.Minute)
		r.Equal("log", ann.EventTexts(), []string{"0: play 11", "1: play 21", "2: play 31"})

		ann.Do(lateClick)
		ann.Do(lateClick)

		r.Equal("scores", ann.View().Scores, []int{0, 0, 0})
		r.Equal("log", ann.EventTexts(), []string{})
		r.Equal("clock", ann.Update.Clock.LeftMs, int64(100_000))
		ann.Move("play 12")
		r.Pass(time.Minute)
		r.Equal("log after a reload", ann.Another().EventTexts(), []string{"0: play 12", "1: play 21", "2: play 31"})
	}, halltest.WithGame(scripted{}))
}

func TestABotsDrawEndsTheOffer(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann := r.Guest("Ann").Host(threeHands())
		ann.Begin("")
		ann.Move("play 11")
		r.Pass(time.Minute)

		r.Equal("offer", ann.Update.Undo, false)
		ann.Refused(protocol.CodeCannotUndo, ann.Undoing())
	}, halltest.WithGame(scripted{move: "draw"}))
}

func TestWithAnotherPersonABotsReplyEndsTheOffer(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann := r.Guest("Ann").Host(threeHands())
		ann.Do(protocol.Request{AddBot: &protocol.AddBot{Room: ann.Room.ID}})
		r.Guest("Bob").Join(ann.Room.ID)
		ann.Begin("")
		ann.Move("play 11")
		r.Pass(time.Minute)

		r.Equal("log", ann.EventTexts(), []string{"0: play 11", "1: play 21"})
		ann.Refused(protocol.CodeCannotUndo, ann.Undoing())
	}, halltest.WithGame(scripted{}))
}
