package store

import "context"

// Census is what a hall's metrics read from the store.
type Census struct{ OpenRooms, PlayingRooms, OpenReports int }

func (s *Store) Census(ctx context.Context) (c Census, err error) {
	// Only unfinished rooms have a plan, so this does not grow with the hall's history.
	err = s.QueryRow(ctx, `
		SELECT (SELECT COUNT(*) FROM rooms WHERE status = 'open' AND id IN (SELECT room_id FROM room_plans)),
			(SELECT COUNT(*) FROM rooms WHERE status = 'playing' AND id IN (SELECT room_id FROM room_plans)),
			(SELECT COUNT(*) FROM chat_reports WHERE settled = FALSE)`).Scan(&c.OpenRooms, &c.PlayingRooms, &c.OpenReports)
	return c, err
}
