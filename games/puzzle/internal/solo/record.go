package solo

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/puzzle/internal/board"
)

// version is that of the stored record.
const version = 1

// A list is named by one of these and a size or a day. The names are stored.
const (
	sizeList = "size/"
	dayList  = "day/"
)

// record is what is kept for one player and one size or day. A new attempt takes
// the place of the last, so dealing does not grow the database.
type record struct {
	Version int      `json:"version"`
	Attempt *attempt `json:"attempt,omitempty"`
	Times   times    `json:"times"`
}

type attempt struct {
	ID       string      `json:"id"`
	Board    board.Board `json:"board"`
	Practice bool        `json:"practice,omitempty"`
	Hinted   bool        `json:"hinted,omitempty"`
	// Since is the Unix time in milliseconds of the first move, or until then of the deal.
	Since   int64 `json:"since"`
	Started bool  `json:"started,omitempty"`
	// RanksUntil is a Unix time in milliseconds too, or 0 for no limit.
	RanksUntil int64   `json:"ranksUntil,omitempty"`
	Result     *Result `json:"result,omitempty"`
}

func (a *attempt) shown(now time.Time) *Attempt {
	if a == nil {
		return nil
	}
	shown := &Attempt{
		ID: a.ID, Width: a.Board.Width, Height: a.Board.Height, Tiles: a.Board.Tiles,
		Hinted: a.Hinted, Result: a.Result,
	}
	if a.Started && a.Result == nil {
		shown.RunningMs = new(now.UnixMilli() - a.Since)
	}
	return shown
}

func decode(stored game.Record) (r record, err error) {
	if len(stored.Data) > 0 {
		err = json.Unmarshal(stored.Data, &r)
	}
	if r.Version > version {
		return r, fmt.Errorf("a puzzle record has format %d, and this release reads up to %d", r.Version, version)
	}
	if err == nil && r.Attempt != nil {
		err = r.Attempt.Board.Check()
	}
	return r, err
}

func load(ctx context.Context, call game.Call, list string) (record, error) {
	stored, err := call.Records.Get(ctx, list)
	if err != nil {
		return record{}, err
	}
	return decode(stored)
}

// update changes the caller's record, and returns it as stored.
func update(ctx context.Context, call game.Call, list string, change func(*record) error) (r record, err error) {
	err = call.Records.Update(ctx, list, func(stored *game.Record) (err error) {
		if r, err = decode(*stored); err != nil {
			return err
		}
		if err := change(&r); err != nil {
			return err
		}
		r.Version = version
		stored.Ranked, stored.Score = r.Times.Solves > 0, r.Times.Best
		stored.Data, err = json.Marshal(r)
		return err
	})
	return r, err
}
