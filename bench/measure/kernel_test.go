package measure

import (
	"errors"
	"io"
	"maps"
	"net"
	"os"
	"slices"
	"testing"
)

func TestTheKernelCountsPayloadExactly(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	client, err := net.Dial("tcp", listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	defer client.Close()
	server, _ := listener.Accept()
	defer server.Close()
	client.Write(make([]byte, 7))
	server.Write(make([]byte, 1000))
	io.ReadFull(server, make([]byte, 7))
	io.ReadFull(client, make([]byte, 1000))

	found, err := socketsOf(os.Getpid())
	if errors.Is(err, os.ErrPermission) || errors.Is(err, errors.ErrUnsupported) {
		t.Skipf("this system does not let a process look at sockets: %v", err)
	}

	if !slices.Contains(slices.Collect(maps.Values(found)), traffic{sent: 1000, received: 7}) {
		t.Errorf("got %+v (%v)", found, err)
	}
}
