package simple

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/playhall/playhall/game"
)

// Table is what rules may use while they change a game. It is good for that one call.
type Table struct {
	// Seats is how many play.
	Seats int
	// Rand is the game's only source of chance.
	Rand *rand.Rand

	events []game.Event
}

// Tell adds an event to the log of the seats named, or with none to everybody's.
// It is turned into JSON at once. The package itself tells of
// {"seat": N, "timedOut": true} and {"seat": N, "resigned": true}.
func (t *Table) Tell(event any, only ...game.Seat) {
	t.events = append(t.events, game.Event{Data: encode(event), Only: append([]game.Seat(nil), only...)})
}

// Shuffle gathers the cards of the piles and deals them back, to each pile as
// many as it had. The outcome does not depend on where the cards lay before,
// which is what Rules.Redeal needs.
func Shuffle[Card cmp.Ordered](r *rand.Rand, piles ...[]Card) {
	cards := slices.Concat(piles...)
	slices.Sort(cards)
	r.Shuffle(len(cards), func(i, j int) { cards[i], cards[j] = cards[j], cards[i] })
	for _, pile := range piles {
		cards = cards[copy(pile, cards):]
	}
}
