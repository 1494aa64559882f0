package lobby

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/playhall/playhall/internal/transport/bus"
)

// FuzzSummary holds that whatever another node says of its rooms, the list stays within its cap and is empty once that node is silent.
func FuzzSummary(f *testing.F) {
	f.Add([]byte(`{"node":"b","online":2,"rooms":[null,{"id":"a","status":"open","options":{"n":1}},{"id":"a","created":7}]}`))
	f.Fuzz(func(t *testing.T, news []byte) {
		synctest.Test(t, func(t *testing.T) {
			between, p := &bus.Local{}, &peer{}
			l := NewShared(between)
			defer l.Close()
			l.Watch(p)
			between.Publish(string(summaries), news)
			time.Sleep(expireAfter + 2*repeatEvery)
			l.Unwatch(p)
			for _, change := range p.changes {
				if len(change.Rooms) > MaxListed {
					t.Errorf("%d rooms were sent", len(change.Rooms))
				}
			}
			if left := p.list(); len(left) > 0 {
				t.Errorf("%v are still shown", left)
			}
		})
	})
}
