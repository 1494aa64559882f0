package catalog

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/playhall/playhall/game"
)

// describedGame has fixed defaults, and checks nothing itself.
type describedGame struct {
	game.Game
	form []game.Option
}

func (g describedGame) Info() game.Info {
	return game.Info{Key: "dice", Options: g.form, Names: map[string]game.Words{"easy": {"ru": "Новичок"}}}
}

func (describedGame) Bots() []game.Bot { return nil }

func (describedGame) Options(int, json.RawMessage) (json.RawMessage, error) {
	return []byte(`{"ante":0,"goal":50}`), nil
}

func TestClientsAreToldHowAGameDescribesItself(t *testing.T) {
	games, err := New([]game.Game{describedGame{form: []game.Option{
		{Key: "goal", Label: game.Words{"en": "Goal"}, Choices: []game.Choice{{Value: 50, Help: game.Words{"en": "Short."}}}},
		{Key: "ante", Max: 5, Clock: true},
	}}})
	if err != nil {
		t.Fatal(err)
	}
	const want = `"form":[{"key":"goal","label":{"en":"Goal"},"choices":[{"value":50,"help":{"en":"Short."}}]},` +
		`{"key":"ante","range":{"min":0,"max":5},"clock":true}],"names":{"easy":{"ru":"Новичок"}}`
	if sent, _ := json.Marshal(games[0].About); !strings.Contains(string(sent), want) {
		t.Errorf("they are sent %s", sent)
	}
}

func TestAHallDoesNotStartWithADescriptionThatItsDefaultsBreak(t *testing.T) {
	for want, option := range map[string]game.Option{
		`"Ante" is described, yet`:                {Key: "Ante"},
		"ante must be a whole number from 1 to 5": {Key: "ante", Min: 1, Max: 5},
		`goal must be one of \"50\"`:              {Key: "goal", Choices: []game.Choice{{Value: "50"}}},
	} {
		if _, err := New([]game.Game{describedGame{form: []game.Option{option}}}); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
