package notice

import (
	"context"
	"sync"
	"time"

	"github.com/playhall/playhall/internal/concurrency/wait"
	"github.com/playhall/playhall/internal/store"
)

const (
	// maxSending bounds a node's sends at once. A subscription has one at a time, so a slow one holds up no other.
	maxSending = 32
	// leasedFor outlasts any send. It is how long a node that dies holds up a subscription.
	leasedFor = time.Minute
	// firstSendAfter lets open pages connect again after a restart, and say that they are looked at.
	firstSendAfter = 10 * time.Second
	// After a change to the outbox the sender looks each pollEvery, for longer than the transaction may take to commit.
	pollFor   = 15 * time.Second
	pollEvery = time.Second
	// lookAgainAfter is the wait after a failure of the store.
	lookAgainAfter = 10 * time.Second

	sweepEvery = 6 * time.Hour
	// sweptAfter outlasts an open table, so that none is announced twice.
	sweptAfter = 14 * 24 * time.Hour
)

// services are those that this node can send by, with gaps for the others.
type services [4]via

func (n *Notices) services() services {
	s := services{viaPush}
	if n.Telegram != nil {
		s[1] = viaTelegram
	}
	if n.Channels.Group != "" {
		s[2] = viaGroup
	}
	if n.Channels.Discord != nil {
		s[3] = viaDiscord
	}
	return s
}

// after gives a query's arguments: the first, and then the services.
func (s services) after(first any) []any {
	return []any{first, string(s[0]), string(s[1]), string(s[2]), string(s[3])}
}

// sender empties the outbox. Every node runs one.
type sender struct {
	*Notices
	// slots has a value for each send under way.
	slots   chan struct{}
	freed   wait.Signal
	working sync.WaitGroup
	swept   time.Time
}

// Run sends notices and reads the bot's messages until ctx ends. It sees through the
// sends that are under way, so that a restart does not repeat them.
func (n *Notices) Run(ctx context.Context) {
	s := &sender{Notices: n, slots: make(chan struct{}, maxSending), freed: wait.NewSignal(), swept: time.Now()}
	defer s.working.Wait()
	defer subscribersChanged.Subscribe(n.Bus, func(struct{}) { n.outboxChanged.Notify() })()
	defer playerDeleted.Subscribe(n.Bus, func(player string) { go n.subscribers.drop(player) })()
	if n.Telegram != nil {
		s.working.Go(func() { n.runBot(ctx) })
	}
	begins := time.Now().Add(firstSendAfter)
	var lastChange time.Time
	for pause := min(firstSendAfter, n.LookEvery); ; {
		select {
		case <-ctx.Done():
			return
		case <-n.outboxChanged:
			// Changes come with every turn, so they only bring the next look forward.
			lastChange = time.Now()
			wait.For(ctx, min(pause, pollEvery/4))
		case <-s.freed:
		case <-time.After(pause):
		}
		var err error
		if pause, err = s.look(ctx, begins); err != nil && ctx.Err() == nil {
			n.Log.Error("notices cannot be sent", "error", err)
			pause = lookAgainAfter
		} else if time.Since(lastChange) < pollFor {
			pause = min(pause, pollEvery)
		}
	}
}

// look starts the sends that are due, and says how long to wait for the next.
func (s *sender) look(ctx context.Context, begins time.Time) (time.Duration, error) {
	if err := s.subscribers.refresh(ctx, s.Store); err != nil || time.Now().Before(begins) {
		return min(time.Until(begins), s.LookEvery), err
	}
	if time.Since(s.swept) >= sweepEvery {
		s.swept = time.Now()
		if err := s.subscribers.dropUnsubscribed(ctx, s.Store); err != nil {
			return 0, err
		}
		if err := s.Store.Write(ctx, func(tx *store.Tx) error { return sweep(tx, s.swept.Add(-sweptAfter)) }); err != nil {
			return 0, err
		}
	}
	if s.subscribers.none() && !s.Channels.any() {
		return s.LookEvery, nil
	}
	due, err := dueSubscriptions(ctx, s.Store, s.services(), time.Now(), maxSending-len(s.slots))
	if err != nil {
		return 0, err
	}
	for _, id := range due {
		if err := s.start(ctx, id); err != nil {
			return 0, err
		}
	}
	if len(s.slots) == maxSending {
		return s.LookEvery, nil
	}
	next, err := nextDue(ctx, s.Store, s.services(), time.Now().Add(s.LookEvery))
	return time.Until(next), err
}

// start sends a subscription its first notice, unless another node is quicker.
func (s *sender) start(ctx context.Context, subscription string) error {
	ctx = context.WithoutCancel(ctx)
	if ours, err := lease(ctx, s.Store, subscription, time.Now().Add(leasedFor)); !ours {
		return err
	}
	s.slots <- struct{}{}
	s.working.Go(func() {
		if err := s.deliver(ctx, subscription); err != nil {
			s.Log.Error("a notice cannot be sent", "error", err)
		}
		<-s.slots
		s.freed.Notify()
	})
	return nil
}
