// Command server is a hall with its defaults, whose one game is Hearts.
package main

import (
	"context"
	"flag"
	"log"
	"net"

	"github.com/playhall/playhall/bench/cards/hearts"
	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/hall"
)

func main() {
	config := hall.Config{Games: []game.Game{hearts.Game{}}, TrustLoopback: true}
	port := flag.String("port", "0", "the port to listen on")
	flag.StringVar(&config.Data, "data", "", "the data folder")
	flag.StringVar(&config.Metrics, "metrics", "", "an address for profiles, such as 127.0.0.1:9090")
	flag.Parse()
	h, err := hall.Open(context.Background(), config)
	if err != nil {
		log.Fatal(err)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:"+*port)
	if err != nil {
		log.Fatal(err)
	}
	log.Fatal(h.Serve(context.Background(), listener))
}
