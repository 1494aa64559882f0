package wire

import (
	"encoding/binary"
	"errors"
	"fmt"

	"github.com/playhall/playhall/games/arena/internal/sim"
)

// Version is what a client names to be sent this format.
const Version = 1

// Watching is the seat of a client that has none.
const Watching = -1

const (
	snapshotTag = 1
	deltaTag    = 2
	noSeat      = 0xff
)

// ErrOutOfStep means that a delta does not follow what the client has. Only a
// snapshot can settle that, so the client joins again.
var ErrOutOfStep = errors.New("a delta does not follow the last frame")

// Ack is the part of a frame that is one client's own.
type Ack struct {
	Seat int
	// Number is that of the last input which has had its effect; 0 before any.
	Number uint16
	// Slack is how many steps early that input came; negative if it was late.
	Slack int8
}

// Frame is one message from the server.
type Frame struct {
	Ack
	// Step is the step that the frame brings the client to.
	Step int
	// Snapshot is nil in a delta, which has Events instead.
	Snapshot *sim.World
	Events   []sim.Event
}

// AppendAck appends the head of a frame.
func AppendAck(b []byte, ack Ack) []byte {
	seat := byte(noSeat)
	if ack.Seat != Watching {
		seat = byte(ack.Seat)
	}
	b = binary.LittleEndian.AppendUint16(append(b, seat), ack.Number)
	return append(b, byte(ack.Slack))
}

// DecodeFrame reads a frame. A delta must follow the step given, which is that
// of the frame before, or negative if there was none.
func DecodeFrame(data []byte, after int) (Frame, error) {
	r := &reader{data: data}
	frame := Frame{Ack: Ack{Seat: r.byte(), Number: r.uint16(), Slack: int8(r.byte())}}
	if frame.Seat == noSeat {
		frame.Seat = Watching
	}
	r.require(frame.Seat < sim.MaxFighters, "no such seat")
	switch r.byte() {
	case snapshotTag:
		frame.Snapshot = r.snapshot()
		frame.Step = frame.Snapshot.Step
	case deltaTag:
		frame.Step = after + sim.StepsPerTick
		if low := r.byte(); r.err == nil && (after < 0 || low != frame.Step&0xff) {
			return Frame{}, ErrOutOfStep
		}
		frame.Events = r.events(frame.Step)
	default:
		r.require(false, "neither a snapshot nor a delta")
	}
	if r.err != nil {
		return Frame{}, fmt.Errorf("bad frame: %w", r.err)
	}
	return frame, nil
}
