package main

import (
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/store/storetest"
	"github.com/playhall/playhall/protocol"
)

func TestTheFinishedGamesOfEveryReleaseAreCompactedWhole(t *testing.T) {
	t.Parallel()
	folders, _ := filepath.Glob(filepath.Join(keptHalls, "*"))
	for _, kept := range folders {
		ctx, data := t.Context(), restoreFolder(t, kept)
		s, err := store.Open(ctx, data)
		must(t, err)
		log := func(room string) []any {
			entries, err := storetest.Entries(ctx, s, room)
			must(t, err)
			states, err := s.States(ctx, room, 0, len(entries)-1)
			must(t, err)
			return plain(t, []any{entries, states}).([]any)
		}
		rooms, err := s.Rooms(ctx, `WHERE status = 'finished'`)
		must(t, err)
		for _, room := range rooms {
			before := log(room.ID)
			must(t, s.CompactLog(ctx, room.ID))
			if diff := cmp.Diff(before, log(room.ID)); diff != "" {
				t.Errorf("%s: a game of %s changed: %s", kept, room.Game, diff)
			}
		}
		if left, err := s.UncompactedLogs(ctx, "", 1); len(rooms) == 0 || len(left) > 0 || err != nil {
			t.Fatalf("%s: of %d games, %v are left: %v", kept, len(rooms), left, err)
		}
		must(t, s.Close())

		_, address := startHall(t, data)
		people, _ := revisit(t, kept, address)
		for _, room := range rooms {
			people[0].call(address, "/api/replays/"+room.ID+"/positions?seat=0", "")
			if room.Game == "evolution" {
				people[0].call(address, protocol.RoomsPath+room.ID+"/scenario", "")
			}
		}
	}
}
