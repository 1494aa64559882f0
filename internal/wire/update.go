package wire

import (
	"encoding/json"
	"strconv"

	"github.com/playhall/playhall/protocol"
)

// EncodeUpdate gives the same frame as Encode. It trusts the update's raw JSON
// to come from encoding/json, which would check and copy all of it again.
func EncodeUpdate(u *protocol.Update) []byte {
	f := make(frame, 0, sizeOf(u)).text(`{"update":{"room":`, u.Room).number(`,"seq":`, u.Seq).flag(`,"reset":true`, u.Reset)
	if u.Seat != nil {
		f = f.number(`,"seat":`, *u.Seat)
	}
	f = f.raw(`,"view":`, u.View)
	if u.Legal != nil {
		f = list(f, `,"legal":`, u.Legal, func(f frame, move string) frame { return f.text("", move) })
	}
	if u.Patch != nil {
		f = list(f, `,"patch":`, u.Patch, func(f frame, e protocol.Edit) frame {
			return append(f.text(`{"op":`, string(e.Op)).text(`,"path":`, e.Path).raw(`,"value":`, e.Value), '}')
		})
	}
	if d := u.Decision; d != nil {
		f = f.number(`,"decision":{"id":`, d.ID).text(`,"kind":`, d.Kind)
		f = append(list(f, `,"seats":`, d.Seats, func(f frame, seat int) frame { return f.number("", seat) }), '}')
	}
	if c := u.Clock; c != nil {
		f = append(f.number(`,"clock":{"leftMs":`, int(c.LeftMs)).number(`,"limitMs":`, int(c.LimitMs)), '}')
	}
	if u.Undone != nil {
		f = f.marshal(`,"undone":`, u.Undone)
	}
	if len(u.Events) > 0 {
		f = list(f, `,"events":`, u.Events, func(f frame, e protocol.Event) frame {
			return append(f.number(`{"key":`, e.Key).raw(`,"data":`, e.Data), '}')
		})
	}
	f = f.flag(`,"undo":true`, u.Undo)
	if len(u.Standings) > 0 {
		f = f.marshal(`,"standings":`, u.Standings)
	}
	return append(f, "}}"...)
}

// sizeOf is a guess that mostly spares the frame from growing.
func sizeOf(u *protocol.Update) int {
	size := 192 + len(u.View) + 24*len(u.Legal)
	for _, e := range u.Patch {
		size += 36 + len(e.Path) + len(e.Value)
	}
	for _, e := range u.Events {
		size += 24 + len(e.Data)
	}
	return size
}

// frame is JSON being written. Each method adds some literal text and then a value.
type frame []byte

func (f frame) number(before string, n int) frame {
	return strconv.AppendInt(append(f, before...), int64(n), 10)
}

func (f frame) text(before, text string) frame {
	for _, c := range []byte(text) {
		if c < ' ' || c > '~' || c == '"' || c == '\\' || c == '<' || c == '>' || c == '&' {
			return f.marshal(before, text)
		}
	}
	return append(append(append(append(f, before...), '"'), text...), '"')
}

func (f frame) flag(member string, set bool) frame {
	if !set {
		return f
	}
	return append(f, member...)
}

func (f frame) raw(before string, value json.RawMessage) frame {
	if value == nil {
		return f
	}
	return append(append(f, before...), value...)
}

func (f frame) marshal(before string, value any) frame {
	text, _ := json.Marshal(value) // it is only given text and numbers
	return f.raw(before, text)
}

func list[T any](f frame, before string, items []T, add func(frame, T) frame) frame {
	f = append(append(f, before...), '[')
	for i, item := range items {
		f = add(f.flag(",", i > 0), item)
	}
	return append(f, ']')
}
