package halltest

import (
	"cmp"
	"compress/gzip"
	"encoding/json"
	"io"
	"net/http"
	"strings"

	"github.com/playhall/playhall/protocol"
)

type Response struct {
	*http.Response
	Text string
}

// Fetch takes pairs of header name and value.
func (r *Rig) Fetch(method, path, body string, headers ...string) Response {
	r.Helper()
	request, err := http.NewRequest(method, Origin+path, strings.NewReader(body))
	r.Must(err)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	request.Host = cmp.Or(request.Header.Get("Host"), request.Host)
	got, err := r.HTTP.Do(request)
	r.Must(err)
	defer got.Body.Close()
	content := io.Reader(got.Body)
	if got.Header.Get("Content-Encoding") == "gzip" {
		content, err = gzip.NewReader(content)
		r.Must(err)
	}
	text, err := io.ReadAll(content)
	r.Must(err)
	return Response{got, strings.TrimSpace(string(text))}
}

func (r *Rig) Session(headers ...string) (session protocol.Session, cookie *http.Cookie) {
	r.Helper()
	got := r.Fetch(http.MethodPost, protocol.SessionPath, "", headers...)
	r.Must(json.Unmarshal([]byte(got.Text), &session))
	return session, got.Cookies()[0]
}

const OtherAddress = "198.51.100.1:4000"

// From has the connections that an act makes come from another address.
func (r *Rig) From(address string, act func()) {
	defer func(before string) { r.Caller = before }(r.Caller)
	r.Caller = address
	act()
}

// CallRouteRaw calls a route as the tab's player, and gives the code of any refusal.
func (p *Tab) CallRouteRaw(method, path, body string, into any) protocol.Code {
	p.Helper()
	got := p.Fetch(method, path, body, "Authorization", "Bearer "+p.Token)
	var refusal protocol.Refusal
	if got.StatusCode != http.StatusOK {
		into = &refusal
	}
	p.Must(json.Unmarshal([]byte(got.Text), into))
	return protocol.Code(refusal.Code)
}

func Get[T any](p *Tab, path string) (answer T) {
	p.Helper()
	p.Equal(path, p.CallRouteRaw(http.MethodGet, path, "", &answer), protocol.Code(""))
	return answer
}
