package turn

import (
	"maps"
	"slices"

	"github.com/playhall/playhall/internal/transport/limit"
	"github.com/playhall/playhall/internal/transport/router"
	"github.com/playhall/playhall/protocol"
)

// kinds is every request that a room answers, by its name in protocol.Request: who may
// send it, its handler, and where its body has the room's address.
var kinds = map[string]anyKind{
	"watch":   onActor(fromVisitor, (*actor).watch, inRoom).with(BeginsWatch).limited(limit.Looks),
	"unwatch": onActor(fromVisitor, nil, inRoom).with(EndsWatch),

	"sit":   on(fromVisitor, (*room).sit, func(b protocol.Sit) string { return b.Room }),
	"leave": on(fromVisitor, (*room).leave, inRoom),
	"ready": on(fromSeated, (*room).ready, func(b protocol.Ready) string { return b.Room }),

	"kick":      on(fromHost, (*room).kick, func(b protocol.AtPlayer) string { return b.Room }),
	"handOver":  on(fromHost, (*room).handOver, func(b protocol.AtPlayer) string { return b.Room }),
	"configure": on(fromHost, (*room).configure, func(b protocol.Configure) string { return b.Room }).checked((*Rooms).checkName),
	"addBot":    on(fromHost, (*room).addBot, func(b protocol.AddBot) string { return b.Room }).onceIf(takesAnySeat),
	"removeBot": on(fromHost, (*room).removeBot, func(b protocol.RemoveBot) string { return b.Room }),
	"start":     on(fromHost, (*room).start, func(b protocol.Start) string { return b.Room }),

	"move":        on(fromSeated, (*room).move, func(b protocol.Move) string { return b.Room }).checked((*Rooms).checkMoveSize),
	"explain":     on(fromSeated, (*room).explain, func(b protocol.Move) string { return b.Room }).checked((*Rooms).checkMoveSize),
	"plan":        on(fromSeated, (*room).setPlan, func(b protocol.PlanDraft) string { return b.Room }).limited(limit.Looks),
	"previewPlan": on(fromSeated, (*room).previewPlan, func(b protocol.PlanDraft) string { return b.Room }).limited(limit.Looks),
	"advise":      onActor(fromSeated, (*actor).advise, func(b protocol.Advise) string { return b.Room }).limited(limit.Advice),
	"forecast":    on(fromSeated, (*room).forecast, inRoom).limited(limit.Looks),
	"undo":        on(fromSeated, (*room).undo, func(b protocol.Undo) string { return b.Room }),
	"pause":       on(fromSeated, (*room).pause, func(b protocol.Pause) string { return b.Room }),
	"resign":      on(fromSeated, (*room).resign, inRoom),
	"seeResult":   on(fromSeated, (*room).seeResult, inRoom),
	"rematch":     onActor(fromSeated, (*actor).rematch, inRoom).checked((*Rooms).checkRematch),

	"closeRoom":  on(fromHostOrHall, (*room).closeRoom, inRoom).internal(),
	"reopenRoom": on(fromHall, (*room).reopenRoom, inRoom).internal(),
	"unnameRoom": on(fromHall, (*room).unname, inRoom).internal(),
	"showName":   on(fromVisitor, (*room).showName, inRoom).internal(),
	"timeUp":     on(fromHall, (*room).timeUp, inRoom).internal(),
	"callOff":    on(fromHall, (*room).callOff, inRoom).internal(),
	"unseal":     on(fromHall, (*room).unseal, inRoom).internal(),
	"wake":       on(fromHall, (*room).wake, inRoom).internal().onlyWakes(),
}

func inRoom(b protocol.InRoom) string { return b.Room }

func takesAnySeat(b protocol.AddBot) bool { return b.Seat == nil }

// Register adds the requests that rooms answer, the one that makes a room, and the route that reads a log.
func (r *Rooms) Register(table *router.Router) {
	for _, name := range slices.Sorted(maps.Keys(kinds)) {
		kinds[name].register(r, table, name)
	}
	router.Handle(table, "create", router.Player, limit.None, r.serveCreate)
	table.Route("GET "+protocol.RoomsPath+"{room}/log", router.Player, limit.Replays, router.InTurn(limit.ReadPage, r.serveLog))
}
