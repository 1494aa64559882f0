package sshd

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"strings"
	"sync/atomic"
	"time"

	"charm.land/ssh"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/concurrency/guard"
)

var (
	errNoTerminal = errors.New("the game needs a terminal: try ssh -t")
	errIdle       = fmt.Errorf("no key was pressed for %.0f minutes", idleTimeout.Minutes())
	errClosing    = errors.New("the hall is closing")
	errBroken     = errors.New("the game broke down")
)

// connection is one connection, from its first byte to its close.
type connection struct {
	net.Conn
	config   Config
	opened   atomic.Bool
	sessions chan ssh.Session
	// password and pty are set before the session is handed over, or never.
	password string
	pty      *ssh.Pty
	resized  chan game.Window
	closed   context.Context
	close    context.CancelFunc
}

type connectionKey struct{}

func connectionOf(ctx context.Context) *connection { return ctx.Value(connectionKey{}).(*connection) }

func newConnection(conn net.Conn, config Config) *connection {
	c := &connection{Conn: conn, config: config, sessions: make(chan ssh.Session), resized: make(chan game.Window, 1)}
	c.closed, c.close = context.WithCancel(context.Background())
	return c
}

func (c *connection) Close() error {
	c.close()
	return c.Conn.Close()
}

// followWindow keeps the newest size. It starts with the terminal, not the game,
// since the library blocks on a size that nobody takes.
func (c *connection) followWindow(session ssh.Session, pty ssh.Pty) {
	c.pty = &pty
	_, windows, _ := session.Pty()
	go func() {
		for window := range windows {
			select {
			case <-c.resized:
			default:
			}
			c.resized <- game.Window{Width: window.Width, Height: window.Height}
		}
	}()
}

// handOver passes the session to run, and holds it open until the connection is over.
func (c *connection) handOver(session ssh.Session) {
	select {
	case c.sessions <- session:
		<-c.closed.Done()
	case <-c.closed.Done():
	}
}

func (c *connection) run(hall context.Context) {
	defer c.Close()
	select {
	case session := <-c.sessions:
		c.serve(hall, session)
	case <-time.After(startTimeout):
	case <-c.closed.Done():
	case <-hall.Done():
	}
}

func (c *connection) serve(hall context.Context, session ssh.Session) {
	ctx, end := context.WithCancelCause(c.closed)
	defer context.AfterFunc(hall, func() { end(errClosing) })()
	// A client that has stopped reading would hold the last writes for ever.
	context.AfterFunc(ctx, func() {
		select {
		case <-time.After(closeTimeout):
			_ = c.Close()
		case <-c.closed.Done():
		}
	})

	err := guard.Run(func() error { return c.play(ctx, end, session) })
	if errors.Is(err, guard.ErrPanic) {
		c.config.Log.Error("SSH game failed", "error", err)
		err = errBroken
	}
	end(err)
	status := 0
	if reason := context.Cause(ctx); !errors.Is(reason, context.Canceled) {
		status = 1
		_, _ = fmt.Fprintln(session.Stderr(), reason)
	}
	_ = session.Exit(status)
	<-c.closed.Done()
}

func (c *connection) play(ctx context.Context, end context.CancelCauseFunc, session ssh.Session) error {
	if c.pty == nil {
		return errNoTerminal
	}
	idle := time.AfterFunc(idleTimeout, func() { end(errIdle) })
	defer idle.Stop()

	env := []string{"TERM=" + c.pty.Term}
	for _, variable := range session.Environ() {
		if strings.HasPrefix(variable, "NO_COLOR=") || strings.HasPrefix(variable, "COLORTERM=") {
			env = append(env, variable)
		}
	}
	return c.config.Play(ctx, session.User(), c.password, game.Terminal{
		Keys: &keyboard{keys: session, idle: idle, end: end}, Screen: session, Env: env,
		Window: game.Window{Width: c.pty.Window.Width, Height: c.pty.Window.Height}, Resized: c.resized,
	})
}

// keyboard resets the idle timer on each key. Output cannot count as activity, as it never stops.
type keyboard struct {
	keys io.Reader
	idle *time.Timer
	end  context.CancelCauseFunc
}

func (k *keyboard) Read(p []byte) (int, error) {
	n, err := k.keys.Read(p)
	if err != nil {
		k.end(nil)
	} else {
		k.idle.Reset(idleTimeout)
	}
	return n, err
}
