package judge

import (
	"math"
	"math/rand/v2"

	"github.com/playhall/playhall/games/evolution/internal/rules"
)

// Lesson is what a game went on to show about one of its positions.
type Lesson struct {
	// Leads and Chances are what the reading gave, and Outcome what the leads should have been.
	Leads, Chances, Outcome BySeat
	Seats, Winner           int
	// Survived reports whether an animal saw the position's round out.
	Survived func(rules.ID) bool
	// Odds are the instinct's probabilities, and Made indexes the move drawn by
	// them. Made is negative if the move was not the instinct's own.
	Odds []float32
	Made int
	// Gain is how many points better than expected the move turned out.
	Gain float32
	// Curiosity is the points that a nat of variety in the instinct is worth.
	Curiosity float32
}

// How much each kind of error counts, beside the instinct's, in the features that all answers share.
const (
	leadWeight     = 0.1
	survivalWeight = 0.2
	// maxSurprise caps an error in points, so that one upset does not undo many games.
	maxSurprise = 8
)

// Learner improves a model by gradient descent, with Adam.
type Learner struct {
	Model *Model
	// slopes gathers the loss's gradient for the rows in touched.
	slopes  []vector
	touched []bool
	moments []moments
	// blame is the gradient for each unit of the reading in hand, and pushes for each of its moves.
	blame  []vector
	pushes []float32
}

type moments struct {
	mean, square vector
	steps        float64
}

// NewLearner starts from a model, or from small random weights if that is nil.
func NewLearner(model *Model, dice *rand.Rand) *Learner {
	if model == nil {
		model = emptyModel()
		// The other rows start at zero, so one that no game needs is never stored.
		for _, features := range []scale{seatCount, ownAnimals, pointsWorth, hungerLeft, plantFood, deckDepth} {
			for n := features.least; n <= features.most; n++ {
				for lane := range width {
					model.rows[features.at(n)][lane] = float32(0.05 + 0.15*dice.NormFloat64())
				}
			}
		}
	}
	rows := len(rowNames)
	return &Learner{Model: model, slopes: make([]vector, rows), touched: make([]bool, rows), moments: make([]moments, rows)}
}

// Study notes how the model should change, given a reading that has been asked
// for Leads, Chances and Instinct. The reading's position may have moved on.
func (l *Learner) Study(r *Reading, lesson *Lesson) {
	l.blame = cleared(l.blame, len(r.units))
	l.studyLeads(r, lesson)
	l.studyChances(r, lesson)
	if lesson.Made >= 0 {
		l.studyInstinct(r, lesson)
	}
	// A situation comes before the units that begin with it.
	for id := len(r.units) - 1; id > int(none); id-- {
		u, blame := &r.units[id], &l.blame[id]
		if u.situation != none {
			blame.keepWhere(&r.vectors[id])
			l.blame[u.situation].addScaled(blame, 1)
		}
		for _, feature := range r.features[u.from:u.to] {
			l.slope(feature).addScaled(blame, 1)
		}
	}
}

func (l *Learner) slope(r row) *vector {
	l.touched[r] = true
	return &l.slopes[r]
}

// correct is the reverse of Reading.ask, for an answer that was too high by excess.
func (l *Learner) correct(r *Reading, question row, of unitID, excess float32) {
	l.slope(question).addScaled(&r.vectors[of], excess)
	l.blame[of].addScaled(&l.Model.rows[question], excess)
}

func (l *Learner) studyLeads(r *Reading, lesson *Lesson) {
	var excess BySeat
	for seat := range lesson.Seats {
		excess[seat] = leadWeight * capped(lesson.Leads[seat]-lesson.Outcome[seat])
		l.correct(r, handPromise, r.hands[seat], promiseScale*excess[seat])
	}
	for _, w := range r.worths {
		l.correct(r, animalPromise, w.unit, promiseScale*w.survival*excess[w.seat])
		throughLead := excess[w.seat] * w.points * w.survival * (1 - w.survival)
		l.correct(r, survives, w.unit, throughLead+survivalWeight*(w.survival-float32(oneIf(lesson.Survived(w.id)))))
	}
}

// studyChances fits the certainty alone: who wins is too noisy a guide for the features.
func (l *Learner) studyChances(r *Reading, lesson *Lesson) {
	excess := -lesson.Leads[lesson.Winner]
	for seat := range lesson.Seats {
		excess += lesson.Chances[seat] * lesson.Leads[seat]
	}
	excess *= r.weightOfAPoint(lesson.Seats) / float32(lesson.Seats)
	for _, hand := range r.hands[:lesson.Seats] {
		l.slope(certainty).addScaled(&r.vectors[hand], excess)
	}
}

// studyInstinct follows the policy gradient, with a bonus for entropy.
func (l *Learner) studyInstinct(r *Reading, lesson *Lesson) {
	const negligible = 1e-4
	l.pushes = cleared(l.pushes, len(lesson.Odds))
	var entropy float32
	for i, p := range lesson.Odds {
		if p > negligible {
			l.pushes[i] = p * float32(math.Log(float64(p)))
			entropy -= l.pushes[i]
		}
	}
	for i, p := range lesson.Odds {
		l.pushes[i] = lesson.Curiosity*(l.pushes[i]+p*entropy) + capped(lesson.Gain)*(p-float32(oneIf(i == lesson.Made)))
	}
	for _, t := range r.terms {
		var excess float32
		for _, push := range l.pushes[t.first : t.last+1] {
			excess += push
		}
		if excess > negligible || excess < -negligible {
			l.correct(r, t.question, t.unit, excess)
		}
	}
}

func capped(points float32) float32 { return min(max(points, -maxSurprise), maxSurprise) }

// Step changes the model by what has been studied since the last step.
func (l *Learner) Step(rate float64) {
	const meanMemory, squareMemory, epsilon = 0.9, 0.998, 1e-3
	for r, touched := range l.touched {
		if !touched {
			continue
		}
		m, weights := &l.moments[r], &l.Model.rows[r]
		m.steps++
		size := float32(rate * math.Sqrt(1-math.Pow(squareMemory, m.steps)) / (1 - math.Pow(meanMemory, m.steps)))
		for lane, slope := range l.slopes[r] {
			// The added trace keeps a silent lane's moments from becoming denormal, which is slow.
			slope += 1e-12
			m.mean[lane] += (1 - meanMemory) * (slope - m.mean[lane])
			m.square[lane] += (1 - squareMemory) * (slope*slope - m.square[lane])
			weights[lane] -= size * m.mean[lane] / (float32(math.Sqrt(float64(m.square[lane]))) + epsilon)
		}
		l.slopes[r], l.touched[r] = vector{}, false
	}
}
