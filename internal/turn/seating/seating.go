// Package seating knows who sits where in a room, who hosts it, and who is away.
// It knows nothing of the game, nor of when a request is allowed.
package seating

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/input/names"
	"github.com/playhall/playhall/protocol"
)

var botNames = []string{"Bolt", "Chip", "Dot", "Echo", "Gizmo", "Nano", "Pixel", "Zip"}

// Seating is a room's seats and its host. The exported fields are stored.
type Seating struct {
	Host  string
	Seats []Seat
	// Barred has the time until which each kicked player cannot sit or chat.
	Barred map[string]time.Time

	// handOverAt is when an absent host loses the room, if a time is set.
	handOverAt time.Time
}

// SeatOf gives a player's seat, or game.Spectator.
func (s *Seating) SeatOf(player string) game.Seat {
	if player == "" {
		return game.Spectator
	}
	return game.Seat(slices.IndexFunc(s.Seats, func(seat Seat) bool { return seat.Player == player }))
}

func (s *Seating) Has(player string) bool { return s.SeatOf(player) != game.Spectator }

func (s *Seating) Full() bool { return !s.Any(Seat.Empty) }

// Players gives the people's ids by seat, with gaps for the other seats.
func (s *Seating) Players() []string {
	ids := make([]string, len(s.Seats))
	for i, seat := range s.Seats {
		ids[i] = seat.Player
	}
	return ids
}

// Playing gives the seats of the people who have not resigned.
func (s *Seating) Playing() (seats []game.Seat) {
	for i, seat := range s.Seats {
		if seat.Playing() {
			seats = append(seats, game.Seat(i))
		}
	}
	return seats
}

// Any says whether some seat fits.
func (s *Seating) Any(fits func(Seat) bool) bool { return slices.ContainsFunc(s.Seats, fits) }

// AnyPlayer says whether some person who has not resigned fits.
func (s *Seating) AnyPlayer(fits func(Seat) bool) bool {
	return s.Any(func(seat Seat) bool { return seat.Playing() && fits(seat) })
}

// emptySeat checks the wanted seat, or without one finds the first that is empty.
func (s *Seating) emptySeat(wanted *int) (int, error) {
	switch {
	case wanted == nil:
		if seat := slices.IndexFunc(s.Seats, Seat.Empty); seat >= 0 {
			return seat, nil
		}
		return 0, protocol.CodeRoomFull.Refuse()
	case *wanted < 0 || *wanted >= len(s.Seats):
		return 0, protocol.CodeNoSuchSeat.Refuse()
	case !s.Seats[*wanted].Empty():
		return 0, protocol.CodeSeatTaken.Refuse()
	}
	return *wanted, nil
}

// Sit moves a player to the wanted seat, or to the first that is empty.
func (s *Seating) Sit(player protocol.Player, wanted *int) error {
	if err := s.Admit(player.ID); err != nil {
		return err
	}
	seat, err := s.emptySeat(wanted)
	if err != nil {
		return err
	}
	s.Leave(player.ID)
	s.Seats[seat] = Person(player.ID, s.distinctName(player))
	return nil
}

// Leave empties a player's seat, if they have one.
func (s *Seating) Leave(player string) {
	if seat := s.SeatOf(player); seat != game.Spectator {
		s.Seats[seat] = Seat{}
	}
}

// Rename follows a seated player's name.
func (s *Seating) Rename(player protocol.Player) (changed bool) {
	if seat := s.SeatOf(player.ID); seat != game.Spectator {
		name := s.distinctName(player)
		changed, s.Seats[seat].Name = s.Seats[seat].Name != name, name
	}
	return changed
}

// distinctName gives the name that a player has in this room, where no two look alike.
func (s *Seating) distinctName(player protocol.Player) string {
	var others []string
	for _, seat := range s.Seats {
		if !seat.Empty() && seat.Player != player.ID {
			others = append(others, seat.Name)
		}
	}
	return names.Distinct(player.Name, others)
}

// AddBot puts a bot in the wanted seat, or in the first that is empty.
func (s *Seating) AddBot(bot string, wanted *int) error {
	seat, err := s.emptySeat(wanted)
	if err == nil {
		s.seatBot(seat, bot)
	}
	return err
}

func (s *Seating) seatBot(seat int, bot string) {
	name := "Bot " + strconv.Itoa(seat+1)
	for _, free := range botNames {
		if !s.Any(func(other Seat) bool { return names.Alike(other.Name, free) }) {
			name = free
			break
		}
	}
	s.Seats[seat] = Seat{Occupant: Occupant{Bot: bot, Name: name}}
}

func (s *Seating) RemoveBot(seat int) error {
	switch {
	case seat < 0 || seat >= len(s.Seats):
		return protocol.CodeNoSuchSeat.Refuse()
	case !s.Seats[seat].IsBot():
		return protocol.CodeNotABot.Refuse()
	}
	s.Seats[seat] = Seat{}
	return nil
}

// Resized gives the seats with empty ones added, or less the last empty ones and then the last bots.
func (s *Seating) Resized(count int) ([]Seat, error) {
	seats := slices.Clone(s.Seats)
	for _, spare := range []func(Seat) bool{Seat.Empty, Seat.IsBot} {
		for i := len(seats) - 1; i >= 0 && len(seats) > count; i-- {
			if spare(seats[i]) {
				seats = slices.Delete(seats, i, i+1)
			}
		}
	}
	if len(seats) > count {
		return nil, protocol.CodeSeatsInUse.Refuse("min", strconv.Itoa(len(seats)))
	}
	return append(seats, make([]Seat, count-len(seats))...), nil
}

// ClearReady has everyone say again that they are ready.
func (s *Seating) ClearReady() {
	for i := range s.Seats {
		s.Seats[i].Ready = false
	}
}

// Start readies the seats for a game, with the bot in every empty one.
func (s *Seating) Start(bot string, shuffle bool) {
	for i, seat := range s.Seats {
		if seat.Empty() {
			s.seatBot(i, bot)
		}
	}
	s.ClearReady()
	s.MarkAllPresent()
	if shuffle {
		rand.Shuffle(len(s.Seats), func(i, j int) { s.Seats[i], s.Seats[j] = s.Seats[j], s.Seats[i] })
	}
}

// ForRematch gives a new room's seating, with the same bots and one player as its host,
// and the other people, who are to be offered seats.
func (s *Seating) ForRematch(host protocol.Player) (next Seating, others []string) {
	next = Seating{Host: host.ID, Seats: make([]Seat, len(s.Seats))}
	for i, seat := range s.Seats {
		switch {
		case seat.IsBot():
			next.Seats[i].Occupant = Occupant{Bot: seat.Bot, Name: seat.Name}
		case seat.Player == host.ID:
			next.Seats[i] = Person(host.ID, host.Name)
		case !seat.Empty() && !seat.Deleted():
			others = append(others, seat.Player)
		}
	}
	return next, others
}
