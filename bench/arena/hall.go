package arena

import (
	"context"
	"encoding/binary"
	"fmt"
	"net/http"
	"sync/atomic"

	"github.com/coder/websocket"

	"github.com/playhall/playhall/bench/measure"
	"github.com/playhall/playhall/client"
)

// hall is a venue that speaks Arena's wire format.
type hall struct {
	url string
	// open is true of the floor, which has no sessions.
	open         bool
	shots, kills atomic.Int64
}

func (h *hall) enter(ctx context.Context, room, seat int) (*websocket.Conn, error) {
	header := http.Header{}
	if !h.open {
		session, err := client.NewGuest(ctx, h.url, client.Options{Name: nameOf(seat)})
		if err != nil {
			return nil, err
		}
		header.Set("Authorization", "Bearer "+session.Token)
	}
	address := fmt.Sprintf("%s/api/live/arena/%d?v=1", h.url, room)
	conn, _, err := websocket.Dial(ctx, address, &websocket.DialOptions{HTTPHeader: header}) //nolint:bodyclose // Dial closes it
	return conn, err
}

func (*hall) envelope() []byte { return nil }

const (
	ackBytes = 4
	deltaTag = 2
	fired    = 3
	killed   = 4
)

// eventFields lists what follows each kind of event's head: bytes, varints and text.
var eventFields = [16]string{1: "b", 2: "b", 3: "b", 4: "bbv", 5: "bbv", 6: "bbb", 7: "bbvvt", 8: "b", 9: "vv"}

func (h *hall) witness(frame []byte) error {
	if frame[ackBytes] != deltaTag {
		return nil
	}
	for events := frame[ackBytes+2:]; len(events) > 0; {
		kind := events[0] >> 4
		switch {
		case eventFields[kind] == "":
			return fmt.Errorf("no event is of kind %d", kind)
		case kind == fired:
			h.shots.Add(1)
		case kind == killed:
			h.kills.Add(1)
		}
		events = skip(events[1:], eventFields[kind])
	}
	return nil
}

func skip(data []byte, fields string) []byte {
	for _, field := range fields {
		value, size := binary.Uvarint(data)
		switch field {
		case 'b':
			size = 1
		case 't':
			size += int(value)
		}
		data = data[size:]
	}
	return data
}

func (h *hall) action(context.Context) (measure.Counts, error) {
	return measure.Counts{"shots": float64(h.shots.Load()), "kills": float64(h.kills.Load())}, nil
}
