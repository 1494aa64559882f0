package rules

import (
	"fmt"

	"github.com/goccy/go-json"
)

// saved is a State as it is stored. It holds keys, ids and numbers, never code.
type saved struct {
	*fields
	Random []byte `json:"random"`
}

// fields is State without its methods, so that encoding it does not recurse.
type fields State

// Saved gives the whole state, secrets and future chance included, as a value to encode.
// Inside another value it is cheaper than MarshalJSON, whose text an encoder must read again.
func (s *State) Saved() any {
	random, _ := s.random.MarshalBinary() // a ChaCha8 always can
	return saved{(*fields)(s), random}
}

// MarshalJSON encodes Saved.
func (s *State) MarshalJSON() ([]byte, error) { return json.Marshal(s.Saved()) }

// Unchecked is what Saved decodes into, for Open. It too is cheaper inside another value than a State is.
type Unchecked struct {
	fields
	Random []byte `json:"random"`
}

// UnmarshalJSON opens what MarshalJSON wrote.
func (s *State) UnmarshalJSON(data []byte) error {
	var stored Unchecked
	if err := json.Unmarshal(data, &stored); err != nil {
		return err
	}
	return s.Open(&stored)
}

// Open makes s the state that was stored, or refuses a damaged one.
func (s *State) Open(stored *Unchecked) error {
	model := (*State)(&stored.fields)
	if err := model.random.UnmarshalBinary(stored.Random); err != nil {
		return fmt.Errorf("read the random state: %w", err)
	}
	// Only the outline is checked: a stored game must open even if a later rule would not allow its position.
	if err := s.adopt(model); err != nil {
		return err
	}
	if err := s.checkReferences(); err != nil {
		return err
	}
	return s.checkUnderWay()
}
