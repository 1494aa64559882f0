//go:build !race

package direct

import (
	"io"
	"net"
	"os"
	"syscall"
	"unsafe"
)

// Conn gives a connection that acts as the original does. Only plain TCP gains by it.
func Conn(original net.Conn) net.Conn {
	if tcp, ok := original.(*net.TCPConn); ok {
		if raw, err := tcp.SyscallConn(); err == nil {
			return &conn{original, raw}
		}
	}
	return original
}

// conn leaves waiting, deadlines and closing to Go's poller.
type conn struct {
	net.Conn
	raw syscall.RawConn
}

func (c *conn) Read(p []byte) (int, error) {
	t := &transfer{buffer: p}
	if err := c.raw.Read(t.read); err != nil {
		return 0, err
	}
	if t.done == 0 && t.errno == 0 && len(p) > 0 {
		return 0, io.EOF
	}
	return t.done, c.failure("read", t.errno)
}

func (c *conn) Write(p []byte) (int, error) {
	t := &transfer{buffer: p}
	if err := c.raw.Write(t.write); err != nil {
		return t.done, err
	}
	return t.done, c.failure("write", t.errno)
}

func (c *conn) failure(op string, errno syscall.Errno) error {
	if errno == 0 {
		return nil
	}
	return &net.OpError{Op: op, Net: "tcp", Source: c.LocalAddr(), Addr: c.RemoteAddr(), Err: os.NewSyscallError(op, errno)}
}

// transfer is one read or write. Its steps say false to wait for the socket.
type transfer struct {
	buffer []byte
	done   int
	errno  syscall.Errno
}

func (t *transfer) read(fd uintptr) bool {
	t.call(syscall.SYS_READ, fd)
	return t.errno != syscall.EAGAIN
}

func (t *transfer) write(fd uintptr) bool {
	for t.errno = 0; t.errno == 0 && t.done < len(t.buffer); {
		t.call(syscall.SYS_WRITE, fd)
	}
	return t.errno != syscall.EAGAIN
}

func (t *transfer) call(number, fd uintptr) {
	rest := t.buffer[t.done:]
	var n uintptr
	for t.errno = syscall.EINTR; t.errno == syscall.EINTR; {
		n, _, t.errno = syscall.RawSyscall(number, fd, uintptr(unsafe.Pointer(unsafe.SliceData(rest))), uintptr(len(rest)))
	}
	if t.errno == 0 {
		t.done += int(n)
	}
}
