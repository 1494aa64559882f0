package moderation

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/playhall/playhall/internal/feature/chat"
	"github.com/playhall/playhall/internal/feature/rights"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/store/storetest"
	"github.com/playhall/playhall/internal/transport/bus"
	"github.com/playhall/playhall/internal/transport/webapi"
	"github.com/playhall/playhall/protocol"
)

func TestChatAndSanctionsFollowTheirPlayer(t *testing.T) {
	storetest.Each(t, func(t *testing.T, s *store.Store) {
		ctx, b := t.Context(), &bus.Local{}
		chats := chat.New(s, b, nil, nil)
		audit := Personal(s, rights.New(s, b))
		soon := time.Now().Add(time.Hour).UnixMilli()
		impose := func(tx *store.Tx, player string, kind webapi.Action, until int64) error {
			return rights.Impose(tx, webapi.Sanction{Action: kind, Player: protocol.Person{ID: player}, Until: until})
		}
		storetest.Must(t, s.Write(ctx, func(tx *store.Tx) error {
			storetest.Must(t, tx.Run(`INSERT INTO players (id, name, named, created_at)
					VALUES ('guest', 'G', TRUE, 0), ('ann', 'Ann', TRUE, 0), ('bob', 'Bob', TRUE, 0)`))
			storetest.Must(t, tx.Run(`INSERT INTO chat_lines (room_id, id, player_id, body, hidden, created_at) VALUES ('', 1, 'guest', 'said as a guest', FALSE, 0)`))
			storetest.Must(t, tx.Run(`INSERT INTO chat_reports (id, room_id, line_id, player_id, reason, settled, created_at) VALUES (1, '', 1, 'bob', '', FALSE, 0)`))
			storetest.Must(t, tx.Run(`INSERT INTO chat_ignores (player_id, ignored_id) VALUES ('guest', 'bob'), ('bob', 'guest')`))
			return errors.Join(rights.Appoint(tx, "guest"),
				impose(tx, "guest", "mute", 0), impose(tx, "ann", "mute", soon), impose(tx, "guest", "ban", soon), impose(tx, "ann", "ban", 0))
		}))
		exported := func(player string) string {
			kept, err := audit.Export(ctx, player)
			storetest.Must(t, err)
			text, _ := json.Marshal(kept)
			return string(text)
		}
		const nothing = `{"lines":[],"reports":[],"ignored":[],"moderator":false}`

		storetest.Must(t, s.Write(ctx, func(tx *store.Tx) error {
			return errors.Join(chat.Personal().Merge(tx, "guest", "ann"), rights.Personal().Merge(tx, "guest", "ann"), audit.Merge(tx, "guest", "ann"))
		}))
		storetest.Equal(t, "the guest's", exported("guest"), nothing)
		ann := exported("ann")
		for _, want := range []string{"said as a guest", `"ignored":[{"id":"bob"`, `"moderator":false`, `"ban":`, `"mute":`} {
			storetest.Equal(t, want+" in "+ann, strings.Contains(ann, want), true)
		}
		storetest.Equal(t, "a sanction was shortened", strings.Contains(ann, "until"), false)
		storetest.Equal(t, "Bob ignores Ann", strings.Contains(exported("bob"), `"ignored":[{"id":"ann"`), true)
		found, err := findPlayers(ctx, s, "An", 5)
		storetest.Must(t, err)
		storetest.Equal(t, "found", found, []protocol.Person{{ID: "ann", Name: "Ann"}})

		storetest.Must(t, s.Write(ctx, func(tx *store.Tx) error {
			return errors.Join(chat.Personal().Forget(tx, "ann"), rights.Personal().Forget(tx, "ann"))
		}))
		storetest.Equal(t, "Ann's", exported("ann"), nothing)
		reports, err := chats.OpenReports(ctx, 5)
		storetest.Must(t, err)
		storetest.Equal(t, "the reported line", []string{reports[0].Line.Player, reports[0].Line.Text}, []string{"", "said as a guest"})
		storetest.Must(t, s.Write(ctx, func(tx *store.Tx) error { return chat.SettleReport(tx, reports[0].ID, true) }))
		storetest.Equal(t, "Bob's", exported("bob"), nothing)
	})
}
