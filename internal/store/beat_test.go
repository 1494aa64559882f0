package store

import (
	"strconv"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// waited is how long a room's move is held back.
func waited(s *Store, room string) time.Duration {
	began := time.Now()
	s.AwaitBeat(room)
	return time.Since(began)
}

// playForASecond has so many rooms move, as they would in the second before.
func playForASecond(s *Store, rooms int) {
	for room := range rooms {
		s.AwaitBeat(strconv.Itoa(room))
	}
	time.Sleep(time.Second)
}

func TestOnlyABusyHallHoldsMovesBackAndNeverARace(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := fresh(t)
		expect := func(what string, want time.Duration) {
			t.Helper()
			if got := waited(s, "0"); got != want {
				t.Errorf("%s waited %v, not %v", what, got, want)
			}
		}
		playForASecond(s, busyRooms-1)
		expect("a move in a quiet hall", 0)
		playForASecond(s, busyRooms)
		expect("a move in a busy hall", beatEvery)
		for range 5 {
			time.Sleep(hurriedWithin / 2)
			expect("a racer", 0)
		}
		time.Sleep(2 * time.Second)
		expect("a move after the rush", 0)
	})
}

func TestTheMovesOfABeatShareACommitThoughOneIsRefused(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := fresh(t, "a", "b", "c")
		playForASecond(s, busyRooms)
		began := time.Now()
		var moves sync.WaitGroup
		moves.Go(func() { s.AwaitBeat("refused") })
		for i, room := range []string{"a", "b", "c"} {
			moves.Go(func() {
				time.Sleep(time.Duration(i) * beatEvery / 4)
				s.AwaitBeat(room)
				time.Sleep(time.Duration(i) * comingWithin / 4)
				change, stored := stepOf(room, 0), 0
				change.Also = func(*Tx) error { return s.QueryRow(t.Context(), `SELECT count(*) FROM entries`).Scan(&stored) }
				if err := s.SaveRoom(t.Context(), change); err != nil || stored > 0 || time.Since(began) > beatEvery+comingWithin {
					t.Errorf("%s was stored after %v and %d others: %v", room, time.Since(began), stored, err)
				}
			})
		}
		moves.Wait()
	})
}
