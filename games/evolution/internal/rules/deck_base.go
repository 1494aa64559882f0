package rules

import "slices"

const (
	Burrowing = NoTrait + 1 + iota
	Camouflage
	Carnivorous
	Communication
	Cooperation
	FatTissue
	Grazing
	Hibernation
	HighBodyWeight
	Mimicry
	Parasite
	Piracy
	Poisonous
	Running
	Scavenger
	SharpVision
	Swimming
	Symbiosis
	TailLoss
	afterBase
)

var baseDeck = Deck{
	ID:  Base,
	Key: "base",
	Traits: []Definition{
		burrowing, camouflage, carnivorous, communication, cooperation, fatTissue, grazing, hibernation,
		highBodyWeight, mimicry, parasite, piracy, poisonous, running, scavenger, sharpVision, swimming,
		symbiosis, tailLoss,
	},
	Cards: []Copies{
		{4, Card{Piracy}},
		{4, Card{Poisonous, Carnivorous}},
		{4, Card{Grazing, FatTissue}},
		{4, Card{Mimicry}},
		{4, Card{Scavenger}},
		{8, Card{Swimming}},
		{4, Card{Hibernation, Carnivorous}},
		{4, Card{Running}},
		{4, Card{TailLoss}},
		{4, Card{Camouflage, FatTissue}},
		{4, Card{HighBodyWeight, Carnivorous}},
		{4, Card{HighBodyWeight, FatTissue}},
		{4, Card{Parasite, Carnivorous}},
		{4, Card{Parasite, FatTissue}},
		{4, Card{Burrowing, FatTissue}},
		{4, Card{SharpVision, FatTissue}},
		{4, Card{Symbiosis}},
		{4, Card{Communication, Carnivorous}},
		{4, Card{Cooperation, FatTissue}},
		{4, Card{Cooperation, Carnivorous}},
	},
}

// unlessAttackerHas makes a protection that one trait of the attacker gets past.
func unlessAttackerHas(kind TraitKind) func(*State, *Piece, *Piece, Trait) bool {
	return func(_ *State, attacker, _ *Piece, _ Trait) bool { return !attacker.Has(kind) }
}

var burrowing = Definition{
	Kind: Burrowing, Key: "burrowing",
	effects: []effect{
		inAttack.protects.is(func(s *State, _, prey *Piece, _ Trait) bool { return prey.Fed() && !s.isAmbushAttack() }),
	},
}

var camouflage = Definition{
	Kind: Camouflage, Key: "camouflage",
	effects: []effect{inAttack.protects.is(unlessAttackerHas(SharpVision))},
}

var carnivorous = Definition{Kind: Carnivorous, Key: "carnivorous", Need: 1, Clashes: Scavenger}

var communication = Definition{
	Kind: Communication, Key: "communication", Place: OwnPair,
	effects: []effect{inFeeding.share.is(share{fromSource: true}), inFeeding.ability.is(&sharing)},
}

var cooperation = Definition{
	Kind: Cooperation, Key: "cooperation", Place: OwnPair,
	effects: []effect{inFeeding.share.is(share{}), inFeeding.ability.is(&sharing)},
}

var fatTissue = Definition{
	Kind: FatTissue, Key: "fat-tissue", Repeats: true,
	effects: []effect{
		inFeeding.storesFood.is(true),
		inFeeding.ability.is(&ability{
			main: true,
			ready: func(_ *State, user *Piece, t Trait) refusal {
				if !t.Is(Full) {
					return refuseFor(tissueEmpty, user)
				}
				return unless(!user.Fed(), refuseFor(alreadyFed, user))
			},
			// This tissue is emptied with every earlier one; any excess goes back from the last.
			do: func(s *State, user *Piece, m Move) {
				tokens, foodBefore := 0, user.Food
				for i, t := range user.Traits[:user.Index(m.Trait)+1] {
					if t.Is(Full) && !t.Is(Off) {
						user.Traits[i].Flags &^= Full
						tokens++
					}
				}
				s.fill(user, tokens)
				s.emitUse(user, m, nil, user.Food-foodBefore)
				s.noticeFed(user)
			},
		}),
	},
}

var grazing = Definition{
	Kind: Grazing, Key: "grazing",
	effects: []effect{
		inFeeding.onTookFromPlant.is(func(t *Trait, plant *Piece) { t.Source = plant.ID }),
		inFeeding.ability.is(&ability{
			limit: SpentThisTurn,
			ready: func(s *State, user *Piece, t Trait) refusal {
				if s.HasBank(user.Territory) {
					return unless(s.Banks[user.Territory] > 0, refuse(noFood))
				}
				plant := s.Piece(t.Source)
				if plant == nil {
					return refuseFor(notGrazed, user)
				}
				return unless(plant.Food > 0, refuseFor(noFood, plant))
			},
			do: func(s *State, user *Piece, m Move) {
				plant := s.Piece(user.find(m.Trait).Source)
				s.emitUse(user, m, plant, 1)
				if s.HasBank(user.Territory) {
					s.Banks[user.Territory]--
				} else {
					plant.Food--
				}
			},
		}),
	},
}

var hibernation = Definition{
	Kind: Hibernation, Key: "hibernation", Mark: Hibernating,
	effects: []effect{
		inFeeding.blocksEating.is(func(_ *State, host *Piece, _ Trait) bool { return host.Is(Hibernating) }),
		inFeeding.ability.is(&ability{
			limit: SpentThisRound | usedThisRound,
			ready: func(s *State, user *Piece, t Trait) refusal {
				switch {
				case t.Is(UsedLastRound):
					return refuseFor(sleptLastRound, user)
				case len(s.Deck) == 0:
					return refuse(deckEmpty)
				}
				return unless(s.HasRoom(user), refuseFor(noRoom, user))
			},
			do: func(s *State, user *Piece, m Move) {
				hungry := s.hungryAround(user)
				user.Marks |= Hibernating
				s.emitUse(user, m, nil, 0)
				s.noticeFed(hungry...)
			},
		}),
	},
}

var highBodyWeight = Definition{
	Kind: HighBodyWeight, Key: "high-body-weight", Need: 1,
	effects: []effect{inAttack.protects.is(unlessAttackerHas(HighBodyWeight))},
}

var mimicry = Definition{
	Kind: Mimicry, Key: "mimicry",
	effects: []effect{inAttack.defence.is(&defence{
		// Spent on use, so two mimics cannot pass an attack back and forth for ever.
		limit: SpentThisRound,
		choices: func(s *State, h hunt, m Move, moves []Move) []Move {
			for _, other := range s.Seats[h.prey.Owner].Row {
				if other != h.prey && s.CanAttack(h.attacker, other) {
					m.B = other.ID
					moves = append(moves, m)
				}
			}
			return moves
		},
		play: func(s *State, h hunt, m Move) {
			s.emitDefence(h, m, 0)
			h.prey = s.Piece(m.B)
			h.notes &^= intellectDeclined | optionalDeclined | strikingBack
			s.resumeHunt(h)
		},
	})},
}

var parasite = Definition{Kind: Parasite, Key: "parasite", Place: RivalAnimal, Need: 2}

var piracy = Definition{
	Kind: Piracy, Key: "piracy",
	effects: []effect{inFeeding.ability.is(&ability{
		limit: SpentThisRound,
		aim:   atAnimal,
		ready: whileHungry,
		allows: func(s *State, user *Piece, m Move) refusal {
			switch victim := s.Piece(m.B); {
			case victim == user:
				return refuseFor(ownSelf, victim)
			case victim.Territory != user.Territory:
				return refuseFor(otherTerritory, victim)
			case victim.Food == 0:
				return refuseFor(noFood, victim)
			default:
				return unless(!victim.Fed(), refuseFor(victimFed, victim))
			}
		},
		do: func(s *State, user *Piece, m Move) {
			victim := s.Piece(m.B)
			victim.Food--
			s.receive(user, meal{tokens: 1, by: Piracy, from: victim})
		},
	})},
}

var poisonous = Definition{
	Kind: Poisonous, Key: "poisonous",
	effects: []effect{
		inAttack.onKilled.is(func(s *State, attacker, _ *Piece) { s.mark(attacker, Poisoned) }),
		inAttack.ignorable.is(true),
	},
}

var running = Definition{
	Kind: Running, Key: "running",
	effects: []effect{inAttack.defence.is(&defence{
		limit: spentThisAttack,
		play: func(s *State, h hunt, m Move) {
			escaped := s.roll(ChanceRunning, 0, 1)
			s.emitDefence(h, m, escaped)
			if escaped == 1 {
				s.endHunt(h)
			} else {
				s.resumeHunt(h)
			}
		},
	})},
}

// scavenger may ask its owner a question, in scavenger.go.
var scavenger = Definition{Kind: Scavenger, Key: "scavenger", Clashes: Carnivorous}

var sharpVision = Definition{Kind: SharpVision, Key: "sharp-vision"}

var swimming = Definition{
	Kind: Swimming, Key: "swimming", Clashes: Terrestrial,
	effects: []effect{
		inAttack.protects.is(unlessAttackerHas(Swimming)),
		inAttack.reaches.is(func(prey *Piece) bool { return prey.Has(Swimming) }),
		inDevelopment.onGained.is(moveToOcean),
	},
}

var symbiosis = Definition{
	Kind: Symbiosis, Key: "symbiosis", Place: OwnPair,
	effects: []effect{
		inDevelopment.play.is(func(s *State, protected, protector *Piece) { s.link(protected, protector, Symbiosis, Protected) }),
		inAttack.protects.is(func(_ *State, _, _ *Piece, t Trait) bool { return t.Is(Protected) }),
		inFeeding.blocksEating.is(func(s *State, _ *Piece, t Trait) bool {
			return t.Is(Protected) && !t.Is(Off) && !s.Piece(t.Partner).Fed()
		}),
	},
}

var tailLoss = Definition{
	Kind: TailLoss, Key: "tail-loss",
	effects: []effect{inAttack.defence.is(&defence{
		limit: spentThisAttack,
		// The default is the last trait that is on.
		choices: func(_ *State, h hunt, m Move, moves []Move) []Move {
			for _, off := range [...]bool{false, true} {
				for i, t := range slices.Backward(h.prey.Traits) {
					if t.Is(Off) == off && canDropAsTail(t) {
						m.Give = h.prey.Ref(i)
						moves = append(moves, m)
					}
				}
			}
			return moves
		},
		worthAsking: func(_ *State, h hunt) bool {
			count := 0
			for _, t := range h.prey.Traits {
				count += oneIf(!t.Is(Off) && canDropAsTail(t))
			}
			return count > 1
		},
		play: func(s *State, h hunt, m Move) {
			s.emitDefence(h, m, 0)
			s.drop(h.prey, m.Give)
			s.endHunt(h)
			s.feedAttacker(h, 1, TailLoss)
		},
	})},
}

func canDropAsTail(t Trait) bool { return !t.IsHidden() && t.Kind != Trematode }
