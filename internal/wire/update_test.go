package wire_test

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/playhall/playhall/internal/wire"
	"github.com/playhall/playhall/protocol"
)

// fill sets every field at random, so a field that is added to an update and not to its encoder fails the test.
func fill(chance *rand.Rand, v reflect.Value, optional bool) {
	texts := []string{"", "feed a3", `"\`, "<", ">", "&", "\n", "\x7f", "ёж", "\u2028", "\xff"}
	switch {
	case optional && chance.IntN(3) == 0:
	case v.Type() == reflect.TypeFor[json.RawMessage]():
		text, _ := json.Marshal([]any{nil, texts[chance.IntN(len(texts))], texts}[chance.IntN(3)])
		v.SetBytes(text)
	case v.Kind() == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		fill(chance, v.Elem(), false)
	case v.Kind() == reflect.Struct:
		for field, value := range v.Fields() {
			fill(chance, value, strings.Contains(field.Tag.Get("json"), ",omit"))
		}
	case v.Kind() == reflect.Slice:
		length := chance.IntN(3)
		v.Set(reflect.MakeSlice(v.Type(), length, length))
		for i := range length {
			fill(chance, v.Index(i), false)
		}
	case v.Kind() == reflect.String:
		v.SetString(texts[chance.IntN(len(texts))])
	case v.Kind() == reflect.Bool:
		v.SetBool(true)
	default:
		v.SetInt(chance.Int64N(1000) - 1)
	}
}

func TestAnUpdateIsEncodedAsAnyOtherMessageIs(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 1))
	for range 500 {
		var u protocol.Update
		fill(chance, reflect.ValueOf(&u).Elem(), false)
		if got, want := wire.EncodeUpdate(&u), wire.Encode(protocol.Message{Update: &u}); string(got) != string(want) {
			t.Fatalf("got  %s\nwant %s", got, want)
		}
	}
}
