package room

import (
	"context"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/guard"
	"github.com/playhall/playhall/protocol"
)

func (r *rules) openScenario(text []byte) (game.State, game.Setup, error) {
	scenarios, ok := r.Game.(game.Scenarios)
	if !ok {
		return nil, game.Setup{}, protocol.CodeNoScenarios.Refuse()
	}
	return scenarios.OpenScenario(text, newSeed())
}

// Scenario writes a game as a scenario file. That shows every secret, so the
// game must be over. An error that is no refusal is the store's.
func (r *Rooms) Scenario(ctx context.Context, id string) (gameKey string, text []byte, err error) {
	row, err := r.row(ctx, id)
	switch {
	case err != nil:
		return "", nil, err
	case row.Status != string(protocol.StatusFinished):
		return "", nil, protocol.CodeNotFinished.Refuse()
	}
	rules, err := r.catalog.find(row.Game)
	if err != nil {
		return "", nil, err
	}
	scenarios, ok := rules.Game.(game.Scenarios)
	if !ok {
		return "", nil, protocol.CodeNoScenarios.Refuse()
	}
	start, steps, err := r.steps(ctx, id)
	if err != nil {
		return "", nil, err
	}
	err = guard.Run(func() (err error) {
		text, err = scenarios.SaveScenario(start, steps)
		return err
	})
	return row.Game, text, contain(r.Log.With("room", id), err)
}

// steps reads a game's first state and what followed, less what was taken back.
func (r *Rooms) steps(ctx context.Context, id string) (start []byte, steps []game.Step, err error) {
	entries, err := r.Store.Entries(ctx, id)
	if err != nil {
		return nil, nil, err
	}
	states, err := r.Store.States(ctx, id, 0, max(0, len(entries)-1))
	if err != nil {
		return nil, nil, err
	}
	line := Line(entries)
	for i, e := range line {
		states[i] = states[e.Seq]
	}
	return states[0], Steps(line, states), nil
}
