package protocol

import "encoding/json"

// Message is what the hall sends. Exactly one field is set.
type Message struct {
	// Reply answers a request, after the messages that the request caused.
	Reply *Reply `json:"reply,omitempty"`
	// Welcome follows Hello.
	Welcome *Welcome `json:"welcome,omitempty"`
	// Player goes to all of a player's sockets when their name changes.
	Player *Player `json:"player,omitempty"`
	// Lobby follows WatchLobby, with the lists whole at first and then what has changed in them.
	Lobby *Lobby `json:"lobby,omitempty"`
	// Room follows Watch, with the room's seats and settings, and again whenever they change.
	Room *Room `json:"room,omitempty"`
	// Update follows Watch once the game has begun, with what the viewer may see of it.
	Update *Update `json:"update,omitempty"`
	// Offer is a rematch that the player is offered. It goes to all of their sockets.
	Offer *Listing `json:"offer,omitempty"`
	// Invitation is one that the player has just been sent. It goes to all of their sockets.
	Invitation *SeatInvitation `json:"invitation,omitempty"`
	// ListsChanged is a hint to ask again for myRooms and invitations. It is not
	// sent for a change in a room that the player is watching.
	ListsChanged *Empty `json:"listsChanged,omitempty"`
	// Chat is a line that is new, or that a moderator has hidden or brought back.
	Chat *ChatLine `json:"chat,omitempty"`
	// Rights are the player's own. They follow Welcome unless they are empty, and come again when they change.
	Rights *Rights `json:"rights,omitempty"`
	// Announcement follows Welcome while one stands, and goes to every socket when it is made or withdrawn.
	Announcement *Announcement `json:"announcement,omitempty"`
	// Club is the hall's settings, when a moderator has changed them.
	Club *Club `json:"club,omitempty"`
	// Tournament follows WatchTournament.
	Tournament *TournamentNews `json:"tournament,omitempty"`
	// Table goes to all of the player's sockets when a tournament seats them.
	Table *TableCall `json:"table,omitempty"`
	// Bye says why the hall is about to close the socket.
	Bye *Refusal `json:"bye,omitempty"`
}

// Reply answers a Request. Without a refusal, it is the acknowledgement.
type Reply struct {
	// ID is the request's. It is empty if none could be read.
	ID      string   `json:"id"`
	Refusal *Refusal `json:"refusal,omitempty"`
	// Room answers create, quickMatch, rematch and an accepted invitation.
	Room string `json:"room,omitempty"`
	// Rooms answers myRooms, newest first.
	Rooms []Listing `json:"rooms,omitempty"`
	// Offers answers myRooms with the rematches that have a seat for the player.
	Offers []Listing `json:"offers,omitempty"`
	// Results answers myRooms with the games that ended while the player was away, newest first.
	Results []Listing `json:"results,omitempty"`
	// Invitations answers invitations, newest first.
	Invitations []SeatInvitation `json:"invitations,omitempty"`
	// People answers opponents.
	People []Person `json:"people,omitempty"`
	// Preview answers previewPlan, in the game's own form.
	Preview json.RawMessage `json:"preview,omitzero"`
	// Advice answers advise, the best move first.
	Advice []Suggestion `json:"advice,omitempty"`
	// Forecast answers forecast, in the game's own form.
	Forecast json.RawMessage `json:"forecast,omitempty"`
	// Chat answers watchChat and chatHistory.
	Chat *ChatPage `json:"chat,omitempty"`
}

// Welcome describes the hall and the player.
type Welcome struct {
	// Version is the protocol version that this socket speaks.
	Version int `json:"version"`
	// Build names the web client that the hall serves. A page that is welcomed
	// with another than before is out of date.
	Build  string `json:"build"`
	Player Player `json:"player"`
	// Invite is the address to start invitations with, such as
	// "http://192.168.1.5:8080". Without it, the page's own origin is right.
	Invite string `json:"invite,omitempty"`
	// LocalOnly means that no other machine can open this hall.
	LocalOnly bool  `json:"localOnly,omitempty"`
	Club      *Club `json:"club,omitempty"`
	// Games are the turn-based games. Rooms can be made for all but Club.Hidden.
	Games []Game `json:"games"`
	// Realtime are the keys of the real-time games, which have sockets of their own.
	Realtime []string `json:"realtime,omitempty"`
	// RealtimeGames describe the same games.
	RealtimeGames []RealtimeGame `json:"realtimeGames,omitempty"`
}

// RealtimeGame describes a real-time game.
type RealtimeGame struct {
	Key string `json:"key"`
	// Version is that of the game's inputs and frames, which its socket asks for.
	Version int `json:"version"`
	// MinSeats and MaxSeats are left out if the game does not say.
	MinSeats int `json:"minSeats,omitempty"`
	MaxSeats int `json:"maxSeats,omitempty"`
	// Texts and Page are as in Game.
	Texts map[string]Text `json:"texts,omitempty"`
	Page  *Page           `json:"page,omitempty"`
}

// Game describes a turn-based game.
type Game struct {
	Key          string `json:"key"`
	MinSeats     int    `json:"minSeats"`
	MaxSeats     int    `json:"maxSeats"`
	DefaultSeats int    `json:"defaultSeats"`
	// Options are the defaults.
	Options json.RawMessage `json:"options"`
	// Form describes the options, or some of them, in the order of their fields.
	Form []Option `json:"form,omitempty"`
	// Names are what players read for the game's own words, such as its bots' keys: by word, then by language.
	Names map[string]map[string]string `json:"names,omitempty"`
	// Bots are the bots' keys, weakest first.
	Bots       []string `json:"bots"`
	DefaultBot string   `json:"defaultBot,omitempty"`
	// Scenarios says that the game opens and saves scenario files.
	Scenarios bool `json:"scenarios,omitempty"`
	// NoStandIns says that no bot plays for someone who is gone, whatever a room's Settings.
	NoStandIns bool `json:"noStandIns,omitempty"`
	// Texts are by language. The games that come with the web client have a title at most.
	Texts map[string]Text `json:"texts,omitempty"`
	// Page is there if the game brought one for the web client.
	Page *Page `json:"page,omitempty"`
}

// Text is what players read about a game, as plain text in one language.
type Text struct {
	Title   string `json:"title,omitempty"`
	Summary string `json:"summary,omitempty"`
	Rules   string `json:"rules,omitempty"`
}

// Page gives the paths of the files of a game's own page.
type Page struct {
	Script  string `json:"script,omitempty"`
	Style   string `json:"style,omitempty"`
	Picture string `json:"picture,omitempty"`
}

// Lobby is a change to the lists of rooms and of people. Both are capped, and open rooms
// come before running ones.
type Lobby struct {
	// Reset empties the lists first.
	Reset bool `json:"reset,omitempty"`
	// Rooms are new, or replace those with the same id.
	Rooms []Listing `json:"rooms,omitempty"`
	// Gone are the ids of rooms that have left the list.
	Gone []string `json:"gone,omitempty"`
	// People have come to the hall, or changed their names.
	People []Person `json:"people,omitempty"`
	// Left are the ids of people who have left the list.
	Left []string `json:"left,omitempty"`
	// Online counts the players connected to the hall.
	Online int `json:"online"`
}

// Listing is a room as a list shows it.
type Listing struct {
	ID     string `json:"id"`
	Game   string `json:"game"`
	Status Status `json:"status"`
	// Name is as in Settings.
	Name string `json:"name,omitempty"`
	// Host is the host's name.
	Host string `json:"host"`
	// Players are the names in the taken seats, those of bots included. A former player's is empty.
	Players []string `json:"players"`
	// Seats counts all seats, taken or empty.
	Seats   int             `json:"seats"`
	Options json.RawMessage `json:"options"`
	// Created is in milliseconds since 1970.
	Created int64 `json:"created"`
	Rated   bool  `json:"rated,omitempty"`
	Slow    bool  `json:"slow,omitempty"`
	Quick   bool  `json:"quick,omitempty"`
	// Pace is as in Room.
	Pace Pace `json:"pace,omitzero"`
	// Scenario is as in Room: the host may know the deck and every hand.
	Scenario bool `json:"scenario,omitempty"`
	// Tournament is as in Room.
	Tournament string `json:"tournament,omitempty"`
	// HouseRules is as in Room.
	HouseRules bool `json:"houseRules,omitempty"`
	// Bots counts those among the Players.
	Bots int `json:"bots,omitempty"`
	// Paused says that the players voted to pause.
	Paused bool `json:"paused,omitempty"`
	// YourTurn, in the answer to myRooms, says that the game awaits the player.
	YourTurn bool `json:"yourTurn,omitempty"`
	// YourVote, in the answer to myRooms, says that someone has asked to pause, or if Paused to resume.
	YourVote bool `json:"yourVote,omitempty"`
	// YourStart, in the answer to myRooms, says that the player hosts the room and every seat is taken.
	YourStart bool `json:"yourStart,omitempty"`
	// Rank, in Reply.Results, is the player's, as in Standing.
	Rank int `json:"rank,omitempty"`
	// Done, in the answer to myRooms, says that the player has played their part and has nothing to resign.
	Done bool `json:"done,omitempty"`
	// LeftMs, in the answer to myRooms, is how long it is until a slow game's clock runs out,
	// as in Clock. For a player who is awaited, that is their own.
	LeftMs int64 `json:"leftMs,omitempty"`
}

// Status is where a room is in its life.
type Status string

// The values of Status.
const (
	// StatusOpen is a room whose seats are being taken.
	StatusOpen Status = "open"
	// StatusPlaying is a room whose game is running.
	StatusPlaying Status = "playing"
	// StatusFinished is a room whose game has a result.
	StatusFinished Status = "finished"
	// StatusClosed is a room that ended without a result.
	StatusClosed Status = "closed"
)

// Closure is why a room ended without a result.
type Closure string

// The values of Closure.
const (
	// ClosedByHost is for a room that its host closed, or that everyone left before the game.
	ClosedByHost Closure = "host"
	// ClosedByModerator is for a room that a moderator closed.
	ClosedByModerator Closure = "moderator"
	// ClosedAbandoned is for a room that none of its players came back to.
	ClosedAbandoned Closure = "abandoned"
	// ClosedByTournament is for a table whose tournament was cancelled, or could wait for it no longer.
	ClosedByTournament Closure = "tournament"
)

// Room is all about a room but its game's position. It is sent whole on every
// change, before any Update that goes with it.
type Room struct {
	ID     string `json:"id"`
	Game   string `json:"game"`
	Status Status `json:"status"`
	// Name is as in Settings.
	Name string `json:"name,omitempty"`
	// Host is a Player.ID.
	Host    string          `json:"host"`
	Seats   []Seat          `json:"seats"`
	Options json.RawMessage `json:"options"`
	Listed  bool            `json:"listed"`
	Shuffle bool            `json:"shuffle"`
	Rated   bool            `json:"rated"`
	// Unrated says why a game that began as rated is no longer.
	Unrated Unrated `json:"unrated,omitempty"`
	// Pace is as in Settings. It is absent if the game has its own clocks.
	Pace Pace `json:"pace,omitzero"`
	// Slow, StandIns and ReadyCheck are as in Settings.
	Slow       bool `json:"slow,omitempty"`
	StandIns   bool `json:"standIns,omitempty"`
	ReadyCheck bool `json:"readyCheck,omitempty"`
	// HouseRules says that the options make another game of it, which is never rated.
	HouseRules bool `json:"houseRules,omitempty"`
	// Quick marks a quick match, which nobody can arrange.
	Quick bool `json:"quick,omitempty"`
	// Scenario says that the game starts from a scenario file, or from a position of another game.
	Scenario bool `json:"scenario,omitempty"`
	// Tournament is the id of the one whose table this is. Such a room has no host.
	Tournament string `json:"tournament,omitempty"`
	// Sealed says that only its players may look, and nobody replay it, until its round of duplicate deals is over.
	Sealed bool `json:"sealed,omitempty"`
	// TimeUp says that its round's time is up, so that bots make all further moves.
	TimeUp bool `json:"timeUp,omitempty"`
	// Coach says that its player may ask for advice: the game has a coach, is under way and unrated, and all rivals are bots.
	Coach bool `json:"coach,omitempty"`
	// Spectators counts the watchers who have no seat.
	Spectators int `json:"spectators"`
	// Paused says that clocks and bots wait: for a player to come back, or as Held says.
	Paused bool `json:"paused,omitempty"`
	// Held says that the players voted to pause. Moves are refused until they resume.
	Held bool `json:"held,omitempty"`
	// Rematch is the id of the room that a player has offered for the next game. Spectators are not told.
	Rematch string `json:"rematch,omitempty"`
	// Declined names the players who turned down a seat in this rematch, until it begins or the hall restarts.
	Declined []string `json:"declined,omitempty"`
	// Locked says that the room was listed and has been made private.
	Locked bool `json:"locked,omitempty"`
	// Invite takes the place of a Locked room's id for all who have no seat. Until
	// the game only the host is told it.
	Invite string `json:"invite,omitempty"`
	// Closed goes with StatusClosed.
	Closed Closure `json:"closed,omitempty"`
	// Trouble says why the room cannot go on: store-unavailable, which passes,
	// or room-set-aside. With room-private the watch has ended, and the rest is blank.
	Trouble *Refusal `json:"trouble,omitempty"`
}

// Seat is a place in a room. It is empty if it has neither Player nor Bot.
type Seat struct {
	// Player is a Player.ID.
	Player string `json:"player,omitempty"`
	// Bot is one of Game.Bots.
	Bot string `json:"bot,omitempty"`
	// Name is the player's or the bot's.
	Name string `json:"name,omitempty"`
	// Former marks the seat of someone who has deleted their data. Its Player and Name are placeholders.
	Former bool `json:"former,omitempty"`
	// Online is true for a bot, and for a player who is watching.
	Online   bool `json:"online,omitempty"`
	Resigned bool `json:"resigned,omitempty"`
	// OutOfTime says that the player has Resigned because their time ran out.
	OutOfTime bool `json:"outOfTime,omitempty"`
	// Ready is for before the game.
	Ready bool `json:"ready,omitempty"`
	// StandIn says that a bot plays the seat until its player is back.
	StandIn bool `json:"standIn,omitempty"`
	// Voted says that the player wants to pause, or in a Room that is Held, to resume.
	Voted bool `json:"voted,omitempty"`
	// Declined says that the player turned down, or withdrew, the latest proposal to pause.
	Declined bool `json:"declined,omitempty"`
}

// Update is a game as one viewer may see it. It is sent only when that has
// changed, and may cover several moves.
type Update struct {
	// Room is the room's id.
	Room string `json:"room"`
	// Seq is one more than in the update before, unless Reset is set. After a
	// gap, watch again.
	Seq int `json:"seq"`
	// Reset says that Events are recent history and replace the client's log.
	Reset bool `json:"reset,omitempty"`
	// Seat is the viewer's. A spectator has none.
	Seat *int `json:"seat,omitempty"`
	// View is the game's own account of the position. It is absent only beside Patch.
	View json.RawMessage `json:"view,omitzero"`
	// Legal lists the viewer's moves. A seat that is not awaited may have some.
	// It is absent only beside Patch.
	Legal []string `json:"legal,omitzero"`
	// Patch comes in place of View and Legal to a client that asked for Deltas,
	// but never with Reset. It is a JSON Patch (RFC 6902), perhaps empty, to the
	// object {"view": …, "legal": …} as the room's update before left it.
	Patch []Edit `json:"patch,omitzero"`
	// Decision is absent once the game is over.
	Decision *Decision `json:"decision,omitempty"`
	// Clock is absent while none runs.
	Clock *Clock `json:"clock,omitempty"`
	// Banks are the milliseconds in each seat's bank, if the Pace has them, and 0 for a bot or a seat
	// that has resigned. Those of the awaited seats count down while there is a Clock that is not at Night.
	Banks []int64 `json:"banks,omitempty"`
	// Seen, in a slow game, is the key of the last event as of the latest move or plan that the viewer sent.
	Seen int `json:"seen,omitempty"`
	// SeenAtStart says that they have sent none yet, so that Seen is as of the game's start.
	SeenAtStart bool `json:"seenAtStart,omitempty"`
	// Undone comes after a move was taken back. Apply it before Events.
	Undone *Undone `json:"undone,omitempty"`
	// Events are what has happened since the last update, oldest first.
	Events []Event `json:"events,omitempty"`
	// Undo offers to take back the viewer's last move.
	Undo bool `json:"undo,omitempty"`
	// Plan is absent while the viewer has none.
	Plan *OwnPlan `json:"plan,omitempty"`
	// Standings are by seat, once the game is over.
	Standings []Standing `json:"standings,omitempty"`
}

// Edit is one operation of a JSON Patch.
type Edit struct {
	Op Op `json:"op"`
	// Path is a JSON Pointer, such as "/view/seats/0/score". Its steps need no
	// unescaping, and an item of an array is always named by its index.
	Path string `json:"path"`
	// Value is absent for OpRemove.
	Value json.RawMessage `json:"value,omitzero"`
}

// Op is what an Edit does. There will be no others.
type Op string

// The values of Op.
const (
	// OpAdd sets a new member of an object, or inserts an item into an array.
	OpAdd Op = "add"
	// OpRemove deletes a member, or takes an item out.
	OpRemove Op = "remove"
	// OpReplace changes a value.
	OpReplace Op = "replace"
)

// Decision is what a game is waiting for.
type Decision struct {
	// ID only rises. It stays while several seats answer the same question.
	ID int `json:"id"`
	// Kind is the game's word for what is asked.
	Kind string `json:"kind"`
	// Seats are awaited.
	Seats []int `json:"seats"`
}

// Clock is the time for the open decision. When it runs out, the hall plays
// the game's default, unless the Pace says otherwise. With banks, it is the
// viewer's own while they are awaited, and else the one that runs out first.
type Clock struct {
	// LeftMs is the time from sending until it runs out, with any nights
	// between. It is never more than LimitMs.
	LeftMs  int64 `json:"leftMs"`
	LimitMs int64 `json:"limitMs"`
	// Night says that it is the Pace's night.
	Night bool `json:"night,omitempty"`
}

// Event is a line of a game's log.
type Event struct {
	// Key rises through one viewer's events, and is the same after a resync.
	Key int `json:"key"`
	// Data is the game's own account of what happened.
	Data json.RawMessage `json:"data"`
}

// Log is a part of a game's log, for a viewer who has only its recent events.
type Log struct {
	// Events are oldest first, and at most MaxLogEvents.
	Events []Event `json:"events"`
}

// MaxLogEvents is several times the events of a long game.
const MaxLogEvents = 10000

// Undone says that a seat took its move back.
type Undone struct {
	Seat int `json:"seat"`
	// From is a key: the events from it onwards leave the log.
	From int `json:"from"`
}

// Standing is one seat's result. It overrides any winner that the game's own view or events name.
type Standing struct {
	// Rank is 1 for a winner, and a game that everybody left has none. Seats that tie share a rank.
	Rank     int     `json:"rank"`
	Score    int     `json:"score"`
	Resigned bool    `json:"resigned,omitempty"`
	Absence  Absence `json:"absence,omitempty"`
}
