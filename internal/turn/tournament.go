package turn

import (
	"time"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/concurrency/guard"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/protocol"
)

// Fixture asks for a tournament's table.
type Fixture struct {
	Tournament, Game string
	// Settings are as a host would give them. The seats, their order and who may find the room are the tournament's.
	Settings protocol.Settings
	Players  []protocol.Player
	// Deal, if set, is the seed of a duplicate deal. The table is then sealed until Unseal.
	Deal *game.Seed
	// Downtime is the store's.
	Downtime time.Duration
}

// CheckFixture refuses settings that no table of so many seats could have, and else describes such a table.
func (r *Rooms) CheckFixture(key string, settings protocol.Settings, seats int) (protocol.Listing, error) {
	if err := r.CheckGame(key); err != nil {
		return protocol.Listing{}, err
	}
	room, err := r.openFixture(Fixture{Game: key, Settings: settings, Players: make([]protocol.Player, seats)})
	return room.listing(), err
}

// InsertFixture stores a tournament's table, and gives its id. The game begins when the room is first woken or watched.
func (r *Rooms) InsertFixture(tx *store.Tx, f Fixture) (string, error) {
	room, err := r.openFixture(f)
	if err != nil {
		return "", err
	}
	for _, player := range f.Players {
		if err := room.seating.Sit(player, nil); err != nil {
			return "", err
		}
	}
	return room.row.ID, room.insert(tx, nil)
}

func (r *Rooms) openFixture(f Fixture) (storedRoom, error) {
	room := openRoom(f.Game, f.Downtime)
	rules, err := r.catalog.find(f.Game)
	if err != nil {
		return room, err
	}
	s := &f.Settings
	s.Name, s.Seats, s.Listed, s.Shuffle, s.StandIns, s.ReadyCheck = nil, new(len(f.Players)), new(false), new(false), new(true), new(false)
	room.settings.Fixture = fixture{Tournament: f.Tournament, Sealed: f.Deal != nil}
	if f.Deal != nil {
		room.settings.Fixture.Deal = f.Deal[:]
	}
	err = guard.Run(func() error { return room.setUp(rules, protocol.Create{Settings: s}) })
	return room, refuseFault(r.Log.With("game", f.Game), err)
}

// Wake loads a room, which then does what is due.
func (r *Rooms) Wake(id string) error { return r.askAsHall("wake", id) }

// TimeUp has bots finish a tournament's game.
func (r *Rooms) TimeUp(id string) error { return r.askAsHall("timeUp", id) }

// CallOff closes a tournament's table, unless it has ended.
func (r *Rooms) CallOff(id string) error { return r.askAsHall("callOff", id) }

// Unseal opens a table to everyone, and hands over its result.
func (r *Rooms) Unseal(id string) error { return r.askAsHall("unseal", id) }

// Resign takes a player out of a game.
func (r *Rooms) Resign(id, player string) error {
	return r.askAs(protocol.Player{ID: player}, "resign", protocol.InRoom{Room: id})
}
