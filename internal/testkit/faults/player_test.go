//go:build linux

package faults

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/playhall/playhall/client"
	"github.com/playhall/playhall/protocol"
)

// player plays at random, and notes all that the hall says.
type player struct {
	table   *table
	seat    int
	session protocol.Session
	random  *rand.Rand
	// notes are by room.
	notes map[string]*notes

	// socket is nil between a lost link and the next request.
	socket *client.Client
	node   int
	named  int
	room   string
	update protocol.Update
	// waiting says that the room has told of trouble.
	waiting bool
	// lastAcked is the last acknowledged move, which is sent again on each new socket as if the reply had been lost.
	lastAcked *protocol.Request
}

// notes are what one player knows of one game.
type notes struct {
	moves   []*move
	updates []seenUpdate
	// gaps counts the updates that did not follow on from the one before.
	gaps int
}

// move is a move or an undo. If it was neither acknowledged nor refused, it was given up.
type move struct {
	request        protocol.Request
	sent           []time.Time
	acknowledgedAt time.Time
	refused        bool
}

// seenUpdate is an update, in brief.
type seenUpdate struct {
	at     time.Time
	view   digest
	events []protocol.Event
}

type digest [sha256.Size]byte

// digestOf is the same for all spellings of one JSON value.
func digestOf(text []byte) digest {
	var value any
	json.Unmarshal(text, &value)
	text, _ = json.Marshal(value)
	return sha256.Sum256(text)
}

func (p *player) join(ctx context.Context, room string) error {
	if p.room != "" {
		if _, err := p.ask(ctx, protocol.Request{Unwatch: &protocol.InRoom{Room: p.room}}); err != nil {
			return err
		}
	}
	p.room, p.update, p.lastAcked, p.notes[room] = room, protocol.Update{}, nil, &notes{}
	if _, err := p.ask(ctx, protocol.Request{Sit: &protocol.Sit{Room: room, Seat: &p.seat}}); err != nil {
		return err
	}
	_, err := p.ask(ctx, protocol.Request{Watch: &protocol.InRoom{Room: room}})
	return err
}

// playToEnd plays until the player has been shown the result.
func (p *player) playToEnd(ctx context.Context) (err error) {
	for err == nil && p.update.Standings == nil {
		if !p.awaited() {
			err = p.listen(ctx)
			continue
		}
		if !p.table.finishing.Load() {
			time.Sleep(time.Duration(p.random.Int64N(int64(2 * p.table.plan.thinkTime))))
		}
		if p.catchUp(); p.awaited() {
			err = p.make(ctx, p.choose())
		}
		if err == nil && p.update.Undo && p.update.Decision != nil && p.random.IntN(10) == 0 {
			err = p.make(ctx, protocol.Request{Undo: &protocol.Undo{Room: p.room, Decision: p.update.Decision.ID}})
		}
	}
	return err
}

// awaited is false while a page would offer no moves, but racers keep moving.
func (p *player) awaited() bool {
	if p.waiting && !p.table.race() {
		return false
	}
	return p.update.Decision != nil && slices.Contains(p.update.Decision.Seats, p.seat)
}

func (p *player) choose() protocol.Request {
	choice := p.update.Legal[p.random.IntN(len(p.update.Legal))]
	if p.table.race() && !p.table.noPanics {
		select {
		case choice = <-p.table.panicMoves:
		default:
		}
	}
	return protocol.Request{Move: &protocol.Move{Room: p.room, Decision: p.update.Decision.ID, Move: choice}}
}

// make sends a move until it is answered, or now and then gives it up after one unanswered try.
func (p *player) make(ctx context.Context, request protocol.Request) error {
	m := &move{request: p.name(request)}
	p.notes[p.room].moves = append(p.notes[p.room].moves, m)
	for persistent := p.random.IntN(5) > 0; persistent || len(m.sent) == 0; {
		if err := p.connect(ctx); err != nil {
			return err
		}
		m.sent = append(m.sent, time.Now())
		_, err := p.try(ctx, m.request)
		if err == nil {
			m.acknowledgedAt, p.lastAcked = time.Now(), &m.request
			p.table.moves.Add(1)
		}
		if !errors.Is(err, errUnknownOutcome) {
			m.refused = err != nil
			break
		}
	}
	return p.connect(ctx)
}

// ask repeats a request until it is answered.
func (p *player) ask(ctx context.Context, request protocol.Request) (reply protocol.Reply, err error) {
	for request = p.name(request); ; {
		if err := p.connect(ctx); err != nil {
			return reply, err
		}
		if reply, err = p.try(ctx, request); !transient(err) {
			return reply, err
		}
	}
}

func (p *player) name(request protocol.Request) protocol.Request {
	p.named++
	request.ID = fmt.Sprint(p.seat, "-", p.named)
	return request
}

// listen waits for a message. Like a page, it meets silence with a ping and never
// asks for a fresh view, so a room that has forgotten the player leaves the game stuck.
func (p *player) listen(ctx context.Context) error {
	if p.socket == nil {
		return p.connect(ctx)
	}
	quiet, cancel := context.WithTimeout(ctx, p.table.plan.timeout*2/3)
	defer cancel()
	if message, err := p.socket.Next(quiet); err == nil {
		p.note(message)
		return nil
	}
	answer, cancel := context.WithTimeout(ctx, p.table.plan.timeout/3)
	defer cancel()
	p.try(answer, protocol.Request{Ping: &protocol.Empty{}})
	return ctx.Err()
}

// catchUp notes the messages that have arrived.
func (p *player) catchUp() {
	arrived, cancel := context.WithCancel(context.Background())
	cancel()
	for p.socket != nil {
		message, err := p.socket.Next(arrived)
		if err != nil {
			return
		}
		p.note(message)
	}
}

func (p *player) note(message protocol.Message) {
	if room := message.Room; room != nil && room.ID == p.room {
		if p.waiting = room.Trouble != nil; p.waiting {
			p.table.warnings.Add(1)
		}
	}
	if u := message.Update; u != nil && u.Room == p.room {
		notes := p.notes[p.room]
		if !u.Reset && u.Seq != p.update.Seq+1 {
			notes.gaps++
		}
		notes.updates = append(notes.updates, seenUpdate{time.Now(), digestOf(u.View), u.Events})
		p.update = *u
	}
}
