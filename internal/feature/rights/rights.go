// Package rights keeps what each player may do: who is a moderator, who is banned
// or muted, and whom a player ignores. Rooms, chat and moderation all ask it, so
// it depends on none of them.
package rights

import (
	"cmp"
	"context"

	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/transport/bus"
	"github.com/playhall/playhall/internal/transport/webapi"
	"github.com/playhall/playhall/protocol"
)

// Change is news for one player's sockets: a ban, or else their new rights. It
// holds all that the sockets are sent, as a subscriber may not wait for the store.
type Change struct {
	Player string            `json:"player,omitempty"`
	Ban    *protocol.Refusal `json:"ban,omitempty"`
	Rights *protocol.Rights  `json:"rights,omitempty"`
}

const Changes = bus.Topic[Change]("moderation.notice")

// Rights reads the store at each check, so all nodes give the same answer.
type Rights struct {
	store *store.Store
	bus   bus.Bus
}

func New(s *store.Store, b bus.Bus) *Rights { return &Rights{s, b} }

// Admit refuses a player who is banned.
func (r *Rights) Admit(ctx context.Context, player protocol.Player) error {
	return r.refuseUnder(ctx, player.ID, webapi.ActionBan)
}

// MaySpeak refuses a player who is muted.
func (r *Rights) MaySpeak(ctx context.Context, player string) error {
	return r.refuseUnder(ctx, player, webapi.ActionMute)
}

// MayLeave refuses to delete a player who is banned or muted, as that would end the sanction.
func (r *Rights) MayLeave(ctx context.Context, player string) error {
	return cmp.Or(r.refuseUnder(ctx, player, webapi.ActionBan), r.refuseUnder(ctx, player, webapi.ActionMute))
}

// MayModerate refuses all but moderators.
func (r *Rights) MayModerate(ctx context.Context, player string) error {
	moderator, err := r.Moderates(ctx, player)
	if err == nil && !moderator {
		return protocol.CodeNotModerator.Refuse()
	}
	return err
}

// Of gives a player's rights as their client is sent them.
func (r *Rights) Of(ctx context.Context, player string) (rights protocol.Rights, err error) {
	if rights.Moderator, err = r.Moderates(ctx, player); err != nil {
		return rights, err
	}
	mute, err := r.sanction(ctx, player, webapi.ActionMute)
	if err != nil {
		return rights, err
	}
	if mute != nil {
		rights.Muted = Refusal(*mute)
	}
	rights.Ignored, err = r.ignored(ctx, player)
	return rights, err
}

// Publish sends a player's stored rights to their sockets on every node.
func (r *Rights) Publish(ctx context.Context, player string) error {
	rights, err := r.Of(ctx, player)
	if err == nil {
		Changes.Publish(r.bus, Change{Player: player, Rights: &rights})
	}
	return err
}
