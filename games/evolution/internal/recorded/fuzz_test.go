package recorded_test

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"github.com/playhall/playhall/games/evolution/internal/recorded"
	"github.com/playhall/playhall/internal/testkit/fuzzing"
)

// FuzzLines holds that each line gets a trace, which has the table or says why not.
func FuzzLines(f *testing.F) {
	f.Add(`{"id":"x","options":{"players":2,"decks":["base"]},"start":{"phase":"feeding","food":1,"seats":[`+
		`{"animals":[{"id":"a1","traits":["carnivorous"]}]},{"animals":[{"id":"a2","traits":["running"]}]}]},`+
		`"steps":[{"seat":0,"move":"attack a1 a2","chance":{"running":[true]},"list-legal":true},{"move":"timeout"}]}`, uint16(0), 0)
	f.Add(`{"options":{"players":2,"decks":["base","continents"]},"list-legal":true,"start":{"phase":"development","seats":[`+
		`{"hand":["swimming"],"animals":[{"id":"a1","territory":"laurasia","traits":["cooperation:a2"]},`+
		`{"id":"a2","territory":"laurasia","traits":["cooperation:a1"]}]},{}]},"steps":[{"seat":1,"move":"resign"}]}`+"\n\n[", uint16(0), 0)
	f.Fuzz(func(t *testing.T, cases string, place uint16, value int) {
		cases = string(fuzzing.MutateJSON([]byte(cases), place, value))
		var traces bytes.Buffer
		fuzzing.BoundAllocation(t, []byte(cases), func() {
			if err := recorded.TraceLines(strings.NewReader(cases), &traces); err != nil {
				t.Fatal(err)
			}
		})
		for line := range bytes.Lines(traces.Bytes()) {
			var trace struct {
				Start json.RawMessage
				Error string
			}
			if err := json.Unmarshal(line, &trace); err != nil || trace.Start == nil && trace.Error == "" {
				t.Fatalf("traced %s, %v", line, err)
			}
		}
	})
}
