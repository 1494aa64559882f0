//go:build linux

package faults

import (
	"errors"
	"fmt"
	"os"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// kind is a way to go wrong.
type kind struct {
	name string
	// shared names what it breaks for all nodes. Two faults at once never break the same.
	shared string
	// inject causes the fault, lets it last, and repairs it.
	inject func(r *run, f fault) error
}

var (
	kill = kind{"kill -9", "", func(_ *run, f fault) error { return restart(f, syscall.SIGKILL) }}

	// upgrade breaks "every node", so that they stop one at a time.
	upgrade = kind{"SIGTERM", "every node", func(_ *run, f fault) error { return restart(f, syscall.SIGTERM) }}

	nodeKinds = []kind{
		kill,
		upgrade,
		{"SIGSTOP", "", freeze},
		{"panic in a move", "race", func(r *run, _ fault) error { return r.causePanic("boom") }},
		{"panic in a view", "race", func(r *run, _ fault) error { return r.causePanic("break views") }},
		{"players' link cut", "", func(_ *run, f fault) error {
			return f.node.fromPlayers.Load().apply(f.cut, min(f.length, playersCutFor))
		}},
		{"players' link slow", "", func(_ *run, f fault) error { return f.node.fromPlayers.Load().apply(delay(f.lag), f.length) }},
	}
	clusterKinds = []kind{
		{"PostgreSQL's fast restart", "store", func(r *run, f fault) error { return r.restartPostgres(f, syscall.SIGINT) }},
		{"PostgreSQL's immediate restart", "store", func(r *run, f fault) error { return r.restartPostgres(f, syscall.SIGQUIT) }},
		{"NATS's restart", "NATS", (*run).restartNATS},
		{"PostgreSQL's link cut", "", func(_ *run, f fault) error { return f.node.toPostgres.apply(f.cut, f.length) }},
		{"PostgreSQL's link slow", "", func(_ *run, f fault) error { return f.node.toPostgres.apply(delay(f.lag), f.length) }},
		{"NATS's link cut", "", func(_ *run, f fault) error { return f.node.toNATS.apply(f.cut, f.length) }},
		{"NATS's link slow", "", func(_ *run, f fault) error { return f.node.toNATS.apply(delay(f.lag), f.length) }},
	}
	fullDisk      = kind{"full disk (ENOSPC)", "store", (*run).fillDisk}
	fileSizeLimit = kind{"full disk (RLIMIT_FSIZE)", "store", (*run).limitFiles}
)

// playersCutFor is well within a turn, as a player's own network is no downtime of the hall's.
const playersCutFor = 3 * time.Second

// everyKind lists what can go wrong with so many nodes. Without a disk to fill,
// one node is forbidden to write to files, which any user may do.
func everyKind(nodes int, disk string) (kinds []kind) {
	kinds = append(kinds, nodeKinds...)
	if nodes > 1 {
		kinds = append(kinds, clusterKinds...)
	}
	if disk != "" {
		return append(kinds, fullDisk)
	}
	if nodes == 1 {
		return append(kinds, fileSizeLimit)
	}
	return kinds
}

func restart(f fault, signal syscall.Signal) error {
	if err := f.node.stop(signal); err != nil {
		return err
	}
	time.Sleep(f.length)
	return f.node.start()
}

func freeze(_ *run, f fault) error {
	if err := f.node.process.Signal(syscall.SIGSTOP); err != nil {
		return err
	}
	time.Sleep(f.length)
	return f.node.process.Signal(syscall.SIGCONT)
}

func (r *run) restartPostgres(f fault, signal syscall.Signal) error {
	r.postgres.Stop(signal)
	time.Sleep(f.length)
	return eventually(r.postgres.Start)
}

func (r *run) restartNATS(f fault) error {
	r.nats.Stop()
	time.Sleep(f.length)
	return eventually(r.nats.Start)
}

// causePanic has a racer make one of the test game's moves that panic.
func (r *run) causePanic(move string) error {
	select {
	case r.panicMoves <- move:
		return nil
	case <-time.After(stuckAfter):
		return errors.New("no racer gets to move")
	}
}

// outage lasts until a player has been told that the store fails, and for the fault's length after that.
func (r *run) outage(f fault, begin func() error) error {
	before := r.warnings.Load()
	if err := begin(); err != nil {
		return err
	}
	defer time.Sleep(f.length)
	return eventually(func() error {
		if r.warnings.Load() == before {
			return errors.New("no player was told")
		}
		return nil
	})
}

func (r *run) limitFiles(f fault) error {
	var usual unix.Rlimit
	if err := unix.Getrlimit(unix.RLIMIT_FSIZE, &usual); err != nil {
		return err
	}
	limit := func(bytes uint64) error {
		return unix.Prlimit(f.node.process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: bytes, Max: usual.Max}, nil)
	}
	return errors.Join(r.outage(f, func() error { return limit(0) }), limit(usual.Cur))
}

// maxDisk keeps a slip in the command from filling a disk that matters.
const maxDisk = 1 << 30

func (r *run) fillDisk(f fault) error {
	var disk unix.Statfs_t
	if err := unix.Statfs(r.disk, &disk); err != nil || disk.Blocks*uint64(disk.Bsize) > maxDisk {
		return errors.Join(fmt.Errorf("%s must be a file system of its own, of 1 GiB at most", r.disk), err)
	}
	filler, err := os.CreateTemp(r.disk, "filler-")
	if err != nil {
		return err
	}
	err = r.outage(f, func() (err error) {
		for block := make([]byte, 1<<20); err == nil; {
			_, err = filler.Write(block)
		}
		if errors.Is(err, syscall.ENOSPC) {
			return nil
		}
		return err
	})
	if err := errors.Join(err, filler.Close(), os.Remove(filler.Name())); err != nil {
		return err
	}
	// PostgreSQL ends if its own log cannot grow.
	if r.postgres != nil && r.postgres.Ready() != nil {
		return eventually(r.postgres.Start)
	}
	return nil
}
