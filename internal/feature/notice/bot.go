package notice

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"strconv"
	"strings"
	"time"

	"github.com/playhall/playhall/internal/concurrency/wait"
	"github.com/playhall/playhall/internal/feature/notice/service"
	"github.com/playhall/playhall/internal/store"
)

const (
	// linkLasts is how long a link to the bot can be used.
	linkLasts = time.Hour
	// maxLinks lets a few of a player's pages offer one at once.
	maxLinks = 5
	// readerLasts outlasts one wait for messages. Telegram lets only one node wait at a time.
	readerLasts = service.LongPoll + 30*time.Second
	// askToReadEvery is how often the other nodes try to become the reader.
	askToReadEvery  = 10 * time.Second
	longestBotPause = 5 * time.Minute
)

func telegramID(player string) string { return "telegram:" + player }

func hash(secret string) []byte {
	sum := sha256.Sum256([]byte(secret))
	return sum[:]
}

// newLink gives the address that opens the bot with a code, which ties the chat to a player. It works once.
func (n *Notices) newLink(tx *store.Tx, player, origin string) (string, error) {
	code, now := rand.Text(), time.Now()
	if err := tx.Run(`DELETE FROM notice_links WHERE player_id = $1 AND code_hash NOT IN (
		SELECT code_hash FROM notice_links WHERE player_id = $1 ORDER BY expires_at DESC, code_hash LIMIT $2)`, player, maxLinks-1); err != nil {
		return "", err
	}
	return n.Telegram.StartURL(code), tx.Run(`INSERT INTO notice_links (code_hash, player_id, origin, expires_at) VALUES ($1, $2, $3, $4)`,
		hash(code), player, origin, now.Add(linkLasts).UnixMilli())
}

// runBot answers what people write to the bot, until ctx ends. It asks Telegram for that, so the hall needs no open port.
func (n *Notices) runBot(ctx context.Context) {
	reader := rand.Text()
	defer func() {
		// If this fails, the next reader only starts later.
		_ = n.Store.Run(context.WithoutCancel(ctx), `UPDATE notice_bots SET read_until = 0 WHERE reader = $1`, reader)
	}()
	for pause, failures := time.Duration(0), 0; wait.For(ctx, pause); {
		var err error
		if pause, err = n.readMessages(ctx, reader); err == nil || ctx.Err() != nil {
			failures = 0
			continue
		}
		n.Log.Error("the Telegram bot cannot read its messages", "error", err)
		pause = max(pause, min(backOff(failures), longestBotPause))
		failures++
	}
}

// readMessages answers one batch, if no other node is the reader, and says how long to wait before the next.
func (n *Notices) readMessages(ctx context.Context, reader string) (time.Duration, error) {
	if err := n.Telegram.Introduce(ctx); err != nil {
		return 0, err
	}
	var next int64
	err := n.Store.Write(ctx, func(tx *store.Tx) error {
		return tx.QueryRow(`INSERT INTO notice_bots (id, reader, read_until, next_update) VALUES ($1, $2, $3, 0)
			ON CONFLICT (id) DO UPDATE SET reader = excluded.reader, read_until = excluded.read_until
			WHERE notice_bots.reader = excluded.reader OR notice_bots.read_until < $4 RETURNING next_update`,
			n.Telegram.ID(), reader, time.Now().Add(readerLasts).UnixMilli(), time.Now().UnixMilli()).Scan(&next)
	})
	if errors.Is(err, store.ErrNotFound) {
		return askToReadEvery, nil
	} else if err != nil {
		return 0, err
	}
	updates, answer := n.Telegram.Updates(ctx, next)
	if answer.Cause != nil {
		return answer.Cooldown, answer.Cause
	}
	if len(updates) == 0 && next != 0 {
		// All before it are confirmed, and after a quiet week Telegram numbers its updates afresh.
		return 0, n.Store.Write(ctx, func(tx *store.Tx) error { return n.readUpTo(tx, 0) })
	}
	for _, update := range updates {
		if err := n.answer(ctx, update); err != nil {
			return 0, err
		}
	}
	return 0, nil
}

func (n *Notices) readUpTo(tx *store.Tx, next int64) error {
	return tx.Run(`UPDATE notice_bots SET next_update = $2 WHERE id = $1`, n.Telegram.ID(), next)
}

// answer acts on a message in the transaction that marks it as read, so it acts once.
func (n *Notices) answer(ctx context.Context, update service.Update) error {
	var reply string
	if err := n.Store.Write(ctx, func(tx *store.Tx) (err error) {
		if reply, err = n.runCommand(tx, update.Message); err != nil {
			return err
		}
		return n.readUpTo(tx, update.ID+1)
	}); err != nil {
		return err
	}
	if reply != "" {
		n.Telegram.Reply(ctx, update.Message.Chat.ID, reply)
	}
	return n.refreshEverywhere(ctx)
}

// runCommand does what a message asks, and gives the reply, if any.
func (n *Notices) runCommand(tx *store.Tx, m service.Incoming) (string, error) {
	language, _, _ := strings.Cut(m.From.Language, "-")
	replies, chat := n.texts.in(language).Replies, strconv.FormatInt(m.Chat.ID, 10)
	command, code, _ := strings.Cut(m.Text, " ")
	command, _, _ = strings.Cut(command, "@")
	switch private := m.Chat.Type == "private"; {
	case !private && command == "/id":
		return strings.ReplaceAll(replies.Group, "{chat}", chat), nil
	case !private:
		return "", nil
	case command == "/stop":
		return replies.Stopped, tx.Run(`DELETE FROM notice_subscriptions WHERE via = 'telegram' AND address = $1`, chat)
	case command != "/start" || code == "":
		return replies.Help, nil
	}
	err := n.link(tx, code, subscription{via: viaTelegram, address: chat, label: m.From.Label()})
	if errors.Is(err, store.ErrNotFound) {
		return replies.Expired, nil
	}
	return "", err
}

// link gives a chat to the player whose code it sent, or gives store.ErrNotFound.
func (n *Notices) link(tx *store.Tx, code string, s subscription) error {
	if err := tx.QueryRow(`SELECT player_id, origin FROM notice_links WHERE code_hash = $1 AND expires_at > $2`,
		hash(code), time.Now().UnixMilli()).Scan(&s.player, &s.origin); err != nil {
		return err
	}
	s.id = telegramID(s.player)
	if err := tx.Run(`DELETE FROM notice_links WHERE player_id = $1`, s.player); err != nil {
		return err
	}
	// The ids of the messages that were sent mean nothing in another chat.
	if err := deleteSubscription(tx, s.id); err != nil {
		return err
	}
	if err := s.save(tx); err != nil {
		return err
	}
	if err := touchSettings(tx, s.player); err != nil {
		return err
	}
	return n.greet(tx, toSubscription, s.id)
}

// greet shows a player what a notice looks like.
func (n *Notices) greet(tx *store.Tx, audience insertion, whom string) error {
	now := time.Now()
	return n.enqueue(tx, audience, whom, Notice{Kind: hello, Path: "/", Expires: now.Add(linkLasts)}, now, time.Time{})
}
