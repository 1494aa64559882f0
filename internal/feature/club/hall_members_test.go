package club_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/coder/websocket"

	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/internal/transport/router"
	"github.com/playhall/playhall/internal/transport/webapi"
	"github.com/playhall/playhall/protocol"
)

const admitted = protocol.Code("")

func invite(mod *halltest.Tab, asked webapi.InvitationRequest) (made webapi.Invitation) {
	mod.Helper()
	mod.Equal("refusal", mod.CallRoute(http.MethodPost, webapi.InvitationsPath, asked, &made), admitted)
	return made
}

func join(d *halltest.Device, invitation webapi.Invitation) *halltest.Device {
	d.Helper()
	d.Call(http.MethodPost, webapi.JoinPath, webapi.Join{Secret: invitation.Secret}, nil)
	return d
}

func remove(mod *halltest.Tab, path string) protocol.Code {
	mod.Helper()
	return mod.CallRoute(http.MethodDelete, path, nil, &protocol.Empty{})
}

func byes(p *halltest.Tab) (codes []protocol.Code) {
	for _, bye := range halltest.Received(p, func(m protocol.Message) *protocol.Refusal { return m.Bye }) {
		codes = append(codes, protocol.Code(bye.Code))
	}
	return codes
}

// openToOutsiders is all that a members-only hall lets an outsider reach. Add only what tells nothing of the members.
var openToOutsiders = regexp.MustCompile(`^(/|GET /healthz|GET /api/socket|POST /api/(session|join)|GET /api/logo/.*|\w+ /api/(account|sign-in)(/.*)?)$`)

func TestEveryRouteAndRequestIsClosedToOutsiders(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		outsider := r.Guest("Eve")
		r.Moderator().MakeMembersOnly()
		wildcard, closed := regexp.MustCompile(`\{[^}]*\}`), 0
		for _, entry := range r.Hall.Routes {
			if entry.Open {
				r.Equal(entry.Name+" may be open", openToOutsiders.MatchString(entry.Name), true)
				continue
			}
			closed++
			r.Equal(entry.Name+" is a way to sign in, or one's own data", openToOutsiders.MatchString(entry.Name), false)
			if !strings.Contains(entry.Name, "/") {
				r.Equal(entry.Name+" needs a hello", entry.Who > router.Anyone, entry.Name != "hello")
				continue
			}
			method, path, found := strings.Cut(wildcard.ReplaceAllString(entry.Name, "x"), " ")
			if !found {
				method, path = http.MethodGet, method
			}
			r.Equal(entry.Name, outsider.CallRouteRaw(method, path, "", nil), protocol.CodeMembersOnly)
			status := r.Fetch(method, path, "").StatusCode
			r.Equal(entry.Name+" is refused without a session", status == http.StatusForbidden || status == http.StatusUnauthorized, true)
		}
		r.Equal("entries were tried", closed > 50, true)
		r.Equal("hello", r.TryHello(outsider.Token), protocol.CodeMembersOnly)
	}, halltest.WithIdleGame, func(r *halltest.Rig) { r.Config.Pages = fstest.MapFS{"index.html": {}} })
}

func TestClosingTheHallDisconnectsOutsidersAndKeepsItsPlayers(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		mod, eve := r.Moderator(), r.Guest("Eve")
		ann, bob := r.Guest("Ann"), r.Guest("Bob")
		halltest.WinRace(ann, bob, false, true)
		live, _, err := eve.DialRoute(halltest.IdleGamePath)
		r.Must(err)
		defer live.CloseNow()

		mod.ChangeClub(webapi.ClubChange{MembersOnly: new(true), AdmitPlayers: true})
		for err == nil {
			_, _, err = live.Read(r.Context())
		}
		r.Equal("the real-time socket's end", websocket.CloseStatus(err), websocket.StatusCode(4000))
		r.Equal("byes", [][]protocol.Code{byes(eve), byes(ann), byes(mod)}, [][]protocol.Code{{protocol.CodeMembersOnly}, nil, nil})
		replay := "/api/replays/" + ann.Room.ID
		halltest.Get[protocol.Replay](bob, replay)
		r.Equal("an outsider's replay", eve.CallRouteRaw(http.MethodGet, replay, "", nil), protocol.CodeMembersOnly)

		mod.Act(webapi.Act{Action: webapi.ActionBan, Player: bob.Player.ID})
		r.Equal("a banned member's replay", bob.CallRouteRaw(http.MethodGet, replay, "", nil), protocol.CodeBanned)
		r.Equal("removal", remove(mod, webapi.MembersPath+ann.Player.ID), admitted)
		r.Equal("a removed member's byes", byes(ann), []protocol.Code{protocol.CodeMembersOnly})

		r.RestartAfter(time.Minute)
		r.Equal("after a restart", r.TryHello(eve.Token), protocol.CodeMembersOnly)
		mod.ChangeClub(webapi.ClubChange{MembersOnly: new(false)})
		r.Equal("once it is open again", r.TryHello(eve.Token), admitted)
		r.Equal("the record", mod.AuditTrail(), []string{"Mod open-to-all ", "Mod expel Ann", "Mod ban Bob", "Mod members-only ", "Mod admit-players "})
	}, halltest.WithIdleGame)
}

func TestAnInvitationWorksUntilItEndsOrIsWithdrawn(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		mod := r.Moderator().MakeMembersOnly()
		lasting, brief := invite(mod, webapi.InvitationRequest{Label: "Friday"}), invite(mod, webapi.InvitationRequest{Minutes: 1})
		ann, eve := join(r.Device("Ann"), lasting), r.Device("Eve")
		join(ann, brief)
		listed := halltest.Get[webapi.ClubStatus](mod, webapi.ClubPath).Invitations
		lasting.Joined = 1
		r.Equal("invitations", listed, []webapi.Invitation{brief, lasting})

		r.Pass(time.Minute)
		path := fmt.Sprint(webapi.InvitationsPath, "/", lasting.ID)
		r.Equal("withdrawing twice", []protocol.Code{remove(mod, path), remove(mod, path)}, []protocol.Code{admitted, protocol.CodeNothingToUndo})
		for _, secret := range []string{lasting.Secret, brief.Secret, "", "guess\x00"} {
			eve.Refused(protocol.CodeInvitationExpired, http.MethodPost, webapi.JoinPath, webapi.Join{Secret: secret})
		}
		r.Equal("hellos", []protocol.Code{r.TryHello(ann.Cookie.Value), r.TryHello(eve.Cookie.Value)}, []protocol.Code{admitted, protocol.CodeMembersOnly})
		r.Equal("the record", mod.AuditTrail()[:3], []string{"Mod uninvite #1 Friday", "Mod invite #2", "Mod invite #1 Friday"})
	})
}

func TestAHallHasOnlySoManyInvitations(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		mod := r.Moderator()
		for range 100 {
			invite(mod, webapi.InvitationRequest{Minutes: 1})
		}
		r.Equal("one more", mod.CallRoute(http.MethodPost, webapi.InvitationsPath, protocol.Empty{}, nil), protocol.CodeTooManyInvitations)
		r.Pass(time.Minute)
		invite(mod, webapi.InvitationRequest{})
	})
}

func TestMembershipFollowsASignInAnExportAndADeletion(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		mod := r.Moderator().MakeMembersOnly()
		r.Device("Ann").SignIn("github", halltest.AnnAtProvider)
		join(r.Device(""), invite(mod, webapi.InvitationRequest{})).SignIn("github", halltest.AnnAtProvider)

		newPhone := r.Device("")
		r.Equal("before signing in", r.TryHello(newPhone.Cookie.Value), protocol.CodeMembersOnly)
		ann := newPhone.SignIn("github", halltest.AnnAtProvider).Tab()
		members := func() []protocol.Person { return halltest.Get[webapi.ClubStatus](mod, webapi.ClubPath).Members }
		r.Equal("members", members(), []protocol.Person{{ID: ann.Player.ID, Name: ann.Player.Name}, {ID: mod.Player.ID, Name: "Mod"}})

		var export struct{ Membership struct{ Since int64 } }
		_, text := newPhone.Export()
		r.Must(json.Unmarshal([]byte(text), &export))
		r.Equal("a member since", export.Membership.Since, time.Now().UnixMilli())

		newPhone.Call(http.MethodDelete, webapi.AccountPath, nil, nil)
		var rows int
		r.SQL(`SELECT COUNT(*) FROM club_members WHERE player_id = '`+ann.Player.ID+`'`, &rows)
		r.Equal("rows after the deletion", rows, 0)
	}, halltest.WithProviders)
}

func TestAMemberWhoLostTheirCookieComesBackWithARecoveryKey(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		var made webapi.RecoveryKey
		join(r.Device("Ann"), invite(r.Moderator().MakeMembersOnly(), webapi.InvitationRequest{})).Call(http.MethodPost, webapi.RecoveryKeyPath, nil, &made)
		newPhone := r.Device("")
		newPhone.Call(http.MethodPost, webapi.RecoverPath, webapi.RecoverRequest{Key: made.Key}, nil)
		r.Equal("welcomed as", newPhone.Tab().Player.Name, "Ann")
	})
}

func TestOutsidersMayExportAndDeleteTheirOwnData(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		r.Moderator().MakeMembersOnly()
		eve := r.Device("Eve")
		export, _ := eve.Export()
		r.Equal("exported", export.Player.Name, "Eve")
		eve.Call(http.MethodDelete, webapi.AccountPath, nil, nil)
	})
}
