package moderation

import (
	"context"
	"time"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/feature/account"
	"github.com/playhall/playhall/internal/feature/chat"
	"github.com/playhall/playhall/internal/feature/rights"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/transport/webapi"
	"github.com/playhall/playhall/internal/transport/wire"
	"github.com/playhall/playhall/internal/turn"
	"github.com/playhall/playhall/protocol"
)

// maxMinutes is ten years. Anything longer is for good.
const maxMinutes = 10 * 366 * 24 * 60

// pendingAct is an act within its transaction. It gathers the audit entry, and what to publish after the commit.
type pendingAct struct {
	webapi.AuditEntry
	tx        *store.Tx
	strikers  map[string]game.Striker
	broadcast broadcast
	line      *protocol.ChatLine
	// link is the path of a one-time link, which only the moderator is told.
	link string
}

// do carries out an act for a moderator, whose right to moderate the caller has checked.
func (m *Moderation) do(ctx context.Context, by string, act webapi.Act) (done webapi.Done, err error) {
	if act.Text, err = chat.CleanOptional(act.Text); err != nil {
		return done, err
	}
	if act.Minutes < 0 || act.Minutes > maxMinutes {
		return done, wire.Malformed("a ban or a mute lasts ten years at most, or for good")
	}
	// An act that is stored must be published, even if the moderator has disconnected.
	ctx = context.WithoutCancel(ctx)
	if err := m.changeRoom(act); err != nil {
		return done, err
	}
	var p pendingAct
	err = m.Store.Write(ctx, func(tx *store.Tx) (err error) {
		entry := webapi.AuditEntry{At: time.Now().UnixMilli(), By: protocol.Person{ID: by}, Act: act}
		p = pendingAct{AuditEntry: entry, tx: tx, strikers: m.Strikers}
		if p.ID, err = nextAuditID(tx); err != nil {
			return err
		}
		if err := p.apply(); err != nil {
			return err
		}
		return insertAuditEntry(tx, p.AuditEntry)
	})
	if err != nil {
		return done, err
	}
	m.Log.Info("moderation", "entry", p.ID, "action", act.Action, "by", by, "player", p.Act.Player)
	if p.link != "" {
		done.Link = m.PublicURL + p.link
	}
	return done, m.publish(ctx, p)
}

func (m *Moderation) publish(ctx context.Context, p pendingAct) error {
	switch {
	case p.line != nil:
		m.Chat.Publish(*p.line)
	case p.broadcast.Ban != nil, p.broadcast.Announcement != nil:
		broadcasts.Publish(m.Bus, p.broadcast)
	case p.broadcast.Player != "":
		return m.Rights.Publish(ctx, p.broadcast.Player)
	}
	return nil
}

// changeRoom comes before the audit entry, as a room does its own storing.
func (m *Moderation) changeRoom(act webapi.Act) error {
	switch act.Action {
	case webapi.ActionCloseRoom:
		return m.Rooms.CloseRoom(act.Room)
	case webapi.ActionReopenRoom:
		return m.Rooms.ReopenRoom(act.Room)
	case webapi.ActionUnnameRoom:
		return m.Rooms.UnnameRoom(act.Room)
	}
	return nil
}

// apply stores the act. The audit entry gets only the fields that its action uses.
func (p *pendingAct) apply() error {
	asked := p.Act
	p.Act = webapi.Act{Action: asked.Action, Text: asked.Text}
	switch asked.Action {
	case webapi.ActionBan, webapi.ActionMute:
		p.Act.Player, p.Act.Minutes = asked.Player, asked.Minutes
		return p.impose()
	case webapi.ActionUnban:
		p.Act.Player = asked.Player
		return p.lift(webapi.ActionBan)
	case webapi.ActionUnmute:
		p.Act.Player = asked.Player
		return p.lift(webapi.ActionMute)
	case webapi.ActionAppoint, webapi.ActionDismiss:
		p.Act.Player = asked.Player
		return p.changeRole()
	case webapi.ActionIssueLink, webapi.ActionWithdrawLink:
		p.Act.Player = asked.Player
		return p.changeLink()
	case webapi.ActionStrike, webapi.ActionUnstrike:
		p.Act.Player, p.Act.Game, p.Act.List, p.Act.Score = asked.Player, asked.Game, asked.List, asked.Score
		return p.strike()
	case webapi.ActionHide, webapi.ActionUnhide:
		p.Act.Room, p.Act.Line = turn.IDOf(asked.Room), asked.Line
		return p.hide(asked.Action == webapi.ActionHide)
	case webapi.ActionSettle, webapi.ActionUnsettle:
		p.Act.Report = asked.Report
		return store.IfNotFound(chat.SettleReport(p.tx, asked.Report, asked.Action == webapi.ActionSettle), protocol.CodeNoSuchReport.Refuse())
	case webapi.ActionAnnounce:
		if asked.Text == "" {
			return protocol.CodeTextEmpty.Refuse()
		}
		p.broadcast.Announcement = &protocol.Announcement{ID: p.ID, Text: asked.Text}
		return setAnnouncement(p.tx, *p.broadcast.Announcement)
	case webapi.ActionUnannounce:
		p.broadcast.Announcement = &protocol.Announcement{ID: p.ID}
		return store.IfNotFound(deleteAnnouncement(p.tx), protocol.CodeNothingToUndo.Refuse())
	case webapi.ActionCloseRoom, webapi.ActionReopenRoom, webapi.ActionUnnameRoom:
		p.Act.Room = turn.IDOf(asked.Room)
		return nil
	}
	return wire.Malformed("there is no action %.40q", asked.Action)
}

// checkTarget refuses an unknown player. Only the operator may act against a moderator,
// so that one cannot lock out the rest or lift their own mute.
func (p *pendingAct) checkTarget() error {
	moderator, err := rights.IsModerator(p.tx, p.Act.Player)
	if moderator && p.By.ID != Operator {
		return protocol.CodeNotOperator.Refuse()
	}
	p.broadcast.Player = p.Act.Player
	return store.IfNotFound(err, protocol.CodeUnknownPlayer.Refuse())
}

func (p *pendingAct) impose() error {
	if err := p.checkTarget(); err != nil {
		return err
	}
	sanction := webapi.Sanction{Action: p.Act.Action, Player: protocol.Person{ID: p.Act.Player}, Reason: p.Act.Text}
	if p.Act.Minutes > 0 {
		sanction.Until = p.At + p.Act.Minutes*time.Minute.Milliseconds()
	}
	if sanction.Action == webapi.ActionBan {
		p.broadcast.Ban = rights.Refusal(sanction)
	}
	return rights.Impose(p.tx, sanction)
}

func (p *pendingAct) lift(kind webapi.Action) error {
	if err := p.checkTarget(); err != nil {
		return err
	}
	return store.IfNotFound(rights.Lift(p.tx, p.Act.Player, kind), protocol.CodeNothingToUndo.Refuse())
}

func (p *pendingAct) changeRole() error {
	if p.By.ID != Operator {
		return protocol.CodeNotOperator.Refuse()
	}
	if err := p.checkTarget(); err != nil {
		return err
	}
	if p.Act.Action == webapi.ActionAppoint {
		return rights.Appoint(p.tx, p.Act.Player)
	}
	return store.IfNotFound(rights.Dismiss(p.tx, p.Act.Player), protocol.CodeNothingToUndo.Refuse())
}

func (p *pendingAct) hide(hidden bool) error {
	line, err := chat.SetHidden(p.tx, p.Act.Room, p.Act.Line, hidden)
	p.line, p.Act.Player = &line, line.Player
	return store.IfNotFound(err, protocol.CodeNoSuchLine.Refuse())
}

// changeLink issues or withdraws the one-time link of a player who has lost their cookie and has no key.
func (p *pendingAct) changeLink() (err error) {
	if err := p.checkTarget(); err != nil {
		return err
	}
	if p.Act.Action == webapi.ActionWithdrawLink {
		return store.IfNotFound(account.WithdrawLink(p.tx, p.Act.Player), protocol.CodeNothingToUndo.Refuse())
	}
	p.link, err = account.IssueLink(p.tx, p.Act.Player)
	return err
}
