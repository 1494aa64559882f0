package scenario

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/playhall/playhall/games/evolution/internal/rules"
)

// story tells a run in sentences. A nil story says nothing.
type story struct {
	namer   namer
	heading string
	text    strings.Builder
}

func beginStory(sc *Scenario, c namer) *story {
	s, p := &story{namer: c}, sc.position
	if p.Undealt {
		s.step(fmt.Sprintf("Set-up for %d players", p.Options.Players))
	} else {
		s.step(fmt.Sprintf("Round %d, %s", p.Round, p.Phase))
		s.table(p)
	}
	return s
}

func (s *story) step(heading string) {
	if s != nil {
		s.heading = heading
		s.text.WriteString(heading + "\n")
	}
}

func (s *story) say(sentence string) {
	if s != nil {
		s.text.WriteString("    " + sentence + "\n")
	}
}

func (s *story) table(p rules.Position) {
	for i, seat := range p.Seats {
		row := cmp.Or(strings.Join(s.namer.describeAll(seat.Row), ", "), "no animals")
		if len(seat.Hand) > 0 {
			row += "; holds " + joinAll(seat.Hand, ", ")
		}
		s.say(fmt.Sprintf("seat %d: %s", i, row))
	}
	if len(p.Plants) > 0 {
		s.say("plants: " + strings.Join(s.namer.describeAll(p.Plants), ", "))
	}
	s.say(fmt.Sprintf("food: %s; deck: %d", describeTokens(p.Banks[:], p.Options), len(p.Deck)))
}

// follow tells what has happened since it was last called, and who is then awaited.
func (s *story) follow(state *rules.State) {
	if s == nil {
		return
	}
	for _, e := range state.Events {
		// A step's own words are not said again.
		if sentence := s.event(e); !strings.EqualFold(sentence, s.heading) {
			s.say(sentence)
		}
		s.heading = ""
	}
	state.Events = state.Events[:0]
	if state.Phase != rules.Over {
		s.say(s.namer.awaited(state))
	}
}

func (s *story) end(state *rules.State) string {
	if s == nil {
		return ""
	}
	s.step("At the end")
	s.table(positionOf(state))
	s.say("scores: " + joinAll(scores(state), ", "))
	return s.text.String()
}

// eventSentences has each event's sentence. A part in brackets is left out if its blank is empty.
var eventSentences = map[rules.EventKind]string{
	rules.EventRound:       "round {amount} begins, with {seat} first",
	rules.EventDealt:       "{seat} is dealt {amount}",
	rules.EventSprouted:    "{piece}, a new {plant} plant, comes up[ in {territory}]",
	rules.EventAnimal:      "{seat} has a new animal, {piece}[, in {territory}]",
	rules.EventTrait:       "{piece} gains {trait}[ with {other}]",
	rules.EventPass:        "{seat} passes",
	rules.EventForfeit:     "{piece} forfeits {trait} for the round",
	rules.EventTimeout:     "{seat} runs out of time",
	rules.EventResign:      "{seat} resigns",
	rules.EventFeeding:     "feeding begins",
	rules.EventBank:        "the bank[ of {territory}] holds {amount}[, as the dice show {dice}]",
	rules.EventTake:        "{piece} takes {amount} food[ from {other}][ by {trait}]",
	rules.EventReceive:     "{piece} receives {amount} food[ from {other}][ by {trait}]",
	rules.EventUse:         "{piece} uses {trait}[ on {other}]",
	rules.EventShell:       "{piece} picks up a shell",
	rules.EventCover:       "{piece} takes cover in {other}",
	rules.EventGuard:       "{piece} secretly stops guarding its neighbours",
	rules.EventAttack:      "{piece} attacks {other}",
	rules.EventStrike:      "{piece} strikes back at {other}",
	rules.EventAmbushOffer: "{other} is about to eat",
	rules.EventAmbush:      "{piece} lets {other} be",
	rules.EventReveal:      "{piece} shows itself to {other} as an anglerfish",
	rules.EventIgnore:      "{piece} ignores {trait} on {other}",
	rules.EventDefend:      "{piece} defends with {trait}[, and {other} becomes the target]",
	rules.EventDecline:     "{piece} declines to hide",
	rules.EventBlocked:     "{trait} keeps {piece} from {other}",
	rules.EventKilled:      "{other} kills {piece}",
	rules.EventScavenge:    "{seat} chooses {piece} to scavenge",
	rules.EventDied:        "{piece} {death}",
	rules.EventBorn:        "{piece} is born of {other} by {trait}",
	rules.EventGain:        "{piece} gains {trait}",
	rules.EventLose:        "{piece} loses {trait}",
	rules.EventMark:        "{piece} is {mark}",
	rules.EventNumbed:      "{piece} is numbed by {trait}",
	rules.EventSteal:       "{seat} takes a card from seat {amount} by honey",
	rules.EventPest:        "{piece}, a pest, takes a token from {other}",
	rules.EventMigrate:     "{piece} moves to {territory} by {trait}",
	rules.EventStay:        "{piece} stays behind",
	rules.EventExtinction:  "feeding ends",
	rules.EventRegenerate:  "{piece} is restored with a card from the {cause}",
	rules.EventOver:        "the game is over, and {seat} wins",
}

// sentenceFor picks the sentence of an event whose amount says yes or no, or else the usual one.
func sentenceFor(e rules.Event) string {
	switch yes := e.Amount == 1; {
	case e.Kind == rules.EventGuard && yes:
		return "{piece} secretly guards its neighbours"
	case e.Kind == rules.EventAmbush && yes:
		return "{piece} will ambush {other}"
	case e.Kind == rules.EventKilled && yes:
		return "{other} kills {piece}, which stays to regenerate"
	case e.Kind == rules.EventDefend && e.Trait == rules.Running && yes:
		return "{piece} runs and escapes"
	case e.Kind == rules.EventDefend && e.Trait == rules.Running:
		return "{piece} runs and is caught"
	case e.Kind == rules.EventReceive && e.Trait == rules.Carnivorous:
		return "{piece} receives {amount} food for the kill"
	}
	return cmp.Or(eventSentences[e.Kind], string(e.Kind))
}

var (
	optionalPart = regexp.MustCompile(`\[[^]]*\]`)
	blank        = regexp.MustCompile(`\{\w+\}`)
)

func fill(sentence string, blanks map[string]string) string {
	value := func(blank string) string { return blanks[strings.Trim(blank, "{}")] }
	sentence = optionalPart.ReplaceAllStringFunc(sentence, func(part string) string {
		if value(blank.FindString(part)) == "" {
			return ""
		}
		return strings.Trim(part, "[]")
	})
	return blank.ReplaceAllStringFunc(sentence, value)
}

var deaths = map[rules.Cause]string{
	rules.CauseStarved: "starves", rules.CausePoisoned: "dies of poison", rules.CauseNeoplasm: "dies of its neoplasm",
	rules.CauseWithered: "withers", rules.CauseHost: "dies with its host",
}

func (s *story) event(e rules.Event) string {
	blanks := map[string]string{
		"seat": fmt.Sprint("seat ", e.Seat), "amount": strconv.Itoa(e.Amount), "trait": e.Trait.String(),
		"territory": e.Territory.String(), "mark": strings.Join(e.Mark.Keys(), ""), "cause": string(e.Cause),
		"death": deaths[e.Cause], "dice": joinAll(slices.DeleteFunc(e.Dice[:], func(pips uint8) bool { return pips == 0 }), " and "),
	}
	if e.Piece != nil {
		blanks["piece"], blanks["plant"] = s.namer.name(e.Piece.ID), e.Piece.Plant.String()
	}
	if e.Other != nil {
		blanks["other"] = s.namer.name(e.Other.ID)
	}
	return fill(sentenceFor(e), blanks)
}
