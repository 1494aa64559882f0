package rules

import "iter"

// hook is a point at which the game asks the traits what they do. T is a function to call or a
// value to read. The rules see only the traits that are on, unless a hook's comment says otherwise.
type hook[T any] struct {
	// kinds has the traits that use the hook, so that a piece without any is skipped in one step.
	kinds traitSet
	of    [TraitKinds]T
}

// effect registers, in its hook, one thing that a trait does.
type effect func(TraitKind)

// is makes the effect that gives a trait this value in the hook.
func (h *hook[T]) is(value T) effect {
	return func(kind TraitKind) {
		h.kinds.add(kind)
		h.of[kind] = value
	}
}

// appliesTo reports whether any of a piece's traits has the hook.
func (h *hook[T]) appliesTo(p *Piece) bool { return p.on.meets(h.kinds) }

// on yields the piece's traits that have the hook, each kind once, in the order of their kinds.
func (h *hook[T]) on(p *Piece) iter.Seq[TraitKind] { return p.on.among(h.kinds) }

// action is what most hooks are: something that happens to the trait's own piece.
type action = func(s *State, host *Piece)

// inDevelopment has the hooks for playing a card. Traits also come and go in other phases, by the same hooks.
var inDevelopment struct {
	// fits is a further condition on the animal that is to get this trait.
	fits hook[func(host *Piece) bool]
	// admits judges a trait that is to join this one.
	admits hook[func(host *Piece, newcomer *Definition) bool]
	// play replaces the plain attaching of the card.
	play hook[func(s *State, first, second *Piece)]
	// goesFirst puts the trait at the front of the list instead of the end.
	goesFirst hook[bool]
	// onGained and onLost run after the trait has joined or left an animal, and
	// onOtherLost after another of its traits has been dropped or swapped.
	onGained, onLost, onOtherLost hook[action]
}

var inFeeding struct {
	// onStart runs as the phase begins, ahead of the dice.
	onStart hook[action]
	// bank is added to the territory's bank.
	bank hook[int]
	// storesFood makes the trait hold one token beyond the animal's need.
	storesFood hook[bool]
	// alwaysHasRoom lets the animal eat however full it is.
	alwaysHasRoom hook[bool]
	// blocksEating is asked even when the trait is off.
	blocksEating hook[func(s *State, host *Piece, t Trait) bool]
	// paralyses stops the animal using its traits.
	paralyses hook[func(t Trait) bool]
	// neverNumbed keeps the trait on when its animal is numbed.
	neverNumbed hook[bool]
	ability     hook[*ability]
	share       hook[share]
	// onTookFromPlant runs when a token from a plant has arrived.
	onTookFromPlant hook[func(t *Trait, plant *Piece)]
	// onFed runs when the animal becomes fed; onMeal, after that, whenever it has received food.
	onFed, onMeal hook[action]
	// migrates says whether this trait can carry the animal to a territory.
	migrates hook[func(host *Piece, to Territory) bool]
}

var inAttack struct {
	// reaches limits the animals that its carrier can attack at all.
	reaches hook[func(prey *Piece) bool]
	// protects reports whether the trait stops this attacker.
	protects hook[func(s *State, attacker, prey *Piece, t Trait) bool]
	// freeAttack makes the first attack of a round not count.
	freeAttack hook[bool]
	// onTargeted runs when an attack comes to the animal.
	onTargeted hook[action]
	defence    hook[*defence]
	// onKilled acts on the killer. Intellect can ignore it if the trait is ignorable.
	onKilled  hook[func(s *State, attacker, prey *Piece)]
	ignorable hook[bool]
	// foodAsAttacker and foodAsPrey are added to what a kill gives.
	foodAsAttacker hook[func(attacker, prey *Piece) int]
	foodAsPrey     hook[int]
	// regenerates keeps a killed animal in its place.
	regenerates hook[bool]
}

// onPlant has the hooks of the traits that plants have.
var onPlant struct {
	// barrier reports whether the trait keeps this animal from the plant.
	barrier hook[func(eater *Piece) bool]
	// onEatenFrom acts on the eater once its tokens have arrived, before its own traits react.
	onEatenFrom hook[func(s *State, plant, eater *Piece)]
	// extraFood is added to each token taken, and covers to each refill.
	extraFood, covers hook[int]
	feedsCarnivores   hook[bool]
}

var atRoundEnd struct {
	// onStarved runs when the animal has starved.
	onStarved hook[action]
	// insteadOfDiscard runs, even off, when the animal dies. That may be in any phase.
	insteadOfDiscard hook[action]
	// onRefresh runs when the animal's traits have come on again.
	onRefresh hook[action]
	// growth is added to that of the territory's plants.
	growth hook[int]
	// earnsNoCard leaves the animal out of the dealing.
	earnsNoCard hook[bool]
	// draws is how many cards the trait takes from the deck after the dealing, and draw uses one of them.
	draws hook[func(host *Piece) int]
	draw  hook[action]
	// onNewPlants runs when the round's new plants have been laid out.
	onNewPlants hook[action]
}

// runHook runs an action of each of a piece's traits that has one.
func (s *State) runHook(h *hook[action], p *Piece) {
	for kind := range h.on(p) {
		h.of[kind](s, p)
	}
}

// runFor runs the action of one kind of trait, and reports whether it has one and the piece lives.
func (s *State) runFor(h *hook[action], kind TraitKind, p *Piece) bool {
	runs := h.kinds.has(kind) && s.Piece(p.ID) != nil
	if runs {
		h.of[kind](s, p)
	}
	return runs
}
