package gateway

import (
	"strconv"
	"strings"

	"github.com/playhall/playhall/protocol"
)

// plainMove reads a move as the hall's own clients spell it, with no spaces
// between fields and no escapes. Nearly every request is one. It gives nil for
// anything else, good or bad.
func plainMove(frame []byte) *protocol.Request {
	if len(frame) > bytesPerRequest {
		return nil
	}
	// Each value lies between two of these.
	between := [...]string{`{"id":"`, `","move":{"room":"`, `","decision":`, `,"move":"`, `"}}`}
	var values [len(between) - 1]string
	rest, ok := strings.CutPrefix(string(frame), between[0])
	for i := 0; ok && i < len(values); i++ {
		values[i], rest, ok = strings.Cut(rest, between[i+1])
		ok = ok && !strings.ContainsFunc(values[i], func(c rune) bool { return c < ' ' || c > '~' || c == '"' || c == '\\' })
	}
	id, room, digits, move := values[0], values[1], values[2], values[3]
	decision, _ := strconv.Atoi(digits)
	if !ok || rest != "" || strconv.Itoa(decision) != digits || id == "" || len(id) > protocol.MaxIDBytes || len(move) > protocol.MaxMoveBytes {
		return nil
	}
	// The room remembers the id and the move, and should not keep the whole frame for them.
	return &protocol.Request{ID: strings.Clone(id), Move: &protocol.Move{Room: room, Decision: decision, Move: strings.Clone(move)}}
}
