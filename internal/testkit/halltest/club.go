package halltest

import (
	"net/http"

	"github.com/playhall/playhall/internal/transport/webapi"
	"github.com/playhall/playhall/protocol"
)

func (tab *Tab) TryChangeClub(change webapi.ClubChange) protocol.Code {
	tab.Helper()
	return tab.CallRoute(http.MethodPatch, webapi.ClubPath, change, &protocol.Empty{})
}

// ChangeClub changes the club's settings, as a moderator.
func (tab *Tab) ChangeClub(change webapi.ClubChange) {
	tab.Helper()
	tab.Equal("refusal", tab.TryChangeClub(change), protocol.Code(""))
}

// MakeMembersOnly makes the hall members-only, as a moderator.
func (tab *Tab) MakeMembersOnly() *Tab {
	tab.Helper()
	tab.ChangeClub(webapi.ClubChange{MembersOnly: new(true)})
	return tab
}
