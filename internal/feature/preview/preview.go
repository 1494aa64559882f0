// Package preview writes Open Graph tags into the web client's page, so that a chat
// app can show what a link leads to. A preview is the same for everyone, and tells
// only what the link would show to a stranger.
package preview

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"html"
	"io/fs"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/playhall/playhall/internal/feature/club"
	"github.com/playhall/playhall/internal/feature/tournament"
	"github.com/playhall/playhall/internal/turn"
	"github.com/playhall/playhall/protocol"
)

// readWithin keeps a slow store from holding up a player's page, which then goes without its preview.
const readWithin = 500 * time.Millisecond

type Config struct {
	Club        *club.Club
	Rooms       *turn.Rooms
	Tournaments *tournament.Tournaments
	// Pages are the web client's files, which bring the previews' words and pictures. They may be nil.
	Pages fs.FS
	// Origin gives the hall's address, as a picture's must be whole.
	Origin func(*http.Request) string
}

type Previews struct {
	Config
	art art
}

func New(config Config) (*Previews, error) {
	art, err := readArt(config.Pages, config.Rooms.Games.About())
	return &Previews{config, art}, err
}

// card is one preview. Its picture is a path, and wide if it is a game's.
type card struct {
	title, text, picture string
	wide                 bool
}

// FillPage adds the tags for the address at which the page was asked for.
func (p *Previews) FillPage(r *http.Request, page []byte) []byte {
	ctx, cancel := context.WithTimeout(r.Context(), readWithin)
	defer cancel()
	club := p.Club.Public()
	c := p.cardOf(ctx, club, r.URL.Path)

	var tags bytes.Buffer
	for _, tag := range [][2]string{
		{"og:type", "website"}, {"og:site_name", club.Name}, {"og:title", c.title}, {"og:description", c.text}, {"og:image", p.Origin(r) + c.picture},
	} {
		fmt.Fprintf(&tags, `<meta property="%s" content="%s" />`, tag[0], html.EscapeString(tag[1]))
	}
	if c.wide {
		tags.WriteString(`<meta name="twitter:card" content="summary_large_image" />`)
	}
	return bytes.Replace(page, []byte("</head>"), append(tags.Bytes(), "</head>"...), 1)
}

// cardOf gives the hall's own card wherever there is no more to tell, so that a
// private room looks like one that does not exist.
func (p *Previews) cardOf(ctx context.Context, club protocol.Club, path string) card {
	words := p.art.wordsIn(club.Language)
	c := card{title: club.Name, text: cmp.Or(club.Welcome, words.Hall), picture: "/icon-512.png"}
	if club.Logo != "" {
		c.picture = club.Logo + "512.png"
	}
	if club.MembersOnly {
		c.text = words.MembersOnly
		return c
	}

	page, address, _ := strings.Cut(strings.Trim(path, "/"), "/")
	game := page
	switch title := words.Games[game]; {
	case page == "r" || page == "replay":
		room, shown := p.findRoom(ctx, address)
		if !shown || page == "replay" && room.Status != protocol.StatusFinished {
			return c
		}
		game = room.Game
		c.title, c.text = describe(room, page == "replay", words)
	case page == "tournaments":
		about, err := p.Tournaments.PublicListing(ctx, address)
		if err != nil || !p.admitsStrangers(ctx) {
			return c
		}
		game = about.Setup.Game
		c.title = titleOf(about.Setup.Name, game, words)
		c.text = strings.ReplaceAll(words.Tournament, "{{players}}", strconv.Itoa(about.Entrants))
	case title != "" && !slices.Contains(club.Hidden, game):
		c.title = title
	default:
		return c
	}
	if picture := p.art.pictures[game]; picture != "" {
		c.picture, c.wide = picture, true
	}
	return c
}

// admitsStrangers asks the store, as this node may not have heard of a change yet.
func (p *Previews) admitsStrangers(ctx context.Context) bool { return p.Club.Admit(ctx, "") == nil }

func (p *Previews) findRoom(ctx context.Context, address string) (room protocol.Listing, shown bool) {
	if !p.admitsStrangers(ctx) {
		return room, false
	}
	roster, _, err := p.Rooms.Enter(ctx, address, "")
	return roster.Listing, err == nil && roster.Status != protocol.StatusClosed
}

func describe(room protocol.Listing, replay bool, words words) (title, text string) {
	state, free := words.Finished, room.Seats-len(room.Players)
	switch {
	case replay:
		state = words.Replay
	case room.Status == protocol.StatusPlaying:
		state = words.Playing
	case room.Status == protocol.StatusOpen && free == 0:
		state = words.Full
	case room.Status == protocol.StatusOpen:
		state = strings.NewReplacer("{{free}}", strconv.Itoa(free), "{{seats}}", strconv.Itoa(room.Seats)).Replace(words.Free)
	}
	return titleOf(room.Name, room.Game, words), join(" · ", state, join(", ", room.Players...))
}

func titleOf(name, game string, words words) string {
	return join(" · ", name, cmp.Or(words.Games[game], game))
}

// join leaves out what is empty, such as the name of a player who has deleted their data.
func join(between string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), between)
}
