package testnotice

import (
	"bytes"
	"crypto/aes"
	"crypto/cipher"
	"crypto/ecdh"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/hkdf"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/golang-jwt/jwt/v5"
)

var base64URL = base64.RawURLEncoding

type pushService struct {
	browsers map[string]*Browser
	// token is the hall's latest, first seen at tokenSeen.
	token     string
	tokenSeen time.Time
}

// Browser is a push subscription, and the browser that has its private key.
type Browser struct {
	Endpoint, P256dh, Auth string

	network *Network
	key     *ecdh.PrivateKey
	secret  []byte
	hallKey string
	pushes  []Push
	gone    bool
}

// Push is a message that a browser has decrypted, with what its service could read.
type Push struct {
	ID, Tag, Title, Body, Path, Lang string

	Topic string        `json:"-"`
	TTL   time.Duration `json:"-"`
}

// Subscribe makes a subscription that takes only messages signed by a hall's key.
func (n *Network) Subscribe(hallKey string) *Browser {
	key, _ := ecdh.P256().GenerateKey(rand.Reader) // it never fails
	secret := []byte(rand.Text()[:16])
	b := &Browser{
		Endpoint: "https://" + pushHost + "/" + rand.Text(), P256dh: base64URL.EncodeToString(key.PublicKey().Bytes()), Auth: base64URL.EncodeToString(secret),
		network: n, key: key, secret: secret, hallKey: hallKey,
	}
	n.mu.Lock()
	defer n.mu.Unlock()
	n.push.browsers[b.Endpoint] = b
	return b
}

// Take gives what has come since it was last called.
func (b *Browser) Take() (pushes []Push) {
	b.network.mu.Lock()
	defer b.network.mu.Unlock()
	pushes, b.pushes = b.pushes, nil
	return pushes
}

// Unsubscribe ends the subscription, and tells the hall nothing.
func (b *Browser) Unsubscribe() {
	b.network.mu.Lock()
	defer b.network.mu.Unlock()
	b.gone = true
}

// servePush gives Apple's reasons, as its service is the strictest.
func (n *Network) servePush(w http.ResponseWriter, r *http.Request) {
	n.mu.Lock()
	defer n.mu.Unlock()
	b := n.push.browsers[r.URL.String()]
	if b == nil || b.gone {
		answer(w, http.StatusGone, object{"reason": "Unregistered"})
		return
	}
	body, _ := io.ReadAll(r.Body)
	ttl, badTTL := strconv.Atoi(r.Header.Get("TTL"))
	topic := r.Header.Get("Topic")
	_, badTopic := base64URL.DecodeString(topic)
	push := Push{Topic: topic, TTL: time.Duration(ttl) * time.Second}
	plain, undecrypted := Decrypt(b.key, b.secret, body)
	refuse := func(status int, reason string) { n.refuse(w, status, object{"reason": reason}) }
	switch badToken := n.push.checkToken(r.Header.Get("Authorization"), b.hallKey); {
	case badToken != "":
		refuse(http.StatusForbidden, badToken)
	case badTTL != nil || ttl <= 0:
		refuse(http.StatusBadRequest, "BadTtl")
	case badTopic != nil || len(topic) > 32:
		refuse(http.StatusBadRequest, "BadWebPushTopic")
	case !slices.Contains([]string{"", "very-low", "low", "normal", "high"}, r.Header.Get("Urgency")):
		refuse(http.StatusBadRequest, "BadUrgency")
	case len(body) > 4096:
		refuse(http.StatusRequestEntityTooLarge, "PayloadTooLarge")
	case r.Header.Get("Content-Encoding") != "aes128gcm" || undecrypted != nil || json.Unmarshal(plain, &push) != nil:
		refuse(http.StatusBadRequest, "BadWebPushRequest")
	default:
		b.pushes = append(b.pushes, push)
		w.WriteHeader(http.StatusCreated)
	}
}

var vapid = regexp.MustCompile(`^vapid t=([\w.-]+), ?k=([\w-]+)$`)

// checkToken follows RFC 8292, and gives the reason to refuse, if any.
func (p *pushService) checkToken(header, hallKey string) string {
	parts := vapid.FindStringSubmatch(header)
	if parts == nil {
		return "BadAuthorizationHeader"
	}
	if parts[2] != hallKey {
		return "VapidPkHashMismatch"
	}
	var claims jwt.RegisteredClaims
	_, err := jwt.ParseWithClaims(parts[1], &claims, func(*jwt.Token) (any, error) {
		key, _ := base64URL.DecodeString(hallKey) // a bad one fails to parse
		return ecdsa.ParseUncompressedPublicKey(elliptic.P256(), key)
	}, jwt.WithValidMethods([]string{"ES256"}), jwt.WithAudience("https://"+pushHost), jwt.WithExpirationRequired())
	contactable := strings.HasPrefix(claims.Subject, "https://") || strings.HasPrefix(claims.Subject, "mailto:") && strings.Contains(claims.Subject, "@")
	if err != nil || time.Until(claims.ExpiresAt.Time) > 24*time.Hour || !contactable {
		return "BadJwtToken"
	}
	if p.token != header {
		p.token, p.tokenSeen = header, time.Now()
	}
	return ""
}

// Signed says when the hall's latest token was first seen.
func (n *Network) Signed() time.Time {
	n.mu.Lock()
	defer n.mu.Unlock()
	return n.push.tokenSeen
}

// Decrypt does a browser's part of RFC 8291. It shares no code with the hall's encryption.
func Decrypt(key *ecdh.PrivateKey, secret, body []byte) ([]byte, error) {
	const headerBytes = 16 + 4 + 1 + 65
	if len(body) < headerBytes || body[20] != 65 || len(body)-headerBytes > int(binary.BigEndian.Uint32(body[16:])) {
		return nil, errors.New("it is not one record")
	}
	salt, senderKey := body[:16], body[21:headerBytes]
	sender, err := ecdh.P256().NewPublicKey(senderKey)
	if err != nil {
		return nil, err
	}
	// None of these fails with keys and lengths that are right.
	shared, _ := key.ECDH(sender)
	material, _ := hkdf.Key(sha256.New, shared, secret, "WebPush: info\x00"+string(key.PublicKey().Bytes())+string(senderKey), 32)
	contentKey, _ := hkdf.Key(sha256.New, material, salt, "Content-Encoding: aes128gcm\x00", 16)
	nonce, _ := hkdf.Key(sha256.New, material, salt, "Content-Encoding: nonce\x00", 12)
	block, _ := aes.NewCipher(contentKey)
	gcm, _ := cipher.NewGCM(block)
	padded, err := gcm.Open(nil, nonce, body[headerBytes:], nil)
	plain, last := bytes.CutSuffix(bytes.TrimRight(padded, "\x00"), []byte{2})
	if err == nil && !last {
		err = errors.New("its record is not marked as the last")
	}
	return plain, err
}
