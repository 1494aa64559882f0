package protocol_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"log"

	"github.com/playhall/playhall/protocol"
)

// An update that awaits the viewer is answered with one of its legal moves.
func Example() {
	const frame = `{"update":{"room":"m4xq","seq":3,"seat":1,"view":{},"legal":["pass"],"decision":{"id":7,"kind":"turn","seats":[1]}}}`
	var message protocol.Message
	if err := json.Unmarshal([]byte(frame), &message); err != nil {
		log.Fatal(err)
	}

	if u := message.Update; u != nil && u.Awaited() {
		answer, _ := json.Marshal(protocol.Request{ID: "k3-1", Move: &protocol.Move{Room: u.Room, Decision: u.Decision.ID, Move: u.Legal[0]}})
		fmt.Println(string(answer))
	}
	// Output: {"id":"k3-1","move":{"room":"m4xq","decision":7,"move":"pass"}}
}

func ExampleRefusal_Is() {
	var err error = &protocol.Refusal{Code: "bad-seat-count", Args: map[string]string{"min": "2", "max": "8"}}

	fmt.Println(errors.Is(err, protocol.CodeBadSeatCount.Refuse()))
	// Output: true
}
