package backup

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/playhall/playhall/internal/store"
)

// FuzzRestore checks that a backup with some bytes overwritten, or cut short, is restored to a hall that opens or leaves nothing.
func FuzzRestore(f *testing.F) {
	_, folder := playedHall(f)
	backup := backupOf(f, folder)
	f.Add(uint32(0), []byte("SQLite"), false)
	f.Add(uint32(16), []byte{0, 1}, false)
	f.Add(uint32(len(backup)/2), []byte{}, true)
	f.Add(uint32(bytes.Index(backup, []byte("version_id"))), []byte("w"), false)
	f.Fuzz(func(t *testing.T, offset uint32, patch []byte, cut bool) {
		damaged, at := bytes.Clone(backup), int(offset)%len(backup)
		if copy(damaged[at:], patch); cut {
			damaged = damaged[:at]
		}
		folder := filepath.Join(t.TempDir(), "hall")
		if _, err := Restore(t.Context(), fileOf(t, damaged), folder, false); err != nil {
			if left, _ := os.ReadDir(folder); len(left) > 0 {
				t.Fatalf("%v, and it left %v", err, left)
			}
			return
		}
		s, err := store.Open(t.Context(), folder)
		if err != nil {
			t.Fatalf("it was restored, and then: %v", err)
		}
		s.Close()
	})
}
