package scenario

import (
	"slices"
	"strconv"

	"github.com/playhall/playhall/games/evolution/internal/rules"
)

var chanceKeys = []string{
	string(rules.ChanceDice), string(rules.ChanceRunning), string(rules.ChanceMutation), string(rules.ChanceMammal),
	string(rules.ChancePest), string(rules.ChanceHoneySeat), string(rules.ChanceHoneyCard), string(rules.ChanceTie),
}

// runningKeys are in the order of rules.ChanceRunning's numbers.
var runningKeys = []string{"fails", "escapes"}

// outcome is what chance is to bring: a piece, or else a number as rules.ChanceOverride has it.
type outcome struct {
	piece  label
	number int
}

func (p *phrase) outcome(kind rules.Chance) outcome {
	switch kind {
	case rules.ChanceDice:
		return outcome{number: p.numberIn(p.next("a number"), 1, 6)}
	case rules.ChanceRunning:
		return outcome{number: slices.Index(runningKeys, p.oneOf("result", runningKeys))}
	case rules.ChanceMutation:
		return outcome{number: int(p.trait(traitKeys).kind)}
	case rules.ChanceMammal, rules.ChancePest:
		return outcome{piece: p.piece()}
	case rules.ChanceHoneySeat, rules.ChanceTie:
		return outcome{number: p.seat()}
	default:
		return outcome{number: p.number()}
	}
}

// outcome writes a result of chance as a step does.
func (c namer) outcome(kind rules.Chance, number int) string {
	switch kind {
	case rules.ChanceRunning:
		return runningKeys[number]
	case rules.ChanceMutation:
		return rules.TraitKind(number).String()
	case rules.ChanceMammal, rules.ChancePest:
		return c.name(rules.ID(number))
	default:
		return strconv.Itoa(number)
	}
}

// override fixes the kinds of chance that a step names, and counts the outcomes that it has used.
func (r *run) override(s *step, used map[rules.Chance]int) rules.ChanceOverride {
	return func(kind rules.Chance, candidates []int, drawn int) int {
		outcomes := s.chance[kind]
		if len(outcomes) == 0 {
			return drawn
		}
		if used[kind]++; used[kind] > len(outcomes) {
			return drawn
		}
		wanted := outcomes[used[kind]-1]
		if id, isID := wanted.piece.id(); isID {
			wanted.number = int(id) // it may be new in this very step
		} else if wanted.piece != "" {
			wanted.number = int(r.namer.ids[wanted.piece])
		}
		if !slices.Contains(candidates, wanted.number) {
			r.stop(s.line, "%s cannot be %s here; it could be %s", kind, r.namer.outcome(kind, wanted.number), r.namer.outcome(kind, drawn))
			return drawn
		}
		return wanted.number
	}
}

func (r *run) checkChanceUsed(s *step, used map[rules.Chance]int) {
	for _, key := range chanceKeys {
		kind := rules.Chance(key)
		if given := len(s.chance[kind]); given != used[kind] {
			r.stop(s.line, "%s: the step gives %d for %s, but chance was asked for %d", s.text, given, kind, used[kind])
		}
	}
}
