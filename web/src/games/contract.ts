import type { ComponentType } from "react";

/** Why the server said no. The text is `t("refusals." + code, args)`, in the game's namespace or the hall's. */
export interface Refusal {
  code: string;
  args?: Record<string, string>;
}

export interface TablePlayer {
  name: string;
  bot: boolean;
  online: boolean;
  /** The hall has resigned for them, as their time ran out. */
  outOfTime?: boolean;
}

export interface TableDecision {
  /** Changes when the question does: drop any half-made choice. */
  id: number;
  kind: string;
  seats: number[];
}

export interface TableClock {
  /** When it runs out, on the scale of `performance.now()`. */
  deadline: number;
  limitMs: number;
}

export interface LoggedEvent<Event> {
  /** Unique and rising within one game. */
  key: number;
  event: Event;
  /** False for history that came with a join or a resync, which is not animated. */
  live: boolean;
}

/** The hall's word on a seat, which overrides any winner that the view or the log names. */
export interface TableStanding {
  rank: number;
  score: number;
  resigned?: boolean;
  /** Why a seat that did not choose to resign is placed behind those who played. */
  absence?: "stand-in" | "left" | "out-of-time";
}

/** The viewer's plan, and the means to change it, for a game that has plans. Plans are in the game's own form. */
export interface TablePlanning {
  /** What is left of the stored plan; null for none. */
  plan: unknown;
  /** Whether it is about to answer the open decision. */
  answering: boolean;
  /** Why it has called the viewer back. */
  stop: Refusal | null;
  /** Asks where a draft would lead, without storing it. */
  preview: (draft: unknown) => Promise<{ preview: unknown; refusal: Refusal | null }>;
  /** Resolves with null once the draft is stored. Undefined deletes the plan. */
  save: (draft: unknown) => Promise<Refusal | null>;
}

/** All that a turn-based game's table is given. It knows nothing of sockets or the store. */
export interface TableProps<View = unknown, Event = unknown, Options = unknown> {
  view: View;
  /** Those that the game is played with. */
  options: Options;
  /** The viewer's seat; null for a spectator. */
  seat: number | null;
  /** By seat. */
  players: TablePlayer[];
  /** The viewer's legal moves. Empty while the link is down. */
  legal: string[];
  /** The viewer plays, and has no moves until the game goes on, as in a pause or while the link is down. */
  halted?: boolean;
  /** Null once the game is over. */
  decision: TableDecision | null;
  /** Null when no clock runs. */
  clock: TableClock | null;
  /** No clock makes the game's default move: there is none, or whoever runs out of time is out of the game. */
  noDefaults?: boolean;
  log: LoggedEvent<Event>[];
  /** By seat; null until the game is over. */
  standings: TableStanding[] | null;
  /** Resolves with null once the move is stored, or with its refusal. Never rejects. */
  play: (move: string) => Promise<Refusal | null>;
  /** Asks why a move is not legal, without making it. Null if it is legal. */
  explain: (move: string) => Promise<Refusal | null>;
  /** Takes back the viewer's last move; null when that is not allowed. */
  undo: (() => void) | null;
  /** Missing unless the viewer plays in a game that is under way. */
  planning?: TablePlanning;
}

export type EventsProps<Event = unknown> = Pick<
  TableProps<unknown, Event>,
  "log" | "players" | "seat" | "standings"
>;

export interface OptionsProps<Options = unknown> {
  options: Options;
  seats: number;
  /** The game starts from a given position, so options that shape a new game say nothing of it. */
  scenario?: boolean;
  /** The room's pace replaces the game's own clocks, so options that set those do nothing. */
  paced?: boolean;
  /** Null for all but the host. */
  onChange: ((options: Options) => void) | null;
}

/** The default export of `games/<key>/index.ts`, loaded when a room of that game is opened. */
export interface GameModule<View = unknown, Event = unknown, Options = unknown> {
  /** Fills the box that it is given, which is the window less the hall's top bar. */
  Table: ComponentType<TableProps<View, Event, Options>>;
  Options: ComponentType<OptionsProps<Options>>;
  /** As the server's `game.HouseRules`, for a form that has no room to ask. */
  hasHouseRules?: (options: Options) => boolean;
  /** Puts a part of the log into words, for a player who comes back to a slow game. */
  Events?: ComponentType<EventsProps<Event>>;
  /** A seat's score in the final standings, where the bare number will not do. */
  Score?: ComponentType<{ view: View; seat: number; standing: TableStanding }>;
  /** A line under the final standings, such as what broke a tie. */
  ResultNote?: ComponentType<{ view: View; standings: TableStanding[] }>;
  /** Whether a seat has played its part while the game goes on, and so has nothing to resign. */
  isDone?: (view: View, seat: number) => boolean;
}

/** A page of a game's own, outside rooms. It reads its path's parameters with wouter's `useParams`. */
export interface GameRoute {
  /** Such as "/arena/:room". */
  path: string;
  load: () => Promise<{ default: ComponentType }>;
  /** "page" scrolls in a centred column; "full" gets the window less the top bar. Both are inside `<main>`. */
  layout: "page" | "full";
}

export interface GameLink {
  /** A key in the game's tile namespace. */
  label: string;
  href: string;
}

/**
 * The default export of `games/<key>/entry.ts`. It is in the lobby's first load, so it imports only its picture.
 *
 * Its texts are the namespace `<key>-tile`: `title`, `tagline`, `facts` (such as "2–8 players · 30 min"),
 * the links' labels, `bots.<name>` for a game with bots, and `friends` to reword "Play with friends".
 */
export interface GameEntry {
  /** Tiles are sorted by it. */
  order: number;
  /** The address of a 16:9 picture that suits both themes and bears cropping to 5:2. */
  picture: string;
  /** The tile's main button. Without one, it is "Play against bots". */
  play?: GameLink;
  /** Lets hosts pick the pace, which suits turns and not a race. */
  slow?: boolean;
  links: GameLink[];
  routes: GameRoute[];
}
