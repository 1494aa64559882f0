package recorded_test

import (
	"encoding/json"
	"path/filepath"
	"slices"
	"testing"

	"github.com/playhall/playhall/games/evolution/internal/jsonltest"
	"github.com/playhall/playhall/games/evolution/internal/recorded"
)

// corpus holds recorded games that are not part of the project.
const corpus = "../../../../../shared/evolution/corpus"

// recording is a case with the outcomes that it is known to have.
type recording struct {
	recorded.Case
	Expect recorded.Outcome
	Steps  []struct {
		recorded.Step
		Expect recorded.Outcome
	} `json:"steps"`
}

func TestEveryRecordingIsMatched(t *testing.T) {
	paths, _ := filepath.Glob(corpus + "/*.jsonl.gz")
	if len(paths) == 0 {
		t.Skipf("there are no recordings in %s", corpus)
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			played := 0
			for r := range jsonltest.Lines[recording](t, path) {
				r.compare(t)
				if played++; played == casesPerFile(path) {
					break
				}
			}
			if played == 0 {
				t.Fatal("the file holds no case")
			}
			t.Logf("%d cases", played)
		})
	}
}

func (r *recording) compare(t *testing.T) {
	want := []recorded.Outcome{r.Expect}
	for _, step := range r.Steps {
		r.Case.Steps, want = append(r.Case.Steps, step.Step), append(want, step.Expect)
	}
	trace := r.Trace()
	if trace.Error != "" {
		t.Fatalf("%s: %s", r.ID, trace.Error)
	}
	for i, outcome := range slices.Insert(trace.Steps, 0, *trace.Start) {
		if got, want := canonical(outcome), canonical(want[i]); got != want {
			t.Fatalf("%s, after %d steps:\n got %s\nwant %s", r.ID, i, got, want)
		}
	}
}

// canonical leaves out what the format leaves free: a refusal's reason, and the order of moves and marks.
func canonical(outcome recorded.Outcome) string {
	outcome.Reason = ""
	slices.Sort(outcome.Legal)
	if outcome.State != nil {
		for _, seat := range outcome.State.Seats {
			for _, animal := range seat.Animals {
				slices.Sort(animal.Marks)
			}
		}
	}
	text, _ := json.Marshal(outcome)
	return string(text)
}
