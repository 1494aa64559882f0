// Package myrooms gives a player their own lists: the rooms that they still have a part in,
// the rematches that they are offered, and the results that they have not seen.
package myrooms

import (
	"errors"
	"slices"
	"time"

	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/transport/bus"
	"github.com/playhall/playhall/internal/transport/limit"
	"github.com/playhall/playhall/internal/transport/presence"
	"github.com/playhall/playhall/internal/transport/router"
	"github.com/playhall/playhall/internal/turn"
	"github.com/playhall/playhall/internal/turn/offers"
	"github.com/playhall/playhall/internal/turn/unseen"
	"github.com/playhall/playhall/protocol"
)

// These bound the lists.
const (
	maxRooms   = 50
	maxResults = 20
)

type Lists struct{ store *store.Store }

// New starts telling this node's sockets of changes to their lists, on whichever node those are made.
func New(s *store.Store, b bus.Bus, online *presence.Presence) *Lists {
	offers.Made.Subscribe(b, func(o offers.Offer) { online.Tell(protocol.Message{Offer: &o.Room}, o.Players...) })
	turn.ListsChanged.Subscribe(b, func(players []string) { online.Tell(protocol.Message{ListsChanged: &protocol.Empty{}}, players...) })
	return &Lists{s}
}

func (l *Lists) Register(r *router.Router) {
	router.Handle(r, "myRooms", router.Player, limit.Looks, l.list)
}

func (l *Lists) list(q router.Request, _ protocol.Empty) (reply protocol.Reply, _ error) {
	ctx, player := q.Context(), q.Player().ID
	downtime, errDowntime := l.store.Downtime(ctx)
	seated, errSeated := turn.Rosters(l.store.RoomsOf(ctx, player, maxRooms))
	finished, errFinished := turn.Rosters(unseen.Of(l.store.Reader(ctx), player, maxResults))
	offered, errOffered := turn.Rosters(offers.Of(l.store.Reader(ctx), player, maxRooms))

	reply.Rooms, reply.Results = listingsFor(player, seated, downtime), listingsFor(player, finished, downtime)
	for _, room := range offered {
		if !room.Locked && !slices.Contains(room.Players, player) && !room.Full {
			reply.Offers = append(reply.Offers, room.Listing)
		}
	}
	return reply, errors.Join(errDowntime, errSeated, errFinished, errOffered)
}

func listingsFor(player string, rooms []turn.Roster, downtime time.Duration) (listings []protocol.Listing) {
	for _, room := range rooms {
		if listing, hasPart := room.ListingFor(player, downtime); hasPart {
			listings = append(listings, listing)
		}
	}
	return listings
}
