package terminal

import (
	"bytes"
	"context"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/cryptotest"
	"testing/synctest"
	"time"

	"github.com/charmbracelet/x/ansi"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/arena/internal/link"
	"github.com/playhall/playhall/games/arena/internal/sim"
)

// console is a terminal and a tap on the link, around the whole client.
type console struct {
	keys   *io.PipeWriter
	resize chan game.Window
	cancel func()
	ended  chan error

	mu     sync.Mutex
	output bytes.Buffer
	sent   []sim.Action
	dials  int
	// fault is what the link's next Receive gives instead of a frame.
	fault error
}

type tapped struct {
	game.Link
	*console
}

func (l tapped) Send(input []byte) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if action := sim.Action(input[0]); action != sim.Idle {
		l.sent = append(l.sent, action)
	}
	return l.Link.Send(input)
}

func (l tapped) Receive() ([]byte, error) {
	frame, err := l.Link.Receive()
	l.mu.Lock()
	defer l.mu.Unlock()
	err, l.fault = errors.Join(err, l.fault), nil
	return frame, err
}

func (c *console) Write(p []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.output.Write(p)
}

// after lets time pass, and then looks at or changes the console.
func (c *console) after(wait time.Duration, do func()) {
	time.Sleep(wait)
	c.mu.Lock()
	defer c.mu.Unlock()
	do()
}

func withConsole(t *testing.T, env []string, test func(*testing.T, *console)) {
	// The match draws its seed from here.
	cryptotest.SetGlobalRandom(t, 1)
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithCancel(t.Context())
		input, keys := io.Pipe()
		c := &console{keys: keys, resize: make(chan game.Window), cancel: cancel, ended: make(chan error, 1)}
		dial := func(ctx context.Context) (game.Link, error) {
			c.after(0, func() { c.dials++ })
			l, err := link.Local("Ann")(ctx)
			return tapped{l, c}, err
		}
		env = append(env, "TERM=xterm-256color")
		go func() {
			defer close(c.ended)
			c.ended <- PlayRemote(ctx, game.Terminal{Keys: input, Screen: c, Env: env, Resized: c.resize, Dial: dial})
		}()
		time.Sleep(300 * time.Millisecond)
		test(t, c)
		cancel()
		keys.Close()
		<-c.ended
		time.Sleep(time.Second) // for Bubble Tea's last timer
	})
}

func TestLettersInEitherLayoutAndArrowsAllSteer(t *testing.T) {
	for _, keys := range []string{"wasd ", "WASD ", "цфыв ", "ЦФІВ ", "\x1b[A\x1b[D\x1b[B\x1b[C "} {
		withConsole(t, nil, func(t *testing.T, c *console) {
			io.WriteString(c.keys, keys)
			c.after(100*time.Millisecond, func() {
				// The first is not sent if the fighter happened to face up.
				want := []sim.Action{sim.TurnUp, sim.TurnLeft, sim.TurnDown, sim.TurnRight, sim.Fire}
				if !slices.Equal(c.sent, want) && !slices.Equal(c.sent, want[1:]) {
					t.Errorf("%q sent %v", keys, c.sent)
				}
			})
		})
	}
}

func TestNoColorMeansNoColour(t *testing.T) {
	colour := regexp.MustCompile(`\x1b\[(\d+;)*(3[0-8]|9[0-7])(;\d+)*m`)
	for variable, want := range map[string]bool{"NO_COLOR=1": false, "NO_COLOR=": true} {
		withConsole(t, []string{variable}, func(t *testing.T, c *console) {
			c.after(0, func() {
				if got := colour.Match(c.output.Bytes()); got != want || !strings.Contains(c.output.String(), "#") {
					t.Errorf("with %s: %q", variable, c.output.String())
				}
			})
		})
	}
}

func TestPlayNeverClearsTheScreen(t *testing.T) {
	withConsole(t, nil, func(t *testing.T, c *console) {
		c.after(0, c.output.Reset)
		c.after(2*time.Second, func() {
			if screen := c.output.String(); screen == "" || strings.Contains(screen, ansi.EraseEntireScreen) {
				t.Errorf("drew %q", screen)
			}
		})
	})
}

func TestAResizeRedrawsAndAnAbsurdSizeIsNotBelieved(t *testing.T) {
	withConsole(t, nil, func(t *testing.T, c *console) {
		c.resize <- game.Window{Width: 30, Height: 8}
		c.after(100*time.Millisecond, func() {
			if !strings.Contains(c.output.String(), "Enlarge the window") {
				t.Errorf("drew %q", c.output.String())
			}
			c.output.Reset()
		})

		c.resize <- game.Window{Width: 1000, Height: 1000}
		io.WriteString(c.keys, "\x1b[48;900;900;0;0t")

		c.after(100*time.Millisecond, func() {
			if screen := c.output.String(); !strings.Contains(screen, "round 1") || strings.Count(screen, "\n") > maxRows {
				t.Errorf("drew %d bytes", len(screen))
			}
		})
	})
}

func TestTheTerminalIsRestoredHoweverTheGameEnds(t *testing.T) {
	for name, ending := range map[string]struct {
		cause func(*console)
		err   string
	}{
		"Q twice":  {func(c *console) { io.WriteString(c.keys, "qй") }, ""},
		"Ctrl+C":   {func(c *console) { io.WriteString(c.keys, "\x03") }, ""},
		"a signal": {func(c *console) { c.cancel() }, ""},
		"a refusal": {
			func(c *console) { c.after(0, func() { c.fault = game.Refuse("replaced") }) },
			"you joined this room from somewhere else",
		},
	} {
		withConsole(t, nil, func(t *testing.T, c *console) {
			ending.cause(c)

			if err := <-c.ended; (err == nil) != (ending.err == "") || err != nil && err.Error() != ending.err {
				t.Errorf("%s gave %v", name, err)
			}
			_, last, _ := strings.Cut(c.output.String(), ansi.ResetModeAltScreenSaveCursor)
			if !strings.Contains(last, ansi.ShowCursor) {
				t.Errorf("%s left the terminal changed: %q", name, last)
			}
		})
	}
}

func TestALostLinkIsShownAndRejoined(t *testing.T) {
	withConsole(t, nil, func(t *testing.T, c *console) {
		c.after(0, func() { c.fault = io.ErrUnexpectedEOF })

		c.after(time.Second, func() {})
		io.WriteString(c.keys, " ")

		c.after(100*time.Millisecond, func() {
			if c.dials != 2 || !strings.Contains(c.output.String(), "Reconnecting") || len(c.sent) != 1 {
				t.Errorf("%d dials, sent %v", c.dials, c.sent)
			}
		})
	})
}
