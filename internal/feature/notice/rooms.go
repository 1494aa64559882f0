package notice

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/turn"
	"github.com/playhall/playhall/protocol"
)

// The methods in this file make Notices a turn.Notifier.

const (
	// longestWarning is how long before a slow game's deadline its reminder comes.
	longestWarning = 3 * time.Hour
	// shortestWarning is the least time in which a reminder can be of use.
	shortestWarning = 15 * time.Second
)

var stoppedPlans = map[game.StopCause]Kind{game.StopThreat: planThreat, game.StopLoss: planLoss}

func (n *Notices) GameStarted(tx *store.Tx, t turn.Turn) error {
	return n.Send(tx, Notice{Player: t.Player, Kind: Started, Path: RoomPath(t.Room), Game: t.Game})
}

func (n *Notices) TurnBegan(tx *store.Tx, t turn.Turn) error {
	notice := Notice{Player: t.Player, Kind: Turn, Path: RoomPath(t.Room), Game: t.Game}
	switch {
	case t.First:
		notice.Kind = FirstTurn
	case t.PlanStopped:
		notice.Kind = cmp.Or(stoppedPlans[t.StopCause], planIllegal)
	}
	var remind time.Time
	remind, notice.Expires = n.reminderOf(t)
	return n.send(tx, notice, remind)
}

func (n *Notices) DeadlineMoved(tx *store.Tx, t turn.Turn) error {
	n.outboxChanged.Notify()
	remind, expires := n.reminderOf(t)
	return moveReminder(tx, t.Player, RoomPath(t.Room), remind, expires)
}

// reminderOf says when a turn's reminder is due, and when it expires. One that expires as it comes due is never sent.
func (n *Notices) reminderOf(t turn.Turn) (remind, expires time.Time) {
	if t.Deadline.IsZero() {
		expires = time.Now().Add(keptFor)
		return expires, expires
	}
	warning := min(t.Limit/4, longestWarning)
	if warning < shortestWarning {
		return t.Deadline, t.Deadline
	}
	remind = t.Deadline.Add(-warning)
	// A reminder that quiet hours would hold until too late comes before them.
	settings, _ := n.subscribers.Get(t.Player)
	if from, until := settings.quietAround(remind); !until.Before(t.Deadline.Add(-warning / 4)) {
		if early := from.Add(-warning / 4); time.Until(early) > warning/4 {
			remind = early
		}
	}
	return remind, t.Deadline
}

func (n *Notices) Settled(tx *store.Tx, room, player string) error {
	if !n.Subscribed(player) {
		return nil
	}
	return deleteNotice(tx, player, RoomPath(room))
}

func (n *Notices) Invited(tx *store.Tx, i turn.Invitation) error {
	// An invitation is answered in the lobby, as its room may ask for a key that a notice must not hold.
	notice := Notice{Kind: Invitation, Path: RoomPath(i.Room), Opens: "/", Game: i.Game, From: i.From}
	if i.Rematch {
		notice.Kind, notice.Opens = Rematch, ""
	}
	for _, notice.Player = range i.Players {
		if err := n.Send(tx, notice); err != nil {
			return err
		}
	}
	return nil
}

func (n *Notices) TableChanged(tx *store.Tx, t turn.OpenTable) error {
	switch {
	case !n.Channels.any():
		return nil
	case !t.Listed || t.Free == 0:
		return deleteNotice(tx, theHall, RoomPath(t.Room))
	}
	notice := Notice{
		Kind: openTable, Path: RoomPath(t.Room), Game: t.Game, From: protocol.Player{ID: t.Host, Name: t.HostName},
		Args: map[string]string{"free": strconv.Itoa(t.Free), "seats": strconv.Itoa(t.Seats)},
	}
	if t.Slow {
		notice.Kind = openSlowTable
		if t.Pace.BankSeconds > 0 {
			notice.Kind = openBankTable
		}
		// Rounded down, so that nobody counts on time that they do not have.
		notice.Args["hours"] = strconv.Itoa(max(t.Pace.MoveSeconds, t.Pace.BankSeconds) / int(time.Hour/time.Second))
	}
	return n.announce(tx, notice, announceTableAfter)
}

func (n *Notices) RoomChanged(tx *store.Tx, room string) error {
	if !n.Channels.any() && n.subscribers.none() {
		return nil
	}
	return deleteNoticesOf(tx, RoomPath(room))
}

func (n *Notices) GameEnded(tx *store.Tx, s turn.Summary) error {
	var places []Place
	for _, seat := range s.Seats {
		places = append(places, Place{Rank: seat.Rank, Player: seat.Player, Name: seat.Name, Bot: seat.Bot != ""})
	}
	slices.SortStableFunc(places, func(a, b Place) int { return cmp.Compare(a.Rank, b.Rank) })
	for _, seat := range s.Seats {
		notice := Notice{Player: seat.Player, Kind: Ended, Path: RoomPath(s.Room), Game: s.Game, Places: places}
		if shared := len(places) > 1 && places[1].Rank == 1; seat.Rank == 1 && !shared {
			notice.Kind = Won
		}
		if seat.Resigned && seat.Absence != protocol.AbsenceOutOfTime {
			continue
		}
		if err := n.Send(tx, notice); err != nil {
			return err
		}
	}
	if !s.Listed || !n.Channels.any() {
		return nil
	}
	return n.announce(tx, Notice{Kind: result, Path: "/replay/" + s.Room, Game: s.Game, Places: places}, sendAfter)
}
