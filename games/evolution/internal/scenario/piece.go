package scenario

import (
	"slices"

	"github.com/playhall/playhall/games/evolution/internal/rules"
	"github.com/playhall/playhall/games/evolution/internal/spelling"
)

// draftPiece is an animal or a plant of a draft.
type draftPiece struct {
	*rules.Piece
	label  label
	phrase *phrase
	traits []traitName
	// said holds the numbers that were given, by their word.
	said map[string]int
}

// add reads a piece's label. The rest waits until every label is known.
func (d *draft) add(p *phrase, piece *rules.Piece) *rules.Piece {
	if d.r.err != nil {
		return piece
	}
	if p.more() && !p.atPiece() {
		p.fail("%s must begin with a name such as $A: commas part the pieces, and spaces their traits", spelling.Quote(p.text))
	}
	if len(d.pieces) > (rules.MaxPlayers+1)*maxRow {
		p.fail("there are more than %d pieces in a row", maxRow)
	}
	l := p.declare()
	if piece.ID, _ = l.id(); max(piece.ID, -piece.ID) > maxNumber {
		p.fail("the number of %s is over %d", l, maxNumber)
	}
	d.pieces = append(d.pieces, &draftPiece{Piece: piece, label: l, phrase: p, said: map[string]int{}})
	return piece
}

func (d *draft) plant(p *phrase) *rules.Piece {
	plant := d.add(p, &rules.Piece{})
	plant.Plant = p.plantKind()
	if plant.ID > 0 {
		p.fail("%s is an animal's id", plant.ID)
	}
	return plant
}

// readRest reads a piece's traits, food, marks and territory, in any order.
func (piece *draftPiece) readRest() {
	p, keys, numbers := piece.phrase, animalTraitKeys, []string{"food"}
	if piece.Plant != rules.NoPlant {
		keys, numbers = plantTraitKeys, []string{"food", "covers"}
	}
	words := slices.Concat(numbers, markKeys, []string{"fat", "fed", "protects"})
	for p.more() {
		if len(piece.traits) > maxTraits {
			p.fail("there are more than %d traits on a piece", maxTraits)
		}
		if where := p.territory(); where != rules.Everywhere {
			if piece.Territory != rules.Everywhere && piece.Territory != where {
				p.fail("%s cannot be in both %s and %s", spelling.Quote(p.text), piece.Territory, where)
			}
			piece.Territory = where
			continue
		}
		// Full names come first, so that "fat tissue" is not "fat".
		if key := p.take(traitKeys...); key != "" {
			piece.traits = append(piece.traits, p.restOfTrait(p.r.kindOf(key)))
			continue
		}
		switch word := p.take(words...); {
		case word == "" && p.atPiece():
			p.fail("%s is not expected in %s: is a comma missing?", spelling.Quote(p.peek()), spelling.Quote(p.text))
		case word == "":
			piece.traits = append(piece.traits, p.trait(keys, slices.Concat(words, territoryKeys)...))
		case word == "protects":
			piece.traits = append(piece.traits, p.restOfTrait(rules.Symbiosis))
		case word == "fat" && !p.atNumber():
			piece.traits = append(piece.traits, p.restOfTrait(rules.FatTissue))
		case word == "fed":
			piece.say("food", fed)
		case slices.Contains(markKeys, word):
			piece.Marks |= markOf(word)
		default:
			piece.say(word, p.number())
		}
	}
}

// fed stands for as much food as the animal needs.
const fed = -1

func (piece *draftPiece) say(word string, number int) {
	if _, twice := piece.said[word]; twice {
		piece.phrase.fail("%s gives its %s twice", spelling.Quote(piece.phrase.text), word)
	}
	piece.said[word] = number
}

func (piece *draftPiece) listTraits(c namer) {
	for _, t := range piece.traits {
		if t.kind.Definition().IsPair() && c.ids[t.partner] == 0 {
			piece.phrase.fail(`%s needs a partner on the table, as in "%[1]s $B"`, t.kind)
		}
		piece.Traits = append(piece.Traits, rules.Trait{Kind: t.kind, Partner: c.ids[t.partner], Flags: t.flags})
	}
	// Fat fills the last tissues first, and brings the tissues that it needs.
	tokens := piece.said["fat"]
	for i, t := range slices.Backward(piece.Traits) {
		if tokens > 0 && t.Kind == rules.FatTissue {
			piece.Traits[i].Flags |= rules.Full
			tokens--
		}
	}
	piece.Traits = append(piece.Traits, slices.Repeat([]rules.Trait{{Kind: rules.FatTissue, Flags: rules.Full}}, tokens)...)
}

// addFarEnds completes each pair that was written at one end only.
func (piece *draftPiece) addFarEnds(byID map[rules.ID]*draftPiece) {
	for _, t := range piece.Traits {
		partner := byID[t.Partner]
		if partner == nil || partner.Index(farEnd(piece.ID, t)) >= 0 {
			continue
		}
		far := rules.Trait{Kind: farEnd(piece.ID, t).Kind, Partner: piece.ID, Flags: t.Flags & rules.Off}
		if t.Kind == rules.Symbiosis && !t.Is(rules.Protected) {
			far.Flags |= rules.Protected
		}
		partner.Traits = append(partner.Traits, far)
	}
}

func farEnd(near rules.ID, t rules.Trait) rules.TraitRef {
	return rules.TraitRef{Kind: t.Kind.Definition().FarKind(), Partner: near}
}

func (piece *draftPiece) numbIfRegenerating(byID map[rules.ID]*draftPiece) {
	if !piece.Is(rules.Regenerating) {
		return
	}
	for i, t := range piece.Traits {
		piece.Traits[i].Flags |= rules.Off
		if partner := byID[t.Partner]; partner != nil {
			partner.Traits[partner.Index(farEnd(piece.ID, t))].Flags |= rules.Off
		}
	}
}

func (piece *draftPiece) fillIn(decks rules.DeckSet) {
	if piece.Territory == rules.Everywhere && decks.Has(rules.Continents) {
		piece.Territory = rules.Laurasia
	}
	piece.Food, piece.Covers = piece.Plant.Species().Start, piece.FullCovers()
	if covers, said := piece.said["covers"]; said {
		piece.Covers = covers
	}
	if food, said := piece.said["food"]; said {
		piece.Food = food
	}
	if piece.Food == fed && piece.Plant == rules.NoPlant {
		need := 1
		for _, t := range piece.Traits {
			if !t.Is(rules.Off) {
				need += t.Kind.Definition().Need
			}
		}
		piece.Food = max(need, 1)
	}
}
