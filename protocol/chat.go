package protocol

// Limits of chat that a client can check before it sends. They never shrink.
const (
	// MaxChatLength bounds a line of chat, a report's reason and a moderator's
	// text, in characters as a reader counts them.
	MaxChatLength = 500
)

// InChat names a chat.
type InChat struct {
	// Room is a room's id. Without it, the lobby's chat is meant.
	Room string `json:"room,omitempty"`
}

// ChatHistory asks for earlier lines.
type ChatHistory struct {
	Room string `json:"room,omitempty"`
	// Before is a ChatLine.ID. Without it, the newest lines are sent.
	Before int64 `json:"before,omitempty"`
}

// Say adds a line to a chat.
type Say struct {
	Room string `json:"room,omitempty"`
	Text string `json:"text"`
}

// Ignore changes Rights.Ignored.
type Ignore struct {
	// Player is a Player.ID.
	Player  string `json:"player"`
	Ignored bool   `json:"ignored"`
}

// Report shows a line to the moderators.
type Report struct {
	Room string `json:"room,omitempty"`
	// Line is a ChatLine.ID.
	Line   int64  `json:"line"`
	Reason string `json:"reason,omitempty"`
}

// ChatLine is what someone said. It replaces any line of its chat with the same id.
type ChatLine struct {
	Room string `json:"room,omitempty"`
	// ID rises through a chat, with gaps.
	ID int64 `json:"id"`
	// Player is a Player.ID.
	Player    string `json:"player"`
	Name      string `json:"name"`
	Moderator bool   `json:"moderator,omitempty"`
	// Text is plain text on one line. It is empty if the line is Hidden.
	Text string `json:"text"`
	// At is in milliseconds since 1970.
	At int64 `json:"at"`
	// Hidden says that a moderator has hidden the line.
	Hidden bool `json:"hidden,omitempty"`
}

// ChatPage is a stretch of a chat.
type ChatPage struct {
	// Lines are oldest first.
	Lines []ChatLine `json:"lines"`
	// More says that there are earlier lines.
	More bool `json:"more,omitempty"`
}

// Rights is how the hall treats a player, sent whole on every change. It follows
// the welcome unless it is empty.
type Rights struct {
	Moderator bool `json:"moderator,omitempty"`
	// Muted is what a say would be refused with, until its time is up.
	Muted *Refusal `json:"muted,omitempty"`
	// Ignored are those whose lines the player does not want shown. The hall still sends them.
	Ignored []Person `json:"ignored,omitempty"`
}

// Person is another player.
type Person struct {
	ID string `json:"id"`
	// Name is empty for a player who has deleted their data.
	Name string `json:"name"`
}

// Announcement is the moderators' message to everyone. It follows the welcome while it stands.
type Announcement struct {
	// ID differs for each announcement.
	ID int64 `json:"id"`
	// Text is empty when the announcement is withdrawn.
	Text string `json:"text"`
}

// The refusals of chat and moderation.
const (
	// CodeTextEmpty is for a text with nothing to see in it.
	CodeTextEmpty Code = "text-empty"
	// CodeTextTooLong is for a text of too many characters: max.
	CodeTextTooLong Code = "text-too-long"
	// CodeTextBadCharacter is for a control or direction character in a text:
	// character, such as "U+202E".
	CodeTextBadCharacter Code = "text-bad-character"
	// CodeNoSuchLine is for a line that the chat does not have.
	CodeNoSuchLine Code = "no-such-line"
	// CodeNoSuchReport is for a report that does not exist.
	CodeNoSuchReport Code = "no-such-report"
	// CodeNoSuchScore is for striking a score that is on no leaderboard.
	CodeNoSuchScore Code = "no-such-score"
	// CodeUnknownPlayer is for an id that is no other player's.
	CodeUnknownPlayer Code = "unknown-player"
	// CodeTooManyIgnored is for a full list of ignored players: max.
	CodeTooManyIgnored Code = "too-many-ignored"
	// CodeMuted is for a player whom a moderator has muted: reason, which may be
	// empty, and until, in RFC 3339, unless it is for good.
	CodeMuted Code = "muted"
	// CodeBanned is for a player whom a moderator has banned: as CodeMuted.
	CodeBanned Code = "banned"
	// CodeNotModerator is for what only a moderator may do.
	CodeNotModerator Code = "not-moderator"
	// CodeNotOperator is for what can be done only by a command on the hall's
	// machine: appointing moderators, and acting against one.
	CodeNotOperator Code = "not-operator"
	// CodeNothingToUndo is for undoing what is not in force.
	CodeNothingToUndo Code = "nothing-to-undo"
)
