package hall

import (
	"cmp"
	"context"
	"time"

	"github.com/playhall/playhall/internal/feature/backups"
	"github.com/playhall/playhall/internal/feature/tournament"
	"github.com/playhall/playhall/internal/turn/schedule"
)

// polling is how often a node reads the store for what it was not told of.
type polling struct {
	// due is for rooms, tournaments and notices, and waiting for the list of open slow games.
	due, waiting time.Duration
}

var (
	// Alone, only slow games need it.
	pollingAlone = polling{due: 30 * time.Minute, waiting: time.Hour}
	// In a cluster, it finds a room that a dead node left with a bot to move.
	pollingInCluster = polling{due: 2 * time.Second, waiting: 30 * time.Second}
)

// startDueWork starts what looks after the rooms and tournaments that are in no node's memory.
func (h *Hall) startDueWork() {
	every := h.node.polling()
	h.runUntilClosed(schedule.Waker{Store: h.store, Wake: h.rooms.turn.Wake, LookEvery: every.due, Ready: h.node.Healthy, Log: h.log}.Run)
	h.runUntilClosed(tournament.Director{Tournaments: h.features.tournaments, LookEvery: every.due, Ready: h.node.Healthy}.Run)
	h.runUntilClosed(func(ctx context.Context) { h.rooms.lobby.ListWaiting(ctx, h.store, h.bus, h.log, every.waiting) })
}

// scheduleBackups leaves PostgreSQL to its own tools.
func (h *Hall) scheduleBackups(config Config) {
	if days := cmp.Or(config.BackupDays, DefaultBackupDays); days > 0 && config.Database == "" {
		h.runUntilClosed(backups.Daily{Store: h.store, Data: config.Data, Days: days, FreeSpace: backups.FreeSpace, Log: h.log}.Run)
	}
}
