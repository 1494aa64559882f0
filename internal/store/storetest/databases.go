package storetest

import (
	"errors"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/testkit/testdb"
)

// Main is the TestMain of a package that uses Each. It stops the PostgreSQL server after the tests.
func Main(m *testing.M) { testdb.Main{M: m}.Run() }

// Each runs a test twice, on an empty database of each kind: SQLite and PostgreSQL.
func Each(t *testing.T, test func(t *testing.T, s *store.Store)) {
	t.Run("SQLite", func(t *testing.T) { test(t, SQLite(t)) })
	t.Run("PostgreSQL", func(t *testing.T) { test(t, Postgres(t)) })
}

// SQLite opens an empty database until the test ends.
func SQLite(t testing.TB) *store.Store {
	t.Helper()
	return Open(t, Folder(t))
}

// Open opens a data folder until the test ends.
func Open(t testing.TB, folder string) *store.Store {
	t.Helper()
	s, err := store.Open(t.Context(), folder)
	Must(t, err)
	t.Cleanup(func() { Must(t, s.Close()) })
	return s
}

// Postgres opens an empty database until the test ends. Call it outside any synctest bubble.
func Postgres(t testing.TB) *store.Store {
	t.Helper()
	s, err := store.OpenPostgres(t.Context(), testdb.New(t), store.Alone)
	Must(t, err)
	t.Cleanup(func() { Must(t, s.Close()) })
	return s
}

// Exec runs a statement in a transaction of its own.
func Exec(t testing.TB, s *store.Store, query string, args ...any) {
	t.Helper()
	Must(t, s.Run(t.Context(), query, args...))
}

// Must ends the test on an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Fails reports an error that is not the one wanted.
func Fails(t testing.TB, what string, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Errorf("%s gave %v, want %v", what, got, want)
	}
}

// Equal reports how two values differ.
func Equal(t testing.TB, what string, got, want any) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}
