package game

import (
	"bytes"
	"context"
	"encoding/json"
	"time"
)

// Service is implemented by a Game that also answers players outside rooms, for
// solo play and leaderboards. The hall serves it at POST /api/games/KEY/NAME.
//
// Any node may take any call, so all that must last belongs in Call.Records. If
// the Game is an io.Closer too, the hall closes it as it stops.
type Service interface {
	// Serve answers a call with a value that is sent as JSON, or with a *Refusal.
	// It may be called from many goroutines.
	Serve(ctx context.Context, call Call) (any, error)
}

// RecordMerger is implemented by a Service that decides what becomes of two records
// in one list when a guest signs in. Without it, the one that ranks higher is kept.
type RecordMerger interface {
	// MergeRecords holds up the hall's other writes, so it must be quick.
	MergeRecords(list string, own, guest Record) (Record, error)
}

// Striker is implemented by a Service whose scores moderators can strike. Its
// methods hold up the hall's other writes, so they must be quick.
type Striker interface {
	// Strike takes a ranked record's Score off its list for good. The record may
	// go on to rank by another.
	Strike(list string, r *Record) error
	// Unstrike undoes the record's latest Strike, and returns the score that is back.
	Unstrike(list string, r *Record) (score int64, found bool, err error)
}

// Call is one request by a player.
type Call struct {
	Name string
	// Args is the request's body, which nothing has checked but for its size.
	Args json.RawMessage
	// Player is the caller's id. It may change when a guest signs in, so it is
	// not for storing: Records follow the player.
	Player string
	// Now is when the hall took the call.
	Now     time.Time
	Records Records
	// Queue is what InTurn waits in. The hall sets it, and a test may leave it out.
	Queue func(work func() error) error
}

// InTurn runs work that a caller can make costly. Such work gets a quarter of the hall's cores, and
// each player a fair share of that. Return its error as it is: it may be the refusal of a long wait.
func (c Call) InTurn(work func() error) error {
	if c.Queue == nil {
		return work()
	}
	return c.Queue(work)
}

// Answer reads a call's arguments as an Args, and passes them on. It refuses what does not fit, as "bad-call".
func Answer[Args, Reply any](ctx context.Context, call Call, answer func(context.Context, Call, Args) (Reply, error)) (any, error) {
	var args Args
	if len(call.Args) > 0 {
		decoder := json.NewDecoder(bytes.NewReader(call.Args))
		decoder.DisallowUnknownFields()
		if err := decoder.Decode(&args); err != nil {
			return nil, Refuse("bad-call", "detail", err.Error())
		}
	}
	return answer(ctx, call, args)
}

// Records is what the hall keeps for one game, as one player sees it. Records
// are grouped in lists that the game names, and a player has one in each.
// The hall implements it, and it may gain methods: a test's fake should embed it.
type Records interface {
	// Get returns the player's record, or the zero Record.
	Get(ctx context.Context, list string) (Record, error)
	// Update changes the player's record atomically, and it is on disk on return.
	// Change may run more than once. If it fails, nothing is stored.
	Update(ctx context.Context, list string, change func(*Record) error) error
	// Ranking returns the first places of a list, and the player's own.
	Ranking(ctx context.Context, list string, places int) (Ranking, error)
	// Secret is drawn once for the hall and the game, and is the same for all players.
	Secret(ctx context.Context) (Seed, error)
}

// Record is one player's entry in a list.
type Record struct {
	// Data is the game's own. The player may be given it with the rest of their data.
	Data json.RawMessage
	// Ranked puts the record in the list's Ranking, where the lowest Score is
	// first, and of equal scores the earlier.
	Ranked bool
	Score  int64
}

// Ranking is the head of a list.
type Ranking struct {
	Top []Place
	// Own is nil if the player has no ranked record.
	Own *Place
	// Total counts the ranked records.
	Total int
}

// Place is one line of a Ranking.
type Place struct {
	// Rank counts from 1.
	Rank int
	// Player is the player's id, as two players may have one name.
	Player string
	// Name is the player's name today.
	Name   string
	Record Record
}
