package turn

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strconv"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/concurrency/guard"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/transport/wire"
	"github.com/playhall/playhall/internal/turn/clock"
	"github.com/playhall/playhall/internal/turn/gamelog"
	"github.com/playhall/playhall/internal/turn/plans"
	"github.com/playhall/playhall/internal/turn/seating"
	"github.com/playhall/playhall/protocol"
)

// withPlanner checks a request about a plan, and has the game work on it.
func (r *room) withPlanner(seat game.Seat, body protocol.PlanDraft, work func(game.Planner) error) error {
	planner, canPlan := r.match.State().(game.Planner)
	switch err := cmp.Or(r.refuseIfTimeUp(), r.mayPlay(seat)); {
	case err != nil:
		return err
	case !canPlan:
		return wire.Malformed("this game has no plans")
	case len(body.Plan) > protocol.MaxPlanBytes:
		return protocol.CodeTooLarge.Refuse("max", strconv.Itoa(protocol.MaxPlanBytes))
	case r.plans.Outdated(seat, body.Decision, r.match.DecisionNumber):
		return protocol.CodeStaleDecision.Refuse()
	}
	return runGame(r.log, func() error { return work(planner) })
}

func (r *room) previewPlan(c *call, body protocol.PlanDraft) error {
	return r.withPlanner(c.seat, body, func(planner game.Planner) error {
		preview, err := planner.PreviewPlan(c.seat, body.Plan)
		if err == nil {
			c.reply.Preview, err = json.Marshal(preview)
		}
		return err
	})
}

func (r *room) setPlan(c *call, body protocol.PlanDraft) error {
	return r.withPlanner(c.seat, body, func(planner game.Planner) error {
		plan, err := planner.AcceptPlan(c.seat, body.Plan)
		if err == nil {
			r.plans.Set(c.seat, plan)
			r.seating.Seats[c.seat].PlannedAt = r.match.History().Feed(c.seat).LastKey()
			r.changed = true
			r.consultPlans()
		}
		return err
	})
}

// seen is the last event that a seat's player is taken to have seen. Saving a plan counts as a move, or that of someone who only plans would never move on.
func (r *room) seen(seat game.Seat) (key int, atStart bool) {
	key, atStart = r.match.History().Seen(seat)
	planned := r.seating.Seats[seat].PlannedAt
	return max(key, planned), atStart && planned == 0
}

// consultPlans asks the plan of each awaited seat what it does about the position.
func (r *room) consultPlans() {
	at := plans.Position{Decision: r.match.DecisionNumber, Entries: r.match.History().Len()}
	r.dropOrphanedPlans()
	for seat := range game.Seat(len(r.seating.Seats)) {
		if slices.Contains(r.match.Decision().Seats, seat) {
			r.markChanged(r.plans.Consult(seat, at, func(plan json.RawMessage) game.PlanAnswer { return r.followPlan(seat, plan) }))
		} else {
			r.markChanged(r.plans.NotAwaited(seat))
		}
	}
}

// dropOrphanedPlans forgets the plans of those who have resigned, deleted their data, or run out of a tournament's time.
func (r *storedRoom) dropOrphanedPlans() {
	for i, s := range r.seating.Seats {
		if s.Resigned || s.Deleted() || r.settings.Tournament.TimeUp {
			r.plans.Set(game.Seat(i), nil)
		}
	}
}

// followPlan stops a plan that the game fails on, so that the room goes on.
func (r *room) followPlan(seat game.Seat, plan json.RawMessage) game.PlanAnswer {
	answer, err := guard.Get(func() (game.PlanAnswer, error) { return r.match.State().(game.Planner).FollowPlan(seat, plan) })
	if err != nil {
		return game.PlanAnswer{Stop: stopFor(refuseFault(r.log, err))}
	}
	return answer
}

func stopFor(refused error) *game.Refusal { return (*game.Refusal)(wire.Refusal(refused)) }

// advancePlans follows an entry in the log, which was made at a decision that awaited some seats.
func (r *room) advancePlans(entry store.Entry, decision int, awaited []game.Seat) {
	seat, move := game.Seat(entry.Seat), game.Move(entry.Move)
	switch entry.Kind {
	case string(game.StepTimeout):
		for _, seat := range awaited {
			r.plans.Answered(seat, decision, "")
		}
	case string(game.StepMove):
		// A secret move on the side leaves the decision open, and the plan as it was.
		stillAwaited := r.match.DecisionNumber == decision && slices.Contains(r.match.Decision().Seats, seat)
		if slices.Contains(awaited, seat) && (!stillAwaited || r.plans.Expects(seat, move)) {
			r.plans.Answered(seat, decision, move)
		}
	case gamelog.KindUndo:
		// Whoever takes a move back means to make another themselves.
		r.consultPlans()
		r.plans.Answered(seat, r.match.DecisionNumber, "")
		defer r.plans.Overrule(seat, nil)
	}
	r.consultPlans()
}

// playPlans makes the planned moves that are due, as their players' own.
func (r *room) playPlans() error {
	r.consultPlans()
	for _, seat := range r.match.Decision().Seats {
		move, due := r.plans.Due(seat, r.clocks.UntilTimeout() <= 0)
		if !due || !r.clocks.Running() {
			continue
		}
		r.seating.Seats[seat].Acted()
		r.noteMove()
		if err := r.play(seat, move, ""); wire.Refusal(err) != nil {
			r.plans.Overrule(seat, stopFor(err))
			r.changed = true
		} else if err != nil {
			return err
		}
	}
	return nil
}

// schedulePlans times the plans' next moves. It gives who is online, with those whose plans are at the table.
func (r *room) schedulePlans() seating.Online {
	online := r.online
	r.plans.Schedule(r.clocks.Running(), func(seat game.Seat) bool { return online.Has(r.seating.Seats[seat]) })
	for _, player := range r.presentPlanners() {
		online = maps.Clone(online)
		online[player.ID] = true
	}
	return online
}

// presentPlanners are the players who seem to be at the table, as their plans are.
func (r *room) presentPlanners() (players []protocol.Person) {
	for i, s := range r.seating.Seats {
		if r.plans.Present(game.Seat(i)) {
			players = append(players, protocol.Person{ID: s.Player, Name: s.Name})
		}
	}
	return players
}

// followsPlans says that some plan has a move to make, or has just made one.
func (r *room) followsPlans() bool { return r.plans.UntilDue() != clock.Never }
