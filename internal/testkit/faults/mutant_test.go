//go:build linux

package faults

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

// buildMutant builds the hall with one of its methods renamed, and another in
// its place. The files on disk stay as they are.
func buildMutant(t *testing.T, folder, method, renamed, replacement string) string {
	scratch := t.TempDir()
	overlay := map[string]string{}
	replace := func(path string, text []byte) {
		overlay[path] = filepath.Join(scratch, filepath.Base(path))
		must(t, os.WriteFile(overlay[path], text, 0o600))
	}
	files, _ := filepath.Glob(filepath.Join(folder, "*.go"))
	for _, path := range files {
		text, err := os.ReadFile(path)
		must(t, err)
		if bytes.Contains(text, []byte(method)) {
			replace(path, bytes.Replace(text, []byte(method), []byte(renamed), 1))
		}
	}
	text, err := os.ReadFile(replacement)
	must(t, err)
	replace(filepath.Join(folder, filepath.Base(replacement)), text)

	text, err = json.Marshal(map[string]any{"Replace": overlay})
	must(t, err)
	must(t, os.WriteFile(filepath.Join(scratch, "overlay.json"), text, 0o600))
	return buildHall(t, "-overlay", filepath.Join(scratch, "overlay.json"))
}

func TestTheHarnessCatchesAHallThatAcknowledgesBeforeItWrites(t *testing.T) {
	t.Parallel()
	program := buildMutant(t, "../../store", "*Store) SaveRoom(", "*Store) saveRoomNow(", "testdata/write_behind.go")
	found := execute(t, short(program, 1, slices.Repeat([]kind{kill}, 2))).findings
	if len(found[lost]) == 0 || len(found[wrongView]) == 0 {
		t.Errorf("the harness found only %v", found)
	}
}

func TestTheHarnessCatchesAHallThatAppliesARepeat(t *testing.T) {
	t.Parallel()
	program := buildMutant(t, "../../turn/gamelog", "*History) Repeats(", "*History) unused(", "testdata/no_repeats.go")
	p := short(program, 1, slices.Repeat([]kind{kill}, 5))
	// Only a race that is under way takes a repeat, and a kill could fall between short ones.
	p.raceSteps = 150
	found := execute(t, p).findings
	if len(found[doubled]) == 0 {
		t.Errorf("the harness found only %v", found)
	}
}
