package account

import (
	"context"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/transport/bus"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestASessionEndsOnOtherNodesEvenIfTheBusLosesTheMessage(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := must(store.Open(t.Context(), t.TempDir()))
		defer s.Close()
		shared := &bus.Local{}
		on := func(b bus.Bus) *Accounts { return must(New(t.Context(), Config{Store: s, Bus: b})) }
		here, there, cutOff := on(shared), on(shared), on(&bus.Local{})
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		go cutOff.Recheck(ctx)

		guest := must(here.newGuest(ctx, "", "", ""))
		var ended atomic.Int32
		there.Follow(guest.Token, func() { ended.Add(1) })
		cutOff.Follow(guest.Token, func() { ended.Add(1) })
		after := func(wait time.Duration, want int32) {
			t.Helper()
			time.Sleep(wait)
			synctest.Wait()
			if got := ended.Load(); got != want {
				t.Fatalf("%d sockets have ended, want %d", got, want)
			}
		}
		after(recheckEvery, 0)
		if err := here.endDevice(ctx, guest.Player.ID, shortID(hash(guest.Token))); err != nil {
			t.Fatal(err)
		}
		after(0, 1)
		after(recheckEvery, 2)
	})
}
