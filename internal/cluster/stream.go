package cluster

import (
	"encoding/json"
	"errors"
	"fmt"
	"sync"

	"github.com/playhall/playhall/internal/concurrency/wait"
)

// maxUnread is how many bytes may wait at one end. Past it the stream ends.
const maxUnread = 8 << 20

// Why a stream ended.
var (
	errClosed = errors.New("closed")
	errLeft   = errors.New("node-left")
	errLost   = errors.New("node-lost")
)

// stream is one end of a stream of messages between two nodes. They arrive in
// order and without gaps until it ends.
type stream struct {
	link *peerLink
	id   int64
	// ready is signalled when a message has come, or the stream has ended.
	ready wait.Signal

	mu      sync.Mutex
	partial []byte
	queue   [][]byte
	unread  int
	ended   error
}

func newStream(link *peerLink, id int64) *stream {
	return &stream{link: link, id: id, ready: wait.NewSignal()}
}

// send never blocks, and does not keep the message. After the end it does nothing.
func (s *stream) send(message []byte) {
	link := s.link
	link.lease.mu.Lock()
	defer link.lease.mu.Unlock()
	if link.streams[s.id] != s {
		return
	}
	for ; len(message) > maxBody; message = message[maxBody:] {
		link.send(kindPart, s.id, message[:maxBody])
	}
	link.send(kindData, s.id, message)
}

// sendTagged sends a byte that says what the message is, and then the message.
func (s *stream) sendTagged(tag byte, message []byte) { s.send(append([]byte{tag}, message...)) }

func (s *stream) close() {
	s.link.lease.mu.Lock()
	defer s.link.lease.mu.Unlock()
	s.link.close(s, errClosed)
}

// next gives nil and no error if nothing waits. What arrived before the end comes before it.
func (s *stream) next() (message []byte, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.queue) == 0 {
		return nil, s.ended
	}
	message, s.queue[0], s.queue = s.queue[0], nil, s.queue[1:]
	s.unread -= len(message)
	return message, nil
}

// receive waits for a message, which is never empty.
func (s *stream) receive() ([]byte, error) {
	for {
		if message, err := s.next(); message != nil || err != nil {
			return message, err
		}
		<-s.ready
	}
}

func (s *stream) put(part []byte, last bool) (fits bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.unread += len(part); s.unread > maxUnread {
		return false
	}
	if s.partial != nil {
		part = append(s.partial, part...)
	}
	s.partial = nil
	if !last {
		s.partial = part
	} else if len(part) > 0 {
		s.queue = append(s.queue, part)
		s.ready.Notify()
	}
	return true
}

func (s *stream) end(cause error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.ended = cause
	s.ready.Notify()
}

// encode is for this package's own messages, which hold only what was valid JSON.
func encode(message any) []byte {
	data, err := json.Marshal(message)
	if err != nil {
		panic(fmt.Errorf("encoding a message between nodes: %w", err))
	}
	return data
}
