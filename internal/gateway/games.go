package gateway

import (
	"fmt"
	"io"
	"net/http"

	"github.com/playhall/playhall/protocol"
)

// gamesFolder holds, under each game's key, the page that it brought.
const gamesFolder = "/games/"

// describeGames gives the welcome's list of games, and adds their own pages to the site.
func (g *Gateway) describeGames() ([]protocol.Game, error) {
	games := g.Rooms.Games()
	for i, game := range games {
		files := g.GamePages[game.Key]
		if files == nil {
			continue
		}
		folder := gamesFolder + game.Key + "/"
		if err := g.site.add(folder, files); err != nil {
			return nil, fmt.Errorf("reading the page of the game %q: %w", game.Key, err)
		}
		page := protocol.Page{
			Script: g.site.find(folder + "table.js"), Style: g.site.find(folder + "table.css"), Picture: g.site.find(folder + "tile.svg"),
		}
		games[i].Page = &page
	}
	return games, nil
}

func serveSchema(w http.ResponseWriter, _ *http.Request) error {
	w.Header().Set("Content-Type", "application/json")
	_, _ = io.WriteString(w, protocol.Schema()) // the caller has gone
	return nil
}
