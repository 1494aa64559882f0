package view

import "github.com/playhall/playhall/games/evolution/internal/rules"

// EventOf gives an event as clients are sent it.
func EventOf(e rules.Event) Event {
	event := Event{
		Kind: string(e.Kind), Piece: pieceOf(e.Piece), Other: pieceOf(e.Other), Trait: e.Trait.String(),
		Amount: e.Amount, Territory: e.Territory.String(), Cause: string(e.Cause),
	}
	if e.Kind.NamesSeat() {
		event.Seat = &e.Seat
	}
	if e.Mark != 0 {
		event.Cause = e.Mark.Keys()[0]
	}
	for _, pips := range e.Dice {
		if pips > 0 {
			event.Dice = append(event.Dice, int(pips))
		}
	}
	return event
}

func pieceOf(p *rules.Piece) *Piece {
	switch {
	case p == nil:
		return nil
	case p.ID.IsPlant():
		return &Piece{ID: p.ID.String(), Plant: p.Plant.String()}
	}
	return &Piece{ID: p.ID.String(), Seat: new(p.Owner)}
}
