package router_test

import (
	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/protocol"
)

// permissions check what an entry of the router cannot declare: that its senders are
// the right ones, and what depends on a room, such as who is its host or has a seat.
// A new kind or route needs no row. Without a stage, the room is open.
var permissions = []permission{
	{what: "hello", want: admitted, repeatable: true},
	{what: "ping", want: admitted, repeatable: true},
	{what: "rename", body: `{"name":"Zed"}`, want: admitted, repeatable: true},
	{what: "watchLobby", want: admitted, repeatable: true},
	{what: "unwatchLobby", want: admitted, repeatable: true},
	{what: "myRooms", want: admitted, repeatable: true},
	{what: "create", body: `{"game":"$GAME"}`, want: admitted, repeatable: true},
	{what: "quickMatch", body: `{"game":"$GAME"}`, want: admitted, repeatable: true},

	{what: "watch", stage: whilePlaying, body: thisRoom, want: admitted, repeatable: true},
	{what: "unwatch", body: thisRoom, want: admitted, repeatable: true},
	{what: "sit", body: thisRoom, want: admitted},
	{what: "sit", stage: whilePlaying, body: thisRoom, want: only(protocol.CodeAlreadyStarted, "player", "host"), repeatable: true},
	{what: "leave", body: thisRoom, want: seated},
	{what: "ready", body: `{"room":"$ROOM","ready":true}`, want: seated, repeatable: true},
	{what: "configure", body: `{"room":"$ROOM","settings":{"listed":true}}`, want: theHost, repeatable: true},
	{what: "addBot", body: thisRoom, want: theHost},
	{what: "removeBot", body: `{"room":"$ROOM","seat":2}`, want: theHost},
	{what: "kick", body: `{"room":"$ROOM","player":"$PLAYER"}`, want: theHost},
	{what: "kick", stage: whilePlaying, body: `{"room":"$ROOM","player":"$PLAYER"}`, want: only(protocol.CodeAlreadyStarted)},
	{what: "handOver", body: `{"room":"$ROOM","player":"$PLAYER"}`, want: theHost},
	{what: "start", body: thisRoom, want: theHost},
	{what: "move", stage: whilePlaying, body: aMove, want: seated, repeatable: true},
	{what: "explain", stage: whilePlaying, body: aMove, want: seated, repeatable: true},
	{what: "undo", stage: whilePlaying, body: `{"room":"$ROOM","decision":$DECISION}`, want: seated.with(func(o *outcomes) {
		o.player, o.host = protocol.CodeCannotUndo, protocol.CodeCannotUndo // they get as far as their own offer
	})},
	{what: "pause", stage: whilePlaying, body: `{"room":"$ROOM","paused":true}`, want: seated},
	{what: "resign", stage: whilePlaying, body: thisRoom, want: seated},
	{what: "rematch", stage: whenFinished, body: thisRoom, want: seated, repeatable: true},
	{what: "closeRoom", body: thisRoom, want: only(protocol.CodeNotHost, "host", "moderator")},
	{what: "closeRoom", stage: whilePlaying, body: thisRoom, want: only(protocol.CodeAlreadyStarted, "moderator")},
	{what: "reopenRoom", stage: whenClosed, body: thisRoom, want: moderators},

	{what: "watchChat", body: thisRoom, want: admitted, repeatable: true},
	{what: "unwatchChat", body: thisRoom, want: admitted, repeatable: true},
	{what: "chatHistory", body: thisRoom, want: admitted, repeatable: true},
	{what: "say", body: `{"room":"$ROOM","text":"hi"}`, want: admitted, repeatable: true},
	{what: "report", body: `{"room":"$ROOM","line":$LINE}`, want: admitted, repeatable: true},
	{what: "ignore", body: `{"player":"$PLAYER"}`, want: admitted, repeatable: true},

	{what: "/", path: "/r/$ROOM", want: public},
	{what: "/api/", path: "/api/nothing", want: refusedToAll(protocol.CodeNotFound)},
	{what: "GET /healthz", want: public},
	{what: "GET /api/schema.json", want: public},
	{what: "POST /api/session", want: public},
	{what: "GET /api/socket", want: public},
	{what: "GET /api/live/{game}/{room}", path: halltest.IdleGamePath, want: admitted},
	{what: "POST /api/games/{game}/{call}", path: "/api/games/$GAME/add", body: "1", want: admitted, repeatable: true},

	{what: "GET /api/rooms/{room}/log", stage: whilePlaying, path: "/api/rooms/$ROOM/log?before=9", want: admitted},

	// A running game's secrets are for nobody, whatever their role.
	{what: "GET /api/rooms/{room}/scenario", stage: whilePlaying, path: "/api/rooms/$ROOM/scenario", want: notYet},
	{what: "GET /api/rooms/{room}/scenario", stage: whenClosed, path: "/api/rooms/$ROOM/scenario", want: notYet},
	{what: "GET /api/rooms/{room}/scenario", stage: whenFinished, path: "/api/rooms/$ROOM/scenario", want: public},
	{what: "GET /api/replays/{room}", stage: whilePlaying, path: "/api/replays/$ROOM", want: notYet},
	{what: "GET /api/replays/{room}", stage: whenFinished, path: "/api/replays/$ROOM", want: public},
	{what: "GET /api/replays/{room}/positions", stage: whilePlaying, path: "/api/replays/$ROOM/positions?seat=0", want: notYet},
	{what: "GET /api/replays/{room}/positions", stage: whenClosed, path: "/api/replays/$ROOM/positions?seat=0", want: refusedToAll(protocol.CodeRoomClosed)},
	{what: "GET /api/replays/{room}/positions", stage: whenFinished, path: "/api/replays/$ROOM/positions?seat=0", want: public},
	{what: "GET /api/replays/{room}/population", stage: whilePlaying, path: "/api/replays/$ROOM/population", want: notYet},
	{what: "POST /api/replays/{room}/review", stage: whilePlaying, path: "/api/replays/$ROOM/review", want: only(protocol.CodeNotFinished)},
	{what: "POST /api/replays/{room}/play-on", stage: whilePlaying, path: "/api/replays/$ROOM/play-on", body: `{"id":"a"}`, want: only(protocol.CodeNotFinished)},
	{what: "POST /api/replays/{room}/play-on", stage: whenFinished, path: "/api/replays/$ROOM/play-on", body: `{"id":"a"}`, want: admitted, repeatable: true},
	{what: "GET /api/players/{player}", path: "/api/players/$PLAYER", want: public},
	{what: "GET /api/players/{player}/results", path: "/api/players/$PLAYER/results", want: public},
	{what: "GET /api/leaderboards/{game}", path: "/api/leaderboards/$GAME", want: public},
	{what: "GET /api/win-rates/{game}", path: "/api/win-rates/$GAME", want: public},
	{what: "GET /api/ladders/{game}", path: "/api/ladders/$GAME", want: admitted},

	{what: "GET /api/account", want: anySession("")},
	{what: "GET /api/account/export", want: anySession("")},
	{what: "DELETE /api/account", want: admitted, deletes: true},
	{what: "DELETE /api/account/sessions/{device}", path: "/api/account/sessions/unknown", want: anySession(protocol.CodeNotFound)},
	{what: "POST /api/account/tokens", body: `{"label":"bot"}`, want: anySession(""), repeatable: true},
	{what: "POST /api/account/transfer", want: anySession(""), repeatable: true},
	{what: "POST /api/account/transfer/peek", body: `{"secret":"guess"}`, want: anySession(protocol.CodeTransferExpired)},
	{what: "POST /api/account/transfer/accept", body: `{"secret":"guess"}`, want: only(protocol.CodeTransferExpired)},
	{what: "POST /api/sign-in/{provider}", path: "/api/sign-in/vk", want: anySession(""), repeatable: true},
	{what: "GET /api/sign-in/{provider}/callback", path: "/api/sign-in/vk/callback", want: public},

	{what: "GET /api/moderation", want: moderators},
	{what: "GET /api/moderation/players", path: "/api/moderation/players?q=Host", want: moderators},
	{what: "GET /api/moderation/audit", want: moderators},
	{what: "POST /api/moderation", body: `{"action":"ban","player":"$PLAYER"}`, want: moderators},
	{what: "POST /api/moderation", body: `{"action":"appoint","player":"$PLAYER"}`, want: moderators.with(func(o *outcomes) {
		o.moderator = protocol.CodeNotOperator
	})},
}

var notYet = refusedToAll(protocol.CodeNotFinished)
