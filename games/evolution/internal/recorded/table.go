package recorded

import "github.com/playhall/playhall/games/evolution/internal/rules"

// Table is a whole position, hands and hidden traits included.
type Table struct {
	Round       int            `json:"round,omitempty"`
	Phase       string         `json:"phase"`
	First       int            `json:"first"`
	Awaiting    *Awaiting      `json:"awaiting,omitempty"`
	Food        int            `json:"food,omitempty"`
	Banks       map[string]int `json:"banks,omitempty"`
	Deck        int            `json:"deck,omitempty"`
	Shells      int            `json:"shells,omitempty"`
	LooseShells map[string]int `json:"loose-shells,omitempty"`
	Seats       []Seat         `json:"seats,omitempty"`
	Plants      []Piece        `json:"plants,omitempty"`
	Scores      []int          `json:"scores,omitempty"`
	Winner      *int           `json:"winner,omitempty"`
}

// Awaiting is the open decision.
type Awaiting struct {
	For        string   `json:"for"`
	Seats      []int    `json:"seats"`
	Attacker   string   `json:"attacker,omitempty"`
	Target     string   `json:"target,omitempty"`
	Ambushers  []string `json:"ambushers,omitempty"`
	Territory  string   `json:"territory,omitempty"`
	Follower   string   `json:"follower,omitempty"`
	Scavengers []string `json:"scavengers,omitempty"`
}

// Seat is one side of a Table.
type Seat struct {
	Hand    []rules.Card `json:"hand,omitempty"`
	Animals []Piece      `json:"animals,omitempty"`
	Discard int          `json:"discard,omitempty"`
}

// Piece is an animal or a plant. Its traits are written as FormatTrait does.
type Piece struct {
	ID        string          `json:"id"`
	Kind      rules.PlantKind `json:"kind,omitempty"`
	Territory string          `json:"territory,omitempty"`
	Food      int             `json:"food,omitempty"`
	Covers    int             `json:"covers,omitempty"`
	Traits    []string        `json:"traits,omitempty"`
	Marks     []string        `json:"marks,omitempty"`
}

// TableOf describes a state.
func TableOf(s *rules.State) *Table {
	table := &Table{
		Round: s.Round, Phase: s.Phase.String(), First: s.First, Awaiting: awaitingOf(s), Deck: len(s.Deck),
		Food: s.Banks[rules.Everywhere], Banks: byTerritory(s.Banks[:]),
		Shells: s.Shells[rules.Everywhere], LooseShells: byTerritory(s.Shells[:]),
		Plants: piecesOf(s.Plants),
	}
	for i, seat := range s.Seats {
		hand := append([]rules.Card(nil), seat.Hand...)
		table.Seats = append(table.Seats, Seat{Hand: hand, Animals: piecesOf(seat.Row), Discard: seat.Discard})
		if s.Phase == rules.Over {
			table.Scores, table.Winner = append(table.Scores, s.Score(i, true)), new(s.Winner)
		}
	}
	return table
}

func byTerritory(counts []int) map[string]int {
	named := map[string]int{}
	for where := rules.Laurasia; where <= rules.Ocean; where++ {
		if counts[where] > 0 {
			named[where.String()] = counts[where]
		}
	}
	return named
}

func piecesOf(pieces []*rules.Piece) []Piece {
	var described []Piece
	for _, p := range pieces {
		piece := Piece{
			ID: p.ID.String(), Kind: p.Plant, Territory: p.Territory.String(),
			Food: p.Food, Covers: p.Covers, Marks: p.Marks.Keys(),
		}
		for _, t := range p.Traits {
			piece.Traits = append(piece.Traits, FormatTrait(t))
		}
		described = append(described, piece)
	}
	return described
}

func awaitingOf(s *rules.State) *Awaiting {
	if s.Phase == rules.Over {
		return nil
	}
	awaiting, question := &Awaiting{For: s.Asking().String(), Seats: s.Awaited().Seats()}, s.Question()
	switch s.Asking() {
	case rules.AskTurn:
		awaiting.Territory = s.Turn.Territory.String()
	case rules.AskDefence, rules.AskIntellect:
		awaiting.Attacker, awaiting.Target = question.A.String(), question.B.String()
	case rules.AskAmbush:
		awaiting.Target = question.A.String()
		for _, ambusher := range s.Ambushers {
			if !ambusher.Decided {
				awaiting.Ambushers = append(awaiting.Ambushers, ambusher.ID.String())
			}
		}
	case rules.AskFollow:
		awaiting.Follower = question.A.String()
	case rules.AskScavenger:
		for _, id := range s.Scavengers() {
			awaiting.Scavengers = append(awaiting.Scavengers, id.String())
		}
	default:
	}
	return awaiting
}
