package commands

import (
	"fmt"
	"io"
	"net"
	"strings"

	"github.com/playhall/playhall/hall"
	"github.com/playhall/playhall/internal/transport/gateway"
)

// announce says how to reach a hall that has opened. Scripts read the address from its first line.
func announce(out io.Writer, url, joining string, config hall.Config) {
	kept := config.Data
	switch {
	case config.Database != "":
		kept = "PostgreSQL, which the hall does not back up"
	case config.BackupDays > 0:
		kept += ", with a backup each day"
	}
	if config.Dev {
		joining = "It is in development mode, for this machine alone. Play every seat at " + url + "/dev"
	}
	fmt.Fprintf(out, "The hall is open at %s\n%s\nGames are kept in %s. Press Ctrl+C to stop.\n", url, joining, kept)
}

func howFriendsJoin(listening *net.TCPAddr, urls gateway.URLs, publicURL string) string {
	switch {
	case publicURL != "":
		return "Friends join at " + publicURL
	case listening.IP.IsLoopback():
		return fmt.Sprint("Only this machine can open it. To let friends on your network join, start with --addr :", listening.Port)
	case urls.Network == "":
		return "This machine is on no network that friends could join from."
	}
	text := "Friends on your network join at " + urls.Network
	if len(urls.Others) > 0 {
		text += "\nOn this machine's other networks, it is " + strings.Join(urls.Others, " or ")
	}
	return text
}
