package main

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/arena"
	"github.com/playhall/playhall/hall"
	"github.com/playhall/playhall/internal/cli/commands"
	"github.com/playhall/playhall/internal/testkit/testgame"
)

// unknownToLoad hides all but game.Realtime, as if an author had written it.
type unknownToLoad struct{ game.Realtime }

// duel seats fewer than the load tool's usual four.
type duel struct{ testgame.Game }

func (duel) Info() game.Info {
	return game.Info{Key: "duel", MinSeats: 2, MaxSeats: 2, DefaultSeats: 2}
}

func TestAnAuthorsProgramHasEveryCommandUnderItsOwnName(t *testing.T) {
	config := hall.Config{Games: []game.Game{duel{}, testgame.Game{}}, Realtime: []game.Realtime{unknownToLoad{arena.New()}}, Data: shortFolder(t)}
	run := func(ctx context.Context, out io.Writer, line string) int {
		root := commands.NewRoot("dice", config)
		root.SetArgs(strings.Fields(line))
		root.SetOut(out)
		root.SetErr(out)
		return commands.Execute(ctx, root)
	}
	says := func(code int, line, want string) string {
		t.Helper()
		var out strings.Builder
		if got := run(t.Context(), &out, line); got != code || !strings.Contains(out.String(), want) || strings.Contains(out.String(), "playhall ") {
			t.Errorf("%s exited with %d and printed %q, want %d and %q", line, got, out.String(), code, want)
		}
		return out.String()
	}
	says(0, "serve --help", "  dice serve --domain")
	says(3, "mod status", "dice: no hall is running")

	ctx, stop := context.WithCancel(t.Context())
	printed, out := io.Pipe()
	served := make(chan int)
	go func() {
		code := run(ctx, out, "serve --addr 127.0.0.1:0 --trust-loopback")
		out.Close()
		served <- code
	}()
	defer func() {
		stop()
		if code := <-served; code != 0 {
			t.Errorf("serve exited with %d", code)
		}
	}()
	lines, address := bufio.NewScanner(printed), ""
	for open := false; !open && lines.Scan(); {
		address, open = strings.CutPrefix(lines.Text(), "The hall is open at ")
	}
	go io.Copy(io.Discard, printed)

	says(0, "mod status", "Open reports: 0")
	says(2, "mod ban Nobody", "'dice mod find'")
	backup := filepath.Join(t.TempDir(), "copy.db")
	says(0, "backup "+backup, "is backed up")
	_, err := os.Stat(backup)
	must(t, err)
	says(0, "load --help", `the game to play (default "duel")`)
	says(0, "load --seconds 0.01 --server "+address, "All 2 have joined")
	says(2, "load --players 4 --server "+address, "--players must be from 2 to 2")
	for _, key := range []string{testgame.Key, "arena"} {
		text := says(0, "load --json --players 2 --seconds 0.01 --server "+address+" --game "+key, "All 2 have joined")
		var report struct{ Players, Errors int }
		_, printed, _ := strings.Cut(text, "have joined.\n")
		must(t, json.Unmarshal([]byte(printed), &report))
		if report.Players != 2 || report.Errors != 0 {
			t.Errorf("the load of %s gave %s", key, text)
		}
	}
}
