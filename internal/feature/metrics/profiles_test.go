package metrics

import (
	"context"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

func TestProfilesAreOnOurOwnHandlerAlone(t *testing.T) {
	const gzipped = "\x1f\x8b"
	handler := New(Sources{}).Handler()
	// A client that has gone ends a recording at once.
	gone, leave := context.WithCancel(t.Context())
	leave()
	for path, want := range map[string]struct {
		status int
		start  string
	}{
		"":                  {http.StatusOK, "allocs\n"},
		"heap?gc=1":         {http.StatusOK, gzipped},
		"goroutine?debug=1": {http.StatusOK, "goroutine profile:"},
		"profile":           {http.StatusOK, gzipped},
		"trace":             {http.StatusOK, "go 1."},
		"cmdline":           {http.StatusNotFound, "there is no such profile"},
		"heap?debug=x":      {http.StatusBadRequest, "debug must be"},
		"heap?seconds=5":    {http.StatusBadRequest, "this profile is a snapshot"},
		"profile?seconds=0": {http.StatusBadRequest, "seconds must be"},
	} {
		request, got := httptest.NewRequestWithContext(gone, http.MethodGet, "/debug/pprof/"+path, nil), httptest.NewRecorder()
		handler.ServeHTTP(got, request)
		if got.Code != want.status || !strings.HasPrefix(got.Body.String(), want.start) {
			t.Errorf("%q gave %d %.40q, want %d %q", path, got.Code, got.Body.String(), want.status, want.start)
		}
		if _, pattern := http.DefaultServeMux.Handler(request); pattern != "" {
			t.Errorf("%q is on the default mux", path)
		}
	}
}
