// Package terminal lets anyone with an SSH client play a real-time game, or in a members-only hall any member.
package terminal

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"path/filepath"
	"strings"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/feature/account"
	"github.com/playhall/playhall/internal/feature/club"
	"github.com/playhall/playhall/internal/input/names"
	"github.com/playhall/playhall/internal/realtime"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/store/datafolder"
	"github.com/playhall/playhall/internal/transport/limit"
	"github.com/playhall/playhall/internal/transport/sshd"
	"github.com/playhall/playhall/protocol"
)

var errBadName = fmt.Errorf("the name before the @ must be 1 to %d printable characters", protocol.MaxNameLength)

type Config struct {
	// Games are the real-time games. The first that is a game.TerminalGame is offered.
	Games    []game.Realtime
	Rooms    realtime.Dispatcher
	Accounts *account.Accounts
	Club     *club.Club
	// AdmitPlayer refuses one who is banned or no member.
	AdmitPlayer func(context.Context, protocol.Player) error
	Limits      *limit.Addresses
	// Data is the folder of the host key. With ShareKey the key is kept in Store, so that all nodes show the same one.
	Data     string
	ShareKey bool
	Store    *store.Store
	Log      *slog.Logger
}

// Terminal is an SSH server that offers one game.
type Terminal struct {
	config Config
	game   game.TerminalGame
	*sshd.Server
}

// New loads or makes the host key.
func New(config Config) (_ *Terminal, err error) {
	t := &Terminal{config: config, game: firstTerminalGame(config.Games)}
	if t.game == nil {
		return nil, errors.New("SSH is asked for, but no game can be played in a terminal")
	}
	t.Server, err = sshd.New(sshd.Config{
		HostKey: filepath.Join(config.Data, datafolder.HostKeyFile), ShareKey: t.shareKey, Admit: t.admit,
		Banner: t.banner, LetIn: t.letIn, Play: t.play, Log: config.Log,
	})
	return t, err
}

func firstTerminalGame(games []game.Realtime) game.TerminalGame {
	for _, g := range games {
		if offered, ok := g.(game.TerminalGame); ok {
			return offered
		}
	}
	return nil
}

// Listen opens the address, and logs it, since the system may have chosen the port.
func (t *Terminal) Listen(address string) (net.Listener, error) {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, fmt.Errorf("cannot take SSH players: %w", err)
	}
	t.config.Log.Info("taking players by SSH", "game", t.game.Info().Key, "address", listener.Addr().String())
	return listener, nil
}

func (t *Terminal) shareKey(offer []byte) ([]byte, error) {
	if !t.config.ShareKey {
		return offer, nil
	}
	return t.config.Store.SharedKey(context.Background(), datafolder.HostKeyFile, offer)
}

func (t *Terminal) admit(remote string) (release func(), err error) {
	if err := t.config.Limits.Allow(remote, limit.SSH); err != nil {
		return nil, err
	}
	return t.config.Limits.Connect(remote)
}

// play reads the user as "name" or "name+room". Each connection is a new player.
func (t *Terminal) play(ctx context.Context, user, password string, screen game.Terminal) error {
	if t.config.Club.Offers(t.game.Info().Key) != nil {
		return errNotOffered
	}
	name, room, _ := strings.Cut(user, "+")
	name, err := account.CleanName(name)
	if err != nil {
		return errBadName
	}
	// SSH proves nothing, so a name that belongs to an account gets a tag.
	if t.config.Accounts.CheckName(ctx, name) != nil {
		name = names.Tagged(name, "#ssh")
	}
	request := realtime.Request{
		Game: t.game.Info().Key, Version: t.game.Info().Version, Room: cmp.Or(room, "main"),
		Player: game.Player{ID: "ssh:" + rand.Text(), Name: name},
	}
	screen.Room = request.Room
	screen.Dial = func(context.Context) (game.Link, error) {
		member, err := t.config.Rooms.Join(request)
		if err != nil {
			return nil, err
		}
		return member, nil
	}
	return t.whileLetIn(ctx, password, func(ctx context.Context) error { return t.game.PlayTerminal(ctx, screen) })
}
