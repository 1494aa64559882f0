package halltest

import (
	"encoding/json"

	"github.com/playhall/playhall/protocol"
)

// Received lists what one field held, in each message of a tab that had it.
func Received[T any](tab *Tab, field func(protocol.Message) *T) (values []T) {
	tab.Helper()
	tab.Settle()
	for _, frame := range tab.Frames {
		var m protocol.Message
		tab.Must(json.Unmarshal([]byte(frame), &m))
		if value := field(m); value != nil {
			values = append(values, *value)
		}
	}
	return values
}

func (tab *Tab) ChatReceived() []protocol.ChatLine {
	return Received(tab, func(m protocol.Message) *protocol.ChatLine { return m.Chat })
}

func (tab *Tab) Rights() []protocol.Rights {
	return Received(tab, func(m protocol.Message) *protocol.Rights { return m.Rights })
}

func (tab *Tab) WatchChat(room string) protocol.ChatPage {
	tab.Helper()
	return *tab.Do(protocol.Request{WatchChat: &protocol.InChat{Room: room}}).Chat
}

func Saying(room, text string) protocol.Request {
	return protocol.Request{Say: &protocol.Say{Room: room, Text: text}}
}

// Say gives the id of the new line.
func (tab *Tab) Say(room, text string) int64 {
	tab.Helper()
	tab.Do(Saying(room, text))
	lines := tab.Do(protocol.Request{ChatHistory: &protocol.ChatHistory{Room: room}}).Chat.Lines
	return lines[len(lines)-1].ID
}

func Transcript(lines []protocol.ChatLine) (said []string) {
	for _, line := range lines {
		said = append(said, line.Name+": "+line.Text)
	}
	return said
}
