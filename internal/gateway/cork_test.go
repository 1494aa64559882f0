package gateway

import (
	"net"
	"slices"
	"strings"
	"testing"
)

type writeLog struct {
	net.Conn
	writes []string
}

func (l *writeLog) Write(p []byte) (int, error) {
	l.writes = append(l.writes, string(p))
	return len(p), nil
}

func TestFramesThatFollowAtOnceShareAWriteInOrder(t *testing.T) {
	log, large := &writeLog{}, strings.Repeat("x", maxCorked)
	c := &corked{Conn: log}
	for _, frames := range [][]string{{"update", "reply"}, {"alone"}, {"room", large, "reply"}} {
		for i, frame := range frames {
			c.more.Store(i < len(frames)-1)
			if n, err := c.Write([]byte(frame)); n != len(frame) || err != nil {
				t.Fatalf("wrote %d of %d: %v", n, len(frame), err)
			}
		}
	}
	if want := []string{"updatereply", "alone", "room" + large, "reply"}; !slices.Equal(log.writes, want) {
		t.Errorf("the writes were %.20q", log.writes)
	}
}
