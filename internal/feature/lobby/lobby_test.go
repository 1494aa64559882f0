package lobby

import (
	"context"
	"encoding/json"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/playhall/playhall/internal/transport/bus"
	"github.com/playhall/playhall/protocol"
)

type peer struct {
	changes []protocol.Lobby
	bytes   int
}

func (*peer) Context() context.Context { return context.Background() }

func (p *peer) Send(frame []byte) {
	var message protocol.Message
	json.Unmarshal(frame, &message)
	p.changes, p.bytes = append(p.changes, *message.Lobby), p.bytes+len(frame)
}

// list is what the changes add up to.
func (p *peer) list() map[string]protocol.Listing {
	list := map[string]protocol.Listing{}
	for _, change := range p.changes {
		for _, room := range change.Rooms {
			list[room.ID] = room
		}
		for _, id := range change.Gone {
			delete(list, id)
		}
	}
	return list
}

func TestAFullLobbyShowsOpenRoomsAndThenTheNewest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l, p := New(), &peer{}
		l.Watch(p)
		l.Put(protocol.Listing{ID: "old but open", Status: protocol.StatusOpen})
		for i := range 1000 {
			l.Put(protocol.Listing{ID: strconv.Itoa(i), Status: protocol.StatusPlaying, Created: int64(i)})
		}
		time.Sleep(time.Minute)
		synctest.Wait()
		if first := p.changes[1].Rooms[0].ID; len(p.list()) != MaxListed || first != "old but open" {
			t.Errorf("got %d rooms, starting with %q", len(p.list()), first)
		}
		before := len(p.changes)

		l.Remove("5")
		time.Sleep(time.Second)
		l.Remove("999")
		time.Sleep(time.Second)
		l.Unwatch(p)

		if got := p.changes[before:]; len(got) != 1 || !slices.Equal(got[0].Gone, []string{"999"}) || got[0].Rooms[0].ID != "900" {
			t.Errorf("got %+v, want only 900 in the place of 999", got)
		}
	})
}

func person(i int) protocol.Person {
	return protocol.Person{ID: strconv.Itoa(10000 + i), Name: "Somebody"}
}

// live has each of so many players come, open a room, see it fill and start, and go, all within two minutes.
func live(l *Lobby, players int) {
	var all sync.WaitGroup
	for i := range players {
		all.Go(func() {
			time.Sleep(time.Minute * time.Duration(i) / time.Duration(players))
			l.SetPresent(person(i), true)
			room := protocol.Listing{ID: strconv.Itoa(10000 + i), Status: protocol.StatusOpen, Created: time.Now().UnixMilli()}
			for range 3 {
				room.Players = append(room.Players, "Somebody")
				l.Put(room)
				time.Sleep(5 * time.Second)
			}
			room.Status = protocol.StatusPlaying
			l.Put(room)
			time.Sleep(45 * time.Second)
			l.Remove(room.ID)
			l.SetPresent(person(i), false)
		})
	}
	all.Wait()
}

func TestAWatcherOfAHallTenTimesAsBusyIsSentNoMore(t *testing.T) {
	cost := func(players int) int {
		p := &peer{}
		synctest.Test(t, func(t *testing.T) {
			l := New()
			l.Watch(p)
			live(l, players)
			time.Sleep(time.Second)
			l.Unwatch(p)
			if len(p.list()) != 0 {
				t.Errorf("%d rooms that have ended are still shown", len(p.list()))
			}
		})
		return p.bytes
	}
	if few, many := cost(100), cost(1000); many > few*3/2 {
		t.Errorf("ten times the players sent a watcher %d bytes, against %d", many, few)
	}
}

func TestABusyLobbyShowsNewRoomsAndNoneThatHasStartedAsOpen(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l, p := New(), &peer{}
		l.Watch(p)
		var hall sync.WaitGroup
		defer hall.Wait()
		defer l.Close()
		hall.Go(func() { live(l, 1000) })
		time.Sleep(50 * time.Second)
		l.Unwatch(p)

		open := 0
		for _, room := range p.list() {
			if age := time.Since(time.UnixMilli(room.Created)); room.Status == protocol.StatusOpen && age > 15*time.Second+batchFor {
				t.Errorf("a room that started after 15 s is shown as open after %v", age)
			} else if room.Status == protocol.StatusOpen {
				open++
			}
		}
		if open < 10 {
			t.Errorf("only %d rooms can be joined", open)
		}
	})
}

// countingBus is a bus that counts what it carries, and can go dead.
type countingBus struct {
	bus.Local
	bytes atomic.Int64
	dead  atomic.Bool
}

func (b *countingBus) Publish(topic string, data []byte) {
	if !b.dead.Load() {
		b.bytes.Add(int64(len(data)))
		b.Local.Publish(topic, data)
	}
}

func TestLobbiesShareOneListAtACostThatMorePlayersDoNotRaise(t *testing.T) {
	cost := func(rooms int) (bytes int64) {
		synctest.Test(t, func(t *testing.T) {
			between, p := &countingBus{}, &peer{}
			busy, quiet := NewShared(between), NewShared(between)
			defer busy.Close()
			defer quiet.Close()
			quiet.SetPresent(person(-1), true)
			quiet.Watch(p)
			for i := range rooms {
				busy.Put(protocol.Listing{ID: strconv.Itoa(10000 + i), Created: int64(10000 + i)})
				busy.SetPresent(person(i), true)
				time.Sleep(2 * time.Second / time.Duration(rooms))
			}
			time.Sleep(2 * time.Second)
			quiet.Unwatch(p)
			bytes = between.bytes.Load()
			if online := p.changes[len(p.changes)-1].Online; farApart(online, rooms+1) {
				t.Errorf("%d are online, want %d", online, rooms+1)
			}

			time.Sleep(time.Minute)
			p = &peer{}
			quiet.Watch(p)
			time.Sleep(time.Minute)
			between.dead.Store(true)
			time.Sleep(expireAfter + 2*repeatEvery)
			quiet.Unwatch(p)
			if len(p.changes) != 2 || len(p.changes[0].Rooms) != MaxListed || len(p.changes[1].Gone) != MaxListed {
				t.Errorf("got %d messages, want the full list, and its end when the other node falls silent", len(p.changes))
			}
		})
		return bytes
	}
	if few, many := cost(500), cost(5000); many > few*3/2 {
		t.Errorf("ten times the rooms took %d bytes, against %d", many, few)
	}
}

func TestOneWhoArrivesAsAnotherLeavesEndsWithTheTrueCount(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l, p := New(), &peer{}
		l.SetPresent(person(1), true)
		time.Sleep(time.Second)

		l.SetPresent(person(2), true)
		l.Watch(p)
		l.SetPresent(person(2), false)
		time.Sleep(time.Second)
		l.Unwatch(p)

		if online := p.changes[len(p.changes)-1].Online; online != 1 {
			t.Errorf("%d players are shown as online, want 1", online)
		}
	})
}
