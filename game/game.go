// Package game defines what a game gives the hall.
//
// A turn-based game is a pure state machine: no goroutines, clocks, I/O or
// global randomness. The hall supplies rooms, clocks, storage and sockets. It
// implements [Game] and [State], or has package simple do that, and package
// gametest checks it. A real-time game implements [Realtime] and [World].
//
// # Growth
//
// No interface that a game implements will ever gain a method. What a game may
// offer besides is an interface of its own, which the hall looks for: [Scenarios],
// [ScenarioWriter], [Reviewer], [GradualReviewer], [Coach], [Ladder], [HouseRules],
// [Statistics], [FirstRound], [Service], [RecordMerger], [Striker], [PausedViewer],
// [SharedViewer], [Planner], [Described], [RunningScorer], [Abandoner] and [TerminalGame].
// Structs may gain fields, whose zero values mean what was meant before, so name
// the fields in literals.
package game

import (
	"encoding/json"
	"time"
)

// Seat is a place at the table, counted from 0.
type Seat int

// Spectator stands in for a seat wherever a view may hold only what is public.
const Spectator Seat = -1

// Move is one choice, in the game's own notation, such as "feed a3".
type Move string

// Seed is all the chance that a game will ever need. It is a secret.
type Seed [32]byte

// Info names a game and says how many can play.
type Info struct {
	// Key names the game in messages, addresses and storage. It is made of a-z,
	// 0-9 and "-", and never changes.
	Key          string
	MinSeats     int
	MaxSeats     int
	DefaultSeats int
	// NoStandIns keeps bots from playing for people who are gone, which suits a game in
	// which nobody waits for anybody. Whoever is gone at its end cannot win it.
	NoStandIns bool
	// Texts are by language, such as "en" or "ru". A player whose language is
	// missing gets English, or else any. With none, the game goes by its Key.
	Texts map[string]Text
	// Options describe the options, in the order of the form. Any others follow, under their keys.
	Options []Option
	// Names are what players read in place of the game's own words: its bots' names, its kinds
	// of decision and, on the generic page, any key, string or move that is exactly such a word.
	Names map[string]Words
}

// Text is what players read about a game, as plain text in one language.
type Text struct {
	Title string
	// Summary is a line for the lobby, and Rules a few for the table.
	Summary string
	Rules   string
}

// Setup is all that a new game is made from.
type Setup struct {
	Seats int
	// Options are as returned by Game.Options.
	Options json.RawMessage
	Seed    Seed
	// Duplicate says that other tables have the same Seed. A game that rolls dice
	// should then give them the same rolls, whatever their players do.
	Duplicate bool
}

// Game is a turn-based game. Its methods may be called from many goroutines.
type Game interface {
	Info() Info
	// Options checks a room's options and returns them with the defaults
	// filled in. Empty input means all defaults. Bad input gives a *Refusal.
	// [ReadOptions] does most of that.
	Options(seats int, options json.RawMessage) (json.RawMessage, error)
	// Start sets a game up and runs it until a seat is awaited.
	Start(Setup) (State, Outcome, error)
	// Decode opens what State.Encode wrote, in this or any earlier release.
	Decode([]byte) (State, error)
	// Bots lists the game's bots, weakest first. A hall gives a game that has
	// none those of package search.
	Bots() []Bot
}

// State is a game in progress. One goroutine uses it at a time.
type State interface {
	// Decision says who is awaited. It has no seats once the game is over.
	Decision() Decision
	// Legal lists exactly the moves that Apply would take from the seat. A
	// seat that is not awaited may still have some, such as a secret move.
	Legal(Seat) []Move
	// Apply makes a move. A *Refusal leaves the state as it was. Any other
	// error is the game's own fault, and the state must be thrown away.
	Apply(Play) (Outcome, error)
	// Timeout plays the default for the open decision, for all awaited seats.
	Timeout() (Outcome, error)
	// Resign takes a seat out of the game for good.
	Resign(Seat) (Outcome, error)
	// View is what a seat, or Spectator, may see. It is sent as JSON.
	View(Seat) any
	// Sample returns a copy in which all that the seat cannot see, future
	// chance included, is dealt afresh from the seed. Two states that look
	// alike to the seat must give the same sample. Bots get only samples.
	Sample(Seat, Seed) State
	// Clone returns a copy that shares nothing that can change.
	Clone() State
	// Encode saves the whole state, secrets included.
	Encode() ([]byte, error)
	// Result gives the standings; over is false until the game has ended.
	Result() (result Result, over bool)
}

// Play is a move by a seat.
type Play struct {
	Seat Seat
	Move Move
	// Elapsed is the playing time since the game began, by the hall's clock.
	// Games in which speed counts read it; the others ignore it.
	Elapsed time.Duration
}

// Decision is what the game is waiting for. All of it is public.
type Decision struct {
	// ID changes when an answer meant for the earlier decision must no longer
	// count. It stays while several seats answer the same question, and over a
	// secret move.
	ID int
	// Kind is the game's word for what is asked, such as "turn".
	Kind string
	// Seats are the awaited seats, ascending.
	Seats []Seat
	Clock Clock
}

// Clock is the time allowed for a decision. The hall keeps the time left for
// each Name, and only the open decision's clock runs. So a turn's clock stops
// for a question and then goes on with what was left.
type Clock struct {
	Name string
	// Run changes when the clock of this name is to start again from Limit.
	Run int
	// Limit is zero when the decision has no clock.
	Limit time.Duration
}

// Outcome is what a change to the state brought about.
type Outcome struct {
	Events []Event
	// Undoable marks a move that drew, rolled and revealed nothing, so that
	// taking it back gives its seat no knowledge.
	Undoable bool
}

// Event is one thing that happened, for logs and animation.
type Event struct {
	// Data is sent as JSON.
	Data any
	// Only lists the seats that may see the event. Nil means everybody.
	Only []Seat
}

// Result is how a game ended.
type Result struct {
	// Standings has an entry for each seat, in seat order.
	Standings []Standing
}

// Standing is one seat's result.
type Standing struct {
	// Rank is 1 for a winner. Seats that tie share a rank.
	Rank     int
	Score    int
	Resigned bool
}
