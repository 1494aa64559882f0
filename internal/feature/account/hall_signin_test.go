package account_test

import (
	"encoding/json"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/playhall/playhall/hall"
	"github.com/playhall/playhall/internal/feature/account/signin/signintest"
	"github.com/playhall/playhall/internal/store/storetest"
	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/internal/transport/webapi"
	"github.com/playhall/playhall/protocol"
)

func TestAGuestSignsInWithEachProviderAndStaysThemselves(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		laptop := r.Device("")
		guest, planted := laptop.Account().Player, *laptop
		for _, provider := range []string{"vk", "github", "discord", "oidc"} {
			laptop.SignIn(provider, signintest.User{ID: "7", Name: "Алёна"})
			r.Equal("on another device", r.Device("").SignIn(provider, signintest.User{ID: "7"}).Account().Player.ID, guest.ID)
		}
		account := laptop.Account()
		r.Equal("player", account.Player, protocol.Player{ID: guest.ID, Name: "Алёна", Named: true})
		r.Equal("logins", len(account.Logins), 4)
		planted.Refused(protocol.CodeNoSession, http.MethodGet, webapi.AccountPath, nil)
	}, halltest.WithProviders)
}

func TestATabThatIsSlowToGetTheNewCookieIsNotMadeAGuest(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		laptop := r.Device("Ann")
		slow := *laptop
		laptop.SignIn("github", halltest.AnnAtProvider)
		slow.Refused(protocol.CodeNoSession, http.MethodPost, protocol.SessionPath, nil)
		r.Pass(time.Minute)
		slow.Call(http.MethodPost, protocol.SessionPath, nil, nil)
		r.Equal("logins", len(slow.Account().Logins), 0)
	}, halltest.WithProviders)
}

func TestASignInFinishesOnceInTimeAndInItsOwnBrowser(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, other := r.Device("Ann"), r.Device("Bob")
		callback := ann.Approve("oidc", halltest.AnnAtProvider)
		r.Equal("in another browser", other.Callback(callback), protocol.CodeSignInExpired)
		r.Equal("with no cookie", (&halltest.Device{Rig: r}).Callback(callback), protocol.CodeSignInExpired)
		r.RestartAfter(time.Minute)
		r.Equal("in its own", ann.Callback(callback+"&next=//elsewhere.test"), protocol.Code(""))
		r.Equal("again", ann.Callback(callback), protocol.CodeSignInExpired)

		r.Equal("at another provider's path",
			other.Callback(strings.Replace(other.Approve("github", halltest.AnnAtProvider), "github", "discord", 1)), protocol.CodeSignInFailed)
		r.Equal("declined", other.Callback(other.Approve("vk", halltest.AnnAtProvider)+"&error=access_denied"), protocol.Code(""))
		late := other.Approve("vk", halltest.AnnAtProvider)
		r.Pass(16 * time.Minute)
		r.Equal("late", other.Callback(late), protocol.CodeSignInExpired)
		r.Equal("logins", len(other.Account().Logins), 0)
	}, halltest.WithProviders)
}

func TestTheHallStartsWhileAProviderIsDown(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann := r.Device("Ann")
		ann.Refused(protocol.CodeSignInFailed, http.MethodPost, webapi.SignInPath+"oidc", nil)
		r.Equal("the cause is logged", strings.Contains(r.Logged.String(), "503"), true)
		r.Providers().Down = ""
		ann.SignIn("oidc", halltest.AnnAtProvider)
	}, halltest.WithProviders, func(r *halltest.Rig) { r.Providers().Down = "/openid-configuration" })
}

func TestHalfSetProvidersAreRefusedAtTheStart(t *testing.T) {
	for want, accounts := range map[string]hall.AccountsConfig{
		"GitHub has a client id but no secret":  {GitHub: hall.Provider{ClientID: "a", URL: signintest.URL}},
		"Discord has a secret but no client id": {Discord: hall.Provider{ClientSecret: "a", URL: signintest.URL}},
		"OpenID needs a URL":                    {OIDC: hall.Provider{ClientID: "a"}},
	} {
		if _, err := hall.Open(t.Context(), hall.Config{Data: t.TempDir(), Accounts: accounts}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestTwoPlayersWhoHaveSignedInAreNeverMerged(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := r.Device("Ann").SignIn("github", halltest.AnnAtProvider), r.Device("Bob").SignIn("vk", halltest.AnnAtProvider)
		r.Equal("refusal", bob.Callback(bob.Approve("github", halltest.AnnAtProvider)), protocol.CodeLoginTaken)
		link := ann.Transfer()
		link.Merge = true
		bob.Refused(protocol.CodeLoginTaken, http.MethodPost, webapi.TransferAcceptPath, link)
		r.Equal("name", bob.Account().Player.Name, "Bob")
	}, halltest.WithProviders)
}

func TestTheNameOfOneWhoHasSignedInCannotBeBorrowed(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		early := r.Guest("Вob")
		bob := r.Device("Bob").SignIn("github", halltest.AnnAtProvider)
		was := early.Player
		r.Equal("a guest who came first", was.Name, "Вob #"+was.ID[:4])

		other := r.Guest("José")
		for _, fake := range []string{"Bob", "bOB", "Βοb", "Ｂｏｂ", "Bo\u200db", "Bob\u3164", "Bo\u0323\u0323b"} {
			other.Refused(protocol.CodeNameTaken, halltest.Renaming(fake))
		}
		(&halltest.Device{Rig: r}).Refused(protocol.CodeNameTaken, http.MethodPost, protocol.SessionPath, protocol.SessionRequest{Name: "B0b"})
		namesake := r.Device("").SignIn("vk", signintest.User{ID: "5", Name: "Bob"}).Account().Player
		r.Equal("a namesake", namesake.Name, "Bob #"+namesake.ID[:4])

		own := bob.Tab()
		own.Do(halltest.Renaming("BOB"))
		own.Do(halltest.Renaming("Jose"))
		r.Equal("a guest who had that name", other.Player.Name, "José #"+other.Player.ID[:4])
		other.Do(halltest.Renaming("Bob"))
	}, halltest.WithProviders)
}

func TestNoTwoAtATableLookAlike(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		host := r.Guest("Bοlt").Host(halltest.Race(4, 5))
		room := host.Room.ID
		host.Do(protocol.Request{AddBot: &protocol.AddBot{Room: room}})
		r.Guest("Сhip").Join(room)
		r.Guest("Ann").Join(room).Do(halltest.Renaming("bolt"))
		host.Another()
		r.Equal("names", host.Names(), []string{"Bοlt", "Chip", "Сhip 2", "bolt 2"})
	})
}

func TestSigningInShedsNoBan(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		moderator, clean := r.Moderator(), r.Device("Ann").SignIn("github", halltest.AnnAtProvider)
		fresh, merged := r.Device("Bob"), r.Device("Visitor")
		for _, d := range []*halltest.Device{fresh, merged} {
			moderator.Act(webapi.Act{Action: webapi.ActionBan, Player: d.Account().Player.ID})
		}
		fresh.Refused(protocol.CodeBanned, http.MethodPost, webapi.TransferAcceptPath, clean.Transfer())
		for _, d := range []*halltest.Device{fresh.SignIn("vk", halltest.AnnAtProvider), merged.SignIn("github", halltest.AnnAtProvider), clean} {
			r.Equal("hello", r.TryHello(d.Cookie.Value), protocol.CodeBanned)
			d.Refused(protocol.CodeBanned, http.MethodDelete, webapi.AccountPath, nil)
			d.Call(http.MethodGet, webapi.ExportPath, nil, nil)
		}
	}, halltest.WithProviders)
}

func TestVKMayComeBackWithAPayload(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann := r.Device("")
		back, err := url.Parse(ann.Approve("vk", halltest.AnnAtProvider))
		r.Must(err)
		flat := back.Query()
		payload, err := json.Marshal(map[string]any{
			"code": flat.Get("code"), "state": flat.Get("state"), "device_id": flat.Get("device_id"), "type": "code_v2", "expires_in": 600,
		})
		r.Must(err)

		r.Equal("a broken one", ann.Callback(back.Path+"?payload=%7B"), protocol.CodeSignInExpired)
		r.Equal("refusal", ann.Callback(back.Path+"?payload="+url.QueryEscape(string(payload))), protocol.Code(""))
		r.Equal("logins", ann.Account().Logins, []webapi.Login{{Provider: "vk", Name: "Ann"}})
	}, halltest.WithProviders)
}

func TestMicrosoftsSharedIssuersAreRefusedAtTheStart(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		config := r.Config
		config.Database = ""
		for tenant, shared := range map[string]bool{"common": true, "organizations": true, "consumers": true, "a-tenant": false} {
			config.Data, config.Accounts.OIDC.URL = storetest.Folder(t), "https://login.microsoftonline.com/"+tenant+"/v2.0"
			opened, err := hall.Open(r.Context(), config)
			r.Equal(tenant, err != nil && strings.Contains(err.Error(), "put your tenant's id"), shared)
			if err == nil {
				r.Must(opened.Close())
			}
		}
	}, halltest.WithProviders)
}
