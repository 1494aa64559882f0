package terminal

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/playhall/playhall/games/arena/internal/sim"
)

const (
	feedLines = 3
	nameWidth = 16
)

func (s *scene) drawStatus(c *canvas) {
	w, seat := s.view.World, s.view.Seat
	left := max(w.RoundEnd-w.Step+sim.StepsPerSecond-1, 0) / sim.StepsPerSecond
	status := fmt.Sprintf(" %d:%02d   watching", left/60, left%60)
	if w.Present(seat) {
		status = fmt.Sprintf(" %d:%02d   place %d of %d   kills %d   deaths %d",
			left/60, left%60, w.Rank(seat), len(standings(w)), w.Fighters[seat].Kills, w.Fighters[seat].Deaths)
	}
	c.text(0, 0, strings.Repeat(" ", s.columns), bar)
	end := c.text(0, 0, status, bar)
	title := fmt.Sprintf("Arena · %s · round %d ", s.title, w.Round)
	if start := s.columns - ansi.StringWidth(title); start > end+1 {
		c.text(start, 0, title, bar)
	}
}

func (s *scene) drawHelp(c *canvas) {
	help := "WASD/arrows move   Space fire   Tab scores   V square cells   Q quit"
	if len(help) > s.columns {
		help = "WASD move  Space fire  Tab  V  Q quit"
	}
	if s.quitting {
		c.centred(s.rows-1, "Press Q again to quit", strong)
	} else {
		c.centred(s.rows-1, help, quiet)
	}
}

// drawFeed lists the last kills. Fighters and bullets are drawn over it.
func (s *scene) drawFeed(c *canvas) {
	for i, item := range s.news[max(len(s.news)-feedLines, 0):] {
		line, style := shortName(item.ShooterName)+" shot "+shortName(item.VictimName), quiet
		if item.Shooter == s.view.Seat || item.Victim == s.view.Seat {
			style = strong
		}
		c.text(s.columns-2-ansi.StringWidth(line), 2+i, line, style)
	}
}

func (s *scene) drawNotices(c *canvas) {
	w, seat := s.view.World, s.view.Seat
	switch {
	case !s.live:
		c.centred(s.rows/2, "  Reconnecting…  ", bar)
	case !w.Playing():
		s.drawScores(c, fmt.Sprintf("Round over · next in %d", secondsUntil(w, w.RoundEnd+sim.BreakSteps)))
	case s.showScores:
		s.drawScores(c, "Scores")
	case w.Present(seat) && w.Fighters[seat].SpawnAt > w.Step:
		c.centred(s.rows/4, fmt.Sprintf("  Shot by %s · back in %d  ", shortName(s.killer), secondsUntil(w, w.Fighters[seat].SpawnAt)), bar)
	}
}

func secondsUntil(w *sim.World, step int) int { return (step-w.Step-1)/sim.StepsPerSecond + 1 }

// drawScores shows the best that fit, and the player among them wherever they rank.
func (s *scene) drawScores(c *canvas, heading string) {
	w := s.view.World
	seats := standings(w)
	if room := s.rows - 8; len(seats) > room {
		if slices.Index(seats, s.view.Seat) >= room {
			seats[room-1] = s.view.Seat
		}
		seats = seats[:room]
	}
	const inner = nameWidth + 22
	x, y := (s.columns-inner-2)/2, (s.rows-len(seats)-3)/2
	c.text(x, y, "┌"+strings.Repeat("─", inner)+"┐", normal)
	c.centred(y, " "+heading+" ", strong)
	for i := range len(seats) + 1 {
		c.text(x, y+1+i, "│"+strings.Repeat(" ", inner)+"│", normal)
	}
	c.text(x, y+2+len(seats), "└"+strings.Repeat("─", inner)+"┘", normal)
	c.text(x+inner-12, y+1, "kills deaths", quiet)
	for i, seat := range seats {
		f, style, note := &w.Fighters[seat], normal, ""
		if seat == s.view.Seat {
			style, note = mine, " you"
		} else if f.Bot {
			note = " bot"
		}
		end := c.text(x+2, y+2+i, fmt.Sprintf("%2d %s", w.Rank(seat), shortName(f.Name)), style)
		c.text(end, y+2+i, note, quiet)
		c.text(x+inner-12, y+2+i, fmt.Sprintf("%5d %6d", f.Kills, f.Deaths), style)
	}
}

func standings(w *sim.World) (seats []int) {
	for seat := range w.Fighters {
		if w.Present(seat) {
			seats = append(seats, seat)
		}
	}
	slices.SortStableFunc(seats, func(a, b int) int {
		f, g := &w.Fighters[a], &w.Fighters[b]
		return cmp.Compare(bit(g.Beats(f)), bit(f.Beats(g)))
	})
	return seats
}

// shortName cleans a name again, as a remote hall cannot be trusted either.
func shortName(name string) string { return ansi.Truncate(sim.CleanName(name), nameWidth, "…") }
