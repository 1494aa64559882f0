package main

import (
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/playhall/playhall/hall"
	"github.com/playhall/playhall/protocol"
)

// BenchmarkPeopleAmongHardBots times two people's moves in a real hall, alone and
// then beside games that hard bots play among themselves. A game awaits one bot
// at a time, so each bot has a room. It also reports how long the bots take.
func BenchmarkPeopleAmongHardBots(b *testing.B) {
	const (
		bots  = 100
		spell = 10 * time.Second
		// settle lets the bots' first moves, which were all asked for at once, go by.
		settle = 4 * time.Second
	)
	for b.Loop() {
		process, address := startHall(b, b.TempDir(), "--trust-loopback", "--bot-delay", hall.DefaultBotDelay.String())
		alone := timeMoves(b, address, spell)

		var (
			watching sync.WaitGroup
			hosts    [bots]*seat
			paces    [bots][]time.Duration
		)
		for i := range hosts {
			hosts[i] = leaveToBots(b, address)
		}
		from := time.Now().Add(settle)
		for i, host := range hosts {
			watching.Go(func() { paces[i] = timeBots(host, from) })
		}
		time.Sleep(time.Until(from))
		among := timeMoves(b, address, spell)
		must(b, process.Process.Kill())
		watching.Wait()

		reportSpread(b, "alone", alone)
		reportSpread(b, "among-bots", among)
		reportSpread(b, "bot", slices.Concat(paces[:]...))
	}
	b.ReportMetric(0, "ns/op")
}

func reportSpread(b *testing.B, name string, times []time.Duration) {
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2].Seconds()*1000, name+"-median-ms")
	b.ReportMetric(times[len(times)*95/100].Seconds()*1000, name+"-p95-ms")
}

// leaveToBots starts a game for four and resigns from it, so that its bots never wait for a person.
func leaveToBots(b *testing.B, address string) *seat {
	host := dial(b, address, "")
	host.watch(host.do(protocol.Request{Create: &protocol.Create{Game: "evolution"}}).Room)
	host.do(protocol.Request{Start: &protocol.Start{Room: host.room, Bot: "hard"}})
	host.do(protocol.Request{Resign: &protocol.InRoom{Room: host.room}})
	return host
}

// timeBots gives the time from each move to the next, until the hall closes.
func timeBots(watcher *seat, from time.Time) (times []time.Duration) {
	last := time.Now()
	for {
		message, err := watcher.Next(watcher.ctx)
		if err != nil {
			return times
		}
		if message.Update != nil {
			if last.After(from) {
				times = append(times, time.Since(last))
			}
			last = time.Now()
		}
	}
}

// timeMoves has two people play at random, and gives the time from each move to its acknowledgement.
func timeMoves(b *testing.B, address string, spell time.Duration) (times []time.Duration) {
	// pause keeps within a socket's limit on requests, and lets the hall go back to its bots.
	const pause = 50 * time.Millisecond
	chance := rand.New(rand.NewPCG(1, 1))
	for end := time.Now().Add(spell); time.Now().Before(end); {
		people := party{dial(b, address, ""), dial(b, address, "")}
		people.start(people.create("evolution", protocol.Settings{}))
		for time.Now().Before(end) {
			for _, s := range people {
				s.nextUpdate()
			}
			if people[0].update.Decision == nil {
				break
			}
			mover := people[people[0].update.Decision.Seats[0]]
			move := mover.firstMove("")
			move.Move.Move = mover.update.Legal[chance.IntN(len(mover.update.Legal))]
			time.Sleep(pause)
			began := time.Now()
			mover.do(move)
			times = append(times, time.Since(began))
		}
	}
	return times
}
