package load

import (
	"cmp"
	"fmt"
	"math"
	"time"
)

// Report is what the players saw. Scripts rely on its keys.
type Report struct {
	// Players have joined. Reached says that they are all of PlayersAsked.
	Players      int   `json:"players"`
	PlayersAsked int   `json:"players_asked"`
	Reached      bool  `json:"reached"`
	Messages     int64 `json:"messages"`
	// Bytes are as read from the sockets, WebSocket framing included.
	Bytes int64 `json:"bytes"`
	// Errors counts lost connections, bad messages and unexpected refusals.
	Errors int `json:"errors"`
	// Actions counts the acknowledged moves or inputs, and P50 and P99 are their latencies, rounded up by 1% at most.
	Actions              int     `json:"actions"`
	P50                  float64 `json:"p50_ms"`
	P99                  float64 `json:"p99_ms"`
	Seconds              float64 `json:"seconds"`
	BytesPerPlayerSecond float64 `json:"bytes_per_player_second"`
	FirstError           string  `json:"first_error,omitempty"`
	// LobbyBytesPerWatcherSecond leaves out the whole list that a watcher starts with.
	LobbyBytesPerWatcherSecond float64 `json:"lobby_bytes_per_watcher_second,omitempty"`
	Visitors                   int64   `json:"visitors,omitempty"`
	// Reconnects counts the lost links that came back. ReconnectSeconds is the longest
	// time from a first loss until everybody was back, with their game or list.
	Reconnects       int     `json:"reconnects,omitempty"`
	ReconnectSeconds float64 `json:"reconnect_seconds,omitempty"`
	Hall             *Cost   `json:"hall,omitempty"`
}

func (r *Run) report(length time.Duration) Report {
	r.mu.Lock()
	defer r.mu.Unlock()
	ofLobby, joined := r.lobbyBytes.Load(), int(r.joined.Load())
	report := Report{
		Players: joined, PlayersAsked: r.players(), Reached: joined == r.players(),
		Messages: r.messages.Load(), Bytes: r.bytes.Load() + ofLobby, Errors: r.errors,
		Actions: r.latencies.count, P50: r.latencies.percentile(50), P99: r.latencies.percentile(99),
		Seconds: length.Round(time.Millisecond).Seconds(), Visitors: r.visitors.Load(),
		Reconnects: r.outage.returns, ReconnectSeconds: r.outage.longest.Round(time.Millisecond).Seconds(),
	}
	share := func(bytes int64, among int) float64 {
		if among == 0 {
			return 0
		}
		return math.Round(float64(bytes) / float64(among) / max(report.Seconds, 0.001))
	}
	watchers := max(0, joined-r.Rooms*r.Players) // they join last
	report.BytesPerPlayerSecond, report.LobbyBytesPerWatcherSecond = share(report.Bytes, joined), share(ofLobby, watchers)
	if r.first != nil {
		report.FirstError = r.first.Error()
	}
	if away := r.outage.away; away > 0 {
		report.Errors += away
		report.FirstError = cmp.Or(report.FirstError, fmt.Sprintf("%d players had not reconnected by the end", away))
	}
	return report
}

func (r Report) text() string {
	text := fmt.Sprintf("players   %d", r.Players)
	if !r.Reached {
		text += fmt.Sprintf(" of %d: the load asked for was not reached", r.PlayersAsked)
	}
	text += fmt.Sprintf("\nmessages  %d\nbytes     %d (%.0f a player a second)\n"+
		"actions   %d (acknowledged in %.1f ms at the median, %.1f ms at p99)\nerrors    %d\n",
		r.Messages, r.Bytes, r.BytesPerPlayerSecond, r.Actions, r.P50, r.P99, r.Errors)
	if r.LobbyBytesPerWatcherSecond > 0 {
		text += fmt.Sprintf("lobby     %.0f bytes a watcher a second\n", r.LobbyBytesPerWatcherSecond)
	}
	if r.Visitors > 0 {
		text += fmt.Sprintf("visitors  %d\n", r.Visitors)
	}
	if r.Reconnects > 0 {
		text += fmt.Sprintf("came back %d, the last %.1f s after the first was lost\n", r.Reconnects, r.ReconnectSeconds)
	}
	if h := r.Hall; h != nil {
		text += "\nthe hall    CPU s  resident MB  heap MB  goroutines  files  rooms\n" +
			h.Before.line("before") + h.Joined.line("joined") + h.End.line("end") + h.After.line("after")
	}
	return text
}

func (r *Reading) line(when string) string {
	if r == nil {
		return ""
	}
	return fmt.Sprintf("%-9s %7.1f %12.1f %8.1f %11d %6d %6d\n", when, r.CPUSeconds, r.ResidentMB, r.HeapMB, r.Goroutines, r.Files, r.Rooms)
}
