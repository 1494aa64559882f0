package moderation

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"path/filepath"

	"github.com/playhall/playhall/internal/transport/webapi"
	"github.com/playhall/playhall/internal/transport/wire"
)

// ErrNoHall means that nothing answers on a data folder's control socket.
var ErrNoHall = errors.New("no hall is running")

// Control is the data folder of a running hall, as a command sees it.
type Control string

func (c Control) Get(ctx context.Context, path string, into any) error {
	return c.Call(ctx, http.MethodGet, path, nil, into)
}

func (c Control) Do(ctx context.Context, act webapi.Act) (done webapi.Done, err error) {
	err = c.Call(ctx, http.MethodPost, webapi.ModerationPath, act, &done)
	return done, err
}

// Call sends a value as JSON, and reads the answer.
func (c Control) Call(ctx context.Context, method, path string, value, into any) error {
	var dialer net.Dialer
	conn, err := dialer.DialContext(ctx, "unix", filepath.Join(string(c), controlSocket))
	if errors.Is(err, fs.ErrPermission) {
		return fmt.Errorf("only the hall's own user may give it commands: %w", err)
	} else if err != nil {
		return fmt.Errorf("%w on the data folder %q", ErrNoHall, string(c))
	}
	defer conn.Close()
	transport := &http.Transport{DialContext: func(context.Context, string, string) (net.Conn, error) { return conn, nil }}
	return wire.Call(ctx, &http.Client{Transport: transport}, method, "http://hall"+path, "", value, into)
}
