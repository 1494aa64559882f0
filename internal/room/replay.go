package room

import (
	"encoding/json"
	"fmt"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/store"
)

// Line gives a log's start and the entries that followed, less what was taken back.
func Line(entries []store.Entry) (kept []store.Entry) {
	for _, entry := range entries {
		if entry.Kind != kindUndo {
			kept = append(kept, entry)
			continue
		}
		for len(kept) > 0 && kept[len(kept)-1].Seq > entry.Back {
			kept = kept[:len(kept)-1]
		}
	}
	return kept
}

// Steps gives what followed a line's start. states has the state after each of the line's entries.
func Steps(line []store.Entry, states [][]byte) []game.Step {
	steps := make([]game.Step, len(line)-1)
	for i, e := range line[1:] {
		steps[i] = game.Step{Kind: game.StepKind(e.Kind), Seat: game.Seat(e.Seat), Move: game.Move(e.Move), After: states[i+1]}
	}
	return steps
}

// EventsSeen gives the events of an entry that a seat, or game.Spectator, was shown.
func EventsSeen(entry store.Entry, seat game.Seat) (seen []json.RawMessage, err error) {
	if len(entry.Events) == 0 {
		return nil, nil
	}
	var events []event
	if err := json.Unmarshal(entry.Events, &events); err != nil {
		return nil, fmt.Errorf("entry %d: %w", entry.Seq, err)
	}
	for _, e := range events {
		if e.visibleTo(seat) {
			seen = append(seen, e.Data)
		}
	}
	return seen, nil
}

// OptionsOf gives the options that a room's game was played with.
func OptionsOf(row store.Room) (json.RawMessage, error) {
	record, err := decodeRecord(row)
	return record.Options, err
}
