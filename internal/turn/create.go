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
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/transport/limit"
	"github.com/playhall/playhall/internal/transport/router"
	"github.com/playhall/playhall/internal/turn/catalog"
	"github.com/playhall/playhall/internal/turn/schedule"
	"github.com/playhall/playhall/internal/turn/seating"
	"github.com/playhall/playhall/protocol"
)

const (
	// idLength gives 60 random bits, so that a link-only room cannot be guessed.
	idLength = 12
	// maxHosted bounds the rooms that one player made within hostedFor and has not started.
	maxHosted = 10
	hostedFor = time.Hour
	// maxChecked bounds the rooms of a host's that are read for that.
	maxChecked = 50
	// scenarioBytesPerRoom makes a large file count as several rooms, as it is stored with its room.
	scenarioBytesPerRoom = 16 << 10
)

var validID = regexp.MustCompile(`^[a-z0-9]{1,32}$`).MatchString

func newID() string { return strings.ToLower(rand.Text()[:idLength]) }

// AllowRoom comes before every way of making a room, and counts it against limit.Rooms. The scenario may be empty.
func (r *Rooms) AllowRoom(remote, scenario string) error {
	if r.actors.Loaded() >= r.Limits.Node.Rooms {
		return protocol.CodeHallFull.Refuse()
	}
	return r.Limits.AllowN(remote, limit.Rooms, 1+len(scenario)/scenarioBytesPerRoom)
}

func (r *Rooms) serveCreate(q router.Request, body protocol.Create) (reply protocol.Reply, err error) {
	if err = r.AllowRoom(q.RemoteAddr(), body.Scenario); err == nil {
		reply.Room, err = r.Create(q.Context(), q.Player(), q.ID, body)
	}
	return reply, err
}

// Create makes a room, or finds the one that the same request made before. An
// error that is no refusal is the store's.
func (r *Rooms) Create(ctx context.Context, host protocol.Player, requestID string, create protocol.Create) (string, error) {
	if err := r.allowName(ctx, host.ID, create.Settings); err != nil {
		return "", err
	}
	return r.create(ctx, host, []any{requestID, create}, create.Game, []byte(create.Scenario), func(room *storedRoom, rules *catalog.Game) error {
		room.settings.Listed, room.seating.Host = true, host.ID
		if err := room.setUp(rules, create); err != nil {
			return err
		}
		room.seating.Seats[0] = seating.Person(host.ID, host.Name)
		return nil
	})
}

// setUpFunc makes a new room what was asked for. It may call the game's own code.
type setUpFunc func(*storedRoom, *catalog.Game) error

// create stores a host's room, unless the same request has made one before.
func (r *Rooms) create(ctx context.Context, host protocol.Player, request []any, game string, scenario []byte, setUp setUpFunc) (string, error) {
	if err := r.CheckGame(game); err != nil {
		return "", err
	}
	origin, err := originOf(host.ID, request)
	if err != nil {
		return "", err
	}
	if earlier, err := r.checkHost(ctx, host.ID, origin); err != nil || earlier != "" {
		return earlier, err
	}
	downtime, err := r.Store.Downtime(ctx)
	if err != nil {
		return "", err
	}
	room, err := r.build(game, downtime, setUp)
	if err != nil {
		return "", err
	}
	room.origin = origin
	err = r.Store.Write(ctx, func(tx *store.Tx) error {
		if err := room.insert(tx, scenario); err != nil {
			return err
		}
		return r.Notifier.TableChanged(tx, room.openTable())
	})
	if err == nil && room.waiting() {
		schedule.WaitingChanged.Publish(r.Bus, struct{}{})
	}
	return room.row.ID, err
}

// checkHost finds the room that a request has made before, if any, and else refuses a host who has too many.
func (r *Rooms) checkHost(ctx context.Context, host, origin string) (earlier string, _ error) {
	rooms, err := decodeRooms(r.Store.RoomsOf(ctx, host, maxChecked))
	if err != nil {
		return "", err
	}
	hosted := 0
	for _, room := range rooms {
		if room.origin == origin {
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

// build gives a room that is set up, and yet to be inserted.
func (r *Rooms) build(game string, downtime time.Duration, setUp setUpFunc) (storedRoom, error) {
	room := newRoom(game, downtime)
	rules, err := r.Games.Find(game)
	if err == nil {
		err = runGame(r.Log.With("game", game), func() error { return setUp(&room, rules) })
	}
	return room, err
}

// newRoom gives an open room that is yet to be set up and inserted.
func newRoom(game string, downtime time.Duration) storedRoom {
	now := time.Now()
	return storedRoom{
		row:   store.Room{ID: newID(), Game: game, Status: string(protocol.StatusOpen), Created: now},
		dates: dates{Downtime: downtime, Seen: now},
	}
}

func (r *storedRoom) setUp(rules *catalog.Game, create protocol.Create) (err error) {
	setup := game.Setup{Seats: rules.About.DefaultSeats, Options: rules.About.Options}
	if r.settings.Scenario = create.Scenario != ""; r.settings.Scenario {
		if _, setup, err = rules.OpenScenario([]byte(create.Scenario)); err != nil {
			return err
		}
	}
	r.seating.Seats = make([]seating.Seat, setup.Seats)
	r.settings.Options, r.settings.Shuffle = setup.Options, !r.settings.Scenario
	if create.Settings == nil {
		return nil
	}
	return r.settings.Apply(rules, &r.seating, *create.Settings)
}

// insert stores a new room. The scenario may be empty.
func (r *storedRoom) insert(tx *store.Tx, scenario []byte) (err error) {
	if r.row.Record, err = r.encode(); err != nil {
		return err
	}
	if err := tx.CreateRoom(r.row, r.seating.Players(), scenario); err != nil {
		return err
	}
	return r.scheduleAt(r.abandonedAt()).Save(tx)
}
