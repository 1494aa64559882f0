package signin

import (
	"bytes"
	"io"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"testing"

	"github.com/playhall/playhall/internal/feature/account/signin/signintest"
	"github.com/playhall/playhall/internal/testkit/fuzzing"
)

// garbler is the mock, with one of its answers changed.
type garbler struct {
	mock   http.RoundTripper
	before int
	garble func(answer []byte) []byte
}

func (g *garbler) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := g.mock.RoundTrip(request)
	if g.before--; err == nil && g.before == -1 {
		answer, _ := io.ReadAll(response.Body)
		response.Body = io.NopCloser(bytes.NewReader(g.garble(answer)))
	}
	return response, err
}

// FuzzAnswers holds that whatever a provider answers, and adds to the way back, a sign-in fails or names a user.
func FuzzAnswers(f *testing.F) {
	keys := slices.Sorted(maps.Keys(makers))
	for provider := range uint8(len(keys)) {
		f.Add(provider, uint8(0), "", uint16(1), 1, "")
		f.Add(provider, uint8(1), `{"id":1,"login":"a","username":"a","user":{"user_id":"1"}}`, uint16(0), 0, "state=a")
	}
	f.Fuzz(func(t *testing.T, provider, before uint8, instead string, place uint16, value int, query string) {
		tr := approved(t, keys[int(provider)%len(keys)], signintest.ClientSecret)
		tr.Client.Transport = &garbler{tr.mock, int(before % 4), func(answer []byte) []byte {
			if instead != "" {
				answer = []byte(instead)
			}
			return fuzzing.MutateJSON(answer, place, value)
		}}
		more, _ := url.ParseQuery(query)
		maps.Copy(tr.callback, more)
		if login, err := tr.finish(t); err == nil && (login.Subject == "" || login.Provider != tr.Key) {
			t.Fatalf("got %+v", login)
		}
	})
}
