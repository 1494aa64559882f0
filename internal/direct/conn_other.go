//go:build !linux || race

package direct

import "net"

// Conn gives the original. Other systems have no stable system calls, and the race
// detector learns from Go's own calls that a write came before its read.
func Conn(original net.Conn) net.Conn { return original }
