package bot

import (
	"slices"
	"testing"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution/internal/judge"
	"github.com/playhall/playhall/games/evolution/internal/rules"
)

func TestChancesDoNotKnowTheCardsOrPlantsToCome(t *testing.T) {
	var table rules.State
	table.Reset(rules.Options{Players: 2, Decks: rules.Base | rules.Plants}, game.Seed{1})
	other := table.Clone()
	slices.Reverse(other.Deck)
	slices.Reverse(other.PlantDeck)
	forecaster := NewForecaster(judge.Tuned(), 20*littleEffort)
	if first, second := forecaster.Chances(t.Context(), &table), forecaster.Chances(t.Context(), other); first != second {
		t.Errorf("turning the decks over changed the chances from %v to %v", first, second)
	}
}

func TestTwoWorldsThatAgreeProveNoSmallDifference(t *testing.T) {
	var sight Sight
	sight.Look(open(t, `{deck: 30, food: 6, players: ["$A camouflage, $B swimming", $Z]}`), 0)
	m := sight.Legal[0]
	glance := NewForecaster(judge.Tuned(), 0).Compare(t.Context(), &sight, m, m)
	second := NewSecondOpinion(judge.Tuned(), 0).Compare(t.Context(), &sight, m, m)
	if glance.Error < 0.03 || second.Error == 0 || second.Error > glance.Error/2 {
		t.Errorf("with no effort to spend, a glance's error is %v and a second opinion's %v", glance.Error, second.Error)
	}
}
