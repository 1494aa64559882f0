package account

import (
	"context"
	"time"

	"github.com/playhall/playhall/internal/input/names"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/protocol"
)

// alikeName picks the players whose name has the key $1 or $2, but for the player $3.
const alikeName = `(name_key IN ($1, $2) OR folded_key IN ($1, $2)) AND id <> $3`

func playerFields(p *protocol.Player) []any { return []any{&p.ID, &p.Name, &p.Named} }

func getPlayer(tx *store.Tx, id string) (p protocol.Player, err error) {
	err = tx.QueryRow(`SELECT id, name, named FROM players WHERE id = $1`, id).Scan(playerFields(&p)...)
	return p, err
}

func addPlayer(tx *store.Tx, player protocol.Player) error {
	if err := checkName(tx, player); err != nil {
		return err
	}
	keys := names.Keys(player.Name)
	return tx.Run(`INSERT INTO players (id, name, named, created_at, name_key, folded_key) VALUES ($1, $2, $3, $4, $5, $6)`,
		player.ID, player.Name, player.Named, time.Now().UnixMilli(), keys[0], keys[1])
}

// renamePlayer gives errNameTaken before it changes anything. If the player has
// signed in, the name is theirs alone, and guests who had one like it get a tag after theirs.
func renamePlayer(tx *store.Tx, player protocol.Player) (tagged []protocol.Player, err error) {
	if err := checkName(tx, player); err != nil {
		return nil, err
	}
	if err := setName(tx, player); err != nil {
		return nil, err
	}
	if signedIn, err := hasLogin(tx, player.ID); err != nil || !signedIn {
		return nil, err
	}
	keys := names.Keys(player.Name)
	if tagged, err = store.List(tx, playerFields, `SELECT id, name, named FROM players WHERE `+alikeName, keys[0], keys[1], player.ID); err != nil {
		return nil, err
	}
	for i, guest := range tagged {
		tagged[i].Name = names.WithID(guest)
		if err := setName(tx, tagged[i]); err != nil {
			return nil, err
		}
	}
	return tagged, nil
}

func checkName(r store.Reader, player protocol.Player) error {
	keys := names.Keys(player.Name)
	taken, err := store.Value[bool](r.QueryRow(
		`SELECT EXISTS (SELECT 1 FROM players JOIN logins ON player_id = id WHERE `+alikeName+`)`, keys[0], keys[1], player.ID))
	if taken {
		return errNameTaken
	}
	return err
}

func setName(tx *store.Tx, player protocol.Player) error {
	keys := names.Keys(player.Name)
	return tx.Run(`UPDATE players SET name = $1, named = $2, name_key = $3, folded_key = $4 WHERE id = $5`,
		player.Name, player.Named, keys[0], keys[1], player.ID)
}

// CheckName refuses a name that looks like that of a player who has signed in.
func (a *Accounts) CheckName(ctx context.Context, name string) error {
	return checkName(a.Store.Reader(ctx), protocol.Player{Name: name})
}

func deletePlayer(tx *store.Tx, id string) error {
	return tx.Run(`DELETE FROM players WHERE id = $1`, id)
}

// hasPlayed says whether a player has something to lose: a game under way, a result or a time.
func hasPlayed(ctx context.Context, s *store.Store, player string) (bool, error) {
	return store.Value[bool](s.QueryRow(ctx, `SELECT
		EXISTS (SELECT 1 FROM room_players JOIN rooms ON id = room_id WHERE player_id = $1 AND status IN ($2, $3))
		OR EXISTS (SELECT 1 FROM standings WHERE player_id = $1)
		OR EXISTS (SELECT 1 FROM game_records WHERE player_id = $1 AND score IS NOT NULL)`,
		player, string(protocol.StatusPlaying), string(protocol.StatusFinished)))
}
