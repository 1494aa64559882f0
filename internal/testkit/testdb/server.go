package testdb

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"
)

// startWithin is generous, for a busy machine.
const startWithin = 2 * time.Minute

// Server is a PostgreSQL server.
type Server struct {
	folder, port string
	process      *os.Process
	exited       chan struct{}
}

// NewServer starts a server that is the test's own, to stop and start at will.
// Its files go under parent, or if that is empty, with other temporary files.
func NewServer(t testing.TB, parent string) *Server {
	t.Helper()
	s := &Server{}
	t.Cleanup(s.remove)
	require(t, s.create(parent))
	return s
}

// URL names one of the server's databases. It has "postgres" from the start.
func (s *Server) URL(database string) string {
	return "postgres://playhall:" + Password + "@127.0.0.1:" + s.port + "/" + database + "?sslmode=disable"
}

func (s *Server) command(name string, args ...string) (*exec.Cmd, error) {
	path, err := Program(name)
	if err != nil {
		return nil, err
	}
	command := exec.Command(path, append(args, "-D", filepath.Join(s.folder, "data"))...)
	command.Dir = s.folder
	return command, restrict(command, s.folder)
}

func (s *Server) create(parent string) (err error) {
	if s.folder, err = os.MkdirTemp(parent, "playhall-postgres-"); err != nil {
		return err
	}
	if err := s.initialise(); err != nil {
		return err
	}
	// Another test may take the port between our look and the server's start.
	for range 3 {
		if s.port, err = freePort(); err != nil {
			break
		}
		if err = s.Start(); err == nil {
			break
		}
	}
	return err
}

func (s *Server) initialise() error {
	passwordFile := filepath.Join(s.folder, "password")
	if err := os.WriteFile(passwordFile, []byte(Password), 0o644); err != nil {
		return err
	}
	initdb, err := s.command("initdb", "--no-sync", "-U", "playhall", "-A", "password", "--pwfile", passwordFile, "-E", "UTF8", "--locale", "C")
	if err != nil {
		return err
	}
	if output, err := initdb.CombinedOutput(); err != nil {
		return fmt.Errorf("initdb: %w\n%s", err, output)
	}
	return nil
}

func freePort() (string, error) {
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return "", err
	}
	defer free.Close()
	return strconv.Itoa(free.Addr().(*net.TCPAddr).Port), nil
}

// Start runs a server that has stopped, on the same port, and waits until it answers.
func (s *Server) Start() error {
	postgres, err := s.command("postgres", "-h", "127.0.0.1", "-p", s.port, "-k", "", "-F", "-N", "400", "-c", "autovacuum=off")
	if err != nil {
		return err
	}
	log, err := os.Create(filepath.Join(s.folder, "log"))
	if err != nil {
		return err
	}
	defer log.Close()
	postgres.Stderr = log
	if err := postgres.Start(); err != nil {
		return err
	}
	exited := make(chan struct{})
	s.process, s.exited = postgres.Process, exited
	go func() {
		_ = postgres.Wait()
		close(exited)
	}()
	return s.Ready()
}

// Ready waits until the server answers, and fails if it ends first.
func (s *Server) Ready() error {
	for giveUp := time.After(startWithin); !s.hasItsPort() || Exec(s.URL("postgres"), `SELECT 1`) != nil; {
		select {
		case <-time.After(50 * time.Millisecond):
		case <-giveUp:
			_ = s.process.Kill()
		case <-s.exited:
			return fmt.Errorf("PostgreSQL is not running:\n%s", s.log())
		}
	}
	return nil
}

// hasItsPort keeps Ready from calling another test's server, which would take the same password.
func (s *Server) hasItsPort() bool { return strings.Contains(s.log(), "listening on IPv4 address") }

func (s *Server) log() string {
	said, _ := os.ReadFile(filepath.Join(s.folder, "log"))
	return string(said)
}

// Stop waits for the server to end. SIGINT is PostgreSQL's fast shutdown. SIGQUIT
// is its immediate one, after which it must recover as from a crash.
func (s *Server) Stop(signal os.Signal) {
	if s.process.Signal(signal) != nil {
		_ = s.process.Kill()
	}
	<-s.exited
}

func (s *Server) remove() {
	if s.process != nil {
		s.Stop(os.Interrupt)
	}
	if s.folder != "" {
		_ = os.RemoveAll(s.folder)
	}
}
