package store

import (
	"context"
	"database/sql"

	"github.com/playhall/playhall/internal/concurrency/guard"
)

// Tx is the transaction that a write runs in. Queries must be constant text,
// as each is prepared once and kept.
type Tx struct {
	ctx  context.Context
	conn statements
}

type statements interface {
	ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
	QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
}

// Exec runs a statement and says how many rows it changed.
func (tx *Tx) Exec(query string, args ...any) (int64, error) {
	result, err := tx.conn.ExecContext(tx.ctx, query, args...)
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

// QueryRow reads one row, seeing the transaction's own changes. From its first
// read to its end, no other write that reads is under way on any node.
func (tx *Tx) QueryRow(query string, args ...any) *sql.Row {
	return tx.conn.QueryRowContext(tx.ctx, query, args...)
}

// Query is like QueryRow, calling each for every row. Each must not use tx.
func (tx *Tx) Query(each func(*sql.Rows) error, query string, args ...any) error {
	rows, err := tx.conn.QueryContext(tx.ctx, query, args...)
	if err != nil {
		return err
	}
	return eachRow(rows, each)
}

// Run is Exec for a statement whose count of rows does not matter.
func (tx *Tx) Run(query string, args ...any) error {
	_, err := tx.Exec(query, args...)
	return err
}

// RunEach runs statements in order, each with the same arguments.
func (tx *Tx) RunEach(queries []string, args ...any) error {
	for _, query := range queries {
		if err := tx.Run(query, args...); err != nil {
			return err
		}
	}
	return nil
}

// ChangeSome is Run, but gives ErrNotFound if no row was changed.
func (tx *Tx) ChangeSome(query string, args ...any) error {
	changed, err := tx.Exec(query, args...)
	if err == nil && changed == 0 {
		return ErrNotFound
	}
	return err
}

func (tx *Tx) apply(change func(*Tx) error) error {
	return guard.Run(func() error { return change(tx) })
}
