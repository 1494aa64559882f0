package terminal

import (
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"

	"github.com/playhall/playhall/game"
)

// FuzzKeys holds that whatever an SSH client types or reports, the game ends without a fault and restores the terminal.
func FuzzKeys(f *testing.F) {
	f.Add("wasd ц\x1b[A\x1b[119;1:3u", 80, 24)
	f.Add("\x1b[8;9999;9999t\x1b[200~pasted\x1b[201~\x1b]11;rgb:0/0/0\a\x1b[<0;3;4M", -1, 1<<30)
	f.Add("v\x1b[?2026;2$yq", 1, 1)
	f.Fuzz(func(t *testing.T, keys string, width, height int) {
		withConsole(t, nil, func(t *testing.T, c *console) {
			c.resize <- game.Window{Width: width, Height: height}
			go c.keys.Write([]byte(keys))
			time.Sleep(200 * time.Millisecond)
			c.cancel()
			if err := <-c.ended; err != nil {
				t.Fatal(err)
			}
			c.after(0, func() {
				if drawn := c.output.String(); !strings.Contains(drawn, ansi.ResetModeAltScreenSaveCursor) || len(drawn) > 1<<20 {
					t.Fatalf("drew %d bytes, ending with %q", len(drawn), drawn[max(0, len(drawn)-200):])
				}
			})
		})
	})
}
