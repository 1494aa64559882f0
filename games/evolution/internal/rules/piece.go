package rules

// ID names a piece: animals count up from 1, and plants down from -1.
type ID int16

// IsPlant reports whether the id is a plant's.
func (id ID) IsPlant() bool { return id < 0 }

// Mark is a set of a piece's states. All end with the round. The values are
// stored: add new ones at the end.
type Mark uint16

// The marks that players see, then the rules' own notes.
const (
	Hibernating Mark = 1 << iota
	InCover
	InShell
	Poisoned
	Regenerating
	Wary

	// AttackSpent is a carnivorous plant's; an animal's is on its trait.
	AttackSpent
	intellectSpent // likewise a plant's
	willBeWary     // will be wary when the attack is over
	shellPlayed
	shellForfeited
	migrated
	restored
	fromSpores
	starving

	// Visible is all the marks that players see.
	Visible = Hibernating | InCover | InShell | Poisoned | Regenerating | Wary
)

// NamedMark is a mark that players see.
type NamedMark struct {
	Mark Mark
	Key  string
}

// VisibleMarks lists the marks that players see.
var VisibleMarks = []NamedMark{
	{Hibernating, "hibernating"}, {InCover, "in-cover"}, {InShell, "in-shell"},
	{Poisoned, "poisoned"}, {Regenerating, "regenerating"}, {Wary, "wary"},
}

// Keys names the visible marks of the set.
func (m Mark) Keys() []string {
	var keys []string
	for _, named := range VisibleMarks {
		if m&named.Mark != 0 {
			keys = append(keys, named.Key)
		}
	}
	return keys
}

// Flag is a set of one trait's states. The values are stored: add new ones at the end.
type Flag uint16

// The flags.
const (
	Off Flag = 1 << iota
	Full
	Protected
	OnGuard
	Lifted
	// Pending is a share that has been triggered and waits for its owner.
	Pending
	SpentThisRound
	SpentThisTurn
	spentThisAttack
	usedThisRound // really used, as a forfeit sets SpentThisRound too
	// UsedLastRound keeps an animal from hibernating twice in a row.
	UsedLastRound
)

// Trait is a trait on a piece.
type Trait struct {
	Kind  TraitKind `json:"k"`
	Flags Flag      `json:"f,omitempty"`
	// Partner is the other end of a pair.
	Partner ID `json:"p,omitempty"`
	// Source is the plant that the trait was set off by in this turn.
	Source ID `json:"s,omitempty"`
}

// Is reports whether the trait has any of the flags.
func (t Trait) Is(flags Flag) bool { return t.Flags&flags != 0 }

// IsHidden reports whether only the trait's owner sees it.
func (t Trait) IsHidden() bool { return t.Kind.Definition().Hidden }

// TraitRef names one trait of a piece without showing its place in the list,
// which could give a hidden trait away.
type TraitRef struct {
	Kind TraitKind `json:"k"`
	// Nth counts the earlier traits that are written alike.
	Nth     uint8 `json:"n,omitempty"`
	Partner ID    `json:"p,omitempty"`
}

// Piece is an animal or a plant.
type Piece struct {
	ID        ID        `json:"id"`
	Plant     PlantKind `json:"plant,omitempty"`
	Territory Territory `json:"in,omitempty"`
	// CameFrom is set while a migration that moved the animal is under way.
	CameFrom Territory `json:"from,omitempty"`
	Marks    Mark      `json:"marks,omitempty"`
	// Ignores is what the piece's intellect has set aside for the round.
	Ignores Ignored `json:"ignores,omitzero"`
	Owner   int     `json:"owner,omitempty"`
	Food    int     `json:"food,omitempty"`
	// Covers counts a plant's free covers.
	Covers int     `json:"covers,omitempty"`
	Traits []Trait `json:"traits,omitempty"`

	derived
}

// derived is worked out from a piece's traits by State.recompute.
type derived struct {
	on, all traitSet
	need    int
	// visible counts the traits that are not hidden, even off.
	visible   int
	paralysed bool
}

// Has reports whether the piece has the trait, and it is on.
func (p *Piece) Has(kind TraitKind) bool { return p.on.has(kind) }

// Carries reports whether the piece has the trait, even off.
func (p *Piece) Carries(kind TraitKind) bool { return p.all.has(kind) }

// Is reports whether the piece has any of the marks.
func (p *Piece) Is(marks Mark) bool { return p.Marks&marks != 0 }

// Need is the food that an animal must have to survive the round.
func (p *Piece) Need() int { return p.need }

// Fed reports whether an animal needs no more food this round.
func (p *Piece) Fed() bool { return p.Food >= p.need || p.Is(Hibernating) }

// Bare reports whether the piece has no visible trait, even off.
func (p *Piece) Bare() bool { return p.visible == 0 }

// Ref names the trait at an index.
func (p *Piece) Ref(index int) TraitRef {
	t := p.Traits[index]
	ref := TraitRef{Kind: t.Kind, Partner: t.Partner}
	for _, earlier := range p.Traits[:index] {
		if earlier.Kind == t.Kind && earlier.Partner == t.Partner {
			ref.Nth++
		}
	}
	return ref
}

// Index finds a trait; -1 if the piece has none such.
func (p *Piece) Index(ref TraitRef) int {
	skip := ref.Nth
	for i, t := range p.Traits {
		if t.Kind == ref.Kind && t.Partner == ref.Partner {
			if skip == 0 {
				return i
			}
			skip--
		}
	}
	return -1
}

// find is Index for those who want the trait. The pointer lasts until the list changes.
func (p *Piece) find(ref TraitRef) *Trait {
	if i := p.Index(ref); i >= 0 {
		return &p.Traits[i]
	}
	return nil
}

// trait finds the first unpaired trait of a kind.
func (p *Piece) trait(kind TraitKind) *Trait { return p.find(TraitRef{Kind: kind}) }

// active reports whether the piece can use its traits at all.
func (p *Piece) active() bool { return !p.paralysed && !p.Is(Regenerating) }

// ready reports whether the piece can use a trait that works once a round.
func (p *Piece) ready(kind TraitKind) bool {
	return p.Has(kind) && p.active() && !p.trait(kind).Is(SpentThisRound)
}
