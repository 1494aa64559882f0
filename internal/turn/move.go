package turn

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/transport/presence"
	"github.com/playhall/playhall/internal/turn/gamelog"
	"github.com/playhall/playhall/internal/turn/match"
	"github.com/playhall/playhall/protocol"
)

// mayPlay checks that a seat is in a running game.
func (r *room) mayPlay(seat game.Seat) error {
	switch {
	case r.status() == protocol.StatusClosed:
		return protocol.CodeRoomClosed.Refuse()
	case !r.match.Begun():
		return protocol.CodeNotStarted.Refuse()
	case !r.playing():
		return protocol.CodeGameOver.Refuse()
	case r.seating.Seats[seat].Resigned:
		return protocol.CodeResigned.Refuse()
	}
	return nil
}

// mayAnswer checks that a person may act on a decision just now.
func (r *room) mayAnswer(seat game.Seat, decision int) error {
	return cmp.Or(r.refuseIfTimeUp(), r.mayDecide(seat, decision))
}

// mayDecide checks that a seat may, whoever plays it.
func (r *room) mayDecide(seat game.Seat, decision int) error {
	switch err := r.mayPlay(seat); {
	case err != nil:
		return err
	case r.vote.Paused:
		return protocol.CodePaused.Refuse()
	case decision != r.match.DecisionNumber:
		return protocol.CodeStaleDecision.Refuse()
	}
	return nil
}

// checkMoveSize keeps a long move from the room, and from other nodes.
func (*Rooms) checkMoveSize(_ presence.Socket, body protocol.Move) error {
	if len(body.Move) > protocol.MaxMoveBytes {
		return protocol.CodeTooLarge.Refuse("max", strconv.Itoa(protocol.MaxMoveBytes))
	}
	return nil
}

func (r *room) move(c *call, body protocol.Move) error {
	if r.match.Repeats(c.seat, gamelog.Request{ID: c.ID, Kind: string(game.StepMove), Move: body.Move, Decision: body.Decision}) {
		return nil
	}
	if err := r.mayAnswer(c.seat, body.Decision); err != nil {
		return err
	}
	r.seating.Seats[c.seat].Acted()
	r.noteMove()
	return r.play(c.seat, game.Move(body.Move), c.ID)
}

// play makes a person's or a bot's move.
func (r *room) play(seat game.Seat, move game.Move, requestID string) error {
	play := game.Play{Seat: seat, Move: move, Elapsed: r.clocks.Elapsed()}
	step, err := r.match.TryPlay(play)
	if err != nil {
		return refuseFault(r.log, err)
	}
	if err := r.match.Charge(play, step); err != nil {
		return err
	}
	if err := r.reviseUndo(play, step); err != nil {
		return err
	}
	if !r.settings.Tournament.TimeUp {
		r.seating.Seats[seat].CountMove()
	}
	r.clocks.Moved(seat, step.State.Decision())
	return r.enter(moveEntry(play, requestID), step)
}

func moveEntry(play game.Play, requestID string) store.Entry {
	return store.Entry{Kind: string(game.StepMove), Seat: int(play.Seat), Move: string(play.Move), Request: requestID}
}

// enter makes a step, and has the seats, the clocks and the room's status follow it.
func (r *room) enter(entry store.Entry, step match.Step) error {
	before, number := r.match.Decision(), r.match.DecisionNumber
	if err := r.match.Enter(entry, step); err != nil {
		return err
	}
	r.changed = true
	if r.match.DecisionNumber != number {
		r.noteAsked()
	}
	r.trackDone(before)
	r.advancePlans(entry, number, before.Seats)
	r.clocks.Open(r.question())
	if result, over := step.State.Result(); over {
		r.finish(result)
	}
	return nil
}

// trackDone finds the people who have played their part. Asking the game costs a clone, so it is
// asked only about those who have left a decision that stays open, and those who were done before.
func (r *room) trackDone(before game.Decision) {
	now := r.match.Decision()
	for i, s := range r.seating.Seats {
		seat := game.Seat(i)
		left := now.ID == before.ID && slices.Contains(before.Seats, seat) && !slices.Contains(now.Seats, seat)
		if s.Playing() && (left || s.Done) {
			r.seating.Seats[i].Done = r.match.IsDone(seat)
		}
	}
}

// explain gives the refusal that a move would get.
func (r *room) explain(c *call, body protocol.Move) error {
	if err := r.mayAnswer(c.seat, body.Decision); err != nil {
		return err
	}
	_, err := r.match.TryPlay(game.Play{Seat: c.seat, Move: game.Move(body.Move), Elapsed: r.clocks.Elapsed()})
	return refuseFault(r.log, err)
}
