package halltest

import (
	"net/http"

	"github.com/playhall/playhall/internal/transport/webapi"
	"github.com/playhall/playhall/protocol"
)

func (p *Tab) TryChangeClub(change webapi.ClubChange) protocol.Code {
	p.Helper()
	return p.CallRoute(http.MethodPatch, webapi.ClubPath, change, &protocol.Empty{})
}

// ChangeClub changes the club's settings, as a moderator.
func (p *Tab) ChangeClub(change webapi.ClubChange) {
	p.Helper()
	p.Equal("refusal", p.TryChangeClub(change), protocol.Code(""))
}

// MakeMembersOnly makes the hall members-only, as a moderator.
func (p *Tab) MakeMembersOnly() *Tab {
	p.Helper()
	p.ChangeClub(webapi.ClubChange{MembersOnly: new(true)})
	return p
}
