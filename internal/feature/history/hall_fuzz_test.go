package history_test

import (
	"net/http"
	"testing"

	"github.com/playhall/playhall/internal/store/storetest"
	"github.com/playhall/playhall/internal/testkit/fuzzing"
	"github.com/playhall/playhall/internal/testkit/halltest"
)

// FuzzStudies holds that a stored review or chart is shown or made again.
func FuzzStudies(f *testing.F) {
	l := halltest.OpenFuzzHall(f)
	ann := l.Guest()
	ann.Close()
	f.Add(`{"chances":[[0.5,0.5]],"turningPoints":[{"step":0,"seat":1,"played":"pass"}],"rounds":[1],"counts":[[0,0]]}`, uint16(0), 0)
	f.Fuzz(func(t *testing.T, cached string, place uint16, value int) {
		l := l
		l.TB = t
		for _, kind := range []string{"review.2", "population.1"} {
			storetest.Exec(t, l.Hall.Store, `INSERT INTO studies (room_id, kind, data) VALUES ($1, $2, $3)
				ON CONFLICT (room_id, kind) DO UPDATE SET data = excluded.data`, l.Finished, kind, fuzzing.MutateJSON([]byte(cached), place, value))
		}
		l.CallAs(ann, http.MethodPost, "/api/replays/"+l.Finished+"/review", "")
		l.CallAs(ann, http.MethodGet, "/api/replays/"+l.Finished+"/population", "")
	})
}
