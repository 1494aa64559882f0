package turn

import (
	"context"
	"time"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/turn/unseen"
	"github.com/playhall/playhall/protocol"
)

// Summary is a finished game.
type Summary struct {
	Room string
	Game string
	// Rated is never set for a scenario, under house rules, or with a bot in a seat. Unrated says why a game ceased to be.
	Rated   bool
	Unrated protocol.Unrated
	// Listed says that the lobby showed the room or its tournament, so the game is not private.
	Listed   bool
	Scenario bool
	// HouseRules is as in protocol.Room.
	HouseRules bool
	// Tournament is the one whose table it was. Sealed says that nothing else may tell of the game yet.
	Tournament string
	Sealed     bool
	Ended      time.Time
	Seats      []SeatSummary
	// State is the last position, and must not be changed.
	State game.State
}

// SeatSummary is who had a seat, and how they did.
type SeatSummary struct {
	// One of Player and Bot is set.
	Player, Bot, Name string
	protocol.Standing
	// Absent says that a person made no move of their own, though the game wanted one.
	Absent bool
}

// Stayed says that the seat's place is its own doing at the table.
func (s SeatSummary) Stayed() bool { return !s.Resigned && s.Absence == "" }

func (r *room) summary() Summary {
	summary := Summary{
		Room: r.row.ID, Game: r.row.Game, Listed: r.settings.Listed || r.settings.Tournament.Listed, Scenario: r.settings.Scenario,
		Rated: r.rated(), Unrated: r.outcome.Unrated, Tournament: r.settings.Tournament.ID, Sealed: r.settings.Tournament.Sealed,
		Ended: time.Now(), State: r.match.State(), HouseRules: r.settings.HouseRules,
	}
	for i, seat := range r.seating.Seats {
		summary.Seats = append(summary.Seats, SeatSummary{
			Player: seat.Player, Bot: seat.Bot, Name: seat.Name, Standing: r.outcome.Standings[i], Absent: r.absent(i),
		})
	}
	return summary
}

// insertUnseen is stored with a game's end. It passes over those who chose to resign, as they know how they did.
func (r *room) insertUnseen(tx *store.Tx) error {
	for _, seat := range r.seating.Seats {
		if (seat.Playing() || seat.OutOfTime) && !r.online.Has(seat) {
			if err := unseen.Insert(tx, r.row.ID, seat.Player); err != nil {
				return err
			}
		}
	}
	return nil
}

func (r *room) seeResult(c *call, _ protocol.InRoom) error {
	if c.seat == game.Spectator || r.status() != protocol.StatusFinished {
		return nil
	}
	return storeError(unseen.Remove(context.Background(), r.hall.Store, r.row.ID, c.Player.ID))
}
