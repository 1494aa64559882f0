package hall

import (
	"cmp"
	"context"
	"regexp"

	"github.com/playhall/playhall/internal/feature/notice"
	"github.com/playhall/playhall/internal/feature/notice/service"
	"github.com/playhall/playhall/internal/inspect"
	"github.com/playhall/playhall/protocol"
)

// NoticesConfig adds Telegram and the host's channels to Web Push, which needs no settings. See docs/club.md.
type NoticesConfig struct {
	// TelegramToken is that of a bot which nothing else uses.
	TelegramToken string
	// TelegramURL replaces the usual address of Telegram's Bot API.
	TelegramURL string
	// TelegramGroup is the id of a group, in which the bot announces open tables and results.
	TelegramGroup string
	// Webhook is a URL that is sent the same announcements, in Discord's format.
	Webhook string
	// Language is that of the announcements, such as "ru". Empty means English.
	Language string
}

var (
	isBotToken = regexp.MustCompile(`^\d+:[\w-]+$`).MatchString
	isGroup    = regexp.MustCompile(`^(-\d+|@\w+)$`).MatchString
)

// check never repeats the token or the webhook, which are secrets.
func (c NoticesConfig) check(publicURL string) error {
	switch {
	case c.TelegramToken != "" && !isBotToken(c.TelegramToken):
		return badConfig("the Telegram token must be like 123456:ABC-DEF, as @BotFather gives it")
	case c.TelegramURL != "" && webURL(c.TelegramURL) == nil:
		return badConfig("the Telegram URL must be like %s", service.TelegramURL)
	case c.TelegramGroup != "" && c.TelegramToken == "":
		return badConfig("a Telegram group needs the token of a bot that is in it")
	case c.TelegramGroup != "" && !isGroup(c.TelegramGroup):
		return badConfig("the Telegram group must be like -1001234567890 or @name, not %q: send /id in the group to learn it", c.TelegramGroup)
	case c.Webhook != "" && webURL(c.Webhook) == nil:
		return badConfig("the webhook must be a URL like https://discord.com/api/webhooks/ID/TOKEN")
	case c.Language != "" && !notice.HasLanguage(c.Language):
		return badConfig("there are no announcements in the language %q: choose en or ru", c.Language)
	case c.Webhook+c.TelegramGroup != "" && publicURL == "":
		return badConfig("announcements link to the hall, so they need its domain or public URL")
	}
	return nil
}

// mayBeNotified refuses a player who is banned, or no longer a member.
func (h *Hall) mayBeNotified(ctx context.Context, player protocol.Player) error {
	return cmp.Or(h.rights.Admit(ctx, player), h.club.Admit(ctx, player.ID))
}

func (h *Hall) newNotices(ctx context.Context, config Config) (*notice.Notices, error) {
	c, network := config.Notices, inspect.From(ctx).Network
	if network == nil {
		network = service.Internet
	}
	made := notice.Config{
		Store: h.store, Bus: h.bus, Games: config.Games, Admit: h.mayBeNotified, LookEvery: h.node.polling().due, Log: h.log,
		Channels: notice.Channels{Group: c.TelegramGroup, Language: c.Language, Origin: config.PublicURL},
	}
	if c.TelegramToken != "" {
		made.Telegram = service.NewTelegram(cmp.Or(c.TelegramURL, service.TelegramURL), c.TelegramToken, network)
	}
	if c.Webhook != "" {
		made.Channels.Discord = service.NewDiscord(*webURL(c.Webhook), network)
	}
	key, err := service.NewPushKey()
	if err != nil {
		return nil, err
	}
	if key, err = h.store.SharedKey(ctx, "web-push", key); err != nil {
		return nil, err
	}
	if made.Push, err = service.NewPush(key, network); err != nil {
		return nil, err
	}
	return notice.New(ctx, made)
}
