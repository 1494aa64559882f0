//go:build unix

package backup

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/playhall/playhall/internal/store/datafolder"
	"github.com/playhall/playhall/internal/store/storetest"
)

func TestWhatRootRestoresBelongsToTheFoldersOwner(t *testing.T) {
	const nobody = 65534
	_, folder := playedHall(t)
	storetest.Must(t, os.WriteFile(filepath.Join(folder, datafolder.HostKeyFile), []byte("key"), 0o600))
	restored := t.TempDir()
	if os.Chown(restored, nobody, nobody) != nil {
		t.Skip("only root can give a folder away")
	}

	storetest.Must(t, errorOf(Restore(t.Context(), fileOf(t, backupOf(t, folder)), restored, false)))

	for _, name := range []string{datafolder.DatabaseFile, datafolder.LockFile, datafolder.HostKeyFile} {
		info, err := os.Stat(filepath.Join(restored, name))
		storetest.Must(t, err)
		storetest.Equal(t, name, info.Sys().(*syscall.Stat_t).Uid, uint32(nobody))
	}
}
