package halltest

import (
	"encoding/json"

	"github.com/playhall/playhall/protocol"
)

// Received lists what one field held, in each message of a tab that had it.
func Received[T any](p *Tab, field func(protocol.Message) *T) (values []T) {
	p.Helper()
	p.Settle()
	for _, frame := range p.Frames {
		var m protocol.Message
		p.Must(json.Unmarshal([]byte(frame), &m))
		if value := field(m); value != nil {
			values = append(values, *value)
		}
	}
	return values
}

func (p *Tab) ChatReceived() []protocol.ChatLine {
	return Received(p, func(m protocol.Message) *protocol.ChatLine { return m.Chat })
}

func (p *Tab) Rights() []protocol.Rights {
	return Received(p, func(m protocol.Message) *protocol.Rights { return m.Rights })
}

func (p *Tab) WatchChat(room string) protocol.ChatPage {
	p.Helper()
	return *p.Do(protocol.Request{WatchChat: &protocol.InChat{Room: room}}).Chat
}

func Saying(room, text string) protocol.Request {
	return protocol.Request{Say: &protocol.Say{Room: room, Text: text}}
}

// Say gives the id of the new line.
func (p *Tab) Say(room, text string) int64 {
	p.Helper()
	p.Do(Saying(room, text))
	lines := p.Do(protocol.Request{ChatHistory: &protocol.ChatHistory{Room: room}}).Chat.Lines
	return lines[len(lines)-1].ID
}

func Transcript(lines []protocol.ChatLine) (said []string) {
	for _, line := range lines {
		said = append(said, line.Name+": "+line.Text)
	}
	return said
}
