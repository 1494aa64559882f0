package history

import (
	"errors"
	"log/slog"
	"slices"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/concurrency/wait"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/turn"
	"github.com/playhall/playhall/protocol"
)

// Recorder stores the results that rooms hand it. Its methods may be called from many goroutines.
type Recorder struct {
	store     *store.Store
	log       *slog.Logger
	scores    scoreQueue
	compactor compactor

	stop func()
}

// NewRecorder starts the workers that store real-time rounds and compact logs.
func NewRecorder(s *store.Store, log *slog.Logger) *Recorder {
	r := &Recorder{store: s, log: log, scores: scoreQueue{added: wait.NewSignal()}, compactor: compactor{s, log, make(chan endedRoom, maxEndedRooms)}}
	r.stop = wait.Start(r.writeScores, r.compactor.compactLogs, r.compactor.sweepLogs)
	return r
}

// Close stores the rounds that are waiting, so the rooms must have stopped.
func (r *Recorder) Close() { r.stop() }

// Record stores a finished game, in the transaction of its last move. Only the store can make it fail.
func (r *Recorder) Record(tx *store.Tx, finished turn.Summary) error {
	r.compactor.compactSoon(finished.Room)
	result := protocol.GameResult{Room: finished.Room, Game: finished.Game, Ended: finished.Ended.UnixMilli()}
	standings := make([]gameStanding, len(finished.Seats))
	for seat, s := range finished.Seats {
		var err error
		// A bot has no standing, and nor has someone who deleted their data during the game.
		if standings[seat], err = readStanding(tx, s.Player, finished.Game); err != nil && !errors.Is(err, store.ErrNotFound) {
			return err
		}
		result.Seats = append(result.Seats, protocol.SeatResult{
			Player: standings[seat].Player, Bot: s.Bot, Name: s.Name, Standing: s.Standing, Unrated: finished.Unrated,
		})
	}
	if finished.Rated {
		if err := rate(tx, &result, standings); err != nil {
			return err
		}
	}
	// A scenario can be won before it begins, so it counts towards nothing.
	if err := insertResult(tx, result, finished.Listed, finished.Scenario || finished.HouseRules); err != nil || finished.Scenario {
		return err
	}
	for seat, standing := range standings {
		if standing.Player == "" {
			continue
		}
		standing.Played++
		standing.Wins += oneIf(finished.Seats[seat].Rank == 1)
		if err := listIfReady(tx, &standing); err != nil {
			return err
		}
		if err := saveStanding(tx, standing); err != nil {
			return err
		}
	}
	for _, winRate := range r.winRatesOf(finished) {
		if err := addWinRate(tx, finished.Game, winRate); err != nil {
			return err
		}
	}
	return nil
}

// winRatesOf gives what a game adds to the win rates. One under house rules, or that leavers cut short, adds nothing.
func (r *Recorder) winRatesOf(finished turn.Summary) (rates []protocol.WinRate) {
	statistics, ok := finished.State.(game.Statistics)
	stayed := 0
	for _, s := range finished.Seats {
		stayed += oneIf(s.Stayed())
	}
	if !ok || finished.HouseRules || stayed < min(2, len(finished.Seats)) {
		return nil
	}
	err := runGameCode(r.log, finished.Room, func() error {
		for seat, s := range finished.Seats {
			if !s.Stayed() {
				continue
			}
			features := append([]string{""}, statistics.Features(game.Seat(seat))...)
			slices.Sort(features)
			for _, feature := range slices.Compact(features) {
				rates = append(rates, protocol.WinRate{Feature: feature, Bots: s.Bot != "", Seats: 1, Wins: oneIf(s.Rank == 1)})
			}
		}
		return nil
	})
	if err != nil {
		return nil
	}
	return rates
}

func oneIf(yes bool) int {
	if yes {
		return 1
	}
	return 0
}
