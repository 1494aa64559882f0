package arena

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"

	"github.com/coder/websocket"

	"github.com/playhall/playhall/bench/measure"
)

// The first bytes of Colyseus's messages.
const (
	joinRoom      = 10
	roomDataBytes = 17
)

// colyseus is a venue that sends what colyseus.js would. With the same players
// for every contender, none shares the machine with a heavier load than another.
type colyseus struct{ url string }

func (c colyseus) enter(ctx context.Context, room, seat int) (*websocket.Conn, error) {
	var reserved struct {
		Room             struct{ ProcessID, RoomID string }
		SessionID, Error string
	}
	options := map[string]any{"number": room, "name": nameOf(seat)}
	if err := c.post(ctx, "/matchmake/joinOrCreate/arena", options, &reserved); err != nil {
		return nil, err
	}
	if reserved.Error != "" {
		return nil, errors.New(reserved.Error)
	}
	address := fmt.Sprintf("%s/%s/%s?sessionId=%s", c.url, reserved.Room.ProcessID, reserved.Room.RoomID, reserved.SessionID)
	conn, _, err := websocket.Dial(ctx, address, nil) //nolint:bodyclose // Dial closes it
	if err != nil {
		return nil, err
	}
	if _, welcome, err := conn.Read(ctx); err != nil {
		return nil, err
	} else if welcome[0] != joinRoom {
		return nil, fmt.Errorf("the room refused: %q", welcome)
	}
	return conn, conn.Write(ctx, websocket.MessageBinary, []byte{joinRoom})
}

// envelope is that of room.sendBytes(0, input), the shortest there is.
func (colyseus) envelope() []byte { return []byte{roomDataBytes, 0} }

func (colyseus) witness([]byte) error { return nil }

func (c colyseus) action(ctx context.Context) (counts measure.Counts, err error) {
	err = c.post(ctx, "/counts", nil, &counts)
	return counts, err
}

func (c colyseus) post(ctx context.Context, path string, question, answer any) error {
	body, err := json.Marshal(question)
	if err != nil {
		return err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, c.url+path, bytes.NewReader(body))
	if err != nil {
		return err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	return json.NewDecoder(response.Body).Decode(answer)
}
