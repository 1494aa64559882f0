package terminal

import (
	"image/color"
	"slices"
	"time"

	uv "github.com/charmbracelet/ultraviolet"

	"github.com/playhall/playhall/games/arena/internal/predict"
	"github.com/playhall/playhall/games/arena/internal/sim"
)

const (
	blastTime   = 300 * time.Millisecond
	blastRadius = 3
	// threatLanes is how far beside the player a line of fire is worth a warning.
	threatLanes = 3
)

var arrows = [...]string{sim.Up: "^", sim.Right: ">", sim.Down: "v", sim.Left: "<"}

func (s *scene) drawGround(c *canvas, cam camera) {
	for y := range cam.rows {
		for x := range cam.columns {
			top := sim.Cell{X: cam.corner.X + x, Y: cam.corner.Y + y*cam.cellsPerRow}
			bottom := top.Moved(sim.Down, cam.cellsPerRow-1)
			switch upper, lower := s.isWall(top), s.isWall(bottom); {
			case upper && lower:
				c.put(x, y+1, "█", wall)
			case upper:
				c.put(x, y+1, "▀", wall)
			case lower:
				c.put(x, y+1, "▄", wall)
			case isMark(top) || isMark(bottom):
				c.put(x, y+1, "·", quiet)
			}
		}
	}
}

// isWall gives the outer wall a thickness of one.
func (s *scene) isWall(cell sim.Cell) bool {
	return cell.X >= -1 && cell.X <= sim.Width && cell.Y >= -1 && cell.Y <= sim.Height && s.view.World.Field.Wall(cell)
}

// isMark dots the floor, or a camera that follows would hide the movement.
func isMark(cell sim.Cell) bool { return cell.Inside() && cell.X%10 == 5 && cell.Y%5 == 2 }

func (s *scene) drawActors(c *canvas, cam camera) {
	for _, item := range s.news {
		if age := s.now - item.at; age < blastTime {
			radius := 1 + int(blastRadius*age/blastTime)
			for d := sim.Up; d <= sim.Left; d++ {
				s.decorate(c, cam, item.At.Moved(d, radius), "*", blast)
				s.decorate(c, cam, item.At.Moved(d, radius-1).Moved(d.Rotated(1), radius-1), "+", blast)
			}
		}
	}
	for _, pose := range s.view.Fighters {
		cell := nearestCell(pose.At)
		if pose.Shielded {
			s.decorate(c, cam, cell.Moved(sim.Left, 1), "(", shield)
			s.decorate(c, cam, cell.Moved(sim.Right, 1), ")", shield)
		}
		if pose.Seat == s.view.Seat {
			s.decorate(c, cam, cell.Moved(pose.Facing, max(cam.cellsPerRow, 1+bit(pose.Shielded))), arrows[pose.Facing], mine)
		}
	}
	for _, bullet := range s.view.Bullets {
		s.plot(c, cam, nearestCell(bullet.At), "$", danger)
	}
	// Backwards, as the player comes first and must never be hidden.
	for _, pose := range slices.Backward(s.view.Fighters) {
		style := rival
		if pose.Seat == s.view.Seat {
			style = mine
			if s.plain {
				style.Attrs |= uv.AttrReverse
			}
		}
		s.plot(c, cam, nearestCell(pose.At), "#", style)
	}
}

func bit(set bool) int {
	if set {
		return 1
	}
	return 0
}

// decorate draws an effect, which walls hide.
func (s *scene) decorate(c *canvas, cam camera, cell sim.Cell, glyph string, style uv.Style) {
	if x, y, visible := cam.place(cell); visible && !s.view.World.Field.Wall(cell) {
		c.put(x, y, glyph, style)
	}
}

// plot draws what fills a cell. Half blocks differ by colour alone, so without
// colour the glyph stays.
func (s *scene) plot(c *canvas, cam camera, cell sim.Cell, glyph string, style uv.Style) {
	x, y, visible := cam.place(cell)
	if !visible {
		return
	}
	if !s.square || s.plain {
		c.put(x, y, glyph, style)
		return
	}
	upper, lower := halves(c.CellAt(x, y))
	if (cell.Y-cam.corner.Y)%2 == 0 {
		c.put(x, y, "▀", uv.Style{Fg: style.Fg, Bg: lower})
	} else {
		c.put(x, y, "▄", uv.Style{Fg: style.Fg, Bg: upper})
	}
}

func halves(cell *uv.Cell) (upper, lower color.Color) {
	switch cell.Content {
	case "▀":
		return cell.Style.Fg, cell.Style.Bg
	case "▄":
		return cell.Style.Bg, cell.Style.Fg
	}
	return nil, nil
}

// drawThreats marks on the screen's edge what is beyond it: an arrow for each
// rival, bright if in line with the player, and "!" for a bullet on its way.
func (s *scene) drawThreats(c *canvas, cam camera) {
	for _, pose := range s.view.Fighters {
		cell := nearestCell(pose.At)
		x, y, visible := cam.place(cell)
		if visible {
			continue
		}
		d, style := cam.bearing(cell), distant
		if _, right := s.focus.Sight(d, cell); max(right, -right) <= threatLanes {
			style = rival
		}
		c.put(x, y, arrows[d], style)
	}
	for _, bullet := range s.view.Bullets {
		if x, y, visible := cam.place(nearestCell(bullet.At)); !visible && s.isIncoming(bullet) {
			c.put(x, y, "!", danger)
		}
	}
}

func (s *scene) isIncoming(bullet predict.BulletPose) bool {
	ahead, right := nearestCell(bullet.At).Sight(bullet.Dir, s.focus)
	return bullet.Owner != s.view.Seat && ahead > 0 && max(right, -right) <= threatLanes
}

// bearing is the edge that a cell out of sight lies beyond.
func (cam camera) bearing(cell sim.Cell) sim.Dir {
	switch {
	case cell.Y < cam.corner.Y:
		return sim.Up
	case cell.Y >= cam.corner.Y+cam.rows*cam.cellsPerRow:
		return sim.Down
	case cell.X < cam.corner.X:
		return sim.Left
	}
	return sim.Right
}
