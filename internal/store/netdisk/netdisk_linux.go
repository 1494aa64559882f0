package netdisk

import "golang.org/x/sys/unix"

var statfs = unix.Statfs

// Holds lets FUSE and 9P pass, as containers and WSL reach a local disk by them.
func Holds(folder string) bool {
	var disk unix.Statfs_t
	if statfs(folder, &disk) != nil {
		return false
	}
	switch uint32(disk.Type) {
	case unix.NFS_SUPER_MAGIC, unix.SMB_SUPER_MAGIC, unix.SMB2_SUPER_MAGIC, unix.CIFS_SUPER_MAGIC,
		unix.CEPH_SUPER_MAGIC, unix.AFS_SUPER_MAGIC, unix.AFS_FS_MAGIC:
		return true
	}
	return false
}
