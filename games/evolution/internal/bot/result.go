package bot

import (
	"math"

	"github.com/playhall/playhall/games/evolution/internal/eval"
	"github.com/playhall/playhall/games/evolution/internal/rules"
)

const (
	// A result is so much for a point of lead, and so much for winning. The lead alone
	// would gamble a won game, and the chance alone would play idly once it is decided.
	leadWorth, winWorth = 0.15, 15
	// finishError is the usual error of a playout's final scores, in points.
	finishError = 1.5
	// The model's chances are those of equal players. A search expects to do better in the
	// rounds to come: in log odds, by so much in the last, and by one more with a long deck.
	lastRoundAdvantage, longDeck = 0.8, 50
)

// prior guesses a move's result, from the lead one move ahead and the policy's log odds.
func prior(lead, logOdds float32) float32 { return 0.45*lead + 0.08*logOdds }

// result is what the trial, played out, is worth to a seat.
func (sim *simulator) result(seat int) float64 {
	leads, chances := sim.evaluate()
	var chance float64
	if sim.trial.Phase == rules.Over {
		chance = chanceNearFinish(&sim.trial, leads, seat)
	} else {
		chance = withSkillAdvantage(float64(chances[seat]), len(sim.trial.Deck))
	}
	return leadWorth*float64(leads[seat]) + winWorth*chance
}

// chanceNearFinish counts a narrow win as likely, not certain. All or nothing would be far noisier.
func chanceNearFinish(s *rules.State, leads eval.BySeat, seat int) float64 {
	const tieBreak = 0.5
	leads[s.Winner] += tieBreak
	for i := range s.Seats {
		leads[i] /= finishError
	}
	return float64(eval.ChancesByOdds(s, leads)[seat])
}

func withSkillAdvantage(chance float64, deck int) float64 {
	favoured := chance * math.Exp(lastRoundAdvantage+float64(min(deck, longDeck))/longDeck)
	return favoured / (favoured + (1 - chance))
}
