package lobby_test

import (
	"testing"
	"time"

	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/protocol"
)

func TestTheLobbyFollowsARoomsLife(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		visitor := r.Guest("Cy")
		visitor.Do(halltest.WatchLobby)
		ann := r.Guest("Ann").Host(halltest.Dealt([]int{1}, []int{2}))
		id := ann.Room.ID
		r.Pass(time.Second)
		r.Equal("players", visitor.Lobby[id].Players, []string{"Ann"})

		ann.Another().Do(protocol.Request{Rename: &protocol.Rename{Name: "Anna"}})
		ann.Begin("")
		r.Pass(time.Second)
		listing := visitor.Lobby[id]
		r.Equal("listing", []any{listing.Host, listing.Status, listing.Players}, []any{"Anna", protocol.StatusPlaying, []string{"Anna", "Bolt"}})
		r.Equal("online", visitor.Online, 2)

		ann.Move("play 1")
		r.Pass(time.Second)
		r.Equal("rooms", len(visitor.Lobby), 0)

		visitor.Do(protocol.Request{UnwatchLobby: &protocol.Empty{}})
		visitor.ReceivesNothing(func() {
			ann.Host(halltest.Seats(2))
			r.Pass(time.Second)
		})
	})
}

func TestLinkOnlyAndAbandonedRoomsAreNotListedButStayOpen(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		private := r.Guest("Ann").Host(protocol.Create{Settings: &protocol.Settings{Listed: new(false)}})
		abandoned := r.Guest("Bob").Host(halltest.Seats(2))
		abandoned.Close()
		r.Pass(3 * time.Minute)

		visitor := r.Guest("Cy")
		visitor.Do(halltest.WatchLobby)

		r.Equal("rooms", len(visitor.Lobby), 0)
		visitor.Join(private.Room.ID).Join(abandoned.Room.ID)
		r.Equal("own rooms", len(visitor.Do(protocol.Request{MyRooms: &protocol.Empty{}}).Rooms), 2)
	})
}

func TestTheLobbyShowsWhoIsHere(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		cy, ann := r.Guest("Cy"), r.Guest("Ann")
		cy.Do(halltest.WatchLobby)
		second := r.Resume(ann.Token)
		ann.Do(halltest.Renaming("Anna"))
		ann.Close()
		r.Pass(time.Second)
		r.Equal("people", cy.People, map[string]string{cy.Player.ID: "Cy", ann.Player.ID: "Anna"})

		second.Close()
		r.Pass(time.Second)
		r.Equal("people", cy.People, map[string]string{cy.Player.ID: "Cy"})
	})
}

func TestAnOpenSlowGameStaysListedWhileItsHostIsAway(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann := r.Guest("Ann").Host(halltest.SlowGame(protocol.Create{}))
		id := ann.Room.ID
		ann.Close()
		r.Pass(halltest.Day)
		r.RestartAfter(time.Minute)
		cy := r.Guest("Cy")
		cy.Do(halltest.WatchLobby)
		r.Pass(time.Second)
		r.Equal("players after a restart", cy.Lobby[id].Players, []string{"Ann"})

		r.Guest("Bob").Join(id).Close()
		r.Pass(time.Hour / 2)
		r.Equal("players", cy.Lobby[id].Players, []string{"Ann", "Bob"})

		r.Resume(ann.Token).Do(protocol.Request{Configure: &protocol.Configure{Room: id, Settings: protocol.Settings{Listed: new(false)}}})
		r.Pass(time.Second)
		r.Equal("rooms once it is private", len(cy.Lobby), 0)
	})
}

func TestOneHostsSlowGamesNeitherFillTheLobbyNorStayForEver(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, cy := r.Guest("Ann"), r.Guest("Cy")
		cy.Do(halltest.WatchLobby)
		for range 5 {
			ann.Host(halltest.SlowGame(protocol.Create{}))
		}
		ann.Close()
		r.Pass(time.Hour)
		r.Equal("rooms", len(cy.Lobby), 3)

		r.Pass(3*halltest.Day - time.Hour + time.Minute)
		r.Equal("rooms once they are abandoned", len(cy.Lobby), 0)
	})
}
