package gateway

import (
	"mime"
	"net/http"

	"github.com/playhall/playhall/internal/limit"
	"github.com/playhall/playhall/protocol"
)

// scenarioBytesPerRoom makes a large file count as several rooms, as it is stored with its room.
const scenarioBytesPerRoom = 16 << 10

// AllowRoom comes before every way of making a turn-based room. The scenario may be empty.
func (g *Gateway) AllowRoom(r *http.Request, scenario string) error {
	if g.Rooms.Loaded() >= g.Limits.Node.Rooms {
		return protocol.CodeHallFull.Refuse()
	}
	return g.Limits.AllowN(r.RemoteAddr, limit.Rooms, 1+len(scenario)/scenarioBytesPerRoom)
}

func (g *Gateway) downloadScenario(w http.ResponseWriter, r *http.Request) error {
	if err := g.Limits.Allow(r.RemoteAddr, limit.Downloads); err != nil {
		return err
	}
	id := r.PathValue("room")
	game, text, err := g.Rooms.Scenario(r.Context(), id)
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": game + "-" + id + ".yaml"}))
	_, _ = w.Write(text)
	return nil
}
