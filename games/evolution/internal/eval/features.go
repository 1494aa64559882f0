package eval

import (
	"math"
	"math/bits"

	"github.com/playhall/playhall/games/evolution/internal/rules"
)

// byPhase is a scale that means one thing before the food is known and another after.
type byPhase struct{ developing, feeding scale }

func declareByPhase(name string, least, most int) byPhase {
	return byPhase{declareScale("expected-"+name, least, most), declareScale(name, least, most)}
}

func (p byPhase) at(s *rules.State, n int) row {
	if s.Phase == rules.Development {
		return p.developing.at(n)
	}
	return p.feeding.at(n)
}

// A seat's situation is public, and is added to all that belongs to the seat.
var (
	seatCount         = declareScale("players", rules.MinPlayers, rules.MaxPlayers)
	withPlants        = declare("with-plants")
	deckDepth         = declareScale("deck-depth", 0, 12)
	lastRound         = declareFamily("last-round", rules.RegenerationPhase)
	dealsLeft         = declareScale("half-deals-left", 0, 8)
	afterNextDeal     = declareScale("deck-after-deal", -4, 6)
	turnsAway         = declareByPhase("turns-away", 0, 3)
	mainMoveMade      = declare("main-move-made")
	afterFirst        = declareScale("after-first", 0, 3)
	cardsToPlay       = declareScale("cards-to-play", 1, 10)
	cardsKept         = declareScale("cards-kept", 0, 10)
	rivalsToPlay      = declareScale("rivals-cards-to-play", 0, 8)
	ownAnimals        = declareScale("animals", 0, 8)
	rivalAnimals      = declareScale("rivals-animals", 0, 7)
	ownHunters        = declareScale("hunters", 1, 3)
	rivalHunters      = declareScale("rivals-hunters", 1, 4)
	standing          = declareScale("threes-ahead", -6, 4)
	ownHunterTraits   = declareTraits("hunters-have")
	rivalHunterTraits = declareTraits("rivals-hunters-have")
	rivalsShow        = declareTraits("rivals-have")
)

func (an *analysis) describeSituation(f []row, s *rules.State, seat int) []row {
	seats, own := len(s.Seats), &s.Seats[seat]
	var rivals seatStats
	toPlay := 0
	for i := range s.Seats {
		if i != seat {
			rivals.join(&an.seats[i])
			toPlay = max(toPlay, len(s.Seats[i].Hand)*oneIf(!s.Seats[i].Out))
		}
	}
	f = append(f,
		seatCount.at(seats),
		deckDepth.at(int(math.Ceil(2*math.Sqrt(float64(len(s.Deck))/float64(seats))))),
		turnsAway.at(s, (seat-s.Turn.Seat+seats)%seats),
		afterFirst.at((seat-s.First+seats)%seats),
		ownAnimals.at(len(own.Row)),
		standing.at((an.seats[seat].points-rivals.points)/3),
		rivalAnimals.at((len(an.animals)-len(own.Row)+seats-2)/(seats-1)),
	)
	if len(s.Deck) == 0 {
		f = append(f, lastRound.of(s.Phase))
	} else {
		f = append(f, dealsLeft.at(2*len(s.Deck)/(len(an.animals)+seats)), afterNextDeal.at(len(s.Deck)-len(an.animals)-seats))
	}
	developing := s.Phase == rules.Development
	if developing && !own.Out && len(own.Hand) > 0 {
		f = append(f, cardsToPlay.at(len(own.Hand)))
	} else if len(s.Deck) > 0 {
		f = append(f, cardsKept.at(len(own.Hand)))
	}
	f = appendIf(f, developing, rivalsToPlay.at(toPlay))
	f = appendIf(f, s.Options.Decks.Has(rules.Plants), withPlants)
	f = appendIf(f, s.Turn.MainUsed, mainMoveMade)
	if developing {
		f = appendKeyTraits(f, ownHunterTraits, an.seats[seat].hunterTraits)
		f = appendKeyTraits(f, rivalHunterTraits, rivals.hunterTraits)
		f = appendKeyTraits(f, rivalsShow, rivals.traits&^keyBits[rules.Carnivorous])
	}
	f = appendIf(f, an.seats[seat].hunters > 0, ownHunters.at(an.seats[seat].hunters))
	return appendIf(f, rivals.hunters > 0, rivalHunters.at(rivals.hunters))
}

// A hand stands for its seat as a whole. It alone holds secrets.
var (
	isHand      = declare("hand")
	holds       = declareTraits("holds")
	holdsUnseen = declare("holds-unseen")
	hides       = declareTraits("hides")
	seatMargin  = declareByPhase("seat-margin", -5, 5)
)

func (an *analysis) describeHand(f []row, s *rules.State, seat, known int) []row {
	margin, own := 0, &s.Seats[seat]
	for _, where := range s.Territories() {
		demand := &an.regions[where].seats[seat]
		margin += demand.share - demand.wanted
	}
	f = append(f, isHand, seatMargin.at(s, margin))
	if len(s.Deck) > 0 || s.Phase == rules.Development && !own.Out {
		for i := range own.Hand[:min(len(own.Hand), mostCardsRead)] {
			if i >= known {
				f = append(f, holdsUnseen)
				continue
			}
			for _, face := range own.Hand[i].Faces() {
				f = append(f, holds.of(face))
			}
		}
	}
	for _, animal := range own.Row {
		f = appendIf(f, animal.Carries(rules.Anglerfish), hides.of(rules.Anglerfish))
		f = appendIf(f, animal.Carries(rules.DormantCyst), hides.of(rules.DormantCyst))
	}
	return f
}

// An animal.
var (
	has           = declareTraits("has")
	hasSpent      = declareTraits("spent")
	hasOff        = declare("trait-off")
	hasFat        = declare("fat")
	isProtected   = declare("protected")
	hungryPartner = declareTraits("hungry-partner")
	shareComing   = declare("share-coming")
	pointsWorth   = declareScale("points", 2, 14)
	isFed         = declare("fed")
	hasEaten      = declare("has-eaten")
	cannotEat     = declare("cannot-eat")
	canSleep      = declare("can-sleep")
	hungerLeft    = declareScale("hunger", 0, 6)
	foodWanted    = declareScale("wanted", 0, 4)
	foodMargin    = declareByPhase("margin", -4, 5)
	foodInReach   = declareScale("reach", 0, 7)
	preyCount     = declareScale("prey", 0, 3)
	easyPreyCount = declareScale("easy-prey", 1, 3)
	bestPrey      = declareScale("prize", 2, 7)
	stoppedBy     = declareTraits("stopped-by")
	hunterCount   = declareScale("hunted-by", 1, 3)
	huntedWith    = declareTraits("hunted-with")
	dangerLevel   = declareScale("danger-in-quarters", 0, 6)
	coverFree     = declare("cover-free")
	asksQuestion  = declareFamily("first-in-question", rules.AskScavenger)
	isQuestioned  = declareFamily("second-in-question", rules.AskScavenger)
	marked        = declareMarks()
)

func declareMarks() (rows []row) {
	for _, named := range rules.VisibleMarks {
		rows = append(rows, declare("marked:"+named.Key))
	}
	return rows
}

func (an *analysis) describeAnimal(f []row, s *rules.State, a *animalStats) []row {
	f = an.describeTraits(append(f, pointsWorth.at(a.points)), a)
	f = an.describeTerritory(f, s, a.Territory, a.Owner)
	f = describeHunger(f, s, a)
	if a.canHunt {
		f = appendKeyTraits(append(f, preyCount.at(a.prey)), stoppedBy, a.stoppedBy)
	}
	if a.easyPrey > 0 {
		f = append(f, easyPreyCount.at(a.easyPrey), bestPrey.at(a.bestPreyPoints))
	}
	if a.hunters > 0 {
		f = append(f, hunterCount.at(a.hunters), dangerLevel.at(int(4*a.danger)))
		f = appendKeyTraits(f, huntedWith, a.huntedWith&^keyBits[rules.Carnivorous])
	}
	if a.Marks != 0 {
		for i, named := range rules.VisibleMarks {
			f = appendIf(f, a.Is(named.Mark), marked[i])
		}
	}
	if len(s.Stack) > 0 {
		question := s.Question()
		f = appendIf(f, question.A == a.ID, asksQuestion.of(question.Ask))
		f = appendIf(f, question.B == a.ID, isQuestioned.of(question.Ask))
	}
	return f
}

func (an *analysis) describeTraits(f []row, a *animalStats) []row {
	for _, t := range a.Traits {
		switch {
		case t.IsHidden():
		case t.Is(rules.Off):
			f = append(f, hasOff)
		case t.Is(rules.Full):
			f = append(f, hasFat)
		case t.Is(rules.Protected):
			f = append(f, isProtected)
		case t.Is(rules.SpentThisRound | rules.SpentThisTurn | rules.Lifted):
			f = append(f, hasSpent.of(t.Kind))
		default:
			f = append(f, has.of(t.Kind))
		}
		if t.Partner > 0 {
			partner := an.animal(t.Partner)
			f = appendIf(f, !partner.Fed(), hungryPartner.of(t.Kind))
			far := partner.Index(rules.TraitRef{Kind: t.Kind, Partner: a.ID})
			f = appendIf(f, far >= 0 && partner.Traits[far].Is(rules.Pending), shareComing)
		}
	}
	return f
}

func describeHunger(f []row, s *rules.State, a *animalStats) []row {
	f = appendIf(f, a.canSleep, canSleep)
	if a.Fed() {
		return append(f, isFed)
	}
	f = append(f, hungerLeft.at(a.hunger))
	f = appendIf(f, a.Food > 0, hasEaten)
	f = appendIf(f, !s.CanEat(a.Piece), cannotEat)
	if a.hunger == 0 {
		return f
	}
	f = append(f, foodWanted.at(a.wanted), foodMargin.at(s, a.margin))
	return appendIf(f, !s.HasBank(a.Territory), foodInReach.at(a.reach))
}

// A territory, as one seat finds it.
var (
	isPlace      = declare("place")
	territory    = declareFamily("in", rules.Ocean)
	foodThere    = declareByPhase("supply", 0, 12)
	marginThere  = declareByPhase("spare", -5, 4)
	openRivals   = declareScale("open-rivals", 0, 3)
	rivalsSwim   = declare("rivals-swim")
	huntersThere = declareScale("rival-hunters-there", 1, 3)
	friendsThere = declareScale("animals-there", 0, 4)
)

func (an *analysis) describeTerritory(f []row, s *rules.State, where rules.Territory, seat int) []row {
	region := &an.regions[where]
	demand, rivals := &region.seats[seat], region.rivalsOf(seat)
	f = append(f, foodThere.at(s, region.supply), marginThere.at(s, demand.share-demand.wanted))
	if s.Phase == rules.Development {
		f = appendIf(append(f, openRivals.at(rivals.open)), rivals.swimmers > 0, rivalsSwim)
	}
	if where != rules.Everywhere {
		f = append(f, territory.of(where), friendsThere.at(demand.animals))
		f = appendIf(f, rivals.hunters > 0, huntersThere.at(rivals.hunters))
	}
	return appendIf(f, region.covers > 0, coverFree)
}

// A plant, as one seat finds it.
var (
	species     = declareFamily("plant", rules.PlantKinds-1)
	plantFood   = declareScale("plant-food", 0, 5)
	plantSpent  = declare("plant-attack-spent")
	ownEaters   = declareScale("eaters", 0, 3)
	rivalEaters = declareScale("rival-eaters", 0, 3)
	ownHave     = declareTraits("neighbours-have")
	rivalsHave  = declareTraits("rival-neighbours-have")
)

func (an *analysis) describePlant(f []row, s *rules.State, plant *rules.Piece, seat int) []row {
	var (
		eaters [2]int
		traits [2]keyTraits
	)
	for i := range an.animals {
		if a := &an.animals[i]; a.Territory == plant.Territory {
			whose := oneIf(a.Owner != seat)
			eaters[whose] += oneIf(a.hunger > 0 && s.CanEatFrom(a.Piece, plant))
			traits[whose] |= a.keyTraits
		}
	}
	f = append(f, species.of(plant.Plant), plantFood.at(plant.Food), ownEaters.at(eaters[0]), rivalEaters.at(eaters[1]))
	for _, t := range plant.Traits {
		f = append(f, has.of(t.Kind))
	}
	if s.Phase == rules.Development {
		f = appendKeyTraits(appendKeyTraits(f, ownHave, traits[0]), rivalsHave, traits[1])
	}
	return appendIf(f, plant.Is(rules.AttackSpent), plantSpent)
}

func appendIf(f []row, condition bool, feature row) []row {
	if condition {
		return append(f, feature)
	}
	return f
}

func appendKeyTraits(f []row, features family[rules.TraitKind], set keyTraits) []row {
	for ; set != 0; set &= set - 1 {
		f = append(f, features.of(keyKinds[bits.TrailingZeros8(uint8(set))]))
	}
	return f
}
