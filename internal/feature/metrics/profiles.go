package metrics

import (
	"cmp"
	"fmt"
	"io"
	"net/http"
	"runtime"
	"runtime/pprof"
	"runtime/trace"
	"strconv"
	"time"
)

const maxRecordingSeconds = 3600

// mountProfiles stands in for net/http/pprof. Importing that would put profiles
// on http.DefaultServeMux, which a program that embeds a hall may serve to all.
func mountProfiles(mux *http.ServeMux) {
	mux.HandleFunc("GET /debug/pprof/{$}", listProfiles)
	mux.HandleFunc("GET /debug/pprof/{name}", writeProfile)
	mux.HandleFunc("GET /debug/pprof/profile", recording("30", pprof.StartCPUProfile, pprof.StopCPUProfile))
	mux.HandleFunc("GET /debug/pprof/trace", recording("1", trace.Start, trace.Stop))
}

func listProfiles(w http.ResponseWriter, _ *http.Request) {
	for _, profile := range pprof.Profiles() {
		fmt.Fprintln(w, profile.Name())
	}
	fmt.Fprintln(w, "profile?seconds=30\ntrace?seconds=1")
}

func writeProfile(w http.ResponseWriter, r *http.Request) {
	profile, query := pprof.Lookup(r.PathValue("name")), r.URL.Query()
	debug, err := strconv.Atoi(cmp.Or(query.Get("debug"), "0"))
	switch {
	case profile == nil:
		refuse(w, http.StatusNotFound, "there is no such profile")
	case err != nil:
		refuse(w, http.StatusBadRequest, "debug must be a whole number")
	case query.Has("seconds"):
		refuse(w, http.StatusBadRequest, "this profile is a snapshot: take two, and compare them with -diff_base")
	default:
		if query.Get("gc") == "1" {
			runtime.GC()
		}
		_ = profile.WriteTo(w, debug) // fails only if the client has gone
	}
}

// recording serves what is gathered over some seconds, or until the client goes.
func recording(usualSeconds string, start func(io.Writer) error, stop func()) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		seconds, err := strconv.Atoi(cmp.Or(r.URL.Query().Get("seconds"), usualSeconds))
		if err != nil || seconds < 1 || seconds > maxRecordingSeconds {
			refuse(w, http.StatusBadRequest, fmt.Sprintf("seconds must be a whole number from 1 to %d", maxRecordingSeconds))
			return
		}
		if err := start(w); err != nil {
			refuse(w, http.StatusConflict, err.Error())
			return
		}
		defer stop()
		select {
		case <-time.After(time.Duration(seconds) * time.Second):
		case <-r.Context().Done():
		}
	}
}

// refuse sets the header that has "go tool pprof" print the reason.
func refuse(w http.ResponseWriter, status int, reason string) {
	w.Header().Set("X-Go-Pprof", "1")
	http.Error(w, reason, status)
}
