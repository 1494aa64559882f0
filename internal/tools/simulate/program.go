package simulate

import (
	"context"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/goccy/go-json"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/transport/wire"
	"github.com/playhall/playhall/internal/turn/gamelog"
	"github.com/playhall/playhall/protocol"
)

// programPrefix begins the name of a bot that is another program.
const programPrefix = "exec:"

// program is a bot in any language. It plays one game at a time, in any number of its seats.
type program struct {
	name        string
	args        []string
	stderr      io.Writer
	moveTimeout time.Duration

	// running is nil after a crash or a timeout, until the next game needs it.
	running *process
	cpu     time.Duration
	// seats are the program's in this game.
	seats []*programSeat
}

// line is the part of protocol.Update that makes sense with no room.
type line struct {
	Seat      game.Seat           `json:"seat"`
	View      any                 `json:"view"`
	Legal     []game.Move         `json:"legal,omitempty"`
	Decision  *protocol.Decision  `json:"decision,omitempty"`
	Events    []protocol.Event    `json:"events"`
	Standings []protocol.Standing `json:"standings,omitempty"`
	Failure   string              `json:"failure,omitempty"`
}

type programSeat struct {
	seat game.Seat
	// unsent are the events since the seat's last line, and keys counts all that it has seen.
	unsent []protocol.Event
	keys   int
}

func (p *program) Name() string { return p.name }

func (p *program) start(ctx context.Context) (err error) {
	if p.running == nil {
		p.running, err = startProcess(ctx, p.args, p.stderr)
	}
	return err
}

// Choose may show the world as it is: a sample looks to its seat as the true state does.
func (p *program) Choose(ctx context.Context, world game.State, seat game.Seat, _ game.Seed) (game.Move, error) {
	if err := p.start(ctx); err != nil {
		return "", err
	}
	open, legal := world.Decision(), world.Legal(seat)
	answer, err := p.send(line{Seat: seat, View: world.View(seat), Legal: legal, Decision: wire.Decision(open.ID, open)})
	if err == nil && !slices.Contains(legal, game.Move(answer)) {
		err = fmt.Errorf("the program answered %.80q, which is an illegal move", answer)
	}
	return game.Move(answer), err
}

func (p *program) send(l line) (answer string, err error) {
	s := p.seats[slices.IndexFunc(p.seats, func(s *programSeat) bool { return s.seat == l.Seat })]
	l.Events, s.unsent = s.unsent, []protocol.Event{}
	text, err := json.Marshal(l)
	if err != nil {
		return "", err
	}
	if answer, err = p.running.exchange(append(text, '\n'), len(l.Legal) > 0, p.moveTimeout); err != nil {
		p.cpu, p.running = p.cpu+p.running.cpu(), nil
	}
	return answer, err
}

func (p *program) sit(seat game.Seat) {
	p.seats = append(p.seats, &programSeat{seat: seat, unsent: []protocol.Event{}})
}

// keepEvents keeps the events that each of the program's seats may see.
func (p *program) keepEvents(events []gamelog.Event) {
	for _, e := range events {
		for _, s := range p.seats {
			if e.VisibleTo(s.seat) {
				s.keys++
				s.unsent = append(s.unsent, protocol.Event{Key: s.keys, Data: e.Data})
			}
		}
	}
}

// leave sends a game's last line. The final state is nil if the game failed.
func (p *program) leave(final game.State, standings []protocol.Standing, failure string) {
	if p.running != nil && len(p.seats) > 0 {
		last := line{Seat: p.seats[0].seat, Standings: standings, Failure: failure}
		if final != nil {
			last.View = final.View(last.Seat)
		}
		p.running.dropStrayLines()
		_, _ = p.send(last) // the game is decided, and the next one starts the program again
	}
	p.seats = nil
}

// stop gives the CPU time that all runs of the program took.
func (p *program) stop() time.Duration {
	if p.running != nil {
		p.running.end()
		p.cpu, p.running = p.cpu+p.running.cpu(), nil
	}
	return p.cpu
}
