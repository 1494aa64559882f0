package tournament_test

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/internal/testkit/testgame"
	"github.com/playhall/playhall/protocol"
)

func TestMain(m *testing.M) { halltest.Main(m) }

const (
	// moment is time enough for the director to follow what has happened.
	moment    = time.Second
	roundTime = 30 * time.Minute
)

// swiss is a tournament of races, each won by the first to take a step.
func swiss(seats, rounds int) protocol.TournamentSetup {
	return protocol.TournamentSetup{
		Name: "Saturday", Game: testgame.Key, Format: protocol.FormatSwiss, Rounds: rounds, RoundMinutes: int(roundTime.Minutes()), Listed: true,
		Settings: protocol.Settings{Seats: &seats, Options: []byte(`{"race":1}`)},
	}
}

// ofCards has turns, and three cards for each player to play.
func ofCards(setup protocol.TournamentSetup) protocol.TournamentSetup {
	setup.Settings.Options = nil
	return setup
}

// cup is a tournament whose organiser does not play. Its players are by entrant's number.
type cup struct {
	*halltest.Rig
	id, path  string
	organiser *halltest.Tab
	players   []*halltest.Tab
}

func send(p *halltest.Tab, method, path string, body, into any) protocol.Code {
	p.Helper()
	text, err := json.Marshal(body)
	p.Must(err)
	defer p.Settle()
	return p.CallRouteRaw(method, path, string(text), into)
}

func tryCreate(p *halltest.Tab, request string, setup protocol.TournamentSetup) (string, protocol.Code) {
	p.Helper()
	var made protocol.TournamentNews
	code := send(p, http.MethodPost, protocol.TournamentsPath, protocol.NewTournament{ID: request, Setup: setup}, &made)
	return made.ID, code
}

func organise(r *halltest.Rig, setup protocol.TournamentSetup, players int) *cup {
	r.Helper()
	c := &cup{Rig: r, organiser: r.Guest("Olga")}
	id, code := tryCreate(c.organiser, rand.Text(), setup)
	r.Equal("creating", code, protocol.Code(""))
	c.id, c.path = id, protocol.TournamentsPath+"/"+id
	for range players {
		c.add(r.Guest(fmt.Sprint("P", len(c.players))))
	}
	return c
}

func (c *cup) add(p *halltest.Tab) {
	c.Helper()
	c.Equal("entering", c.entry(p, http.MethodPost), protocol.Code(""))
	c.players = append(c.players, p)
}

func (c *cup) entry(p *halltest.Tab, method string) protocol.Code {
	return send(p, method, c.path+"/entry", nil, &struct{}{})
}

func (c *cup) try(p *halltest.Tab, act protocol.TournamentAct) protocol.Code {
	defer c.Pass(moment)
	return send(p, http.MethodPost, c.path+"/acts", act, &struct{}{})
}

func (c *cup) act(act protocol.TournamentAct) {
	c.Helper()
	c.Equal(string(act.Action), c.try(c.organiser, act), protocol.Code(""))
}

func (c *cup) do(action protocol.TournamentAction) *cup {
	c.Helper()
	c.act(protocol.TournamentAct{Action: action})
	return c
}

func (c *cup) start() *cup { return c.do(protocol.TournamentStart) }

func (c *cup) page() protocol.Tournament {
	return halltest.Get[protocol.Tournament](c.organiser, c.path)
}

// tables are those of the latest round.
func (c *cup) tables() []protocol.TournamentTable {
	rounds := c.page().Rounds
	return rounds[len(rounds)-1].Tables
}

func entrantsOf(table protocol.TournamentTable) (entrants []int) {
	for _, seat := range table.Seats {
		entrants = append(entrants, seat.Entrant)
	}
	return entrants
}

func (c *cup) tableOf(entrant int) protocol.TournamentTable {
	tables := c.tables()
	return tables[slices.IndexFunc(tables, func(t protocol.TournamentTable) bool { return slices.Contains(entrantsOf(t), entrant) })]
}

// seated lists those who have a table or a bye in the latest round.
func (c *cup) seated() (entrants []int) {
	for _, table := range c.tables() {
		entrants = append(entrants, entrantsOf(table)...)
	}
	return slices.Sorted(slices.Values(entrants))
}

// win has a player win their race.
func (c *cup) win(entrant int, table protocol.TournamentTable) {
	c.Helper()
	p := c.players[entrant].Watch(table.Room)
	p.Move("step")
	p.Do(protocol.Request{Unwatch: p.Here()})
}

// playRound has the lowest number win at each table.
func (c *cup) playRound() {
	c.Helper()
	for _, table := range c.tables() {
		if !table.Done {
			c.win(slices.Min(entrantsOf(table)), table)
		}
	}
	c.Pass(moment)
}

func (c *cup) line(entrant int) protocol.Entrant {
	standings := c.page().Standings
	return standings[slices.IndexFunc(standings, func(e protocol.Entrant) bool { return e.Number == entrant })]
}

func (c *cup) wantStage(status protocol.TournamentStatus, round int) {
	c.Helper()
	about := c.page().About
	c.Equal("status and round", []any{about.Status, about.Round}, []any{status, round})
}

func (c *cup) winsOf(p, viewer *halltest.Tab) []protocol.TournamentListing {
	return halltest.Get[[]protocol.TournamentListing](viewer, "/api/players/"+p.Player.ID+"/tournaments")
}

// heard lists the messages that a tab has been sent.
func heard(p *halltest.Tab) (messages []protocol.Message) {
	for _, frame := range p.Frames {
		var message protocol.Message
		p.Must(json.Unmarshal([]byte(frame), &message))
		messages = append(messages, message)
	}
	return messages
}
