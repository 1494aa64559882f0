// Command ferry hosts a hall with one game: Ferry, for two to four players.
package main

import (
	"context"
	"embed"
	"flag"
	"io/fs"
	"log"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/hall"
	"github.com/playhall/playhall/web"
)

//go:embed table.js table.css tile.svg
var page embed.FS

func main() {
	addr := flag.String("addr", "127.0.0.1:8080", "the address to listen on")
	data := flag.String("data", "ferry-data", "the folder to keep players and games in")
	generic := flag.Bool("generic", false, "use the hall's generic page")
	flag.Parse()

	config := hall.Config{Games: []game.Game{ferry}, Pages: web.Pages(), Data: *data}
	if !*generic {
		config.GamePages = map[string]fs.FS{"ferry": page}
	}
	if err := hall.Run(context.Background(), *addr, config); err != nil {
		log.Fatal(err)
	}
}
