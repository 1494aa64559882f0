package game

import (
	"context"
	"io"
)

// TerminalGame is a real-time game that brings a terminal client, which the
// hall runs for each player who comes by SSH.
type TerminalGame interface {
	Realtime
	// PlayTerminal runs until the player quits or the context ends, and leaves
	// the terminal as it found it. Its error is shown to the player.
	PlayTerminal(context.Context, Terminal) error
}

// Terminal is a remote player's keyboard and screen, and their way into a room.
type Terminal struct {
	Keys   io.Reader
	Screen io.Writer
	// Env holds TERM, and COLORTERM and NO_COLOR if the player has them.
	Env []string
	// Window is the size at the start, and Resized brings the newest since.
	// Both come from the client unchecked, and may be absurd.
	Window  Window
	Resized <-chan Window
	// Room is the name that the player asked for, unchecked.
	Room string
	// Dial enters that room. It may be called again when a link ends.
	Dial func(context.Context) (Link, error)
}

// Window is a terminal's size in characters.
type Window struct{ Width, Height int }

// Link is a client's connection to a real-time room. One goroutine may receive
// while another sends, and any may close it.
type Link interface {
	// Receive waits for a frame, which is valid until the next call. After a
	// *Refusal there is no point in dialling again.
	Receive() ([]byte, error)
	Send(input []byte) error
	Close()
}
