package load

import (
	"context"
	"fmt"
	"io"
	"math"
	"net/http"
	"strconv"
	"strings"
	"time"
)

const readWithin = 10 * time.Second

// Cost is what the hall's metrics said. A reading that could not be taken is left out.
type Cost struct {
	// Before and After are taken with nobody there, once the garbage has been collected.
	Before *Reading `json:"before,omitempty"`
	// Joined and End are at either end of the measured time.
	Joined *Reading `json:"joined,omitempty"`
	End    *Reading `json:"end,omitempty"`
	After  *Reading `json:"after,omitempty"`
}

// Reading is a hall's process at one moment.
type Reading struct {
	// CPUSeconds counts from the start of the process.
	CPUSeconds float64 `json:"cpu_seconds"`
	ResidentMB float64 `json:"resident_mb"`
	HeapMB     float64 `json:"heap_mb"`
	Goroutines int     `json:"goroutines"`
	Files      int     `json:"files"`
	Rooms      int     `json:"rooms"`
}

// scraper reads a hall's private address, if it has been given one.
type scraper struct {
	Cost
	address string
}

func newScraper(ctx context.Context, address string) (*scraper, error) {
	s := &scraper{address: strings.TrimSuffix(strings.TrimSuffix(address, "/"), "/metrics")}
	if address == "" {
		return s, nil
	}
	if _, err := s.get(ctx, "/metrics"); err != nil {
		return nil, fmt.Errorf("reading the hall's metrics: %w", err)
	}
	s.Before = s.readIdle(ctx)
	return s, nil
}

func (s *scraper) readIdle(ctx context.Context) *Reading {
	// Emptying a sync.Pool takes two collections.
	var profile string
	for range 2 {
		profile, _ = s.get(ctx, "/debug/pprof/goroutine?gc=1&debug=1") // a failure shows below
	}
	reading := s.read(ctx)
	if reading == nil {
		return nil
	}
	// The metric also counts the few goroutines, a changing number, that gather the metrics.
	if _, err := fmt.Sscanf(profile, "goroutine profile: total %d", &reading.Goroutines); err != nil {
		return nil
	}
	return reading
}

func (s *scraper) read(ctx context.Context) *Reading {
	if s.address == "" {
		return nil
	}
	text, err := s.get(ctx, "/metrics")
	if err != nil {
		return nil
	}
	values := map[string]float64{}
	for line := range strings.Lines(text) {
		name, value, _ := strings.Cut(strings.TrimSpace(line), " ")
		values[name], _ = strconv.ParseFloat(value, 64) // a comment has no value
	}
	megabytes := func(name string) float64 { return math.Round(values[name]/1e5) / 10 }
	return &Reading{
		CPUSeconds: values["process_cpu_seconds_total"],
		ResidentMB: megabytes("process_resident_memory_bytes"), HeapMB: megabytes("go_memstats_heap_alloc_bytes"),
		Goroutines: int(values["go_goroutines"]), Files: int(values["process_open_fds"]), Rooms: int(values["playhall_rooms_loaded"]),
	}
}

func (s *scraper) get(ctx context.Context, path string) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, readWithin)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, s.address+path, nil)
	if err != nil {
		return "", err
	}
	request.Close = true // an idle connection would count among the hall's goroutines
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return "", fmt.Errorf("%s answers %s", request.URL.Redacted(), response.Status)
	}
	text, err := io.ReadAll(response.Body)
	return string(text), err
}
