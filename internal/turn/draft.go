package turn

import (
	"time"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/turn/catalog"
	"github.com/playhall/playhall/internal/turn/settings"
	"github.com/playhall/playhall/protocol"
)

// Draft asks for a room that no host sets up: a quick match, or a tournament's table.
type Draft struct {
	Game     string
	Settings protocol.Settings
	// Players are seated in this order.
	Players []protocol.Player
	// Quick makes it a listed and rated room that starts when its players are there.
	Quick bool
	// Tournament makes it that one's table, whose game begins when the room is first woken or watched.
	Tournament string
	// TournamentListed says that the lobby shows the tournament. It never shows the table.
	TournamentListed bool
	// Deal, if set, is the seed of a duplicate deal. The table is then sealed until Unseal.
	Deal *game.Seed
	// Downtime is the store's.
	Downtime time.Duration
}

// CheckDraft refuses a draft that no room can be made from, and else describes such a room.
func (r *Rooms) CheckDraft(d Draft) (protocol.Listing, error) {
	if err := r.CheckGame(d.Game); err != nil {
		return protocol.Listing{}, err
	}
	room, err := r.build(d.Game, d.Downtime, d.setUp)
	return room.listing(), err
}

// InsertDraft stores a new room, and gives its id.
func (r *Rooms) InsertDraft(tx *store.Tx, d Draft) (string, error) {
	room, err := r.build(d.Game, d.Downtime, d.setUp)
	if err != nil {
		return "", err
	}
	return room.row.ID, room.insert(tx, nil)
}

func (d Draft) setUp(room *storedRoom, rules *catalog.Game) error {
	room.settings = settings.Settings{Quick: d.Quick, Listed: d.Quick, Rated: d.Quick}
	room.settings.Tournament = settings.Tournament{ID: d.Tournament, Listed: d.TournamentListed}
	if d.Deal != nil {
		room.settings.Tournament.Deal, room.settings.Tournament.Sealed = d.Deal[:], true
	}
	if err := room.setUp(rules, protocol.Create{Settings: &d.Settings}); err != nil {
		return err
	}
	for _, player := range d.Players {
		if err := room.seating.Sit(player, nil); err != nil {
			return err
		}
	}
	return nil
}
