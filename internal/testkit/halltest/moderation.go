package halltest

import (
	"encoding/json"
	"fmt"
	"net/http"

	"github.com/coder/websocket"

	"github.com/playhall/playhall/internal/transport/webapi"
	"github.com/playhall/playhall/protocol"
)

// Moderator writes the role to the database, as the commands' real socket would stop the fake clock.
func (r *Rig) Moderator() *Tab {
	r.Helper()
	tab := r.Guest("Mod")
	r.SQL(`INSERT INTO moderators (player_id) VALUES ('` + tab.Player.ID + `')`)
	return tab
}

// CallRoute calls a route with the tab's session, and gives the code of any refusal.
func (tab *Tab) CallRoute(method, path string, body, into any) protocol.Code {
	tab.Helper()
	text, err := json.Marshal(body)
	tab.Must(err)
	defer tab.Settle()
	return tab.CallRouteRaw(method, path, string(text), into)
}

func (tab *Tab) TryAct(act webapi.Act) protocol.Code {
	tab.Helper()
	return tab.CallRoute(http.MethodPost, webapi.ModerationPath, act, &webapi.Done{})
}

func (tab *Tab) Act(act webapi.Act) {
	tab.Helper()
	tab.Equal("refusal", tab.TryAct(act), protocol.Code(""))
}

func (tab *Tab) ModerationStatus() webapi.ModerationStatus {
	tab.Helper()
	return Get[webapi.ModerationStatus](tab, webapi.ModerationPath)
}

// AuditTrail has the newest entry first.
func (tab *Tab) AuditTrail() (lines []string) {
	tab.Helper()
	for _, e := range Get[[]webapi.AuditEntry](tab, webapi.ModerationAuditPath) {
		lines = append(lines, fmt.Sprint(e.By.Name, " ", e.Act.Action, " ", e.Name, e.Act.Text))
	}
	return lines
}

// TryHello opens a socket with a token, and gives the code of any refusal.
func (r *Rig) TryHello(token string) protocol.Code {
	r.Helper()
	return CodeOf(r.Connect(nil).Ask(protocol.Request{Hello: &protocol.Hello{Version: protocol.Version, Token: token}}))
}

// DialRoute opens a socket at another route, such as a real-time room, as the tab's player.
func (tab *Tab) DialRoute(path string) (*websocket.Conn, *http.Response, error) {
	return websocket.Dial(tab.Context(), Origin+path,
		&websocket.DialOptions{HTTPClient: tab.HTTP, HTTPHeader: http.Header{"Authorization": {"Bearer " + tab.Token}}})
}
