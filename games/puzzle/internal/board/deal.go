package board

import (
	"fmt"
	"math/bits"
	"slices"
	"strconv"
)

// Difficulty is a number of scramble steps, or Uniform.
type Difficulty int

const (
	// Uniform makes every solvable board but the goal equally likely.
	Uniform Difficulty = -1
	// MaxSteps is far more than it takes to mix the largest board.
	MaxSteps Difficulty = 1_000_000
	// MaxHallSteps keeps a deal that any guest may ask for to a fraction of a millisecond.
	MaxHallSteps Difficulty = 10_000
)

// ParseDifficulty reads a number of steps up to most, or "max" for Uniform.
func ParseDifficulty(text string, most Difficulty) (Difficulty, error) {
	if text == "max" {
		return Uniform, nil
	}
	steps, err := strconv.Atoi(text)
	if err != nil || steps < 0 || Difficulty(steps) > most {
		return 0, fmt.Errorf(`difficulty %q is neither "max" nor a number of steps up to %d`, text, most)
	}
	return Difficulty(steps), nil
}

// Deal returns a board that is solvable and not solved. The npm package deals
// the same board from the same seed, and both must do so in every release.
func Deal(size Size, difficulty Difficulty, seed string) Board {
	chance := newChance(seed)
	if difficulty == Uniform {
		return shuffle(size, chance)
	}
	return scramble(size, int(difficulty), chance)
}

// scramble walks the blank away from the goal, and takes one more step if the
// walk comes back, as every twelfth step does on the smallest board.
func scramble(size Size, steps int, chance *chance) Board {
	b := Goal(size)
	blank, previous := size.Cells()-1, -1
	for step := 0; step < steps || b.Solved(); step++ {
		onward := slices.DeleteFunc(size.Neighbours(blank), func(cell int) bool { return cell == previous })
		previous, blank = blank, onward[chance.below(len(onward))]
		b.swap(previous, blank)
	}
	return b
}

// shuffle draws arrangements until one will do, as about every other one does.
func shuffle(size Size, chance *chance) Board {
	b := Goal(size)
	for b.Solved() || !b.Solvable() {
		for cell := size.Cells() - 1; cell > 0; cell-- {
			b.swap(cell, chance.below(cell+1))
		}
	}
	return b
}

func (b Board) swap(i, j int) { b.Tiles[i], b.Tiles[j] = b.Tiles[j], b.Tiles[i] }

// chance is Chris Doty-Humphrey's sfc32. It needs only 32-bit sums and shifts,
// so JavaScript matches it in a few lines.
type chance struct{ a, b, c, counter uint32 }

func newChance(seed string) *chance {
	const warmUp = 16
	c := &chance{counter: 1}
	for _, octet := range []byte(seed) {
		c.a ^= uint32(octet)
		c.next()
	}
	for range warmUp {
		c.next()
	}
	return c
}

func (c *chance) next() uint32 {
	out := c.a + c.b + c.counter
	c.a, c.b, c.c = c.b^c.b>>9, c.c+c.c<<3, bits.RotateLeft32(c.c, 21)+out
	c.counter++
	return out
}

// below draws evenly from 0 to n-1.
func (c *chance) below(n int) int {
	const span = 1 << 32
	for {
		if draw := int64(c.next()); draw < span-span%int64(n) {
			return int(draw % int64(n))
		}
	}
}
