package scenario

import (
	"fmt"
	"strings"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution/internal/rules"
)

// say writes a legal act, before it is made, as a sentence that reads back as the same act.
func (c namer) say(s *rules.State, act Act) string {
	switch act.Kind {
	case game.StepTimeout:
		return "timeout"
	case game.StepResign:
		return fmt.Sprintf("seat %d resigns", act.Seat)
	}
	m, question := act.Move, s.Question()
	actor, hand := c.name(m.A), s.Seats[act.Seat].Hand
	switch m.Verb {
	case rules.PlayAnimal:
		text := fmt.Sprintf("seat %d plays %s as an animal", act.Seat, sayCard(hand, m.Card))
		if int(m.Place) < len(s.Seats[act.Seat].Row) {
			text += fmt.Sprint(" at ", m.Place)
		}
		return text + after("in", m.To.String())
	case rules.PlayTrait:
		card := m.Trait.Kind.String()
		if (cardName{unsaid, rules.Card{m.Trait.Kind}}).in(hand) != int(m.Card) {
			card = sayCard(hand, m.Card) + " as " + card
		}
		return fmt.Sprintf("seat %d plays %s on %s", act.Seat, card, actor) + after("and", c.name(m.B))
	case rules.Feed:
		return actor + " feeds" + after("on", c.name(m.B))
	case rules.Attack:
		return actor + " attacks " + c.name(m.B)
	case rules.Use:
		return actor + " uses " + c.sayUse(s, s.Piece(m.A), m)
	case rules.Defend:
		return c.name(question.B) + " defends with " + c.sayUse(s, s.Piece(question.B), m)
	case rules.Ignore:
		return c.name(question.A) + " ignores " + m.Trait.Kind.String()
	case rules.TakeShell:
		return actor + " takes a shell"
	case rules.TakeCover:
		return actor + " takes cover in " + c.name(m.B)
	case rules.Guard:
		return actor + " guards"
	case rules.DecideAmbush:
		if m.Yes {
			return actor + " ambushes"
		}
		return actor + " waits"
	case rules.Regenerate:
		return actor + " regenerates with " + sayCard(hand, m.Card)
	case rules.Migrate:
		return actor + " migrates to " + m.To.String()
	case rules.Follow:
		return actor + " follows to " + m.To.String()
	case rules.Scavenge:
		return actor + " scavenges"
	default:
		return fmt.Sprintf("seat %d passes", act.Seat)
	}
}

// after puts a word before a text, if there is one.
func after(word, text string) string {
	if text == "" {
		return ""
	}
	return " " + word + " " + text
}

func sayCard(hand []rules.Card, index int16) string {
	if (cardName{unsaid, hand[index]}).in(hand) == int(index) {
		return hand[index].String()
	}
	return fmt.Sprint("card ", index)
}

func (c namer) sayUse(s *rules.State, user *rules.Piece, m rules.Move) string {
	text := c.sayRef(user, m.Trait) + after("on", c.name(m.B)) + after("to", m.To.String())
	if m.Take.Kind != rules.NoTrait {
		return text + " giving " + c.sayRef(user, m.Give) + " for " + c.sayRef(s.Piece(m.Trait.Partner), m.Take)
	}
	return text + after("dropping", c.sayRef(user, m.Give))
}

func (c namer) sayRef(holder *rules.Piece, ref rules.TraitRef) string {
	text := ref.Kind.String() + after("with", c.name(ref.Partner))
	if holder.Index(rules.TraitRef{Kind: ref.Kind, Partner: ref.Partner, Nth: 1}) >= 0 {
		text += fmt.Sprint("#", ref.Nth+1)
	}
	return text
}

func (c namer) nameAll(ids []rules.ID) string {
	names := make([]string, len(ids))
	for i, id := range ids {
		names[i] = c.name(id)
	}
	return strings.Join(names, " ")
}

// question writes the open decision as the expectation "asked" does.
func (c namer) question(s *rules.State) string {
	if s.Phase == rules.Over {
		return "a game that is over"
	}
	text := fmt.Sprintf("seat %s for %s", joinAll(s.Awaited().Seats(), " and "), s.Asking())
	if s.Asking() == rules.AskTurn {
		return text + after("in", s.Turn.Territory.String())
	}
	return strings.TrimSpace(text + " " + c.nameAll(piecesAsked(s)))
}

// awaited says, as a clause, what the game is waiting for.
func (c namer) awaited(s *rules.State) string {
	if s.Phase == rules.Over {
		return "the game is over"
	}
	seats, question := "seat "+joinAll(s.Awaited().Seats(), " and seat "), s.Question()
	a, b := c.name(question.A), c.name(question.B)
	switch s.Asking() {
	case rules.AskDefence:
		return fmt.Sprintf("%s is to defend %s against %s", seats, b, a)
	case rules.AskIntellect:
		return fmt.Sprintf("%s is to say what %s ignores on %s", seats, a, b)
	case rules.AskAmbush:
		return fmt.Sprintf("%s may ambush %s", seats, a)
	case rules.AskRegeneration:
		return seats + " must give a card to regenerate"
	case rules.AskMigration:
		return seats + " may migrate more animals"
	case rules.AskFollow:
		return fmt.Sprintf("%s is to say whether %s follows", seats, a)
	case rules.AskScavenger:
		return seats + " must choose a scavenger"
	case rules.AskRestart:
		return seats + " must play an animal to restart"
	default:
		return fmt.Sprintf("it is %s's turn in %s", seats, s.Phase) + after("in", s.Turn.Territory.String())
	}
}
