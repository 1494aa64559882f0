package turn

import (
	"fmt"
	"slices"
	"time"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/transport/wire"
	"github.com/playhall/playhall/internal/turn/bots"
)

// undoDelays is how many times longer a bot waits while a person may still
// take a move back, as its reply may end that.
const undoDelays = 3

// botQuestions are what the bots and stand-ins should be working on.
func (r *room) botQuestions(delay time.Duration) (questions []bots.Question) {
	if !r.clocks.Running() {
		return nil
	}
	if r.undoOffer.AwaitsReply() {
		delay *= undoDelays
	}
	timeUp := r.settings.Tournament.TimeUp
	if timeUp {
		delay = 0
	}
	for _, seat := range r.match.Decision().Seats {
		if s := r.seating.Seats[seat]; (s.Automatic() || timeUp) && !r.plans.Answering(seat) {
			questions = append(questions, bots.Question{
				Seat: seat, Decision: r.match.DecisionNumber, Bot: r.rules.Bot(s.Bot), State: r.match.State(), Delay: delay,
			})
		}
	}
	return questions
}

// playBot makes a bot's move, unless the game has moved on. The bot is then asked again.
func (r *room) playBot(answer bots.Answer) error {
	if open := r.mayDecide(answer.Seat, answer.Decision) == nil; !open {
		return nil
	}
	legal := r.match.State().Legal(answer.Seat)
	if !slices.Contains(legal, answer.Move) {
		return nil
	}
	for _, move := range append([]game.Move{answer.Move}, legal...) {
		if err := r.play(answer.Seat, move, ""); wire.Refusal(err) == nil {
			return err
		}
	}
	return fmt.Errorf("the game takes none of seat %d's legal moves", answer.Seat)
}
