package rules

import (
	"fmt"
	"slices"
)

// MaxPieceNumber bounds the ids that a position may use, so that a game has numbers left to give.
const MaxPieceNumber = 9999

// Flaw is something in a position that the rules could not have brought about.
type Flaw struct {
	// Piece is 0 when the flaw is not in one piece.
	Piece ID
	// Field is "food" or "shells" when the flaw is in the banks or the loose shells.
	Field string
	// Problem reads on from the piece's name, such as "has swimming twice".
	Problem string
}

func (f *Flaw) Error() string {
	if f.Piece == 0 {
		return f.Problem
	}
	return f.Piece.String() + " " + f.Problem
}

// UnknownWord is a key that names nothing.
type UnknownWord struct {
	// What is the kind of thing that it should have named, such as "trait".
	What, Word string
}

func (u *UnknownWord) Error() string { return fmt.Sprintf("unknown %s %q", u.What, u.Word) }

func flaw(id ID, format string, args ...any) error {
	return &Flaw{Piece: id, Problem: fmt.Sprintf(format, args...)}
}

// checkOutline makes sure that a state from outside is safe to copy and index.
func (s *State) checkOutline() error {
	isSeat := func(seat int) bool { return seat >= 0 && seat < len(s.Seats) }
	switch {
	case len(s.Seats) != s.Options.Players || len(s.Seats) < MinPlayers || len(s.Seats) > MaxPlayers:
		return flaw(0, "there are %d seats for %d players", len(s.Seats), s.Options.Players)
	case !isSeat(s.First) || !isSeat(s.Turn.Seat) || !isSeat(s.Winner):
		return flaw(0, "first and turn must be seats from 0 to %d", len(s.Seats)-1)
	case s.Phase > Over:
		return flaw(0, "the phase is unknown")
	}
	seen := map[ID]bool{}
	checkPiece := func(p *Piece, isPlant bool, owner int) error {
		switch {
		case p == nil || p.ID == 0 || max(int(p.ID), -int(p.ID)) > MaxPieceNumber:
			return flaw(0, "every piece needs a number from 1 to %d", MaxPieceNumber)
		case seen[p.ID]:
			return flaw(p.ID, "is on the table twice")
		case p.ID.IsPlant() != isPlant || (p.Plant != NoPlant) != isPlant || p.Owner != owner:
			return flaw(p.ID, "is in the wrong list")
		case !slices.Contains(s.Territories(), p.Territory):
			return flaw(p.ID, "must have a territory in a game with continents, and only then")
		}
		seen[p.ID] = true
		return nil
	}
	for seat := range s.Seats {
		for _, animal := range s.Seats[seat].Row {
			if err := checkPiece(animal, false, seat); err != nil {
				return err
			}
		}
	}
	for _, plant := range s.Plants {
		if err := checkPiece(plant, true, 0); err != nil {
			return err
		}
	}
	return nil
}

// Check gives the first Flaw in a position, or nil.
func (s *State) Check() error {
	for where := range territories {
		switch tokens, inGame := s.Banks[where], slices.Contains(s.Territories(), where); {
		case tokens < 0 || s.Shells[where] < 0:
			return flaw(0, "food and shells cannot be negative")
		case s.Shells[where] > 0 && !inGame:
			return &Flaw{Field: "shells", Problem: "shells go by territory in a game with continents, and only then"}
		case tokens > 0 && !inGame:
			return &Flaw{Field: "food", Problem: "food goes by territory in a game with continents, and only then"}
		case tokens > 0 && s.Phase != Feeding:
			return &Flaw{Field: "food", Problem: "there is food in a bank outside feeding"}
		case tokens > 0 && !s.HasBank(where):
			return &Flaw{Field: "food", Problem: "there is no bank where plants grow"}
		}
	}
	for animal := range s.Animals() {
		if animal.Food < 0 || animal.Food > animal.need {
			return flaw(animal.ID, "has %d food but needs %d", animal.Food, animal.need)
		}
		if animal.Is(Regenerating) && !animal.all.meets(inAttack.regenerates.kinds) {
			return flaw(animal.ID, "is regenerating without the trait for it")
		}
		if err := s.checkTraits(animal); err != nil {
			return err
		}
	}
	for _, plant := range s.Plants {
		if err := s.checkPlant(plant); err != nil {
			return err
		}
	}
	return nil
}

func (s *State) checkPlant(plant *Piece) error {
	switch most := plant.Plant.Species().Max; {
	case !s.hasPlants():
		return flaw(plant.ID, "is a plant in a game without the plants deck")
	case plant.Food < 0 || plant.Food > most || plant.Covers < 0:
		return flaw(plant.ID, "has %d food but holds from 0 to %d", plant.Food, most)
	case plant.Is(InCover | Regenerating):
		return flaw(plant.ID, "is a plant, whose only mark is poisoned")
	case plant.Territory == Ocean:
		return flaw(plant.ID, "is a plant in the ocean")
	case (plant.Plant == ParasitePlant) != plant.Carries(HostPlant):
		return flaw(plant.ID, "must have a host if it is a parasite, and only then")
	}
	return s.checkTraits(plant)
}

func (s *State) checkTraits(p *Piece) error {
	var marks Mark
	for i, t := range p.Traits {
		def := t.Kind.Definition()
		marks |= def.Mark
		switch {
		case p.ID.IsPlant() && !def.OnPlants() || !p.ID.IsPlant() && !def.OnAnimals():
			return flaw(p.ID, "cannot have %s", def.Key)
		case !def.Repeats && p.Ref(i).Nth > 0:
			return flaw(p.ID, "has %s twice", def.Key)
		case p.Carries(def.Clashes):
			return flaw(p.ID, "cannot have both %s and %s", def.Key, def.Clashes)
		case t.Kind == Swimming && p.Territory == Ocean:
			return flaw(p.ID, "is in the ocean, where swimming is not listed")
		case t.Is(Full) && !inFeeding.storesFood.of[t.Kind]:
			return flaw(p.ID, "has a %s that is full, and only fat tissue can be", def.Key)
		case t.Is(Protected) && t.Kind != Symbiosis, t.Is(OnGuard) && t.Kind != Anglerfish, t.Is(Lifted) && inFeeding.paralyses.of[t.Kind] == nil:
			return flaw(p.ID, "has a flag on %s that belongs to another trait", def.Key)
		case def.IsPair() != (t.Partner != 0):
			return flaw(p.ID, "must name a partner for a pair trait, and only then: %s", def.Key)
		case def.IsPair():
			if err := s.checkPair(p, t); err != nil {
				return err
			}
		}
	}
	if stray := p.Marks & (Hibernating | InShell | Wary) &^ marks; stray != 0 {
		return flaw(p.ID, "is %s without the trait for it", stray.Keys()[0])
	}
	return nil
}

func (s *State) checkPair(p *Piece, t Trait) error {
	def, partner := t.Kind.Definition(), s.Piece(t.Partner)
	if partner == nil || partner == p {
		return flaw(p.ID, "has %s with no other piece on the table", def.Key)
	}
	_, far := s.farEnd(p, t)
	// Partners are apart until a migration is finished, and a resignation can end the game before that.
	mayBeApart := s.Phase == Over || len(s.Stack) > 0 && (s.Stack[0].Step == stepMigration || s.Stack[0].Step == stepMigrationOver)
	switch {
	case far < 0:
		return flaw(p.ID, "has %s, but its partner lacks the other end", def.Key)
	case (p.ID.IsPlant() != partner.ID.IsPlant()) != (def.Place == AnimalAndPlant):
		return flaw(p.ID, "has %s with the wrong kind of piece", def.Key)
	case def.Place != AnimalAndPlant && p.Owner != partner.Owner:
		return flaw(p.ID, "has %s with an animal of another seat", def.Key)
	case p.Territory != partner.Territory && !mayBeApart:
		return flaw(p.ID, "has %s with a piece in another territory", def.Key)
	case t.Kind == Symbiosis && t.Is(Protected) == partner.Traits[far].Is(Protected):
		return flaw(p.ID, "has a symbiosis, of which exactly one end must be protected")
	case t.Is(Off) != partner.Traits[far].Is(Off):
		return flaw(p.ID, "has %s that is off at one end only", def.Key)
	case t.Kind == HostPlant && slices.Index(s.Plants, partner) > slices.Index(s.Plants, p):
		return flaw(p.ID, "must come after its host")
	}
	return nil
}
