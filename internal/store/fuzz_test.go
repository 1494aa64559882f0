package store

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/playhall/playhall/internal/testkit/fuzzing"
)

// FuzzPack holds that any state is read as it was packed, and that any other bytes are a state or are damage.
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

// FuzzRestore holds that a backup with some bytes overwritten, or cut short, is restored to a hall that opens or leaves nothing.
func FuzzRestore(f *testing.F) {
	folder, file := f.TempDir(), filepath.Join(f.TempDir(), "backup")
	s, err := Open(f.Context(), folder)
	if err != nil {
		f.Fatal(err)
	}
	err = errors.Join(addPlayer(s, "ann", "Ann"), s.Close(), errorOf(Backup(f.Context(), folder, file)))
	backup, unread := os.ReadFile(file)
	if err := errors.Join(err, unread); err != nil {
		f.Fatal(err)
	}
	f.Add(uint32(0), []byte("SQLite"), false)
	f.Add(uint32(16), []byte{0, 1}, false)
	f.Add(uint32(len(backup)/2), []byte{}, true)
	f.Add(uint32(bytes.Index(backup, []byte("version_id"))), []byte("w"), false)
	f.Fuzz(func(t *testing.T, offset uint32, patch []byte, cut bool) {
		damaged, at := bytes.Clone(backup), int(offset)%len(backup)
		if copy(damaged[at:], patch); cut {
			damaged = damaged[:at]
		}
		folder, file := filepath.Join(t.TempDir(), "hall"), filepath.Join(t.TempDir(), "backup")
		if err := os.WriteFile(file, damaged, 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := Restore(t.Context(), file, folder, false); err != nil {
			if left, _ := os.ReadDir(folder); len(left) > 0 {
				t.Fatalf("%v, and it left %v", err, left)
			}
			return
		}
		s, err := Open(t.Context(), folder)
		if err != nil {
			t.Fatalf("it was restored, and then: %v", err)
		}
		s.Close()
	})
}
