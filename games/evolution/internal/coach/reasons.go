package coach

import (
	"context"
	"slices"

	"github.com/playhall/playhall/games/evolution/internal/bot"
	"github.com/playhall/playhall/games/evolution/internal/rules"
)

// ReasonsEffort is for playing the round out: a few hundredths of a second of CPU.
const ReasonsEffort bot.Effort = 200_000

// maxReasons is what a player will read about one move.
const maxReasons = 3

// byImportance orders the kinds of reason, the most important first.
var byImportance = []string{
	"eaten", "loses", "kills", "mayKill", "diverted", "tailLost", "parried", "survives", "mayEscape", "mayFeed", "harm", "poisons",
	"newHand", "rivalLoses", "drops", "fed", "safe", "covered", "onlyPrey", "oftenLost", "exposed", "reaches", "noPrey", "burdens",
	"dooms", "oftenKept", "oftenKilled", "starves", "short", "rivalDrops", "closer", "stores", "defends", "burrows", "deters",
	"regrows", "shakesOff", "wards", "bars", "barsOwn", "opens", "arrives", "sharesFood", "sharesTurns", "sleeps", "robs",
	"scavenges", "spare", "plantSpare", "grazes", "enriches", "mayMigrate", "baits", "nourishes", "numbs", "shelters", "joins",
	"drains", "keepsCard", "newAnimal", "gains", "keepsCards", "wastesCards", "noAnimals", "forfeits", "stillHunted",
	"stillHungry", "denies", "food", "plantFood", "risked", "unhunted", "noNewPrey", "barsNobody", "tooLate", "scores",
	"plenty", "endsSafely", "sated", "remains", "uses", "costs", "harmless",
}

// Reasons gives the most important facts about each of some legal moves, beside the others.
func Reasons(ctx context.Context, table *rules.State, seat int, moves []rules.Move, effort bot.Effort) [][]Reason {
	all := make([][]Reason, len(moves))
	for i, t := range findReasons(ctx, table, seat, moves, effort) {
		all[i] = mostImportant(t.reasons)
	}
	return all
}

// findReasons finds every fact about each move.
func findReasons(ctx context.Context, table *rules.State, seat int, moves []rules.Move, effort bot.Effort) []*trial {
	seen, trials := table.SeenBy(seat), make([]*trial, len(moves))
	for i, m := range moves {
		trials[i] = try(seen, seat, m)
	}
	for _, t := range trials {
		t.noteHarm()
		if !t.certain {
			t.noteUncertain()
			continue
		}
		t.noteEvents()
		if t.endsFeeding() {
			continue
		}
		// A hidden cyst would leave the killer hungry, and so out of its burrow.
		if !t.mayMeetCyst() {
			t.noteThreats()
		}
		t.notePrey()
		t.noteHunger()
		if seen.Phase == rules.Development {
			t.noteCard()
		} else {
			t.noteShelter()
		}
	}
	for _, t := range trials {
		if t.certain && !t.endsFeeding() {
			t.noteMissed(trials)
			t.noteSupply(trials)
			t.noteCardKept(trials)
		}
	}
	noteOutlook(ctx, trials, effort)
	for _, t := range trials {
		t.noteRisk()
		t.dropRedundant()
		if len(t.reasons) == 0 {
			t.noteFallback()
		}
	}
	return trials
}

// coveredBy gives, for a kind of reason, the kind that leaves it nothing to add about the same animal.
var coveredBy = map[string]string{"stillHungry": "oftenLost", "unhunted": "oftenKept"}

func (t *trial) dropRedundant() {
	t.reasons = slices.DeleteFunc(slices.Clone(t.reasons), func(r Reason) bool {
		return slices.ContainsFunc(t.reasons, func(other Reason) bool { return other.Kind == coveredBy[r.Kind] && other.Piece == r.Piece })
	})
}

// mostImportant keeps one reason of a kind, and one of each side even if it matters little. Those in favour come first.
func mostImportant(reasons []Reason) []Reason {
	weight := func(r Reason) int { return slices.Index(byImportance, r.Kind) }
	sorted := slices.SortedStableFunc(slices.Values(reasons), func(a, b Reason) int { return weight(a) - weight(b) })
	sorted = slices.CompactFunc(sorted, func(a, b Reason) bool { return a.Kind == b.Kind })
	if other := slices.IndexFunc(sorted, func(r Reason) bool { return r.Against != sorted[0].Against }); other >= maxReasons {
		sorted[maxReasons-1] = sorted[other]
	}
	sides := map[bool][]Reason{false: {}}
	for _, r := range sorted[:min(len(sorted), maxReasons)] {
		sides[r.Against] = append(sides[r.Against], r)
	}
	return append(sides[false], sides[true]...)
}

// noteMissed finds what the move leaves undone that one of the others does.
func (t *trial) noteMissed(trials []*trial) {
	doneBySome := func(kind string, animal *rules.Piece) bool {
		return slices.ContainsFunc(trials, func(other *trial) bool { return other.says(kind, animal) })
	}
	for _, animal := range t.own() {
		if hunters := huntersOf(t.after, animal); len(hunters) > 0 && doneBySome("safe", animal) {
			t.addHunted("stillHunted", animal, hunters)
		}
		if doneBySome("fed", animal) && !t.mayMeetCyst() && mayStarve(t.after, animal) {
			t.addAgainst(Reason{Kind: "stillHungry", Piece: animal.ID.String(), Amount: pointsAtStake(t.after, animal)})
		}
	}
}
