package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/playhall/playhall/client"
	"github.com/playhall/playhall/protocol"
)

var bots = map[string][]string{
	"Go Bot":     {"go", "run", "../bots/go"},
	"Script Bot": {"node", "--experimental-websocket", "--no-warnings", "../bots/js/bot.js"},
}

// Each bot joins twice: as a guest, and with the token of its author's account.
func TestTheExampleBotsFinishAGameAtAFriendsTable(t *testing.T) {
	for name, command := range bots {
		t.Run(name, func(t *testing.T) {
			if _, err := exec.LookPath(command[0]); err != nil {
				t.Skip(err)
			}
			server, _ := open(t, t.TempDir())
			friend := dial(t, server, client.Options{Name: "Ann"})
			room := friend.create(protocol.Settings{Seats: new(3), Shuffle: new(false), ReadyCheck: new(true)})
			friend.do(protocol.Request{Watch: &protocol.InRoom{Room: room}})
			run := func(token string) string {
				bot := exec.CommandContext(t.Context(), command[0], append(command[1:], server+"/r/"+room)...)
				bot.Env = append(os.Environ(), "PLAYHALL_TOKEN="+token)
				output, err := bot.CombinedOutput()
				return fmt.Sprint(string(output), err)
			}
			if said := run("guessed"); !strings.Contains(said, "no-session") || !strings.HasSuffix(said, "exit status 1") {
				t.Errorf("with a wrong token the bot said: %s", said)
			}

			var said []chan string
			var names []string
			for i, token := range []string{"", newToken(t, server, "Author")} {
				output := make(chan string, 1)
				said = append(said, output)
				go func() {
					output <- run(token)
					friend.Close() // so that a bot that fails leaves nobody waiting
				}()
				names = append(names, friend.awaitReady(i+1, output))
			}
			if !slices.Equal(names, []string{name, "Author"}) {
				t.Errorf("the bots sit as %q", names)
			}
			friend.do(protocol.Request{Start: &protocol.Start{Room: room}})
			friend.do(protocol.Request{Resign: &protocol.InRoom{Room: room}})

			printed := []string{<-said[0], <-said[1]}
			replay := get[protocol.Replay](t, server+"/api/replays/"+room)
			for i, got := range printed {
				if replay.Steps != 25 || got != fmt.Sprintf("finished in place %d\n<nil>", replay.Result.Seats[i+1].Standing.Rank) {
					t.Errorf("after %d steps, bot %d said: %s", replay.Steps, i, got)
				}
			}
		})
	}
}

func (p *player) awaitReady(seat int, said chan string) (name string) {
	for {
		message, err := p.Next(p.t.Context())
		if err != nil {
			p.t.Fatal("the bot stopped: ", <-said)
		}
		if room := message.Room; room != nil && room.Seats[seat].Ready && room.Seats[seat].Online {
			return room.Seats[seat].Name
		}
	}
}

// newToken does what the account page does.
func newToken(t *testing.T, server, owner string) string {
	author, err := client.NewGuest(t.Context(), server, client.Options{Name: owner})
	check(t, err)
	request, err := http.NewRequest(http.MethodPost, server+"/api/account/tokens", strings.NewReader(`{"label":"my bot"}`))
	check(t, err)
	request.Header.Set("Authorization", "Bearer "+author.Token)
	response, err := http.DefaultClient.Do(request)
	check(t, err)
	defer response.Body.Close()
	var session protocol.Session
	check(t, json.NewDecoder(response.Body).Decode(&session))
	return session.Token
}
