// Code generated from the Go package protocol by go generate. DO NOT EDIT.

/**
 * MaxChatLength bounds a line of chat, a report's reason and a moderator's
 * text, in characters as a reader counts them.
 */
export const MaxChatLength = 500;

/** InChat names a chat. */
export interface InChat {
  /** Room is a room's id. Without it, the lobby's chat is meant. */
  room?: string;
}

/** ChatHistory asks for earlier lines. */
export interface ChatHistory {
  room?: string;
  /** Before is a ChatLine.ID. Without it, the newest lines are sent. */
  before?: number;
}

/** Say adds a line to a chat. */
export interface Say {
  room?: string;
  text: string;
}

/** Ignore changes Rights.Ignored. */
export interface Ignore {
  /** Player is a Player.ID. */
  player: string;
  ignored: boolean;
}

/** Report shows a line to the moderators. */
export interface Report {
  room?: string;
  /** Line is a ChatLine.ID. */
  line: number;
  reason?: string;
}

/** ChatLine is what someone said. It replaces any line of its chat with the same id. */
export interface ChatLine {
  room?: string;
  /** ID rises through a chat, with gaps. */
  id: number;
  /** Player is a Player.ID. */
  player: string;
  name: string;
  moderator?: boolean;
  /** Text is plain text on one line. It is empty if the line is Hidden. */
  text: string;
  /** At is in milliseconds since 1970. */
  at: number;
  /** Hidden says that a moderator has hidden the line. */
  hidden?: boolean;
}

/** ChatPage is a stretch of a chat. */
export interface ChatPage {
  /** Lines are oldest first. */
  lines: ChatLine[];
  /** More says that there are earlier lines. */
  more?: boolean;
}

/**
 * Rights is how the hall treats a player, sent whole on every change. It follows
 * the welcome unless it is empty.
 */
export interface Rights {
  moderator?: boolean;
  /** Muted is what a say would be refused with, until its time is up. */
  muted?: Refusal;
  /** Ignored are those whose lines the player does not want shown. The hall still sends them. */
  ignored?: Person[];
}

/** Person is another player. */
export interface Person {
  id: string;
  /** Name is empty for a player who has deleted their data. */
  name: string;
}

/** Announcement is the moderators' message to everyone. It follows the welcome while it stands. */
export interface Announcement {
  /** ID differs for each announcement. */
  id: number;
  /** Text is empty when the announcement is withdrawn. */
  text: string;
}

/** CodeTextEmpty is for a text with nothing to see in it. */
export const CodeTextEmpty = "text-empty";

/** CodeTextTooLong is for a text of too many characters: max. */
export const CodeTextTooLong = "text-too-long";

/**
 * CodeTextBadCharacter is for a control or direction character in a text:
 * character, such as "U+202E".
 */
export const CodeTextBadCharacter = "text-bad-character";

/** CodeNoSuchLine is for a line that the chat does not have. */
export const CodeNoSuchLine = "no-such-line";

/** CodeNoSuchReport is for a report that does not exist. */
export const CodeNoSuchReport = "no-such-report";

/** CodeNoSuchScore is for striking a score that is on no leaderboard. */
export const CodeNoSuchScore = "no-such-score";

/** CodeUnknownPlayer is for an id that is no other player's. */
export const CodeUnknownPlayer = "unknown-player";

/** CodeTooManyIgnored is for a full list of ignored players: max. */
export const CodeTooManyIgnored = "too-many-ignored";

/**
 * CodeMuted is for a player whom a moderator has muted: reason, which may be
 * empty, and until, in RFC 3339, unless it is for good.
 */
export const CodeMuted = "muted";

/** CodeBanned is for a player whom a moderator has banned: as CodeMuted. */
export const CodeBanned = "banned";

/** CodeNotModerator is for what only a moderator may do. */
export const CodeNotModerator = "not-moderator";

/**
 * CodeNotOperator is for what can be done only by a command on the hall's
 * machine: appointing moderators, and acting against one.
 */
export const CodeNotOperator = "not-operator";

/** CodeNothingToUndo is for undoing what is not in force. */
export const CodeNothingToUndo = "nothing-to-undo";

/** Club is what the host and the moderators have set of a hall. */
export interface Club {
  name: string;
  /** Logo is the start of the logo's paths, which end in "96.png", "192.png" and "512.png". */
  logo?: string;
  /** Welcome is plain text for the lobby. */
  welcome?: string;
  /** Chat is the address of the club's chat on another site. */
  chat?: string;
  /** Language is that of link previews, such as "ru". Without it, they are in English. */
  language?: string;
  /** Hidden are the keys of the games that are not on offer. Their games under way go on. */
  hidden?: string[];
  /** MembersOnly means that only members and moderators are let in. */
  membersOnly?: boolean;
}

/** CodeMembersOnly is for anyone but a member or a moderator, in a members-only hall. */
export const CodeMembersOnly = "members-only";

/** CodeGameNotOffered is for starting a game that the moderators have taken off offer. */
export const CodeGameNotOffered = "game-not-offered";

/** CodeInvitationExpired is for an invitation to the hall that is unknown, old or withdrawn. */
export const CodeInvitationExpired = "invitation-expired";

/** CodeTooManyInvitations is for a hall with too many invitations in force: max. */
export const CodeTooManyInvitations = "too-many-invitations";

/** CodeBadLogo is for a logo that is no PNG or JPEG, or has too many pixels on a side: max. */
export const CodeBadLogo = "bad-logo";

/** CodeBadLink is for a link that is no https address, or is too long: max. */
export const CodeBadLink = "bad-link";

/** Advise asks for the coach's advice. */
export interface Advise {
  room: string;
  /** Decision is the Decision.ID that the player saw. */
  decision: number;
}

/** Suggestion is a move that the coach has weighed, by what the player can see. */
export interface Suggestion {
  /** Move is one of Update.Legal. */
  move: string;
  /** Chance is an estimate of the player's chance to win after it, from 0 to 1. */
  chance: number;
  /** ScoreLoss is about how many points of lead it gives away, beside the first suggestion. */
  scoreLoss?: number;
  /** Reasons are the facts for and against it, in the game's own form. */
  reasons: unknown;
}

/** GameResult is a finished game, as lists show it. */
export interface GameResult {
  room: string;
  game: string;
  /** Rated says that the game moved a rating. */
  rated?: boolean;
  /** Ended is in milliseconds since 1970. */
  ended: number;
  seats: SeatResult[];
}

/**
 * SeatResult is who had a seat, and how they did. Someone who has since deleted
 * their data has no Player, Bot or Name.
 */
export interface SeatResult {
  player?: string;
  bot?: string;
  /** Name is a player's name today. */
  name?: string;
  standing: Standing;
  /** Rating is there if the game moved the player's. If a game that began as rated did not, Unrated says why. */
  rating?: RatingChange;
  unrated?: Unrated;
  /** Newcomer marks a guest in a rated game who was not established, and so moved no rival's rating. */
  newcomer?: boolean;
}

/** RatingChange is what one game did to a rating. */
export interface RatingChange {
  before: number;
  after: number;
}

/** ResultsPage is part of a player's finished games, newest first. */
export interface ResultsPage {
  results: GameResult[];
  /** Next is the "after" parameter for the next page, if there is one. */
  next?: string;
}

/** Replay describes a finished game whose positions can be fetched. */
export interface Replay {
  result: GameResult;
  /** Options are those that the game was played with. */
  options: unknown;
  /** Steps counts the moves that were not taken back. Positions go from 0 to Steps. */
  steps: number;
  /** Population and Review say that the game has those routes. */
  population?: boolean;
  review?: boolean;
}

/** ReplayPageSize is the most positions in a ReplayPage. */
export const ReplayPageSize = 64;

/** ReplayPage is a run of positions as one seat, or a spectator, saw them. */
export interface ReplayPage {
  /** Earlier are the last events before the first position's own. */
  earlier: Event[];
  positions: ReplayPosition[];
}

/** ReplayPosition is a game after one step. */
export interface ReplayPosition {
  view: unknown;
  /** Decision is absent from the last position. */
  decision?: Decision;
  /** Events are what the step brought about. */
  events?: Event[];
}

/** PlayOn asks for a new game against bots, from a position of a finished one. */
export interface PlayOn {
  /** ID is the client's own. A repeat gives the same room. */
  id: string;
  step: number;
  seat: number;
  /** Bot is one of Game.Bots. Empty means the default. */
  bot?: string;
  /** NoClock is as in Pace. */
  noClock?: boolean;
}

/** Population is what each seat had in play through a finished game. */
export interface Population {
  /** Counts are by position, and then by seat. */
  counts: number[][];
  /** Rounds are by position. */
  rounds: number[];
}

/** GameReview says where a finished game was won and lost. Chances are from 0 to 1. */
export interface GameReview {
  /** Pending means that the review is being made: ask again in a moment. */
  pending?: boolean;
  /** Progress is the share of a pending review that is done, from 0 to 1. */
  progress?: number;
  /** Chances are by position, and then by seat. A pending review may have rough ones. */
  chances?: number[][];
  turningPoints?: TurningPoint[];
}

/** TurningPoint is a move that had a clearly better alternative. */
export interface TurningPoint {
  /** Step is the position that the move was made in, and View is that as Seat saw it. */
  step: number;
  seat: number;
  view: unknown;
  played: string;
  better: string;
  /** PlayedChance and BetterChance are judged only by what the seat could see. */
  playedChance: number;
  betterChance: number;
  /** ScoreLoss is about how many points of lead the move gave away. */
  scoreLoss?: number;
  /** PlayedReasons and BetterReasons are as Suggestion.Reasons, in a game that has a coach. */
  playedReasons?: unknown;
  betterReasons?: unknown;
}

/** Career is what a player has done in the hall. */
export interface Career {
  name: string;
  games: GameCareer[];
}

/** GameCareer is what a player has done in one game. */
export interface GameCareer {
  game: string;
  /** Played and Wins count games against bots too, but none begun from a set position. */
  played: number;
  wins: number;
  /** Leader is absent until the player is on the game's leaderboard. */
  leader?: Leader;
  /** Provisional comes in place of Leader while a rating has too few rivals behind it. */
  provisional?: Provisional;
  /** Ratings are the latest, oldest first. */
  ratings?: RatingAt[];
}

/** RatingAt is a rating after one game. */
export interface RatingAt {
  /** At is in milliseconds since 1970. */
  at: number;
  rating: number;
}

/** Leaderboard is part of a game's best players, best first. */
export interface Leaderboard {
  /** Rated says that a Leader's Merit is a rating. If not, it is the sum of their points. */
  rated: boolean;
  leaders: Leader[];
  /** Own is the caller's line, wherever it is. Only the first page has it. */
  own?: Leader;
  /** Provisional comes in place of Own while the caller's rating has too few rivals behind it. */
  provisional?: Provisional;
  /** Next is the "after" parameter for the next page, if there is one. */
  next?: string;
}

/** Leader is a line of a Leaderboard. */
export interface Leader {
  /** Rank counts from 1. Players of equal merit share one. */
  rank: number;
  player: string;
  name: string;
  merit: number;
  /** Played and Wins count only the games that went into Merit. */
  played: number;
  wins: number;
}

/** WinRate is how the seats that ended a game with one feature have done. */
export interface WinRate {
  /** Feature is the game's own key. The empty one stands for every seat. */
  feature: string;
  /** Bots says whose seats these are: bots', or people's. */
  bots: boolean;
  seats: number;
  wins: number;
}

/** SeatInvitation is a seat in an open room that one player has offered to another. */
export interface SeatInvitation {
  /** Room has, as its ID, an address that lets the invited player in. */
  room: Listing;
  from: Person;
  to: Person;
  /** Declined is shown only to the sender. */
  declined?: boolean;
}

/** Invitee names a room, and someone who has no seat in it. */
export interface Invitee {
  room: string;
  /** Player is a Player.ID. */
  player: string;
}

/** InvitationAnswer accepts or declines a seat in a room. */
export interface InvitationAnswer {
  room: string;
  accept: boolean;
}

/** CodeCannotInvite is for inviting someone who is not in the hall and has never played the sender. */
export const CodeCannotInvite = "cannot-invite";

/** CodeInvitedTooOften is for an invitation past a limit on those that were not accepted. */
export const CodeInvitedTooOften = "invited-too-often";

/** CodeJustDeclined is for inviting someone who has just declined: minutes. */
export const CodeJustDeclined = "just-declined";

/** CodeNoSuchInvitation is for answering an invitation that was never made, or was withdrawn. */
export const CodeNoSuchInvitation = "no-such-invitation";

/** CodeUnknownKey is for a recovery key or a passkey that is nobody's. */
export const CodeUnknownKey = "unknown-key";

/** CodePasskeyFailed is for a passkey that does not pass its checks: detail, in English. */
export const CodePasskeyFailed = "passkey-failed";

/** CodeTooManyPasskeys is for a player with too many passkeys: max. */
export const CodeTooManyPasskeys = "too-many-passkeys";

/** Ladder is a game's bots as levels to climb, and where a player stands on it. */
export interface Ladder {
  /** Levels are those of Game.Bots that people are offered, weakest first. */
  levels: string[];
  /** Suggested is the level that fits the player's latest games against bots. A newcomer gets the first. */
  suggested: string;
}

/**
 * Looking says that the player is looking at a page of the hall, or was until now.
 * Their notifications wait meanwhile, and one that leads to Path is dropped as seen.
 * A page repeats it every 20 seconds. A program need never send it.
 */
export interface Looking {
  /** Tab is the page's own name for itself, which tells it from the player's other pages. */
  tab: string;
  /** Path is the page's, such as "/r/ROOM". It is empty if the player has not used the page since the last time. */
  path: string;
  /** Away says that the player has just stopped looking. */
  away?: boolean;
  /** Language, such as "ru", is the one for their notifications. */
  language?: string;
  /** Zone, such as "Europe/Moscow", is the time zone of their quiet hours. */
  zone?: string;
}

/** Message is what the hall sends. Exactly one field is set. */
export interface Message {
  /** Reply answers a request, after the messages that the request caused. */
  reply?: Reply;
  /** Welcome follows Hello. */
  welcome?: Welcome;
  /** Player goes to all of a player's sockets when their name changes. */
  player?: Player;
  /** Lobby follows WatchLobby, with the lists whole at first and then what has changed in them. */
  lobby?: Lobby;
  /** Room follows Watch, with the room's seats and settings, and again whenever they change. */
  room?: Room;
  /** Update follows Watch once the game has begun, with what the viewer may see of it. */
  update?: Update;
  /** Offer is a rematch that the player is offered. It goes to all of their sockets. */
  offer?: Listing;
  /** Invitation is one that the player has just been sent. It goes to all of their sockets. */
  invitation?: SeatInvitation;
  /**
   * ListsChanged is a hint to ask again for myRooms and invitations. It is not
   * sent for a change in a room that the player is watching.
   */
  listsChanged?: Empty;
  /** Chat is a line that is new, or that a moderator has hidden or brought back. */
  chat?: ChatLine;
  /** Rights are the player's own. They follow Welcome unless they are empty, and come again when they change. */
  rights?: Rights;
  /** Announcement follows Welcome while one stands, and goes to every socket when it is made or withdrawn. */
  announcement?: Announcement;
  /** Club is the hall's settings, when a moderator has changed them. */
  club?: Club;
  /** Tournament follows WatchTournament. */
  tournament?: TournamentNews;
  /** Table goes to all of the player's sockets when a tournament seats them. */
  table?: TableCall;
  /** Bye says why the hall is about to close the socket. */
  bye?: Refusal;
}

/** Reply answers a Request. Without a refusal, it is the acknowledgement. */
export interface Reply {
  /** ID is the request's. It is empty if none could be read. */
  id: string;
  refusal?: Refusal;
  /** Room answers create, quickMatch, rematch and an accepted invitation. */
  room?: string;
  /** Rooms answers myRooms, newest first. */
  rooms?: Listing[];
  /** Offers answers myRooms with the rematches that have a seat for the player. */
  offers?: Listing[];
  /** Results answers myRooms with the games that ended while the player was away, newest first. */
  results?: Listing[];
  /** Invitations answers invitations, newest first. */
  invitations?: SeatInvitation[];
  /** People answers opponents. */
  people?: Person[];
  /** Preview answers previewPlan, in the game's own form. */
  preview?: unknown;
  /** Advice answers advise, the best move first. */
  advice?: Suggestion[];
  /** Forecast answers forecast, in the game's own form. */
  forecast?: unknown;
  /** Chat answers watchChat and chatHistory. */
  chat?: ChatPage;
}

/** Welcome describes the hall and the player. */
export interface Welcome {
  /** Version is the protocol version that this socket speaks. */
  version: number;
  /**
   * Build names the web client that the hall serves. A page that is welcomed
   * with another than before is out of date.
   */
  build: string;
  player: Player;
  /**
   * Invite is the address to start invitations with, such as
   * "http://192.168.1.5:8080". Without it, the page's own origin is right.
   */
  invite?: string;
  /** LocalOnly means that no other machine can open this hall. */
  localOnly?: boolean;
  club?: Club;
  /** Games are the turn-based games. Rooms can be made for all but Club.Hidden. */
  games: Game[];
  /** Realtime are the keys of the real-time games, which have sockets of their own. */
  realtime?: string[];
  /** RealtimeGames describe the same games. */
  realtimeGames?: RealtimeGame[];
}

/** RealtimeGame describes a real-time game. */
export interface RealtimeGame {
  key: string;
  /** Version is that of the game's inputs and frames, which its socket asks for. */
  version: number;
  /** MinSeats and MaxSeats are left out if the game does not say. */
  minSeats?: number;
  maxSeats?: number;
  /** Texts and Page are as in Game. */
  texts?: Record<string, Text>;
  page?: Page;
}

/** Game describes a turn-based game. */
export interface Game {
  key: string;
  minSeats: number;
  maxSeats: number;
  defaultSeats: number;
  /** Options are the defaults. */
  options: unknown;
  /** Form describes the options, or some of them, in the order of their fields. */
  form?: Option[];
  /** Names are what players read for the game's own words, such as its bots' keys: by word, then by language. */
  names?: Record<string, Record<string, string>>;
  /** Bots are the bots' keys, weakest first. */
  bots: string[];
  defaultBot?: string;
  /** Scenarios says that the game opens and saves scenario files. */
  scenarios?: boolean;
  /** NoStandIns says that no bot plays for someone who is gone, whatever a room's Settings. */
  noStandIns?: boolean;
  /** Texts are by language. The games that come with the web client have a title at most. */
  texts?: Record<string, Text>;
  /** Page is there if the game brought one for the web client. */
  page?: Page;
}

/** Text is what players read about a game, as plain text in one language. */
export interface Text {
  title?: string;
  summary?: string;
  rules?: string;
}

/** Page gives the paths of the files of a game's own page. */
export interface Page {
  script?: string;
  style?: string;
  picture?: string;
}

/**
 * Lobby is a change to the lists of rooms and of people. Both are capped, and open rooms
 * come before running ones.
 */
export interface Lobby {
  /** Reset empties the lists first. */
  reset?: boolean;
  /** Rooms are new, or replace those with the same id. */
  rooms?: Listing[];
  /** Gone are the ids of rooms that have left the list. */
  gone?: string[];
  /** People have come to the hall, or changed their names. */
  people?: Person[];
  /** Left are the ids of people who have left the list. */
  left?: string[];
  /** Online counts the players connected to the hall. */
  online: number;
}

/** Listing is a room as a list shows it. */
export interface Listing {
  id: string;
  game: string;
  status: Status;
  /** Name is as in Settings. */
  name?: string;
  /** Host is the host's name. */
  host: string;
  /** Players are the names in the taken seats, those of bots included. A former player's is empty. */
  players: string[];
  /** Seats counts all seats, taken or empty. */
  seats: number;
  options: unknown;
  /** Created is in milliseconds since 1970. */
  created: number;
  rated?: boolean;
  slow?: boolean;
  quick?: boolean;
  /** Pace is as in Room. */
  pace?: Pace;
  /** Scenario is as in Room: the host may know the deck and every hand. */
  scenario?: boolean;
  /** Tournament is as in Room. */
  tournament?: string;
  /** HouseRules is as in Room. */
  houseRules?: boolean;
  /** Bots counts those among the Players. */
  bots?: number;
  /** Paused says that the players voted to pause. */
  paused?: boolean;
  /** YourTurn, in the answer to myRooms, says that the game awaits the player. */
  yourTurn?: boolean;
  /** YourVote, in the answer to myRooms, says that someone has asked to pause, or if Paused to resume. */
  yourVote?: boolean;
  /** YourStart, in the answer to myRooms, says that the player hosts the room and every seat is taken. */
  yourStart?: boolean;
  /** Rank, in Reply.Results, is the player's, as in Standing. */
  rank?: number;
  /** Done, in the answer to myRooms, says that the player has played their part and has nothing to resign. */
  done?: boolean;
  /**
   * LeftMs, in the answer to myRooms, is how long it is until a slow game's clock runs out,
   * as in Clock. For a player who is awaited, that is their own.
   */
  leftMs?: number;
}

/** Status is where a room is in its life. */
export type Status =
  | "open"
  | "playing"
  | "finished"
  | "closed";

/** StatusOpen is a room whose seats are being taken. */
export const StatusOpen = "open";

/** StatusPlaying is a room whose game is running. */
export const StatusPlaying = "playing";

/** StatusFinished is a room whose game has a result. */
export const StatusFinished = "finished";

/** StatusClosed is a room that ended without a result. */
export const StatusClosed = "closed";

/** Closure is why a room ended without a result. */
export type Closure =
  | "host"
  | "moderator"
  | "abandoned"
  | "tournament";

/** ClosedByHost is for a room that its host closed, or that everyone left before the game. */
export const ClosedByHost = "host";

/** ClosedByModerator is for a room that a moderator closed. */
export const ClosedByModerator = "moderator";

/** ClosedAbandoned is for a room that none of its players came back to. */
export const ClosedAbandoned = "abandoned";

/** ClosedByTournament is for a table whose tournament was cancelled, or could wait for it no longer. */
export const ClosedByTournament = "tournament";

/**
 * Room is all about a room but its game's position. It is sent whole on every
 * change, before any Update that goes with it.
 */
export interface Room {
  id: string;
  game: string;
  status: Status;
  /** Name is as in Settings. */
  name?: string;
  /** Host is a Player.ID. */
  host: string;
  seats: Seat[];
  options: unknown;
  listed: boolean;
  shuffle: boolean;
  rated: boolean;
  /** Unrated says why a game that began as rated is no longer. */
  unrated?: Unrated;
  /** Pace is as in Settings. It is absent if the game has its own clocks. */
  pace?: Pace;
  /** Slow, StandIns and ReadyCheck are as in Settings. */
  slow?: boolean;
  standIns?: boolean;
  readyCheck?: boolean;
  /** HouseRules says that the options make another game of it, which is never rated. */
  houseRules?: boolean;
  /** Quick marks a quick match, which nobody can arrange. */
  quick?: boolean;
  /** Scenario says that the game starts from a scenario file, or from a position of another game. */
  scenario?: boolean;
  /** Tournament is the id of the one whose table this is. Such a room has no host. */
  tournament?: string;
  /** Sealed says that only its players may look, and nobody replay it, until its round of duplicate deals is over. */
  sealed?: boolean;
  /** TimeUp says that its round's time is up, so that bots make all further moves. */
  timeUp?: boolean;
  /** Coach says that its player may ask for advice: the game has a coach, is under way and unrated, and all rivals are bots. */
  coach?: boolean;
  /** Spectators counts the watchers who have no seat. */
  spectators: number;
  /** Paused says that clocks and bots wait: for a player to come back, or as Held says. */
  paused?: boolean;
  /** Held says that the players voted to pause. Moves are refused until they resume. */
  held?: boolean;
  /** Rematch is the id of the room that a player has offered for the next game. Spectators are not told. */
  rematch?: string;
  /** Declined names the players who turned down a seat in this rematch, until it begins or the hall restarts. */
  declined?: string[];
  /** Locked says that the room was listed and has been made private. */
  locked?: boolean;
  /**
   * Invite takes the place of a Locked room's id for all who have no seat. Until
   * the game only the host is told it.
   */
  invite?: string;
  /** Closed goes with StatusClosed. */
  closed?: Closure;
  /**
   * Trouble says why the room cannot go on: store-unavailable, which passes,
   * or room-set-aside. With room-private the watch has ended, and the rest is blank.
   */
  trouble?: Refusal;
}

/** Seat is a place in a room. It is empty if it has neither Player nor Bot. */
export interface Seat {
  /** Player is a Player.ID. */
  player?: string;
  /** Bot is one of Game.Bots. */
  bot?: string;
  /** Name is the player's or the bot's. */
  name?: string;
  /** Former marks the seat of someone who has deleted their data. Its Player and Name are placeholders. */
  former?: boolean;
  /** Online is true for a bot, and for a player who is watching. */
  online?: boolean;
  resigned?: boolean;
  /** OutOfTime says that the player has Resigned because their time ran out. */
  outOfTime?: boolean;
  /** Ready is for before the game. */
  ready?: boolean;
  /** StandIn says that a bot plays the seat until its player is back. */
  standIn?: boolean;
  /** Voted says that the player wants to pause, or in a Room that is Held, to resume. */
  voted?: boolean;
  /** Declined says that the player turned down, or withdrew, the latest proposal to pause. */
  declined?: boolean;
}

/**
 * Update is a game as one viewer may see it. It is sent only when that has
 * changed, and may cover several moves.
 */
export interface Update {
  /** Room is the room's id. */
  room: string;
  /**
   * Seq is one more than in the update before, unless Reset is set. After a
   * gap, watch again.
   */
  seq: number;
  /** Reset says that Events are recent history and replace the client's log. */
  reset?: boolean;
  /** Seat is the viewer's. A spectator has none. */
  seat?: number;
  /** View is the game's own account of the position. It is absent only beside Patch. */
  view?: unknown;
  /**
   * Legal lists the viewer's moves. A seat that is not awaited may have some.
   * It is absent only beside Patch.
   */
  legal?: string[];
  /**
   * Patch comes in place of View and Legal to a client that asked for Deltas,
   * but never with Reset. It is a JSON Patch (RFC 6902), perhaps empty, to the
   * object {"view": …, "legal": …} as the room's update before left it.
   */
  patch?: Edit[];
  /** Decision is absent once the game is over. */
  decision?: Decision;
  /** Clock is absent while none runs. */
  clock?: Clock;
  /**
   * Banks are the milliseconds in each seat's bank, if the Pace has them, and 0 for a bot or a seat
   * that has resigned. Those of the awaited seats count down while there is a Clock that is not at Night.
   */
  banks?: number[];
  /** Seen, in a slow game, is the key of the last event as of the latest move or plan that the viewer sent. */
  seen?: number;
  /** SeenAtStart says that they have sent none yet, so that Seen is as of the game's start. */
  seenAtStart?: boolean;
  /** Undone comes after a move was taken back. Apply it before Events. */
  undone?: Undone;
  /** Events are what has happened since the last update, oldest first. */
  events?: Event[];
  /** Undo offers to take back the viewer's last move. */
  undo?: boolean;
  /** Plan is absent while the viewer has none. */
  plan?: OwnPlan;
  /** Standings are by seat, once the game is over. */
  standings?: Standing[];
}

/** Edit is one operation of a JSON Patch. */
export interface Edit {
  op: Op;
  /**
   * Path is a JSON Pointer, such as "/view/seats/0/score". Its steps need no
   * unescaping, and an item of an array is always named by its index.
   */
  path: string;
  /** Value is absent for OpRemove. */
  value?: unknown;
}

/** Op is what an Edit does. There will be no others. */
export type Op =
  | "add"
  | "remove"
  | "replace";

/** OpAdd sets a new member of an object, or inserts an item into an array. */
export const OpAdd = "add";

/** OpRemove deletes a member, or takes an item out. */
export const OpRemove = "remove";

/** OpReplace changes a value. */
export const OpReplace = "replace";

/** Decision is what a game is waiting for. */
export interface Decision {
  /** ID only rises. It stays while several seats answer the same question. */
  id: number;
  /** Kind is the game's word for what is asked. */
  kind: string;
  /** Seats are awaited. */
  seats: number[];
}

/**
 * Clock is the time for the open decision. When it runs out, the hall plays
 * the game's default, unless the Pace says otherwise. With banks, it is the
 * viewer's own while they are awaited, and else the one that runs out first.
 */
export interface Clock {
  /**
   * LeftMs is the time from sending until it runs out, with any nights
   * between. It is never more than LimitMs.
   */
  leftMs: number;
  limitMs: number;
  /** Night says that it is the Pace's night. */
  night?: boolean;
}

/** Event is a line of a game's log. */
export interface Event {
  /** Key rises through one viewer's events, and is the same after a resync. */
  key: number;
  /** Data is the game's own account of what happened. */
  data: unknown;
}

/** Log is a part of a game's log, for a viewer who has only its recent events. */
export interface Log {
  /** Events are oldest first, and at most MaxLogEvents. */
  events: Event[];
}

/** MaxLogEvents is several times the events of a long game. */
export const MaxLogEvents = 10000;

/** Undone says that a seat took its move back. */
export interface Undone {
  seat: number;
  /** From is a key: the events from it onwards leave the log. */
  from: number;
}

/** Standing is one seat's result. It overrides any winner that the game's own view or events name. */
export interface Standing {
  /** Rank is 1 for a winner, and a game that everybody left has none. Seats that tie share a rank. */
  rank: number;
  score: number;
  resigned?: boolean;
  absence?: Absence;
}

/** Option describes one of a game's options. Its texts are plain, and by language. */
export interface Option {
  /** Key is its name in a room's options, where its default gives its type. */
  key: string;
  label?: Record<string, string>;
  help?: Record<string, string>;
  /** Range is there for a whole number that has bounds. */
  range?: OptionRange;
  /** Choices are the values allowed. An option that is a list takes any of them, once each. */
  choices?: OptionChoice[];
  /** Clock says that it only sets the game's own clocks, and so has no effect under a Pace. */
  clock?: boolean;
}

/** OptionRange includes both its ends. */
export interface OptionRange {
  min: number;
  max: number;
}

/** OptionChoice is one value of an Option. */
export interface OptionChoice {
  value: unknown;
  label?: Record<string, string>;
  help?: Record<string, string>;
}

/** Absence is why a seat that did not resign was placed behind those who played, whatever its score. */
export type Absence =
  | "stand-in"
  | "left"
  | "out-of-time";

/** AbsenceStandIn is for a player whose stand-in made most of their moves. */
export const AbsenceStandIn = "stand-in";

/** AbsenceLeft is for a player who was gone at the end of a game that has no stand-ins. */
export const AbsenceLeft = "left";

/** AbsenceOutOfTime goes with Standing.Resigned, for a player whose time ran out for good. See Pace. */
export const AbsenceOutOfTime = "out-of-time";

/** Unrated is why a game that began as rated moves no rating. */
export type Unrated =
  | "left-early"
  | "all-left"
  | "new-rivals"
  | "same-rivals";

/** UnratedLeftEarly is for a game that somebody left for good in its first round. */
export const UnratedLeftEarly = "left-early";

/** UnratedAllLeft is for a game that has no winner, as nobody stayed. */
export const UnratedAllLeft = "all-left";

/** UnratedNewRivals is for a seat with no established rival. */
export const UnratedNewRivals = "new-rivals";

/** UnratedSameRivals is for a seat that has had a day's rated games against each established rival. */
export const UnratedSameRivals = "same-rivals";

/** Provisional is a rating that is not on the leaderboard yet. */
export interface Provisional {
  rating: number;
  /** Played and Wins count only the games that went into Rating. */
  played: number;
  wins: number;
  /** Rivals counts the different established players that those were against. It takes RivalsNeeded to be listed. */
  rivals: number;
  rivalsNeeded: number;
}

/**
 * Pace is how much time a game's players have. At most one of MoveSeconds, BankSeconds
 * and NoClock is set, and replaces the game's own clocks. With none, those apply.
 */
export interface Pace {
  /** MoveSeconds is the time for each decision of a slow game, from an hour to 7 days. */
  moveSeconds?: number;
  /**
   * BankSeconds is each person's time for the whole game, from a minute to 30 days. It runs
   * while their seat is awaited, and they are out of the game when it is spent.
   * A bank of more than MaxLiveBankSeconds makes the game slow.
   */
  bankSeconds?: number;
  /**
   * IncrementSeconds goes into a bank for each of the first MaxIncrements decisions
   * that its seat answers. It is at most a day, and no more than the bank.
   */
  incrementSeconds?: number;
  /**
   * NoClock makes a live game with no limit of time. It is never rated. In a room that is or was
   * listed, or is a tournament's, a person who keeps another waiting for MaxWaitSeconds is out of the game.
   */
  noClock?: boolean;
  /** Night is left off a slow game's clock. */
  night?: Night;
}

/** MaxLiveBankSeconds is the largest bank of a live game. */
export const MaxLiveBankSeconds = 10800;

/** MaxIncrements bounds what a bank can gain, so that a game has a latest end. */
export const MaxIncrements = 100;

/** MaxWaitSeconds is the time for a decision of a public game with NoClock. Only its last 5 minutes are shown. */
export const MaxWaitSeconds = 900;

/** Night is the hours of each day in which a clock stands still, 12 at most. Moves can still be made. */
export interface Night {
  /** From and Until are minutes after midnight, by the clocks of Zone. */
  from: number;
  until: number;
  /** Zone is an IANA time zone, such as "Europe/Berlin". */
  zone: string;
}

/** CodeBadPace is for a Pace that cannot be used: field, which names the one at fault. */
export const CodeBadPace = "bad-pace";

/** CodeRatedNeedsClock is for settings that would leave a rated game with NoClock. */
export const CodeRatedNeedsClock = "rated-needs-clock";

/** CodePaceNotForRace is for a bank or NoClock in a game that has Game.NoStandIns. */
export const CodePaceNotForRace = "pace-not-for-race";

/** MaxPlanBytes bounds PlanDraft.Plan. */
export const MaxPlanBytes = 32768;

/** PlanDraft is a plan that a player sends for their own seat. */
export interface PlanDraft {
  room: string;
  /** Decision is the Decision.ID that the player saw. The plan is refused as stale if their seat has moved since. */
  decision: number;
  /** Plan is in the game's own form. Without one, the plan is empty. */
  plan?: unknown;
}

/** OwnPlan is the plan that the hall keeps for the viewer. Nobody else is sent it. */
export interface OwnPlan {
  /** Plan is what is left of it, in the game's own form. */
  plan: unknown;
  /** Answering says that it is about to answer the open decision. */
  answering?: boolean;
  /** Stop says why it does not, if it had a move for the decision. */
  stop?: Refusal;
}

/** Version is the newest protocol version. A hall speaks all versions up to it. */
export const Version = 1;

/** SessionPath takes a POST of a SessionRequest and answers with a Session. */
export const SessionPath = "/api/session";

/** SocketPath is the WebSocket. */
export const SocketPath = "/api/socket";

/** SchemaPath answers a GET with [Schema]. */
export const SchemaPath = "/api/schema.json";

/** RoomsPath, followed by a room's id and "/scenario", downloads a finished game. */
export const RoomsPath = "/api/rooms/";

/** MaxRequestBytes leaves room for a scenario file of a whole game. */
export const MaxRequestBytes = 262144;

/** MaxIDBytes bounds a request's id. */
export const MaxIDBytes = 64;

/** MaxMoveBytes bounds a move. */
export const MaxMoveBytes = 256;

/** MaxNameLength bounds a player's name, in characters as a reader counts them. */
export const MaxNameLength = 32;

/** MaxTableNameLength bounds Settings.Name in the same way. */
export const MaxTableNameLength = 40;

/**
 * SessionRequest asks for the caller's session, or for a new guest's if the
 * caller has none. An empty body is the same as an empty object.
 */
export interface SessionRequest {
  /**
   * Name is for a new guest. Without it, the hall picks one in the language
   * of the Accept-Language header.
   */
  name?: string;
  /** Bearer asks for a new guest's token in the answer and not in a cookie. */
  bearer?: boolean;
}

/** Session answers a SessionRequest. Any status but 200 carries a Refusal. */
export interface Session {
  player: Player;
  /** Token goes in Hello, or in an "Authorization: Bearer" header. */
  token?: string;
}

/** Player is the person or program behind a session. */
export interface Player {
  /** ID is public and never changes. */
  id: string;
  name: string;
  /** Named is false while the name is one that the hall picked. */
  named: boolean;
}

/**
 * Refusal says why the hall did not do as asked. Nothing has changed, except
 * as CodeStoreUnavailable says.
 */
export interface Refusal {
  /** Code is a Code of the hall's, or one of the room's game. */
  code: string;
  /** Args fill the blanks of the text that a client shows for the code. */
  args?: Record<string, string>;
}

/** Code is a reason of the hall's own to refuse. Comments name the arguments. */
export type Code =
  | "text-empty"
  | "text-too-long"
  | "text-bad-character"
  | "no-such-line"
  | "no-such-report"
  | "no-such-score"
  | "unknown-player"
  | "too-many-ignored"
  | "muted"
  | "banned"
  | "not-moderator"
  | "not-operator"
  | "nothing-to-undo"
  | "members-only"
  | "game-not-offered"
  | "invitation-expired"
  | "too-many-invitations"
  | "bad-logo"
  | "bad-link"
  | "cannot-invite"
  | "invited-too-often"
  | "just-declined"
  | "no-such-invitation"
  | "unknown-key"
  | "passkey-failed"
  | "too-many-passkeys"
  | "bad-pace"
  | "rated-needs-clock"
  | "pace-not-for-race"
  | "malformed"
  | "unknown-kind"
  | "too-large"
  | "too-fast"
  | "too-slow"
  | "too-many-connections"
  | "too-many-rooms"
  | "hall-full"
  | "hello-first"
  | "bad-version"
  | "no-session"
  | "foreign-origin"
  | "not-found"
  | "shutting-down"
  | "store-unavailable"
  | "internal"
  | "name-empty"
  | "name-too-long"
  | "name-bad-character"
  | "unknown-game"
  | "unknown-bot"
  | "no-scenarios"
  | "fixed-by-scenario"
  | "rated-house-rules"
  | "bad-seat-count"
  | "seats-in-use"
  | "no-such-room"
  | "room-closed"
  | "room-set-aside"
  | "room-private"
  | "room-full"
  | "no-such-seat"
  | "seat-taken"
  | "not-a-bot"
  | "no-such-player"
  | "kicked"
  | "not-ready"
  | "fixed-by-match"
  | "paused"
  | "not-host"
  | "not-seated"
  | "already-started"
  | "not-started"
  | "not-finished"
  | "game-over"
  | "resigned"
  | "stale-decision"
  | "cannot-undo"
  | "no-coach"
  | "coach-busy"
  | "too-many-secret-moves"
  | "name-taken"
  | "not-for-tokens"
  | "too-many-tokens"
  | "transfer-expired"
  | "sign-in-expired"
  | "sign-in-failed"
  | "login-taken"
  | "no-such-tournament"
  | "bad-tournament"
  | "bad-start"
  | "league-not-slow"
  | "too-many-tournaments"
  | "tournament-full"
  | "entries-closed"
  | "too-few-entrants"
  | "not-organiser"
  | "not-now"
  | "record-full"
  | "room-sealed"
  | "round-over";

/** CodeMalformed is for a request that cannot be read: detail, in English. */
export const CodeMalformed = "malformed";

/** CodeUnknownKind is for a kind of request that the hall does not have: kind. */
export const CodeUnknownKind = "unknown-kind";

/** CodeTooLarge is for a request of too many bytes: max. */
export const CodeTooLarge = "too-large";

/** CodeTooFast is for too many requests in a short time. */
export const CodeTooFast = "too-fast";

/** CodeTooSlow is for a socket that does not keep up with its messages. */
export const CodeTooSlow = "too-slow";

/** CodeTooManyConnections is for an address with too many sockets: max. */
export const CodeTooManyConnections = "too-many-connections";

/** CodeTooManyRooms is for a player who hosts, or a socket that watches, too many: max. */
export const CodeTooManyRooms = "too-many-rooms";

/** CodeHallFull is for a node that has all the sockets or rooms that it can hold. Try again later. */
export const CodeHallFull = "hall-full";

/** CodeHelloFirst is for a socket that does not begin with hello. */
export const CodeHelloFirst = "hello-first";

/**
 * CodeBadVersion is for a protocol version that the hall does not speak: max, and
 * detail, in English.
 */
export const CodeBadVersion = "bad-version";

/** CodeNoSession is for a session that is missing, unknown or expired. */
export const CodeNoSession = "no-session";

/** CodeForeignOrigin is for a request made by another site's page. */
export const CodeForeignOrigin = "foreign-origin";

/** CodeNotFound is for an address under /api/ that does not exist. */
export const CodeNotFound = "not-found";

/** CodeShuttingDown is for a hall that is stopping. Connect again. */
export const CodeShuttingDown = "shutting-down";

/**
 * CodeStoreUnavailable is for a hall that cannot use its storage just now.
 * In rare cases the change was stored after all; sending it again is safe.
 */
export const CodeStoreUnavailable = "store-unavailable";

/** CodeInternal is for a fault in the hall or the game. */
export const CodeInternal = "internal";

/** CodeNameEmpty is for a name with nothing to see in it. */
export const CodeNameEmpty = "name-empty";

/** CodeNameTooLong is for a name of too many characters: max. */
export const CodeNameTooLong = "name-too-long";

/**
 * CodeNameBadCharacter is for a control or direction character in a name:
 * character, such as "U+202E".
 */
export const CodeNameBadCharacter = "name-bad-character";

/** CodeUnknownGame is for a game that the hall does not have: game. */
export const CodeUnknownGame = "unknown-game";

/** CodeUnknownBot is for a bot that the game does not have: bot. */
export const CodeUnknownBot = "unknown-bot";

/** CodeNoScenarios is for a game without scenario files. */
export const CodeNoScenarios = "no-scenarios";

/** CodeFixedByScenario is for a change to a scenario's seats or options, or for rating it. */
export const CodeFixedByScenario = "fixed-by-scenario";

/** CodeRatedHouseRules is for rating a game that has house rules. */
export const CodeRatedHouseRules = "rated-house-rules";

/** CodeBadSeatCount is for a number of seats that the game cannot have: min, max. */
export const CodeBadSeatCount = "bad-seat-count";

/** CodeSeatsInUse is for fewer seats than there are people seated: min. */
export const CodeSeatsInUse = "seats-in-use";

/** CodeNoSuchRoom is for a room that does not exist. */
export const CodeNoSuchRoom = "no-such-room";

/** CodeRoomClosed is for a room that has ended without a result. */
export const CodeRoomClosed = "room-closed";

/** CodeRoomSetAside is for a room that cannot be read or keeps failing. Its log is kept. */
export const CodeRoomSetAside = "room-set-aside";

/** CodeRoomPrivate is for a stranger to a room that was listed and is now private. See Room.Invite. */
export const CodeRoomPrivate = "room-private";

/** CodeRoomFull is for a room with no empty seat. */
export const CodeRoomFull = "room-full";

/** CodeNoSuchSeat is for a seat that the room does not have. */
export const CodeNoSuchSeat = "no-such-seat";

/** CodeSeatTaken is for a seat that is not empty. */
export const CodeSeatTaken = "seat-taken";

/** CodeNotABot is for a seat that no bot has. */
export const CodeNotABot = "not-a-bot";

/** CodeNoSuchPlayer is for naming someone who is not another person seated in the room. */
export const CodeNoSuchPlayer = "no-such-player";

/** CodeKicked is for a seat in a room that the player was just kicked from: minutes. */
export const CodeKicked = "kicked";

/** CodeNotReady is for a start while a ready check still waits for someone. */
export const CodeNotReady = "not-ready";

/** CodeFixedByMatch is for arranging a quick match. */
export const CodeFixedByMatch = "fixed-by-match";

/** CodePaused is for a move in a game that its players have paused. */
export const CodePaused = "paused";

/** CodeNotHost is for what only the host may do. */
export const CodeNotHost = "not-host";

/** CodeNotSeated is for what only a player with a seat may do. */
export const CodeNotSeated = "not-seated";

/** CodeAlreadyStarted is for what can be done only before the game. */
export const CodeAlreadyStarted = "already-started";

/** CodeNotStarted is for what can be done only during the game. */
export const CodeNotStarted = "not-started";

/** CodeNotFinished is for what can be done only after the game. */
export const CodeNotFinished = "not-finished";

/** CodeGameOver is for a move in a finished game. */
export const CodeGameOver = "game-over";

/** CodeResigned is for a move by a seat that has resigned. */
export const CodeResigned = "resigned";

/** CodeStaleDecision is for an answer to a decision that is not the open one. */
export const CodeStaleDecision = "stale-decision";

/** CodeCannotUndo is for an undo that is not on offer. */
export const CodeCannotUndo = "cannot-undo";

/** CodeNoCoach is for advice or a forecast in a room without Room.Coach. */
export const CodeNoCoach = "no-coach";

/** CodeCoachBusy is for advice that the hall has had no time for. Try again later. */
export const CodeCoachBusy = "coach-busy";

/** CodeTooManySecretMoves is for a seat that has made far more secret moves than its game has had moves. */
export const CodeTooManySecretMoves = "too-many-secret-moves";

/** CodeNameTaken is for a name that looks like that of a player who has signed in. */
export const CodeNameTaken = "name-taken";

/** CodeNotForTokens is for a program's token on a route of the account. */
export const CodeNotForTokens = "not-for-tokens";

/** CodeTooManyTokens is for a player with too many tokens for programs: max. */
export const CodeTooManyTokens = "too-many-tokens";

/** CodeTransferExpired is for a transfer that is unknown, old, used or withdrawn. */
export const CodeTransferExpired = "transfer-expired";

/** CodeSignInExpired is for a sign-in that is old, used, or begun in another browser. */
export const CodeSignInExpired = "sign-in-expired";

/** CodeSignInFailed is for a provider that did not say who the player is. */
export const CodeSignInFailed = "sign-in-failed";

/** CodeLoginTaken is for a player who has signed in, and adds a login of another's. */
export const CodeLoginTaken = "login-taken";

/**
 * Request is what a client sends: an id and exactly one other field, whose name
 * is the request's kind. Each request gets one Reply, after any messages that
 * it caused. Requests to one room are handled in the order sent, so a client
 * need not wait for one reply before it sends the next request.
 */
export interface Request {
  /**
   * ID is the client's own name for the request. It should differ from all
   * that the player has used, in any tab: a random prefix and a counter will
   * do. A create, move, undo or resign that is sent again unchanged applies
   * once and is acknowledged again, even after a restart of the hall.
   */
  id: string;
  /** Hello comes first on every socket, and only then. */
  hello?: Hello;
  /** Ping does nothing. Its reply shows that the link is alive. */
  ping?: Empty;
  /** Rename changes the player's name. */
  rename?: Rename;
  /** Looking holds the player's notifications back while they look at a page. */
  looking?: Looking;
  /** WatchLobby starts Lobby messages. */
  watchLobby?: Empty;
  /** UnwatchLobby stops Lobby messages. */
  unwatchLobby?: Empty;
  /**
   * MyRooms lists, in Reply.Rooms, the unfinished rooms where the player sits,
   * in Reply.Offers the rematches that they are offered, and in Reply.Results
   * the results that they have not seen.
   */
  myRooms?: Empty;
  /** SeeResult takes a game off Reply.Results, as watching it does. */
  seeResult?: InRoom;
  /** Invite offers a seat in the sender's open room to someone who is in the hall, or has played them. */
  invite?: Invitee;
  /** Uninvite withdraws an Invite. */
  uninvite?: Invitee;
  /** AnswerInvitation takes an offered seat, in the room named in Reply.Room, or turns it down. */
  answerInvitation?: InvitationAnswer;
  /** Invitations lists, in Reply.Invitations, those from and to the player that still stand. */
  invitations?: Empty;
  /** Opponents lists, in Reply.People, whom the player has played, the latest first. */
  opponents?: Empty;
  /** Create makes a room, named in Reply.Room, with the player seated as host. */
  create?: Create;
  /**
   * QuickMatch seats the player with others who asked for the same, in a rated
   * room named in Reply.Room. Watch it at once: the game starts when it is full
   * and all are watching, and a player who is not loses the seat. Leave stops waiting.
   */
  quickMatch?: QuickMatch;
  /**
   * Watch sends the Room and, if its game has begun, an Update with Reset;
   * then every change. A seated player counts as online while watching. To
   * resync, watch again.
   */
  watch?: InRoom;
  /** Unwatch stops a room's messages. The player keeps their seat. */
  unwatch?: InRoom;
  /** Sit takes a seat in an open room, or moves to another. */
  sit?: Sit;
  /**
   * Leave gives up a seat in an open room. The last person to leave closes it.
   * It also turns down a rematch.
   */
  leave?: InRoom;
  /**
   * Ready says that a seated player is ready to start, or no longer is. A
   * quick match starts, with bots in the empty seats, when all in it are.
   */
  ready?: Ready;
  /** Configure changes an open room. It is for the host. */
  configure?: Configure;
  /** AddBot, for the host, seats a bot. */
  addBot?: AddBot;
  /** RemoveBot, for the host, empties a bot's seat. */
  removeBot?: RemoveBot;
  /** Kick, for the host, empties a person's seat. They cannot sit again for a while. */
  kick?: AtPlayer;
  /** HandOver, for the host, makes another seated person the host. */
  handOver?: AtPlayer;
  /** Start, for the host, begins the game. Empty seats take bots. */
  start?: Start;
  /** Move plays for the player's own seat. It is on disk before it is acknowledged. */
  move?: Move;
  /** Explain gets the reply that Move would get, and changes nothing. */
  explain?: Move;
  /**
   * Advise asks for the best few moves, in Reply.Advice, where Room.Coach is set.
   * Replies to later requests may come before its own.
   */
  advise?: Advise;
  /** Forecast asks what the player can work out about the play to come, in Reply.Forecast, where Room.Coach is set. */
  forecast?: InRoom;
  /**
   * Undo takes back the player's last move, while Update.Undo offers it.
   * Against bots alone, their replies go with it.
   */
  undo?: Undo;
  /** Plan replaces the plan of the player's own seat, in a game that has plans. It then comes in Update.Plan. */
  plan?: PlanDraft;
  /** PreviewPlan asks where a plan would lead, in Reply.Preview, and changes nothing. */
  previewPlan?: PlanDraft;
  /** Pause votes for the game to be paused, or to run. */
  pause?: Pause;
  /** Resign takes the player's seat out of a running game for good. */
  resign?: InRoom;
  /**
   * Rematch seats a player of a finished game in a new room like it, named in
   * Reply.Room. The first to ask hosts it, and Room.Rematch and Message.Offer offer it to the rest.
   */
  rematch?: InRoom;
  /**
   * CloseRoom ends a room without a result. Its host may do so before the
   * game, and a moderator at any time.
   */
  closeRoom?: InRoom;
  /** ReopenRoom, for a moderator, undoes a moderator's CloseRoom. */
  reopenRoom?: InRoom;
  /** WatchTournament starts Tournament messages, in place of those of any earlier watch. */
  watchTournament?: WatchTournament;
  /** UnwatchTournament stops Tournament messages. */
  unwatchTournament?: Empty;
  /**
   * WatchChat gives a chat's newest lines in Reply.Chat, and starts Chat
   * messages. Some of those may come before the reply.
   */
  watchChat?: InChat;
  /** UnwatchChat stops a chat's messages. */
  unwatchChat?: InChat;
  /** ChatHistory gives earlier lines in Reply.Chat. */
  chatHistory?: ChatHistory;
  /** Say adds a line to a chat. It is open to all who may watch the room. */
  say?: Say;
  /** Ignore mutes or unmutes someone for this player alone. */
  ignore?: Ignore;
  /** Report shows a line to the moderators, once for each player and line. */
  report?: Report;
}

/** Empty is the body of a request that needs none. */
export type Empty = Record<string, never>;

/** InRoom is the body of a request that only names a room. */
export interface InRoom {
  room: string;
}

/** Hello opens the conversation. The hall sends Welcome and then the reply. */
export interface Hello {
  /** Version is the protocol version that the client speaks. */
  version: number;
  /** Token is the session, for a client that sent no cookie or header. */
  token?: string;
  /** Deltas asks for Update.Patch in place of whole views and lists of moves. */
  deltas?: boolean;
}

/** Rename asks for a new name, in any script. */
export interface Rename {
  name: string;
}

/**
 * Settings are what a host chooses. One left out keeps its value, or at first
 * takes its default.
 */
export interface Settings {
  /**
   * Name is what lists and links call the table, and "" takes it away. It goes
   * when whoever wrote it leaves before the game. A muted player can give none.
   */
  name?: string;
  /** Seats is how many play. */
  seats?: number;
  /** Options are the game's own, and replace the earlier ones whole. */
  options?: unknown;
  /**
   * Listed shows the room in the lobby, as is the default. Otherwise it is
   * found only by its link. Turning it off gives the room a new link: see Room.Invite.
   */
  listed?: boolean;
  /**
   * Shuffle deals the seats at random when the game starts, as is the default
   * except for a scenario.
   */
  shuffle?: boolean;
  /**
   * Rated makes the result count for ratings, and allows no undo. It lapses
   * under house rules, and at the start if a bot has a seat.
   */
  rated?: boolean;
  /** Pace is how much time the players have, and replaces the earlier one whole. */
  pace?: Pace;
  /**
   * Slow is short for a Pace, and yields to one. It gives a live game a day for each decision, or a slow
   * one the game's own clocks. A slow game's time runs while nobody is watching, and no bot stands in.
   */
  slow?: boolean;
  /** StandIns has a bot play for a player who is gone, as is the default. */
  standIns?: boolean;
  /** ReadyCheck holds the start until all people but the host are ready. */
  readyCheck?: boolean;
}

/** Create asks for a new room. */
export interface Create {
  /** Game is a key from Welcome.Games. */
  game: string;
  settings?: Settings;
  /**
   * Scenario is the text of a scenario file to play on from. It fixes the
   * seats and the options, and the game is never rated.
   */
  scenario?: string;
}

/** Configure changes a room's settings. */
export interface Configure {
  room: string;
  settings: Settings;
}

/** Sit asks for a seat. */
export interface Sit {
  room: string;
  /** Seat counts from 0. Without it, the first empty seat is taken. */
  seat?: number;
}

/** QuickMatch asks for a game, with its default options, against whoever else is waiting. */
export interface QuickMatch {
  /** Game is a key from Welcome.Games. */
  game: string;
  /** Seats is how many play. Without it, Game.DefaultSeats do. */
  seats?: number;
}

/** Ready answers a ready check. */
export interface Ready {
  room: string;
  ready: boolean;
}

/** AtPlayer names a seated person. */
export interface AtPlayer {
  room: string;
  /** Player is a Player.ID. */
  player: string;
}

/**
 * Pause says how a player wants the game. Wanting it as it is turns down a
 * proposal to pause, and withdraws the player's own vote to resume.
 */
export interface Pause {
  room: string;
  paused: boolean;
}

/** AddBot asks for a bot. */
export interface AddBot {
  room: string;
  /** Seat counts from 0. Without it, the first empty seat is taken. */
  seat?: number;
  /** Bot is one of Game.Bots. Without it, Game.DefaultBot plays. */
  bot?: string;
}

/** RemoveBot names a bot's seat. */
export interface RemoveBot {
  room: string;
  seat: number;
}

/** Start asks for the game to begin. */
export interface Start {
  room: string;
  /** Bot takes the empty seats. Without it, Game.DefaultBot does. */
  bot?: string;
}

/** Move answers a decision. It names no seat: that comes from the session. */
export interface Move {
  room: string;
  /** Decision is the Decision.ID that the player saw. */
  decision: number;
  /** Move is one of Update.Legal. */
  move: string;
}

/** Undo asks to take a move back. */
export interface Undo {
  room: string;
  /** Decision is the Decision.ID of the update that made the offer. */
  decision: number;
}

/** TournamentsPath is where the routes of tournaments begin. See docs/protocol.md. */
export const TournamentsPath = "/api/tournaments";

export const MaxTournamentPlayers = 500;

export const MaxLeaguePlayers = 20;

export const MaxTournamentRounds = 15;

export const MaxTournamentSeats = 8;

/** MaxTournamentNoteLength is for the reason that goes with an organiser's act. */
export const MaxTournamentNoteLength = 200;

/** CodeNoSuchTournament is for a tournament that does not exist. */
export const CodeNoSuchTournament = "no-such-tournament";

/** CodeBadTournament is for a setting out of its range: field, min, max. */
export const CodeBadTournament = "bad-tournament";

/** CodeBadStart is for a start that has passed, or is too many days away: days. */
export const CodeBadStart = "bad-start";

/** CodeLeagueNotSlow is for a league of live games. */
export const CodeLeagueNotSlow = "league-not-slow";

/** CodeTooManyTournaments is for an organiser with too many that have not ended: max. */
export const CodeTooManyTournaments = "too-many-tournaments";

/** CodeTournamentFull is for an entry past the limit: max. */
export const CodeTournamentFull = "tournament-full";

/** CodeEntriesClosed is for an entry that is too late, or from a player who was removed. */
export const CodeEntriesClosed = "entries-closed";

/** CodeTooFewEntrants is for a start without enough players for a table: min. */
export const CodeTooFewEntrants = "too-few-entrants";

/** CodeNotOrganiser is for what only the organiser or a moderator may do. */
export const CodeNotOrganiser = "not-organiser";

/** CodeNotNow is for an act that the tournament's status, or the table's, does not allow. */
export const CodeNotNow = "not-now";

/** CodeRecordFull is for an act once the record has all that it can hold: max. */
export const CodeRecordFull = "record-full";

/** CodeRoomSealed is for a look at a duplicate deal before its round is over. */
export const CodeRoomSealed = "room-sealed";

/** CodeRoundOver is for a move in a game that bots are finishing, as its round's time is up. */
export const CodeRoundOver = "round-over";

/** TournamentFormat is how a tournament's rounds are paired. */
export type TournamentFormat =
  | "swiss"
  | "league";

/** FormatSwiss seats those with like points together, for a set number of rounds. */
export const FormatSwiss = "swiss";

/** FormatLeague has everyone meet everyone, in slow games. */
export const FormatLeague = "league";

/** TournamentSetup is what an organiser chooses. */
export interface TournamentSetup {
  /** Name is empty once its author has deleted their data, or a moderator has taken it away. */
  name: string;
  game: string;
  format: TournamentFormat;
  /**
   * Settings are those of every table, and Seats is a full one's. Name, Listed,
   * Shuffle, StandIns and ReadyCheck mean nothing here.
   */
  settings: Settings;
  /** Rounds leaves out the final. A league works its own out when it starts. */
  rounds?: number;
  /** RoundMinutes is the time after which bots finish a round's games. */
  roundMinutes: number;
  /** BreakSeconds is the time between rounds. */
  breakSeconds?: number;
  /** Starts is in milliseconds since 1970. Without it, the organiser starts the tournament. */
  starts?: number;
  /** Final ends with one table of the leaders, which settles the first places. */
  final?: boolean;
  /** Duplicate gives all tables of a round the same deal, and scores by seat. */
  duplicate?: boolean;
  /** Listed shows the tournament in the lobby. Otherwise it is found only by its link. */
  listed?: boolean;
}

/** NewTournament asks for a tournament. Sent again with the same ID, it finds the one that it made. */
export interface NewTournament {
  id: string;
  setup: TournamentSetup;
}

/** TournamentStatus is where a tournament is in its life. */
export type TournamentStatus =
  | "open"
  | "running"
  | "finished"
  | "cancelled";

export const TournamentOpen = "open";

export const TournamentRunning = "running";

export const TournamentFinished = "finished";

export const TournamentCancelled = "cancelled";

/** TournamentListing is a tournament as a list shows it. */
export interface TournamentListing {
  id: string;
  setup: TournamentSetup;
  status: TournamentStatus;
  /** Paused says that no round begins, and that the round's time stands still. */
  paused?: boolean;
  /** Slow says that its games are. */
  slow?: boolean;
  /** HouseRules is as in Room. */
  houseRules?: boolean;
  /** Round counts the rounds that have begun. The final is the one after Setup.Rounds. */
  round: number;
  /** Entrants counts those who have neither withdrawn nor been removed. */
  entrants: number;
  /** Ended is in milliseconds since 1970. */
  ended?: number;
  /** Mine, in the lobby's list, says that the player has entered it or organises it. */
  mine?: boolean;
}

/** Tournament is all about a tournament. It is the same for every viewer. */
export interface Tournament {
  about: TournamentListing;
  /** Version rises with every change. */
  version: number;
  /** Organiser has no ID once they have deleted their data. */
  organiser: Player;
  /** TakesEntries says that a new player may still enter. */
  takesEntries?: boolean;
  /** RoundEnds is when the round's time is up, and NextRound when the next begins, in milliseconds since 1970. */
  roundEnds?: number;
  nextRound?: number;
  /** Standings has every entrant, best first. */
  standings: Entrant[];
  rounds: TournamentRound[];
  /** Record has the organiser's acts, oldest first. */
  record: TournamentEvent[];
}

/** EntrantStatus says whether an entrant is given tables. */
export type EntrantStatus =
  | "playing"
  | "withdrawn"
  | "absent"
  | "removed";

export const EntrantPlaying = "playing";

export const EntrantWithdrawn = "withdrawn";

/** EntrantAbsent made no move in their last game. */
export const EntrantAbsent = "absent";

export const EntrantRemoved = "removed";

/** Entrant is a line of the standings. */
export interface Entrant {
  /** Number names the entrant within the tournament. */
  number: number;
  /** Player and Name are empty for a former player. */
  player?: string;
  name: string;
  status: EntrantStatus;
  /** Place is 0 for an entrant who was removed. Final decides it, and then Points, Rivals and Wins. */
  place: number;
  /** Final is the place at the final table. */
  final?: number;
  points: number;
  /** Rivals is the mean of the points of those whom the entrant has met. */
  rivals: number;
  /** Wins counts first places at a table. */
  wins: number;
  /** Winner is set once the tournament has finished. Nobody wins without a point. */
  winner?: boolean;
}

/** TournamentRound is a round that has begun. */
export interface TournamentRound {
  tables: TournamentTable[];
  final?: boolean;
  /** Sealed says that its tables are closed to all but their players, and show no results yet. */
  sealed?: boolean;
}

/** TournamentTable is a table of a round. One with a single seat is a bye. */
export interface TournamentTable {
  /** Room is empty for a bye, and for a game that has been pruned. */
  room?: string;
  seats: TournamentSeat[];
  done?: boolean;
  /** Replay says that the room's game was played to its end. */
  replay?: boolean;
  /** Void says that it ended without a result. */
  void?: boolean;
  corrected?: boolean;
}

/** TournamentSeat is how an entrant did at a table. The figures are 0 until they are known. */
export interface TournamentSeat {
  /** Entrant is an Entrant.Number. */
  entrant: number;
  /** Place is 0 for a forfeit. */
  place: number;
  score: number;
  points: number;
}

/** TournamentAction is something that an organiser does. */
export type TournamentAction =
  | "start"
  | "pause"
  | "resume"
  | "remove"
  | "correct"
  | "cancel"
  | "unname";

export const TournamentStart = "start";

export const TournamentPause = "pause";

export const TournamentResume = "resume";

export const TournamentRemove = "remove";

export const TournamentCorrect = "correct";

export const TournamentCancel = "cancel";

/** TournamentUnname takes away the name and the notes. */
export const TournamentUnname = "unname";

/** TournamentAct asks for an action. One that would change nothing is acknowledged, and not recorded. */
export interface TournamentAct {
  action: TournamentAction;
  /** Entrant is the Entrant.Number to remove. */
  entrant?: number;
  /** Round and Table, each counted from 1, name the result to correct. */
  round?: number;
  table?: number;
  /** Places are the right ones, by seat. 0 is a forfeit. */
  places?: number[];
  /** Note gives the reason, for everyone to read. */
  note?: string;
}

/** TournamentEvent is a line of the record. */
export interface TournamentEvent {
  act: TournamentAct;
  /** At is in milliseconds since 1970. */
  at: number;
  /** Moderator says that a moderator acted in the organiser's place. */
  moderator?: boolean;
  /** Before are the places that a correction replaced. */
  before?: number[];
}

/** WatchTournament asks for TournamentNews. */
export interface WatchTournament {
  /** ID is a tournament's, or empty for the lobby's list of them. */
  id?: string;
}

/** TournamentNews says that what is watched has changed, and should be fetched again. */
export interface TournamentNews {
  /** ID is as in WatchTournament. */
  id?: string;
  version?: number;
}

/** TableCall says that the player has a table in a tournament's new round. */
export interface TableCall {
  tournament: string;
  room: string;
  slow?: boolean;
}

/** AccountPath answers a GET with an Account. DELETE deletes the player for good. */
export const AccountPath = "/api/account";

/** ExportPath answers a GET with all that is kept of the player, as a JSON file. */
export const ExportPath = "/api/account/export";

/** SessionsPath, followed by a Device's id, takes a DELETE that ends that session. */
export const SessionsPath = "/api/account/sessions/";

/** TokensPath takes a POST of a TokenRequest, and answers with a Session that has a token. */
export const TokensPath = "/api/account/tokens";

/** TransferPath answers a POST with a Transfer, and withdraws the session's last one. */
export const TransferPath = "/api/account/transfer";

/** TransferPeekPath takes a POST of a TransferRequest, and answers with the Player that it leads to. */
export const TransferPeekPath = "/api/account/transfer/peek";

/** TransferAcceptPath takes a POST of a TransferRequest, and answers with a Session of that player's. */
export const TransferAcceptPath = "/api/account/transfer/accept";

/**
 * SignInPath, followed by a Provider's key, answers a POST with a SignIn. The
 * provider sends the browser back to the same path followed by "/callback".
 */
export const SignInPath = "/api/sign-in/";

/** Account is what a player may know of themselves. */
export interface Account {
  player: Player;
  /** Logins is empty for a guest. */
  logins: Login[];
  /** Providers are those that the hall is set up for. */
  providers: Provider[];
  devices: Device[];
  keys: Key[];
  /** PasskeyDomain is where the hall's passkeys work. A hall at an IP address has none. */
  passkeyDomain?: string;
  /** Played says that the player has something to lose: a game under way, a result or a time. */
  played?: boolean;
}

/** Provider is a service to sign in with. */
export interface Provider {
  /** Key is "vk", "github", "discord" or "oidc". */
  key: string;
  title: string;
}

/** Login is the player's account at a provider. */
export interface Login {
  /** Provider is a Provider.Key. */
  provider: string;
  name: string;
}

/** Device is one of a player's sessions. Times are milliseconds since 1970. */
export interface Device {
  id: string;
  /** Name is a token's label, or the browser and system if they are known. */
  name: string;
  /** Program marks a token that was made for one. */
  program?: boolean;
  /** Current marks the session that asked. */
  current?: boolean;
  created: number;
  /** Used may be behind by some minutes. */
  used: number;
  expires: number;
}

/** TokenRequest asks for a token with which a program plays as the caller. */
export interface TokenRequest {
  /** Label follows the rules of a player's name. */
  label: string;
}

/** Transfer lets one other device become the player who made it. */
export interface Transfer {
  secret: string;
  /** Seconds is how long it lasts. */
  seconds: number;
}

/** TransferRequest names a Transfer, or a moderator's one-time link. */
export interface TransferRequest {
  secret: string;
  /** Merge brings the caller's games along, if the caller is a guest. */
  merge?: boolean;
}

/** SignIn says where to send the browser. */
export interface SignIn {
  url: string;
}

/** JoinPath takes a POST of a Join, and makes the caller a member. */
export const JoinPath = "/api/join";

/** JoinPage, followed by "#" and a secret, is an invitation's link. */
export const JoinPage = "/join";

/** ClubPath answers a GET with a ClubStatus, and takes a PATCH of a ClubChange. */
export const ClubPath = "/api/moderation/club";

/** InvitationsPath answers a POST of an InvitationRequest with an Invitation. A DELETE of its path, "/" and an id withdraws one. */
export const InvitationsPath = "/api/moderation/invitations";

/** MembersPath, followed by a Player.ID, takes a PUT that admits the player and a DELETE that removes them. */
export const MembersPath = "/api/moderation/members/";

/** ActionSetWelcome has the new text: Text. */
export const ActionSetWelcome = "set-welcome";

/** ActionSetChat has the new link: Text. */
export const ActionSetChat = "set-chat";

/** ActionSetLanguage has the language of previews: Text. */
export const ActionSetLanguage = "set-language";

/** ActionSetGames has the keys of the games on offer: Text. */
export const ActionSetGames = "set-games";

export const ActionSetLogo = "set-logo";

export const ActionRemoveLogo = "remove-logo";

/** ActionMembersOnly closes the hall to all but members, and ActionOpenToAll undoes it. */
export const ActionMembersOnly = "members-only";

export const ActionOpenToAll = "open-to-all";

/** ActionAdmitPlayers makes members of all who have had a seat. */
export const ActionAdmitPlayers = "admit-players";

/** ActionInvite has an invitation's id and label, never its secret: Text, Minutes. */
export const ActionInvite = "invite";

/** ActionUninvite has the same of one that was withdrawn: Text. */
export const ActionUninvite = "uninvite";

/** ActionAdmit makes a member: Player. */
export const ActionAdmit = "admit";

/** ActionExpel undoes it: Player. */
export const ActionExpel = "expel";

/** ClubStatus is a club as its moderators see it. */
export interface ClubStatus {
  club: Club;
  /** Games are the keys of all the hall's games, on offer or not. */
  games: string[];
  /** Invitations are those in force, newest first. */
  invitations: Invitation[];
  /** Members are the newest thousand. */
  members: Person[];
  /** Origin is the hall's public URL, if the host has named one. */
  origin?: string;
}

/** ClubChange changes the settings that it names, as in Club. An empty text removes one. */
export interface ClubChange {
  welcome?: string;
  chat?: string;
  language?: string;
  /** Logo is a PNG or JPEG file in base64. */
  logo?: string;
  /** Games are the keys of those to offer. */
  games?: string[];
  membersOnly?: boolean;
  /** AdmitPlayers first makes members of all who have had a seat in a room. */
  admitPlayers?: boolean;
}

/** InvitationRequest asks for a link that makes a member of whoever opens it. */
export interface InvitationRequest {
  /** Label reminds moderators whom it is for. */
  label?: string;
  /** Minutes is how long it works. Without it, that is until it is withdrawn. */
  minutes?: number;
}

/** Invitation is such a link. */
export interface Invitation {
  id: number;
  label?: string;
  secret: string;
  /** Until is in milliseconds since 1970. Without it, the link works until it is withdrawn. */
  until?: number;
  /** Joined counts the members who came by it. */
  joined: number;
}

/** Join accepts an invitation. */
export interface Join {
  secret: string;
}

/** KeysPath, followed by a Key's id, takes a DELETE that removes that key. */
export const KeysPath = "/api/account/keys/";

/** RecoveryKeyPath answers a POST with a RecoveryKey, which replaces the player's last one. */
export const RecoveryKeyPath = "/api/account/recovery-key";

/** RecoverPath takes a POST of a RecoverRequest, and answers with a Session of the key's player. */
export const RecoverPath = "/api/account/recover";

/** PasskeyOptionsPath answers a POST with WebAuthn's options for making a passkey. */
export const PasskeyOptionsPath = "/api/account/passkeys/options";

/** PasskeysPath takes a POST of a PasskeyRequest, and keeps the new passkey. */
export const PasskeysPath = "/api/account/passkeys";

/** PasskeyChallengePath answers a POST with WebAuthn's options for signing in. */
export const PasskeyChallengePath = "/api/account/passkeys/challenge";

/** PasskeySignInPath takes a POST of a PasskeyRequest, and answers with a Session of the passkey's player. */
export const PasskeySignInPath = "/api/account/passkeys/sign-in";

/** TransferPage, followed by "#" and a secret, is the page that a link to a player opens. */
export const TransferPage = "/account/transfer";

/** KeyKind is a kind of Key. */
export type KeyKind =
  | "passkey"
  | "recovery"
  | "link";

export const KeyPasskey = "passkey";

/** KeyRecovery is a secret to write down. */
export const KeyRecovery = "recovery";

/** KeyLink is a moderator's one-time link. It stays listed after its use, so that its player can see that. */
export const KeyLink = "link";

/** Key lets whoever has it become a player. Times are milliseconds since 1970. */
export interface Key {
  id: string;
  kind: KeyKind;
  /** Device is the browser and system that made it, if they are known. */
  device?: string;
  created: number;
  used?: number;
}

/** RecoveryKey is shown once, as the hall keeps only its hash. */
export interface RecoveryKey {
  key: string;
}

/** RecoverRequest signs in with a RecoveryKey. */
export interface RecoverRequest {
  /** Key may be in any case, with or without its dashes. */
  key: string;
  /** Merge is as in a TransferRequest. */
  merge?: boolean;
}

/** PasskeyRequest carries a browser's answer to WebAuthn's options. */
export interface PasskeyRequest {
  credential: unknown;
  /** Merge is as in a TransferRequest, and only for signing in. */
  merge?: boolean;
}

/** ModerationPath answers a GET with a ModerationStatus, and a POST of an Act with a Done. */
export const ModerationPath = "/api/moderation";

/**
 * ModerationPlayersPath answers with the Person of each player whose id is
 * the query's "q", or whose name begins with it.
 */
export const ModerationPlayersPath = "/api/moderation/players";

/**
 * ModerationAuditPath answers with a page of AuditEntry, newest first. The
 * query's "before" is an AuditEntry.ID.
 */
export const ModerationAuditPath = "/api/moderation/audit";

/** Action is a kind of Act. Comments name the fields that it needs. */
export type Action =
  | "set-welcome"
  | "set-chat"
  | "set-language"
  | "set-games"
  | "set-logo"
  | "remove-logo"
  | "members-only"
  | "open-to-all"
  | "admit-players"
  | "invite"
  | "uninvite"
  | "admit"
  | "expel"
  | "ban"
  | "unban"
  | "mute"
  | "unmute"
  | "hide"
  | "unhide"
  | "close-room"
  | "reopen-room"
  | "unname-room"
  | "announce"
  | "unannounce"
  | "settle"
  | "unsettle"
  | "strike"
  | "unstrike"
  | "issue-link"
  | "withdraw-link"
  | "appoint"
  | "dismiss";

/** ActionBan keeps a player out: Player, and if wished Minutes and Text. */
export const ActionBan = "ban";

/** ActionUnban undoes it: Player. */
export const ActionUnban = "unban";

/** ActionMute keeps a player from chatting, naming tables and inviting: as ActionBan. */
export const ActionMute = "mute";

/** ActionUnmute undoes it: Player. */
export const ActionUnmute = "unmute";

/** ActionHide hides a line of chat: Room, Line. */
export const ActionHide = "hide";

/** ActionUnhide undoes it: Room, Line. */
export const ActionUnhide = "unhide";

/** ActionCloseRoom ends a room without a result: Room. */
export const ActionCloseRoom = "close-room";

/** ActionReopenRoom undoes it: Room. */
export const ActionReopenRoom = "reopen-room";

/** ActionUnnameRoom takes a table's name away: Room. */
export const ActionUnnameRoom = "unname-room";

/** ActionAnnounce replaces the announcement: Text. */
export const ActionAnnounce = "announce";

/** ActionUnannounce withdraws it. */
export const ActionUnannounce = "unannounce";

/** ActionSettle marks a report as dealt with: Report. */
export const ActionSettle = "settle";

/** ActionUnsettle undoes it: Report. */
export const ActionUnsettle = "unsettle";

/** ActionStrike takes a player's score off a leaderboard: Player, Game, List, and if wished Score and Text. */
export const ActionStrike = "strike";

/** ActionUnstrike undoes the latest: as ActionStrike. */
export const ActionUnstrike = "unstrike";

/** ActionIssueLink makes a link with which one device can become a player: Player, and if wished Text. */
export const ActionIssueLink = "issue-link";

/** ActionWithdrawLink undoes it, unless the link has been used: Player. */
export const ActionWithdrawLink = "withdraw-link";

/** ActionAppoint makes a moderator, by command only: Player. */
export const ActionAppoint = "appoint";

/** ActionDismiss undoes it, by command only: Player. */
export const ActionDismiss = "dismiss";

/** Act is something that a moderator does. */
export interface Act {
  action: Action;
  /** Player is a Player.ID. */
  player?: string;
  room?: string;
  /** Line is a ChatLine.ID. */
  line?: number;
  /** Report is an OpenReport.ID. */
  report?: number;
  /** Game and List name a leaderboard of play outside rooms, such as "puzzle" and "size/4x4". */
  game?: string;
  list?: string;
  /** Score is the one meant. If it is given, no other is struck or put back. */
  score?: number;
  /** Minutes is how long a ban or a mute lasts. Without it, that is for good. */
  minutes?: number;
  /** Text is the announcement, or a reason. The banned and the muted are shown theirs. */
  text?: string;
}

/** Done answers an Act. */
export interface Done {
  /** Link answers ActionIssueLink, and is stored nowhere. It is only a path if the hall has no public URL. */
  link?: string;
}

/** ModerationStatus is all that is in force, and all that awaits a moderator. */
export interface ModerationStatus {
  /** Reports are the oldest open ones. */
  reports: OpenReport[];
  sanctions: Sanction[];
  moderators: Person[];
  announcement?: Announcement;
}

/** OpenReport is a Report as moderators see it. */
export interface OpenReport {
  id: number;
  by: Person;
  reason?: string;
  /** Line has its text even if it is hidden. */
  line: ChatLine;
}

/** Sanction is a ban or a mute. */
export interface Sanction {
  /** Action is ActionBan or ActionMute. */
  action: Action;
  player: Person;
  reason?: string;
  /** Until is in milliseconds since 1970. Without it, the sanction is for good. */
  until?: number;
}

/** AuditEntry is an Act that was done. */
export interface AuditEntry {
  id: number;
  /** At is in milliseconds since 1970. */
  at: number;
  /** By has no id if the act was a command on the hall's machine. */
  by: Person;
  act: Act;
  /** Name is that of Act.Player, who for a line is its author. */
  name?: string;
}

/** NoticesPath takes a GET. */
export const NoticesPath = "/api/notices";

/** QuietHoursPath takes a PUT of QuietHours. */
export const QuietHoursPath = "/api/notices/quiet";

/** PushPath takes a PUT of a PushRequest, and a DELETE, both for the calling browser. */
export const PushPath = "/api/notices/push";

/** TelegramPath takes a POST of a Locale, which makes a TelegramLink, and a DELETE, which unlinks the chat. */
export const TelegramPath = "/api/notices/telegram";

/** TestNoticePath takes a POST, and sends a notice to each of the player's subscriptions. */
export const TestNoticePath = "/api/notices/test";

/** Notices says how a player is reached while they are away. */
export interface Notices {
  /** PushKey is the hall's public key, for a browser to subscribe with. */
  pushKey: string;
  /** Endpoint is that of the calling browser's subscription, if it has one. */
  endpoint?: string;
  otherBrowsers?: number;
  /** HasBot says that the hall has a Telegram bot, and Telegram names the account that is linked, if any. */
  hasBot?: boolean;
  telegram?: string;
  /** TelegramLink opens the bot, and links whoever starts it. It works once, for an hour. */
  telegramLink?: string;
  quiet: QuietHours;
}

/** QuietHours hold a player's notices back each day. The times are minutes since their own midnight. */
export interface QuietHours {
  on: boolean;
  from: number;
  until: number;
}

/** Locale is a page's language, such as "ru", and its time zone, such as "Europe/Moscow". */
export interface Locale {
  language: string;
  zone: string;
}

/** PushRequest is a browser's push subscription. */
export interface PushRequest {
  endpoint: string;
  p256dh: string;
  auth: string;
  locale: Locale;
}
