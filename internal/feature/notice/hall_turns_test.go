package notice_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/internal/transport/webapi"
	"github.com/playhall/playhall/protocol"
)

func TestAClosedTabHearsOfItsTurnAndItsDeadlineOnce(t *testing.T) {
	run(t, func(w world) {
		ann, bob := w.slowGame()
		bob.tab.Close()
		ann.Move("draw")
		turn := bob.hears(soon, yourTurn)[0]
		w.Equal("where it leads", turn.Path, "/r/"+ann.Room.ID)
		w.Equal("how long the service keeps it", turn.TTL.Round(time.Minute), 24*time.Hour)

		w.RestartAfter(time.Second)
		bob.hears(20*time.Hour + 59*time.Minute)
		reminder := bob.hears(2*time.Minute, runningOut)[0]
		w.Equal("it replaces the first at the service", reminder.Topic, turn.Topic)
		bob.hears(4 * time.Hour)
	})
}

func TestANoticeOutlastsARestart(t *testing.T) {
	run(t, func(w world) {
		ann, bob := w.slowGame()
		ann.Move("draw")
		w.RestartAfter(time.Hour)
		bob.hears(time.Minute, yourTurn)
		w.RestartAfter(time.Second)
		bob.hears(time.Hour)
	})
}

func TestAMoveThatIsNotStoredSendsNothing(t *testing.T) {
	run(t, func(w world) {
		ann, bob := w.slowGame()
		w.SQL(`CREATE TRIGGER broken BEFORE INSERT ON notice_outbox BEGIN SELECT RAISE(FAIL, 'broken'); END`)
		ann.Refused(protocol.CodeStoreUnavailable, ann.Moving("draw"))
		bob.hears(time.Minute)
		w.SQL(`DROP TRIGGER broken`)
		w.Pass(time.Minute)
		ann.Watch(ann.Room.ID).Move("draw")
		bob.hears(soon, yourTurn)
	})
}

func TestAGameWithNoSubscriberLeavesTheOutboxAlone(t *testing.T) {
	run(t, func(w world) {
		w.player("Cat").subscribe(london)
		ann, bob := w.Duel()
		w.Pass(time.Minute)
		w.SQL(`ALTER TABLE notice_outbox RENAME TO out_of_reach`)
		ann.Move("draw")
		bob.Move("draw")
		w.Equal("the moves", len(ann.View().Cards)+len(bob.View().Cards), 8)
	})
}

func TestATurnThatHasPassedIsNotToldOf(t *testing.T) {
	run(t, func(w world) {
		ann, bob := w.slowGame()
		ann.Move("play 11")
		ann.Do(ann.Undoing())
		bob.hears(time.Minute)

		ann.Move("draw")
		bob.hears(soon, yourTurn)
		bob.tab.Move("draw")
		bob.hears(23 * time.Hour)
	})
}

func TestAReminderGoesByWhatIsLeftInTheBank(t *testing.T) {
	run(t, func(w world) {
		bob, create := w.player("Bob").subscribe(london), cards
		create.Settings = &protocol.Settings{Pace: &protocol.Pace{BankSeconds: 8 * 3600}}
		ann := w.begin(create, bob)
		ann.Move("draw")
		bob.hears(4*time.Hour, yourTurn)
		bob.tab.Move("draw")
		ann.Move("draw")

		bob.hears(3*time.Hour-time.Minute, yourTurn)
		bob.hears(2*time.Minute, runningOut)
	})
}

func TestAPauseEndsTheReminder(t *testing.T) {
	run(t, func(w world) {
		ann, bob := w.slowGame()
		ann.Move("draw")
		bob.hears(soon, yourTurn)
		ann.AskToPause(true)
		bob.tab.AskToPause(true)
		bob.hears(2 * halltest.Day)
		ann.AskToPause(false)
		bob.tab.AskToPause(false)
		bob.hears(soon, yourTurn)
		bob.hears(22*time.Hour, runningOut)
	})
}

func TestALiveGameWarnsOfItsClockAndThenLeavesAStandInToIt(t *testing.T) {
	run(t, func(w world) {
		bob := w.player("Bob").subscribe(london)
		ann := w.begin(cards, bob)
		ann.Move("draw")
		bob.hears(70*time.Second, yourTurn)
		bob.hears(10*time.Second, runningOut)

		bob.tab.Move("draw")
		bob.tab.Close()
		w.Pass(time.Minute)
		ann.Move("draw")
		bob.hears(soon)
	})
}

func TestTheStartTheEndAndTheRematchAreToldInThePlayersLanguage(t *testing.T) {
	run(t, func(w world) {
		bob := w.player("Bob").subscribe(bangkok)
		ann := w.begin(halltest.Race(2, 1), bob)
		bob.hears(soon, "Ваш ход | cards: партия началась.")
		ann.Move("step")
		bob.hears(soon, "Партия окончена | cards: 1) Ann, 2) Bob")

		bob.tab.Do(protocol.Request{Looking: &protocol.Looking{Path: "/", Away: true, Language: "en", Zone: "Mars/Olympus"}})
		again := ann.Do(protocol.Request{Rematch: ann.Here()}).Room
		w.Equal("where it leads", bob.hears(soon, "A rematch? | Ann offers another game of cards.")[0].Path, "/r/"+again)
		bob.tab.Join(again)
		ann.Watch(again).Begin("")
		bob.tab.Move("step")
		bob.hears(soon, "You won | cards: 1) Bob, 2) Ann")
	})
}

func TestAnInvitationLeadsToTheLobbyUnlessItIsWithdrawn(t *testing.T) {
	run(t, func(w world) {
		bob, ann := w.player("Bob").subscribe(london), w.Guest("Ann").Host(halltest.Seats(2))
		invitee := &protocol.Invitee{Room: ann.Room.ID, Player: bob.tab.Player.ID}
		ann.Do(protocol.Request{Invite: invitee})
		push := bob.hears(soon, "An invitation | Ann invites you to play cards.")[0]
		w.Equal("what it is about, and where it leads", []string{push.Tag, push.Path}, []string{"/r/" + ann.Room.ID, "/"})

		cat := w.Guest("Cat").Host(halltest.Seats(2))
		invitee.Room = cat.Room.ID
		cat.Do(protocol.Request{Invite: invitee})
		cat.Do(protocol.Request{Uninvite: invitee})
		bob.hears(time.Minute)
	})
}

func TestNothingComesWhileThePlayerLooks(t *testing.T) {
	run(t, func(w world) {
		ann, bob := w.slowGame()
		bob.look("game", bob.path(), false)
		ann.Move("draw")
		for range 6 {
			bob.hears(20 * time.Second)
			bob.look("game", bob.path(), false)
		}
		bob.look("game", bob.path(), true)
		// He has seen his turn, but may yet forget it.
		bob.hears(time.Hour)
		bob.hears(21*time.Hour, runningOut)
	})
}

func TestAHiddenTabIsNotLooking(t *testing.T) {
	run(t, func(w world) {
		ann, bob := w.slowGame()
		bob.look("game", bob.path(), false)
		bob.look("game", bob.path(), true)
		ann.Move("draw")
		bob.hears(soon, yourTurn)
	})
}

func TestANoticeWaitsUntilThePlayerLeavesTheirOtherPage(t *testing.T) {
	run(t, func(w world) {
		ann, bob := w.slowGame()
		bob.look("lobby", "/", false)
		bob.look("game", bob.path(), true)
		ann.Move("draw")
		bob.hears(20 * time.Second)
		bob.look("lobby", "/", true)
		bob.hears(soon, yourTurn)
	})
}

func TestAPhoneThatLosesItsLinkWhileLookingStillHears(t *testing.T) {
	run(t, func(w world) {
		ann, bob := w.slowGame()
		bob.look("game", bob.path(), false)
		ann.Move("draw")
		bob.hears(time.Minute, yourTurn)
	})
}

func TestQuietHoursKeepOnlyTheLatestNoticeOfAGameForTheMorning(t *testing.T) {
	run(t, func(w world) {
		d := w.Device("Bob")
		bob := (&player{Device: d, world: w, tab: d.Tab()}).subscribe(bangkok)
		w.Equal("the usual quiet hours", bob.settings().Quiet, webapi.QuietHours{On: true, From: 23 * 60, Until: 8 * 60})
		ann := w.begin(halltest.SlowGame(cards), bob)
		w.Pass(time.Minute)
		ann.Move("draw")
		bob.hears(57 * time.Minute)
		bob.hears(2*time.Minute, "Ваш ход | cards")

		// The time runs out at 07:02, so the reminder comes the evening before.
		bob.hears(14 * time.Hour)
		bob.hears(time.Hour, "Время на ход истекает | cards: ход всё ещё за вами.")
	})
}

func TestEndingQuietHoursLetsWhatWaitsThrough(t *testing.T) {
	run(t, func(w world) {
		ann, bob := w.slowGame()
		bob.Refused(protocol.CodeMalformed, http.MethodPut, webapi.QuietHoursPath, webapi.QuietHours{On: true, Until: 24 * 60})
		bob.Call(http.MethodPut, webapi.QuietHoursPath, webapi.QuietHours{On: true, Until: 60}, nil)
		ann.Move("draw")
		bob.hears(time.Minute)
		bob.Call(http.MethodPost, webapi.TestNoticePath, nil, nil)
		bob.hears(soon, "Notifications work | This is how you will hear of your turn.")
		bob.Call(http.MethodPut, webapi.QuietHoursPath, webapi.QuietHours{Until: 60}, nil)
		bob.hears(soon, yourTurn)
	})
}

func TestABannedPlayerHearsNothing(t *testing.T) {
	run(t, func(w world) {
		ann, bob := w.slowGame()
		ann.Move("draw")
		w.Moderator().Act(webapi.Act{Action: webapi.ActionBan, Player: bob.tab.Player.ID})
		bob.hears(time.Minute)
	})
}
