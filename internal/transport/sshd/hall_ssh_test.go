package sshd_test

import (
	"bufio"
	"strings"
	"testing"
	"time"

	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/internal/transport/limit"
)

// serveSSH gives a way to knock at the hall's SSH port, which says whether the hall greets the caller.
func serveSSH(r *halltest.Rig) (greeted func() bool) {
	server, err := r.Hall.NewSSH()
	r.Must(err)
	listener := halltest.ListenAt("127.0.0.1:2222")
	go server.Serve(r.Context(), listener)
	return func() bool {
		near := listener.Dial(r.Caller)
		defer r.Settle()
		defer near.Close()
		banner, _ := bufio.NewReader(near).ReadString('\n')
		return strings.HasPrefix(banner, "SSH-2.0")
	}
}

func TestAnAddressLogsInBySSHOnlySoOften(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		greeted := serveSSH(r)
		for range 100 {
			r.Equal("greeted", greeted(), true)
		}
		r.Equal("one more", greeted(), false)
		r.From(halltest.OtherAddress, func() { r.Equal("another address", greeted(), true) })
		r.Pass(5 * time.Second)
		r.Equal("after a wait", []bool{greeted(), greeted()}, []bool{true, false})
	}, halltest.WithTheRealGames)
}

func TestSSHCountsAmongAnAddressesSockets(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		greeted := serveSSH(r)
		for range limit.MaxConnections - 1 {
			r.Hall.Limits.Connect(r.Caller)
		}
		ann := r.Guest("Ann")
		r.Equal("beside the last socket", greeted(), false)
		ann.Close()
		r.Equal("in its place", greeted(), true)
	}, halltest.WithTheRealGames)
}
