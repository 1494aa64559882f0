package bot

import (
	"context"
	"slices"

	"github.com/playhall/playhall/games/evolution/internal/rules"
)

// RoundEnds counts the ways in which a round ended after a move.
type RoundEnds struct {
	Deaths map[rules.ID]Deaths
	// NewHands is how often the mover was left with nothing, and so was dealt a whole hand.
	NewHands int
}

// Deaths counts an animal's deaths.
type Deaths struct {
	Times int
	// Cause is empty unless it was the same each time, and one of those below.
	Cause string
}

// The values of Deaths.Cause.
const (
	Starved      = "starved"
	Eaten        = "eaten"
	EatenByOwner = "eatenByOwner"
)

// PlayRoundOut plays the round out after each move, in the same worlds. It plays up to so many
// worlds, and fewer on a table so crowded that the effort runs out.
func (f *Forecaster) PlayRoundOut(ctx context.Context, seen *Observation, moves []rules.Move, most int) (ends []RoundEnds, worlds int) {
	f.restart()
	f.trial.CollectsEvents = true
	defer func() { f.trial.CollectsEvents = false }()
	ends = make([]RoundEnds, len(moves))
	for i := range ends {
		ends[i].Deaths = map[rules.ID]Deaths{}
	}
	// A world counts only once every move has been played to the end in it.
	dead, newHand := make([]map[rules.ID]string, len(moves)), make([]bool, len(moves))
	for ; worlds < most; worlds++ {
		f.sample(seen)
		for i, m := range moves {
			f.try(seen.Seat, m, worlds)
			f.playOut(ctx, f.effort-f.spent)
			if f.trial.Round == f.world.Round && f.trial.Phase != rules.Over {
				return ends, worlds
			}
			mover := &f.trial.Seats[seen.Seat]
			dead[i], newHand[i] = f.dead(), len(mover.Row) == 0 && f.kept[seen.Seat] == 0 && len(mover.Hand) > 1
		}
		for i := range ends {
			for id, cause := range dead[i] {
				past := ends[i].Deaths[id]
				if past.Times > 0 && past.Cause != cause {
					cause = ""
				}
				ends[i].Deaths[id] = Deaths{past.Times + 1, cause}
			}
			if newHand[i] {
				ends[i].NewHands++
			}
		}
	}
	return ends, worlds
}

// dead gives the world's animals that the trial no longer has, each with the cause.
func (f *Forecaster) dead() map[rules.ID]string {
	causes := map[rules.ID]string{}
	for animal := range f.world.Animals() {
		if f.trial.Piece(animal.ID) == nil {
			causes[animal.ID] = causeOfDeath(f.trial.Events, animal)
		}
	}
	return causes
}

func causeOfDeath(events []rules.Event, animal *rules.Piece) string {
	for _, e := range slices.Backward(events) {
		switch {
		case e.Piece == nil || e.Piece.ID != animal.ID:
		case e.Kind == rules.EventDied && e.Cause == rules.CauseStarved:
			return Starved
		case e.Kind == rules.EventKilled && !e.Other.ID.IsPlant() && e.Other.Owner == animal.Owner:
			return EatenByOwner
		case e.Kind == rules.EventKilled:
			return Eaten
		}
	}
	return ""
}
