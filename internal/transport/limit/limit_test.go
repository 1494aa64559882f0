package limit

import (
	"testing"
	"testing/synctest"
	"time"
)

var once = Rate{"once", 1, time.Hour}

func TestWhichCallersShareALimit(t *testing.T) {
	for _, c := range []struct {
		first, second string
		trust, shared bool
	}{
		{"192.0.2.1:1", "192.0.2.1:2", false, true},
		{"192.0.2.1:1", "[::ffff:192.0.2.1]:2", false, true},
		{"192.0.2.1:1", "192.0.2.2:1", false, false},
		{"[2001:db8::1]:1", "[2001:db8::2]:1", false, true},
		{"[2001:db8::1]:1", "[2001:db8:0:1::1]:1", false, false},
		{"127.0.0.1:1", "127.0.0.1:2", false, true},
		{"127.0.0.1:1", "127.0.0.1:2", true, false},
		{"[::1]:1", "[::1]:2", true, false},
		{"192.0.2.1:1", "192.0.2.1:2", true, true},
	} {
		limits := New(c.trust)
		if limits.Allow(c.first, once) != nil || (limits.Allow(c.second, once) != nil) != c.shared {
			t.Errorf("%+v does not hold", c)
		}
	}
}

func TestALimitHoldsUntilItsTimeIsUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		limits := New(false)
		for i, allowed := range []bool{true, false, true} {
			if err := limits.Allow("192.0.2.1:1", once); (err == nil) != allowed {
				t.Errorf("act %d gave %v", i, err)
			}
			time.Sleep(40 * time.Minute)
		}
	})
}

func TestAClosedConnectionMakesRoomForAnother(t *testing.T) {
	limits := New(false)
	var release func()
	for range MaxConnections {
		release, _ = limits.Connect("192.0.2.1:1")
	}
	if _, err := limits.Connect("192.0.2.1:1"); err == nil {
		t.Fatal("a connection past the limit was let in")
	}
	release()
	if _, err := limits.Connect("192.0.2.1:1"); err != nil {
		t.Fatal(err)
	}
}

func TestHTTPConnectionsMayTakeThePlacesThatSocketsLeave(t *testing.T) {
	limits := New(true)
	limits.Node = capacityFor(16)
	admitted := func(connect func() (func(), error)) (count int) {
		for _, err := connect(); err == nil; _, err = connect() {
			count++
		}
		return count
	}
	for range 2 {
		limits.Connect("127.0.0.1:1")
	}
	if got := admitted(func() (func(), error) { return limits.ConnectHTTP("127.0.0.1:1", false) }); got != 13 {
		t.Errorf("with 16 files and 2 sockets, %d were let in", got)
	}
}
