//go:build !unix

package backup

// giveToFolderOwner has nothing to do where a file inherits its folder's permissions.
func giveToFolderOwner(_, _ string) error { return nil }
