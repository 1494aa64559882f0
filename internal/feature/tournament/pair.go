package tournament

import (
	"math/rand/v2"
	"slices"
	"time"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/feature/tournament/pairing"
	"github.com/playhall/playhall/internal/turn"
	"github.com/playhall/playhall/internal/turn/match"
	"github.com/playhall/playhall/protocol"
)

// beginRound pairs the next round and makes its rooms. With too few players left for a table, the tournament ends instead.
func (c *change) beginRound() error {
	if len(c.field()) < c.Sizes.Least {
		c.finish()
		return nil
	}
	round := c.pair(c.Round + 1)
	c.Round++
	c.RoundEnds, c.NextRound = after(c.now, time.Duration(c.Setup.RoundMinutes)*time.Minute), 0
	c.rounds = append(c.rounds, nil)
	// Tables of different sizes cannot be compared, so each size has a deal of its own.
	deals := map[int]*game.Seed{}
	for _, entrants := range round.Tables {
		if c.sealed(c.Round) && deals[len(entrants)] == nil {
			deals[len(entrants)] = new(match.NewSeed())
		}
		if err := c.addTable(entrants, deals[len(entrants)]); err != nil {
			return err
		}
	}
	for _, entrant := range round.Byes {
		if err := c.addBye(entrant); err != nil {
			return err
		}
	}
	return nil
}

// draftOf asks for a table. Its seats, their order and who may find it are not the organiser's to set.
func (t *tournament) draftOf(seats int) turn.Draft {
	s := t.Setup.Settings
	s.Name, s.Seats, s.Listed, s.Shuffle, s.StandIns, s.ReadyCheck = nil, &seats, new(false), new(false), new(true), new(false)
	return turn.Draft{Tournament: t.id, TournamentListed: t.Setup.Listed, Game: t.Setup.Game, Settings: s}
}

func (c *change) addTable(entrants []int, deal *game.Seed) error {
	draft := c.draftOf(len(entrants))
	draft.Deal, draft.Downtime = deal, time.Duration(c.Downtime)*time.Millisecond
	for _, entrant := range entrants {
		draft.Players = append(draft.Players, c.entries[entrant].player)
	}
	room, err := c.rooms.InsertDraft(c.tx, draft)
	if err != nil {
		return err
	}
	for _, player := range draft.Players {
		c.calls[player.ID] = protocol.TableCall{Tournament: c.id, Room: room, Slow: c.Slow}
	}
	return c.add(table{entrants: entrants, room: room, roomStatus: protocol.StatusOpen})
}

func (c *change) addBye(entrant int) error {
	if err := c.add(table{entrants: []int{entrant}}); err != nil {
		return err
	}
	return c.setResult(c.Round, len(c.current())-1, result{})
}

func (c *change) add(t table) error {
	number := len(c.current())
	c.rounds[c.Round-1] = append(c.current(), t)
	return insertTable(c.tx, c.id, c.Round, number, t)
}

func (t *tournament) pair(round int) pairing.Round {
	switch {
	case t.isFinal(round):
		leaders := t.ranked()
		return pairing.Round{Tables: [][]int{leaders[:min(len(leaders), t.Sizes.Full)]}}
	case t.Setup.Format == protocol.FormatLeague:
		return t.withoutAbsentees(t.Schedule[round-1])
	}
	return pairing.Swiss(t.ranked(), t.Sizes, t.history(), rand.Uint64())
}

// ranked lists the field best first. Lots are drawn among those who share a place.
func (t *tournament) ranked() []int {
	places := make([]int, len(t.entries))
	for _, s := range t.standings() {
		places[s.Player] = s.Place
	}
	field := t.field()
	shuffle(field)
	slices.SortStableFunc(field, func(a, b int) int { return places[a] - places[b] })
	return field
}

func (t *tournament) history() *pairing.History {
	history := pairing.NewHistory(len(t.entries))
	for _, tables := range t.rounds {
		var round pairing.Round
		for _, table := range tables {
			if table.isBye() {
				round.Byes = append(round.Byes, table.entrants[0])
			} else {
				round.Tables = append(round.Tables, table.entrants)
			}
		}
		history.Add(round)
	}
	return history
}

// withoutAbsentees plays a league's round with those who are there. Whoever is left without a table has a bye.
func (t *tournament) withoutAbsentees(planned pairing.Round) (round pairing.Round) {
	present := func(entrants []int) []int {
		return slices.DeleteFunc(slices.Clone(entrants), func(entrant int) bool { return !t.playing(entrant) })
	}
	round.Byes = present(planned.Byes)
	for _, entrants := range planned.Tables {
		if entrants = present(entrants); len(entrants) >= t.Sizes.Least {
			round.Tables = append(round.Tables, entrants)
		} else {
			round.Byes = append(round.Byes, entrants...)
		}
	}
	return round
}

func shuffle(entrants []int) {
	rand.Shuffle(len(entrants), func(i, j int) { entrants[i], entrants[j] = entrants[j], entrants[i] })
}
