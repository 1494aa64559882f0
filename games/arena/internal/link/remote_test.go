package link_test

import (
	"errors"
	"testing"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/arena/internal/link"
	"github.com/playhall/playhall/internal/testkit/halltest"
)

func TestAnOutsiderIsRefusedRatherThanLeftToDialAgain(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		remote := link.Remote{Server: halltest.Origin, Token: r.Guest("Eve").Token, Room: "main", HTTPClient: r.HTTP}
		r.Moderator().MakeMembersOnly()
		_, err := remote.Dial(r.Context())
		refusal, _ := errors.AsType[*game.Refusal](err)
		r.Equal("refusal", refusal, &game.Refusal{Code: "members-only"})
	})
}
