package rules

// These, and the hooks, are filled once by init. To give them a value here would be an
// initialization cycle, as the traits' effects lead back to them.
var (
	decks       []*Deck
	definitions [TraitKinds]Definition
	kindsByKey  = map[string]TraitKind{}
	// mainAbilities are the traits whose use is a turn's main move.
	mainAbilities traitSet
)

func init() {
	decks = []*Deck{
		&baseDeck, &timeToFlyDeck, &shortContinentsDeck, &continentsDeck,
		&bonusDeck, &plantsDeck, &fanDeck, &lifeCycleDeck,
	}
	for _, deck := range decks {
		for _, def := range deck.Traits {
			def.Deck = deck.ID
			definitions[def.Kind], kindsByKey[def.Key] = def, def.Kind
			for _, enter := range def.effects {
				enter(def.Kind)
			}
		}
	}
	for _, deck := range decks {
		for _, copies := range deck.Cards {
			copies.Card.keepName()
		}
	}
	for kind := range TraitKinds {
		def := kind.Definition()
		def.mayConflict = inDevelopment.admits.kinds
		def.mayConflict.add(def.Clashes)
		if !def.Repeats && !def.IsPair() {
			def.mayConflict.add(kind)
		}
		if def.Usable() && inFeeding.ability.of[kind].main {
			mainAbilities.add(kind)
		}
	}
}

// Decks lists every deck, base first. They must not be changed.
func Decks() []*Deck { return decks }
