package netdisk

import (
	"path/filepath"

	"golang.org/x/sys/windows"
)

func Holds(folder string) bool {
	folder, err := filepath.Abs(folder)
	if err != nil {
		return false
	}
	root, err := windows.UTF16PtrFromString(filepath.VolumeName(folder) + `\`)
	return err == nil && windows.GetDriveType(root) == windows.DRIVE_REMOTE
}
