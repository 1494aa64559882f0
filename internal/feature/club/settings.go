package club

import (
	"database/sql"
	"errors"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/playhall/playhall/internal/feature/moderation"
	"github.com/playhall/playhall/internal/input"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/transport/router"
	"github.com/playhall/playhall/internal/transport/webapi"
	"github.com/playhall/playhall/internal/transport/wire"
	"github.com/playhall/playhall/protocol"
)

const (
	// maxChangeBytes holds a logo of 512 pixels a side that does not compress at all.
	maxChangeBytes = 2 << 20
	maxLinkBytes   = 300
)

var validLanguage = regexp.MustCompile(`^([a-z]{2})?$`).MatchString

// change stores all of a moderator's change or none of it, with an audit entry for each setting that differs.
func (c *Club) change(call *router.Call, change webapi.ClubChange) (any, error) {
	// This takes a while, so it is done before the write.
	logo, err := readLogo(change.Logo)
	if err != nil {
		return nil, err
	}
	return protocol.Empty{}, c.write(call.Context(), func(tx *store.Tx) error {
		before, err := scanSettings(tx.QueryRow(selectSettings))
		if err != nil {
			return err
		}
		after, err := c.changed(before, change)
		if err != nil {
			return err
		}
		if change.Logo != nil {
			after.Logo = logo.path
			if err := logo.save(tx); err != nil {
				return err
			}
		}
		acts := c.actsBetween(before, after)
		// This spares a club that closes its hall from inviting everyone who plays there.
		if change.AdmitPlayers {
			acts = slices.Insert(acts, 0, webapi.Act{Action: webapi.ActionAdmitPlayers})
			if err := addMembers(tx, "room_players"); err != nil {
				return err
			}
		}
		// A moderator who later gives up the role must not be locked out.
		if after.MembersOnly && !before.MembersOnly {
			if err := addMembers(tx, "moderators"); err != nil {
				return err
			}
		}
		for _, act := range acts {
			if err := moderation.Record(tx, call.Player.ID, act); err != nil {
				return err
			}
		}
		return saveSettings(tx, after)
	})
}

// changed applies all of a change but its logo, or refuses it.
func (c *Club) changed(s protocol.Club, change webapi.ClubChange) (protocol.Club, error) {
	var errs [4]error
	if change.Welcome != nil {
		s.Welcome, errs[0] = input.CleanLines(*change.Welcome, protocol.MaxChatLength)
	}
	if change.Chat != nil {
		s.Chat, errs[1] = cleanLink(*change.Chat)
	}
	if change.Games != nil {
		s.Hidden, errs[2] = c.allBut(*change.Games)
	}
	if change.Language != nil {
		if s.Language = *change.Language; !validLanguage(s.Language) {
			errs[3] = wire.Malformed(`a language is two small letters, such as "ru"`)
		}
	}
	if change.MembersOnly != nil {
		s.MembersOnly = *change.MembersOnly
	}
	return s, errors.Join(errs[:]...)
}

func cleanLink(text string) (string, error) {
	if text = strings.TrimSpace(text); text == "" {
		return "", nil
	}
	link, err := url.Parse(text)
	_, garbling := input.Garbling(text)
	if err != nil || garbling || link.Scheme != "https" || link.Hostname() == "" || link.User != nil || len(text) > maxLinkBytes {
		return "", protocol.CodeBadLink.Refuse("max", strconv.Itoa(maxLinkBytes))
	}
	return text, nil
}

// allBut gives the games to hide. Those are what is stored, so that a game which the host adds later is on offer.
func (c *Club) allBut(offered []string) ([]string, error) {
	if len(offered) == 0 {
		return nil, wire.Malformed("a hall offers at least one game")
	}
	if unknown := without(offered, c.Games); len(unknown) > 0 {
		return nil, wire.Malformed("the hall has no game %.40q", unknown[0])
	}
	return without(c.Games, offered), nil
}

func without(all, some []string) []string {
	return slices.DeleteFunc(slices.Clone(all), func(key string) bool { return slices.Contains(some, key) })
}

func (c *Club) actsBetween(before, after protocol.Club) (acts []webapi.Act) {
	add := func(differs bool, action webapi.Action, text string) {
		if differs {
			acts = append(acts, webapi.Act{Action: action, Text: text})
		}
	}
	add(before.Welcome != after.Welcome, webapi.ActionSetWelcome, input.Tidy(after.Welcome))
	add(before.Chat != after.Chat, webapi.ActionSetChat, after.Chat)
	add(before.Language != after.Language, webapi.ActionSetLanguage, after.Language)
	add(!slices.Equal(before.Hidden, after.Hidden), webapi.ActionSetGames, strings.Join(without(c.Games, after.Hidden), ", "))
	add(before.Logo != after.Logo && after.Logo != "", webapi.ActionSetLogo, "")
	add(before.Logo != after.Logo && after.Logo == "", webapi.ActionRemoveLogo, "")
	add(!before.MembersOnly && after.MembersOnly, webapi.ActionMembersOnly, "")
	add(before.MembersOnly && !after.MembersOnly, webapi.ActionOpenToAll, "")
	return acts
}

const selectSettings = `SELECT welcome, chat, language, hidden, logo, members_only FROM club`

func scanSettings(row *sql.Row) (s protocol.Club, err error) {
	var hidden string
	err = row.Scan(&s.Welcome, &s.Chat, &s.Language, &hidden, &s.Logo, &s.MembersOnly)
	s.Hidden = strings.Fields(hidden)
	return s, store.IfNotFound(err, nil)
}

func saveSettings(tx *store.Tx, s protocol.Club) error {
	if err := tx.Run(`DELETE FROM club`); err != nil {
		return err
	}
	return tx.Run(`INSERT INTO club (id, welcome, chat, language, hidden, logo, members_only) VALUES (1, $1, $2, $3, $4, $5, $6)`,
		s.Welcome, s.Chat, s.Language, strings.Join(s.Hidden, " "), s.Logo, s.MembersOnly)
}
