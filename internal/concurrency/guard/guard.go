// Package guard keeps a panic, above all one in a game's own code, from ending the hall.
package guard

import (
	"errors"
	"fmt"
	"runtime/debug"
)

// ErrPanic is wrapped by the error that stands for a panic.
var ErrPanic = errors.New("panic")

// Run turns a panic into an error that holds its value and its stack, and so is for the log alone.
func Run(do func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%w: %v\n%s", ErrPanic, cause, debug.Stack())
		}
	}()
	return do()
}

// Get is Run for a function with a result.
func Get[T any](do func() (T, error)) (result T, err error) {
	err = Run(func() (err error) {
		result, err = do()
		return err
	})
	return result, err
}

// RunApart is Run on a goroutine of its own, which it waits for. A stack that has
// grown is slow to shrink, so this keeps a caller that mostly waits small.
func RunApart(do func() error) error {
	done := make(chan error)
	go func() { done <- Run(do) }()
	return <-done
}
