package rules_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution/internal/rules"
)

// randomPlay lists the legal moves and makes one, dealing a new game whenever one ends.
type randomPlay struct {
	options rules.Options
	state   rules.State
	legal   []rules.Move
	dice    *rand.Rand
	games   int
}

func newRandomPlay(options rules.Options) *randomPlay {
	p := &randomPlay{options: options, dice: rand.New(rand.NewPCG(1, 2))}
	p.state.Reset(options, game.Seed{})
	return p
}

func (p *randomPlay) move(tb testing.TB) {
	if p.state.Phase == rules.Over {
		p.games++
		p.state.Reset(p.options, game.Seed{byte(p.games), byte(p.games >> 8), byte(p.games >> 16)})
	}
	seat := p.state.Awaited().First()
	p.legal = p.state.AppendLegal(p.legal[:0], seat)
	if err := p.state.Apply(seat, p.legal[p.dice.IntN(len(p.legal))]); err != nil {
		tb.Fatal(err)
	}
}

var benchTables = []struct {
	name    string
	options rules.Options
}{
	{"base", rules.Options{Players: 4, Decks: rules.Base}},
	{"every-deck", rules.Options{Players: 4, Decks: ^rules.ShortContinents}},
}

func BenchmarkRandomMove(b *testing.B) {
	for _, table := range benchTables {
		b.Run(table.name, func(b *testing.B) {
			p := newRandomPlay(table.options)
			b.ReportAllocs()
			for b.Loop() {
				p.move(b)
			}
		})
	}
}

func BenchmarkCopyMidGame(b *testing.B) {
	p := newRandomPlay(benchTables[0].options)
	for p.state.Round < 4 {
		p.move(b)
	}
	b.Run("reused", func(b *testing.B) {
		var world rules.State
		b.ReportAllocs()
		for b.Loop() {
			world.CopyFrom(&p.state)
		}
	})
	b.Run("fresh", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			p.state.Clone()
		}
	})
}

// crowdedTable is the start of a round for four. Each animal has two traits, and each seat a card for each.
func crowdedTable(tb testing.TB, animalsEach int) *rules.State {
	traits := [][2]rules.TraitKind{
		{rules.Carnivorous, rules.SharpVision}, {rules.Camouflage, rules.FatTissue}, {rules.Running, rules.Grazing},
	}
	var dealt rules.State
	dealt.Reset(benchTables[0].options, game.Seed{})
	table := rules.Position{Options: dealt.Options, Round: 2, Seats: make([]rules.Seat, 4), Deck: dealt.Deck}
	for i := range 4 * animalsEach {
		seat, kinds := &table.Seats[i/animalsEach], traits[i%len(traits)]
		seat.Hand = append(seat.Hand, dealt.Deck[i%len(dealt.Deck)])
		seat.Row = append(seat.Row, &rules.Piece{
			ID: rules.ID(i + 1), Owner: i / animalsEach, Traits: []rules.Trait{{Kind: kinds[0]}, {Kind: kinds[1]}},
		})
	}
	state := new(rules.State)
	if err := state.Load(table, game.Seed{}); err != nil {
		tb.Fatal(err)
	}
	return state
}

// BenchmarkCrowdedRound plays one round again and again. The work of a move is the moves listed for it.
func BenchmarkCrowdedRound(b *testing.B) {
	for _, animalsEach := range []int{3, 30} {
		b.Run(fmt.Sprintf("%d-animals", 4*animalsEach), func(b *testing.B) {
			table, p, listed := crowdedTable(b, animalsEach), newRandomPlay(benchTables[0].options), 0
			p.state.CopyFrom(table)
			b.ReportAllocs()
			for b.Loop() {
				if p.state.Round != table.Round {
					p.state.CopyFrom(table)
				}
				p.move(b)
				listed += len(p.legal)
			}
			b.ReportMetric(float64(listed)/float64(b.N), "listed/op")
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(listed), "ns/listed")
		})
	}
}
