package account_test

import (
	"testing"
	"time"

	"github.com/playhall/playhall/internal/store/storetest"
	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/protocol"
)

const year = 365 * halltest.Day

// withClockAt runs one hall several times. Each run has a new fake clock, and so can begin before the last one ended.
func withClockAt(t *testing.T) func(name string, clock time.Duration, run func(*halltest.Rig)) {
	t.Parallel()
	folder := storetest.Folder(t)
	return func(name string, clock time.Duration, run func(*halltest.Rig)) {
		// The outer run waits for the parallel one.
		if !t.Run(name, func(t *testing.T) {
			t.Run("hall", func(t *testing.T) {
				halltest.Run(t, run, func(r *halltest.Rig) {
					r.Config.Data, r.Config.Database = folder, ""
					time.Sleep(clock)
				})
			})
		}) {
			t.FailNow()
		}
	}
}

func TestAClockThatIsWrongForAWhileLosesNothing(t *testing.T) {
	const right = 2 * year
	for name, wrong := range map[string]time.Duration{"ahead": right + year, "behind": right - year} {
		t.Run(name, func(t *testing.T) {
			run := withClockAt(t)
			var ann, bob, idle, newcomer *halltest.Tab
			run("before", right, func(r *halltest.Rig) {
				ann, bob = r.Pair(halltest.SlowGame(halltest.Dealt([]int{11, 12}, []int{21, 22})))
				idle = r.Guest("Idle")
				ann.Say("", "before")
				r.Pass(time.Minute)
			})

			run("while wrong", wrong, func(r *halltest.Rig) {
				newcomer = r.Guest("Newcomer")
				ann = r.Resume(ann.Token).Watch(ann.Room.ID)
				ann.Move("play 11")
				for range 5 {
					ann.Say(ann.Room.ID, "meanwhile")
				}
				r.Pass(time.Hour) // the sweep of guests is in this time
			})

			run("after", right+time.Hour, func(r *halltest.Rig) {
				for _, p := range []*halltest.Tab{ann, bob, idle, newcomer} {
					r.Equal("player", r.Resume(p.Token).Player, p.Player)
				}
				back := r.Resume(ann.Token)
				back.Say("", "after")
				r.Equal("chat", halltest.Transcript(back.WatchChat("").Lines)[0], "Ann: before")
				r.Equal("lines said meanwhile", len(back.WatchChat(ann.Room.ID).Lines), 5)
				r.Resume(bob.Token).AwaitedFor(23 * time.Hour)
				r.Pass(23*time.Hour + time.Minute)
				back.AwaitedFor(halltest.Day - time.Minute)
				r.Equal("status", back.Watch(ann.Room.ID).Room.Status, protocol.StatusPlaying)
			})
		})
	}
}
