package gateway

import (
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
)

// URLs are the addresses at which a listening hall can be opened.
type URLs struct {
	// Own is the address to open on the hall's machine.
	Own string
	// Network is the address for other machines. It is empty if there is none.
	Network string
	// Others are its addresses on networks that friends are less likely to be on.
	Others []string
}

// URLsOf works them out from a listener's address.
func URLsOf(listening net.Addr) URLs { return urlsOf(listening, machineAddresses()) }

func urlsOf(listening net.Addr, machine []netip.Addr) URLs {
	bound, err := netip.ParseAddrPort(listening.String())
	if err != nil {
		return URLs{}
	}
	at := func(ip netip.Addr) string { return "http://" + netip.AddrPortFrom(ip, bound.Port()).String() }
	switch ip := bound.Addr(); {
	case ip.IsLoopback():
		return URLs{Own: at(ip)}
	case !ip.IsUnspecified():
		return URLs{Own: at(ip), Network: at(ip)}
	}
	urls := URLs{Own: at(netip.AddrFrom4([4]byte{127, 0, 0, 1}))}
	// Containers and VPNs mostly take their addresses from the other private ranges.
	home := netip.MustParsePrefix("192.168.0.0/16")
	likeliest := max(0, slices.IndexFunc(machine, home.Contains))
	for i, ip := range machine {
		if i == likeliest {
			urls.Network = at(ip)
		} else {
			urls.Others = append(urls.Others, at(ip))
		}
	}
	return urls
}

// machineAddresses lists the IPv4 addresses at which other machines may find this one.
func machineAddresses() (found []netip.Addr) {
	interfaces, _ := net.Interfaces() // without any, there is no such address
	for _, adapter := range interfaces {
		if adapter.Flags&net.FlagRunning == 0 {
			continue
		}
		addresses, _ := adapter.Addrs()
		for _, address := range addresses {
			prefix, _ := netip.ParsePrefix(address.String())
			if ip := prefix.Addr(); ip.Is4() && ip.IsGlobalUnicast() {
				found = append(found, ip)
			}
		}
	}
	return found
}

// inviteOrigin gives the origin for a page's invitations, if its own will not do for a friend.
func (g *Gateway) inviteOrigin(r *http.Request) (origin string, localOnly bool) {
	if g.Router.PublicURL != nil {
		return g.Router.PublicURL.String(), false
	}
	host := (&url.URL{Host: r.Host}).Hostname()
	ip, _ := netip.ParseAddr(host)
	if ip.IsLoopback() || ip.IsUnspecified() || strings.HasSuffix("."+host, ".localhost") {
		return g.urls.Network, g.urls.Network == ""
	}
	return "", false
}
