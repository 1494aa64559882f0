package gametest

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/playhall/playhall/game"
)

// RealtimeConfig says how to play a real-time game.
type RealtimeConfig struct {
	// Inputs are messages that a client may send at any time, such as `{"pull":true}`. At least one is needed.
	Inputs []string
	// Ticks is how many to play. The default is 5,000. A round must end within them.
	Ticks int
	Seed  uint64
}

// One tick in so many has such an event.
const (
	joinOneIn    = 20
	leaveOneIn   = 50
	restartOneIn = 500
)

// CheckRealtime plays a real-time game while people come and go and its room
// restarts. It describes the first breach of these rules that it finds:
//
//   - the same seed and inputs give the same frames, scores and checkpoints;
//   - each player gets a seat of their own, and MaxSeats of them fit;
//   - the Inputs and an empty message are accepted, and none is kept;
//   - a damaged input, such as one with a number out of range, causes no panic;
//   - the Append methods only append, and no frame holds a player's ID;
//   - a world carries on from its checkpoint;
//   - rounds end, with one ranked score at most for each person who took part.
//
// It cannot tell what is secret. The same RealtimeConfig plays the same game.
func CheckRealtime(g game.Realtime, config RealtimeConfig) error {
	if tick := g.Info().Tick; tick <= 0 || tick > time.Second {
		return fmt.Errorf("the Tick is %v, and must be above zero and at most a second", tick)
	}
	if len(config.Inputs) == 0 {
		return errors.New("RealtimeConfig.Inputs is empty: list what a client may send")
	}
	r := &checkedRoom{checker: newChecker(nil, config.Seed), game: g, inputs: config.Inputs, known: map[string]bool{}}
	ticks := cmp.Or(config.Ticks, 5000)
	for tick := range ticks {
		if err := guard(r.tick); err != nil {
			return fmt.Errorf("tick %d, after [%s]: %w", tick, r.lastSteps(), err)
		}
	}
	if r.rounds == 0 {
		return fmt.Errorf("no round has ended in %d ticks: raise RealtimeConfig.Ticks if rounds are longer", ticks)
	}
	return guard(r.abandon)
}

// checkedRoom does to a world what a hall's room would, and the same to its twin.
type checkedRoom struct {
	*checker
	game        game.Realtime
	inputs      []string
	world, twin game.World
	seated      map[game.Seat]game.Player
	// known has the IDs of all who have had a seat.
	known  map[string]bool
	rounds int
}

// idPrefix starts every player's ID, and nothing else.
const idPrefix = "id-not-for-showing-"

func (r *checkedRoom) note(format string, args ...any) {
	r.steps = append(r.steps, fmt.Sprintf(format, args...))
}

func (r *checkedRoom) seats() []game.Seat { return slices.Sorted(maps.Keys(r.seated)) }

func (r *checkedRoom) tick() error {
	if r.world == nil || r.random.IntN(restartOneIn) == 0 {
		if err := r.restart(); err != nil {
			return err
		}
	}
	if len(r.seated) > 0 && r.random.IntN(leaveOneIn) == 0 {
		r.leave(pick(r.checker, r.seats()))
	}
	if r.random.IntN(joinOneIn) == 0 {
		// Some come back, as after a reload.
		number := r.random.IntN(2*len(r.seated) + 4)
		if err := r.join(game.Player{ID: fmt.Sprint(idPrefix, number), Name: fmt.Sprintf(`"Имя" <%d>`, number)}); err != nil {
			return err
		}
	}
	for _, seat := range r.seats() {
		if err := r.maybeSend(seat); err != nil {
			return err
		}
	}
	return r.step()
}

func (r *checkedRoom) restart() (err error) {
	var checkpoint []byte
	if r.world != nil {
		r.note("restart")
		checkpoint = r.world.AppendCheckpoint(nil)
	}
	seed, before, seats := r.seed(), r.seated, r.seats()
	for _, world := range []*game.World{&r.world, &r.twin} {
		if *world, err = r.game.Start(seed, checkpoint); err != nil {
			return fmt.Errorf("the start from a checkpoint of %d bytes failed: %w", len(checkpoint), err)
		}
	}
	r.seated = map[game.Seat]game.Player{}
	for _, seat := range seats {
		if err := r.join(before[seat]); err != nil {
			return err
		}
	}
	return nil
}

func (r *checkedRoom) join(player game.Player) error {
	if slices.Contains(slices.Collect(maps.Values(r.seated)), player) {
		return nil
	}
	seat, ok := r.world.Join(player)
	r.twin.Join(player)
	_, taken := r.seated[seat]
	if most := r.game.Info().MaxSeats; most > 0 && ok != (len(r.seated) < most) {
		return fmt.Errorf("with %d of %d seats taken, Join said %v", len(r.seated), most, ok)
	}
	if ok && (taken || seat < 0) {
		return fmt.Errorf("a newcomer was given seat %d, which is not free", seat)
	}
	if ok {
		r.note("seat %d joins", seat)
		r.seated[seat], r.known[player.ID] = player, true
	}
	return nil
}

func (r *checkedRoom) leave(seat game.Seat) {
	r.note("seat %d leaves", seat)
	r.world.Leave(seat)
	r.twin.Leave(seat)
	delete(r.seated, seat)
}

func (r *checkedRoom) step() error {
	scores, twinScores := r.world.Step(), r.twin.Step()
	shown, err := r.appended(r.world)
	if err != nil {
		return err
	}
	twinShown, _ := r.appended(r.twin)
	if one, other := fmt.Sprint(scores, shown), fmt.Sprint(twinScores, twinShown); one != other {
		return fmt.Errorf("the same seed and inputs gave two different worlds, as from a map's order, a clock or a kept input: %s",
			firstDifference(one, other))
	}
	if scores != nil {
		r.rounds++
	}
	return r.checkScores(scores)
}

// appended gives all that a world writes after a step, the checkpoint first.
func (r *checkedRoom) appended(world game.World) (parts []string, err error) {
	const before = "before"
	add := func(method string, text []byte) {
		if !bytes.HasPrefix(text, []byte(before)) {
			err = fmt.Errorf("%s lost the bytes that it was given", method)
		} else if len(parts) > 0 && bytes.Contains(text, []byte(idPrefix)) {
			err = fmt.Errorf("%s shows a player's ID", method)
		}
		parts = append(parts, string(text))
	}
	add("AppendCheckpoint", world.AppendCheckpoint([]byte(before)))
	add("AppendDelta", world.AppendDelta([]byte(before)))
	add("AppendSnapshot", world.AppendSnapshot([]byte(before)))
	for _, seat := range append(r.seats(), game.Spectator) {
		add("AppendAck", world.AppendAck([]byte(before), seat))
	}
	return parts, err
}

func (r *checkedRoom) checkScores(scores []game.Score) error {
	scored := map[string]bool{}
	for _, score := range scores {
		if id := score.Player.ID; !r.known[id] || scored[id] || score.Rank < 1 {
			return fmt.Errorf("the score %+v is a stranger's, a second one, or has no rank", score)
		}
		scored[score.Player.ID] = true
	}
	return nil
}

func (r *checkedRoom) abandon() error {
	world, ok := r.world.(game.Abandoner)
	if !ok {
		return nil
	}
	scores := world.Abandon()
	if slices.ContainsFunc(scores, func(score game.Score) bool { return score.Rank == 1 }) {
		return errors.New("an abandoned round has a winner")
	}
	return r.checkScores(scores)
}
