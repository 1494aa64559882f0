package turn

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/playhall/playhall/internal/turn/catalog"
	"github.com/playhall/playhall/internal/turn/seating"
	"github.com/playhall/playhall/protocol"
)

// Position is a game to play on from, against bots.
type Position struct {
	Game    string
	Options json.RawMessage
	// State is as game.State.Encode wrote it.
	State []byte
	// Elapsed is no less than the playing time that State has seen, which must not run backwards.
	Elapsed time.Duration
	Seats   int
	// Seat is the player's.
	Seat int
	// Bot takes the other seats. Empty means the game's default.
	Bot     string
	NoClock bool
}

// PlayOn starts an unrated, link-only game from a position, or finds the one
// that the same request started before. An error that is no refusal is the store's.
func (r *Rooms) PlayOn(ctx context.Context, player protocol.Player, requestID string, from Position) (string, error) {
	id, err := r.create(ctx, player, []any{requestID, from}, from.Game, from.State, func(room *storedRoom, rules *catalog.Game) error {
		if _, err := rules.ChooseBot(from.Bot); err != nil {
			return err
		}
		if from.Seat < 0 || from.Seat >= from.Seats {
			return protocol.CodeNoSuchSeat.Refuse()
		}
		state, err := rules.Decode(from.State)
		if err != nil {
			return err
		}
		if _, over := state.Result(); over {
			return protocol.CodeGameOver.Refuse()
		}
		s := &room.settings
		if err := s.Apply(rules, &room.seating, protocol.Settings{Pace: &protocol.Pace{NoClock: from.NoClock}}); err != nil {
			return err
		}
		s.Scenario, s.Position, s.Options = true, true, from.Options
		// This drops what described the first game's scenario, and may not be true of the position.
		if options, refused := rules.Options(from.Seats, from.Options); refused == nil {
			s.Options = options
		}
		s.PositionAt, room.clocks.Played = from.Elapsed, from.Elapsed
		room.seating = seating.Seating{Host: player.ID, Seats: make([]seating.Seat, from.Seats)}
		room.seating.Seats[from.Seat] = seating.Person(player.ID, player.Name)
		return nil
	})
	if err != nil {
		return "", err
	}
	err = r.askAs(player, "start", protocol.Start{Room: id, Bot: from.Bot})
	if errors.Is(err, protocol.CodeAlreadyStarted.Refuse()) {
		return id, nil
	}
	return id, err
}
