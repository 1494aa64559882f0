package main

import (
	"bufio"
	"encoding/json"
	"io"
	"os"
	"runtime"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"github.com/playhall/playhall/internal/cli/commands"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/protocol"
)

type outcome struct {
	code      int
	out, said string
}

func newRoot() *cobra.Command { return commands.NewRoot("playhall", games(), tools()...) }

// typed runs a command line in this process.
func typed(t *testing.T, input, line string) outcome {
	var out, said strings.Builder
	root := newRoot()
	root.SetArgs(strings.Split(line, " "))
	root.SetIn(strings.NewReader(input))
	root.SetOut(&out)
	root.SetErr(&said)
	return outcome{commands.Execute(t.Context(), root), out.String(), said.String()}
}

func TestExitCodesMeanTheSameForEveryCommand(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("notes.txt", []byte("Remember to back up the hall."), 0o600))
	const meal = "food: 3\nplayers: [$A, $B]\nsteps: [$A feeds]\n"
	for _, c := range []struct {
		code              int
		line, input, said string
	}{
		{0, "puzzle", "", ""},
		{0, "puzzle solve --cache=", "2 1 3 0", ""},
		{0, "evolution scenario run -", meal + "expect: { $A: fed }", ""},
		{1, "evolution scenario run -", meal + "expect: { $A: dead }", "1 of 1 scenario failed"},
		{2, "evolution scenario run -", meal + "expcet: {}", `did you mean "expect"?`},
		{2, "evolution scenario trace .", "", ". is a folder"},
		{2, "evolution simulate --games 0", "", "--games"},
		{2, "evolution simulate --decks bsae", "", "--decks"},
		{2, "evolution simulate --every-mix --players 3", "", "every-mix"},
		{2, "evolution simulate --mishaps --save games", "", "take neither --save"},
		{2, "simulate --game arena", "", "no turn-based game"},
		{2, "simulate --options {decks}", "", "--options"},
		{2, `simulate --options {"dekcs":[]}`, "", `--options: json: unknown field "dekcs"` + "\n"},
		{2, "simulate --bots exec:", "", "needs a command"},
		{3, "simulate --bots exec:./missing", "", "does not start"},
		{2, "load --rooms 0", "", "--rooms"},
		{2, "sevre", "", `did you mean "serve"?`},
		{2, "mod bna Bob", "", `"ban"`},
		{2, "help puzzle slove", "", `did you mean "solve"?`},
		{2, "completion tcsh", "", `unknown command "tcsh"`},
		{2, "serve --port 80", "", "See 'playhall serve --help'."},
		{2, "serve postgres://ann:secret@localhost", "", "playhall: serve takes only flags\n"},
		{2, "serve --addr 8080", "", "such as 127.0.0.1:8080"},
		{2, "serve --ssh localhost:ssh", "", "an address and a port"},
		{2, "serve -addr :80", "", "--addr, with two dashes"},
		{2, "serve --addr 127.0.0.1:0 --public-url example.com", "", "must be like https://"},
		{2, "serve --dev --addr :8080", "", "only on a loopback address"},
		{2, "serve --dev --domain example.com", "", "does not go with --domain"},
		{2, "serve --dev --addr 127.0.0.1:0 --public-url https://example.com", "", "for this machine alone"},
		{2, "serve --dev --addr 127.0.0.1:0 --trusted-proxy 127.0.0.1", "", "for this machine alone"},
		{2, "mod mute Bob --for 7d", "", "--for must be a length of time"},
		{2, "serve --addr 127.0.0.1:0 --database hall", "", "must be like postgres://"},
		{2, "restore notes.txt --data new", "", "not a file that 'playhall backup' made"},
		{2, "restore . --data new", "", "not a file that 'playhall backup' made"},
		{2, "backup", "", "backup needs FILE"},
		{2, "mod announce back soon", "", "put quotes"},
		{2, "mod ban Bob --for 1s", "", "--for"},
		{2, "copy", "", "--database"},
		{2, "arena --watch", "", "--server"},
		{2, "puzzle new --size 1x1", "", "--size"},
		{2, "puzzle solve", "1 1 3 0", "tile 1 is repeated"},
		{3, "puzzle solve missing.txt", "", "missing.txt"},
		{3, "evolution scenario run missing.yaml", "", "missing.yaml"},
		{3, "backup copy.db", "", "there is no hall"},
		{3, "mod status", "", "no hall is running"},
	} {
		got := typed(t, c.input, c.line)
		if got.code != c.code || !strings.Contains(got.said, c.said) || (got.said == "") != (c.code == 0) {
			t.Errorf("%s exited with %d and said %q, want %d and %q", c.line, got.code, got.said, c.code, c.said)
		}
	}
}

func TestAnInterruptEndsACommandThatWaitsForInput(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows cannot send a process an interrupt")
	}
	process := invocation(t, "puzzle", "solve", "--each-line", "--cache=")
	var said strings.Builder
	process.Stderr = &said
	in, _ := process.StdinPipe()
	out, _ := process.StdoutPipe()
	must(t, process.Start())
	io.WriteString(in, "1 2 0 3\n")
	_, err := bufio.NewReader(out).ReadString('\n')
	must(t, err)

	must(t, process.Process.Signal(os.Interrupt))

	process.Wait()
	if code := process.ProcessState.ExitCode(); code != 130 || said.String() != "playhall: interrupted\n" {
		t.Errorf("it exited with %d and said %q", code, said.String())
	}
}

func TestAnInterruptedLoadIsNoSuccess(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows cannot send a process an interrupt")
	}
	_, address := startHall(t, t.TempDir())
	process := invocation(t, "load", "--server", address, "--players", "1", "--seconds", "300")
	said, _ := process.StderrPipe()
	must(t, process.Start())
	_, err := bufio.NewReader(said).ReadString('\n') // all have joined
	must(t, err)

	must(t, process.Process.Signal(os.Interrupt))

	if process.Wait(); process.ProcessState.ExitCode() != 130 {
		t.Errorf("it ended with %v", process.ProcessState)
	}
}

func TestTheVersionIsTheSameHoweverItIsAsked(t *testing.T) {
	for _, form := range []string{"", " --json"} {
		if command, flag := typed(t, "", "version"+form), typed(t, "", "--version"+form); command != flag || command.code != 0 {
			t.Errorf("the command gave %+v, and the flag %+v", command, flag)
		}
	}
	var got map[string]any
	must(t, json.Unmarshal([]byte(typed(t, "", "version --json").out), &got))
	if got["go"] != runtime.Version() || got["protocol"] != float64(protocol.Version) || got["data"] != float64(store.Version()) {
		t.Errorf("got %v", got)
	}
}
