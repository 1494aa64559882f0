//go:build linux

package faults

import (
	"context"
	"errors"
	"time"

	"github.com/playhall/playhall/client"
	"github.com/playhall/playhall/protocol"
)

const retryAfter = 200 * time.Millisecond

// errUnknownOutcome is for a request that may or may not have been carried out.
var errUnknownOutcome = errors.New("no answer that settles it")

// transient also allows for a request that shared its turn with a panic.
func transient(err error) bool {
	return errors.Is(err, errUnknownOutcome) || errors.Is(err, protocol.CodeInternal.Refuse())
}

func retryable(refusal *protocol.Refusal) bool {
	code := protocol.Code(refusal.Code)
	return code == protocol.CodeStoreUnavailable || code == protocol.CodeShuttingDown || code == protocol.CodeTooFast
}

// try sends a request once. It gives nil, a refusal that is final, or errUnknownOutcome.
func (p *player) try(ctx context.Context, request protocol.Request) (protocol.Reply, error) {
	ctx, cancel := context.WithTimeout(ctx, p.table.plan.timeout)
	defer cancel()
	reply, err := p.socket.Do(ctx, request)
	p.catchUp()
	if err == nil {
		return reply, nil
	}
	if reply.Refusal == nil {
		p.table.timeline.Printf("%s, seat %d, disconnects: %v", p.table.name, p.seat, err)
		p.disconnect()
		return reply, errUnknownOutcome
	}
	if retryable(reply.Refusal) {
		time.Sleep(retryAfter)
		return reply, errUnknownOutcome
	}
	return reply, err
}

// connect tries the nodes in turn, as a proxy with no health checks would.
func (p *player) connect(ctx context.Context) error {
	for p.socket == nil && ctx.Err() == nil {
		p.node = (p.node + 1) % len(p.table.nodes)
		opening, cancel := context.WithTimeout(ctx, p.table.plan.timeout*2/3)
		p.socket, _ = client.Dial(opening, p.table.nodes[p.node].fromPlayers.Load().url, client.Options{Token: p.session.Token})
		cancel()
		if p.socket == nil {
			time.Sleep(retryAfter)
		} else if err := p.resume(ctx); err != nil {
			return err
		}
	}
	return ctx.Err()
}

// resume watches the room on a new socket, which may be lost again meanwhile.
func (p *player) resume(ctx context.Context) error {
	for p.room != "" && p.socket != nil {
		if _, err := p.try(ctx, protocol.Request{Watch: &protocol.InRoom{Room: p.room}}); !transient(err) {
			if err == nil && p.lastAcked != nil {
				p.try(ctx, *p.lastAcked)
			}
			return err
		}
	}
	return nil
}

func (p *player) disconnect() {
	if p.socket != nil {
		p.socket.Close()
		p.catchUp()
		p.socket = nil
	}
}
