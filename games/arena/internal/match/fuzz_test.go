package match_test

import (
	"bytes"
	"testing"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/arena/internal/match"
	"github.com/playhall/playhall/games/arena/internal/wire"
	"github.com/playhall/playhall/internal/testkit/fuzzing"
)

// FuzzCheckpoint holds that a checkpoint is refused, or starts a match that clients can read and that can be saved again.
func FuzzCheckpoint(f *testing.F) {
	f.Add(start(f, nil, 3).AppendCheckpoint(nil))
	f.Add([]byte{1, 9, 1, 200, 1, 7, 1, '0'})
	f.Fuzz(func(t *testing.T, checkpoint []byte) {
		var m *match.Match
		var err error
		if fuzzing.BoundAllocation(t, checkpoint, func() { m, err = match.New(game.Seed{}, checkpoint) }); err != nil {
			return
		}
		seat, _ := m.Join(person(0))
		for range 3 {
			m.Step()
			if _, err := wire.DecodeFrame(m.AppendSnapshot(m.AppendAck(nil, seat)), -1); err != nil {
				t.Fatal(err)
			}
		}
		saved := m.AppendCheckpoint(nil)
		if _, err := match.New(game.Seed{}, bytes.Clone(saved)); err != nil {
			t.Fatalf("%x: %v", saved, err)
		}
	})
}
