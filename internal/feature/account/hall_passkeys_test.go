package account_test

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/go-webauthn/webauthn/protocol/webauthncbor"

	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/internal/transport/webapi"
	"github.com/playhall/playhall/protocol"
)

// authenticator holds one passkey, and answers as a browser at origin would.
type authenticator struct {
	id, user, origin string
	private          ed25519.PrivateKey
	uses             uint32
}

func newAuthenticator() *authenticator {
	_, private, _ := ed25519.GenerateKey(nil)
	return &authenticator{id: rand.Text(), origin: halltest.Origin, private: private}
}

// passkeyOptions are the parts of WebAuthn's options that an authenticator reads.
type passkeyOptions struct {
	Challenge string
	User      struct{ ID string }
}

var base64URL = base64.RawURLEncoding.EncodeToString

const userPresent, hasCredential = 0x01, 0x40

func (a *authenticator) data(flags byte) []byte {
	domain := sha256.Sum256([]byte("hall.test"))
	a.uses++
	return binary.BigEndian.AppendUint32(append(domain[:], flags), a.uses)
}

func (a *authenticator) clientData(kind string, options passkeyOptions) []byte {
	text, _ := json.Marshal(map[string]string{"type": kind, "challenge": options.Challenge, "origin": a.origin})
	return text
}

func (a *authenticator) answer(response map[string]string) webapi.PasskeyRequest {
	id := base64URL([]byte(a.id))
	text, _ := json.Marshal(map[string]any{"id": id, "rawId": id, "type": "public-key", "response": response})
	return webapi.PasskeyRequest{Credential: text}
}

func (a *authenticator) create(d *halltest.Device) webapi.PasskeyRequest {
	d.Helper()
	var options passkeyOptions
	d.Call(http.MethodPost, webapi.PasskeyOptionsPath, nil, &options)
	a.user = options.User.ID
	// An Ed25519 key, by the numbers of COSE.
	public, err := webauthncbor.Marshal(map[int]any{1: 1, 3: -8, -1: 6, -2: []byte(a.private.Public().(ed25519.PublicKey))})
	d.Must(err)
	data := slices.Concat(a.data(userPresent|hasCredential), make([]byte, 16), []byte{0, byte(len(a.id))}, []byte(a.id), public)
	object, err := webauthncbor.Marshal(map[string]any{"fmt": "none", "attStmt": map[string]any{}, "authData": data})
	d.Must(err)
	return a.answer(map[string]string{"clientDataJSON": base64URL(a.clientData("webauthn.create", options)), "attestationObject": base64URL(object)})
}

func (a *authenticator) sign(d *halltest.Device) webapi.PasskeyRequest {
	d.Helper()
	var options passkeyOptions
	d.Call(http.MethodPost, webapi.PasskeyChallengePath, nil, &options)
	data, client := a.data(userPresent), a.clientData("webauthn.get", options)
	digest := sha256.Sum256(client)
	return a.answer(map[string]string{
		"clientDataJSON": base64URL(client), "authenticatorData": base64URL(data), "userHandle": a.user,
		"signature": base64URL(ed25519.Sign(a.private, slices.Concat(data, digest[:]))),
	})
}

func addPasskey(d *halltest.Device) *authenticator {
	d.Helper()
	a := newAuthenticator()
	d.Call(http.MethodPost, webapi.PasskeysPath, a.create(d), nil)
	return a
}

func TestAPasskeySignsInUntilItIsRemoved(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann := r.Device("Ann")
		phone := addPasskey(ann)
		r.RestartAfter(time.Hour)

		cleared := r.Device("")
		cleared.Call(http.MethodPost, webapi.PasskeySignInPath, phone.sign(cleared), nil)
		account := cleared.Account()
		r.Equal("player, domain, last use", []any{account.Player.Name, account.PasskeyDomain, account.Keys[0].Used}, []any{"Ann", "hall.test", time.Now().UnixMilli()})

		ann.Call(http.MethodDelete, webapi.KeysPath+account.Keys[0].ID, nil, nil)
		thief := r.Device("")
		thief.Refused(protocol.CodeUnknownKey, http.MethodPost, webapi.PasskeySignInPath, phone.sign(thief))
	})
}

func TestAPasskeysAnswerCountsOnceAndOnlyWhereItWasAskedFor(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		phone, visitor, eve := addPasskey(r.Device("Ann")), r.Device("Visitor"), r.Device("Eve")
		overheard := phone.sign(visitor)
		eve.Refused(protocol.CodeSignInExpired, http.MethodPost, webapi.PasskeySignInPath, overheard)
		visitor.Call(http.MethodPost, webapi.PasskeySignInPath, overheard, nil)
		visitor.Refused(protocol.CodeSignInExpired, http.MethodPost, webapi.PasskeySignInPath, overheard)

		late := phone.sign(eve)
		r.Pass(15 * time.Minute)
		eve.Refused(protocol.CodeSignInExpired, http.MethodPost, webapi.PasskeySignInPath, late)
	})
}

func TestAWrongPasskeyIsRefused(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, eve := r.Device("Ann"), r.Device("Eve")
		phone, eves := addPasskey(ann), addPasskey(eve)
		for _, spoil := range []func(*authenticator){
			func(a *authenticator) { a.private = eves.private },
			func(a *authenticator) { a.id, a.private = eves.id, eves.private },
			func(a *authenticator) { a.origin = "http://other.test" },
			func(a *authenticator) { a.uses = 0 },
		} {
			wrong := *phone
			spoil(&wrong)
			eve.Refused(protocol.CodePasskeyFailed, http.MethodPost, webapi.PasskeySignInPath, wrong.sign(eve))
		}
		eve.Refused(protocol.CodePasskeyFailed, http.MethodPost, webapi.PasskeySignInPath, webapi.PasskeyRequest{Credential: []byte(`{"id":7}`)})

		eves.id = phone.id
		eve.Refused(protocol.CodePasskeyFailed, http.MethodPost, webapi.PasskeysPath, eves.create(eve))
		visitor := r.Device("")
		visitor.Call(http.MethodPost, webapi.PasskeySignInPath, phone.sign(visitor), nil)
		r.Equal("players", []string{visitor.Account().Player.Name, eve.Account().Player.Name}, []string{"Ann", "Eve"})
	})
}

func TestPasskeysBegunTogetherStayWithinTheLimit(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann := r.Device("Ann")
		oneTooMany := newAuthenticator().create(ann)
		for range 20 {
			addPasskey(ann)
		}
		ann.Refused(protocol.CodeTooManyPasskeys, http.MethodPost, webapi.PasskeysPath, oneTooMany)
		ann.Refused(protocol.CodeTooManyPasskeys, http.MethodPost, webapi.PasskeyOptionsPath, nil)
	})
}

func TestAHallAtAnIPAddressOffersNoPasskeys(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann := r.Device("Ann")
		r.Equal("domain", ann.Account().PasskeyDomain, "")
		ann.Refused(protocol.CodePasskeyFailed, http.MethodPost, webapi.PasskeyOptionsPath, nil)
	}, func(r *halltest.Rig) { r.Config.PublicURL = "http://192.0.2.1:8080" })
}
