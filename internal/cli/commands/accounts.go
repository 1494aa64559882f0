package commands

import (
	"github.com/spf13/cobra"

	"github.com/playhall/playhall/hall"
)

func addAccountsFlags(serve *cobra.Command, c *hall.AccountsConfig) {
	text := func(into *string, name, usage string) { serve.Flags().StringVar(into, name, *into, usage) }
	text(&c.VK.ClientID, "vk-client-id", "offer sign-in with VK ID, as the app with this `id`")
	text(&c.VK.ClientSecret, "vk-service-token", "the service `token` of a confidential VK ID app")
	text(&c.VK.URL, "vk-url", "the `URL` of VK ID, if not https://id.vk.ru")
	text(&c.GitHub.ClientID, "github-client-id", "offer sign-in with GitHub, as the OAuth app with this `id`")
	text(&c.GitHub.ClientSecret, "github-client-secret", "the `secret` of the GitHub app")
	text(&c.GitHub.URL, "github-url", "the `URL` of a GitHub Enterprise Server")
	text(&c.Discord.ClientID, "discord-client-id", "offer sign-in with Discord, as the app with this `id`")
	text(&c.Discord.ClientSecret, "discord-client-secret", "the `secret` of the Discord app")
	text(&c.Discord.URL, "discord-url", "the `URL` of Discord, if not https://discord.com")
	text(&c.OIDC.ClientID, "oidc-client-id", "offer sign-in with OpenID Connect, as the client with this `id`")
	text(&c.OIDC.ClientSecret, "oidc-client-secret", "the `secret` of the OpenID Connect client")
	text(&c.OIDC.URL, "oidc-issuer", "the `URL` of the OpenID Connect issuer, such as https://accounts.google.com")
	text(&c.OIDC.Title, "oidc-title", "the `name` of the OpenID Connect provider, for its button")
}
