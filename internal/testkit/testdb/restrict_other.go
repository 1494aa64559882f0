//go:build !linux

package testdb

import "os/exec"

func restrict(*exec.Cmd, string) error { return nil }
