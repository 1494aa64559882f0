package turn_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/playhall/playhall/games/evolution"
	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/internal/transport/webapi"
	"github.com/playhall/playhall/protocol"
)

// Ann has a1 and is to move, and Bob has a2.
var planningTable = protocol.Create{Scenario: `{phase: development, deck: 9, players: [
	{continent: $A, hand: "2 swimming, parasite/carnivorous, running"}, {continent: $B, hand: "running, camouflage, mimicry"}]}`}

// aWhile is longer than a plan takes to come, move and go.
const aWhile = 7 * time.Second

var withEvolution = halltest.WithGame(evolution.New())

func planning(p *halltest.Tab, moves ...string) protocol.Request {
	steps := make([]map[string]string, len(moves))
	for i, move := range moves {
		steps[i] = map[string]string{"move": move, "phase": "development"}
	}
	plan, _ := json.Marshal(map[string]any{"round": 1, "steps": steps, "stops": map[string]string{"threat": "next"}})
	return protocol.Request{Plan: &protocol.PlanDraft{Room: p.Room.ID, Decision: p.Update.Decision.ID, Plan: plan}}
}

// bobsTraits are those on the table, as a tab sees them.
func bobsTraits(r *halltest.Rig, p *halltest.Tab) (traits []string) {
	var view struct {
		Seats []struct {
			Animals []struct{ Traits []struct{ Key string } }
		}
	}
	r.Must(json.Unmarshal(p.Update.View, &view))
	for _, trait := range view.Seats[1].Animals[0].Traits {
		traits = append(traits, trait.Key)
	}
	return traits
}

func TestAPlanOutlastsARestartAndPlaysWithNobodyThere(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := r.Pair(halltest.SlowGame(planningTable))
		bob.Do(planning(bob, "trait 0 running a2", "trait 0 camouflage a2"))
		bob.Close()
		ann.Close()
		r.Pass(time.Hour)

		ann = ann.Another()
		ann.Do(planning(ann, "animal 0 1", "animal 0 2"))
		yourTurn, _ := ann.TurnInLobby()
		r.Equal("her lobby calls Ann", yourTurn, false)
		r.RestartAfter(time.Minute)
		r.Pass(time.Minute)

		yourTurn, _ = ann.TurnInLobby()
		r.Equal("her lobby calls Ann once both plans are played", yourTurn, true)
		r.Equal("traits", bobsTraits(r, ann.Another()), []string{"running", "camouflage"})
		r.Equal("Bob has a plan", bob.Another().Update.Plan != nil, false)
	}, withEvolution)
}

func TestAPlanStopsAndSaysWhyUntilTheCauseIsTakenBack(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := r.Pair(planningTable)
		bob.Do(planning(bob, "trait 0 running a2", "trait 0 camouflage a2"))

		ann.Move("trait 2 carnivorous a1")
		r.Pass(aWhile)
		r.Equal("why", bob.Update.Plan.Stop, &protocol.Refusal{Code: "plan-hunter", Args: map[string]string{"piece": "a2", "by": "a1"}})
		ann.Do(ann.Undoing())
		ann.Move("animal 0 1")
		r.Pass(aWhile)
		r.Equal("traits", bobsTraits(r, ann), []string{"running"})

		ann.Move("trait 1 parasite a2")
		r.Equal("why", bob.Update.Plan.Stop.Code, "plan-parasite")
		bob.Move("trait 1 mimicry a2")
		r.Equal("Bob has a plan after taking the turn himself", bob.Update.Plan != nil, false)
	}, withEvolution)
}

func TestAPlanCanBeChangedButNotReplayed(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := r.Pair(planningTable)
		bob.Do(planning(bob, "trait 0 running a2"))
		changed := planning(bob, "trait 2 mimicry a2", "trait 0 running a2")
		ann.Move("animal 0 1")
		bob.Do(changed)
		r.Pass(aWhile)
		r.Equal("traits", bobsTraits(r, ann), []string{"mimicry"})
		bob.Refused(protocol.CodeStaleDecision, changed)

		bob.Do(bob.Undoing())
		r.Pass(aWhile)
		r.Equal("traits after Bob took his plan's move back", bobsTraits(r, ann), []string(nil))

		bob.Refused("bad-plan", planning(bob, "fly away"))
		bob.Refused(protocol.CodeTooLarge, planning(bob, strings.Repeat("a", protocol.MaxPlanBytes)))
		r.Guest("Cy").Watch(ann.Room.ID).Refused(protocol.CodeNotSeated, planning(bob))
	}, withEvolution)
}

func TestAPlanMovesBeforeAStandInOrTheClockAndAsItsPlayer(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := r.Pair(planningTable)
		bob.Do(planning(bob, "trait 2 mimicry a2"))
		bob.Close()
		r.Pass(time.Duration(ann.Update.Clock.LeftMs)*time.Millisecond - 100*time.Millisecond)
		r.Equal("a stand-in", ann.Room.Seats[1].StandIn, true)

		ann.Do(planning(ann, "animal 0 1"))
		r.Pass(aWhile)

		r.Equal("traits", bobsTraits(r, ann), []string{"mimicry"})
		r.Equal("a stand-in", ann.Room.Seats[1].StandIn, false)
		r.Equal("a timeout", strings.Contains(heard(ann), "timeout"), false)
	}, withEvolution)
}

func TestAPlanWaitsOutAPause(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := r.Pair(halltest.SlowGame(planningTable))
		bob.Do(planning(bob, "trait 0 running a2"))
		ann.Move("animal 0 1")
		ann.AskToPause(true)
		bob.AskToPause(true)
		r.Pass(time.Hour)
		r.Equal("traits in the pause", bobsTraits(r, ann), []string(nil))
		ann.AskToPause(false)
		bob.AskToPause(false)
		r.Pass(aWhile)
		r.Equal("traits", bobsTraits(r, ann), []string{"running"})
	}, withEvolution)
}

func TestAPlanLooksToOthersLikeAQuickReply(t *testing.T) {
	// The pauses are a matter of chance, as a person's are.
	timeLeft := regexp.MustCompile(`"leftMs":\d+`)
	halltest.RunInBothForms(t, func(r *halltest.Rig) {
		tokens := []string{r.Guest("Ann").Token, r.Guest("Bob").Token, r.Guest("Cy").Token}
		play := func(planned bool) []string {
			ann := r.Resume(tokens[0]).Host(halltest.SlowGame(planningTable))
			bob, cy := r.Resume(tokens[1]).Join(ann.Room.ID), r.Resume(tokens[2]).Watch(ann.Room.ID)
			defer ann.Close()
			defer cy.Close()
			ann.Begin("")
			if planned {
				ann.ReceivesNothing(func() {
					bob.Do(protocol.Request{PreviewPlan: planning(bob, "pass").Plan})
					bob.Do(planning(bob, "trait 0 running a2", "trait 0 camouflage a2"))
				})
			}
			bob.Close()
			ann.Move("animal 0 1")
			ann.ReceivesNothing(func() { r.Pass(500 * time.Millisecond) })
			if !planned {
				bob = r.Resume(tokens[1]).Watch(ann.Room.ID)
				bob.Move("trait 0 running a2")
				bob.Close()
			}
			r.Pass(aWhile)
			// This stops the plan, which must not show either.
			ann.Move("trait 1 carnivorous a1")
			r.Pass(aWhile)
			r.Equal("traits", bobsTraits(r, cy), []string{"running"})
			return []string{timeLeft.ReplaceAllString(heard(ann), ""), timeLeft.ReplaceAllString(heard(cy), "")}
		}
		r.Equal("the bytes of Ann and a spectator", play(true), play(false))
	}, withEvolution)
}

func TestTheLobbyShowsAPlannerForAsLongAsTheTableDoes(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := r.Pair(halltest.SlowGame(planningTable))
		ann.Do(halltest.WatchLobby)
		bob.Do(planning(bob, "trait 0 running a2", "trait 0 camouflage a2"))
		bob.Close()
		seen := func() (shown []string) {
			for range aWhile / (100 * time.Millisecond) {
				r.Pass(100 * time.Millisecond)
				shown = append(shown, fmt.Sprint(ann.People[bob.Player.ID], ann.Online))
			}
			return slices.Compact(shown[5:])
		}
		ann.Move("animal 0 1")
		r.Equal("Bob in the lobby, and its count", seen(), []string{"1", "Bob2", "1"})

		r.Resume(bob.Token)
		ann.Move("animal 0 1")
		r.Equal("the same while he has another page open", seen(), []string{"Bob2"})
	}, withEvolution)
}

func TestWhatWasMissedCountsFromTheStartAndThenFromTheLastPlan(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := r.Pair(halltest.SlowGame(planningTable))
		missed := func() []any {
			tab := bob.Another()
			return []any{tab.Events[len(tab.Events)-1].Key > tab.Update.Seen, tab.Update.SeenAtStart}
		}
		ann.Move("animal 0 1")
		r.Equal("news, and since the start", missed(), []any{true, true})
		bob.Do(planning(bob, "trait 0 running a2"))
		r.Equal("after a plan", missed(), []any{false, false})
		planned := bob.Update.Seen
		r.Pass(aWhile)
		r.RestartAfter(time.Minute)
		r.Equal("after its move", append(missed(), bob.Another().Update.Seen), []any{true, false, planned})
	}, withEvolution)
}

func TestAPlanIsExportedAndDeletedWithItsPlayer(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		anns, bobs := r.Device("Ann"), r.Device("Bob")
		three := planningTable
		three.Scenario = strings.Replace(three.Scenario, "}]}", "}, {continent: $C, hand: 2}]}", 1)
		ann := anns.Tab().Host(halltest.SlowGame(three))
		bob := bobs.Tab().Join(ann.Room.ID)
		r.Guest("Cy").Join(ann.Room.ID)
		ann.Begin("")
		bob.Do(planning(bob, "trait 2 mimicry a2"))
		stored := func() (count int) {
			var record string
			r.SQL(`SELECT record FROM rooms`, &record)
			return strings.Count(record, "trait 2 mimicry")
		}

		_, own := bobs.Export()
		_, others := anns.Export()
		r.Equal("in the exports and the store", []int{strings.Count(own, "trait 2 mimicry"), strings.Count(others, "mimicry"), stored()}, []int{1, 0, 1})
		bobs.Call(http.MethodDelete, webapi.AccountPath, nil, nil)
		r.Equal("in the store", stored(), 0)
	}, withEvolution)
}
