package pairing

import (
	"math"
	"math/bits"
	"slices"
)

// rotate orders a table so that, taken together, its players get the seats that they have had least.
func (h *History) rotate(table []int) []int {
	// cheapest[set] is the least cost of putting a set of the players in the first seats, and last[set] who then sits last.
	everyone := 1<<len(table) - 1
	cheapest, last := slices.Repeat([]int{math.MaxInt}, everyone+1), make([]int, everyone+1)
	cheapest[0] = 0
	for set := range everyone {
		for i, player := range table {
			with, cost := set|1<<i, cheapest[set]+h.seatCost(player, bits.OnesCount(uint(set)))
			if with != set && cost < cheapest[with] {
				cheapest[with], last[with] = cost, i
			}
		}
	}
	seated := make([]int, len(table))
	for set, seat := everyone, len(table)-1; seat >= 0; set, seat = set&^(1<<last[set]), seat-1 {
		seated[seat] = table[last[set]]
	}
	return seated
}

// seatCost counts the games in a seat. Among equals, it avoids the same seat twice in a row.
func (h *History) seatCost(player, seat int) int {
	cost := h.sat[player][seat] * (MaxTable + 1)
	if h.lastSeat[player] == seat {
		cost++
	}
	return cost
}
