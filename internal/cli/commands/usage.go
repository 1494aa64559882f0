package commands

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// valueKinds word what each type of flag takes, where the parser's own error names a Go function.
var valueKinds = map[string]string{
	"bool": "true or false", "int": "a whole number", "int64": "a whole number", "uint64": "a whole number from 0 up",
	"float64": "a number", "duration": "a length of time, such as 500ms, 30s or 2h",
}

func explainFlag(command *cobra.Command, err error) error {
	if bad, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		if kind, known := valueKinds[bad.GetFlag().Value.Type()]; known {
			return fmt.Errorf("--%s must be %s, not %q", bad.GetFlag().Name, kind, bad.GetValue())
		}
	}
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		if name, _, _ := strings.Cut(unknown.GetSpecifiedShortnames(), "="); command.Flag(name) != nil {
			return fmt.Errorf("write --%s, with two dashes", name)
		}
	}
	return err
}

// explainArguments words a wrong count by the usage line. It quotes no argument, as one may be a URL with a password.
func explainArguments(command *cobra.Command) {
	check := command.Args
	if check == nil || command.HasSubCommands() {
		return
	}
	command.Args = func(command *cobra.Command, args []string) error {
		if check(command, args) == nil {
			return nil
		}
		switch name, operands, _ := strings.Cut(command.Use, " "); {
		case operands == "":
			return fmt.Errorf("%s takes only flags", name)
		case len(args) < len(strings.Fields(operands)):
			return fmt.Errorf("%s needs %s", name, operands)
		default:
			return fmt.Errorf("%s takes only %s; put quotes around one that has spaces", name, operands)
		}
	}
}
