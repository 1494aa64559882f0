package commands

import (
	"errors"
	"fmt"
	"io/fs"
	"net"
	"strconv"
	"syscall"

	"github.com/playhall/playhall/internal/cli"
)

// Windows has numbers of its own for a socket's errors, which package syscall does not match to the usual ones.
const (
	windowsDenied       = syscall.Errno(10013)
	windowsAddressInUse = syscall.Errno(10048)
)

// address is a flag that says where to listen.
type address string

func (a *address) Type() string   { return "address" }
func (a *address) String() string { return string(*a) }

func (a *address) Set(text string) error {
	_, port, _ := net.SplitHostPort(text)
	if _, err := strconv.ParseUint(port, 10, 16); err != nil && text != "" {
		return errors.New("it must be an address and a port, such as 127.0.0.1:8080, or :8080 for every network")
	}
	*a = address(text)
	return nil
}

// portAdvice is what a host can do about an address that cannot be had, and the flag that gave it.
type portAdvice struct{ inUse, denied, flag string }

var anotherPort = portAdvice{
	inUse:  "stop the program that has it, or choose another port with --addr",
	denied: "choose another port above 1023 with --addr", flag: "--addr",
}

func listen(addr string, advice portAdvice) (net.Listener, error) {
	if addr == "" {
		return nil, cli.BadUsage("%s cannot be empty", advice.flag)
	}
	listener, err := net.Listen("tcp", addr)
	switch {
	case err == nil:
		return listener, nil
	case errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, windowsAddressInUse):
		return nil, fmt.Errorf("%s is already in use: %s", addr, advice.inUse)
	case errors.Is(err, fs.ErrPermission) || errors.Is(err, windowsDenied):
		return nil, fmt.Errorf("the system does not let you listen on %s: %s", addr, advice.denied)
	}
	return nil, fmt.Errorf("%w; give %s an address of this machine, such as 127.0.0.1:8080 or :8080", err, advice.flag)
}
