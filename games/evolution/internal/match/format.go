package match

import (
	"fmt"

	"github.com/goccy/go-json"

	"github.com/playhall/playhall/games/evolution/internal/rules"
)

// formatVersion goes up, with a migration in Decode, when a saved field changes its meaning.
const formatVersion = 2

type saved struct {
	Version int `json:"version"`
	Match
	// Unchecked is decoded in place of the Match's Table.
	Unchecked *rules.Unchecked `json:"table"`
}

// Encode implements game.State.
func (m *Match) Encode() ([]byte, error) {
	return json.Marshal(struct {
		Version  int      `json:"version"`
		Settings Settings `json:"settings"`
		Table    any      `json:"table"`
		Prologue string   `json:"prologue,omitempty"`
	}{formatVersion, m.Settings, m.Table.Saved(), m.Prologue})
}

// Decode opens what Encode wrote, in this release or an earlier one.
func Decode(data []byte) (*Match, error) {
	var stored saved
	err := json.Unmarshal(data, &stored)
	if err == nil && stored.Unchecked != nil {
		stored.Table = new(rules.State)
		err, stored.Unchecked = stored.Table.Open(stored.Unchecked), nil
	}
	if err == nil && stored.Version == 1 && stored.Table != nil {
		err = stored.migrateDiscards(data)
	}
	switch {
	case stored.Version > formatVersion:
		return nil, fmt.Errorf("evolution: the game was saved in format %d, and this playhall reads up to %d: upgrade it",
			stored.Version, formatVersion)
	case err != nil:
		return nil, fmt.Errorf("evolution: read a saved game: %w", err)
	case stored.Version < 1 || stored.Table == nil:
		return nil, fmt.Errorf("evolution: these %d bytes are not a saved game", len(data))
	}
	return &stored.Match, nil
}

// migrateDiscards takes hidden traits out of the discards of format 1, which counted them as cards
// and showed them to their owner alone. A finished game keeps the discards that decided it.
func (m *Match) migrateDiscards(data []byte) error {
	var old struct {
		Table struct {
			Seats []struct{ HiddenDiscard uint16 }
		}
	}
	if err := json.Unmarshal(data, &old); err != nil || m.Table.Phase == rules.Over {
		return err
	}
	for seat, side := range old.Table.Seats[:min(len(old.Table.Seats), len(m.Table.Seats))] {
		m.hiddenDiscards[seat] = int(side.HiddenDiscard)
		m.Table.Seats[seat].Discard -= m.hiddenDiscards[seat]
	}
	return nil
}
