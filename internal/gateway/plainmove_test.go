package gateway

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/playhall/playhall/protocol"
)

func TestAMoveAsClientsSpellItIsPlain(t *testing.T) {
	sent := &protocol.Request{ID: "k3-5", Move: &protocol.Move{Room: "m4xq7c2hvd5t", Decision: 7, Move: "play 2 fat-tissue#2 a3"}}
	frame, _ := json.Marshal(sent)
	if diff := cmp.Diff(sent, plainMove(frame)); diff != "" {
		t.Error(diff)
	}
}

func FuzzAPlainMoveReadsAsItWouldAnyway(f *testing.F) {
	const plain = `{"id":"a","move":{"room":"r","decision":7,"move":"m"}}`
	for _, change := range [][2]string{
		{"", ""}, {"7", "07"}, {"7", "+7"}, {"7", "-7"}, {"7", "7.0"}, {"7", ""}, {"7", strings.Repeat("9", 20)},
		{`"a"`, `""`}, {`"a"`, `"a\"`}, {`"a"`, `"a","ping":"b"`}, {`"a"`, `"` + strings.Repeat("a", 65) + `"`},
		{`"m"`, `"\u006d"`}, {`"m"`, "\"\xff\""}, {`"m"`, "\"\n\""}, {`"m"`, `"` + strings.Repeat("m", 257) + `"`}, {"}}", "}}}"},
	} {
		f.Add([]byte(strings.Replace(plain, change[0], change[1], 1)))
	}
	f.Fuzz(func(t *testing.T, frame []byte) {
		if got := plainMove(frame); got != nil {
			// A space in front takes the long way.
			if want, err := decode(append([]byte(" "), frame...)); err != nil || !cmp.Equal(got, want) {
				t.Errorf("%q read as %+v, not as %+v, %v", frame, got, want, err)
			}
		}
	})
}
