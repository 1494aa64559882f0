// Package pgcopy copies a hall from its data folder into PostgreSQL.
package pgcopy

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/store/datafolder"
)

// ErrNotEmpty keeps a copy from mixing two halls.
var ErrNotEmpty = errors.New("the database already holds a hall: copy into an empty one")

// Table is one that has been copied.
type Table struct {
	Name string
	Rows int
}

// Copy copies every table of a data folder into a PostgreSQL database that has
// no players. It commits only once all has been read back and found the same.
func Copy(ctx context.Context, folder, url string) (copied []Table, err error) {
	if strings.Contains(folder, "://") {
		return nil, errors.New("the data folder is named by a URL, where a path belongs")
	}
	file, err := datafolder.Find(folder)
	if err != nil {
		return nil, err
	}
	// Opening the two stores keeps halls out of both, and gives them the same tables.
	sqlite, err := store.Open(ctx, folder)
	if err != nil {
		return nil, err
	}
	defer sqlite.Close()
	postgres, err := store.OpenPostgres(ctx, url, store.Alone)
	if err != nil {
		return nil, err
	}
	defer postgres.Close()
	tables, err := tablesInOrder(sqlite.Reader(ctx))
	if err != nil {
		return nil, err
	}
	from, err := datafolder.OpenToRead(file)
	if err != nil {
		return nil, err
	}
	defer from.Close()
	err = postgres.WriteWithPgx(ctx, func(tx pgx.Tx) error {
		copied, err = copyAll(ctx, from, tx, tables)
		return err
	})
	return copied, err
}

func copyAll(ctx context.Context, from *sql.DB, to pgx.Tx, tables []string) (copied []Table, err error) {
	var used bool
	if err := to.QueryRow(ctx, `SELECT EXISTS (SELECT 1 FROM players) OR EXISTS (SELECT 1 FROM rooms)`).Scan(&used); err != nil {
		return nil, err
	}
	if used {
		return nil, ErrNotEmpty
	}
	// A migration, or a hall that nobody visited, may have left rows.
	clearing := `SET LOCAL idle_in_transaction_session_timeout = 0; TRUNCATE ` + quoted(tables...)
	if _, err := to.Exec(ctx, clearing); err != nil {
		return nil, err
	}
	for _, table := range tables {
		rows, err := copyTable(ctx, from, to, table)
		if err != nil {
			return nil, fmt.Errorf("copying %s: %w", table, err)
		}
		copied = append(copied, Table{table, rows})
	}
	return copied, nil
}

// tablesInOrder lists SQLite's tables, each after those that it refers to.
func tablesInOrder(sqlite store.Reader) (ordered []string, err error) {
	seen := map[string]bool{}
	var visit func(query string, args ...any) error
	visit = func(query string, args ...any) error {
		names, err := store.Column[string](sqlite, query, args...)
		for _, name := range names {
			if !seen[name] {
				seen[name] = true
				err = errors.Join(err, visit(`SELECT "table" FROM pragma_foreign_key_list($1)`, name))
				ordered = append(ordered, name)
			}
		}
		return err
	}
	err = visit(`SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%' AND name <> 'goose_db_version' ORDER BY rowid`)
	return ordered, err
}

func copyTable(ctx context.Context, from *sql.DB, to pgx.Tx, table string) (int, error) {
	rows, err := from.QueryContext(ctx, `SELECT * FROM `+quoted(table))
	if err != nil {
		return 0, err
	}
	defer rows.Close()
	columns, err := rows.ColumnTypes()
	if err != nil {
		return 0, err
	}
	var names []string
	for _, column := range columns {
		names = append(names, column.Name())
	}
	var sent digest
	_, err = to.CopyFrom(ctx, pgx.Identifier{table}, names, pgx.CopyFromFunc(func() ([]any, error) {
		if !rows.Next() {
			return nil, rows.Err()
		}
		row, err := scanAsDeclared(rows, columns)
		sent.add(row)
		return row, err
	}))
	if err != nil {
		return 0, err
	}
	return sent.rows, verify(ctx, to, `SELECT `+quoted(names...)+` FROM `+quoted(table), &sent)
}

// scanAsDeclared gives each value its column's type, which SQLite does not enforce.
func scanAsDeclared(rows *sql.Rows, columns []*sql.ColumnType) ([]any, error) {
	row, targets := make([]any, len(columns)), make([]any, len(columns))
	for i := range row {
		targets[i] = &row[i]
	}
	if err := rows.Scan(targets...); err != nil {
		return nil, err
	}
	for i, column := range columns {
		declared := column.DatabaseTypeName()
		switch value := row[i].(type) {
		case int64:
			if declared == "BOOLEAN" {
				row[i] = value != 0
			}
		case string:
			if declared == "BLOB" {
				row[i] = []byte(value)
			}
		case []byte:
			if declared == "TEXT" {
				row[i] = string(value)
			} else if value == nil {
				row[i] = []byte{} // empty, which is not NULL
			}
		}
	}
	return row, nil
}

func verify(ctx context.Context, to pgx.Tx, query string, sent *digest) error {
	rows, err := to.Query(ctx, query)
	if err != nil {
		return err
	}
	defer rows.Close()
	var stored digest
	for rows.Next() {
		row, err := rows.Values()
		if err != nil {
			return err
		}
		stored.add(row)
	}
	if err := rows.Err(); err != nil {
		return err
	}
	if stored.rows != sent.rows || stored.sum.Cmp(&sent.sum) != 0 {
		return fmt.Errorf("the %d rows read back differ from the %d written", stored.rows, sent.rows)
	}
	return nil
}

// digest sums the hashes of rows, so that their order does not count.
type digest struct {
	rows int
	sum  big.Int
}

func (d *digest) add(row []any) {
	hash := sha256.New()
	for _, value := range row {
		fmt.Fprintf(hash, "%T %[1]x\n", value)
	}
	d.rows++
	d.sum.Add(&d.sum, new(big.Int).SetBytes(hash.Sum(nil)))
}

func quoted(names ...string) string {
	names = slices.Clone(names)
	for i, name := range names {
		names[i] = pgx.Identifier{name}.Sanitize()
	}
	return strings.Join(names, ", ")
}
