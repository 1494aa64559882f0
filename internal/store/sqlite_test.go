package store

import (
	"path/filepath"
	"testing"
)

func TestEverySystemsPathsMakeURLsWithNoHost(t *testing.T) {
	for path, want := range map[string]string{
		"/home/ann/hall.db":          "file:///home/ann/hall.db",
		"C:/Users/Ann Lee/hall.db":   "file:///C:/Users/Ann%20Lee/hall.db",
		"//server/share/hall.db":     "file:////server/share/hall.db",
		"/Users/я/100%?#now/hall.db": "file:///Users/%D1%8F/100%25%3F%23now/hall.db",
	} {
		if got := sqliteURL(path); got != want {
			t.Errorf("%s gave %s, want %s", path, got, want)
		}
	}
}

func TestVersionIsWhatANewDatabaseHolds(t *testing.T) {
	s, err := Open(t.Context(), filepath.Join(t.TempDir(), "100% #я"))
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	var stored int64
	if err := s.QueryRow(t.Context(), `SELECT MAX(version_id) FROM goose_db_version`).Scan(&stored); err != nil || stored != Version() {
		t.Errorf("it holds version %d (%v), and Version is %d", stored, err, Version())
	}
}
