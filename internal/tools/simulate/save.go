package simulate

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/game/selfplay"
	"github.com/playhall/playhall/internal/cli"
	"github.com/playhall/playhall/internal/turn/gamelog"
	"github.com/playhall/playhall/protocol"
)

// savedGame is the file of one game. Programs rely on its keys.
type savedGame struct {
	Game    string          `json:"game"`
	Number  int             `json:"number"`
	Options json.RawMessage `json:"options"`
	Seats   []string        `json:"seats"`
	// Start is the first state, for Game.Decode.
	Start     []byte              `json:"start"`
	Moves     []savedMove         `json:"moves"`
	Standings []protocol.Standing `json:"standings,omitempty"`
	Failure   string              `json:"failure,omitempty"`

	steps []game.Step
}

type savedMove struct {
	Seat   game.Seat         `json:"seat"`
	Move   game.Move         `json:"move"`
	Events []json.RawMessage `json:"events,omitempty"`
}

func makeEmptyFolder(name string) error {
	if entries, _ := os.ReadDir(name); len(entries) > 0 {
		return cli.BadUsage("--save: %s already holds files, and none is replaced: choose another folder", name)
	}
	return os.MkdirAll(name, 0o750)
}

func (g *savedGame) add(step selfplay.Step, events []gamelog.Event) error {
	state, err := step.State.Encode()
	if err != nil || step.Seat == game.Spectator {
		g.Start, g.Moves = state, []savedMove{}
		return err
	}
	move := savedMove{Seat: step.Seat, Move: step.Move}
	for _, e := range events {
		move.Events = append(move.Events, e.Data)
	}
	g.Moves = append(g.Moves, move)
	g.steps = append(g.steps, game.Step{Kind: game.StepMove, Seat: step.Seat, Move: step.Move, After: state})
	return nil
}

// write adds a scenario file, if the game has those.
func (g *savedGame) write(folder string, rules game.Game) error {
	name := filepath.Join(folder, fmt.Sprintf("%06d", g.Number))
	text, err := json.Marshal(g)
	if err == nil {
		err = os.WriteFile(name+".json", append(text, '\n'), 0o644)
	}
	if scenarios, ok := rules.(game.Scenarios); ok && err == nil && g.Start != nil {
		if text, err = scenarios.SaveScenario(g.Start, g.steps); err == nil {
			err = os.WriteFile(name+".yaml", text, 0o644)
		}
	}
	if err != nil {
		return fmt.Errorf("saving the game: %w", err)
	}
	return nil
}
