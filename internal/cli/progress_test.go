package cli

import (
	"fmt"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// screen is a terminal that knows only carriage return and new line.
type screen struct {
	mu     sync.Mutex
	text   []rune
	line   int
	cursor int
}

func (s *screen) Write(data []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, r := range string(data) {
		switch {
		case r == '\r':
			s.cursor = s.line
		case r == '\n':
			s.text = []rune(strings.TrimRight(string(s.text), " ") + "\n")
			s.line, s.cursor = len(s.text), len(s.text)
		case s.cursor < len(s.text):
			s.text[s.cursor] = r
			s.cursor++
		default:
			s.text = append(s.text, r)
			s.cursor++
		}
	}
	return len(data), nil
}

func (s *screen) showsAfter(t *testing.T, wait time.Duration, want string) {
	t.Helper()
	time.Sleep(wait)
	synctest.Wait()
	s.mu.Lock()
	defer s.mu.Unlock()
	if got := strings.TrimRight(string(s.text), " "); got != want {
		t.Errorf("the screen shows %q, want %q", got, want)
	}
}

func TestProgressKeepsToOneLineAndLeavesOnlyTheResults(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := &screen{}
		p := startProgress(s, "Playing", func() int { return 41 })
		s.showsAfter(t, 100*time.Millisecond, "")
		p.Set(25, 100)
		s.showsAfter(t, 2*time.Second, "Playing  [#####               ] 25%  2s")
		fmt.Fprintln(p.Above(s), "a result")
		p.Begin("Solving")
		p.Set(3, 0)
		s.showsAfter(t, 1500*time.Millisecond, "a result\nSolving  3 done  1s")
		p.Begin(strings.Repeat("é", 50))
		s.showsAfter(t, time.Second, "a result\n"+strings.Repeat("é", 40))
		p.Stop()
		s.showsAfter(t, time.Second, "a result\n")
	})
}

func TestProgressIsSilentOffATerminal(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := &screen{}
		p := StartProgress(s, "Playing")
		defer p.Stop()
		p.Set(1, 2)
		s.showsAfter(t, time.Minute, "")
	})
}
