package simple

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/playhall/playhall/game"
)

// defaultTick is 20 frames a second.
const defaultTick = 50 * time.Millisecond

// RealtimeRules describe a real-time game, which is played in rounds. The package
// seats people, counts down, keeps the points and sends each client what has changed.
//
// The rules use no clock, I/O or global randomness. State is saved as JSON, and an
// Input is read from it, so their fields must be exported.
type RealtimeRules[State, Input any] struct {
	// Info needs a Key and MaxSeats. Version and MinSeats default to 1, and Tick to 50 ms.
	Info game.RealtimeInfo

	// Start sets a round up, with nobody in it yet.
	Start func(*Round) State
	// Join, if set, adds a player: each who is there after Start, and any who comes later.
	Join func(*State, *Round, game.Seat)
	// Leave, if set, takes a player out. The seat may then be given to another.
	Leave func(*State, *Round, game.Seat)
	// Input takes what a player sent during play. Its fields may hold any values of
	// their types, so it must ignore those that the rules do not allow.
	Input func(*State, *Round, game.Seat, Input)
	// Step runs one tick of play, after that tick's inputs.
	Step func(*State, *Round)
	// View gives what everybody may see. It is sent as JSON.
	View func(*State) any
	// Private, if set, gives what only a seat may see. It is sent as JSON.
	Private func(*State, game.Seat) any
}

// Round is what real-time rules may use while they change a game. It is good for that one call.
type Round struct {
	// Elapsed is for how long the round has been played.
	Elapsed time.Duration
	// Rand is the game's only source of chance.
	Rand *rand.Rand

	roster *roster
	ended  bool
}

// Score adds to the points that a seat's player has made in this round. An empty seat gets none.
func (r *Round) Score(seat game.Seat, points int) {
	if player := r.roster.at(seat); player != nil {
		player.Points += points
	}
}

// End ends the round with this tick. Of those who are still there, whoever has the most points wins.
func (r *Round) End() { r.ended = true }

// NewRealtime returns the game that the rules describe. It panics if they lack
// something that is needed, or if JSON would lose a field of State or Input.
func NewRealtime[State, Input any](rules RealtimeRules[State, Input]) game.Realtime {
	if rules.Start == nil || rules.Input == nil || rules.Step == nil || rules.View == nil {
		panic("simple: RealtimeRules need Start, Input, Step and View")
	}
	info := &rules.Info
	info.Version, info.MinSeats, info.Tick = cmp.Or(info.Version, 1), cmp.Or(info.MinSeats, 1), cmp.Or(info.Tick, defaultTick)
	if info.MinSeats < 1 || info.MaxSeats < info.MinSeats || info.Tick < 0 {
		panic("simple: RealtimeRules need 1 ≤ Info.MinSeats ≤ Info.MaxSeats, and a Tick that is not negative")
	}
	mustSurviveJSON[State]()
	mustSurviveJSON[Input]()
	return &realtime[State, Input]{rules}
}

type realtime[S, I any] struct{ rules RealtimeRules[S, I] }

func (g *realtime[S, I]) Info() game.RealtimeInfo { return g.rules.Info }

func (g *realtime[S, I]) Start(seed game.Seed, checkpoint []byte) (game.World, error) {
	w := &world[S, I]{rules: &g.rules}
	w.round = Round{Rand: rand.New(rand.NewChaCha8(seed)), roster: &w.Roster}
	if len(checkpoint) == 0 {
		w.Number = 1
		w.setUp(waiting)
		return w, nil
	}
	if err := json.Unmarshal(checkpoint, &w.progress); err != nil {
		return nil, fmt.Errorf("reading a checkpoint: %w", err)
	}
	w.enter(w.Phase, w.Elapsed)
	// The hall seats everyone anew.
	for _, seat := range w.Roster.seats() {
		w.Leave(seat)
	}
	return w, nil
}
