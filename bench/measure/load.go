package measure

import (
	"context"
	"encoding/json"
	"fmt"
)

// Counts is what a load has seen so far, such as moves made, by name.
type Counts map[string]float64

// Counter reads a load's counts. An error, such as a lost client, fails the trial.
type Counter func() (Counts, error)

// Load starts a program in bench/ that plays against a server. It must print its
// counts as one line of JSON once all its players are in, and again for each line
// that it reads. Load returns after the first. The program fails by exiting.
func (t *Trial) Load(ctx context.Context, program string, args ...string) (Counter, error) {
	cmd := t.command(ctx, program, args...)
	questions, err := cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	output, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	answers := json.NewDecoder(output)
	read := func() (counts Counts, err error) {
		if err := answers.Decode(&counts); err != nil {
			return nil, fmt.Errorf("the load gave no counts: %w", err)
		}
		return counts, nil
	}
	_, err = read()
	return func() (Counts, error) {
		if _, err := fmt.Fprintln(questions); err != nil {
			return nil, fmt.Errorf("the load has stopped: %w", err)
		}
		return read()
	}, err
}
