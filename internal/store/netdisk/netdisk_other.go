//go:build !linux && !darwin && !windows

package netdisk

func Holds(string) bool { return false }
