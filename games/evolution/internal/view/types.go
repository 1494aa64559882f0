// Package view holds what Evolution sends to players: views and events. Whatever
// a player learns of a game passes through Of, OwnOf and EventOf.
package view

//go:generate go run ../../../../internal/tools/tsgen -o ../../../../web/src/games/evolution/view.gen.ts types.go plan.go
//go:generate go run ../schemagen ../../schema.json ../../../../docs/evolution-protocol.md

// View is the table as one seat, or a spectator, sees it.
type View struct {
	// Round counts from 1.
	Round int    `json:"round"`
	Phase string `json:"phase" tstype:"'development' | 'feeding' | 'regeneration' | 'over'"`
	// First is the seat that went first in this round.
	First int `json:"first"`
	// Turn is the seat whose turn it is, even while another answers a question.
	Turn int `json:"turn"`
	// Deck is the number of cards left. At 0 this is the last round.
	Deck int `json:"deck"`
	// PlantDeck counts the plants left.
	PlantDeck int `json:"plantDeck"`
	// Hints is the room option: when false, clients show no targets or reasons.
	Hints bool `json:"hints"`
	// Lands has one entry with no territory, or three with Continents.
	Lands []Land `json:"lands"`
	// Seats is in the order of play.
	Seats []Seat `json:"seats"`
	// Plants is empty without the Plants deck.
	Plants []Plant `json:"plants"`
	// Asked is missing once the game is over.
	Asked *Asked `json:"asked,omitempty"`
	// Prompt is there while the viewer is awaited.
	Prompt *Prompt `json:"prompt,omitempty"`
	// DeckCards is shown once the game is over, top first, unless it is a duplicate deal.
	DeckCards []string `json:"deckCards,omitempty"`
	// TieBreak says what decided a finished game, if the winner's score was tied.
	TieBreak string `json:"tieBreak,omitempty" tstype:"'discard' | 'chance'"`
}

// Land is a territory with what lies loose in it.
type Land struct {
	Territory string `json:"territory,omitempty" tstype:"'laurasia' | 'gondwana' | 'ocean'"`
	// HasBank is false where food comes from plants.
	HasBank bool `json:"hasBank"`
	Bank    int  `json:"bank"`
	// Shells counts those that lie loose.
	Shells int `json:"shells"`
}

// Seat is one player's side of the table.
type Seat struct {
	HandSize int `json:"handSize"`
	// Hand is the viewer's own, or anyone's at the end of a game that is no duplicate deal.
	// A card is its faces joined by "/", and moves name it by its index.
	Hand []string `json:"hand,omitempty"`
	// Animals is the row, from left to right.
	Animals []Animal `json:"animals"`
	// Discard counts the cards that the seat's animals have lost or died with. It breaks ties.
	Discard int `json:"discard"`
	// Score is what the seat would have if the game ended now. It counts hidden traits only for those who may see them.
	Score int `json:"score"`
	// Out is set once the seat has finished this development phase.
	Out      bool `json:"out,omitempty"`
	Resigned bool `json:"resigned,omitempty"`
}

// Animal is one animal in a row.
type Animal struct {
	// ID is how moves name the animal.
	ID        string `json:"id"`
	Territory string `json:"territory,omitempty" tstype:"'laurasia' | 'gondwana' | 'ocean'"`
	// Food does not count fat, which is in the fat tissues.
	Food int  `json:"food"`
	Need int  `json:"need"`
	Fed  bool `json:"fed,omitempty"`
	// Traits is oldest first.
	Traits []Trait  `json:"traits"`
	Marks  []string `json:"marks,omitempty" tstype:"('hibernating' | 'in-cover' | 'in-shell' | 'poisoned' | 'regenerating' | 'wary')[]"`
}

// Plant is one plant on the table.
type Plant struct {
	// ID is how moves name the plant.
	ID string `json:"id"`
	// Kind is such as "grass".
	Kind      string `json:"kind"`
	Territory string `json:"territory,omitempty" tstype:"'laurasia' | 'gondwana'"`
	Food      int    `json:"food"`
	// Max is the most food that it can grow.
	Max int `json:"max"`
	// Covers counts the free ones.
	Covers int `json:"covers"`
	// Traits is oldest first.
	Traits   []Trait `json:"traits"`
	Poisoned bool    `json:"poisoned,omitempty"`
	// Spent is set once a carnivorous plant has had its attack for the round.
	Spent bool `json:"spent,omitempty"`
}

// Trait is one trait of an animal or a plant.
type Trait struct {
	// Key is such as "carnivorous" or "fat-tissue".
	Key string `json:"key"`
	// Ref is how a move names it, such as "cooperation:a3" or "fat-tissue#2".
	Ref string `json:"ref"`
	// Partner is the other end of a pair trait.
	Partner string `json:"partner,omitempty"`
	// Off is set while the trait does not work.
	Off bool `json:"off,omitempty"`
	// Hidden marks a trait that other seats do not see.
	Hidden bool `json:"hidden,omitempty"`
	// Full marks a fat tissue with a token.
	Full bool `json:"full,omitempty"`
	// Protected marks the protected end of a symbiosis.
	Protected bool `json:"protected,omitempty"`
	// Guard is set while an Anglerfish is on guard.
	Guard bool `json:"guard,omitempty"`
	// Lifted marks a Paralysis that the animal has spent a move to lift.
	Lifted bool `json:"lifted,omitempty"`
	// Spent is set once it is used up or forfeited, for this turn or this round.
	Spent bool `json:"spent,omitempty"`
	// Pending marks a share that waits to be played.
	Pending bool `json:"pending,omitempty"`
}

// Asked is the open decision, which everybody sees.
type Asked struct {
	Kind string `json:"kind" tstype:"'turn' | 'defence' | 'intellect' | 'ambush' | 'regeneration' | 'migration' | 'follow' | 'restart' | 'scavenger'"`
	// Seats has those that are awaited.
	Seats []int `json:"seats"`
	// Attacker is set for defence and intellect.
	Attacker string `json:"attacker,omitempty"`
	// Target is the prey, for those and for ambush.
	Target string `json:"target,omitempty"`
	// Ambushers has the animals that may ambush the target.
	Ambushers []Ambusher `json:"ambushers,omitempty"`
	// Follower is the remora that is asked.
	Follower string `json:"follower,omitempty"`
	// Scavengers are the animals of which one is to get a kill's token.
	Scavengers []string `json:"scavengers,omitempty"`
	// Territory is where the rest of this turn must be played, once that is fixed.
	Territory string `json:"territory,omitempty" tstype:"'laurasia' | 'gondwana' | 'ocean'"`
	// MainUsed is set once the turn's one main move has been made.
	MainUsed bool `json:"mainUsed,omitempty"`
}

// Ambusher is an animal that may ambush, with its owner's answer if there is one yet.
type Ambusher struct {
	// ID is the animal's.
	ID     string `json:"id"`
	Answer string `json:"answer,omitempty" tstype:"'yes' | 'no'"`
}

// Prompt tells the awaited viewer what doing nothing would mean, and what its moves risk.
type Prompt struct {
	// Default is the move that the clock would play, such as "defend running" or "pass".
	Default string `json:"default"`
	// PassShares is set if a pass would first play pending shares.
	PassShares bool `json:"passShares,omitempty"`
	// PassHeldUp is set if one of those would open an ambush, so that the pass does no more.
	PassHeldUp bool `json:"passHeldUp,omitempty"`
	// PassPlays is the move that a pass would make instead, such as "feed a1".
	PassPlays string `json:"passPlays,omitempty"`
	// PassForfeits is what a pass would give up for the rest of the round.
	PassForfeits []Forfeit `json:"passForfeits,omitempty"`
	// Guided is set in the tutorial, which has no clock and offers only its lesson's moves.
	Guided bool `json:"guided,omitempty"`
	// Dangers has the legal moves that are known to do harm. It is a hint.
	Dangers map[string][]Danger `json:"dangers,omitempty"`
}

// Danger is a harm that a move brings on one of the viewer's animals.
type Danger struct {
	Harm string `json:"harm" tstype:"'eaten' | 'dies' | 'poisoned' | 'attacked' | 'numbed' | 'infested'"`
	// Animal is the one that is harmed.
	Animal string `json:"animal"`
	// By is the attacker, for eaten and attacked.
	By string `json:"by,omitempty"`
	// Trait is what numbs or infests the animal.
	Trait string `json:"trait,omitempty"`
	// Maybe is set if a die or a later answer can avert it.
	Maybe bool `json:"maybe,omitempty"`
}

// Forfeit is one thing that a pass gives up.
type Forfeit struct {
	// Piece is the id of the animal or plant.
	Piece string `json:"piece"`
	// Trait is "carnivorous" for any attack, and "shell" for picking one up.
	Trait string `json:"trait"`
}

// Event is one thing that happened. Each kind has the fields that its line names.
//
//	round        amount (the round), seat (who is first); development begins
//	dealt        seat, amount
//	sprouted     piece (a new plant), territory
//	animal       seat, piece, territory; a card became an animal
//	trait        seat, trait, piece, other (for a pair); a card became a trait
//	pass         seat
//	forfeit      seat, piece, trait
//	timeout      seat; the events of the default move follow
//	resign       seat
//	feeding      feeding begins
//	bank         territory, dice, amount (the tokens in the bank)
//	take         piece, amount, other (the plant, if not from the bank), trait (homeothermy or communication, if by one)
//	receive      piece, amount, trait (what gave it; carnivorous for a kill), other (the partner or victim, if any)
//	use          piece, trait, other (if aimed at a piece), amount (tokens moved, if any)
//	shell        piece picked up a loose shell
//	cover        piece, other (the plant)
//	guard        piece, amount (1 on, 0 off); sent to its seat alone
//	attack       piece, other (the target)
//	strike       piece (a plant) strikes back at other
//	lurk         other is about to eat, and ambushers are asked
//	ambush       piece (an ambusher), other, amount (1 yes, 0 no)
//	reveal       piece showed itself as an anglerfish to other
//	ignore       piece ignores the trait of other
//	defend       piece, trait, other (mimicry's new target), amount (running: 1 if it escaped)
//	decline      piece plays neither shell nor ink cloud
//	blocked      the attack of piece on other ends at the protecting trait
//	killed       piece by other, amount (1 if it stays to regenerate)
//	scavenge     seat chose piece among its scavengers; its receive follows
//	died         piece (animal or plant), cause
//	born         piece, other (the parent), trait
//	gain         piece gains trait
//	lose         piece loses trait
//	mark         piece gains the mark in cause
//	numbed       piece, trait (what did it)
//	steal        seat takes a card by honey from the seat in amount
//	pest         piece (a pest) takes a token from other
//	migrate      piece, territory, trait (migration, flight, remora, swimming or amphibious)
//	stay         piece (a remora) does not follow
//	extinction   feeding has ended
//	regenerate   piece is restored, cause (hand or deck)
//	over         seat (the winner)
type Event struct {
	Kind      string `json:"kind" tstype:"'round' | 'dealt' | 'sprouted' | 'animal' | 'trait' | 'pass' | 'forfeit' | 'timeout' | 'resign' | 'feeding' | 'bank' | 'take' | 'receive' | 'use' | 'shell' | 'cover' | 'guard' | 'attack' | 'strike' | 'lurk' | 'ambush' | 'reveal' | 'ignore' | 'defend' | 'decline' | 'blocked' | 'killed' | 'scavenge' | 'died' | 'born' | 'gain' | 'lose' | 'mark' | 'numbed' | 'steal' | 'pest' | 'migrate' | 'stay' | 'extinction' | 'regenerate' | 'over'"`
	Seat      *int   `json:"seat,omitempty"`
	Piece     *Piece `json:"piece,omitempty"`
	Other     *Piece `json:"other,omitempty"`
	Trait     string `json:"trait,omitempty"`
	Amount    int    `json:"amount,omitempty"`
	Dice      []int  `json:"dice,omitempty"`
	Territory string `json:"territory,omitempty" tstype:"'laurasia' | 'gondwana' | 'ocean'"`
	// Cause is, for a death, starved, poisoned, neoplasm, withered or host.
	Cause string `json:"cause,omitempty"`
}

// Piece names an animal or a plant well enough to speak of it after its death.
type Piece struct {
	// ID is such as "a3" or "p1".
	ID string `json:"id"`
	// Seat is an animal's owner.
	Seat *int `json:"seat,omitempty"`
	// Plant is a plant's kind.
	Plant string `json:"plant,omitempty"`
}

// Options are a room's choices for Evolution.
type Options struct {
	// Decks always holds "base", and not both "continents-short" and "continents".
	Decks []string `json:"decks"`
	// DoubleBase takes two base decks.
	DoubleBase bool `json:"doubleBase"`
	// Halved takes half of each card's copies.
	Halved bool `json:"halved"`
	// CardCap is 0 for none, or from 6 a seat up to the whole deck.
	CardCap int `json:"cardCap"`
	// Without is a house rule: no card shows these traits.
	Without []string `json:"without,omitempty"`
	// Counts is a house rule: it gives cards, such as "camouflage/fat-tissue", from 0 to 24 copies.
	Counts map[string]int `json:"counts,omitempty"`
	// TurnSeconds is from 10 to 600.
	TurnSeconds int `json:"turnSeconds"`
	// QuestionSeconds is from 10 to 600.
	QuestionSeconds int `json:"questionSeconds"`
	// Hints lets clients show targets, reasons and dangers.
	Hints bool `json:"hints"`
	// ScenarioDeck is how many cards a scenario has left to draw. It only describes a room, and is dropped if a host sends it.
	ScenarioDeck *int `json:"scenarioDeck,omitempty"`
}
