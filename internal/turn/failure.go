package turn

import (
	"errors"
	"fmt"
	"log/slog"
	"time"

	"github.com/playhall/playhall/internal/concurrency/guard"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/transport/wire"
	"github.com/playhall/playhall/protocol"
)

const (
	// retryEvery is how often a room tries a store that has failed it.
	retryEvery = 2 * time.Second
	// maxFaults, with no move stored in between, shows that restarting does not help.
	maxFaults = 3
)

var (
	// errStore marks a failure of the store, which may pass.
	errStore = errors.New("the store failed")
	// errUnreadable marks a stored room that this release cannot open.
	errUnreadable = errors.New("the room cannot be read")
)

// storeError sorts an error of the store's by what the room should do about it.
func storeError(err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, store.ErrDamaged):
		return fmt.Errorf("%w: %w", errUnreadable, err)
	}
	return fmt.Errorf("%w: %w", errStore, err)
}

// failures is what a room remembers of what has gone wrong. None of it is stored, so a
// room that was set aside is tried again when it is next loaded, perhaps by a
// release that has the cause mended.
type failures struct {
	missing  bool
	setAside bool
	// storeDown is set from a failure of the store until a write succeeds.
	storeDown bool
	faults    int
	retryAt   time.Time
}

// refusal gives the reason to refuse jobs without trying them.
func (f *failures) refusal() *protocol.Refusal {
	switch {
	case f.setAside:
		return protocol.CodeRoomSetAside.Refuse()
	case f.storeDown && time.Now().Before(f.retryAt):
		return protocol.CodeStoreUnavailable.Refuse()
	}
	return nil
}

// retries says whether a room that has failed should try again by itself.
func (f *failures) retries() bool { return !f.setAside && !f.missing }

func (f *failures) recovered(progress bool) {
	f.missing, f.storeDown = false, false
	if progress {
		f.faults = 0
	}
}

// fail drops all that the room holds in memory, as the store alone knows what
// became of a failed commit. It gives the refusal for the jobs that were lost.
func (a *actor) fail(err error) *protocol.Refusal {
	a.drop()
	f := &a.failures
	switch {
	case errors.Is(err, store.ErrNotFound):
		f.missing = true
		return protocol.CodeNoSuchRoom.Refuse()
	case errors.Is(err, ErrElsewhere):
		f.missing = true
		a.listing.remove()
		return protocol.CodeShuttingDown.Refuse()
	case errors.Is(err, errStore):
		if !f.storeDown {
			a.log.Error("room waits for the store", "error", err)
		}
		f.storeDown, f.retryAt = true, time.Now().Add(retryEvery)
	case errors.Is(err, errUnreadable) || f.faults+1 >= maxFaults:
		a.log.Error("room set aside", "error", err)
		f.setAside = true
	default:
		a.log.Error("room restarts", "error", err)
		f.faults++
		f.retryAt = time.Now()
		return protocol.CodeInternal.Refuse()
	}
	a.listing.remove()
	a.audience.Warn(f.refusal())
	return f.refusal()
}

func (a *actor) drop() {
	a.room = nil
	a.askBots()
	a.audience.Reset()
}

// refuseFault turns a fault in a game's code into a refusal of the one request that met it.
func refuseFault(log *slog.Logger, err error) error {
	if err == nil || wire.Refusal(err) != nil {
		return err
	}
	log.Error("game failed", "error", err)
	return protocol.CodeInternal.Refuse()
}

// runGame is refuseFault for a call that may also panic.
func runGame(log *slog.Logger, call func() error) error { return refuseFault(log, guard.Run(call)) }
