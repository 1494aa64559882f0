package hall_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"net"
	"os"

	"github.com/playhall/playhall/client"
	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution"
	"github.com/playhall/playhall/hall"
	"github.com/playhall/playhall/web"
)

func ExampleRun() {
	config := hall.Config{Games: []game.Game{evolution.New()}, Pages: web.Pages(), Data: "hall-data"}
	if err := hall.Run(context.Background(), "127.0.0.1:8080", config); err != nil {
		log.Fatal(err)
	}
}

// A hall on a free port, as a test wants it.
func ExampleOpen() {
	data, err := os.MkdirTemp("", "hall")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(data)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		log.Panic(err)
	}
	ctx, stop := context.WithCancel(context.Background())
	h, err := hall.Open(ctx, hall.Config{Games: []game.Game{evolution.New()}, Data: data})
	if err != nil {
		log.Panic(err)
	}
	served := make(chan error)
	go func() { served <- h.Serve(ctx, listener) }()

	if c, err := client.Dial(ctx, "http://"+listener.Addr().String(), client.Options{}); err == nil {
		fmt.Println(c.Welcome().Games[0].Key)
		c.Close()
	}

	stop()
	fmt.Println(errors.Join(<-served, h.Close()))
	// Output:
	// evolution
	// <nil>
}
