//go:build unix

package arena_test

import (
	"runtime/pprof"
	"strings"
	"testing"

	"github.com/playhall/playhall/client"
	"github.com/playhall/playhall/games/arena/internal/link"
)

// Anything that wrapped the hall's connections would still play, at twice the cost.
func TestAPlayerOfAWholeHallTakesNoGoroutine(t *testing.T) {
	url, _ := openHall(t)
	session, err := client.NewGuest(t.Context(), url, client.Options{})
	if err != nil {
		t.Fatal(err)
	}
	player, err := link.Remote{Server: url, Token: session.Token, Room: "a"}.Dial(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	defer player.Close()
	if _, err := player.Receive(); err != nil {
		t.Fatal(err)
	}

	var stacks strings.Builder
	pprof.Lookup("goroutine").WriteTo(&stacks, 1)
	if strings.Contains(stacks.String(), "live.pump") {
		t.Errorf("the socket is not polled by its room:\n%s", &stacks)
	}
}
