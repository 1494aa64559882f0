package tournament

import (
	"context"

	"github.com/playhall/playhall/internal/feature/tournament/scoring"
	"github.com/playhall/playhall/internal/input/names"
	"github.com/playhall/playhall/protocol"
)

func (t *tournament) listing() protocol.TournamentListing {
	listing := protocol.TournamentListing{
		ID: t.id, Setup: t.Setup, Status: t.status, Paused: t.paused(), Slow: t.Slow, Round: t.Round, Ended: t.ended,
		HouseRules: t.HouseRules,
	}
	for _, e := range t.entries {
		if e.status == protocol.EntrantPlaying || e.status == protocol.EntrantAbsent {
			listing.Entrants++
		}
	}
	return listing
}

// describe takes a tournament's head, and gives all that anyone may see of it.
func (ts *Tournaments) describe(ctx context.Context, t *tournament) (page protocol.Tournament, err error) {
	if err := t.loadRest(ts.Store.Reader(ctx)); err != nil {
		return page, err
	}
	page = protocol.Tournament{
		About: t.listing(), Version: t.version, Organiser: t.organiser, TakesEntries: t.takesEntries(),
		Standings: []protocol.Entrant{}, Rounds: []protocol.TournamentRound{},
	}
	if !t.paused() && !t.over() {
		page.RoundEnds, page.NextRound = t.RoundEnds, t.NextRound
	}
	dropouts := t.dropouts()
	shown := t.shownNames(dropouts)
	for _, s := range t.standings() {
		if e := t.entries[s.Player]; !dropouts[s.Player] {
			page.Standings = append(page.Standings, protocol.Entrant{
				Number: s.Player, Player: e.player.ID, Name: shown[s.Player], Status: e.status,
				Place: s.Place, Final: s.Final, Points: s.Points, Rivals: s.Rivals, Wins: s.Wins, Winner: e.won,
			})
		}
	}
	for round := 1; round <= t.Round; round++ {
		page.Rounds = append(page.Rounds, t.describeRound(round))
	}
	page.Record, err = readEvents(ctx, ts.Store, t)
	return page, err
}

// shownNames are by entrant. Guests may share a name, and the organiser must not remove the wrong one.
func (t *tournament) shownNames(dropouts []bool) []string {
	players := make([]protocol.Player, len(t.entries))
	for number, e := range t.entries {
		if !dropouts[number] {
			players[number] = e.player
		}
	}
	return names.Apart(players)
}

func (t *tournament) describeRound(number int) protocol.TournamentRound {
	round := protocol.TournamentRound{Tables: []protocol.TournamentTable{}, Final: t.isFinal(number), Sealed: t.sealed(number)}
	for _, table := range t.rounds[number-1] {
		shown := protocol.TournamentTable{Done: !table.awaited()}
		if table.roomStatus != "" {
			shown.Room = table.room
		}
		for _, entrant := range table.entrants {
			shown.Seats = append(shown.Seats, protocol.TournamentSeat{Entrant: entrant})
		}
		round.Tables = append(round.Tables, shown)
	}
	counted, numbers := t.results(number)
	for i, points := range scoring.Points(counted, t.Setup.Duplicate) {
		table, shown := t.rounds[number-1][numbers[i]], &round.Tables[numbers[i]]
		shown.Replay, shown.Corrected = table.roomStatus == protocol.StatusFinished, table.result.Corrected
		shown.Void = len(table.result.Seats) == 0 && !table.isBye()
		for seat, result := range table.result.Seats {
			shown.Seats[seat].Place, shown.Seats[seat].Score = result.Place, result.Score
		}
		for seat := range points {
			if !round.Final {
				shown.Seats[seat].Points = points[seat]
			}
		}
	}
	return round
}
