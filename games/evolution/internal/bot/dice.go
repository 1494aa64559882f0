package bot

import "github.com/playhall/playhall/games/evolution/internal/rules"

// faces is the number of draws in which a die shows each of its faces.
const faces = 6

// stratifiedDice rolls the dice of simulated games. Draws with consecutive numbers go
// through every face of each die, and both results of each roll for running, so a few of them
// average out as many random ones would.
type stratifiedDice struct{ draw, rolled, runs int }

// dieOrders gives four dice's faces through a cycle of draws. Each face is followed by its
// opposite, so that every pair of draws is fair, and their sums vary about as real ones do.
var dieOrders = [...][faces]int{{5, 2, 6, 1, 4, 3}, {4, 3, 2, 5, 6, 1}, {6, 1, 3, 4, 2, 5}, {4, 3, 6, 1, 2, 5}}

// drawsNeeded is how many draws it takes to average out the rolls that the trial has made.
func (l *stratifiedDice) drawsNeeded() int {
	if l.rolled > 0 || l.runs > 1 {
		return faces
	}
	return 1 + l.runs
}

// rivalsUsePolicy holds for one draw in six, in which every seat but a trial's mover feeds
// by the policy, so that a close choice does not rest on their being greedy.
func (l *stratifiedDice) rivalsUsePolicy() bool { return l.draw%faces == faces-1 }

// decide is a rules.ChanceOverride.
func (l *stratifiedDice) decide(kind rules.Chance, _ []int, drawn int) int {
	switch kind {
	case rules.ChanceDice:
		l.rolled++
		return pips(l.draw, l.rolled-1)
	case rules.ChanceRunning:
		l.runs++
		return (l.draw + shift(l.draw/2, -l.runs)) % 2
	default:
		return drawn
	}
}

// pips is what a die shows in a draw. Further dice, and later cycles, take the pairs in other orders.
func pips(draw, die int) int {
	at := draw % faces
	if cycle := draw / faces; cycle > 0 || die >= len(dieOrders) {
		by := shift(cycle, die)
		at = (at+by/2*2)%faces ^ by%2
	}
	return dieOrders[die%len(dieOrders)][at]
}

// shift is an arbitrary but fixed number from 0 to 5.
func shift(cycle, nth int) int {
	const odd = 0x9e3779b97f4a7c15
	mixed := (uint64(cycle)<<16 + uint64(nth)) * odd
	return int((mixed ^ mixed>>29) * odd >> 32 % faces)
}
