package view

// Plan is what a player wants played for them.
type Plan struct {
	// Round is the one that the steps are for. They lapse with it.
	Round int `json:"round,omitempty"`
	// Steps is the queue, played in order, those of development first.
	Steps []PlanStep `json:"steps,omitempty"`
	// SkipMeals lets a meal that cannot be had give way to a later step, instead of stopping the plan.
	SkipMeals bool            `json:"skipMeals,omitempty"`
	Stops     PlanStops       `json:"stops"`
	Answers   StandingAnswers `json:"answers"`
}

// PlanStep is one queued move.
type PlanStep struct {
	// Move is one of the preview's legal moves.
	Move string `json:"move"`
	// Phase is that of the preview's view.
	Phase string `json:"phase" tstype:"'development' | 'feeding'"`
	// Card is the one that the move plays, wherever it then is in the hand. The hall fills it in.
	Card string `json:"card,omitempty"`
	// Makes is how later steps name the animal that this one brings. The hall fills it in.
	Makes string `json:"makes,omitempty"`
}

// PlanStops say what the player wants to be called back for, besides a step that is not legal.
type PlanStops struct {
	// Threat stops at a new hunter or parasite, of the animals that the next step names or of any.
	Threat string `json:"threat,omitempty" tstype:"'next' | 'any'"`
	// Loss stops at the death of any of the player's animals.
	Loss bool `json:"loss,omitempty"`
}

// StandingAnswers last for the whole game. "default" is what the clock would play.
type StandingAnswers struct {
	// Defence plays Running whenever it can, with either value. Otherwise "run" asks the player.
	Defence   string `json:"defence,omitempty" tstype:"'run' | 'default'"`
	Ambush    string `json:"ambush,omitempty" tstype:"'never' | 'always'"`
	Intellect string `json:"intellect,omitempty" tstype:"'default'"`
	Scavenger string `json:"scavenger,omitempty" tstype:"'default'"`
	Follow    string `json:"follow,omitempty" tstype:"'never' | 'always'"`
}

// PlanPreview is where a plan's steps lead if no rival does anything.
type PlanPreview struct {
	// Plan is the draft with the ids that now hold: new animals get other numbers as rivals play theirs.
	Plan Plan `json:"plan"`
	// Faults are the steps that could not be played.
	Faults []PlanFault `json:"faults"`
	View   View        `json:"view"`
	// Legal lists what the next step can be.
	Legal []string `json:"legal"`
	// Unrolled says that the food is yet to be rolled, and that View has the most that it can be.
	Unrolled bool `json:"unrolled,omitempty"`
}

// PlanFault is the refusal that a step would get.
type PlanFault struct {
	Step int               `json:"step"`
	Code string            `json:"code"`
	Args map[string]string `json:"args,omitempty"`
}
