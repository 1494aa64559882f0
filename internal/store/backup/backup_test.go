package backup

import (
	"bytes"
	"database/sql"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/store/datafolder"
	"github.com/playhall/playhall/internal/store/storetest"
)

func errorOf[T any](_ T, err error) error { return err }

func read(t testing.TB, file string) []byte {
	t.Helper()
	content, err := os.ReadFile(file)
	storetest.Must(t, err)
	return content
}

func fileOf(t testing.TB, content []byte) string {
	file := filepath.Join(t.TempDir(), "backup")
	storetest.Must(t, os.WriteFile(file, content, 0o600))
	return file
}

// playedHall is a running hall with a player and a game of two states.
func playedHall(t testing.TB) (s *store.Store, folder string) {
	folder = storetest.Folder(t)
	s = storetest.Open(t, folder)
	storetest.Players(t, s, "Annabel")
	storetest.Game(t, s, "a", "the start", "after a move")
	return s, folder
}

func backupOf(t testing.TB, folder string) []byte {
	file := filepath.Join(t.TempDir(), "backup")
	storetest.Must(t, errorOf(Create(t.Context(), folder, file)))
	return read(t, file)
}

// plainCopyOf makes a backup as the first release did.
func plainCopyOf(t *testing.T, s *store.Store) []byte {
	file := filepath.Join(t.TempDir(), "backup")
	storetest.Must(t, errorOf(s.Exec(t.Context(), `VACUUM INTO $1`, file)))
	return read(t, file)
}

func flipped(t *testing.T, content, within []byte) []byte {
	at := bytes.Index(content, within)
	if at < 0 {
		t.Fatalf("%q is not in the file", within)
	}
	content = bytes.Clone(content)
	content[at+len(within)/2] ^= 1
	return content
}

func TestARestoreRefusesABackupThatHasChanged(t *testing.T) {
	s, folder := playedHall(t)
	backup, plain := backupOf(t, folder), plainCopyOf(t, s)
	state, err := store.Value[[]byte](s.QueryRow(t.Context(), `SELECT state FROM entries WHERE seq = 0`))
	storetest.Must(t, err)
	for name, c := range map[string]struct {
		content []byte
		want    error
	}{
		"whole":                     {backup, nil},
		"a state":                   {flipped(t, backup, state), datafolder.ErrCorrupt},
		"a name":                    {flipped(t, backup, []byte("Annabel")), datafolder.ErrCorrupt},
		"cut in its last page":      {backup[:len(backup)-200], datafolder.ErrCorrupt},
		"empty":                     {nil, datafolder.ErrNotAHall},
		"a release's, whole":        {plain, nil},
		"a release's, a state":      {flipped(t, plain, state), store.ErrDamaged},
		"a release's, a little cut": {plain[:len(plain)-1], datafolder.ErrCorrupt},
	} {
		restored := filepath.Join(t.TempDir(), "hall")
		storetest.Fails(t, name, errorOf(Restore(t.Context(), fileOf(t, c.content), restored, false)), c.want)
		if c.want != nil {
			storetest.Must(t, checkAbsent(restored))
			continue
		}
		states, err := storetest.Open(t, restored).States(t.Context(), "a", 1, 1)
		storetest.Must(t, err)
		storetest.Equal(t, name, string(states[0]), "after a move")
	}
}

func TestOneDamagedGameCostsNeitherTheBackupNorTheOtherGames(t *testing.T) {
	s, folder := playedHall(t)
	storetest.Game(t, s, "b", "the start")
	storetest.Exec(t, s, `UPDATE entries SET state = x'0100000000ff' WHERE room_id = 'a' AND seq = 0`)
	file, restored := filepath.Join(t.TempDir(), "backup"), t.TempDir()

	backedUp, err := Create(t.Context(), folder, file)
	storetest.Must(t, err)
	storetest.Fails(t, "a plain restore", errorOf(Restore(t.Context(), file, restored, false)), store.ErrDamaged)
	kept, err := Restore(t.Context(), file, restored, true)
	storetest.Must(t, err)

	storetest.Equal(t, "damaged games", []int{backedUp, kept}, []int{1, 1})
	storetest.Must(t, errorOf(storetest.Open(t, restored).States(t.Context(), "b", 0, 0)))
}

func TestARestoreLeavesARunningHallAloneEvenIfItsFilesWereMoved(t *testing.T) {
	_, folder := playedHall(t)
	file := fileOf(t, backupOf(t, folder))
	for _, name := range []string{datafolder.DatabaseFile, datafolder.DatabaseFile + datafolder.LogSuffix} {
		if err := os.Rename(filepath.Join(folder, name), filepath.Join(folder, name+".old")); err != nil {
			t.Skip("this system cannot move an open file")
		}
	}

	storetest.Fails(t, "restoring", errorOf(Restore(t.Context(), file, folder, false)), store.ErrLocked)
	storetest.Must(t, checkAbsent(filepath.Join(folder, datafolder.DatabaseFile)))
}

func TestABackupKeepsTheSSHHostKey(t *testing.T) {
	_, folder := playedHall(t)
	storetest.Must(t, os.WriteFile(filepath.Join(folder, datafolder.HostKeyFile), []byte("the hall's"), 0o600))
	file, restored := fileOf(t, backupOf(t, folder)), t.TempDir()
	key := filepath.Join(restored, datafolder.HostKeyFile)
	storetest.Must(t, os.WriteFile(key, []byte("another"), 0o600))

	storetest.Must(t, errorOf(Restore(t.Context(), file, restored, false)))

	storetest.Equal(t, "keys", []string{string(read(t, key)), string(read(t, key+".replaced"))}, []string{"the hall's", "another"})
	storetest.Fails(t, "a second restore", errorOf(Restore(t.Context(), file, restored, false)), fs.ErrExist)
	// A copy in the database would outlive a change of key, and come back on PostgreSQL.
	s := storetest.Open(t, restored)
	storetest.Fails(t, "a copy in the database", s.QueryRow(t.Context(), `SELECT name FROM shared_keys`).Scan(new(string)), sql.ErrNoRows)
}

// A backup that needed the writer or its lock, and so could hold up a move, would fail here.
func TestALiveBackupRunsBesideAWriteAndHasNoPartOfIt(t *testing.T) {
	folder, file, restored := storetest.Folder(t), filepath.Join(t.TempDir(), "backup.db"), t.TempDir()
	s := storetest.Open(t, folder)
	_, before := s.SharedKey(t.Context(), "before", []byte{1})
	during := s.Write(t.Context(), func(tx *store.Tx) error {
		written := tx.Run(`INSERT INTO shared_keys (name, value) VALUES ('during', x'01')`)
		_, err := CreateLive(t.Context(), folder, file)
		return errors.Join(written, err)
	})
	_, restoring := Restore(t.Context(), file, restored, false)
	copied, err := store.Open(t.Context(), restored)
	if err := errors.Join(before, during, restoring, err); err != nil {
		t.Fatal(err)
	}
	defer copied.Close()
	var names string
	if err := copied.QueryRow(t.Context(), `SELECT group_concat(name) FROM shared_keys`).Scan(&names); err != nil || names != "before" {
		t.Errorf("the backup has %q, %v", names, err)
	}
}
