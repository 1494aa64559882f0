// Package chat keeps what players say in the lobby and in rooms. A line is
// stored first, and then goes by the bus to its readers on every node.
package chat

import (
	"cmp"
	"context"
	"math"
	"slices"
	"time"

	"github.com/playhall/playhall/internal/feature/rights"
	"github.com/playhall/playhall/internal/input"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/transport/bus"
	"github.com/playhall/playhall/internal/transport/limit"
	"github.com/playhall/playhall/internal/transport/router"
	"github.com/playhall/playhall/internal/transport/wire"
	"github.com/playhall/playhall/internal/turn"
	"github.com/playhall/playhall/protocol"
)

const (
	pageSize = 50
	// keptFor is the age at which a line is deleted.
	keptFor = 90 * 24 * time.Hour
)

// lineEvent is a line, and who may read it.
type lineEvent struct {
	protocol.ChatLine
	// Locked limits it to Players and to invited readers.
	Locked  bool     `json:"locked,omitempty"`
	Players []string `json:"players,omitempty"`
}

const lineChanged = bus.Topic[lineEvent]("chat.line")

// Chat is all of a hall's chats. Each is named by its room's address, and the lobby's by "".
type Chat struct {
	store  *store.Store
	bus    bus.Bus
	rooms  *turn.Rooms
	rights *rights.Rights
	// readers knows which of this node's sockets read which chats.
	readers wire.Subscriptions[turn.Pass]
}

// New starts passing the lines of all nodes to this node's readers.
func New(s *store.Store, b bus.Bus, rooms *turn.Rooms, rights *rights.Rights) *Chat {
	c := &Chat{store: s, bus: b, rooms: rooms, rights: rights}
	lineChanged.Subscribe(b, c.send)
	return c
}

// Register limits every request that uses the store.
func (c *Chat) Register(r *router.Router) {
	router.Handle(r, "watchChat", router.Player, limit.Chat, c.watch)
	router.Handle(r, "unwatchChat", router.Player, limit.None, c.unwatch)
	router.Handle(r, "chatHistory", router.Player, limit.Chat, c.history)
	router.Handle(r, "say", router.Player, limit.Chat, c.say)
	router.Handle(r, "report", router.Player, limit.Chat, c.report)
}

// Publish sends a line that has changed to all who read its chat.
func (c *Chat) Publish(line protocol.ChatLine) {
	var roster turn.Roster
	if line.Room != "" {
		var err error
		roster, err = c.rooms.Roster(context.Background(), line.Room)
		// If the room cannot be read, treat it as locked: spectators see the change when they next load the chat.
		roster.Locked = roster.Locked || err != nil
	}
	c.publish(line, roster)
}

func (c *Chat) publish(line protocol.ChatLine, roster turn.Roster) {
	lineChanged.Publish(c.bus, lineEvent{redacted(line), roster.Locked, roster.Players})
}

// redacted takes the text out of a hidden line.
func redacted(line protocol.ChatLine) protocol.ChatLine {
	if line.Hidden {
		line.Text = ""
	}
	return line
}

// enter refuses a chat that does not exist, or whose room does not let the player in.
func (c *Chat) enter(ctx context.Context, address, player string) (turn.Roster, turn.Pass, error) {
	if address == "" {
		return turn.Roster{}, turn.Pass{Player: player}, nil
	}
	return c.rooms.Enter(ctx, address, player)
}

func (c *Chat) history(q router.Request, body protocol.ChatHistory) (reply protocol.Reply, err error) {
	if _, _, err := c.enter(q.Context(), body.Room, q.Player().ID); err != nil {
		return reply, err
	}
	reply.Chat, err = c.page(q.Context(), body)
	return reply, err
}

func (c *Chat) page(ctx context.Context, query protocol.ChatHistory) (*protocol.ChatPage, error) {
	lines, err := readLines(ctx, c.store, turn.IDOf(query.Room), cmp.Or(query.Before, math.MaxInt64), pageSize+1)
	if err != nil {
		return nil, err
	}
	page := &protocol.ChatPage{Lines: lines[:min(len(lines), pageSize)], More: len(lines) > pageSize}
	slices.Reverse(page.Lines)
	for i, line := range page.Lines {
		line.Room = query.Room
		page.Lines[i] = redacted(line)
	}
	return page, nil
}

func (c *Chat) say(q router.Request, body protocol.Say) (protocol.Reply, error) {
	return protocol.Reply{}, c.addLine(q.Context(), q.Player().ID, body)
}

func (c *Chat) addLine(ctx context.Context, player string, say protocol.Say) error {
	if err := c.rights.MaySpeak(ctx, player); err != nil {
		return err
	}
	text, err := Clean(say.Text)
	if err != nil {
		return err
	}
	roster, _, err := c.enter(ctx, say.Room, player)
	if err != nil {
		return err
	}
	if roster.Status == protocol.StatusClosed {
		return protocol.CodeRoomClosed.Refuse()
	}
	if err := roster.Admit(player); err != nil {
		return err
	}
	trusted, err := c.store.TrustedNow(ctx)
	if err != nil {
		return err
	}
	now, err := c.store.StampNow(ctx)
	if err != nil {
		return err
	}
	var line protocol.ChatLine
	err = c.store.Write(ctx, func(tx *store.Tx) (err error) {
		if err := checkRate(tx, player, roster.ID, now); err != nil {
			return err
		}
		if err := deleteLinesBefore(tx, trusted.Add(-keptFor)); err != nil {
			return err
		}
		line, err = insertLine(tx, roster.ID, player, text, now)
		return err
	})
	if err == nil {
		c.publish(line, roster)
	}
	return err
}

// Clean gives a line as it is stored and shown, or refuses it.
func Clean(text string) (string, error) { return input.CleanText(text, protocol.MaxChatLength) }

// CleanOptional is Clean for a text that may be left blank.
func CleanOptional(text string) (string, error) {
	return input.CleanOptional(text, protocol.MaxChatLength)
}
