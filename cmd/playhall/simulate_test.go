package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/playhall/playhall/internal/cli/commands"
	"github.com/playhall/playhall/internal/tools/simulate"
)

func simulated(t testing.TB, args ...string) (code int, report simulate.Report, said string) {
	var out, errs strings.Builder
	root := newRoot()
	root.SetArgs(append(args, "--json"))
	root.SetOut(&out)
	root.SetErr(&errs)
	code = commands.Execute(t.Context(), root)
	json.Unmarshal([]byte(out.String()), &report)
	return code, report, errs.String()
}

// pythonBot runs the body for each line, which it has as `line`.
func pythonBot(t testing.TB, body string) string {
	name := filepath.Join(t.TempDir(), "my bot.py")
	must(t, os.WriteFile(name, []byte("import json, os, random, sys\nn = 0\nfor text in sys.stdin:\n line = json.loads(text); n += 1\n "+body), 0o600))
	return fmt.Sprintf(`exec:python3 "%s"`, name)
}

func TestThePythonExampleBeatsRandomMovesAndItsGamesAreSaved(t *testing.T) {
	t.Parallel()
	const example = "exec:python3 ../../examples/bots/python/bot.py"
	folder := t.TempDir()
	code, report, said := simulated(t, "evolution", "simulate", "--players", "2", "--games", "4", "--bots", example+",random", "--save", folder)
	if code != 0 || report.Games != 4 || report.Wins[example] < 3 || report.Bots[example].CPUPerMove == 0 {
		t.Fatalf("it exited with %d after %+v: %s", code, report, said)
	}
	prints(t, "4 scenarios passed", "evolution", "scenario", "run", folder)

	var saved struct {
		Seats     []string
		Moves     []struct{ Move string }
		Standings []struct{ Rank int }
	}
	text, err := os.ReadFile(filepath.Join(folder, "000001.json"))
	must(t, err)
	must(t, json.Unmarshal(text, &saved))
	if saved.Seats[1] != example || len(saved.Moves) < 20 || len(saved.Standings) != 2 {
		t.Errorf("it saved %+v", saved)
	}
	if code, _, said := simulated(t, "simulate", "--save", folder); code != 2 || !strings.Contains(said, "already holds files") {
		t.Errorf("saving over them exited with %d: %s", code, said)
	}
}

func TestAProgramIsStartedOnceAndSeesOnlyItsOwnSeat(t *testing.T) {
	t.Parallel()
	bot := pythonBot(t, `print(os.getpid(), text, end="", file=sys.stderr)
 if "legal" in line: print(line["legal"][-1], end="\r\n", flush=True)`)
	code, report, said := simulated(t, "simulate", "--players", "2", "--games", "2", "--bots", bot+",random")
	if code != 0 {
		t.Fatal(code, report, said)
	}
	processes, key, decisions, lastSeats := map[string]bool{}, 0, 0, []int{}
	for text := range strings.Lines(said) {
		process, text, _ := strings.Cut(text, " ")
		processes[process] = true
		var line struct {
			Seat      int
			View      struct{ Seats []struct{ Hand []string } }
			Legal     []string
			Events    []struct{ Key int }
			Standings []any
		}
		must(t, json.Unmarshal([]byte(text), &line))
		for _, event := range line.Events {
			if key++; event.Key != key {
				t.Fatalf("event %d came in place of %d", event.Key, key)
			}
		}
		switch {
		case line.Legal == nil && len(line.Standings) == 2 && key > 0:
			key, lastSeats = 0, append(lastSeats, line.Seat)
		case line.View.Seats[1-line.Seat].Hand != nil:
			t.Fatalf("it saw its rival's hand in %s", text)
		default:
			decisions++
		}
	}
	if len(processes) != 1 || decisions != report.Bots[bot].Moves || fmt.Sprint(lastSeats) != "[0 1]" {
		t.Errorf("%d processes saw %d decisions and the ends of seats %v, in %+v", len(processes), decisions, lastSeats, report)
	}
}

func TestAProgramsFaultIsNamedAndEndsOnlyThatGame(t *testing.T) {
	t.Parallel()
	for want, fault := range map[string]string{
		"crashed or ended (exit status 7)":    "sys.exit(7)",
		`"fly\x1b", which is an illegal move`: `print("fly\x1b", flush=True); continue`,
		"a line of over 4096 bytes":           `print("x" * 5000, flush=True); continue`,
	} {
		marker := filepath.ToSlash(filepath.Join(t.TempDir(), "failed"))
		bot := pythonBot(t, fmt.Sprintf(`if n == 3 and not os.path.exists("%[1]s"): os.mkdir("%[1]s"); %s
 if "legal" in line: print(line["legal"][0], flush=True)`, marker, fault))
		code, report, said := simulated(t, "simulate", "--players", "2", "--games", "2", "--bots", bot+",random")
		if code != 1 || report.Games != 2 || report.Failures != 1 || !strings.Contains(report.Failed[0].Cause, want) {
			t.Errorf("%s exited with %d after %+v: %s", fault, code, report, said)
		}
	}

	code, report, _ := simulated(t, "simulate", "--games", "1", "--bots", pythonBot(t, "pass"), "--move-timeout", "1ms")
	if code != 1 || report.Failures != 1 || !strings.Contains(report.Failed[0].Cause, "was silent for 1ms") {
		t.Errorf("a silence exited with %d after %+v", code, report)
	}
}

func TestAnyGameIsSimulatedAndItsSeedRepeats(t *testing.T) {
	t.Parallel()
	args := []string{"simulate", "--game", "puzzle", "--options", `{"size":"2x2"}`, "--bots", "hard,random", "--games", "6"}
	code, first, said := simulated(t, args...)
	_, second, _ := simulated(t, args...)
	if code != 0 || first.Wins["hard"] < 4 || first.Moves != second.Moves {
		t.Errorf("it exited with %d after %+v and %+v: %s", code, first, second, said)
	}
}

// BenchmarkPythonBot counts the CPU of both processes. Every move is the program's.
func BenchmarkPythonBot(b *testing.B) {
	bot := pythonBot(b, `if "legal" in line: print(random.choice(line["legal"]), flush=True)`)
	for b.Loop() {
		process := invocation(b, "evolution", "simulate", "--players", "2", "--games", "300", "--json", "--bots", bot)
		out, err := process.Output()
		must(b, err)
		var report simulate.Report
		must(b, json.Unmarshal(out, &report))
		b.ReportMetric(float64(report.Moves)/(process.ProcessState.UserTime()+process.ProcessState.SystemTime()).Seconds(), "moves/CPU-s")
	}
}
