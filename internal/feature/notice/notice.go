// Package notice reaches players who are away, by Web Push and Telegram, and
// announces tables and results in the host's channel.
//
// Send stores a notice in the transaction that makes it true, once for each of the
// player's subscriptions. That is the outbox. Each node's sender then leases one
// subscription at a time, and hands its first notice to a client in package service.
package notice

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"log/slog"
	"time"

	"go.mau.fi/util/exsync"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/concurrency/wait"
	"github.com/playhall/playhall/internal/feature/notice/service"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/transport/bus"
	"github.com/playhall/playhall/protocol"
)

// Kind is what a notice says. It is stored, and is the key of its text in texts/.
type Kind string

const (
	Turn       Kind = "turn"
	Started    Kind = "started"
	FirstTurn  Kind = "firstTurn"
	Won        Kind = "won"
	Ended      Kind = "ended"
	Invitation Kind = "invitation"
	Rematch    Kind = "rematch"

	// These are turns that a plan has handed back.
	planIllegal Kind = "planIllegal"
	planThreat  Kind = "planThreat"
	planLoss    Kind = "planLoss"

	// deadline is what a turn's notice turns into.
	deadline Kind = "deadline"
	// hello answers a player who is setting notices up, so nothing holds it back.
	hello Kind = "hello"

	openTable     Kind = "openTable"
	openSlowTable Kind = "openSlowTable"
	openBankTable Kind = "openBankTable"
	result        Kind = "result"
)

const (
	// sendAfter lets a quick answer or an undo withdraw a notice before it goes.
	sendAfter = 3 * time.Second
	// keptFor is how long a notice is worth sending, unless it says otherwise.
	keptFor = 2 * 24 * time.Hour
)

// Notice is something to tell a player. It must hold no secret, as it shows on a locked screen.
type Notice struct {
	Player string `json:"-"`
	Kind   Kind   `json:"kind"`
	// Path is the page that it is about. A player has one waiting notice a page: a later one replaces it.
	Path string `json:"-"`
	// Opens, if set, is the page that it leads to in place of Path.
	Opens string `json:"opens,omitempty"`
	// Game and From fill the text's {game} and {from}, and Args its other blanks.
	Game string            `json:"game,omitempty"`
	From protocol.Player   `json:"from,omitzero"`
	Args map[string]string `json:"args,omitempty"`
	// Places fill {places}.
	Places []Place `json:"places,omitempty"`
	// Expires, if set, is when it is no longer worth sending.
	Expires time.Time `json:"-"`
}

// Place is a line of a game's result.
type Place struct {
	Rank   int    `json:"rank"`
	Player string `json:"player,omitempty"`
	Name   string `json:"name,omitempty"`
	Bot    bool   `json:"bot,omitempty"`
}

// RoomPath is the Path of a room.
func RoomPath(id string) string { return "/r/" + id }

type Config struct {
	Store *store.Store
	Bus   bus.Bus
	Games []game.Game
	// Push is always there. Telegram is nil without a bot.
	Push     *service.Push
	Telegram *service.Telegram
	Channels Channels
	// Admit refuses a player who may not take part. They are sent nothing.
	Admit func(context.Context, protocol.Player) error
	// LookEvery is the longest wait between looks at the outbox, for what another node has left there.
	LookEvery time.Duration
	Log       *slog.Logger
}

// Notices is a hall's notices. Its methods may be called from many goroutines.
type Notices struct {
	Config
	texts       texts
	subscribers subscribers
	// outboxChanged wakes the sender.
	outboxChanged wait.Signal
}

// New gives notices that are stored, but not sent until Run.
func New(ctx context.Context, config Config) (*Notices, error) {
	texts, err := readTexts(config.Games)
	if err != nil {
		return nil, err
	}
	n := &Notices{Config: config, texts: texts, subscribers: subscribers{Map: exsync.NewMap[string, settings]()}, outboxChanged: wait.NewSignal()}
	if err := n.subscribeChannels(ctx); err != nil {
		return nil, err
	}
	return n, n.subscribers.refresh(ctx, n.Store)
}

// Subscribed says whether a player has any way to be reached. It does not use the store.
func (n *Notices) Subscribed(player string) bool {
	_, subscribed := n.subscribers.Get(player)
	return subscribed
}

// Send stores a notice, which goes out if the transaction commits. It never reads,
// so it takes no lock, and it runs no SQL for a player with no subscription.
func (n *Notices) Send(tx *store.Tx, notice Notice) error { return n.send(tx, notice, time.Time{}) }

// send is Send with a time, if any, at which the notice comes again as a deadline.
func (n *Notices) send(tx *store.Tx, notice Notice, remind time.Time) error {
	if !n.Subscribed(notice.Player) {
		return nil
	}
	return n.enqueue(tx, toPlayer, notice.Player, notice, time.Now().Add(sendAfter), remind)
}

func (n *Notices) enqueue(tx *store.Tx, audience insertion, whom string, notice Notice, due, remind time.Time) error {
	body, err := json.Marshal(notice)
	if err != nil {
		return err
	}
	if notice.Expires.IsZero() {
		notice.Expires = due.Add(keptFor)
	}
	n.outboxChanged.Notify()
	return tx.Run(string(audience), whom, notice.Path, rand.Text(), string(body), due.UnixMilli(), max(0, remind.UnixMilli()), notice.Expires.UnixMilli())
}
