package solo

// DealArgs asks for a board. Only one of difficulty "max" can rank.
type DealArgs struct {
	Size       string `json:"size"`
	Difficulty string `json:"difficulty"`
}

// AttemptArgs names an attempt, for the calls start, hint, finish and optimum.
type AttemptArgs struct {
	Attempt string `json:"attempt"`
	// Moves are the tiles slid since the deal, for hint and finish.
	Moves []int `json:"moves,omitempty"`
}

// Attempt is a board that the hall has dealt to a player.
type Attempt struct {
	ID     string `json:"id"`
	Width  int    `json:"width"`
	Height int    `json:"height"`
	Tiles  []int  `json:"tiles"`
	// RunningMs is the time so far, if the clock has started and not stopped.
	RunningMs *int64  `json:"runningMs,omitempty"`
	Hinted    bool    `json:"hinted"`
	Result    *Result `json:"result,omitempty"`
}

// Result is a solve that the hall has replayed and timed.
type Result struct {
	Ms    int64 `json:"ms"`
	Moves int   `json:"moves"`
	// Unranked is empty for a solve that ranks.
	Unranked Unranked `json:"unranked,omitempty"`
	// Best is set if it was the player's best time on this size.
	Best bool `json:"best,omitempty"`
}

// Unranked is why a solve does not rank.
type Unranked string

const (
	UnrankedHinted   Unranked = "hinted"
	UnrankedPractice Unranked = "practice"
	UnrankedTooFast  Unranked = "too-fast"
	// UnrankedLate is for a daily puzzle that was finished well after its day.
	UnrankedLate Unranked = "late"
)

// Solution is the solver's answer to hint or optimum.
type Solution struct {
	Moves   []int `json:"moves"`
	Optimal bool  `json:"optimal"`
}

// StatsArgs asks for the times on one size.
type StatsArgs struct {
	Size string `json:"size"`
}

// Stats are a player's ranked solves on one size. Times are in milliseconds, and 0 if there is none yet.
type Stats struct {
	Solves int   `json:"solves"`
	Best   int64 `json:"best"`
	// Recent holds up to 12 times, the latest last.
	Recent      []int64     `json:"recent"`
	Of5         Average     `json:"of5"`
	Of12        Average     `json:"of12"`
	Leaderboard Leaderboard `json:"leaderboard"`
}

// Average is the mean of some solves in a row, less the best and the worst of them.
type Average struct {
	Current int64 `json:"current"`
	Best    int64 `json:"best"`
}

// DayArgs names a day in UTC, such as "2026-12-25". Empty means today.
type DayArgs struct {
	Day string `json:"day,omitempty"`
}

// Daily is how a day's puzzle stands. It gives the board away only to a player who has opened it.
type Daily struct {
	Day string `json:"day"`
	// NextMs is the time until the next day's puzzle.
	NextMs      int64       `json:"nextMs"`
	Attempt     *Attempt    `json:"attempt,omitempty"`
	Leaderboard Leaderboard `json:"leaderboard"`
}

// Leaderboard lists the best times, and the caller's too if it is not among them.
type Leaderboard struct {
	Places []Place `json:"places"`
	Total  int     `json:"total"`
}

// Place is a line of a leaderboard.
type Place struct {
	Rank   int    `json:"rank"`
	Player string `json:"player"`
	Name   string `json:"name"`
	Ms     int64  `json:"ms"`
	Moves  int    `json:"moves"`
	Own    bool   `json:"own,omitempty"`
}
