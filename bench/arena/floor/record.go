package main

import (
	"fmt"
	"time"

	"github.com/playhall/playhall/bench/arena/script"
	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/arena"
)

const (
	// recordedTicks is 20 seconds, which then repeat.
	recordedTicks = 400
	// A frame under 126 bytes has a header of two: this one, and its length.
	finalBinary = 0x82
	maxShort    = 125
)

// record plays the scripts in the real game, and keeps the first seat's frames.
func record(room, players int) (frames [][]byte, err error) {
	rules := arena.New()
	world, err := rules.Start(game.Seed{byte(room)}, nil)
	if err != nil {
		return nil, err
	}
	var scripts []*script.Player
	for seat := range players {
		world.Join(game.Player{ID: fmt.Sprint(seat)})
		scripts = append(scripts, script.New(room, seat))
	}
	world.Step() // everyone joins and appears
	length := rules.Info().Tick
	for tick := range recordedTicks {
		for seat, player := range scripts {
			if (time.Duration(tick)*length+player.Delay)%script.KeyEvery >= length {
				continue
			}
			if err := world.Input(game.Seat(seat), player.AppendInput(nil, tick)); err != nil {
				return nil, err
			}
		}
		world.Step()
		frame := world.AppendDelta(world.AppendAck(nil, 0))
		if len(frame) > maxShort {
			return nil, fmt.Errorf("a frame of %d bytes needs a longer header", len(frame))
		}
		frames = append(frames, append([]byte{finalBinary, byte(len(frame))}, frame...))
	}
	return frames, nil
}
