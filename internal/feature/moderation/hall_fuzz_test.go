package moderation_test

import (
	"net/http"
	"testing"

	"github.com/playhall/playhall/internal/feature/rights"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/testkit/fuzzing"
	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/internal/transport/webapi"
)

// FuzzActs holds that a moderator's act is done or refused with a code, and that the status and the trail still show.
func FuzzActs(f *testing.F) {
	l := halltest.OpenFuzzHall(f)
	mod, ann := l.Guest(), l.Guest()
	room := l.Create(ann)
	mod.Close()
	ann.Close()
	l.Must(l.Hall.Store.Write(f.Context(), func(tx *store.Tx) error { return rights.Appoint(tx, mod.Welcome().Player.ID) }))
	for _, action := range []string{"ban", "unban", "mute", "hide", "close-room", "reopen-room", "announce", "unannounce", "settle", "dismiss"} {
		f.Add(`{"action":"`+action+`","player":"$PLAYER","room":"$ROOM","line":1,"report":1,"minutes":5,"text":"why"}`, uint16(0), 0)
	}
	f.Fuzz(func(t *testing.T, act string, place uint16, value int) {
		l := l
		l.TB = t
		act = halltest.FillIn(string(fuzzing.MutateJSON([]byte(act), place, value)), room, ann.Welcome().Player.ID)
		if len(act) < 4000 {
			l.CallAs(mod, http.MethodPost, webapi.ModerationPath, act)
			l.CallAs(mod, http.MethodGet, webapi.ModerationPath, "")
			l.CallAs(mod, http.MethodGet, webapi.ModerationAuditPath, "")
		}
	})
}
