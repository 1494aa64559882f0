package tournament

import (
	"slices"

	"github.com/playhall/playhall/internal/feature/tournament/pairing"
	"github.com/playhall/playhall/internal/feature/tournament/scoring"
	"github.com/playhall/playhall/protocol"
)

// tournament is one tournament, as it is loaded. All its times are in milliseconds since 1970.
type tournament struct {
	id        string
	organiser protocol.Player
	status    protocol.TournamentStatus
	ended     int64
	version   int64
	stored
	// entries are by number, and rounds has the tables of each round that has begun.
	entries []entry
	rounds  [][]table
}

// stored is the JSON in a tournament's row. Keys may be added, but never renamed.
type stored struct {
	Setup      protocol.TournamentSetup `json:"setup"`
	Sizes      pairing.Sizes            `json:"sizes"`
	Slow       bool                     `json:"slow,omitempty"`
	HouseRules bool                     `json:"houseRules,omitempty"`
	// Schedule is a league's, from its start.
	Schedule []pairing.Round `json:"schedule,omitempty"`
	// Round counts the rounds that have begun.
	Round int `json:"round,omitempty"`
	// RoundEnds is set while a round is being played, and NextRound between rounds.
	RoundEnds int64 `json:"roundEnds,omitempty"`
	NextRound int64 `json:"nextRound,omitempty"`
	PausedAt  int64 `json:"pausedAt,omitempty"`
	// Expires is when one that still waits for its organiser is cancelled, and one that was cancelled is deleted.
	Expires int64 `json:"expires,omitempty"`
	// Downtime is the hall's total that these times allow for.
	Downtime int64 `json:"downtime,omitempty"`
	// Events counts the lines of the organiser's record.
	Events int `json:"events,omitempty"`
}

type entry struct {
	// player has no ID for a former player.
	player protocol.Player
	status protocol.EntrantStatus
	won    bool
}

// table is a table or, with one entrant and no room, a bye.
type table struct {
	entrants []int
	room     string
	// roomStatus is empty if there is no such room.
	roomStatus protocol.Status
	// result is nil while the game is awaited.
	result *result
}

// result has no seats if the game had none.
type result struct {
	Seats     []scoring.Result `json:"seats,omitempty"`
	Corrected bool             `json:"corrected,omitempty"`
}

func (t table) awaited() bool { return t.result == nil }

func (t table) isBye() bool { return len(t.entrants) == 1 }

func (t table) roomRuns() bool {
	return t.roomStatus == protocol.StatusOpen || t.roomStatus == protocol.StatusPlaying
}

func (t *tournament) over() bool {
	return t.status == protocol.TournamentFinished || t.status == protocol.TournamentCancelled
}

func (t *tournament) paused() bool { return t.PausedAt != 0 }

// current gives the tables of the round that is being played, if any.
func (t *tournament) current() []table {
	if t.RoundEnds == 0 {
		return nil
	}
	return t.rounds[t.Round-1]
}

// hasAllResults says that a round is being played, and has all its results.
func (t *tournament) hasAllResults() bool {
	return t.RoundEnds != 0 && !slices.ContainsFunc(t.current(), table.awaited)
}

// isFinal takes a round's number, counted from 1, as does sealed.
func (t *tournament) isFinal(round int) bool { return round > t.Setup.Rounds }

func (t *tournament) sealed(round int) bool {
	return t.Setup.Duplicate && !t.isFinal(round) && round == t.Round && t.RoundEnds != 0
}

// takesEntries is true of a league until it starts, and of a Swiss until its last round does.
func (t *tournament) takesEntries() bool {
	return t.status == protocol.TournamentOpen ||
		t.status == protocol.TournamentRunning && t.Setup.Format == protocol.FormatSwiss && t.Round < t.Setup.Rounds
}

func (t *tournament) playing(entrant int) bool {
	return t.entries[entrant].status == protocol.EntrantPlaying
}

// field lists those who are to be given tables.
func (t *tournament) field() (entrants []int) {
	for number := range t.entries {
		if t.playing(number) {
			entrants = append(entrants, number)
		}
	}
	return entrants
}

// dropouts marks those who withdrew before they were ever paired. They leave no trace.
func (t *tournament) dropouts() []bool {
	out := make([]bool, len(t.entries))
	for number, e := range t.entries {
		out[number] = e.status == protocol.EntrantWithdrawn
	}
	for _, table := range slices.Concat(t.rounds...) {
		for _, entrant := range table.entrants {
			out[entrant] = false
		}
	}
	return out
}

// results gives the tables of a round that may be counted, and their places in the round.
func (t *tournament) results(round int) (tables []scoring.Table, numbers []int) {
	for number, table := range t.rounds[round-1] {
		if !table.awaited() && !t.sealed(round) {
			tables, numbers = append(tables, scoring.Table{Players: table.entrants, Results: table.result.Seats}), append(numbers, number)
		}
	}
	return tables, numbers
}

func (t *tournament) standings() []scoring.Standing {
	played := scoring.Tournament{Duplicate: t.Setup.Duplicate}
	for _, e := range t.entries {
		played.Removed = append(played.Removed, e.status == protocol.EntrantRemoved)
	}
	for round := 1; round <= t.Round; round++ {
		if tables, _ := t.results(round); !t.isFinal(round) {
			played.Rounds = append(played.Rounds, tables)
		} else if len(tables) > 0 {
			played.Final = tables[0]
		}
	}
	return played.Standings()
}
