// Code generated from the Go package view by go generate. DO NOT EDIT.

/** View is the table as one seat, or a spectator, sees it. */
export interface View {
  /** Round counts from 1. */
  round: number;
  phase: 'development' | 'feeding' | 'regeneration' | 'over';
  /** First is the seat that went first in this round. */
  first: number;
  /** Turn is the seat whose turn it is, even while another answers a question. */
  turn: number;
  /** Deck is the number of cards left. At 0 this is the last round. */
  deck: number;
  /** PlantDeck counts the plants left. */
  plantDeck: number;
  /** Hints is the room option: when false, clients show no targets or reasons. */
  hints: boolean;
  /** Lands has one entry with no territory, or three with Continents. */
  lands: Land[];
  /** Seats is in the order of play. */
  seats: Seat[];
  /** Plants is empty without the Plants deck. */
  plants: Plant[];
  /** Asked is missing once the game is over. */
  asked?: Asked;
  /** Prompt is there while the viewer is awaited. */
  prompt?: Prompt;
  /** DeckCards is shown once the game is over, top first, unless it is a duplicate deal. */
  deckCards?: string[];
  /** TieBreak says what decided a finished game, if the winner's score was tied. */
  tieBreak?: 'discard' | 'chance';
}

/** Land is a territory with what lies loose in it. */
export interface Land {
  territory?: 'laurasia' | 'gondwana' | 'ocean';
  /** HasBank is false where food comes from plants. */
  hasBank: boolean;
  bank: number;
  /** Shells counts those that lie loose. */
  shells: number;
}

/** Seat is one player's side of the table. */
export interface Seat {
  handSize: number;
  /**
   * Hand is the viewer's own, or anyone's at the end of a game that is no duplicate deal.
   * A card is its faces joined by "/", and moves name it by its index.
   */
  hand?: string[];
  /** Animals is the row, from left to right. */
  animals: Animal[];
  /** Discard counts the cards that the seat's animals have lost or died with. It breaks ties. */
  discard: number;
  /** Score is what the seat would have if the game ended now. It counts hidden traits only for those who may see them. */
  score: number;
  /** Out is set once the seat has finished this development phase. */
  out?: boolean;
  resigned?: boolean;
}

/** Animal is one animal in a row. */
export interface Animal {
  /** ID is how moves name the animal. */
  id: string;
  territory?: 'laurasia' | 'gondwana' | 'ocean';
  /** Food does not count fat, which is in the fat tissues. */
  food: number;
  need: number;
  fed?: boolean;
  /** Traits is oldest first. */
  traits: Trait[];
  marks?: ('hibernating' | 'in-cover' | 'in-shell' | 'poisoned' | 'regenerating' | 'wary')[];
}

/** Plant is one plant on the table. */
export interface Plant {
  /** ID is how moves name the plant. */
  id: string;
  /** Kind is such as "grass". */
  kind: string;
  territory?: 'laurasia' | 'gondwana';
  food: number;
  /** Max is the most food that it can grow. */
  max: number;
  /** Covers counts the free ones. */
  covers: number;
  /** Traits is oldest first. */
  traits: Trait[];
  poisoned?: boolean;
  /** Spent is set once a carnivorous plant has had its attack for the round. */
  spent?: boolean;
}

/** Trait is one trait of an animal or a plant. */
export interface Trait {
  /** Key is such as "carnivorous" or "fat-tissue". */
  key: string;
  /** Ref is how a move names it, such as "cooperation:a3" or "fat-tissue#2". */
  ref: string;
  /** Partner is the other end of a pair trait. */
  partner?: string;
  /** Off is set while the trait does not work. */
  off?: boolean;
  /** Hidden marks a trait that other seats do not see. */
  hidden?: boolean;
  /** Full marks a fat tissue with a token. */
  full?: boolean;
  /** Protected marks the protected end of a symbiosis. */
  protected?: boolean;
  /** Guard is set while an Anglerfish is on guard. */
  guard?: boolean;
  /** Lifted marks a Paralysis that the animal has spent a move to lift. */
  lifted?: boolean;
  /** Spent is set once it is used up or forfeited, for this turn or this round. */
  spent?: boolean;
  /** Pending marks a share that waits to be played. */
  pending?: boolean;
}

/** Asked is the open decision, which everybody sees. */
export interface Asked {
  kind: 'turn' | 'defence' | 'intellect' | 'ambush' | 'regeneration' | 'migration' | 'follow' | 'restart' | 'scavenger';
  /** Seats has those that are awaited. */
  seats: number[];
  /** Attacker is set for defence and intellect. */
  attacker?: string;
  /** Target is the prey, for those and for ambush. */
  target?: string;
  /** Ambushers has the animals that may ambush the target. */
  ambushers?: Ambusher[];
  /** Follower is the remora that is asked. */
  follower?: string;
  /** Scavengers are the animals of which one is to get a kill's token. */
  scavengers?: string[];
  /** Territory is where the rest of this turn must be played, once that is fixed. */
  territory?: 'laurasia' | 'gondwana' | 'ocean';
  /** MainUsed is set once the turn's one main move has been made. */
  mainUsed?: boolean;
}

/** Ambusher is an animal that may ambush, with its owner's answer if there is one yet. */
export interface Ambusher {
  /** ID is the animal's. */
  id: string;
  answer?: 'yes' | 'no';
}

/** Prompt tells the awaited viewer what doing nothing would mean, and what its moves risk. */
export interface Prompt {
  /** Default is the move that the clock would play, such as "defend running" or "pass". */
  default: string;
  /** PassShares is set if a pass would first play pending shares. */
  passShares?: boolean;
  /** PassHeldUp is set if one of those would open an ambush, so that the pass does no more. */
  passHeldUp?: boolean;
  /** PassPlays is the move that a pass would make instead, such as "feed a1". */
  passPlays?: string;
  /** PassForfeits is what a pass would give up for the rest of the round. */
  passForfeits?: Forfeit[];
  /** Guided is set in the tutorial, which has no clock and offers only its lesson's moves. */
  guided?: boolean;
  /** Dangers has the legal moves that are known to do harm. It is a hint. */
  dangers?: Record<string, Danger[]>;
}

/** Danger is a harm that a move brings on one of the viewer's animals. */
export interface Danger {
  harm: 'eaten' | 'dies' | 'poisoned' | 'attacked' | 'numbed' | 'infested';
  /** Animal is the one that is harmed. */
  animal: string;
  /** By is the attacker, for eaten and attacked. */
  by?: string;
  /** Trait is what numbs or infests the animal. */
  trait?: string;
  /** Maybe is set if a die or a later answer can avert it. */
  maybe?: boolean;
}

/** Forfeit is one thing that a pass gives up. */
export interface Forfeit {
  /** Piece is the id of the animal or plant. */
  piece: string;
  /** Trait is "carnivorous" for any attack, and "shell" for picking one up. */
  trait: string;
}

/**
 * Event is one thing that happened. Each kind has the fields that its line names.
 * 
 * 	round        amount (the round), seat (who is first); development begins
 * 	dealt        seat, amount
 * 	sprouted     piece (a new plant), territory
 * 	animal       seat, piece, territory; a card became an animal
 * 	trait        seat, trait, piece, other (for a pair); a card became a trait
 * 	pass         seat
 * 	forfeit      seat, piece, trait
 * 	timeout      seat; the events of the default move follow
 * 	resign       seat
 * 	feeding      feeding begins
 * 	bank         territory, dice, amount (the tokens in the bank)
 * 	take         piece, amount, other (the plant, if not from the bank), trait (homeothermy or communication, if by one)
 * 	receive      piece, amount, trait (what gave it; carnivorous for a kill), other (the partner or victim, if any)
 * 	use          piece, trait, other (if aimed at a piece), amount (tokens moved, if any)
 * 	shell        piece picked up a loose shell
 * 	cover        piece, other (the plant)
 * 	guard        piece, amount (1 on, 0 off); sent to its seat alone
 * 	attack       piece, other (the target)
 * 	strike       piece (a plant) strikes back at other
 * 	lurk         other is about to eat, and ambushers are asked
 * 	ambush       piece (an ambusher), other, amount (1 yes, 0 no)
 * 	reveal       piece showed itself as an anglerfish to other
 * 	ignore       piece ignores the trait of other
 * 	defend       piece, trait, other (mimicry's new target), amount (running: 1 if it escaped)
 * 	decline      piece plays neither shell nor ink cloud
 * 	blocked      the attack of piece on other ends at the protecting trait
 * 	killed       piece by other, amount (1 if it stays to regenerate)
 * 	scavenge     seat chose piece among its scavengers; its receive follows
 * 	died         piece (animal or plant), cause
 * 	born         piece, other (the parent), trait
 * 	gain         piece gains trait
 * 	lose         piece loses trait
 * 	mark         piece gains the mark in cause
 * 	numbed       piece, trait (what did it)
 * 	steal        seat takes a card by honey from the seat in amount
 * 	pest         piece (a pest) takes a token from other
 * 	migrate      piece, territory, trait (migration, flight, remora, swimming or amphibious)
 * 	stay         piece (a remora) does not follow
 * 	extinction   feeding has ended
 * 	regenerate   piece is restored, cause (hand or deck)
 * 	over         seat (the winner)
 */
export interface Event {
  kind: 'round' | 'dealt' | 'sprouted' | 'animal' | 'trait' | 'pass' | 'forfeit' | 'timeout' | 'resign' | 'feeding' | 'bank' | 'take' | 'receive' | 'use' | 'shell' | 'cover' | 'guard' | 'attack' | 'strike' | 'lurk' | 'ambush' | 'reveal' | 'ignore' | 'defend' | 'decline' | 'blocked' | 'killed' | 'scavenge' | 'died' | 'born' | 'gain' | 'lose' | 'mark' | 'numbed' | 'steal' | 'pest' | 'migrate' | 'stay' | 'extinction' | 'regenerate' | 'over';
  seat?: number;
  piece?: Piece;
  other?: Piece;
  trait?: string;
  amount?: number;
  dice?: number[];
  territory?: 'laurasia' | 'gondwana' | 'ocean';
  /** Cause is, for a death, starved, poisoned, neoplasm, withered or host. */
  cause?: string;
}

/** Piece names an animal or a plant well enough to speak of it after its death. */
export interface Piece {
  /** ID is such as "a3" or "p1". */
  id: string;
  /** Seat is an animal's owner. */
  seat?: number;
  /** Plant is a plant's kind. */
  plant?: string;
}

/** Options are a room's choices for Evolution. */
export interface Options {
  /** Decks always holds "base", and not both "continents-short" and "continents". */
  decks: string[];
  /** DoubleBase takes two base decks. */
  doubleBase: boolean;
  /** Halved takes half of each card's copies. */
  halved: boolean;
  /** CardCap is 0 for none, or from 6 a seat up to the whole deck. */
  cardCap: number;
  /** Without is a house rule: no card shows these traits. */
  without?: string[];
  /** Counts is a house rule: it gives cards, such as "camouflage/fat-tissue", from 0 to 24 copies. */
  counts?: Record<string, number>;
  /** TurnSeconds is from 10 to 600. */
  turnSeconds: number;
  /** QuestionSeconds is from 10 to 600. */
  questionSeconds: number;
  /** Hints lets clients show targets, reasons and dangers. */
  hints: boolean;
  /** ScenarioDeck is how many cards a scenario has left to draw. It only describes a room, and is dropped if a host sends it. */
  scenarioDeck?: number;
}

/** Plan is what a player wants played for them. */
export interface Plan {
  /** Round is the one that the steps are for. They lapse with it. */
  round?: number;
  /** Steps is the queue, played in order, those of development first. */
  steps?: PlanStep[];
  /** SkipMeals lets a meal that cannot be had give way to a later step, instead of stopping the plan. */
  skipMeals?: boolean;
  stops: PlanStops;
  answers: StandingAnswers;
}

/** PlanStep is one queued move. */
export interface PlanStep {
  /** Move is one of the preview's legal moves. */
  move: string;
  /** Phase is that of the preview's view. */
  phase: 'development' | 'feeding';
  /** Card is the one that the move plays, wherever it then is in the hand. The hall fills it in. */
  card?: string;
  /** Makes is how later steps name the animal that this one brings. The hall fills it in. */
  makes?: string;
}

/** PlanStops say what the player wants to be called back for, besides a step that is not legal. */
export interface PlanStops {
  /** Threat stops at a new hunter or parasite, of the animals that the next step names or of any. */
  threat?: 'next' | 'any';
  /** Loss stops at the death of any of the player's animals. */
  loss?: boolean;
}

/** StandingAnswers last for the whole game. "default" is what the clock would play. */
export interface StandingAnswers {
  /** Defence plays Running whenever it can, with either value. Otherwise "run" asks the player. */
  defence?: 'run' | 'default';
  ambush?: 'never' | 'always';
  intellect?: 'default';
  scavenger?: 'default';
  follow?: 'never' | 'always';
}

/** PlanPreview is where a plan's steps lead if no rival does anything. */
export interface PlanPreview {
  /** Plan is the draft with the ids that now hold: new animals get other numbers as rivals play theirs. */
  plan: Plan;
  /** Faults are the steps that could not be played. */
  faults: PlanFault[];
  view: View;
  /** Legal lists what the next step can be. */
  legal: string[];
  /** Unrolled says that the food is yet to be rolled, and that View has the most that it can be. */
  unrolled?: boolean;
}

/** PlanFault is the refusal that a step would get. */
export interface PlanFault {
  step: number;
  code: string;
  args?: Record<string, string>;
}
