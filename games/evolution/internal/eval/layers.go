package eval

// link is the first row of a matrix that carries a vector from one layer to the next.
type link row

func declareLink(name string) link { return link(declareScale("from-"+name, 0, width-1).first) }

var (
	fromAnimal, fromHand, fromPlant, fromPlace = declareLink("animal"), declareLink("hand"), declareLink("plant"), declareLink("place")
	fromOwnAnimals, fromRivalAnimals           = declareLink("own-animals"), declareLink("rival-animals")

	links = []link{fromAnimal, fromHand, fromPlant, fromPlace, fromOwnAnimals, fromRivalAnimals}
)

func (l layer) matrix(of link) *matrix { return (*matrix)(l[of:]) }

// poolScale keeps a sum of animals about as large as one.
const poolScale = 0.25

// poolLink carries an owner's animals into a seat's situation.
func poolLink(seat, owner int) link {
	if seat == owner {
		return fromOwnAnimals
	}
	return fromRivalAnimals
}

// computeUpperLayers works out the upper layers. In each, a seat's situation also takes in all the animals of
// the layer below, so that a thing is judged beside the whole table. Hands are secret, and stay out of it.
func (e *Evaluation) computeUpperLayers() {
	seats := len(e.table.Seats)
	for seat := range seats {
		e.situation(seat)
	}
	for i := range e.analysis.animals {
		e.animal(e.analysis.animals[i].ID)
	}
	e.pools = cleared(e.pools, seats*(len(e.model.layers)-1))
	for ; e.depth < len(e.model.layers); e.depth++ {
		pools := e.pools[seats*(e.depth-1):][:seats]
		for i, id := range e.animals {
			pools[e.analysis.animals[i].Owner].addScaled(&e.vectors[e.at(id, e.depth-1)], poolScale)
		}
		for seat, id := range e.situations[:seats] {
			e.compute(id, e.depth)
			for owner := range pools {
				e.vectors[e.at(id, e.depth)].addProduct(&pools[owner], e.model.layers[e.depth].matrix(poolLink(seat, owner)))
			}
		}
		for _, id := range e.animals {
			e.compute(id, e.depth)
		}
	}
}
