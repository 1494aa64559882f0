package gametest

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/playhall/playhall/game"
)

// describedTables gives a full table for each choice of a described option and each end of
// a range, where the game takes that. It checks that the game refuses what lies beyond them.
func describedTables(g game.Game) (tables []Table, _ error) {
	info := g.Info()
	if len(info.Options) == 0 {
		return nil, nil
	}
	var defaults map[string]any
	text, err := g.Options(info.DefaultSeats, nil)
	if err == nil {
		err = game.ReadOptions(text, info.Options, &defaults)
	}
	if err != nil {
		return nil, fmt.Errorf("the default options do not fit their description: %w", err)
	}
	for _, option := range info.Options {
		within, beyond := valuesOf(option, defaults[option.Key])
		for i, value := range append(within, beyond...) {
			text, _ := json.Marshal(map[string]any{option.Key: value}) // ReadOptions has written each choice
			_, err := g.Options(info.MaxSeats, text)
			switch _, refused := errors.AsType[*game.Refusal](err); {
			case err != nil && !refused:
				return nil, fmt.Errorf("the options %s failed: %w", text, err)
			case err == nil && i >= len(within):
				return nil, fmt.Errorf("the options %s were taken, against their description: check them with game.ReadOptions", text)
			case err == nil:
				tables = append(tables, Table{Seats: info.MaxSeats, Options: text})
			}
		}
	}
	return tables, nil
}

func valuesOf(option game.Option, usual any) (within, beyond []any) {
	if on, isSwitch := usual.(bool); isSwitch {
		return []any{!on}, nil
	}
	if option.Min != 0 || option.Max != 0 {
		return []any{option.Min, option.Max}, []any{option.Min - 1, option.Max + 1}
	}
	if len(option.Choices) == 0 {
		return nil, nil
	}
	_, isList := usual.([]any)
	fit := func(value any) any {
		if isList || usual == nil {
			return []any{value}
		}
		return value
	}
	for _, choice := range option.Choices {
		within = append(within, fit(choice.Value))
	}
	return within, []any{fit("none of the choices")}
}
