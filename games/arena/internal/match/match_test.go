package match_test

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/arena/internal/match"
	"github.com/playhall/playhall/games/arena/internal/sim"
	"github.com/playhall/playhall/games/arena/internal/wire"
)

const ticksPerSecond = sim.StepsPerSecond / sim.StepsPerTick

func start(t testing.TB, checkpoint []byte, people int) *match.Match {
	t.Helper()
	m, err := match.New(game.Seed{7}, checkpoint)
	if err != nil {
		t.Fatal(err)
	}
	for i := range people {
		m.Join(person(i))
	}
	return m
}

func person(i int) game.Player { return game.Player{ID: strconv.Itoa(i), Name: "P" + strconv.Itoa(i)} }

func send(m *match.Match, seat int, action sim.Action) {
	var buffer [8]byte
	m.Input(game.Seat(seat), wire.AppendInput(buffer[:0], wire.Input{Action: action, Number: 1, Step: m.World().Step}))
}

// play runs ticks in which each person turns and shoots about twice a second.
func play(m *match.Match, chance *rand.Rand, ticks int) {
	for range ticks {
		for seat := range m.World().Fighters {
			if f := &m.World().Fighters[seat]; f.Present && !f.Bot && chance.IntN(10) == 0 {
				send(m, seat, sim.Turn(sim.Dir(chance.IntN(4))))
				send(m, seat, sim.Fire)
			}
		}
		m.Step()
	}
}

func newChance() *rand.Rand { return rand.New(rand.NewPCG(3, 4)) }

func decode(t *testing.T, m *match.Match, body func([]byte) []byte) wire.Frame {
	t.Helper()
	frame, err := wire.DecodeFrame(body(m.AppendAck(nil, game.Spectator)), m.World().Step-sim.StepsPerTick)
	if err != nil {
		t.Fatal(err)
	}
	return frame
}

func headcount(m *match.Match) (people, bots int) {
	for _, f := range m.World().Fighters {
		if f.Bot {
			bots++
		} else if f.Present {
			people++
		}
	}
	return people, bots
}

func TestDeltasAndSnapshotsGiveAClientTheServersWorld(t *testing.T) {
	m, chance := start(t, []byte{1, 1, 0x84, 0x07}, 3), newChance() // 900 steps are left
	m.Step()
	mirror := decode(t, m, m.AppendSnapshot).Snapshot
	seen := map[sim.Kind]bool{}

	for tick := range 40 * ticksPerSecond {
		if seat := chance.IntN(60); m.World().Present(seat) && !m.World().Fighters[seat].Bot {
			m.Leave(game.Seat(seat))
		} else if chance.IntN(6) == 0 {
			m.Join(person(100 + tick))
		}
		play(m, chance, 1)

		frame := decode(t, m, m.AppendDelta)
		for _, e := range frame.Events {
			for mirror.Step < e.Step {
				mirror.Advance()
			}
			mirror.Apply(e)
			seen[e.Kind] = true
		}
		for mirror.Step < frame.Step {
			mirror.Advance()
		}
		truth := m.World()
		for _, got := range []*sim.World{mirror, decode(t, m, m.AppendSnapshot).Snapshot} {
			if !slices.Equal(got.Fighters, truth.Fighters) || !slices.Equal(got.Bullets, truth.Bullets) || got.RoundEnd != truth.RoundEnd {
				t.Fatalf("at step %d the client has\n%+v\nand the server\n%+v", truth.Step, got, truth)
			}
		}
	}
	if len(seen) != int(sim.RoundBegan) {
		t.Errorf("only these kinds of event came up: %v", seen)
	}
}

func TestTheSameSeedAndKeysGiveTheSameGame(t *testing.T) {
	var ends [2][]byte
	for i := range ends {
		m := start(t, nil, 2)
		play(m, newChance(), 30*ticksPerSecond)
		ends[i] = m.AppendSnapshot(nil)
	}
	if !bytes.Equal(ends[0], ends[1]) {
		t.Error("the two games differ")
	}
}

func TestFloodingGainsNoSpeedAndNoRateOfFire(t *testing.T) {
	m, chance := start(t, nil, 8), newChance()
	m.Step()
	shots, events := 0, 0

	for range 6 * ticksPerSecond {
		for range 100 {
			send(m, 0, sim.Fire)
			send(m, 0, sim.Turn(sim.Dir(chance.IntN(4))))
		}
		before := m.World().Fighters[0].Cell
		m.Step()
		if moved := before.Distance(m.World().Fighters[0].Cell); moved > 1 {
			t.Fatalf("moved %d cells in a tick", moved)
		}
		for _, e := range decode(t, m, m.AppendDelta).Events {
			if e.Seat == 0 {
				events++
			}
			if e.Kind == sim.Fired {
				shots++
			}
		}
	}
	if shots != 18 || events > 6*sim.StepsPerSecond+shots {
		t.Errorf("%d shots and %d events in 6 seconds", shots, events)
	}
}

func TestAnInputWaitsForItsStepAndIsThenAcknowledged(t *testing.T) {
	m := start(t, nil, 8)
	m.Step()
	m.Input(0, wire.AppendInput(nil, wire.Input{Action: sim.Fire, Number: 41, Step: 8}))

	var acks []wire.Ack
	for range 2 {
		m.Step()
		frame, _ := wire.DecodeFrame(m.AppendSnapshot(m.AppendAck(nil, 0)), -1)
		acks = append(acks, frame.Ack)
	}

	if want := []wire.Ack{{}, {Number: 41, Slack: 4}}; !slices.Equal(acks, want) {
		t.Errorf("acknowledged %v, want %v", acks, want)
	}
	if born := m.World().Bullets[0].Born; born != 8 {
		t.Errorf("fired at step %d", born)
	}
}

func TestBotsFillTheRoomAndMakeWayForPeople(t *testing.T) {
	m := start(t, nil, 0)
	for i := range sim.MaxFighters {
		if _, ok := m.Join(person(i)); !ok {
			t.Fatalf("person %d got no seat", i)
		}
		if i < 10 || i == sim.MaxFighters-1 {
			m.Step()
			if people, bots := headcount(m); people != i+1 || bots != max(7-i, 0) {
				t.Fatalf("%d people and %d bots", people, bots)
			}
		}
	}
	if _, ok := m.Join(person(64)); ok {
		t.Error("a 65th person got a seat")
	}
}

func TestSomeoneAloneHasAFightAtOnce(t *testing.T) {
	m := start(t, nil, 1)
	play(m, newChance(), 30*ticksPerSecond)
	if deaths := m.World().Fighters[0].Deaths; deaths == 0 {
		t.Error("no bot got them in half a minute")
	}
}

func TestScoresOutliveALostLinkAndARestart(t *testing.T) {
	m := start(t, nil, 16)
	play(m, newChance(), 60*ticksPerSecond)
	best := slices.IndexFunc(m.World().Fighters, func(f sim.Fighter) bool { return f.Kills > 0 && f.Deaths > 0 })
	before := m.World().Fighters[best]
	m.Leave(game.Seat(best))
	m.Step()

	restarted := start(t, m.AppendCheckpoint(nil), 0)

	for _, room := range []*match.Match{m, restarted} {
		seat, _ := room.Join(person(best))
		w := room.World()
		if f := w.Fighters[seat]; f.Kills != before.Kills || f.Deaths != before.Deaths {
			t.Errorf("came back with %d and %d, not %d and %d", f.Kills, f.Deaths, before.Kills, before.Deaths)
		}
		if left := w.RoundEnd - w.Step; left != 120*sim.StepsPerSecond-sim.StepsPerTick {
			t.Errorf("%d steps are left", left)
		}
	}
}

func TestRejoiningIsNoQuickerThanRespawning(t *testing.T) {
	m := start(t, nil, 1)
	m.Step()
	m.Leave(0)
	seat, _ := m.Join(person(0))
	newcomer, _ := m.Join(person(1))
	m.Step()
	if !m.World().Fighters[newcomer].Alive {
		t.Error("a newcomer was kept waiting")
	}
	ticks := 1
	for ; !m.World().Fighters[seat].Alive && ticks < 3*ticksPerSecond; ticks++ {
		m.Step()
	}
	if ticks != 2*ticksPerSecond {
		t.Errorf("the fighter was back after %d ticks, want 2 seconds", ticks)
	}
}

func TestAFirstVersionCheckpointOpensAndItsRoundEndsWithTheScores(t *testing.T) {
	m := start(t, []byte("\x01\x05\x02"+"\x03\x01\x010"+"\x07\x00\x011"), 2)

	scores := m.Step()

	want := []game.Score{{Player: person(0), Rank: 2, Points: 3}, {Player: person(1), Rank: 1, Points: 7}}
	if !slices.Equal(scores, want) || m.World().Round != 5 || m.Step() != nil {
		t.Errorf("round %d ended with %v", m.World().Round, scores)
	}
}

func TestADamagedOrNewerCheckpointIsRefused(t *testing.T) {
	for _, checkpoint := range []string{"\x02\x01\x01", "\x01\x01", "\x01\x01\x01\x00\x00\x09ab"} {
		if _, err := match.New(game.Seed{}, []byte(checkpoint)); err == nil {
			t.Errorf("%q was opened", checkpoint)
		}
	}
}

func TestASteadyStepAllocatesNothing(t *testing.T) {
	for _, people := range []int{1, 16} {
		m, chance, frame := start(t, nil, people), newChance(), make([]byte, 0, 4096)
		play(m, chance, 100*ticksPerSecond)
		// A run has many ticks, as the average is rounded down. That drops the odd allocation of the runtime's own.
		allocations := testing.AllocsPerRun(5, func() {
			for range 200 {
				play(m, chance, 1)
				frame = m.AppendCheckpoint(m.AppendDelta(m.AppendAck(frame[:0], 0)))
			}
		})
		if allocations != 0 {
			t.Errorf("%v allocations in 200 ticks with %d people", allocations, people)
		}
	}
}

func FuzzInput(f *testing.F) {
	f.Add([]byte{5, 1, 0, 9, 0, 2, 2, 0, 0xff, 0x7f, 6, 0, 0, 0, 0, 1})
	f.Fuzz(func(t *testing.T, data []byte) {
		m := start(t, nil, 8)
		for input := range slices.Chunk(data, 5) {
			wellFormed := len(input) == 5 && input[0] <= byte(sim.Fire)
			if err := m.Input(0, input); (err == nil) != wellFormed {
				t.Fatalf("%x gave %v", input, err)
			}
			m.Step()
			if cell := m.World().Fighters[0].Cell; m.World().Field.Wall(cell) {
				t.Fatalf("walked into the wall at %v", cell)
			}
		}
	})
}

func BenchmarkStep(b *testing.B) {
	for _, people := range []int{1, 16, 64} {
		b.Run(strconv.Itoa(people)+" people", func(b *testing.B) {
			m, chance := start(b, nil, people), newChance()
			b.ReportAllocs()
			for b.Loop() {
				play(m, chance, 1)
			}
		})
	}
}
