package protocol

import "encoding/json"

// Request is what a client sends: an id and exactly one other field, whose name
// is the request's kind. Each request gets one Reply, after any messages that
// it caused. Requests to one room are handled in the order sent, so a client
// need not wait for one reply before it sends the next request.
type Request struct {
	// ID is the client's own name for the request. It should differ from all
	// that the player has used, in any tab: a random prefix and a counter will
	// do. A create, move, undo or resign that is sent again unchanged applies
	// once and is acknowledged again, even after a restart of the hall.
	ID string `json:"id"`

	// Hello comes first on every socket, and only then.
	Hello *Hello `json:"hello,omitempty"`
	// Ping does nothing. Its reply shows that the link is alive.
	Ping *Empty `json:"ping,omitempty"`
	// Rename changes the player's name.
	Rename *Rename `json:"rename,omitempty"`
	// Looking holds the player's notifications back while they look at a page.
	Looking *Looking `json:"looking,omitempty"`

	// WatchLobby starts Lobby messages.
	WatchLobby *Empty `json:"watchLobby,omitempty"`
	// UnwatchLobby stops Lobby messages.
	UnwatchLobby *Empty `json:"unwatchLobby,omitempty"`
	// MyRooms lists, in Reply.Rooms, the unfinished rooms where the player sits,
	// in Reply.Offers the rematches that they are offered, and in Reply.Results
	// the results that they have not seen.
	MyRooms *Empty `json:"myRooms,omitempty"`
	// SeeResult takes a game off Reply.Results, as watching it does.
	SeeResult *InRoom `json:"seeResult,omitempty"`

	// Invite offers a seat in the sender's open room to someone who is in the hall, or has played them.
	Invite *Invitee `json:"invite,omitempty"`
	// Uninvite withdraws an Invite.
	Uninvite *Invitee `json:"uninvite,omitempty"`
	// AnswerInvitation takes an offered seat, in the room named in Reply.Room, or turns it down.
	AnswerInvitation *InvitationAnswer `json:"answerInvitation,omitempty"`
	// Invitations lists, in Reply.Invitations, those from and to the player that still stand.
	Invitations *Empty `json:"invitations,omitempty"`
	// Opponents lists, in Reply.People, whom the player has played, the latest first.
	Opponents *Empty `json:"opponents,omitempty"`

	// Create makes a room, named in Reply.Room, with the player seated as host.
	Create *Create `json:"create,omitempty"`
	// QuickMatch seats the player with others who asked for the same, in a rated
	// room named in Reply.Room. Watch it at once: the game starts when it is full
	// and all are watching, and a player who is not loses the seat. Leave stops waiting.
	QuickMatch *QuickMatch `json:"quickMatch,omitempty"`
	// Watch sends the Room and, if its game has begun, an Update with Reset;
	// then every change. A seated player counts as online while watching. To
	// resync, watch again.
	Watch *InRoom `json:"watch,omitempty"`
	// Unwatch stops a room's messages. The player keeps their seat.
	Unwatch *InRoom `json:"unwatch,omitempty"`
	// Sit takes a seat in an open room, or moves to another.
	Sit *Sit `json:"sit,omitempty"`
	// Leave gives up a seat in an open room. The last person to leave closes it.
	// It also turns down a rematch.
	Leave *InRoom `json:"leave,omitempty"`
	// Ready says that a seated player is ready to start, or no longer is. A
	// quick match starts, with bots in the empty seats, when all in it are.
	Ready *Ready `json:"ready,omitempty"`

	// Configure changes an open room. It is for the host.
	Configure *Configure `json:"configure,omitempty"`
	// AddBot, for the host, seats a bot.
	AddBot *AddBot `json:"addBot,omitempty"`
	// RemoveBot, for the host, empties a bot's seat.
	RemoveBot *RemoveBot `json:"removeBot,omitempty"`
	// Kick, for the host, empties a person's seat. They cannot sit again for a while.
	Kick *AtPlayer `json:"kick,omitempty"`
	// HandOver, for the host, makes another seated person the host.
	HandOver *AtPlayer `json:"handOver,omitempty"`
	// Start, for the host, begins the game. Empty seats take bots.
	Start *Start `json:"start,omitempty"`

	// Move plays for the player's own seat. It is on disk before it is acknowledged.
	Move *Move `json:"move,omitempty"`
	// Explain gets the reply that Move would get, and changes nothing.
	Explain *Move `json:"explain,omitempty"`
	// Advise asks for the best few moves, in Reply.Advice, where Room.Coach is set.
	// Replies to later requests may come before its own.
	Advise *Advise `json:"advise,omitempty"`
	// Forecast asks what the player can work out about the play to come, in Reply.Forecast, where Room.Coach is set.
	Forecast *InRoom `json:"forecast,omitempty"`
	// Undo takes back the player's last move, while Update.Undo offers it.
	// Against bots alone, their replies go with it.
	Undo *Undo `json:"undo,omitempty"`
	// Plan replaces the plan of the player's own seat, in a game that has plans. It then comes in Update.Plan.
	Plan *PlanDraft `json:"plan,omitempty"`
	// PreviewPlan asks where a plan would lead, in Reply.Preview, and changes nothing.
	PreviewPlan *PlanDraft `json:"previewPlan,omitempty"`
	// Pause votes for the game to be paused, or to run.
	Pause *Pause `json:"pause,omitempty"`
	// Resign takes the player's seat out of a running game for good.
	Resign *InRoom `json:"resign,omitempty"`
	// Rematch seats a player of a finished game in a new room like it, named in
	// Reply.Room. The first to ask hosts it, and Room.Rematch and Message.Offer offer it to the rest.
	Rematch *InRoom `json:"rematch,omitempty"`
	// CloseRoom ends a room without a result. Its host may do so before the
	// game, and a moderator at any time.
	CloseRoom *InRoom `json:"closeRoom,omitempty"`
	// ReopenRoom, for a moderator, undoes a moderator's CloseRoom.
	ReopenRoom *InRoom `json:"reopenRoom,omitempty"`

	// WatchTournament starts Tournament messages, in place of those of any earlier watch.
	WatchTournament *WatchTournament `json:"watchTournament,omitempty"`
	// UnwatchTournament stops Tournament messages.
	UnwatchTournament *Empty `json:"unwatchTournament,omitempty"`

	// WatchChat gives a chat's newest lines in Reply.Chat, and starts Chat
	// messages. Some of those may come before the reply.
	WatchChat *InChat `json:"watchChat,omitempty"`
	// UnwatchChat stops a chat's messages.
	UnwatchChat *InChat `json:"unwatchChat,omitempty"`
	// ChatHistory gives earlier lines in Reply.Chat.
	ChatHistory *ChatHistory `json:"chatHistory,omitempty"`
	// Say adds a line to a chat. It is open to all who may watch the room.
	Say *Say `json:"say,omitempty"`
	// Ignore mutes or unmutes someone for this player alone.
	Ignore *Ignore `json:"ignore,omitempty"`
	// Report shows a line to the moderators, once for each player and line.
	Report *Report `json:"report,omitempty"`
}

// Empty is the body of a request that needs none.
type Empty struct{}

// InRoom is the body of a request that only names a room.
type InRoom struct {
	Room string `json:"room"`
}

// Hello opens the conversation. The hall sends Welcome and then the reply.
type Hello struct {
	// Version is the protocol version that the client speaks.
	Version int `json:"version"`
	// Token is the session, for a client that sent no cookie or header.
	Token string `json:"token,omitempty"`
	// Deltas asks for Update.Patch in place of whole views and lists of moves.
	Deltas bool `json:"deltas,omitempty"`
}

// Rename asks for a new name, in any script.
type Rename struct {
	Name string `json:"name"`
}

// Settings are what a host chooses. One left out keeps its value, or at first
// takes its default.
type Settings struct {
	// Name is what lists and links call the table, and "" takes it away. It goes
	// when whoever wrote it leaves before the game. A muted player can give none.
	Name *string `json:"name,omitempty"`
	// Seats is how many play.
	Seats *int `json:"seats,omitempty"`
	// Options are the game's own, and replace the earlier ones whole.
	Options json.RawMessage `json:"options,omitempty"`
	// Listed shows the room in the lobby, as is the default. Otherwise it is
	// found only by its link. Turning it off gives the room a new link: see Room.Invite.
	Listed *bool `json:"listed,omitempty"`
	// Shuffle deals the seats at random when the game starts, as is the default
	// except for a scenario.
	Shuffle *bool `json:"shuffle,omitempty"`
	// Rated makes the result count for ratings, and allows no undo. It lapses
	// under house rules, and at the start if a bot has a seat.
	Rated *bool `json:"rated,omitempty"`
	// Pace is how much time the players have, and replaces the earlier one whole.
	Pace *Pace `json:"pace,omitempty"`
	// Slow is short for a Pace, and yields to one. It gives a live game a day for each decision, or a slow
	// one the game's own clocks. A slow game's time runs while nobody is watching, and no bot stands in.
	Slow *bool `json:"slow,omitempty"`
	// StandIns has a bot play for a player who is gone, as is the default.
	StandIns *bool `json:"standIns,omitempty"`
	// ReadyCheck holds the start until all people but the host are ready.
	ReadyCheck *bool `json:"readyCheck,omitempty"`
}

// Create asks for a new room.
type Create struct {
	// Game is a key from Welcome.Games.
	Game     string    `json:"game"`
	Settings *Settings `json:"settings,omitempty"`
	// Scenario is the text of a scenario file to play on from. It fixes the
	// seats and the options, and the game is never rated.
	Scenario string `json:"scenario,omitempty"`
}

// Configure changes a room's settings.
type Configure struct {
	Room     string   `json:"room"`
	Settings Settings `json:"settings"`
}

// Sit asks for a seat.
type Sit struct {
	Room string `json:"room"`
	// Seat counts from 0. Without it, the first empty seat is taken.
	Seat *int `json:"seat,omitempty"`
}

// QuickMatch asks for a game, with its default options, against whoever else is waiting.
type QuickMatch struct {
	// Game is a key from Welcome.Games.
	Game string `json:"game"`
	// Seats is how many play. Without it, Game.DefaultSeats do.
	Seats *int `json:"seats,omitempty"`
}

// Ready answers a ready check.
type Ready struct {
	Room  string `json:"room"`
	Ready bool   `json:"ready"`
}

// AtPlayer names a seated person.
type AtPlayer struct {
	Room string `json:"room"`
	// Player is a Player.ID.
	Player string `json:"player"`
}

// Pause says how a player wants the game. Wanting it as it is turns down a
// proposal to pause, and withdraws the player's own vote to resume.
type Pause struct {
	Room   string `json:"room"`
	Paused bool   `json:"paused"`
}

// AddBot asks for a bot.
type AddBot struct {
	Room string `json:"room"`
	// Seat counts from 0. Without it, the first empty seat is taken.
	Seat *int `json:"seat,omitempty"`
	// Bot is one of Game.Bots. Without it, Game.DefaultBot plays.
	Bot string `json:"bot,omitempty"`
}

// RemoveBot names a bot's seat.
type RemoveBot struct {
	Room string `json:"room"`
	Seat int    `json:"seat"`
}

// Start asks for the game to begin.
type Start struct {
	Room string `json:"room"`
	// Bot takes the empty seats. Without it, Game.DefaultBot does.
	Bot string `json:"bot,omitempty"`
}

// Move answers a decision. It names no seat: that comes from the session.
type Move struct {
	Room string `json:"room"`
	// Decision is the Decision.ID that the player saw.
	Decision int `json:"decision"`
	// Move is one of Update.Legal.
	Move string `json:"move"`
}

// Undo asks to take a move back.
type Undo struct {
	Room string `json:"room"`
	// Decision is the Decision.ID of the update that made the offer.
	Decision int `json:"decision"`
}
