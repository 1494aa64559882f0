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

// CallRouteRaw is CallRoute with a body that is sent as it is. It does not settle.
func (tab *Tab) CallRouteRaw(method, path, body string, into any) protocol.Code {
	tab.Helper()
	got := tab.Fetch(method, path, body, "Authorization", "Bearer "+tab.Token)
	var refusal protocol.Refusal
	if got.StatusCode != http.StatusOK {
		into = &refusal
	}
	tab.Must(json.Unmarshal([]byte(got.Text), into))
	return protocol.Code(refusal.Code)
}

func Get[T any](tab *Tab, path string) (answer T) {
	tab.Helper()
	tab.Equal(path, tab.CallRouteRaw(http.MethodGet, path, "", &answer), protocol.Code(""))
	return answer
}
