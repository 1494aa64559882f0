package pgcopy

import (
	"strings"
	"testing"

	"github.com/playhall/playhall/internal/testkit/testdb"

	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/store/storetest"
)

func TestMain(m *testing.M) { storetest.Main(m) }

func TestACopyHoldsEveryTableOrNothing(t *testing.T) {
	t.Parallel()
	ctx, folder, url := t.Context(), t.TempDir(), testdb.New(t)
	if _, err := Copy(ctx, folder, url); err == nil || !strings.Contains(err.Error(), "no hall") {
		t.Errorf("an empty folder gave %v", err)
	}
	from, err := store.Open(ctx, folder)
	storetest.Must(t, err)
	storetest.Players(t, from, "Аня")
	storetest.Game(t, from, "a", "the start")
	storetest.CreateRoom(t, from, store.Room{ID: "b", Record: []byte{}}, []string{"Аня"}, nil)
	// A table of some later migration, of which the copy knows nothing.
	storetest.Must(t, from.Write(ctx, func(tx *store.Tx) error {
		return tx.Run(`CREATE TABLE later (id TEXT REFERENCES players (id), rating REAL, nothing_yet BLOB, empty BLOB);
			INSERT INTO later VALUES ('Аня', 1500.25, NULL, x'')`)
	}))
	_, err = Copy(ctx, folder, url)
	storetest.Fails(t, "copying a running hall", err, store.ErrLocked)
	storetest.Must(t, from.Close())

	storetest.Must(t, testdb.Exec(url, `CREATE TABLE later (id TEXT, rating NUMERIC(4), nothing_yet BYTEA, empty BYTEA NOT NULL)`))
	if _, err := Copy(ctx, folder, url); err == nil || !strings.Contains(err.Error(), "later: the 1 rows read back differ") {
		t.Errorf("a column that rounds gave %v", err)
	}
	storetest.Must(t, testdb.Exec(url, `ALTER TABLE later ALTER rating TYPE DOUBLE PRECISION`))
	copied, err := Copy(ctx, folder, url)
	storetest.Must(t, err)
	storetest.Equal(t, "last table", copied[len(copied)-1], Table{"later", 1})
	_, err = Copy(ctx, folder, url)
	storetest.Fails(t, "a second copy", err, ErrNotEmpty)

	to, err := store.OpenPostgres(ctx, url, store.Alone)
	storetest.Must(t, err)
	defer to.Close()
	var name string
	var named bool
	storetest.Must(t, to.QueryRow(ctx, `SELECT name, named FROM players`).Scan(&name, &named))
	storetest.Equal(t, "player", []any{name, named}, []any{"Аня", true})
	states, err := to.States(ctx, "a", 0, 0)
	storetest.Must(t, err)
	storetest.Equal(t, "state", string(states[0]), "the start")
}

func TestARowOfEveryTableCanBeCopied(t *testing.T) {
	t.Parallel()
	ctx, folder := t.Context(), t.TempDir()
	from, err := store.Open(ctx, folder)
	storetest.Must(t, err)
	tables, err := tablesInOrder(from.Reader(ctx))
	storetest.Must(t, err)
	// With one value for each type, every reference finds its row.
	for _, table := range tables {
		var values string
		storetest.Must(t, from.QueryRow(ctx, `SELECT group_concat(CASE type WHEN 'TEXT' THEN '''я''' WHEN 'BLOB' THEN 'x''00ff''' ELSE '1' END)
			FROM pragma_table_info($1)`, table).Scan(&values))
		storetest.Must(t, from.Write(ctx, func(tx *store.Tx) error {
			return tx.Run(`INSERT INTO ` + quoted(table) + ` VALUES (` + values + `) ON CONFLICT DO NOTHING`)
		}))
	}
	storetest.Must(t, from.Close())

	copied, err := Copy(ctx, folder, testdb.New(t))
	storetest.Must(t, err)
	storetest.Equal(t, "tables", len(copied), len(tables))
	for _, each := range copied {
		storetest.Equal(t, each.Name+" has rows", each.Rows > 0, true)
	}
}
