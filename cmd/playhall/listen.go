package main

import (
	"errors"
	"fmt"
	"io/fs"
	"net"
	"syscall"

	"github.com/playhall/playhall/internal/cli"
)

// Windows has numbers of its own for a socket's errors, which package syscall does not match to the usual ones.
const (
	windowsDenied       = syscall.Errno(10013)
	windowsAddressInUse = syscall.Errno(10048)
)

func listen(addr string) (net.Listener, error) {
	const advice = "give --addr an address of this machine and a port, such as 127.0.0.1:8080 or :8080"
	listener, err := net.Listen("tcp", addr)
	malformed, _ := errors.AsType[*net.AddrError](err)
	switch {
	case err == nil:
		return listener, nil
	case malformed != nil:
		return nil, cli.BadUsage("%w; %s", malformed, advice)
	case errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, windowsAddressInUse):
		return nil, fmt.Errorf("%s is already in use: stop the program that has it, or choose another port with --addr", addr)
	case errors.Is(err, fs.ErrPermission) || errors.Is(err, windowsDenied):
		return nil, fmt.Errorf("the system does not let you listen on %s: choose another port above 1023 with --addr", addr)
	}
	return nil, fmt.Errorf("%w; %s", err, advice)
}
