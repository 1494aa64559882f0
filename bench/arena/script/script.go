// Package script is what the made-up players press, whichever server they play on.
package script

import (
	"encoding/binary"
	"math/rand/v2"
	"time"
)

// KeyEvery gives two turns and two shots a second.
const KeyEvery = 250 * time.Millisecond

// From games/arena/internal/wire/doc.go.
const (
	turnUp       = 1
	fire         = 5
	stepsPerTick = 3
)

// Player turns and shoots by turns.
type Player struct {
	// Delay comes before the first key: fingers keep time with neither the server nor each other.
	Delay time.Duration

	chance  *rand.Rand
	heading int
	number  uint16
}

// New makes the same player for the same room and seat.
func New(room, seat int) *Player {
	chance := rand.New(rand.NewPCG(uint64(room), uint64(seat)))
	return &Player{Delay: time.Duration(chance.Int64N(int64(KeyEvery))), chance: chance}
}

// AppendInput appends the next key, due at once for a player who has seen some ticks.
func (p *Player) AppendInput(b []byte, ticks int) []byte {
	action := fire
	if p.number++; p.number%2 == 1 {
		p.heading = (p.heading + 1 + p.chance.IntN(3)) % 4
		action = turnUp + p.heading
	}
	b = binary.LittleEndian.AppendUint16(append(b, byte(action)), p.number)
	return binary.LittleEndian.AppendUint16(b, uint16(ticks*stepsPerTick))
}
