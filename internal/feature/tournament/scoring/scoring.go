// Package scoring turns the results of a tournament's tables into points and standings.
// It is pure. Players are numbered from 0.
package scoring

import (
	"cmp"
	"math"
	"slices"
	"sort"
)

// Win is the most that a round gives. It divides evenly among the places of nearly every table.
const Win = 60

// Table is a table that has ended. One that has a single player is a bye.
type Table struct {
	// Players are by seat, as are Results, which is empty if the game had no result.
	Players []int
	Results []Result
}

// Result is how one seat did.
type Result struct {
	// Place is 1 for a winner, and 0 for a forfeit.
	Place int `json:"place"`
	Score int `json:"score"`
}

// order is negative for the better of two places.
func order(a, b Result) int {
	return cmp.Compare(cmp.Or(a.Place, math.MaxInt), cmp.Or(b.Place, math.MaxInt))
}

func orderThenScore(a, b Result) int { return cmp.Or(order(a, b), cmp.Compare(b.Score, a.Score)) }

// share gives a result its part of Win by how many of the others it beats. A tie counts half.
// All includes the result itself, and is sorted by compare.
func share(own Result, all []Result, compare func(a, b Result) int) int {
	if own.Place == 0 {
		return 0
	}
	firstEqual, _ := slices.BinarySearchFunc(all, own, compare)
	firstWorse := sort.Search(len(all), func(i int) bool { return compare(own, all[i]) < 0 })
	beaten, tied := len(all)-firstWorse, firstWorse-firstEqual-1
	halves := 2*beaten + tied
	return int(math.Round(float64(Win*halves) / float64(2*(len(all)-1))))
}

// Points gives the points of one round, by table and seat. With duplicate deals a player is compared with
// those in the same seat at other tables of that size, by place and then by score. If there are
// none, and without duplicate deals, they are compared with their own table.
func Points(round []Table, duplicate bool) [][]int {
	type position struct{ size, seat int }
	sameSeat := map[position][]Result{}
	for _, table := range round {
		for seat, result := range table.Results {
			at := position{len(table.Players), seat}
			sameSeat[at] = append(sameSeat[at], result)
		}
	}
	for _, peers := range sameSeat {
		slices.SortFunc(peers, orderThenScore)
	}
	points := make([][]int, len(round))
	var byPlace []Result
	for i, table := range round {
		byPlace = append(byPlace[:0], table.Results...)
		slices.SortFunc(byPlace, order)
		points[i] = make([]int, len(table.Players))
		for seat := range table.Players {
			switch peers := sameSeat[position{len(table.Players), seat}]; {
			case len(table.Players) == 1:
				points[i][seat] = Win
			case len(table.Results) == 0:
				points[i][seat] = Win / 2
			case duplicate && len(peers) > 1:
				points[i][seat] = share(table.Results[seat], peers, orderThenScore)
			default:
				points[i][seat] = share(table.Results[seat], byPlace, order)
			}
		}
	}
	return points
}

// Standing is one player's line.
type Standing struct {
	Player int
	// Place is shared by those who are level on everything. It is 0 for a player who was removed.
	Place int
	// Points decide. Then come Rivals, the mean points of those whom the player met, to a tenth, and then Wins.
	Points int
	Rivals float64
	Wins   int
	// Final is the place at the final table, which comes before all that, or 0 for a player who had no seat there.
	Final int
}

// Tournament is all that standings are made from.
type Tournament struct {
	// Removed has an entry for each player.
	Removed   []bool
	Rounds    [][]Table
	Duplicate bool
	// Final is the final table, once it has ended.
	Final Table
}

// Standings lists every player, best first.
func (t Tournament) Standings() []Standing {
	all := t.totals()
	for seat, result := range t.Final.Results {
		all[t.Final.Players[seat]].Final = cmp.Or(result.Place, len(t.Final.Players))
	}
	compare := func(a, b Standing) int {
		return cmp.Or(
			cmp.Compare(oneIf(t.Removed[a.Player]), oneIf(t.Removed[b.Player])),
			order(Result{Place: a.Final}, Result{Place: b.Final}),
			cmp.Compare(b.Points, a.Points), cmp.Compare(b.Rivals, a.Rivals), cmp.Compare(b.Wins, a.Wins),
		)
	}
	slices.SortStableFunc(all, compare)
	for i := range all {
		switch {
		case t.Removed[all[i].Player]:
		case i > 0 && compare(all[i-1], all[i]) == 0:
			all[i].Place = all[i-1].Place
		default:
			all[i].Place = i + 1
		}
	}
	return all
}

// totals gives each player's figures, by number.
func (t Tournament) totals() []Standing {
	all, rivals := make([]Standing, len(t.Removed)), make([][]int, len(t.Removed))
	for _, round := range t.Rounds {
		for i, points := range Points(round, t.Duplicate) {
			table := round[i]
			for seat, player := range table.Players {
				all[player].Points += points[seat]
				all[player].Wins += oneIf(len(table.Results) > 0 && table.Results[seat].Place == 1)
				rivals[player] = append(append(rivals[player], table.Players[:seat]...), table.Players[seat+1:]...)
			}
		}
	}
	for player, met := range rivals {
		sum := 0
		for _, rival := range met {
			sum += all[rival].Points
		}
		all[player].Player, all[player].Rivals = player, math.Round(10*float64(sum)/float64(max(1, len(met))))/10
	}
	return all
}

func oneIf(yes bool) int {
	if yes {
		return 1
	}
	return 0
}
