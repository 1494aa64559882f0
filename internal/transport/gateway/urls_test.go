package gateway

import (
	"net"
	"net/http"
	"net/netip"
	"reflect"
	"testing"

	"github.com/playhall/playhall/internal/transport/router"
)

func TestAnInvitationHasAnAddressThatAFriendCanOpen(t *testing.T) {
	const lan = "http://192.168.1.5:8080"
	for _, c := range []struct {
		network, page, invite string
		localOnly             bool
	}{
		{lan, "localhost:8080", lan, false},
		{lan, "127.0.0.1:8080", lan, false},
		{lan, "[::1]:8080", lan, false},
		{lan, "0.0.0.0:8080", lan, false},
		{lan, "10.0.0.2:8080", "", false},
		{"", "play.example.com", "", false},
		{"", "127.0.0.1:8080", "", true},
	} {
		g := &Gateway{Config: Config{Router: &router.Router{}}, urls: URLs{Network: c.network}}
		if invite, localOnly := g.inviteOrigin(&http.Request{Host: c.page}); invite != c.invite || localOnly != c.localOnly {
			t.Errorf("%+v gave %q, %v", c, invite, localOnly)
		}
	}
}

func TestReachFollowsTheBoundAddress(t *testing.T) {
	machine := []netip.Addr{netip.MustParseAddr("172.17.0.1"), netip.MustParseAddr("192.168.1.5")}
	for bound, want := range map[string]URLs{
		"127.0.0.1:80":   {Own: "http://127.0.0.1:80"},
		"[::1]:80":       {Own: "http://[::1]:80"},
		"192.168.1.5:80": {Own: "http://192.168.1.5:80", Network: "http://192.168.1.5:80"},
		"[::]:80":        {Own: "http://127.0.0.1:80", Network: "http://192.168.1.5:80", Others: []string{"http://172.17.0.1:80"}},
	} {
		if got := urlsOf(net.TCPAddrFromAddrPort(netip.MustParseAddrPort(bound)), machine); !reflect.DeepEqual(got, want) {
			t.Errorf("%s gave %+v", bound, got)
		}
	}
}
