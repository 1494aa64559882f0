package turn

import (
	"time"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/turn/seating"
	"github.com/playhall/playhall/protocol"
)

func (r *room) mustBeOpen() error {
	switch {
	case r.status() == protocol.StatusClosed:
		return protocol.CodeRoomClosed.Refuse()
	case !r.open() || r.inTournament():
		return protocol.CodeAlreadyStarted.Refuse()
	}
	return nil
}

// Seat gives a player an empty seat in the room at an address.
func (r *Rooms) Seat(player protocol.Player, address string) error {
	return r.askAs(player, "sit", protocol.Sit{Room: address})
}

func (r *room) sit(c *call, body protocol.Sit) error {
	repeat := c.seat != game.Spectator && (body.Seat == nil || *body.Seat == int(c.seat))
	if repeat && r.status() != protocol.StatusClosed {
		return nil
	}
	if err := r.mustBeOpen(); err != nil {
		return err
	}
	if r.settings.Quick && body.Seat == nil {
		r.seating.MakeWay()
	}
	if err := r.seating.Sit(c.Player, body.Seat); err != nil {
		return err
	}
	r.dates.Seen, r.changed = time.Now(), true
	_, err := r.answerOffer(c.Player.ID)
	return err
}

// leave gives up a seat, or declines the offer of one.
func (r *room) leave(c *call, _ protocol.InRoom) error {
	if c.seat == game.Spectator {
		declined, err := r.answerOffer(c.Player.ID)
		if err != nil {
			return err
		}
		if !declined {
			return protocol.CodeNotSeated.Refuse()
		}
		r.declined, r.changed = append(r.declined, c.Player), true
		return nil
	}
	if err := r.mustBeOpen(); err != nil {
		return err
	}
	r.seating.Leave(c.Player.ID)
	r.dropOrphanedName()
	if c.Player.ID == r.seating.Host && !r.seating.PassHost(seating.Seat.Playing) && !r.settings.Quick {
		r.close(protocol.ClosedByHost)
	}
	r.changed = true
	return nil
}

func (r *room) ready(c *call, body protocol.Ready) error {
	if err := r.mustBeOpen(); err != nil {
		return err
	}
	r.seating.Seats[c.seat].Ready, r.changed = body.Ready, true
	return nil
}

func (r *room) kick(_ *call, body protocol.AtPlayer) error {
	err := r.seating.Kick(body.Player)
	r.dropOrphanedName()
	return r.changedUnless(err)
}

func (r *room) handOver(_ *call, body protocol.AtPlayer) error {
	return r.changedUnless(r.seating.HandOver(body.Player))
}

func (r *room) addBot(_ *call, body protocol.AddBot) error {
	bot, err := r.rules.ChooseBot(body.Bot)
	if err != nil {
		return err
	}
	return r.changedUnless(r.seating.AddBot(bot, body.Seat))
}

func (r *room) removeBot(_ *call, body protocol.RemoveBot) error {
	return r.changedUnless(r.seating.RemoveBot(body.Seat))
}

// showName follows a player's name until the game ends; the result keeps it as it was then.
func (r *room) showName(c *call, _ protocol.InRoom) error {
	if r.status() != protocol.StatusFinished {
		r.markChanged(r.seating.Rename(c.Player))
	}
	return nil
}
