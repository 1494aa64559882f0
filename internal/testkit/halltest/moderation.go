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
	p := r.Guest("Mod")
	r.SQL(`INSERT INTO moderators (player_id) VALUES ('` + p.Player.ID + `')`)
	return p
}

// CallRoute calls a route with the tab's session, and gives the code of any refusal.
func (p *Tab) CallRoute(method, path string, body, into any) protocol.Code {
	p.Helper()
	text, err := json.Marshal(body)
	p.Must(err)
	defer p.Settle()
	return p.CallRouteRaw(method, path, string(text), into)
}

func (p *Tab) TryAct(act webapi.Act) protocol.Code {
	p.Helper()
	return p.CallRoute(http.MethodPost, webapi.ModerationPath, act, &webapi.Done{})
}

func (p *Tab) Act(act webapi.Act) {
	p.Helper()
	p.Equal("refusal", p.TryAct(act), protocol.Code(""))
}

func (p *Tab) ModerationStatus() (status webapi.ModerationStatus) {
	p.Helper()
	p.Equal("refusal", p.CallRoute(http.MethodGet, webapi.ModerationPath, nil, &status), protocol.Code(""))
	return status
}

// AuditTrail is the audit trail, newest first.
func (p *Tab) AuditTrail() (lines []string) {
	p.Helper()
	var entries []webapi.AuditEntry
	p.CallRoute(http.MethodGet, webapi.ModerationAuditPath, nil, &entries)
	for _, e := range entries {
		lines = append(lines, fmt.Sprint(e.By.Name, " ", e.Act.Action, " ", e.Name, e.Act.Text))
	}
	return lines
}

func (r *Rig) TryHello(token string) protocol.Code {
	r.Helper()
	return CodeOf(r.Connect(nil).Ask(protocol.Request{Hello: &protocol.Hello{Version: protocol.Version, Token: token}}))
}

// DialRoute opens a socket at another route, such as a real-time room, as the tab's player.
func (p *Tab) DialRoute(path string) (*websocket.Conn, *http.Response, error) {
	return websocket.Dial(p.Context(), Origin+path,
		&websocket.DialOptions{HTTPClient: p.HTTP, HTTPHeader: http.Header{"Authorization": {"Bearer " + p.Token}}})
}
