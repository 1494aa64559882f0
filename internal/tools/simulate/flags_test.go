package simulate

import (
	"slices"
	"testing"
	"time"
)

func TestABotIsFoundWhateverItsCapitals(t *testing.T) {
	flags := Flags{Games: 1, moveTimeout: time.Second}
	flags.bots.Set("Odds, odds,EASY,exec:python3 Bot.py")
	got, err := flags.Bots([]string{"easy", "Odds"}, 4)
	if want := []string{"Odds", "Odds", "easy", "exec:python3 Bot.py"}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v", got, err)
	}
}
