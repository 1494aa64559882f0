package tournament

import (
	"github.com/playhall/playhall/internal/transport/bus"
	"github.com/playhall/playhall/internal/transport/wire"
	"github.com/playhall/playhall/protocol"
)

const changes = bus.Topic[news]("tournament.change")

// news is published whenever a tournament is loaded for a change, so a lost one is soon followed by another.
type news struct {
	ID      string `json:"id"`
	Version int64  `json:"version"`
	// List says that the lobby's list has changed too.
	List bool `json:"list,omitempty"`
	// Calls are by player, when a round has begun.
	Calls map[string]protocol.TableCall `json:"calls,omitempty"`
}

func (ts *Tournaments) tell(n news) {
	for player, call := range n.Calls {
		ts.Presence.Tell(protocol.Message{Table: &call}, player)
	}
	ts.tellWatchers(protocol.TournamentNews{ID: n.ID, Version: n.Version})
	if n.List {
		ts.tellWatchers(protocol.TournamentNews{})
	}
}

func (ts *Tournaments) tellWatchers(n protocol.TournamentNews) {
	frame := wire.Encode(protocol.Message{Tournament: &n})
	for peer := range ts.watchers.Peers(n.ID) {
		peer.Send(frame)
	}
}
