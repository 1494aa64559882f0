package pairing

import (
	"math/rand/v2"
	"slices"
)

// searchSteps bounds the swaps that are weighed in the search for a way out of a dead end.
const searchSteps = 20_000

// draft is a round whose players are still being swapped between tables.
type draft struct {
	// players are in the order of their tables. Place i belongs to a table that spans[i] of them.
	players []int
	spans   []span
	// short counts each player's short tables.
	short []int
	// cost is that of two players sharing a table.
	cost func(a, b int) int
}

type span struct{ from, to int }

func newDraft(players, tables, short []int, cost func(a, b int) int) *draft {
	d := &draft{players: players, short: short, cost: cost}
	for _, size := range tables {
		d.spans = append(d.spans, slices.Repeat([]span{{len(d.spans), len(d.spans) + size}}, size)...)
	}
	return d
}

func (d *draft) tables() (tables [][]int) {
	for i := 0; i < len(d.players); i = d.spans[i].to {
		tables = append(tables, d.players[i:d.spans[i].to])
	}
	return tables
}

// costAt is what a player would cost in a place.
func (d *draft) costAt(place, player int) (sum int) {
	for other := d.spans[place].from; other < d.spans[place].to; other++ {
		if other != place {
			sum += d.cost(player, d.players[other])
		}
	}
	return sum
}

// gain is what a swap of two places would save. It is negative if the swap is not allowed.
func (d *draft) gain(i, j int) int {
	if j < 0 || j >= len(d.players) {
		return -1
	}
	a, b, x, y := d.players[i], d.players[j], d.spans[i], d.spans[j]
	if x == y || x.to-x.from != y.to-y.from && d.short[a] != d.short[b] {
		return -1
	}
	return d.costAt(i, a) + d.costAt(j, b) - d.costAt(i, b) - d.costAt(j, a)
}

func (d *draft) swap(i, j int) { d.players[i], d.players[j] = d.players[j], d.players[i] }

// costly lists the places whose players would be better apart from someone.
func (d *draft) costly() (places []int) {
	for i, player := range d.players {
		if d.costAt(i, player) > 0 {
			places = append(places, i)
		}
	}
	return places
}

// separate moves apart those who have met. Where no one swap helps, it tries
// swaps that make no difference, and keeps them only if they lead to one that does.
func (d *draft) separate(random *rand.Rand) {
	for d.swapNearest() {
	}
	best, costly := slices.Clone(d.players), d.costly()
	for step := 0; step < searchSteps && len(costly) > 0; step++ {
		i, j := costly[random.IntN(len(costly))], random.IntN(len(d.players))
		gain := d.gain(i, j)
		if gain < 0 {
			continue
		}
		d.swap(i, j)
		if costly = append(costly, j); gain > 0 {
			copy(best, d.players)
			costly = d.costly()
		}
	}
	d.players = best
}

// swapNearest gives each costly place the nearest swap that helps, and says whether there was any.
func (d *draft) swapNearest() (swapped bool) {
	for _, i := range d.costly() {
		for distance := 1; distance < len(d.players) && d.costAt(i, d.players[i]) > 0; distance++ {
			for _, j := range [...]int{i + distance, i - distance} {
				if d.gain(i, j) > 0 {
					d.swap(i, j)
					swapped = true
				}
			}
		}
	}
	return swapped
}
