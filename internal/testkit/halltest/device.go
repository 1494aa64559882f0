package halltest

import (
	"encoding/json"
	"net/http"
	"net/url"

	"github.com/playhall/playhall/hall"
	"github.com/playhall/playhall/internal/feature/account/signin/signintest"
	"github.com/playhall/playhall/internal/testkit/testgame"
	"github.com/playhall/playhall/internal/transport/webapi"
	"github.com/playhall/playhall/protocol"
)

const FirefoxOnLinux = "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0"

var AnnAtProvider = signintest.User{ID: "101", Name: "Ann"}

// WithProviders points every provider at one mock.
func WithProviders(r *Rig) {
	at := func(key string) hall.Provider {
		return hall.Provider{ClientID: signintest.ClientID, ClientSecret: signintest.ClientSecret, URL: signintest.URL + "/" + key}
	}
	r.Config.Accounts = hall.AccountsConfig{
		VK: at("vk"), GitHub: at("github"), Discord: at("discord"), OIDC: at("oidc"),
		HTTPClient: &http.Client{Transport: signintest.New()},
	}
	r.HTTP.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
}

func (r *Rig) Providers() *signintest.Providers {
	return r.Config.Accounts.HTTPClient.Transport.(*signintest.Providers)
}

// Device is a browser, with its cookie.
type Device struct {
	*Rig
	Cookie http.Cookie
}

// Device opens the hall as a new guest. Without a name, the hall picks one.
func (r *Rig) Device(name string) *Device {
	r.Helper()
	d := &Device{Rig: r}
	d.Call(http.MethodPost, protocol.SessionPath, protocol.SessionRequest{Name: name}, nil)
	return d
}

func (d *Device) try(method, path string, body any) Response {
	d.Helper()
	text, err := json.Marshal(body)
	d.Must(err)
	got := d.Fetch(method, path, string(text), "Cookie", d.Cookie.Name+"="+d.Cookie.Value, "User-Agent", FirefoxOnLinux)
	for _, cookie := range got.Cookies() {
		d.Cookie = *cookie
	}
	d.Settle()
	return got
}

func (d *Device) Call(method, path string, body, into any) {
	d.Helper()
	got := d.try(method, path, body)
	if got.StatusCode != http.StatusOK {
		d.Fatalf("%s %s: %s\n%s", method, path, got.Text, d.Logged.String())
	}
	if into != nil {
		d.Must(json.Unmarshal([]byte(got.Text), into))
	}
}

func (d *Device) Refused(code protocol.Code, method, path string, body any) {
	d.Helper()
	var refusal protocol.Refusal
	d.Must(json.Unmarshal([]byte(d.try(method, path, body).Text), &refusal))
	d.Equal("refusal", refusal.Code, string(code))
}

func (d *Device) Tab() *Tab {
	d.Helper()
	return d.Resume(d.Cookie.Value)
}

func (d *Device) Account() (account webapi.Account) {
	d.Helper()
	d.Call(http.MethodGet, webapi.AccountPath, nil, &account)
	return account
}

// Approve goes to a provider, and gives the path that it sends the browser back to.
func (d *Device) Approve(provider string, user signintest.User) string {
	d.Helper()
	var begun webapi.SignIn
	d.Call(http.MethodPost, webapi.SignInPath+provider, nil, &begun)
	back, err := d.Providers().Approve(begun.URL, user)
	d.Must(err)
	d.Equal("callback", back.Scheme+"://"+back.Host+back.Path, Origin+"/api/sign-in/"+provider+"/callback")
	return back.RequestURI()
}

// Callback follows a provider's redirect, and gives the refusal that the account's page is told of, if any.
func (d *Device) Callback(callback string) protocol.Code {
	d.Helper()
	page, err := url.Parse(d.try(http.MethodGet, callback, nil).Header.Get("Location"))
	d.Must(err)
	d.Equal("page", page.Host+page.Path, "/account")
	return protocol.Code(page.Query().Get("refused"))
}

func (d *Device) SignIn(provider string, user signintest.User) *Device {
	d.Helper()
	if code := d.Callback(d.Approve(provider, user)); code != "" {
		d.Fatalf("sign-in: %s\n%s", code, d.Logged.String())
	}
	return d
}

func (d *Device) Transfer() webapi.TransferRequest {
	d.Helper()
	var transfer webapi.Transfer
	d.Call(http.MethodPost, webapi.TransferPath, nil, &transfer)
	return webapi.TransferRequest{Secret: transfer.Secret}
}

func (d *Device) SignOut() {
	d.Helper()
	for _, each := range d.Account().Devices {
		if each.Current {
			d.Call(http.MethodDelete, webapi.SessionsPath+each.ID, nil, nil)
		}
	}
}

func Renaming(name string) protocol.Request {
	return protocol.Request{Rename: &protocol.Rename{Name: name}}
}

func (d *Device) CallService(call string, args any) (answer string) {
	d.Helper()
	d.Call(http.MethodPost, "/api/games/"+testgame.Key+"/"+call, args, &answer)
	return answer
}

func (d *Device) Export() (export struct {
	Player protocol.Player
	Rooms  []struct{ Room, Status string }
}, text string,
) {
	d.Helper()
	text = d.try(http.MethodGet, webapi.ExportPath, nil).Text
	d.Must(json.Unmarshal([]byte(text), &export))
	return export, text
}
