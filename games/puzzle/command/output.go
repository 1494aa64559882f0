package command

import (
	"encoding/json"
	"fmt"
	"strings"
	"sync/atomic"

	"github.com/playhall/playhall/games/puzzle/internal/board"
	"github.com/playhall/playhall/internal/cli"
)

// result is what solve says of one board. Scripts rely on its keys.
type result struct {
	Solvable bool  `json:"solvable"`
	Optimal  bool  `json:"optimal"`
	Moves    []int `json:"moves"`
	// Reason goes with an unsolvable board, and Error with a line that holds no valid one.
	Reason string `json:"reason,omitempty"`
	Error  string `json:"error,omitempty"`
}

func (r result) String() string {
	if !r.Solvable {
		return r.Reason + r.Error
	}
	if len(r.Moves) == 0 {
		return "already solved"
	}
	noun, quality := "moves", "optimal"
	if len(r.Moves) == 1 {
		noun = "move"
	}
	if !r.Optimal {
		quality = "not proved optimal"
	}
	return fmt.Sprintf("%d %s, %s: %s", len(r.Moves), noun, quality, strings.Trim(fmt.Sprint(r.Moves), "[]"))
}

func (s solving) print(r result) error {
	if !s.json {
		_, err := fmt.Fprintln(s.out, r)
		return err
	}
	if r.Moves == nil {
		r.Moves = []int{}
	}
	return json.NewEncoder(s.out).Encode(r)
}

// showBuilding has the solver's tables take over the line of progress while they are built.
func showBuilding(progress *cli.Progress) func(board.Size, float64) {
	var building atomic.Bool
	return func(size board.Size, done float64) {
		if !building.Swap(done < 1) {
			progress.Begin(fmt.Sprintf("Building the tables for %v boards, once", size))
		}
		progress.Set(int(100*done), 100)
		if done == 1 {
			progress.Begin(solvingLabel)
		}
	}
}
