// Package views tells each watcher of a room what they may know of it.
//
// The room describes itself as a Source. Audience.Draw turns that into frames before
// the commit, and Audience.Send sends them after it.
package views

import (
	"maps"
	"reflect"
	"time"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/transport/wire"
	"github.com/playhall/playhall/protocol"
)

// Pass is how a player came into a room.
type Pass struct {
	Player string
	// Address is the one that they gave, and that messages to them name.
	Address string
	// Invited says that they need no seat to stay: they gave the key, or are a moderator.
	Invited bool
}

// Source is a room at one moment, with all of its secrets.
type Source struct {
	// Room lacks its count of spectators, which Draw fills in.
	Room *protocol.Room
	// Admits says who may go on watching. Its answers change only with Room.
	Admits func(Pass) bool
	// Game is nil before the start.
	Game *Game
}

// Audience is who watches a room, and what they have been told. The zero value is empty.
type Audience struct {
	watchers map[wire.Peer]*watcher
	// waiting are the watchers who need something in full, even if nothing has changed.
	waiting map[wire.Peer]*watcher
	count   headcount
	// room is the description last sent.
	room *protocol.Room
	// snapshots has an entry for each seat that is being watched from.
	snapshots map[game.Seat]*snapshot
}

func (a *Audience) Len() int { return len(a.watchers) }

// Has says that a player is watching.
func (a *Audience) Has(player string) bool { return a.count.sockets[player] > 0 }

// Add makes a peer a watcher, who takes patches if deltas is set. Removed is called when they cease to be one.
func (a *Audience) Add(peer wire.Peer, pass Pass, deltas bool, removed func() bool) {
	if a.watchers == nil {
		a.watchers = map[wire.Peer]*watcher{}
	}
	a.watchers[peer] = &watcher{Pass: pass, deltas: deltas, removed: removed}
	a.count.add(pass.Player)
	a.serveNext(peer)
}

// Renew has a watcher sent everything afresh, under a new pass. It says false if the peer is no watcher.
func (a *Audience) Renew(peer wire.Peer, pass Pass) bool {
	w := a.watchers[peer]
	if w != nil {
		a.count.remove(w.Player)
		a.count.add(pass.Player)
		w.Pass, w.hasRoom, w.hasGame = pass, false, false
		a.serveNext(peer)
	}
	return w != nil
}

func (a *Audience) serveNext(peer wire.Peer) {
	if a.waiting == nil {
		a.waiting = map[wire.Peer]*watcher{}
	}
	a.waiting[peer] = a.watchers[peer]
}

func (a *Audience) Remove(peer wire.Peer) {
	if w := a.watchers[peer]; w != nil {
		w.removed()
		a.count.remove(w.Player)
		delete(a.watchers, peer)
		delete(a.waiting, peer)
	}
}

func (a *Audience) RemoveAll() {
	for peer := range a.watchers {
		a.Remove(peer)
	}
}

// UntilDue is how long it is until a Draw would tell everyone the count of spectators.
func (a *Audience) UntilDue() time.Duration { return a.count.untilDue(a.Len()) }

// Outbox is the frames that wait for a commit.
type Outbox struct {
	// RoomChanged says that everyone is sent the room's description.
	RoomChanged bool
	room        *protocol.Room
	frames      []outgoing
}

type outgoing struct {
	to    wire.Peer
	frame []byte
	// last ends the watch.
	last bool
}

// Draw works out what each watcher is to be told. Send or Reset must follow.
// Unless there is news, it passes over those who are up to date, so an arrival costs the same in any crowd.
func (a *Audience) Draw(source Source) (out Outbox, err error) {
	out = Outbox{room: source.Room, RoomChanged: a.updateRoom(source)}
	all := newViewpoints(source, a.snapshots)
	gameChanged, err := a.follow(all)
	if err != nil {
		return out, err
	}
	told := a.waiting
	if out.RoomChanged || gameChanged {
		told = a.watchers
	}
	out.frames = make([]outgoing, 0, len(told))
	descriptions := roomFrames{room: source.Room}
	for peer, w := range told {
		if !source.Admits(w.Pass) {
			out.frames = append(out.frames, outgoing{to: peer, frame: privateFrame(source.Room), last: true})
			continue
		}
		if out.RoomChanged || !w.hasRoom {
			out.frames, w.hasRoom = append(out.frames, outgoing{to: peer, frame: descriptions.of(w.Player)}), true
		}
		if frame, err := w.update(all); err != nil {
			return out, err
		} else if frame != nil {
			out.frames = append(out.frames, outgoing{to: peer, frame: frame})
		}
	}
	a.snapshots, a.waiting = all.snapshots(), nil
	if source.Game != nil {
		source.Game.History.MarkSent()
	}
	return out, nil
}

// updateRoom puts the count of spectators in the room's description, and says whether everyone is to be sent that.
// If so, it notes the count as told.
func (a *Audience) updateRoom(source Source) (changed bool) {
	room := source.Room
	if a.room != nil {
		room.Spectators = a.room.Spectators
	}
	changed = !reflect.DeepEqual(room, a.room)
	before := room.Spectators
	room.Spectators = a.count.unseated(room.Seats)
	if changed {
		room.Spectators -= a.turnedAway(source.Admits)
	}
	if room.Spectators != before {
		a.count.markUntold()
	}
	if changed = changed || a.UntilDue() <= 0; changed {
		a.count.markTold()
	}
	return changed
}

// turnedAway counts the players who may go on watching by none of their sockets.
func (a *Audience) turnedAway(admits func(Pass) bool) (players int) {
	sockets := map[string]int{}
	for _, w := range a.watchers {
		if admits(w.Pass) {
			continue
		}
		if sockets[w.Player]++; sockets[w.Player] == a.count.sockets[w.Player] {
			players++
		}
	}
	return players
}

// follow looks from each seat that is watched from, and says whether any has news.
func (a *Audience) follow(all *viewpoints) (changed bool, _ error) {
	room := all.source.Room
	if all.source.Game == nil {
		return false, nil
	}
	for seat := game.Spectator; int(seat) < len(room.Seats); seat++ {
		if seat == game.Spectator && room.Spectators == 0 || seat != game.Spectator && !a.Has(room.Seats[seat].Player) {
			continue
		}
		v, err := all.from(seat)
		if err != nil {
			return false, err
		}
		changed = changed || v.changed
	}
	return changed, nil
}

func (a *Audience) Send(out Outbox) {
	a.room = out.room
	for _, o := range out.frames {
		w := a.watchers[o.to]
		w.served = true
		o.to.Send(w.addressed(o.frame, a.room.ID))
		if o.last {
			a.Remove(o.to)
		}
	}
}

// Reset follows a failure. What was drawn was not sent, so all is sent afresh, and a watch that had just begun ends.
func (a *Audience) Reset() {
	a.snapshots, a.waiting = nil, maps.Clone(a.watchers)
	for peer, w := range a.watchers {
		w.hasRoom, w.hasGame = false, false
		if !w.served {
			a.Remove(peer)
		}
	}
}

// ResendGame has the next Draw show everyone the game in full.
func (a *Audience) ResendGame() {
	a.waiting = maps.Clone(a.watchers)
	for _, w := range a.watchers {
		w.hasGame = false
	}
}

// Warn tells the watchers at once why the room cannot go on.
func (a *Audience) Warn(trouble *protocol.Refusal) {
	if a.room == nil || reflect.DeepEqual(a.room.Trouble, trouble) {
		return
	}
	a.room.Trouble = trouble
	descriptions := roomFrames{room: a.room}
	for peer, w := range a.watchers {
		peer.Send(w.addressed(descriptions.of(w.Player), a.room.ID))
	}
}
