// Package metrics serves a node's Prometheus metrics and Go profiles. Labels come
// from the program's own lists, never from what a client sent.
package metrics

import (
	"context"
	"fmt"
	"log/slog"
	"math"
	"net"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/playhall/playhall/internal/store"
)

const queryWithin = 2 * time.Second

// Only unfinished rooms have a plan, so counting them does not cost more as the hall's history grows.
const countRooms = `SELECT COUNT(*) FROM rooms WHERE id IN (SELECT room_id FROM room_plans) AND status = `

// Sources are read at each scrape.
type Sources struct {
	Online      func() (players, sockets int)
	LiveSockets func() int
	LoadedRooms func() int
	Store       *store.Store
}

// Metrics is a router.Observer.
type Metrics struct {
	registry        *prometheus.Registry
	requests, calls *prometheus.HistogramVec
	refusals        *prometheus.CounterVec
}

func New(from Sources) *Metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	with := promauto.With(registry)
	gauge := func(name, help string, read func() float64) {
		with.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, read)
	}
	stored := func(name, help, query string) {
		gauge(name, help, func() float64 {
			ctx, cancel := context.WithTimeout(context.Background(), queryWithin)
			defer cancel()
			var count int
			if from.Store.QueryRow(ctx, query).Scan(&count) != nil {
				return math.NaN()
			}
			return float64(count)
		})
	}
	timing := func(name, help, label string) *prometheus.HistogramVec {
		return with.NewHistogramVec(prometheus.HistogramOpts{
			Name: name, Help: help, Buckets: prometheus.ExponentialBuckets(0.001, 4, 7),
		}, []string{label})
	}

	gauge("playhall_players_online", "Players connected to this node.", func() float64 {
		players, _ := from.Online()
		return float64(players)
	})
	gauge("playhall_sockets", "This node's sockets for the lobby and turn-based games.", func() float64 {
		_, sockets := from.Online()
		return float64(sockets)
	})
	gauge("playhall_live_sockets", "This node's sockets for real-time games.", func() float64 { return float64(from.LiveSockets()) })
	gauge("playhall_rooms_loaded", "The turn-based rooms in this node's memory.", func() float64 { return float64(from.LoadedRooms()) })
	stored("playhall_rooms_open", "The hall's rooms that have not started.", countRooms+`'open'`)
	stored("playhall_rooms_playing", "The hall's running turn-based games.", countRooms+`'playing'`)
	stored("playhall_reports_open", "Reports that await a moderator.", `SELECT COUNT(*) FROM chat_reports WHERE settled = FALSE`)
	return &Metrics{
		registry: registry,
		requests: timing("playhall_request_seconds", "Time from a socket's request to its reply.", "kind"),
		calls:    timing("playhall_call_seconds", "Time to answer an HTTP call.", "route"),
		refusals: with.NewCounterVec(prometheus.CounterOpts{
			Name: "playhall_refusals_total", Help: "Requests and calls that were refused.",
		}, []string{"code"}),
	}
}

func (m *Metrics) Request(kind string, took time.Duration) {
	m.requests.WithLabelValues(kind).Observe(took.Seconds())
}

func (m *Metrics) Call(route string, took time.Duration) {
	m.calls.WithLabelValues(route).Observe(took.Seconds())
}

func (m *Metrics) Refused(code string) { m.refusals.WithLabelValues(code).Inc() }

// Handler has no page of the command line, which may hold a password.
func (m *Metrics) Handler() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{}))
	mountProfiles(mux)
	return mux
}

// Listen opens the address for metrics and profiles, and warns if strangers could reach it.
func Listen(address string, log *slog.Logger) (net.Listener, error) {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, fmt.Errorf("cannot serve metrics: %w", err)
	}
	log.Info("serving metrics and profiles", "address", listener.Addr().String())
	if ip := listener.Addr().(*net.TCPAddr).IP; !ip.IsLoopback() && !ip.IsPrivate() {
		log.Warn("the metrics address asks for no password and is not private: keep it behind a firewall")
	}
	return listener, nil
}
