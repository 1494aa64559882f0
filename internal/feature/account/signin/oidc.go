package signin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/coreos/go-oidc/v3/oidc"
	"golang.org/x/oauth2"
)

// openID looks its issuer up on every use. Sign-ins are rare, and so no address or key is ever stale.
type openID Settings

// OpenID is any OpenID Connect provider. The URL is its issuer.
func OpenID(s Settings) *Provider {
	return &Provider{Key: "oidc", Title: "OpenID", variant: openID(s)}
}

// PersonalTenant is the tenant that Microsoft keeps personal accounts in.
const PersonalTenant = "9188040d-6c67-4c5b-b112-36a304b66dad"

var sharedIssuer = regexp.MustCompile(`(?i)^https://login\.(partner\.)?microsoftonline\.\w+/(common|organizations|consumers)(/|$)`)

// SharedIssuer knows Microsoft's addresses for many tenants. Their tokens name
// another issuer, and so never pass.
func SharedIssuer(address string) bool { return sharedIssuer.MatchString(address) }

func (o openID) config(ctx context.Context) (oauth2.Config, error) {
	issuer, err := oidc.NewProvider(ctx, o.URL)
	if other, ok := errors.AsType[*oidc.IssuerMismatchError](err); ok {
		err = fmt.Errorf("the issuer is set to %q, but calls itself %.200q: the two must be the same, to the last slash", o.URL, other.Discovered)
	}
	if err != nil {
		return oauth2.Config{}, err
	}
	var offers struct {
		Methods []string `json:"token_endpoint_auth_methods_supported"`
	}
	err = issuer.Claims(&offers)
	// Left to guess, the library might send the one-time code twice.
	endpoint := issuer.Endpoint()
	endpoint.AuthStyle = oauth2.AuthStyleInHeader
	if o.ClientSecret == "" || len(offers.Methods) > 0 && !slices.Contains(offers.Methods, "client_secret_basic") {
		endpoint.AuthStyle = oauth2.AuthStyleInParams
	}
	return oauth2.Config{ClientID: o.ClientID, ClientSecret: o.ClientSecret, Endpoint: endpoint, Scopes: []string{oidc.ScopeOpenID, "profile"}}, err
}

func (openID) authOptions(attempt Attempt) []oauth2.AuthCodeOption {
	return []oauth2.AuthCodeOption{oidc.Nonce(attempt.Nonce)}
}

func (openID) exchangeOptions(url.Values) []oauth2.AuthCodeOption { return nil }
func (openID) Callback(query url.Values) url.Values               { return query }

func (o openID) login(ctx context.Context, token *oauth2.Token, attempt Attempt) (Login, error) {
	issuer, err := oidc.NewProvider(ctx, o.URL)
	if err != nil {
		return Login{}, err
	}
	signed, _ := token.Extra("id_token").(string)
	id, err := issuer.Verifier(&oidc.Config{ClientID: o.ClientID}).Verify(ctx, signed)
	if err != nil {
		return Login{}, err
	}
	if id.Nonce != attempt.Nonce {
		return Login{}, errors.New("the ID token has another sign-in's nonce")
	}
	var user profile
	if err := id.Claims(&user); err != nil {
		return Login{}, err
	}
	if user.Nickname == "" && user.GivenName == "" {
		// Authelia and Zitadel give names only here. A name is no reason to fail a sign-in.
		if info, err := issuer.UserInfo(ctx, oauth2.StaticTokenSource(token)); err == nil && info.Subject == id.Subject {
			_ = info.Claims(&user)
		}
	}
	return Login{Issuer: o.URL, Subject: id.Subject, Name: user.publicName()}, nil
}

// profile is the standard claims that name a user.
type profile struct {
	Nickname  string `json:"nickname"`
	GivenName string `json:"given_name"`
	Username  string `json:"preferred_username"`
	FullName  string `json:"name"`
}

// publicName may be shown to strangers, so it is never a full name, an email address or a phone number.
func (p profile) publicName() string {
	return cmp.Or(safeHandle(p.Nickname), p.GivenName, safeHandle(p.Username), safeHandle(oneWord(p.FullName)))
}

func safeHandle(name string) string {
	if strings.Contains(name, "@") || !strings.ContainsFunc(name, unicode.IsLetter) {
		return ""
	}
	return name
}

func oneWord(name string) string {
	if len(strings.Fields(name)) > 1 {
		return ""
	}
	return name
}
