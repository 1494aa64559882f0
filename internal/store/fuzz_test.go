package store

import (
	"bytes"
	"errors"
	"testing"

	"github.com/playhall/playhall/internal/testkit/fuzzing"
)

// FuzzPack checks that any state is read as it was packed, and that any other bytes are a state or are damage.
func FuzzPack(f *testing.F) {
	before, after := []byte(`{"seats":[1,2,3]}`), []byte(`{"seats":[1,2,4]}`)
	f.Add(after, before)
	f.Add(pack(after, before), before)
	f.Add(pack(after, nil), []byte(nil))
	f.Fuzz(func(t *testing.T, data, previous []byte) {
		if again, err := unpack(pack(data, previous), previous); err != nil || !bytes.Equal(again, data) {
			t.Fatalf("read back %q, %v", again, err)
		}
		fuzzing.BoundAllocation(t, data, func() {
			if _, err := unpack(data, previous); err != nil && !errors.Is(err, ErrDamaged) {
				t.Fatal(err)
			}
		})
	})
}
