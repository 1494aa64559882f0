//go:build unix

package tournament

import (
	"cmp"
	"compress/gzip"
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/goccy/go-json"

	"github.com/playhall/playhall/internal/feature/tournament/scoring"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/store/storetest"
	"github.com/playhall/playhall/internal/transport/bus"
	"github.com/playhall/playhall/internal/transport/wire"
	"github.com/playhall/playhall/protocol"
)

// inLastRound stores a duplicate Swiss at tables of two, which costs the most, with its last round being played.
func inLastRound(b *testing.B, players int) (*Tournaments, *tournament) {
	s, chance, now := storetest.SQLite(b), rand.New(rand.NewPCG(1, 1)), time.Now().UnixMilli()
	t := &tournament{id: "cup", status: protocol.TournamentRunning, rounds: make([][]table, protocol.MaxTournamentRounds), stored: stored{
		Setup: protocol.TournamentSetup{Format: protocol.FormatSwiss, Rounds: protocol.MaxTournamentRounds, Duplicate: true},
		Round: protocol.MaxTournamentRounds, RoundEnds: after(now, time.Hour),
	}}
	storetest.Must(b, s.Write(b.Context(), func(tx *store.Tx) error {
		err := t.insert(tx, "request", now)
		do := func(step error) { err = cmp.Or(err, step) }
		for number := range players {
			id := fmt.Sprint("player", number)
			t.entries = append(t.entries, entry{player: protocol.Player{ID: id}, status: protocol.EntrantPlaying})
			do(tx.Run(`INSERT INTO players (id, name, named, created_at) VALUES ($1, $1, TRUE, 0)`, id))
			do(t.saveEntry(tx, number))
		}
		for round := 1; round <= t.Round; round++ {
			order := chance.Perm(players)
			for number := range players / 2 {
				room := store.Room{ID: fmt.Sprintf("%012x", chance.Int64N(1<<48)), Status: string(protocol.StatusPlaying), Record: make([]byte, 600)}
				do(insertTable(tx, t.id, round, number, table{entrants: order[2*number:][:2], room: room.ID}))
				if round < t.Round {
					room.Status = string(protocol.StatusFinished)
					seats := []scoring.Result{{Place: 1, Score: 20 + chance.IntN(20)}, {Place: 2, Score: chance.IntN(20)}}
					do(saveResult(tx, t.id, round, number, result{Seats: seats}))
				}
				do(tx.CreateRoom(room, nil, nil))
			}
		}
		return err
	}))
	return &Tournaments{Config: Config{Store: s, Bus: &bus.Local{}}}, t
}

// BenchmarkLastRound should cost ten times as much for ten times the players. Every move in the hall waits for a step or an entry.
func BenchmarkLastRound(b *testing.B) {
	for _, players := range []int{protocol.MaxTournamentPlayers / 10, protocol.MaxTournamentPlayers} {
		ts, t := inLastRound(b, players)
		b.Run(fmt.Sprint(players, "/step"), func(b *testing.B) {
			storetest.LoopCPU(b, func() error { return Director{Tournaments: ts}.step(b.Context(), t.id, false) })
		})
		b.Run(fmt.Sprint(players, "/entry"), func(b *testing.B) {
			storetest.LoopCPU(b, func() error {
				_, err := ts.change(b.Context(), t.id, func(c *change) error { return c.enter(t.entries[0].player) })
				return err
			})
		})
		for name, write := range map[string]func(protocol.Tournament) ([]byte, error){
			"page": func(page protocol.Tournament) ([]byte, error) { return json.Marshal(page) }, "csv": standingsCSV, "json": indented,
		} {
			b.Run(fmt.Sprint(players, "/", name), func(b *testing.B) {
				compress, sent := wire.Gzip(gzip.DefaultCompression), 0
				storetest.LoopCPU(b, func() error {
					head := tournament{id: t.id, status: t.status, stored: t.stored}
					page, err := ts.describe(b.Context(), &head)
					data, unwritten := write(page)
					sent = len(compress(data))
					return cmp.Or(err, unwritten)
				})
				b.ReportMetric(float64(sent), "sent-B/op")
			})
		}
	}
}
