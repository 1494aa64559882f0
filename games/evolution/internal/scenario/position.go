package scenario

import (
	"errors"
	"slices"

	"github.com/playhall/playhall/games/evolution/internal/rules"
	"github.com/playhall/playhall/games/evolution/internal/spelling"
)

// draft is a position that has been read, and is not yet joined up.
type draft struct {
	r        *reader
	position rules.Position
	fields   map[string]*node
	pieces   []*draftPiece
}

// table reads all of a scenario but its steps and expectations.
func (r *reader) table(fields map[string]*node) *draft {
	d := &draft{r: r, fields: fields, position: rules.Position{Phase: rules.Feeding, Round: 1}}
	p := &d.position
	d.players(fields["players"])
	for _, plant := range r.phrases(fields["plants"]) {
		p.Plants = append(p.Plants, d.plant(plant))
	}
	for _, piece := range d.pieces {
		piece.readRest()
	}
	if n := fields["phase"]; n != nil {
		d.phase(n)
	}
	if n := fields["round"]; n != nil {
		p.Round = whole(r, n, func(p *phrase) int { return p.numberIn(p.next("a number"), 1, maxNumber) })
	}
	if n := fields["first"]; n != nil {
		p.First = whole(r, n, (*phrase).seat)
	}
	p.Turn = p.First
	if n := fields["turn"]; n != nil {
		p.Turn = whole(r, n, (*phrase).seat)
	}
	if r.err == nil && p.Phase == rules.Development && p.Seats[p.Turn].Out {
		r.fail(fields["players"].line, "seat %d has finished, so the turn cannot be its own", p.Turn)
	}
	for where, count := range r.byTerritory(fields["food"]) {
		p.Banks[where] = count
	}
	for where, count := range r.byTerritory(fields["shells"]) {
		p.Shells[where] = count
	}
	p.Deck = r.pile(fields["deck"])
	p.PlantDeck = r.plantPile(fields["plant-deck"])
	return d
}

func (d *draft) phase(n *node) {
	phases := []string{"setup", rules.Development.String(), rules.Feeding.String()}
	switch whole(d.r, n, func(p *phrase) string { return p.startOf("phase", phases) }) {
	case rules.Development.String():
		d.position.Phase = rules.Development
	case "setup":
		d.position.Undealt = true
		for _, key := range []string{"round", "first", "turn", "food", "shells", "plants"} {
			if given := d.fields[key]; given != nil {
				d.r.fail(given.line, "%s cannot be given at setup, which begins from the decks alone", key)
			}
		}
		if players := d.fields["players"]; players.shape != scalar {
			d.r.fail(players.line, "at setup, players is their number")
		}
	}
}

func (d *draft) players(n *node) {
	r := d.r
	r.players = len(n.items)
	if n.shape == scalar {
		r.players = whole(r, n, (*phrase).number)
	}
	if n.shape == mapping {
		r.fail(n.line, `players is a list: begin each with "- "`)
	} else if r.players < rules.MinPlayers || r.players > rules.MaxPlayers {
		r.fail(n.line, "a game has %d to %d players, not %d", rules.MinPlayers, rules.MaxPlayers, r.players)
	}
	if r.err != nil {
		return
	}
	d.position.Options.Players, d.position.Seats = r.players, make([]rules.Seat, r.players)
	for owner, player := range n.items {
		d.player(owner, player)
	}
}

var playerKeys = slices.Concat([]string{"continent", "hand", "discard", "finished"}, territoryKeys)

func (d *draft) player(owner int, n *node) {
	r, seat := d.r, &d.position.Seats[owner]
	if n.shape != mapping {
		d.row(owner, n, rules.Everywhere)
		return
	}
	for _, item := range r.entries(n, "a player") {
		switch key := r.key(item, playerKeys); key {
		case "hand":
			if seat.Hand = r.pile(item); len(seat.Hand) > maxHand {
				r.fail(item.line, "there are more than %d cards in a hand", maxHand)
			}
		case "discard":
			seat.Discard = whole(r, item, (*phrase).number)
		case "finished":
			seat.Out = whole(r, item, func(p *phrase) bool { return p.oneOf("answer", []string{"yes", "no"}) == "yes" })
		default:
			d.row(owner, item, r.newPhrase(item.line, key).territory())
		}
	}
}

func (d *draft) row(owner int, n *node, where rules.Territory) {
	seat := &d.position.Seats[owner]
	for _, p := range d.r.phrases(n) {
		animal := d.add(p, &rules.Piece{Owner: owner, Territory: where})
		seat.Row = append(seat.Row, animal)
		if animal.ID.IsPlant() {
			p.fail("%s is a plant's id", animal.ID)
		}
	}
}

// byTerritory reads "3", or "laurasia 4, ocean 5".
func (r *reader) byTerritory(n *node) map[rules.Territory]int {
	counts := map[rules.Territory]int{}
	for _, p := range r.phrases(n) {
		for p.more() {
			where := rules.Everywhere
			if word := p.peek(); !isNumber(word[len(word)-1:]) {
				where = p.someTerritory()
			}
			if _, twice := counts[where]; twice {
				p.fail("%s gives a second number for one place", spelling.Quote(p.text))
			}
			counts[where] = p.number()
		}
	}
	return counts
}

// pile reads cards. A number repeats the card after it, or stands for that many of the base deck's.
func (r *reader) pile(n *node) (cards []rules.Card) {
	base := rules.Decks()[0].Cards
	for _, p := range r.phrases(n) {
		for p.more() {
			count, card := 1, rules.Card{}
			if p.atNumber() {
				count = p.number()
			}
			if p.more() {
				card = p.card()
			}
			if r.cards += count; r.cards > maxCards {
				p.fail("there are more than %d cards in the deck and the hands", maxCards)
				return nil
			}
			for range count {
				if card == (rules.Card{}) {
					cards = append(cards, base[len(cards)%len(base)].Card)
				} else {
					cards = append(cards, card)
				}
			}
		}
	}
	return cards
}

func (r *reader) plantPile(n *node) (kinds []rules.PlantKind) {
	for _, p := range r.phrases(n) {
		for p.more() {
			count := 1
			if p.atNumber() {
				count = p.number()
			}
			kind := p.plantKind()
			if kind == rules.ParasitePlant {
				p.fail("a parasite is not in the plant deck: it is made by playing parasitic-plant")
			}
			if kinds = append(kinds, slices.Repeat([]rules.PlantKind{kind}, count)...); len(kinds) > maxCards {
				p.fail("there are more than %d cards in the plant deck", maxCards)
			}
		}
	}
	return kinds
}

// finish numbers the pieces, joins the pairs and fills in the defaults.
func (d *draft) finish(decks rules.DeckSet) (rules.Position, namer) {
	p := &d.position
	p.Options.Decks = decks
	c := d.number()
	byID := map[rules.ID]*draftPiece{}
	for _, piece := range d.pieces {
		byID[piece.ID] = piece
		piece.listTraits(c)
	}
	for _, piece := range d.pieces {
		piece.addFarEnds(byID)
	}
	for _, piece := range d.pieces {
		piece.numbIfRegenerating(byID)
	}
	for _, piece := range d.pieces {
		piece.fillIn(decks)
	}
	if e, found := excessOnTable(p.Seats, p.Plants, len(p.Deck) > 0); found && d.r.err == nil {
		byID[e.piece].phrase.fail("there are more than %d %s", e.limit, e.what)
	}
	return *p, c
}

// number gives each named piece the lowest id that no other has taken.
func (d *draft) number() namer {
	c := namer{ids: map[label]rules.ID{}, names: map[rules.ID]string{}}
	var lastAnimal, lastPlant rules.ID
	for _, piece := range d.pieces {
		last, step := &lastAnimal, rules.ID(1)
		if piece.Plant != rules.NoPlant {
			last, step = &lastPlant, -1
		}
		for piece.ID == 0 {
			*last += step
			if _, taken := d.r.declared[label(last.String())]; !taken {
				piece.ID = *last
			}
		}
		c.bind(piece.label, d.r.declared[piece.label].written, piece.ID)
	}
	return c
}

// reportFlaw reports what the rules have against the position, on the line that says it.
func (d *draft) reportFlaw(err error, line int) {
	problem := err.Error()
	if flaw, ok := errors.AsType[*rules.Flaw](err); ok {
		if i := slices.IndexFunc(d.pieces, func(p *draftPiece) bool { return p.ID == flaw.Piece }); i >= 0 {
			declared := d.r.declared[d.pieces[i].label]
			line, problem = declared.line, declared.written+" "+flaw.Problem
		} else if n := d.fields[flaw.Field]; n != nil {
			line = n.line
		}
	}
	d.r.fail(line, "impossible position: %s", problem)
}
