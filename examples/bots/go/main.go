// Command go takes a seat in a room and makes random moves: go run ./bots/go INVITATION-LINK
// With PLAYHALL_TOKEN it plays as that token's owner.
package main

import (
	"context"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"strings"

	"github.com/playhall/playhall/client"
	"github.com/playhall/playhall/protocol"
)

func main() {
	server, room, ok := strings.Cut(os.Args[len(os.Args)-1], "/r/")
	if !ok {
		log.Fatal("give a room's invitation link, such as http://127.0.0.1:8080/r/m4xq7c2hvd5t")
	}
	ctx := context.Background()
	c := must(client.Dial(ctx, server, client.Options{Name: "Go Bot", Token: os.Getenv("PLAYHALL_TOKEN")}))
	must(c.Do(ctx, protocol.Request{Sit: &protocol.Sit{Room: room}}))
	must(c.Send(ctx, protocol.Request{Ready: &protocol.Ready{Room: room, Ready: true}}))
	must(c.Do(ctx, protocol.Request{Watch: &protocol.InRoom{Room: room}}))
	for {
		switch m := must(c.Next(ctx)); {
		case m.Room != nil && m.Room.Closed != "":
			log.Fatal("the room was closed")
		case m.Update != nil && m.Update.Standings != nil:
			fmt.Println("finished in place", m.Update.Standings[*m.Update.Seat].Rank)
			return
		case m.Update != nil && m.Update.Awaited():
			// If the move comes too late, a newer update is on its way, so the reply needs no reading.
			move := m.Update.Legal[rand.N(len(m.Update.Legal))]
			must(c.Send(ctx, protocol.Request{Move: &protocol.Move{Room: room, Decision: m.Update.Decision.ID, Move: move}}))
		}
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
