package store

import "context"

// Personal is how a feature merges, exports and deletes what it stores about a player.
// The account feature calls these functions, of which any may be nil.
type Personal struct {
	// Name is its key in a player's export.
	Name string
	// Tables hold the data. Each has a column player_id, and a guest who is in one is never swept away.
	Tables []string
	// OtherColumns also hold players' ids, and are written "table.column".
	OtherColumns []string
	// Merge gives a guest's rows to the player they signed in as. Both have a row
	// in players while it runs, and afterwards the guest has none.
	Merge func(tx *Tx, from, to string) error
	// Export gives a value for encoding/json.
	Export func(ctx context.Context, player string) (any, error)
	// Forget deletes a player's rows, and their name in the rows of others.
	// Afterwards their row in players is deleted.
	Forget func(tx *Tx, player string) error
	// Deleted drops what is kept in memory of a player, once their Merge or Forget is committed.
	Deleted func(ctx context.Context, player string)
}
