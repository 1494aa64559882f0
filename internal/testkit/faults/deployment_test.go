//go:build linux

package faults

import (
	"bufio"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/testkit/testdb"
	"github.com/playhall/playhall/internal/testkit/testnats"
)

// stuckAfter is far more than any recovery takes, also on a busy machine.
const stuckAfter = 3 * time.Minute

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// eventually repeats what may fail for as long as some fault lasts.
func eventually(try func() error) (err error) {
	for began := time.Now(); time.Since(began) < stuckAfter; time.Sleep(50 * time.Millisecond) {
		if err = try(); err == nil {
			break
		}
	}
	return err
}

func buildHall(t testing.TB, flags ...string) string {
	program := filepath.Join(t.TempDir(), "hall")
	args := append([]string{"build", "-buildvcs=false", "-ldflags=-s -w", "-o", program}, flags...)
	if out, err := exec.Command("go", append(args, "./testdata/hall")...).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return program
}

// deployment is a hall's processes: one node on SQLite, or several with PostgreSQL and NATS.
type deployment struct {
	nodes    []*node
	postgres *testdb.Server
	nats     *testnats.Server
	// disk is a small file system that holds the store, if the run was given one.
	disk string
	// timeline has the faults and the nodes' logs, in order.
	timeline *log.Logger
}

func newDeployment(t testing.TB, p plan) *deployment {
	timeline, err := os.Create(filepath.Join(t.ArtifactDir(), "timeline.log"))
	must(t, err)
	t.Cleanup(func() { timeline.Close() })
	s := &deployment{disk: p.disk, timeline: log.New(timeline, "", log.Ltime|log.Lmicroseconds)}
	if p.nodes > 1 {
		s.postgres, s.nats = testdb.NewServer(t, p.disk), testnats.NewServer(t)
	}
	linkTo := func(url string) *link {
		l, err := newLink(url)
		must(t, err)
		t.Cleanup(l.close)
		return l
	}
	for i := range p.nodes {
		n := &node{name: fmt.Sprint("node ", i+1), program: p.program, timeline: s.timeline}
		n.data, err = os.MkdirTemp(p.disk, "playhall-node-") //nolint:usetesting // it may have to be on the small disk
		must(t, err)
		t.Cleanup(func() { os.RemoveAll(n.data) })
		if s.postgres != nil {
			n.toPostgres, n.toNATS = linkTo(s.postgres.URL("postgres")), linkTo(s.nats.URL())
		}
		must(t, n.start())
		t.Cleanup(func() { n.stop(syscall.SIGKILL) })
		s.nodes = append(s.nodes, n)
	}
	return s
}

// openStore stops the nodes, and opens what they leave.
func (s *deployment) openStore(t testing.TB) (stored *store.Store) {
	for _, n := range s.nodes {
		must(t, n.stop(syscall.SIGTERM))
	}
	var err error
	if s.postgres == nil {
		stored, err = store.Open(t.Context(), s.nodes[0].data)
	} else {
		stored, err = store.OpenPostgres(t.Context(), s.postgres.URL("postgres"), store.Shared)
	}
	must(t, err)
	t.Cleanup(func() { stored.Close() })
	return stored
}

// node is a hall process, and a link for each way into or out of it.
type node struct {
	name, program, data string
	timeline            *log.Logger
	toPostgres, toNATS  *link
	// fromPlayers is made anew by each start.
	fromPlayers atomic.Pointer[link]
	process     *os.Process
	// exited gives the process's end once, and is then closed.
	exited chan error
}

// start keeps trying, as a supervisor would: a hall does not open while its store is down.
func (n *node) start() error { return eventually(n.launch) }

func (n *node) launch() error {
	command := exec.Command(n.program, "-data", n.data)
	if n.toPostgres != nil {
		command.Args = append(command.Args, "-database", n.toPostgres.url, "-nats", n.toNATS.url)
	}
	command.Stderr, command.SysProcAttr = n, &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	out, err := command.StdoutPipe()
	if err != nil {
		return err
	}
	if err := command.Start(); err != nil {
		return err
	}
	address, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		return fmt.Errorf("%s does not start: %w", n.name, errors.Join(err, command.Wait()))
	}
	exited := make(chan error, 1)
	n.process, n.exited = command.Process, exited
	go func() {
		exited <- command.Wait()
		close(exited)
	}()
	fromPlayers, err := newLink("http://" + strings.TrimSpace(address))
	n.fromPlayers.Store(fromPlayers)
	return err
}

// stop fails if the process had ended by itself, or does not end as the signal asks.
func (n *node) stop(signal syscall.Signal) error {
	defer n.fromPlayers.Load().close()
	if err := n.process.Signal(signal); err != nil {
		return fmt.Errorf("%s had ended by itself: %w", n.name, errors.Join(err, <-n.exited))
	}
	select {
	case err := <-n.exited:
		if err != nil && signal != syscall.SIGKILL {
			return fmt.Errorf("%s did not stop cleanly: %w", n.name, err)
		}
		return nil
	case <-time.After(stuckAfter):
		return fmt.Errorf("%s does not stop", n.name)
	}
}

// Write takes the process's log.
func (n *node) Write(lines []byte) (int, error) {
	n.timeline.Printf("%s: %s", n.name, lines)
	return len(lines), nil
}
