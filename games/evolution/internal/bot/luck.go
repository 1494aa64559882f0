package bot

import "github.com/playhall/playhall/games/evolution/internal/rules"

// faces is the number of draws after which luck has been even.
const faces = 6

// luck rolls the dice of imagined games. Draws with consecutive numbers go
// through every face of each die, and both ends of each chase, so a few of them
// average out as many random ones would.
type luck struct{ draw, dice, chases int }

// spread pairs each face with its opposite, so that an unfinished cycle is fair too.
var spread = [faces]int{3, 4, 1, 6, 2, 5}

// evensOutIn is how many draws it takes to be fair to the luck that has been called on.
func (l *luck) evensOutIn() int {
	if l.dice > 0 || l.chases > 1 {
		return faces
	}
	return 1 + l.chases
}

// rivalsStray holds for one draw in six, in which every seat but a trial's mover feeds
// by instinct, so that no plan rests on their being greedy.
func (l *luck) rivalsStray() bool { return l.draw%faces == faces-1 }

// decide is a rules.Fate.
func (l *luck) decide(kind rules.Chance, _ []int, drawn int) int {
	cycle := l.draw / faces
	switch kind {
	case rules.ChanceDice:
		// Each die shifts against the others from one cycle to the next.
		l.dice++
		return spread[(l.draw+shift(cycle, l.dice))%faces]
	case rules.ChanceRunning:
		l.chases++
		return (l.draw + shift(l.draw/2, -l.chases)) % 2
	default:
		return drawn
	}
}

// shift is an arbitrary but fixed number from 0 to 5.
func shift(cycle, nth int) int {
	const odd = 0x9e3779b97f4a7c15
	mixed := (uint64(cycle)<<16 + uint64(nth)) * odd
	return int((mixed ^ mixed>>29) * odd >> 32 % faces)
}
