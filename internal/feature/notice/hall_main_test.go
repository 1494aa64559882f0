package notice_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/internal/testkit/testnotice"
	"github.com/playhall/playhall/internal/transport/webapi"
	"github.com/playhall/playhall/protocol"
)

func TestMain(m *testing.M) { halltest.Main(m) }

// soon is longer than any notice takes that nothing holds back.
const soon = 5 * time.Second

// london is the zone in which the fake clock starts at midnight, and bangkok that in which it is 07:00.
var (
	london  = webapi.Locale{Language: "en", Zone: "Europe/London"}
	bangkok = webapi.Locale{Language: "ru", Zone: "Asia/Bangkok"}
)

// world is a hall, and the services outside it.
type world struct {
	*halltest.Rig
	*testnotice.Network
}

// run fails a test in which the hall breaks a rule of any service.
func run(t *testing.T, test func(world), adjust ...func(*halltest.Rig)) {
	var network *testnotice.Network
	halltest.Run(t, func(r *halltest.Rig) {
		r.Pass(time.Minute)
		test(world{r, network})
		r.Equal("what the services refused", network.Refusals(), []string{})
	}, append(adjust, func(r *halltest.Rig) {
		network = testnotice.New()
		r.Network = network.Transport
	})...)
}

func withBot(r *halltest.Rig) { r.Config.Notices.TelegramToken = testnotice.BotToken }

// player is a browser with a tab open.
type player struct {
	*halltest.Device
	world   world
	tab     *halltest.Tab
	browser *testnotice.Browser
}

// player has no quiet hours, and no subscription.
func (w world) player(name string) *player {
	d := w.Device(name)
	d.Call(http.MethodPut, webapi.QuietHoursPath, webapi.QuietHours{Until: 1}, nil)
	return &player{Device: d, world: w, tab: d.Tab()}
}

func (p *player) settings() (shown webapi.Notices) {
	p.Helper()
	p.Call(http.MethodGet, webapi.NoticesPath, nil, &shown)
	return shown
}

func (p *player) subscribe(locale webapi.Locale) *player {
	p.Helper()
	p.browser = p.world.Subscribe(p.settings().PushKey)
	p.Call(http.MethodPut, webapi.PushPath, requestOf(p.browser, locale), nil)
	return p
}

func requestOf(b *testnotice.Browser, locale webapi.Locale) webapi.PushRequest {
	return webapi.PushRequest{Endpoint: b.Endpoint, P256dh: b.P256dh, Auth: b.Auth, Locale: locale}
}

// hears lets time pass, and checks the pushes that have come since it was last called.
func (p *player) hears(within time.Duration, want ...string) []testnotice.Push {
	p.Helper()
	p.Pass(within)
	pushes := p.browser.Take()
	var got []string
	for _, push := range pushes {
		got = append(got, push.Title+" | "+push.Body)
	}
	p.Equal("pushes", got, want)
	return pushes
}

func (p *player) look(tab, path string, away bool) {
	p.Helper()
	p.tab.Do(protocol.Request{Looking: &protocol.Looking{Tab: tab, Path: path, Away: away}})
}

func (p *player) path() string { return "/r/" + p.tab.Room.ID }

var cards = halltest.Dealt([]int{11, 12, 13}, []int{21, 22, 23})

// begin starts a game in which Ann, who has no subscription, moves first.
func (w world) begin(create protocol.Create, bob *player) (ann *halltest.Tab) {
	ann = w.Guest("Ann").Host(create)
	bob.tab.Join(ann.Room.ID)
	ann.Begin("")
	return ann
}

// slowGame is one in which it is Ann's turn, and Bob has heard that it has begun.
func (w world) slowGame() (ann *halltest.Tab, bob *player) {
	bob = w.player("Bob").subscribe(london)
	ann = w.begin(halltest.SlowGame(cards), bob)
	bob.hears(soon, "Your game has begun | cards")
	return ann, bob
}

const (
	yourTurn   = "Your turn | cards"
	runningOut = "Your time is running out | cards: it is still your turn."
)
