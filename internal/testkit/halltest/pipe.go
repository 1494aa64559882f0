package halltest

import (
	"bytes"
	"context"
	"net"
	"net/netip"
	"sync"
)

// PipeListener is a listener in memory, so that a fake clock can tell when its connections are idle.
type PipeListener struct {
	address  string
	accepted chan net.Conn
	closed   chan struct{}
	close    sync.Once
}

func ListenAt(address string) *PipeListener {
	return &PipeListener{address: address, accepted: make(chan net.Conn), closed: make(chan struct{})}
}

// Dial connects as a caller with the given address.
func (l *PipeListener) Dial(from string) net.Conn {
	near, far := net.Pipe()
	l.accepted <- pipeEnd{far, from, make(chan struct{}, 1)}
	return near
}

func (l *PipeListener) Accept() (net.Conn, error) {
	select {
	case conn := <-l.accepted:
		return conn, nil
	case <-l.closed:
		return nil, net.ErrClosed
	}
}

func (l *PipeListener) Close() error {
	l.close.Do(func() { close(l.closed) })
	return nil
}

func (l *PipeListener) Addr() net.Addr {
	return net.TCPAddrFromAddrPort(netip.MustParseAddrPort(l.address))
}

type pipeEnd struct {
	net.Conn
	remote string
	// writing comes before the pipe's own mutex, as a fake clock stands still while anyone waits for one.
	writing chan struct{}
}

func (p pipeEnd) Write(data []byte) (int, error) {
	p.writing <- struct{}{}
	defer func() { <-p.writing }()
	return p.Conn.Write(data)
}

func (p pipeEnd) RemoteAddr() net.Addr {
	return net.TCPAddrFromAddrPort(netip.MustParseAddrPort(p.remote))
}

// Buffered lets both ends of a pipe speak first, as they do in SSH. It is closed when ctx ends.
func Buffered(ctx context.Context, conn net.Conn) net.Conn {
	b := buffered{conn, make(chan []byte, 1024)}
	go func() {
		defer conn.Close()
		for {
			select {
			case p := <-b.out:
				_, _ = conn.Write(p) // the next read fails too
			case <-ctx.Done():
				return
			}
		}
	}()
	return b
}

type buffered struct {
	net.Conn
	out chan []byte
}

func (b buffered) Write(p []byte) (int, error) {
	b.out <- bytes.Clone(p)
	return len(p), nil
}
