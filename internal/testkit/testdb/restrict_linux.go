package testdb

import (
	"os"
	"os/exec"
	"syscall"
)

const nobody = 65534

// restrict has a command end with the tests, however they end, and run as
// someone other than root, whom PostgreSQL refuses.
func restrict(command *exec.Cmd, folder string) error {
	command.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGQUIT}
	if os.Geteuid() != 0 {
		return nil
	}
	command.SysProcAttr.Credential = &syscall.Credential{Uid: nobody, Gid: nobody}
	return os.Chown(folder, nobody, nobody)
}
