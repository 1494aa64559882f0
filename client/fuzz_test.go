package client

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/playhall/playhall/protocol"
)

// FuzzMessages holds that whatever a hall sends ends the connection with a reason, or reaches Next with its views whole.
func FuzzMessages(f *testing.F) {
	f.Add(`{"welcome":{"player":{"id":"a"}}}` + "\n" + `{"update":{"room":"r","seq":1,"reset":true,"view":{"a":[1]},"legal":["x"]}}` + "\n" +
		`{"update":{"room":"r","seq":2,"patch":[{"op":"add","path":"/view/a/1","value":2},{"op":"remove","path":"/legal/0"}]}}` + "\n" +
		`{"reply":{"id":"a"}}` + "\n" + `{"reply":{"id":"a","refusal":{"code":"too-fast"}}}` + "\n" + `{"bye":{"code":"banned"}}`)
	f.Fuzz(func(t *testing.T, frames string) {
		c := &Client{views: newViews(), waiting: map[string]chan protocol.Reply{"a": make(chan protocol.Reply, 1)}}
		c.views.sending(&protocol.Request{ID: "a", Unwatch: &protocol.InRoom{Room: "r"}})
		for frame := range strings.Lines(frames) {
			var message protocol.Message
			if json.Unmarshal([]byte(frame), &message) != nil || c.route(message) != nil {
				break
			}
		}
		for message, ok := c.pop(); ok; message, ok = c.pop() {
			if u := message.Update; u != nil && (u.Patch != nil || u.View != nil && !json.Valid(u.View)) {
				t.Fatalf("got %+v", u)
			}
		}
	})
}
