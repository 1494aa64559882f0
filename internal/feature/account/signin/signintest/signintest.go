// Package signintest is a mock of every provider, which refuses what the provider's documentation refuses:
//
//   - https://id.vk.com/about/business/go/docs/ru/vkid/latest/vk-id/connection/api-integration/api-description
//   - https://github.com/github/docs/blob/029b09ac7206a46ede804fd54fa6273376490c3c/content/apps/oauth-apps/building-oauth-apps/authorizing-oauth-apps.md
//   - https://github.com/discord/discord-api-docs/blob/1045dfb53bc726a0fb846deb1283c907aadca107/docs/topics/oauth2.mdx
//
// For VK ID, some details rest on its SDK and on other integrators' reports.
package signintest

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
	"github.com/coreos/go-oidc/v3/oidc/oidctest"
	"golang.org/x/oauth2"
)

// The app that is registered with every provider, each of which is at URL + "/" + its key.
const (
	URL          = "https://providers.test"
	ClientID     = "hall"
	ClientSecret = "hush"
)

// User is someone with an account at every provider. The ID is digits.
type User struct{ ID, Name string }

type grant struct {
	User
	provider string
	asked    url.Values
}

// Providers is an http.RoundTripper that never reaches a network.
type Providers struct {
	// Claims replace those of ID tokens, and Forger signs them in the issuer's place.
	Claims map[string]any
	Forger *ecdsa.PrivateKey
	// UserInfo is what that endpoint adds to the subject, or puts in its place.
	UserInfo map[string]any
	// Down is the end of a path that answers 503.
	Down string

	routes *http.ServeMux
	key    *ecdsa.PrivateKey
	// codes and tokens hold grants.
	codes, tokens sync.Map
}

func NewKey() *ecdsa.PrivateKey {
	key, _ := ecdsa.GenerateKey(elliptic.P256(), rand.Reader) // crypto/rand does not fail
	return key
}

func New() *Providers {
	p := &Providers{routes: http.NewServeMux(), key: NewKey()}
	issuer := &oidctest.Server{
		Algorithms: []string{oidc.ES256},
		PublicKeys: []oidctest.PublicKey{{PublicKey: p.key.Public(), KeyID: "key", Algorithm: oidc.ES256}},
	}
	issuer.SetIssuer(URL + "/oidc")
	p.routes.Handle("GET /oidc/", http.StripPrefix("/oidc", issuer))
	for pattern, handle := range map[string]http.HandlerFunc{
		"POST /oidc/token":                           p.openIDToken,
		"GET /oidc/.well-known/openid-configuration": discovery,
		"GET /oidc/userinfo":                         p.openIDUser,
		"POST /github/login/oauth/access_token":      p.gitHubToken,
		"GET /github/api/v3/user":                    p.gitHubUser,
		"POST /discord/api/oauth2/token":             p.discordToken,
		"GET /discord/api/v10/users/@me":             p.discordUser,
		"POST /vk/oauth2/auth":                       p.vkToken,
		"POST /vk/oauth2/user_info":                  p.vkUser,
	} {
		p.routes.Handle(pattern, handle)
	}
	return p
}

func (p *Providers) RoundTrip(r *http.Request) (*http.Response, error) {
	if !strings.HasPrefix(r.URL.String(), URL+"/") {
		return nil, fmt.Errorf("%s is not the mock", r.URL.Host)
	}
	w := httptest.NewRecorder()
	if p.Down != "" && strings.HasSuffix(r.URL.Path, p.Down) {
		w.WriteHeader(http.StatusServiceUnavailable)
	} else {
		p.routes.ServeHTTP(w, r.Clone(r.Context()))
	}
	return w.Result(), nil
}

var authorizePaths = map[string]string{
	"/vk/authorize": "vk", "/github/login/oauth/authorize": "github", "/discord/oauth2/authorize": "discord", "/oidc/auth": "oidc",
}

// Approve has a user agree at a provider's page, and gives the address that they are sent back to.
func (p *Providers) Approve(address string, user User) (*url.URL, error) {
	path, query, _ := strings.Cut(strings.TrimPrefix(address, URL), "?")
	asked, _ := url.ParseQuery(query)
	provider, scope := authorizePaths[path], asked.Get("scope")
	switch {
	case provider == "", asked.Get("client_id") != ClientID, asked.Get("response_type") != "code",
		asked.Get("code_challenge_method") != "S256", asked.Has("code_verifier"), asked.Has("client_secret"),
		provider == "vk" && len(asked.Get("state")) < 32,
		provider == "discord" && scope != "identify",
		provider == "oidc" && (!strings.HasPrefix(scope, "openid") || asked.Get("nonce") == ""):
		return nil, fmt.Errorf("the provider refuses %s", address)
	}
	back := url.Values{"code": {rand.Text()}, "state": {asked.Get("state")}}
	if provider == "vk" {
		back.Set("device_id", "device-of-"+user.ID)
	}
	p.codes.Store(back.Get("code"), grant{user, provider, asked})
	return url.Parse(asked.Get("redirect_uri") + "?" + back.Encode())
}

// redeem spends a code, even if the rest of the request is wrong.
func (p *Providers) redeem(r *http.Request, provider string) (g grant, token string, ok bool) {
	found, _ := p.codes.LoadAndDelete(r.PostFormValue("code"))
	g, _ = found.(grant)
	token = rand.Text()
	p.tokens.Store(token, g)
	return g, token, g.provider == provider && r.PostFormValue("grant_type") == "authorization_code" &&
		r.PostFormValue("redirect_uri") == g.asked.Get("redirect_uri") &&
		oauth2.S256ChallengeFromVerifier(r.PostFormValue("code_verifier")) == g.asked.Get("code_challenge")
}

func (p *Providers) holder(token string) (User, bool) {
	found, _ := p.tokens.Load(token)
	g, ok := found.(grant)
	return g.User, ok
}

func bearer(r *http.Request) string {
	return strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")
}

func secretInForm(r *http.Request) bool {
	return r.PostFormValue("client_id") == ClientID && r.PostFormValue("client_secret") == ClientSecret
}

type object = map[string]any

// answer sends the body if all is well, and otherwise an error with the provider's status for one.
func answer(w http.ResponseWriter, ok bool, failure int, body object) {
	w.Header().Set("Content-Type", "application/json")
	if !ok {
		w.WriteHeader(failure)
		body = object{"error": "invalid_request"}
	}
	_ = json.NewEncoder(w).Encode(body)
}

// gitHubToken answers with a form, and with status 200 even to refuse.
func (p *Providers) gitHubToken(w http.ResponseWriter, r *http.Request) {
	form := url.Values{"error": {"bad_verification_code"}}
	if _, token, ok := p.redeem(r, "github"); ok && secretInForm(r) {
		form = url.Values{"access_token": {token}, "token_type": {"bearer"}, "scope": {""}}
	}
	w.Header().Set("Content-Type", "application/x-www-form-urlencoded")
	_, _ = w.Write([]byte(form.Encode()))
}

func (p *Providers) gitHubUser(w http.ResponseWriter, r *http.Request) {
	user, ok := p.holder(bearer(r))
	answer(w, ok && r.UserAgent() != "", http.StatusForbidden, object{"id": json.Number(user.ID), "login": user.Name, "name": nil})
}

func (p *Providers) discordToken(w http.ResponseWriter, r *http.Request) {
	_, token, ok := p.redeem(r, "discord")
	answer(w, ok && secretInForm(r), http.StatusBadRequest, object{"access_token": token, "token_type": "Bearer"})
}

func (p *Providers) discordUser(w http.ResponseWriter, r *http.Request) {
	user, ok := p.holder(bearer(r))
	answer(w, ok, http.StatusUnauthorized, object{"id": user.ID, "username": user.Name, "global_name": nil})
}

// vkToken is that of a confidential app. It refuses with status 200.
func (p *Providers) vkToken(w http.ResponseWriter, r *http.Request) {
	g, token, ok := p.redeem(r, "vk")
	form := r.PostForm
	ok = ok && form.Get("client_id") == ClientID && form.Get("service_token") == ClientSecret && !form.Has("client_secret") &&
		form.Get("device_id") == "device-of-"+g.ID && form.Get("state") == g.asked.Get("state")
	answer(w, ok, http.StatusOK, object{"access_token": token, "token_type": "Bearer", "user_id": json.Number(g.ID), "state": form.Get("state")})
}

func (p *Providers) vkUser(w http.ResponseWriter, r *http.Request) {
	user, ok := p.holder(r.PostFormValue("access_token"))
	answer(w, ok && r.PostFormValue("client_id") == ClientID, http.StatusOK,
		object{"user": object{"user_id": user.ID, "first_name": user.Name, "last_name": "Private"}})
}

// openIDToken takes the secret only in the header, the default of the standard.
func (p *Providers) openIDToken(w http.ResponseWriter, r *http.Request) {
	g, token, ok := p.redeem(r, "oidc")
	id, secret, _ := r.BasicAuth()
	claims := object{
		"iss": URL + "/oidc", "aud": ClientID, "sub": g.ID, "nonce": g.asked.Get("nonce"), "given_name": g.Name,
		"exp": time.Now().Add(time.Minute).Unix(),
	}
	maps.Copy(claims, p.Claims)
	text, _ := json.Marshal(claims)
	key := p.key
	if p.Forger != nil {
		key = p.Forger
	}
	answer(w, ok && id == ClientID && secret == ClientSecret, http.StatusBadRequest,
		object{"access_token": token, "token_type": "Bearer", "id_token": oidctest.SignIDToken(key, "key", oidc.ES256, string(text))})
}

func discovery(w http.ResponseWriter, _ *http.Request) {
	const issuer = URL + "/oidc"
	answer(w, true, 0, object{
		"issuer": issuer, "authorization_endpoint": issuer + "/auth", "token_endpoint": issuer + "/token", "jwks_uri": issuer + "/keys",
		"userinfo_endpoint": issuer + "/userinfo", "id_token_signing_alg_values_supported": []string{oidc.ES256},
	})
}

func (p *Providers) openIDUser(w http.ResponseWriter, r *http.Request) {
	user, ok := p.holder(bearer(r))
	claims := object{"sub": user.ID}
	maps.Copy(claims, p.UserInfo)
	answer(w, ok, http.StatusUnauthorized, claims)
}
