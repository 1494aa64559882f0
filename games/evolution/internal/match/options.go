package match

import (
	"cmp"
	"encoding/json"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution/internal/rules"
	"github.com/playhall/playhall/games/evolution/internal/view"
)

// The range of a room's clocks.
const (
	minClockSeconds = 10
	maxClockSeconds = 600
)

// Form gives the web client the clocks' range. It has their labels, and the other fields, itself.
var Form = []game.Option{
	{Key: "turnSeconds", Min: minClockSeconds, Max: maxClockSeconds},
	{Key: "questionSeconds", Min: minClockSeconds, Max: maxClockSeconds},
}

// DefaultSettings are those of a room that chose nothing.
var DefaultSettings = Settings{TurnSeconds: 120, QuestionSeconds: 60, Hints: true}

// ReadOptions checks a room's options, and fills in those that it left out.
func ReadOptions(seats int, text json.RawMessage) (rules.Options, Settings, error) {
	room := roomOptions(rules.Options{Decks: rules.Base}, DefaultSettings)
	// The clocks are checked below, as they have a refusal of their own.
	if err := game.ReadOptions(text, nil, &room); err != nil {
		return rules.Options{}, Settings{}, err
	}
	settings := Settings{TurnSeconds: room.TurnSeconds, QuestionSeconds: room.QuestionSeconds, Hints: room.Hints}
	if min(room.TurnSeconds, room.QuestionSeconds) < minClockSeconds || max(room.TurnSeconds, room.QuestionSeconds) > maxClockSeconds {
		return rules.Options{}, settings, rules.OutOfRange(rules.BadClock, minClockSeconds, maxClockSeconds)
	}
	decks, err := rules.ParseDecks(room.Decks)
	if err != nil {
		return rules.Options{}, settings, err
	}
	options := rules.Options{
		Players: seats, Decks: decks, DoubleBase: room.DoubleBase, Halved: room.Halved, CardCap: room.CardCap,
	}
	if options, err = options.WithHouseRules(room.Without, room.Counts); err != nil {
		return options, settings, err
	}
	return options, settings, cmp.Or(options.CheckHouseDeck(rules.MinCardsPerSeat*seats), options.Check())
}

// WriteOptions gives a room's options in full.
func WriteOptions(options rules.Options, settings Settings) (json.RawMessage, error) {
	return json.Marshal(roomOptions(options, settings))
}

// ScenarioOptions is WriteOptions for a game that began with a scenario.
func (m *Match) ScenarioOptions() (json.RawMessage, error) {
	room := roomOptions(m.Table.Options, m.Settings)
	room.ScenarioDeck = new(len(m.Table.Deck))
	return json.Marshal(room)
}

func roomOptions(options rules.Options, settings Settings) view.Options {
	without, counts := options.House.Names()
	return view.Options{
		Without: without, Counts: counts,
		Decks: options.Decks.Keys(), DoubleBase: options.DoubleBase, Halved: options.Halved, CardCap: options.CardCap,
		TurnSeconds: settings.TurnSeconds, QuestionSeconds: settings.QuestionSeconds, Hints: settings.Hints,
	}
}
