package practice

import (
	"context"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution/internal/exercise"
	"github.com/playhall/playhall/games/evolution/internal/match"
	"github.com/playhall/playhall/games/evolution/internal/rules"
	"github.com/playhall/playhall/games/evolution/internal/scenario"
	"github.com/playhall/playhall/games/evolution/internal/view"
)

// maxMoves is several times what one seat makes in a round.
const maxMoves = 200

// The values of Played.Status.
const (
	open     = "open"
	solved   = "solved"
	failed   = "failed"
	revealed = "revealed"
)

// attempt is one player's copy of an exercise.
type attempt struct {
	*exercise.Exercise
	referee exercise.Referee
	goal    scenario.Goal
	match   match.Match
	status  string
	// moments are those since the player's last move.
	moments []Moment
}

// replay plays a player's moves, and the rivals' answers.
func replay(ctx context.Context, e *exercise.Exercise, moves []string) (*attempt, error) {
	if len(moves) > maxMoves {
		return nil, badCall("there are more moves than a round has")
	}
	referee, err := e.Referee(ctx)
	if err != nil {
		return nil, err
	}
	a := &attempt{Exercise: e, referee: referee, status: open}
	a.match.Settings = match.DefaultSettings
	a.match.Table, a.goal = referee.Start()
	a.note(e.Seat, "", game.Outcome{})
	for _, move := range moves {
		if a.status != open {
			return nil, badCall("the exercise ended before this move")
		}
		outcome, err := a.match.Apply(game.Play{Seat: game.Seat(e.Seat), Move: game.Move(move)})
		if err != nil {
			return nil, err
		}
		a.moments = nil
		a.note(e.Seat, move, outcome)
		if err := a.goOn(ctx); err != nil {
			return nil, err
		}
	}
	return a, nil
}

// goOn plays the rivals until the player has something to find. Once the goal is decided, it plays every seat.
func (a *attempt) goOn(ctx context.Context) error {
	for table := a.match.Table; ; {
		if a.status == open {
			verdict, err := a.referee.Judge(ctx, table)
			if err != nil {
				return err
			}
			a.status = [...]string{exercise.Missed: failed, exercise.Open: open, exercise.Settled: solved}[verdict]
		}
		seat := table.Awaited().First()
		if table.Phase == rules.Over || seat == a.Seat && a.status == open {
			return nil
		}
		move, err := a.referee.Best(ctx, table)
		if err != nil {
			return err
		}
		outcome, err := a.match.Play(seat, move)
		if err != nil {
			return err
		}
		a.note(seat, move.String(), outcome)
	}
}

func (a *attempt) isProved() bool {
	_, proved := a.referee.(*exercise.Proof)
	return proved
}

func (a *attempt) reveal(ctx context.Context) error {
	if a.status != open || !a.isProved() {
		return badCall("there is no right line from here")
	}
	a.status, a.moments = revealed, nil
	return a.goOn(ctx)
}

// whyNot refuses a move that the rules do not allow, and says nothing of whether it is right.
func (a *attempt) whyNot(text string) error {
	move, err := rules.ParseMove(text)
	if err != nil {
		return err
	}
	return a.match.Table.Judge(a.Seat, move)
}

func (a *attempt) note(seat int, move string, outcome game.Outcome) {
	v := view.Of(a.match.Table, a.Seat, true)
	if a.match.Table.Phase == rules.Over {
		// The cards that a game's end shows are only stand-ins here.
		v.DeckCards = nil
		for i := range v.Seats {
			if i != a.Seat {
				v.Seats[i].Hand = nil
			}
		}
		if v.Deck > 0 {
			v.Phase, v.TieBreak = rules.RegenerationPhase.String(), ""
		}
	}
	moment := Moment{Seat: seat, Move: move, View: v, Events: []any{}}
	for _, event := range outcome.Events {
		moment.Events = append(moment.Events, event.Data)
	}
	a.moments = append(a.moments, moment)
}

func (a *attempt) report(inLibrary bool) Played {
	played := Played{About: describe(a.Exercise, a.goal, inLibrary), Status: a.status, Moments: a.moments, Legal: []string{}}
	played.About.Unproved = !a.isProved()
	if a.status != open {
		played.Lead, played.Lost = a.Lead(a.match.Table), a.Lost(a.match.Table)
		return played
	}
	for _, move := range a.match.Legal(game.Seat(a.Seat)) {
		played.Legal = append(played.Legal, string(move))
	}
	return played
}

func describe(e *exercise.Exercise, goal scenario.Goal, inLibrary bool) About {
	about := About{Title: e.Name, Decks: e.Table.Options.Decks.Keys(), Seat: e.Seat, Goal: goal.Kind}
	if goal.Lead != nil {
		about.Lead = *goal.Lead
	}
	if inLibrary {
		about.Title, about.ID, about.Theme, about.Level, about.Rating = "", e.Name, e.Theme, e.Level(), e.Rating
	}
	return about
}
