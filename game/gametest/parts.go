package gametest

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/playhall/playhall/game"
)

// checkParts checks that a SharedViewer's parts say what its views do, and no more.
// So all that is checked of views holds for parts too.
func (c *checker) checkParts(state game.State) error {
	shared, ok := state.(game.SharedViewer)
	if !ok {
		return nil
	}
	for _, viewer := range c.viewers() {
		parts := slices.Clone(shared.PublicParts())
		if viewer != game.Spectator {
			for _, own := range shared.OwnParts(viewer) {
				i := slices.IndexFunc(parts, func(public game.ViewPart) bool { return public.Path == own.Path })
				if i < 0 {
					return fmt.Errorf("seat %d's own part %q has no public one", viewer, own.Path)
				}
				parts[i] = own
			}
		}
		joined, err := join(parts)
		if err != nil {
			return err
		}
		if want, got := asJSON(asDecoded(state.View(viewer))), asJSON(joined); got != want {
			return fmt.Errorf("seat %d's parts are not its view: %s", viewer, firstDifference(got, want))
		}
	}
	return nil
}

// join puts a view together. It overwrites nothing, so no part can hold what the view does not.
func join(parts []game.ViewPart) (map[string]any, error) {
	if len(parts) == 0 || parts[0].Path != "" {
		return nil, errors.New(`the first part of a view must have the path ""`)
	}
	view, _ := asDecoded(parts[0].Value).(map[string]any)
	if view == nil {
		return nil, errors.New("the first part of a view must be an object")
	}
	items := map[string][]any{}
	for _, part := range parts[1:] {
		name, index, isItem := strings.Cut(strings.TrimPrefix(part.Path, "/"), "/")
		switch {
		case !strings.HasPrefix(part.Path, "/"):
			return nil, fmt.Errorf(`the path %q must begin with "/"`, part.Path)
		case view[name] != nil && (!isItem || items[name] == nil):
			return nil, fmt.Errorf("the part %q is also in another part", part.Path)
		case isItem && (index != strconv.Itoa(len(items[name])) || part.Value == nil):
			return nil, fmt.Errorf("the part %q is out of order, or has no value", part.Path)
		case isItem:
			items[name] = append(items[name], asDecoded(part.Value))
			view[name] = items[name]
		case part.Value != nil:
			view[name] = asDecoded(part.Value)
		default:
			delete(view, name)
		}
	}
	return view, nil
}

// asDecoded is a value as a client reads it.
func asDecoded(value any) any {
	var read []any
	_ = json.Unmarshal([]byte(asJSON(value)), &read) // it has just been written
	return read[0]
}
