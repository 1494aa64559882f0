package realtime

import (
	"maps"
	"slices"
	"time"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/concurrency/guard"
)

const (
	// maxAttendees is more than a world keeps scores for. Past it, whoever left first is forgotten.
	maxAttendees = 1024
	// maxSpans bounds what is kept of someone who comes and goes. Past it, a gap counts as time in the seat.
	maxSpans = 8
	// A round that ends within replayWithin of a move between nodes may have ended on
	// the last node too, after its checkpoint. Its players are taken to have sat for
	// presumedSeated before, so that the two reports overlap and only one counts.
	replayWithin   = 15 * time.Second
	presumedSeated = 2 * time.Minute
)

// Span is a stretch of time.
type Span struct{ From, To time.Time }

// Score is what a person made in a round, and when.
type Score struct {
	game.Score
	// Seated is when they had a seat, in order. It is not empty.
	Seated []Span
}

// attendance has the spans for which each player has had a seat in this round. An open one has no To.
type attendance map[string][]Span

func (a attendance) sit(player string, now time.Time) {
	spans := a[player]
	switch last := len(spans) - 1; {
	case last >= 0 && spans[last].To.IsZero():
	case len(spans) == maxSpans:
		spans[last].To = time.Time{}
	default:
		if last < 0 && len(a) >= maxAttendees {
			a.forgetOne()
		}
		a[player] = append(spans, Span{From: now})
	}
}

func (a attendance) leave(player string, now time.Time) {
	if spans := a[player]; len(spans) > 0 && spans[len(spans)-1].To.IsZero() {
		spans[len(spans)-1].To = now
	}
}

func (a attendance) forgetOne() {
	leftAt := func(player string) time.Time { return a[player][len(a[player])-1].To }
	gone := slices.DeleteFunc(slices.Collect(maps.Keys(a)), func(player string) bool { return leftAt(player).IsZero() })
	// A room has far fewer seats than maxAttendees, so somebody is gone.
	delete(a, slices.MinFunc(gone, func(x, y string) int { return leftAt(x).Compare(leftAt(y)) }))
}

// endRound reports a round's scores, and begins the next round's attendance.
func (r *room) endRound(scores []game.Score) {
	r.log.Debug("round ended", "players", len(scores))
	now := time.Now()
	timed := make([]Score, len(scores))
	for i, score := range scores {
		r.attendance.leave(score.Player.ID, now)
		seated := r.attendance[score.Player.ID]
		if !r.resumedAt.IsZero() && r.since(0) < replayWithin {
			seated = slices.Insert(seated, 0, Span{r.resumedAt.Add(-presumedSeated), r.resumedAt})
		}
		if len(seated) == 0 {
			// They made their points on another node.
			seated = []Span{{now.Add(-r.tick), now}}
		}
		timed[i] = Score{score, seated}
	}
	clear(r.attendance)
	r.resumedAt = time.Time{}
	for _, c := range r.clients {
		if c.seat != game.Spectator {
			r.attendance.sit(c.player.ID, now)
		}
	}
	if len(timed) > 0 {
		r.rooms.roundEnded(r.key.game, timed)
	}
}

// abandonRound reports the round that a closing room is in, unless another node will carry it on.
func (r *room) abandonRound() {
	world, ok := r.world.(game.Abandoner)
	if !ok || r.leaseLost() || r.movesToAnotherNode() {
		return
	}
	if err := guard.Run(func() error {
		r.endRound(world.Abandon())
		return nil
	}); err != nil {
		r.log.Error("real-time room failed as it closed", "error", err)
	}
}
