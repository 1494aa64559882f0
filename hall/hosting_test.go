package hall_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/protocol"
)

func TestAProgramsOwnLoggerIsNotGivenARoomsKey(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, _ := r.Duel()
		ann.Refused(protocol.CodeInternal, ann.Moving("break views"))
		r.Hall.Log.WithGroup("history").Error("failed", "room", ann.Room.ID)

		if logged := r.Logged.String(); strings.Contains(logged, ann.Room.ID) || !strings.Contains(logged, "room="+ann.Room.ID[:5]+" ") {
			r.Errorf("the log of room %s:\n%s", ann.Room.ID, logged)
		}
	})
}

func TestTheHealthCheckFailsWhileAFullDiskRefusesMoves(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		if r.Config.Database != "" {
			r.Skip("this test fills the disk in SQLite's own words")
		}
		ann, _ := r.Duel()
		change := func(statement string) {
			r.Must(r.Hall.Store.Write(r.Context(), func(tx *store.Tx) error {
				_, err := tx.Exec(statement)
				return err
			}))
		}
		health := func() int { return r.Fetch(http.MethodGet, "/healthz", "").StatusCode }
		change(`CREATE TRIGGER grow BEFORE UPDATE ON rooms BEGIN INSERT OR REPLACE INTO shared_keys VALUES ('', zeroblob(100000)); END`)
		change(`PRAGMA max_page_count = 1`)

		ann.Refused(protocol.CodeStoreUnavailable, ann.Moving("play 11"))
		r.Pass(time.Minute)
		r.Equal("while it is full", health(), http.StatusServiceUnavailable)
		r.Equal("the log's remedy", strings.Contains(r.Logged.String(), "hall.db: its disk is full; free some space"), true)

		change(`PRAGMA max_page_count = 1000000`)
		r.Pass(5 * time.Second)
		r.Equal("afterwards", health(), http.StatusOK)
		ann.Move("play 11")
	})
}

func TestTheLogSaysHowAProxyBreaksSockets(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		said := func(remedy string) int { return strings.Count(r.Logged.String(), remedy) }
		r.Guest("Ann")
		r.Equal("with no proxy", said("WARN"), 0)
		for range 2 {
			r.Fetch(http.MethodGet, protocol.SocketPath, "", "Sec-WebSocket-Key", "a")
			r.Fetch(http.MethodGet, protocol.SocketPath, "", "Sec-WebSocket-Key", "a",
				"Upgrade", "websocket", "Connection", "Upgrade", "Origin", "https://play.example.com")
		}
		r.Equal("warnings", []int{said("Upgrade and Connection headers"), said("--public-url")}, []int{1, 1})
	})
}
