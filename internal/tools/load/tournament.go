package load

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"time"

	"github.com/playhall/playhall/client"
	"github.com/playhall/playhall/internal/cli"
	"github.com/playhall/playhall/internal/concurrency/wait"
	"github.com/playhall/playhall/protocol"
)

const (
	// tournamentThink gets a tournament over with in a minute or two.
	tournamentThink = 20 * time.Millisecond
	roundMinutes    = 60
	// askAfter is how long a player waits to be called to a table, as a call is lost with a link.
	askAfter = 5 * time.Second
)

// Tournament is a Swiss tournament to play to its end.
type Tournament struct {
	Game                    string
	Entrants, Rounds, Seats int
	Think                   time.Duration
}

// TournamentReport adds a tournament's outcome to a Report.
type TournamentReport struct {
	Report
	Tournament string             `json:"tournament"`
	Standings  []protocol.Entrant `json:"standings"`
}

// Measure plays the tournament in place of the plan's rooms, and for as long as it takes.
func (t Tournament) Measure(ctx context.Context, plan Plan) (TournamentReport, error) {
	o, err := t.organise(ctx, plan)
	if err != nil {
		return TournamentReport{}, fmt.Errorf("making a tournament at %s: %w", plan.Server, err)
	}
	defer o.HTTP.CloseIdleConnections()
	plan.Rooms, plan.Players, plan.until = t.Entrants, 1, o.run
	report, err := Measure(ctx, plan, o.enter)
	if o.page.About.Ended == 0 {
		// It would otherwise stay in the hall, with bots at its tables. The run has failed already.
		cancelling, stop := context.WithTimeout(context.WithoutCancel(ctx), answerWithin)
		defer stop()
		_ = o.act(cancelling, protocol.TournamentCancel)
	}
	return TournamentReport{report, o.id, o.page.Standings}, err
}

// organiser is the guest who runs the tournament, and does not play.
type organiser struct {
	Tournament
	Caller
	id   string
	page protocol.Tournament
}

func (t Tournament) organise(ctx context.Context, plan Plan) (*organiser, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, joinTimeout, errSilent)
	defer cancel()
	httpClient := plan.countingClient(new(atomic.Int64))
	session, err := client.NewGuest(ctx, plan.Server, client.Options{HTTPClient: httpClient})
	if err != nil {
		return nil, err
	}
	o := &organiser{Tournament: t, Caller: Caller{Server: plan.Server, HTTP: httpClient, Token: session.Token}}
	var made protocol.TournamentNews
	err = o.Call(ctx, protocol.TournamentsPath, protocol.NewTournament{ID: rand.Text(), Setup: protocol.TournamentSetup{
		Name: "Load test", Game: t.Game, Format: protocol.FormatSwiss, Rounds: t.Rounds, RoundMinutes: roundMinutes,
		Settings: protocol.Settings{Seats: &t.Seats},
	}}, &made)
	o.id = made.ID
	return o, err
}

func (o *organiser) path() string { return protocol.TournamentsPath + "/" + o.id }

func (o *organiser) act(ctx context.Context, action protocol.TournamentAction) error {
	return o.Call(ctx, o.path()+"/acts", protocol.TournamentAct{Action: action}, nil)
}

// enter is a Game of one player.
func (o *organiser) enter(ctx context.Context, run *Run, _ string) error {
	p, err := openPage(ctx, run, run.HTTP)
	if err != nil {
		return err
	}
	if err := p.caller().Call(ctx, o.path()+"/entry", protocol.Empty{}, nil); err != nil {
		p.close()
		return err
	}
	run.Go(func() (err error) {
		defer p.close()
		for err == nil {
			if err = p.awaitTable(ctx); err == nil {
				err = p.play(ctx, o.Think, forEver)
			}
		}
		return err
	})
	return nil
}

// run starts the tournament, and follows it to its end.
func (o *organiser) run(ctx context.Context, run *Run, progress *cli.Progress) error {
	if err := o.act(ctx, protocol.TournamentStart); err != nil {
		return err
	}
	for o.page.About.Ended == 0 {
		if !wait.For(ctx, progressEvery) {
			return ctx.Err()
		}
		var page protocol.Tournament
		if err := o.fetch(ctx, &page); err == nil {
			o.page = page
			progress.Set(page.About.Round-1, o.Rounds)
		} else if !run.Reconnect {
			return err
		}
	}
	if about := o.page.About; about.Status != protocol.TournamentFinished || about.Round != o.Rounds {
		return fmt.Errorf("the tournament is %s after %d of %d rounds", about.Status, about.Round, o.Rounds)
	}
	return nil
}

func (o *organiser) fetch(ctx context.Context, page *protocol.Tournament) error {
	ctx, cancel := context.WithTimeout(ctx, quietFor+answerWithin)
	defer cancel()
	return o.Call(ctx, o.path(), nil, page)
}

// awaitTable goes to the player's next table.
func (p *page) awaitTable(ctx context.Context) error {
	for until := time.Now().Add(askAfter); p.called == "" || p.called == p.room; {
		err := p.receive(ctx, until)
		if errors.Is(err, errTimeUp) {
			var mine protocol.Reply
			mine, err = p.do(ctx, protocol.Request{MyRooms: &protocol.Empty{}})
			if until = time.Now().Add(askAfter); len(mine.Rooms) > 0 {
				p.called = mine.Rooms[0].ID
			}
		}
		if err != nil {
			return err
		}
	}
	return p.show(ctx, p.called)
}

func (r TournamentReport) text() string {
	var text strings.Builder
	text.WriteString(r.Report.text() + "\nplace  points  rivals  wins  player\n")
	for _, e := range r.Standings {
		fmt.Fprintf(&text, "%5d %7d %7.1f %5d  %s\n", e.Place, e.Points, e.Rivals, e.Wins, e.Name)
	}
	return text.String()
}
