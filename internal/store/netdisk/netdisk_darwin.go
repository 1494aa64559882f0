package netdisk

import "golang.org/x/sys/unix"

func Holds(folder string) bool {
	var disk unix.Statfs_t
	return unix.Statfs(folder, &disk) == nil && disk.Flags&unix.MNT_LOCAL == 0
}
