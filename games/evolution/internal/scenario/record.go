package scenario

import (
	"fmt"
	"slices"
	"strings"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution/internal/rules"
)

// Record is a game being written as a scenario. It names pieces by their ids.
type Record struct {
	text  strings.Builder
	namer namer
	// end is the table that the steps lead to, once the record has been cut short.
	end *rules.State
}

func newRecord(p rules.Position) *Record {
	return ResumeRecord(namer{}.position(p) + "steps:\n")
}

// RecordFrom begins a record at a table. It gives nil for one that a position
// cannot describe, because something is spent or under way.
func RecordFrom(s *rules.State) *Record {
	if !isAtRest(s) {
		return nil
	}
	r := newRecord(positionOf(s))
	for seat := range s.Seats {
		if s.Seats[seat].Resigned {
			fmt.Fprintf(&r.text, "  - seat %d resigns\n", seat)
		}
	}
	r.namer.renumber = renumbering(s)
	return r
}

func isAtRest(s *rules.State) bool {

	isSpent := func(p *rules.Piece) bool {
		return p.Is(^rules.Visible) || p.Ignores != rules.Ignored{} ||
			slices.ContainsFunc(p.Traits, func(t rules.Trait) bool { return t.Is(^(writtenFlags | usedLastRound.Flag)) })
	}
	return s.Asking() == rules.AskTurn && s.Turn == rules.Turn{Seat: s.Turn.Seat} && !slices.ContainsFunc(s.Pieces(), isSpent)
}

// renumbering gives new pieces the ids that they will have in a file, which
// counts on from the highest living piece and knows nothing of the dead.
func renumbering(s *rules.State) func(rules.ID) rules.ID {
	var highestAnimal, highestPlant rules.ID
	for _, p := range s.Pieces() {
		highestAnimal, highestPlant = max(highestAnimal, p.ID), min(highestPlant, p.ID)
	}
	lastAnimal, lastPlant := s.LastAnimal, s.LastPlant
	return func(id rules.ID) rules.ID {
		switch {
		case id > lastAnimal:
			return id - lastAnimal + highestAnimal
		case id < lastPlant:
			return id - lastPlant + highestPlant
		}
		return id
	}
}

// ResumeRecord goes on from what String gave.
func ResumeRecord(text string) *Record {
	r := new(Record)
	r.text.WriteString(text)
	return r
}

// String gives the position and the steps so far.
func (r *Record) String() string { return r.text.String() }

// Play makes an act, and writes it down with the chance that it met. A nil Record only makes it.
func (r *Record) Play(s *rules.State, act Act) error {
	if r == nil {
		return act.apply(s)
	}
	// Only a legal move can be put into words.
	if act.Kind == game.StepMove {
		if err := s.Judge(act.Seat, act.Move); err != nil {
			return err
		}
	}
	line, round, override := r.namer.say(s, act), s.Round, s.OverrideChance
	var last rules.Chance
	s.OverrideChance = func(kind rules.Chance, candidates []int, drawn int) int {
		if override != nil {
			drawn = override(kind, candidates, drawn)
		}
		if kind != last {
			line += ", " + string(kind)
		}
		line, last = line+" "+r.namer.outcome(kind, drawn), kind
		return drawn
	}
	lastAnimal := s.LastAnimal
	err := act.apply(s)
	s.OverrideChance = override
	if err != nil {
		return err
	}
	if act.Move.Verb == rules.PlayAnimal {
		line += " # " + r.namer.name(lastAnimal+1)
	}
	fmt.Fprintf(&r.text, "  - %s\n", line)
	if s.Round != round {
		fmt.Fprintf(&r.text, "  # Round %d\n", s.Round)
	}
	return nil
}

// PlayObvious makes the moves that a room makes unasked.
func (r *Record) PlayObvious(s *rules.State) error {
	for seat, m, found := s.Obvious(); found; seat, m, found = s.Obvious() {
		if err := r.Play(s, Act{game.StepMove, seat, m}); err != nil {
			return err
		}
	}
	return nil
}

// Rewind goes back to what String gave.
func (r *Record) Rewind(text string) {
	r.text.Reset()
	r.text.WriteString(text)
}

// CutShort goes back to what String gave when the table stood so, because the game's next
// step went otherwise than it does under today's rules. The rest of the game is for Mention.
func (r *Record) CutShort(text string, table *rules.State) {
	r.Rewind(text + `  # This game was played under earlier rules, and today's give its next step another result.
  # So the scenario ends here. These moves followed:
`)
	r.end = table
}

// IsCutShort reports whether CutShort has been called.
func (r *Record) IsCutShort() bool { return r != nil && r.end != nil }

// Mention writes a legal act as a comment, without making it.
func (r *Record) Mention(s *rules.State, act Act) {
	fmt.Fprintf(&r.text, "  # - %s\n", r.namer.say(s, act))
}

// File gives the whole scenario of a game that stands as the table does.
func (r *Record) File(s *rules.State) []byte {
	if r.end != nil {
		played := strings.ReplaceAll(endExpectations(s), "  ", "  #   ")
		return fmt.Appendf(nil, "name: a saved game, up to where the rules have changed\n%s  # It came to:\n%sexpect:\n%s", r, played, endExpectations(r.end))
	}
	return fmt.Appendf(nil, "name: a saved game\n%sexpect:\n%s", r, endExpectations(s))
}

func endExpectations(s *rules.State) string {
	text := fmt.Sprintf("  phase: %s\n  round: %d\n  scores: %s\n", s.Phase, s.Round, joinAll(scores(s), ", "))
	if s.Phase == rules.Over {
		text += fmt.Sprintf("  winner: seat %d\n", s.Winner)
	}
	return text
}
