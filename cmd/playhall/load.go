package main

import (
	"context"
	"net/http"

	"github.com/spf13/cobra"

	"github.com/playhall/playhall/client"
	arena "github.com/playhall/playhall/games/arena/command"
	"github.com/playhall/playhall/internal/cli"
	"github.com/playhall/playhall/internal/load"
)

func loadCommand() *cobra.Command {
	command := arena.NewLoad(solvePuzzle)
	cli.CompleteFlag(command, "game", "arena", "evolution", "puzzle")
	return command
}

// solvePuzzle is a visitor who has the hall solve a small board.
func solvePuzzle(ctx context.Context, server string, via *http.Client) error {
	session, err := client.NewGuest(ctx, server, client.Options{HTTPClient: via})
	visitor := load.Caller{Server: server, HTTP: via, Token: session.Token}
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
