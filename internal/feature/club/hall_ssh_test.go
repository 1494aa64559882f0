package club_test

import (
	"bytes"
	"context"
	"io"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/internal/transport/webapi"
)

func TestSSHAsksForAMembersTokenOnlyInAMembersOnlyHall(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		server, err := r.Hall.NewSSH()
		r.Must(err)
		listener := halltest.ListenAt("127.0.0.1:2222")
		go server.Serve(r.Context(), listener)
		var banner string
		logIn := func(methods ...ssh.AuthMethod) *ssh.Client {
			conn, channels, requests, err := ssh.NewClientConn(halltest.Buffered(r.Context(), listener.Dial(r.Caller)), "hall", &ssh.ClientConfig{
				User: "ann", Auth: methods, HostKeyCallback: ssh.InsecureIgnoreHostKey(),
				BannerCallback: func(text string) error { banner = text; return nil },
			})
			if err != nil {
				return nil
			}
			return ssh.NewClient(conn, channels, requests)
		}
		r.Equal("in an open hall", []any{logIn() != nil, banner}, []any{true, "Owls\n"})

		mod := r.Moderator().MakeMembersOnly()
		ann, eve := join(r.Device("Ann"), invite(mod, webapi.InvitationRequest{})), r.Device("Eve")
		for _, password := range []string{"", "guess", eve.Cookie.Value} {
			r.Equal("let in with the password "+password, logIn(ssh.Password(password)) != nil, false)
		}
		r.Equal("let in with none, and told why", []bool{logIn() != nil, strings.Contains(banner, "Members only")}, []bool{false, true})

		session, err := logIn(ssh.Password(ann.Cookie.Value)).NewSession()
		r.Must(err)
		var said bytes.Buffer
		session.Stdout, session.Stderr = io.Discard, &said
		_, err = session.StdinPipe()
		r.Must(err)
		r.Must(session.RequestPty("xterm", 24, 80, nil))
		r.Must(session.Shell())
		remove(mod, webapi.MembersPath+ann.Account().Player.ID)
		removed := time.Now()
		session.Wait()
		r.Equal("after a removal", []any{strings.TrimSpace(said.String()), time.Since(removed) <= 15*time.Second}, []any{"this hall is for members only", true})
	}, func(r *halltest.Rig) { r.Config.Name, r.Config.Realtime = "Owls", []game.Realtime{waitingGame{}} })
}

// waitingGame draws nothing until it is ended.
type waitingGame struct{ game.Realtime }

func (waitingGame) Info() game.RealtimeInfo { return game.RealtimeInfo{Key: "waiting"} }

func (waitingGame) PlayTerminal(ctx context.Context, _ game.Terminal) error {
	<-ctx.Done()
	return nil
}
