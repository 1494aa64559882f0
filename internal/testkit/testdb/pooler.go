package testdb

import (
	"bufio"
	"fmt"
	"io"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Pooled starts a PgBouncer in front of a database, and gives the URL that leads
// through it. The mode is "session" or "transaction". Without PgBouncer it skips the test.
func Pooled(t testing.TB, database, mode string) string {
	t.Helper()
	program, err := exec.LookPath("pgbouncer")
	if err != nil {
		if program, err = exec.LookPath("/usr/sbin/pgbouncer"); err != nil {
			t.Skip("PgBouncer is not installed")
		}
	}
	address, err := url.Parse(database)
	require(t, err)
	// Another test may take the port between our look and the pooler's start.
	for range 3 {
		port, err := freePort()
		require(t, err)
		settings := fmt.Sprintf("[databases]\n* = host=127.0.0.1 port=%s\n[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = %s\n"+
			"unix_socket_dir =\npool_mode = %s\nauth_type = plain\nauth_file = users\n", address.Port(), port, mode)
		if startPooler(t, program, settings) {
			address.Host = "127.0.0.1:" + port
			return address.String()
		}
	}
	t.Fatal("PgBouncer did not start")
	return ""
}

func startPooler(t testing.TB, program, settings string) (started bool) {
	folder, err := os.MkdirTemp("", "playhall-pgbouncer-") //nolint:usetesting // another user must reach it
	require(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(folder) })
	require(t, os.WriteFile(filepath.Join(folder, "settings"), []byte(settings), 0o644))
	require(t, os.WriteFile(filepath.Join(folder, "users"), []byte(`"playhall" "`+Password+`"`+"\n"), 0o644))
	pooler := exec.Command(program, "settings")
	pooler.Dir = folder
	require(t, restrict(pooler, folder))
	log, err := pooler.StderrPipe()
	require(t, err)
	require(t, pooler.Start())
	t.Cleanup(func() {
		_ = pooler.Process.Kill()
		_ = pooler.Wait()
	})
	for lines := bufio.NewScanner(log); lines.Scan(); t.Log(lines.Text()) {
		if strings.Contains(lines.Text(), "process up") {
			go func() { _, _ = io.Copy(io.Discard, log) }()
			return true
		}
	}
	return false
}
