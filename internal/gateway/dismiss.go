package gateway

import "github.com/playhall/playhall/protocol"

// Dismiss closes every socket of this node that has said hello.
func (g *Gateway) Dismiss(reason *protocol.Refusal) {
	g.online.mu.Lock()
	defer g.online.mu.Unlock()
	for _, tabs := range g.online.players {
		for _, tab := range tabs {
			tab.end(reason)
		}
	}
}
