package turn

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/concurrency/guard"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/turn/seating"
	"github.com/playhall/playhall/protocol"
)

const (
	// idLength gives 60 random bits, so that a link-only room cannot be guessed.
	idLength = 12
	// maxHosted bounds the rooms that one player made within hostedFor and has not started.
	maxHosted = 10
	hostedFor = time.Hour
)

var validID = regexp.MustCompile(`^[a-z0-9]{1,32}$`).MatchString

func newID() string { return strings.ToLower(rand.Text()[:idLength]) }

// Create makes a room, or finds the one that the same request made before. An
// error that is no refusal is the store's.
func (r *Rooms) Create(ctx context.Context, host protocol.Player, requestID string, create protocol.Create) (string, error) {
	rules, err := r.findOffered(create.Game)
	if err != nil {
		return "", err
	}
	if err := r.allowName(ctx, host.ID, create.Settings); err != nil {
		return "", err
	}
	return r.create(ctx, host, []any{requestID, create}, rules, []byte(create.Scenario), func(room *storedRoom) error {
		room.settings.Listed = true
		if err := room.setUp(rules, create); err != nil {
			return err
		}
		room.seating.Seats[0] = seating.Person(host.ID, host.Name)
		return nil
	})
}

func (r *Rooms) create(
	ctx context.Context, host protocol.Player, request []any, rules *rules, scenario []byte, setUp func(*storedRoom) error,
) (string, error) {
	origin, err := originOf(host.ID, request)
	if err != nil {
		return "", err
	}
	if earlier, err := r.checkHost(ctx, host.ID, origin); err != nil || earlier != "" {
		return earlier, err
	}
	room, err := newRoom(ctx, r.Store, rules.about.Key)
	if err != nil {
		return "", err
	}
	room.seating.Host, room.settings.origin = host.ID, origin
	if err := guard.Run(func() error { return setUp(&room) }); err != nil {
		return "", refuseFault(r.Log.With("game", rules.about.Key), err)
	}
	err = r.Store.Write(ctx, func(tx *store.Tx) error {
		if err := room.insert(tx, scenario); err != nil {
			return err
		}
		return r.Actors.News.TableChanged(tx, room.table())
	})
	if err == nil && room.waiting() {
		waitingChanged.Publish(r.Bus, struct{}{})
	}
	return room.row.ID, err
}

// checkHost finds the room that a request has made before, if any, and else refuses a host who has too many.
func (r *Rooms) checkHost(ctx context.Context, host, origin string) (earlier string, _ error) {
	rooms, err := readable(r.Store.RoomsOf(ctx, host, maxMine))
	if err != nil {
		return "", err
	}
	hosted := 0
	for _, room := range rooms {
		if room.settings.origin == origin {
			return room.row.ID, nil
		}
		if room.seating.Host == host && room.open() && time.Since(room.row.Created) < hostedFor {
			hosted++
		}
	}
	if hosted >= maxHosted {
		return "", protocol.CodeTooManyRooms.Refuse("max", strconv.Itoa(maxHosted))
	}
	return "", nil
}

func originOf(player string, request []any) (string, error) {
	text, err := json.Marshal(append([]any{player}, request...))
	sum := sha256.Sum256(text)
	return hex.EncodeToString(sum[:8]), err
}

// newRoom gives an open room that is yet to be set up and inserted.
func newRoom(ctx context.Context, s Store, game string) (storedRoom, error) {
	downtime, err := s.Downtime(ctx)
	return openRoom(game, downtime), err
}

func openRoom(game string, downtime time.Duration) storedRoom {
	now := time.Now()
	return storedRoom{
		row:   store.Room{ID: newID(), Game: game, Status: string(protocol.StatusOpen), Created: now},
		dates: dates{Downtime: downtime, Seen: now},
	}
}

func (r *storedRoom) setUp(rules *rules, create protocol.Create) (err error) {
	setup := game.Setup{Seats: rules.about.DefaultSeats, Options: rules.about.Options}
	if r.settings.Scenario = create.Scenario != ""; r.settings.Scenario {
		if _, setup, err = rules.openScenario([]byte(create.Scenario)); err != nil {
			return err
		}
	}
	r.seating.Seats = make([]seating.Seat, setup.Seats)
	r.settings.Options, r.settings.Shuffle = setup.Options, !r.settings.Scenario
	if create.Settings == nil {
		return nil
	}
	return r.applySettings(rules, *create.Settings)
}

// insert stores a new room. The scenario may be empty.
func (r *storedRoom) insert(tx *store.Tx, scenario []byte) (err error) {
	if r.row.Record, err = r.encode(); err != nil {
		return err
	}
	if err := tx.CreateRoom(r.row, r.seating.Players(), scenario); err != nil {
		return err
	}
	return r.scheduleAt(r.abandonedAt()).save(tx)
}
