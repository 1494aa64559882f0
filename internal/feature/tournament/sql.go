package tournament

import (
	"context"
	"database/sql"

	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/protocol"
)

// loadHead reads a tournament without its entries and tables.
func loadHead(r store.Reader, id string) (*tournament, error) {
	t := &tournament{id: id}
	err := r.QueryRow(`SELECT COALESCE(p.id, ''), COALESCE(p.name, ''), t.status, t.ended_at, t.version, t.record
		FROM tournaments t LEFT JOIN players p ON p.id = t.organiser_id WHERE t.id = $1`, id).
		Scan(&t.organiser.ID, &t.organiser.Name, &t.status, &t.ended, &t.version, store.JSON{V: &t.stored})
	return t, store.IfNotFound(err, protocol.CodeNoSuchTournament.Refuse())
}

// loadRest may run outside a write: the rounds that the head counts are whole, and entries only grow.
func (t *tournament) loadRest(r store.Reader) error { return t.loadFrom(r, 1) }

// loadRunning is loadRest, but leaves the earlier rounds empty while one is being played.
func (t *tournament) loadRunning(r store.Reader) error {
	if t.RoundEnds == 0 {
		return t.loadRest(r)
	}
	return t.loadFrom(r, t.Round)
}

func (t *tournament) loadFrom(r store.Reader, firstRound int) (err error) {
	t.rounds = make([][]table, t.Round)
	if err := r.Query(func(rows *sql.Rows) error {
		var round int
		var next table
		if err := rows.Scan(&round, &next.room, &next.roomStatus, store.JSON{V: &next.entrants}, store.JSON{V: &next.result}); err != nil {
			return err
		}
		t.rounds[round-1] = append(t.rounds[round-1], next)
		return nil
	}, `SELECT t.round, t.room_id, COALESCE(r.status, ''), t.entrants, t.result FROM tournament_tables t
		LEFT JOIN rooms r ON r.id = t.room_id WHERE t.tournament_id = $1 AND t.round BETWEEN $2 AND $3 ORDER BY t.round, t.number`,
		t.id, firstRound, t.Round); err != nil {
		return err
	}
	t.entries, err = store.List(r, func(e *entry) []any { return []any{&e.player.ID, &e.player.Name, &e.status, &e.won} },
		`SELECT COALESCE(p.id, ''), COALESCE(p.name, ''), e.status, e.won FROM tournament_entries e
		LEFT JOIN players p ON p.id = e.player_id WHERE e.tournament_id = $1 ORDER BY e.number`, t.id)
	return err
}

func (t *tournament) insert(tx *store.Tx, request string, now int64) error {
	return tx.Run(`INSERT INTO tournaments (id, organiser_id, request, status, listed, created_at, ended_at, due_at, version, record)
		VALUES ($1, $2, $3, $4, $5, $6, 0, $7, 1, $8)`, t.id, t.organiser.ID, request, string(t.status), t.Setup.Listed, now, t.due(now), store.JSON{V: t.stored})
}

func (t *tournament) saveHead(tx *store.Tx, now int64) error {
	due := t.due(now)
	return tx.Run(`UPDATE tournaments SET status = $2, ended_at = $3, due_at = $4, version = $5, record = $6 WHERE id = $1`,
		t.id, string(t.status), t.ended, sql.NullInt64{Int64: due, Valid: due != 0}, t.version, store.JSON{V: t.stored})
}

func (t *tournament) saveEntry(tx *store.Tx, number int) error {
	e := t.entries[number]
	return tx.Run(`INSERT INTO tournament_entries (tournament_id, number, player_id, status, won) VALUES ($1, $2, $3, $4, $5)
		ON CONFLICT (tournament_id, number) DO UPDATE SET player_id = excluded.player_id, status = excluded.status, won = excluded.won`,
		t.id, number, sql.NullString{String: e.player.ID, Valid: e.player.ID != ""}, string(e.status), e.won)
}

// insertTable fails if the round has been paired before.
func insertTable(tx *store.Tx, id string, round, number int, t table) error {
	return tx.Run(`INSERT INTO tournament_tables (tournament_id, round, number, room_id, entrants) VALUES ($1, $2, $3, $4, $5)`,
		id, round, number, t.room, store.JSON{V: t.entrants})
}

func saveResult(tx *store.Tx, id string, round, number int, r result) error {
	return tx.Run(`UPDATE tournament_tables SET result = $4 WHERE tournament_id = $1 AND round = $2 AND number = $3`, id, round, number, store.JSON{V: r})
}

// insertEvent keeps the note apart, so that it can be taken away.
func insertEvent(tx *store.Tx, id string, number int, author string, event protocol.TournamentEvent) error {
	note := event.Act.Note
	event.Act.Note = ""
	return tx.Run(`INSERT INTO tournament_events (tournament_id, number, event, player_id, note) VALUES ($1, $2, $3, $4, $5)`,
		id, number, store.JSON{V: event}, author, note)
}

func readEvents(ctx context.Context, s *store.Store, t *tournament) ([]protocol.TournamentEvent, error) {
	return store.List(s.Reader(ctx), func(e *protocol.TournamentEvent) []any { return []any{store.JSON{V: e}, &e.Act.Note} },
		`SELECT event, note FROM tournament_events WHERE tournament_id = $1 AND number < $2 ORDER BY number`, t.id, t.Events)
}

func deleteTournament(tx *store.Tx, id string) error {
	return tx.RunEach([]string{
		`DELETE FROM tournament_events WHERE tournament_id = $1`, `DELETE FROM tournament_tables WHERE tournament_id = $1`,
		`DELETE FROM tournament_entries WHERE tournament_id = $1`, `DELETE FROM tournaments WHERE id = $1`,
	}, id)
}

// firstDue gives no id if no tournament has anything left to do.
func firstDue(ctx context.Context, s *store.Store) (id string, due int64, err error) {
	err = s.QueryRow(ctx, `SELECT id, due_at FROM tournaments WHERE due_at IS NOT NULL ORDER BY due_at, id LIMIT 1`).Scan(&id, &due)
	return id, due, store.IfNotFound(err, nil)
}
