package terminal

import (
	"cmp"
	"context"
	"errors"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/playhall/playhall/internal/concurrency/wait"
	"github.com/playhall/playhall/internal/transport/wire"
)

// checkEvery bounds how long someone plays on after they would no longer be let in.
const checkEvery = 15 * time.Second

var (
	errOutsider   = errors.New("this hall is for members only")
	errNotOffered = errors.New("this hall does not offer the game now")
)

// banner comes before any question for a password. SSH does not say which language the player reads.
func (t *Terminal) banner() string {
	club := t.config.Club.Public()
	if !club.MembersOnly {
		return club.Name + "\n"
	}
	return club.Name + "\n" +
		"Members only. Your password is a token for programs, which you make on the hall's /account page.\n" +
		"Только для своих. Пароль — токен для программ: создайте его на странице /account.\n"
}

// letIn asks nothing in an open hall. In a members-only one, the password is a member's token.
func (t *Terminal) letIn(ctx context.Context, password string) error {
	err := t.config.Club.Admit(ctx, "")
	if password == "" || wire.Refusal(err) == nil {
		return err
	}
	caller, err := t.config.Accounts.Resume(ctx, password)
	if err != nil {
		return err
	}
	return t.config.AdmitPlayer(ctx, caller.Player)
}

// whileLetIn ends a game once its password would be refused.
func (t *Terminal) whileLetIn(ctx context.Context, password string, play func(context.Context) error) error {
	playing, ctx := errgroup.WithContext(ctx)
	ctx, stop := context.WithCancel(ctx)
	playing.Go(func() error {
		for wait.For(ctx, checkEvery) {
			if wire.Refusal(t.letIn(ctx, password)) != nil {
				return errOutsider
			}
		}
		return nil
	})
	// The game stays on the caller's goroutine, where a panic is caught.
	defer stop()
	err := play(ctx)
	stop()
	return cmp.Or(playing.Wait(), err)
}
