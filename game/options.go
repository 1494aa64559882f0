package game

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
)

// Words are one plain text by language, such as "en" or "ru". A player whose
// language is missing gets English, or else any.
type Words map[string]string

// Option describes one of a room's options. The hall draws its field from this,
// and [ReadOptions] checks it. Its type and its default are those of Game.Options.
type Option struct {
	// Key is the option's name in the JSON, from which it is never omitted.
	Key         string
	Label, Help Words
	// Min and Max bound a whole number, unless both are zero.
	Min, Max int
	// Choices are the values allowed. An option that is a list takes any of them, once each.
	Choices []Choice
	// Clock marks an option that only sets the game's own clocks. It is not shown while a room's pace replaces them.
	Clock bool
}

// Choice is one value of an Option.
type Choice struct {
	// Value is a string or a number.
	Value       any
	Label, Help Words
}

// ReadOptions reads a room's options into a pointer to their defaults, and checks them against
// their description. Bad input gives a *Refusal, and a bad description another error.
func ReadOptions(text json.RawMessage, described []Option, options any) error {
	if err := decodeOptions(text, options); err != nil {
		return RefuseOptions(Words{"en": err.Error()})
	}
	if len(described) == 0 {
		return nil
	}
	var fields map[string]any
	if err := recode(options, &fields); err != nil {
		return fmt.Errorf("described options must be a JSON object: %w", err)
	}
	for _, option := range described {
		value, found := fields[option.Key]
		if !found {
			return fmt.Errorf("the option %q is described, yet the options' JSON has no such field", option.Key)
		}
		if err := cmp.Or(option.checkRange(value), option.checkChoices(value)); err != nil {
			return err
		}
	}
	return nil
}

// RefuseOptions makes a refusal of options that each player reads in their own language.
func RefuseOptions(why Words) *Refusal {
	refusal := Refuse("bad-options", "detail", "")
	why.addTo(refusal, "detail")
	return refusal
}

func decodeOptions(text json.RawMessage, options any) error {
	if len(text) == 0 {
		return nil
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(options)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("%s cannot be a JSON %s", cmp.Or(wrong.Field, "options"), wrong.Value)
	}
	return err
}

func (o Option) checkRange(value any) error {
	number, isNumber := value.(float64)
	switch {
	case o.Min == 0 && o.Max == 0:
		return nil
	case o.Max < o.Min || !isNumber:
		return fmt.Errorf("the option %q is described as a number from %d to %d, which cannot be", o.Key, o.Min, o.Max)
	case number >= float64(o.Min) && number <= float64(o.Max) && number == math.Trunc(number):
		return nil
	}
	low, high := strconv.Itoa(o.Min), strconv.Itoa(o.Max)
	return o.refuse("range", "must be a whole number from "+low+" to "+high, "min", low, "max", high)
}

func (o Option) checkChoices(value any) error {
	if len(o.Choices) == 0 || value == nil { // Go writes a nil list as null
		return nil
	}
	var allowed []string
	for _, choice := range o.Choices {
		text, err := json.Marshal(choice.Value)
		if err != nil {
			return fmt.Errorf("a choice of the option %q: %w", o.Key, err)
		}
		allowed = append(allowed, string(text))
	}
	chosen, isList := value.([]any)
	rule := "takes, once each, any of "
	if !isList {
		chosen, rule = []any{value}, "must be one of "
	}
	left := slices.Clone(allowed)
	for _, one := range chosen {
		text, _ := json.Marshal(one) // it came from JSON
		at := slices.Index(left, string(text))
		if at < 0 {
			return o.refuse("choice", rule+strings.Join(allowed, ", "))
		}
		left = slices.Delete(left, at, at+1)
	}
	return nil
}

// refuse gives a program the whole sentence, and a page the parts to translate it from.
func (o Option) refuse(fault, rule string, args ...string) *Refusal {
	refusal := Refuse("bad-options", append(args, "fault", fault, "option", o.Key, "label", o.Key, "detail", o.Key+" "+rule)...)
	o.Label.addTo(refusal, "label")
	return refusal
}

// addTo puts English, or else any language, in the argument, and each other in "name.language".
func (w Words) addTo(refusal *Refusal, name string) {
	for i, language := range slices.Sorted(maps.Keys(w)) {
		if i == 0 || language == "en" {
			refusal.Args[name] = w[language]
		}
		if language != "en" {
			refusal.Args[name+"."+language] = w[language]
		}
	}
}

func recode(from, to any) error {
	text, err := json.Marshal(from)
	if err != nil {
		return err
	}
	return json.Unmarshal(text, to)
}
