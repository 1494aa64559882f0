package simple

import (
	"encoding"
	"encoding/json"
	"fmt"
	"reflect"
)

// encode panics, as only a mistake in the rules can make it fail. The hall and
// gametest report a panic as the game's fault.
func encode(value any) json.RawMessage {
	text, err := json.Marshal(value)
	if err != nil {
		panic(fmt.Errorf("simple: %w", err))
	}
	return text
}

func copyOf[T any](value T) (twin T) {
	if err := json.Unmarshal(encode(&value), &twin); err != nil {
		panic(fmt.Errorf("simple: %w", err))
	}
	return twin
}

func mustSurviveJSON[T any]() {
	if field := lostField(reflect.TypeFor[T](), map[reflect.Type]bool{}); field != "" {
		panic("simple: the field " + field + " is not exported, so JSON would lose it")
	}
}

// lostField names a field within a type that JSON would leave out unasked, or gives "".
func lostField(t reflect.Type, seen map[reflect.Type]bool) string {
	pointer := reflect.PointerTo(t)
	if seen[t] || pointer.Implements(reflect.TypeFor[json.Marshaler]()) || pointer.Implements(reflect.TypeFor[encoding.TextMarshaler]()) {
		return ""
	}
	seen[t] = true
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map:
		return lostField(t.Elem(), seen)
	case reflect.Struct:
		for field := range t.Fields() {
			if field.Tag.Get("json") == "-" {
				continue
			}
			if !field.IsExported() && !field.Anonymous {
				return t.Name() + "." + field.Name
			}
			if lost := lostField(field.Type, seen); lost != "" {
				return lost
			}
		}
	}
	return ""
}
