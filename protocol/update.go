package protocol

import "slices"

// Awaited says that the game waits for the viewer, who has a move to make.
func (u *Update) Awaited() bool {
	return u.Seat != nil && u.Decision != nil && len(u.Legal) > 0 && slices.Contains(u.Decision.Seats, *u.Seat)
}
