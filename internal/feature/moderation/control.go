package moderation

import (
	"errors"
	"maps"
	"net"
	"net/http"
	"os"
	"path/filepath"

	"github.com/playhall/playhall/internal/transport/router"
	"github.com/playhall/playhall/internal/transport/wire"
	"github.com/playhall/playhall/protocol"
)

// controlSocket lies in the data folder. Whoever may open it could read the
// database anyway, so it needs no password.
const controlSocket = "control.sock"

// PostgresPath is the control socket's route that says whether the hall's data is in PostgreSQL.
const PostgresPath = "/postgres"

// ListenForCommands opens a data folder's control socket.
func ListenForCommands(folder string) (net.Listener, error) {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, err
	}
	path := filepath.Join(folder, controlSocket)
	if conn, err := net.Dial("unix", path); err == nil {
		return nil, errors.Join(errors.New("another node takes this folder's commands"), conn.Close())
	}
	_ = os.Remove(path) // one that a killed hall left; Listen says if it is still in the way
	listener, err := net.Listen("unix", path)
	if err != nil {
		return nil, err
	}
	// The host may have made the folder, and left it open to others.
	if err := os.Chmod(path, 0o600); err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	return listener, nil
}

// Commands serves the moderators' routes, and those of other features, to the operator.
func (m *Moderation) Commands(postgres bool, others map[string]router.Handler) http.Handler {
	routes := m.routes()
	maps.Copy(routes, others)
	routes["GET "+PostgresPath] = func(*router.Call) (any, error) { return postgres, nil }
	mux := http.NewServeMux()
	for pattern, route := range routes {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			answer, err := route(&router.Call{Request: r, Writer: w, Caller: router.Caller{Player: protocol.Player{ID: Operator}}})
			switch refusal := wire.Refusal(err); {
			case refusal != nil:
				router.WriteJSON(w, http.StatusBadRequest, refusal)
			case err != nil:
				router.WriteJSON(w, http.StatusServiceUnavailable, protocol.CodeStoreUnavailable.Refuse("detail", err.Error()))
			default:
				router.WriteJSON(w, http.StatusOK, answer)
			}
		})
	}
	return mux
}
