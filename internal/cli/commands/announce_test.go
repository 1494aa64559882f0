package commands

import (
	"net"
	"strings"
	"testing"

	"github.com/playhall/playhall/internal/transport/gateway"
)

func TestAHostIsToldHowFriendsJoin(t *testing.T) {
	home := gateway.URLs{Network: "http://192.168.1.5:9000", Others: []string{"http://10.8.0.2:9000"}}
	for _, c := range []struct {
		ip           net.IP
		urls         gateway.URLs
		public, want string
	}{
		{net.IPv6loopback, gateway.URLs{}, "", "start with --addr :9000"},
		{net.IPv6loopback, gateway.URLs{}, "https://play.example.com", "join at https://play.example.com"},
		{net.IPv6zero, gateway.URLs{}, "", "on no network"},
		{net.IPv6zero, home, "", "join at http://192.168.1.5:9000\n"},
		{net.IPv6zero, home, "", "other networks, it is http://10.8.0.2:9000"},
	} {
		if got := howFriendsJoin(&net.TCPAddr{IP: c.ip, Port: 9000}, c.urls, c.public); !strings.Contains(got, c.want) {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
