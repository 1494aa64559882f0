package store

import (
	"context"
	"database/sql"
	"errors"

	"modernc.org/sqlite"

	"github.com/playhall/playhall/internal/concurrency/wait"
)

// maxGroup bounds how many writes share a commit, and so how long the first waits.
const maxGroup = 256

var errClosed = errors.New("the store is closed")

type write struct {
	change func(*Tx) error
	err    error
	done   chan struct{}
}

// groupWriter owns the one connection that writes to SQLite. Writes that wait at
// the same time share one commit, yet each succeeds or fails alone.
type groupWriter struct {
	conn    *preparedConn
	tx      Tx
	queue   chan *write
	stop    func()
	stopped chan struct{}
}

func startWriter(ctx context.Context, db *sql.DB) (writer, error) {
	conn, err := db.Conn(ctx)
	if err != nil {
		return nil, err
	}
	prepared := &preparedConn{conn, map[string]*sql.Stmt{}}
	w := &groupWriter{
		conn:    prepared,
		tx:      Tx{ctx: context.Background(), conn: prepared},
		queue:   make(chan *write),
		stopped: make(chan struct{}),
	}
	w.stop = wait.Start(w.run)
	return w, nil
}

func (w *groupWriter) write(ctx context.Context, change func(*Tx) error) error {
	queued := &write{change: change, done: make(chan struct{})}
	select {
	case w.queue <- queued:
		<-queued.done
		return queued.err
	case <-w.stopped:
		return errClosed
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (w *groupWriter) close() error {
	w.stop()
	var errs []error
	for _, statement := range w.conn.statements {
		errs = append(errs, statement.Close())
	}
	return errors.Join(append(errs, w.conn.Close())...)
}

func (w *groupWriter) run(ctx context.Context) {
	defer close(w.stopped)
	for {
		select {
		case <-ctx.Done():
			return
		case first := <-w.queue:
			group := w.gather(first)
			err := w.commit(group)
			for _, write := range group {
				if write.err == nil {
					write.err = err
				}
				close(write.done)
			}
		}
	}
}

// gather takes the writes that queued up during the last commit.
func (w *groupWriter) gather(first *write) []*write {
	group := []*write{first}
	for len(group) < maxGroup {
		select {
		case next := <-w.queue:
			group = append(group, next)
		default:
			return group
		}
	}
	return group
}

func (w *groupWriter) commit(group []*write) (err error) {
	defer func() {
		if err != nil {
			// This fails, harmlessly, if the database has already rolled back.
			_ = w.tx.Run("ROLLBACK")
		}
	}()
	if err := w.tx.Run("BEGIN IMMEDIATE"); err != nil {
		return err
	}
	for _, write := range group {
		if len(group) == 1 {
			// A savepoint copies each page that is changed, and a lone write needs none.
			err = w.tx.apply(write.change)
		} else {
			err = w.applyApart(write)
		}
		if err != nil {
			return err
		}
	}
	return w.tx.Run("COMMIT")
}

// applyApart undoes a write that fails, and leaves the rest of its group. An error is the whole group's.
func (w *groupWriter) applyApart(write *write) error {
	if err := w.tx.Run("SAVEPOINT one"); err != nil {
		return err
	}
	if write.err = w.tx.apply(write.change); write.err != nil {
		if err := w.tx.Run("ROLLBACK TO one"); err != nil {
			if _, ofSQLite := errors.AsType[*sqlite.Error](write.err); ofSQLite {
				return write.err // it has ended the whole transaction, as a full disk does
			}
			return err
		}
	}
	return w.tx.Run("RELEASE one")
}

// preparedConn prepares each statement once, and keeps it.
type preparedConn struct {
	*sql.Conn
	statements map[string]*sql.Stmt
}

func (c *preparedConn) ExecContext(ctx context.Context, query string, args ...any) (_ sql.Result, err error) {
	statement, ok := c.statements[query]
	if !ok {
		if statement, err = c.PrepareContext(ctx, query); err != nil {
			return nil, err
		}
		c.statements[query] = statement
	}
	return statement.ExecContext(ctx, args...)
}
