package solo

import (
	"context"
	"encoding/json"
	"testing"
	"time"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/puzzle/internal/board"
	"github.com/playhall/playhall/games/puzzle/internal/solver"
	"github.com/playhall/playhall/internal/testkit/fuzzing"
)

// oneRecord stands for every list.
type oneRecord struct{ stored game.Record }

func (o *oneRecord) Get(context.Context, string) (game.Record, error) { return o.stored, nil }

func (o *oneRecord) Update(_ context.Context, _ string, change func(*game.Record) error) error {
	next := o.stored
	err := change(&next)
	if err == nil {
		o.stored = next
	}
	return err
}

func (o *oneRecord) Ranking(context.Context, string, int) (game.Ranking, error) {
	return game.Ranking{Top: []game.Place{{Rank: 1, Record: o.stored}}, Total: 1}, nil
}

func (*oneRecord) Secret(context.Context) (game.Seed, error) { return game.Seed{1}, nil }

// FuzzCall holds that any call on any stored record is refused or answered, that the
// solver is given only boards that it can solve, and that what is stored reads again.
func FuzzCall(f *testing.F) {
	calls := []string{"deal", "start", "finish", "hint", "optimum", "stats", "daily", "open-daily", "resume"}
	records, now := new(oneRecord), time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC)
	dealt, err := deal(f.Context(), game.Call{Now: now, Records: records}, DealArgs{Size: "2x3", Difficulty: "max"})
	if err != nil {
		f.Fatal(err)
	}
	solved, _ := json.Marshal(AttemptArgs{Attempt: dealt.ID, Moves: solver.ByLines(f.Context(), boardOf(dealt), 8)})
	for i, args := range []string{`{"size":"3x3","difficulty":"7"}`, string(solved), string(solved), string(solved), string(solved),
		`{"size":"2x3"}`, `{"day":"2026-12-24"}`, `{"seen":{"day":"2026-12-25","agoMs":5}}`, string(solved)} {
		f.Add(uint8(i), []byte(args), []byte(records.stored.Data), uint16(0), 0)
	}
	f.Fuzz(func(t *testing.T, name uint8, args, stored []byte, place uint16, value int) {
		stored = fuzzing.MutateJSON(stored, place, value)
		solving := newPool(func(_ context.Context, b board.Board) (solver.Solution, error) {
			if err := b.Check(); err != nil {
				t.Fatalf("the solver was given %v: %v", b.Tiles, err)
			}
			return solver.Solution{}, nil
		}, 1)
		service := &Service{hints: solving, optima: solving}
		records := &oneRecord{game.Record{Data: stored}}
		fuzzing.BoundAllocation(t, append(args, stored...), func() {
			_, err := service.Serve(t.Context(), game.Call{Name: calls[int(name)%len(calls)], Args: args, Now: now, Records: records})
			if _, unreadable := decode(records.stored); err == nil && unreadable != nil && string(stored) != string(records.stored.Data) {
				t.Fatalf("stored %s: %v", records.stored.Data, unreadable)
			}
		})
	})
}
