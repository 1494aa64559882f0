package preview

import (
	"slices"
	"sync"

	"github.com/playhall/playhall/games/evolution/internal/rules"
)

// maxTrials bounds the work for one move. Only a crowd of ambushers comes near it.
const maxTrials = 200

// trials are tables to try moves on, which keep their memory from one use to the next.
var trials = sync.Pool{New: func() any { return new(rules.State) }}

// branch is a move to try, with what was noted on the way to it.
type branch[Note any] struct {
	from  *rules.State
	seat  int
	move  rules.Move
	notes []Note
	// escapes fixes the first rolls for running. Later ones fail.
	escapes []int
}

// endingsOf plays a move out under every answer and roll, and gives what note finds in
// the events of each way. It reports whether it got through them all.
func endingsOf[Note any](t *Table, m rules.Move, note func(rules.Event) (Note, bool)) (endings [][]Note, complete bool) {
	trial := trials.Get().(*rules.State)
	defer trials.Put(trial)
	open := []branch[Note]{{from: t.seen, seat: t.seat, move: m}}
	for tried := 0; len(open) > 0 && tried < maxTrials; tried++ {
		b := open[len(open)-1]
		open = open[:len(open)-1]
		rolls := b.play(trial)
		for i := len(b.escapes); i < len(rolls); i++ {
			luckier := b
			luckier.escapes = append(slices.Clone(rolls[:i]), 1)
			open = append(open, luckier)
		}
		notes := slices.Clone(b.notes)
		for _, e := range trial.Events {
			if e.Kind == rules.EventExtinction {
				break
			}
			if n, found := note(e); found {
				notes = append(notes, n)
			}
		}
		seat, answers := answersOf(trial)
		if len(answers) == 0 {
			endings = append(endings, notes)
			continue
		}
		from := trial.Clone()
		for _, answer := range answers {
			open = append(open, branch[Note]{from: from, seat: seat, move: answer, notes: notes})
		}
	}
	return endings, len(open) == 0
}

// play makes a branch's move on a trial table, and gives the rolls for running that it took.
func (b branch[Note]) play(trial *rules.State) (rolls []int) {
	trial.CopyFrom(b.from)
	trial.CollectsEvents = true
	trial.OverrideChance = func(kind rules.Chance, _ []int, drawn int) int {
		if kind != rules.ChanceRunning {
			return drawn
		}
		escaped := 0
		if len(rolls) < len(b.escapes) {
			escaped = b.escapes[len(rolls)]
		}
		rolls = append(rolls, escaped)
		return escaped
	}
	// The move is legal, so only a runaway can fail, and making it for real reports that.
	_ = trial.Apply(b.seat, b.move)
	return rolls
}

// answersOf lists how a move that is still under way can go on.
func answersOf(s *rules.State) (seat int, answers []rules.Move) {
	if s.Phase != rules.Feeding {
		return 0, nil
	}
	if seat, m, found := s.Obvious(); found {
		return seat, []rules.Move{m}
	}
	asking := s.Asking()
	if asking == rules.AskTurn || asking == rules.AskMigration || asking == rules.AskFollow {
		return 0, nil
	}
	seat = s.Awaited().First()
	answers = s.AppendLegal(nil, seat)
	if asking == rules.AskAmbush {
		// The order in which ambushers answer changes nothing.
		first := answers[slices.IndexFunc(answers, func(m rules.Move) bool { return m.Verb == rules.DecideAmbush })].A
		answers = slices.DeleteFunc(answers, func(m rules.Move) bool { return m.A != first })
	}
	return seat, answers
}
