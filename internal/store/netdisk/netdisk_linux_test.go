package netdisk_test

import (
	"path/filepath"
	"testing"

	"golang.org/x/sys/unix"

	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/store/backup"
	"github.com/playhall/playhall/internal/store/datafolder"
	"github.com/playhall/playhall/internal/store/netdisk"
	"github.com/playhall/playhall/internal/store/storetest"
)

func TestAFolderOnANetworkFileSystemIsRefused(t *testing.T) {
	folder, file := storetest.Folder(t), filepath.Join(t.TempDir(), "backup")
	_, err := backup.Create(t.Context(), folder, file)
	storetest.Must(t, err)
	t.Cleanup(func() { *netdisk.Statfs = unix.Statfs })
	*netdisk.Statfs = func(_ string, disk *unix.Statfs_t) error {
		disk.Type = unix.NFS_SUPER_MAGIC
		return nil
	}

	_, err = store.Open(t.Context(), t.TempDir())
	storetest.Fails(t, "opening", err, datafolder.ErrOnNetwork)
	_, err = store.Attach(t.Context(), folder)
	storetest.Fails(t, "attaching", err, datafolder.ErrOnNetwork)
	_, err = backup.Restore(t.Context(), file, t.TempDir(), false)
	storetest.Fails(t, "restoring", err, datafolder.ErrOnNetwork)
}
