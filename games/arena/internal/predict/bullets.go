package predict

import "github.com/playhall/playhall/games/arena/internal/sim"

// The player is drawn slightly in the future and everyone else slightly in the
// past, so each bullet is drawn at a time of its own. One that threatens the
// player speeds up until it is at the player's time, so that a miss on the screen
// is a real miss. Any other slows down until it is at the others' time.
const (
	threatSpeed   = 2
	harmlessSpeed = 0.75
	// threatWidth is how many cells beside a bullet's path it still threatens.
	threatWidth = 3
)

// BulletPose is a bullet in flight.
type BulletPose struct {
	// ID stays the same from one view to the next.
	ID    int
	Owner int
	At    Point
	Dir   sim.Dir
}

func (c *Client) bulletPoses(own *forecast) (poses []BulletPose) {
	elapsed := c.now - c.drawnAt
	times := map[int]float64{}
	for _, b := range c.bullets(own) {
		id := b.Born*sim.MaxFighters + b.Owner
		at, drawn := c.bulletTimes[id]
		switch {
		case !drawn:
			at = float64(b.Born)
		case own != nil && b.Owner != c.seat && threatens(b, int(at), own.world.Fighters[0].Cell):
			at += elapsed * threatSpeed
		default:
			at += elapsed * harmlessSpeed
		}
		at = max(min(at, c.ownTime), c.shownTime)
		times[id] = at
		if flown := max(at-float64(b.Born), 0) / sim.FlightSteps; flown < float64(b.Range)+0.5 {
			offset := b.Dir.Offset()
			poses = append(poses, BulletPose{ID: id, Owner: b.Owner, Dir: b.Dir, At: Point{
				X: float64(b.Origin.X) + float64(offset.X)*flown,
				Y: float64(b.Origin.Y) + float64(offset.Y)*flown,
			}})
		}
	}
	c.bulletTimes, c.drawnAt = times, c.now
	return poses
}

// bullets lists those being played back, then the player's own that are newer.
func (c *Client) bullets(own *forecast) []sim.Bullet {
	bullets := append([]sim.Bullet(nil), c.shown.Bullets...)
	for _, b := range c.latest.Bullets {
		if b.Owner == c.seat && b.Born > c.shown.Step {
			bullets = append(bullets, b)
		}
	}
	if own != nil {
		for _, b := range own.world.Bullets {
			b.Owner = c.seat
			bullets = append(bullets, b)
		}
	}
	return bullets
}

func threatens(b sim.Bullet, step int, player sim.Cell) bool {
	ahead, right := b.At(step).Sight(b.Dir, player)
	return ahead >= 0 && right >= -threatWidth && right <= threatWidth
}
