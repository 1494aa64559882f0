package hall_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/playhall/playhall/protocol"
)

func TestAChatTakesNoMoreThanCanBeRead(t *testing.T) {
	inHall(t, func(r *rig) {
		var crowd []*tab
		for range 37 {
			crowd = append(crowd, r.guest(""))
		}
		for i := range 180 {
			crowd[i/5].do(saying("", "hello"))
		}
		last := crowd[36].host(seats(2))
		last.refused(protocol.CodeTooFast, saying("", "hello"))
		last.do(saying(last.room.ID, "hello"))
		r.pass(time.Minute + time.Second)
		last.do(saying("", "hello"))
	})
}

func TestAPlayerReportsTwentyLinesAnHour(t *testing.T) {
	inHall(t, func(r *rig) {
		ann, troll := r.guest("Ann"), r.guest("Troll")
		var reports []protocol.Request
		for range 21 {
			reports = append(reports, protocol.Request{Report: &protocol.Report{Line: troll.say("", "spam")}})
			r.pass(4 * time.Second)
		}
		for _, report := range reports[:20] {
			ann.do(report)
		}
		ann.refused(protocol.CodeTooFast, reports[20])
		r.guest("Bob").do(reports[20])
		r.pass(time.Hour + time.Second)
		ann.do(reports[20])
	})
}

func TestAPlayerIgnoresTwoHundredAtMost(t *testing.T) {
	inHall(t, func(r *rig) {
		ann := r.guest("Ann")
		r.sql(`WITH RECURSIVE crowd (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM crowd WHERE n < 200)
			INSERT INTO players (id, name, named, created_at) SELECT 'p' || n, 'Troll', TRUE, 0 FROM crowd`)
		r.sql(`INSERT INTO chat_ignores (player_id, ignored_id) SELECT '` + ann.player.ID + `', id FROM players
			WHERE name = 'Troll' AND id NOT IN ('p0', 'p1')`)
		ignoring := func(number int, ignored bool) protocol.Request {
			return protocol.Request{Ignore: &protocol.Ignore{Player: fmt.Sprint("p", number), Ignored: ignored}}
		}

		ann.do(ignoring(0, true))
		ann.refused(protocol.CodeTooManyIgnored, ignoring(1, true))
		ann.do(ignoring(2, false))
		ann.do(ignoring(1, true))
	})
}
