package main

import (
	"github.com/spf13/cobra"

	"github.com/playhall/playhall/games/arena"
	"github.com/playhall/playhall/games/arena/command"
	"github.com/playhall/playhall/hall"
)

func arenaPart() part {
	var ssh string
	return part{
		command: command.New(),
		flags: func(serve *cobra.Command) {
			serve.Flags().Var((*address)(&ssh), "ssh", "an `address`, such as :2222, on which anyone may play Arena with ssh")
		},
		install: func(config *hall.Config) {
			config.Realtime = append(config.Realtime, arena.New())
			config.SSH = ssh
		},
	}
}
