package halltest

import (
	"context"
	"database/sql"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"go.uber.org/goleak"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/hall"
	"github.com/playhall/playhall/internal/concurrency/wait"
	"github.com/playhall/playhall/internal/inspect"
	"github.com/playhall/playhall/internal/store/datafolder"
	"github.com/playhall/playhall/internal/store/storetest"
	"github.com/playhall/playhall/internal/testkit/testdb"
	"github.com/playhall/playhall/internal/testkit/testgame"
)

// Main is for TestMain. It stops the tests' PostgreSQL, and fails if a goroutine is left.
func Main(m *testing.M) { goleak.VerifyTestMain(testdb.Main{M: m}) }

// Origin is where a rig's clients find the hall.
const Origin = "http://hall.test"

// Rig is a whole hall, with its real database, on a fake clock and an in-memory network.
type Rig struct {
	*testing.T
	Config hall.Config
	// Hall has the parts of the hall, as of its last start.
	Hall     inspect.Parts
	HTTP     *http.Client
	listener *PipeListener
	// Caller is the address that new connections come from.
	Caller string
	// Stop stops the hall until the next Start.
	Stop   func()
	Tabs   []*Tab
	Logged LogBuffer
	// WholeViews has new tabs ask for no deltas, as a simple bot would not.
	WholeViews bool
	// Network, if set, replaces the network to the services that carry notices.
	Network func(*net.Dialer) http.RoundTripper
}

// Run runs a test in a fresh hall, in parallel with others. The options adjust
// the rig before the hall opens. It fails if any goroutine outlives the hall.
func Run(t *testing.T, test func(*Rig), adjust ...func(*Rig)) {
	t.Parallel()
	var database string
	if testdb.Everywhere() {
		database = testdb.New(t)
	}
	synctest.Test(t, func(t *testing.T) {
		r := &Rig{T: t, Caller: "192.0.2.7:4000"}
		r.Config = hall.Config{
			Games: []game.Game{testgame.Game{}}, Data: storetest.Folder(t), Log: slog.New(slog.NewTextHandler(&r.Logged, nil)),
		}
		r.Config.Database = database
		r.Config.BackupDays = -1 // some tests pass months
		r.HTTP = &http.Client{Transport: &http.Transport{DialContext: r.Dial, DisableKeepAlives: true, DisableCompression: true}}
		for _, adjust := range adjust {
			adjust(r)
		}
		r.Start()
		defer func() { r.Stop() }()
		test(r)
	})
}

// RunInBothForms runs a test with deltas, and again with whole views.
func RunInBothForms(t *testing.T, test func(*Rig), adjust ...func(*Rig)) {
	t.Parallel()
	t.Run("deltas", func(t *testing.T) { Run(t, test, adjust...) })
	t.Run("whole views", func(t *testing.T) { Run(t, test, append(adjust, func(r *Rig) { r.WholeViews = true })...) })
}

// WithGame offers one game in place of the test game.
func WithGame(g game.Game) func(*Rig) { return func(r *Rig) { r.Config.Games = []game.Game{g} } }

// Start opens the hall with r.Config and serves it.
func (r *Rig) Start() { r.listener, r.Stop = serve(r.T, r.Config, r.Network, &r.Hall) }

// serve opens a hall on a listener in memory, and fills in its parts. Stop may be called again.
func serve(t testing.TB, config hall.Config, network func(*net.Dialer) http.RoundTripper, parts *inspect.Parts) (_ *PipeListener, stop func()) {
	hooks := inspect.Hooks{RenewLockEvery: 24 * time.Hour, Network: network, Opened: func(opened inspect.Parts) { *parts = opened }}
	h, err := hall.Open(inspect.With(t.Context(), hooks), config)
	storetest.Must(t, err)
	listener := ListenAt("127.0.0.1:8080")
	stopServing := wait.Start(func(ctx context.Context) { err = h.Serve(ctx, listener) })
	return listener, sync.OnceFunc(func() {
		stopServing()
		storetest.Must(t, errors.Join(err, h.Close()))
	})
}

func (r *Rig) RestartAfter(downtime time.Duration) {
	r.Stop()
	r.Pass(downtime)
	r.Start()
}

// Pass advances the clock, and then settles.
func (r *Rig) Pass(d time.Duration) {
	time.Sleep(d)
	r.Settle()
}

// Settle waits until the hall has nothing more to do, and has each tab take in what it was sent.
func (r *Rig) Settle() {
	synctest.Wait()
	for _, tab := range r.Tabs {
		tab.catchUp()
	}
}

var onlySQLite = regexp.MustCompile(`TRIGGER|json_|AS TEXT\)|[xX]'`)

// SQL runs a query on the database directly, to damage it or to read it.
func (r *Rig) SQL(query string, into ...any) {
	r.Helper()
	driver, source := "sqlite", filepath.Join(r.Config.Data, datafolder.DatabaseFile)
	if r.Config.Database != "" {
		driver, source = "pgx", r.Config.Database
		if onlySQLite.MatchString(query) {
			r.Skip("this test uses SQL that only SQLite has")
		}
	}
	db, err := sql.Open(driver, source)
	r.Must(err)
	defer db.Close()
	if len(into) > 0 {
		r.Must(db.QueryRow(query).Scan(into...))
		return
	}
	_, err = db.Exec(query)
	r.Must(err)
}

func (r *Rig) Must(err error) {
	r.Helper()
	storetest.Must(r, err)
}

// Equal ends the test unless the values are equal. An empty slice or map equals nil.
func (r *Rig) Equal(what string, got, want any) {
	r.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		r.Fatalf("%s (-want +got):\n%s", what, diff)
	}
}

func (r *Rig) Dial(context.Context, string, string) (net.Conn, error) {
	return r.listener.Dial(r.Caller), nil
}

// LogBuffer collects a log, and may be read while the hall writes to it.
type LogBuffer struct {
	mu   sync.Mutex
	text strings.Builder
}

func (l *LogBuffer) Write(line []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(line)
}

func (l *LogBuffer) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}
