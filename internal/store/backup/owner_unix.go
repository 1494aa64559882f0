//go:build unix

package backup

import (
	"os"
	"syscall"
)

// giveToFolderOwner lets root restore a backup for the hall's own user.
func giveToFolderOwner(file, folder string) error {
	info, err := os.Stat(folder)
	if err != nil || os.Geteuid() != 0 {
		return err
	}
	owner := info.Sys().(*syscall.Stat_t)
	return os.Lchown(file, int(owner.Uid), int(owner.Gid))
}
