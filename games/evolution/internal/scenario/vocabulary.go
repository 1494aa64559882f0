package scenario

import (
	"slices"
	"strings"

	"github.com/playhall/playhall/games/evolution/internal/recorded"
	"github.com/playhall/playhall/games/evolution/internal/rules"
	"github.com/playhall/playhall/games/evolution/internal/spelling"
)

var (
	traitKeys       = recorded.TraitKeys
	animalTraitKeys = traitKeysWhere((*rules.Definition).OnAnimals)
	plantTraitKeys  = traitKeysWhere((*rules.Definition).OnPlants)
	plantKeys       = recorded.PlantKeys
	territoryKeys   = recorded.TerritoryKeys
	phaseKeys       = recorded.KeysFrom(rules.Development, rules.Over)
	askingKeys      = recorded.KeysFrom(rules.AskTurn, rules.AskScavenger)
	markKeys        = recorded.MarkKeys
)

func traitKeysWhere(wanted func(*rules.Definition) bool) (keys []string) {
	for kind := rules.NoTrait + 1; kind < rules.TraitKinds; kind++ {
		if wanted(kind.Definition()) {
			keys = append(keys, kind.String())
		}
	}
	return keys
}

func markOf(key string) rules.Mark { return rules.VisibleMarks[slices.Index(markKeys, key)].Mark }

// kindOf looks a trait up, and notes that its deck is in play.
func (r *reader) kindOf(key string) rules.TraitKind {
	kind, _ := rules.ParseTrait(key)
	r.implied |= kind.Definition().Deck
	return kind
}

func (p *phrase) plantKind() rules.PlantKind {
	p.r.implied |= rules.Plants
	return rules.PlantKind(slices.Index(plantKeys, p.startOf("plant", plantKeys)) + 1)
}

// territory takes one if it comes next; otherwise it gives Everywhere.
func (p *phrase) territory() rules.Territory {
	where, named := rules.ParseTerritory(p.take(territoryKeys...))
	if named {
		p.r.implied |= rules.Continents
	}
	return where
}

// someTerritory takes one that must come next.
func (p *phrase) someTerritory() rules.Territory {
	where := p.territory()
	if where == rules.Everywhere {
		p.oneOf("territory", territoryKeys)
	}
	return where
}

// card reads "swimming" or "camouflage/fat-tissue".
func (p *phrase) card() (card rules.Card) {
	if key := p.take(traitKeys...); key != "" {
		return rules.Card{p.r.kindOf(key)}
	}
	word := p.next("a card")
	for i, face := range strings.SplitN(word, "/", len(card)) {
		card[i] = p.r.kindOf(p.complete(face, "trait", traitKeys))
	}
	if card[0] == card[1] {
		p.fail("the card %s has the same face twice", spelling.Quote(word))
	}
	return card
}

// traitName is a trait as it is written, such as "symbiosis:$B+off" or "fat-tissue#2".
type traitName struct {
	kind    rules.TraitKind
	partner label
	// nth counts from 1, and is 0 if it is not said.
	nth   int
	flags rules.Flag
}

// trait reads one of the keys with what follows it. The others are only suggested.
func (p *phrase) trait(keys []string, others ...string) traitName {
	return p.restOfTrait(p.r.kindOf(p.startOf("trait", keys, others...)))
}

// usedLastRound is a flag that a position needs, and that no recorded state shows.
var usedLastRound = recorded.NamedFlag{Flag: rules.UsedLastRound, Key: "used-last-round"}

var traitFlags = append(slices.Clone(recorded.Flags), usedLastRound)

func (p *phrase) restOfTrait(kind rules.TraitKind) traitName {
	t := traitName{kind: kind}
	if kind.Definition().IsPair() && p.atPiece() {
		t.partner = p.piece()
	}
	if strings.HasPrefix(p.peek(), "#") {
		t.nth = p.numberIn(p.next("")[1:], 1, maxTraits)
	}
	for strings.HasPrefix(p.peek(), "+") {
		var keys []string
		for _, named := range traitFlags {
			keys = append(keys, "+"+named.Key)
		}
		if i := slices.Index(keys, p.oneOf("flag", keys)); i >= 0 {
			t.flags |= traitFlags[i].Flag
		}
	}
	return t
}
