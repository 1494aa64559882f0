package notice

import (
	"testing"
	"time"

	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/store/storetest"
	"github.com/playhall/playhall/internal/transport/bus"
)

func TestASweepDropsAPlayerWhoseDeletionWasNotHeardOf(t *testing.T) {
	ctx, db := t.Context(), storetest.SQLite(t)
	n, err := New(ctx, Config{Store: db, Bus: &bus.Local{}})
	storetest.Must(t, err)
	for _, player := range []string{"ann", "bob"} {
		storetest.Must(t, n.change(ctx, player, subscription{id: telegramID(player), player: player, via: viaTelegram}.save))
	}
	storetest.Must(t, db.Write(ctx, func(tx *store.Tx) error { return forget(tx, "bob") }))

	_, err = (&sender{Notices: n}).look(ctx, time.Time{})
	storetest.Must(t, err)
	storetest.Equal(t, "Ann and Bob are subscribed", []bool{n.Subscribed("ann"), n.Subscribed("bob")}, []bool{true, false})
}
