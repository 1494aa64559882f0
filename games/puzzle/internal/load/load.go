// Package load has the load tool's visitor of the puzzle.
package load

import (
	"context"

	"github.com/playhall/playhall/client"
	"github.com/playhall/playhall/internal/tools/load"
)

// Visitor has the method that the load tool looks for, so the game needs no public name for it.
type Visitor struct{}

// LoadVisit is a guest who has the hall solve a small board.
func (Visitor) LoadVisit(ctx context.Context, run *load.Run) error {
	session, err := client.NewGuest(ctx, run.Server, client.Options{HTTPClient: run.HTTP})
	visitor := load.Caller{Server: run.Server, HTTP: run.HTTP, Token: session.Token}
	call := func(name string, args map[string]any) (answer map[string]any) {
		if err == nil {
			err = visitor.Call(ctx, "/api/games/puzzle/"+name, args, &answer)
		}
		return answer
	}
	attempt := map[string]any{"attempt": call("deal", map[string]any{"size": "3x3", "difficulty": "max"})["id"]}
	call("start", attempt)
	attempt["moves"] = call("hint", attempt)["moves"]
	call("finish", attempt)
	call("daily", map[string]any{})
	return err
}
