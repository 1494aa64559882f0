package commands

import (
	"cmp"

	"github.com/spf13/cobra"

	"github.com/playhall/playhall/hall"
	"github.com/playhall/playhall/internal/cli"
)

func addNoticesFlags(serve *cobra.Command, c *hall.NoticesConfig) {
	flags := serve.Flags()
	flags.StringVar(&c.TelegramToken, "telegram-token", c.TelegramToken, "offer notifications by Telegram, from the bot with this `token`")
	flags.StringVar(&c.TelegramURL, "telegram-url", c.TelegramURL, "the `URL` of Telegram's Bot API, if not https://api.telegram.org")
	flags.StringVar(&c.TelegramGroup, "telegram-group", c.TelegramGroup, "announce open tables and results in the Telegram group with this `id`")
	flags.StringVar(&c.Webhook, "webhook", c.Webhook, "announce open tables and results to this `URL`, in Discord's format")
	flags.StringVar(&c.Language, "announce-in", cmp.Or(c.Language, "en"), "the `language` of those announcements: en or ru")
	cli.CompleteFlag(serve, "announce-in", "en", "ru")
}
