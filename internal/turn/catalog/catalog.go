// Package catalog lists a hall's turn-based games, each with its description and its bots.
package catalog

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/game/search"
	"github.com/playhall/playhall/internal/transport/wire"
	"github.com/playhall/playhall/internal/turn/match"
	"github.com/playhall/playhall/protocol"
)

// Game is a game's rules, with its description and its bots.
type Game struct {
	game.Game
	// About is what clients are told.
	About protocol.Game
	// Levels name the bots that people are offered, weakest first.
	Levels []string
	bots   map[string]game.Bot
}

type Catalog []*Game

// New fails for a game whose description of itself is wrong.
func New(games []game.Game) (c Catalog, _ error) {
	for _, g := range games {
		about, err := describeGame(g)
		if err != nil {
			return nil, err
		}
		listed := &Game{Game: g, About: about, bots: map[string]game.Bot{}}
		if err := listed.listBots(); err != nil {
			return nil, err
		}
		c = append(c, listed)
	}
	return c, nil
}

// describeGame gives all that clients are told of a game, but for its bots.
func describeGame(g game.Game) (about protocol.Game, _ error) {
	info := g.Info()
	options, err := g.Options(info.DefaultSeats, nil)
	if err != nil {
		return about, fmt.Errorf("the game %q refuses its default options: %w", info.Key, err)
	}
	about = protocol.Game{
		Key: info.Key, MinSeats: info.MinSeats, MaxSeats: info.MaxSeats, DefaultSeats: info.DefaultSeats,
		Options: options, NoStandIns: info.NoStandIns, Texts: wire.Texts(info.Texts), Names: map[string]map[string]string{},
	}
	if about.Form, err = describeOptions(info.Options, options); err != nil {
		return about, fmt.Errorf("the default options of the game %q do not fit their description: %w", info.Key, err)
	}
	for word, name := range info.Names {
		about.Names[word] = name
	}
	_, about.Scenarios = g.(game.Scenarios)
	return about, nil
}

// listBots takes the game's own bots, or else those that play any game.
func (g *Game) listBots() error {
	bots := g.Bots()
	if len(bots) == 0 {
		bots = search.Bots()
	}
	for _, bot := range bots {
		g.bots[bot.Name()] = bot
		g.About.Bots = append(g.About.Bots, bot.Name())
	}
	// Neither the weakest nor, if there is a choice, the strongest.
	g.Levels, g.About.DefaultBot = g.About.Bots, g.About.Bots[len(bots)/2]
	if ladder, ok := g.Game.(game.Ladder); ok {
		g.Levels, g.About.DefaultBot = ladder.Ladder()
	}
	if !slices.Contains(g.Levels, g.About.DefaultBot) || slices.ContainsFunc(g.Levels, func(name string) bool { return g.bots[name] == nil }) {
		return fmt.Errorf("the ladder of the game %q must name its own bots, the default among them", g.About.Key)
	}
	return nil
}

// Find refuses a key that no game has.
func (c Catalog) Find(key string) (*Game, error) {
	if i := slices.IndexFunc(c, func(g *Game) bool { return g.About.Key == key }); i >= 0 {
		return c[i], nil
	}
	return nil, protocol.CodeUnknownGame.Refuse("game", key)
}

// About describes all of the games.
func (c Catalog) About() []protocol.Game {
	games := make([]protocol.Game, len(c))
	for i, g := range c {
		games[i] = g.About
	}
	return games
}

// ChooseBot checks a bot's key. An empty one means the default.
func (g *Game) ChooseBot(key string) (string, error) {
	switch {
	case key == "":
		return g.About.DefaultBot, nil
	case g.bots[key] == nil:
		return "", protocol.CodeUnknownBot.Refuse("bot", key)
	}
	return key, nil
}

// Bot gives the default for a stand-in, whose key is empty, and for a stored bot that the game has lost since.
func (g *Game) Bot(key string) game.Bot {
	if bot := g.bots[key]; bot != nil {
		return bot
	}
	return g.bots[g.About.DefaultBot]
}

// OpenScenario reads a scenario file, and deals at random what that leaves open.
func (g *Game) OpenScenario(text []byte) (game.State, game.Setup, error) {
	scenarios, ok := g.Game.(game.Scenarios)
	if !ok {
		return nil, game.Setup{}, protocol.CodeNoScenarios.Refuse()
	}
	return scenarios.OpenScenario(text, match.NewSeed())
}

// describeOptions describes a game's options to clients, once sure that its defaults fit the description.
func describeOptions(described []game.Option, defaults json.RawMessage) (form []protocol.Option, _ error) {
	if err := game.ReadOptions(defaults, described, new(any)); err != nil {
		return nil, err
	}
	for _, option := range described {
		field := protocol.Option{Key: option.Key, Label: option.Label, Help: option.Help, Clock: option.Clock}
		if option.Min != 0 || option.Max != 0 {
			field.Range = &protocol.OptionRange{Min: option.Min, Max: option.Max}
		}
		for _, choice := range option.Choices {
			value, err := json.Marshal(choice.Value)
			if err != nil {
				return nil, fmt.Errorf("a choice of the option %q: %w", option.Key, err)
			}
			field.Choices = append(field.Choices, protocol.OptionChoice{Value: value, Label: choice.Label, Help: choice.Help})
		}
		form = append(form, field)
	}
	return form, nil
}
