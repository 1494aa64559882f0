package direct_test

import (
	"bytes"
	"errors"
	"io"
	"math/rand/v2"
	"net"
	"os"
	"testing"
	"time"

	"github.com/playhall/playhall/internal/direct"
)

func connect(t *testing.T) (ours net.Conn, theirs *net.TCPConn) {
	t.Helper()
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	if theirs, err = net.DialTCP("tcp", nil, listener.Addr().(*net.TCPAddr)); err != nil {
		t.Fatal(err)
	}
	if ours, err = listener.Accept(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = ours.Close(), theirs.Close() })
	return direct.Conn(ours), theirs
}

// moreThanASocketHolds makes a writer wait for its reader, many times.
func moreThanASocketHolds() []byte {
	data := make([]byte, 16<<20)
	_, _ = rand.NewChaCha8([32]byte{1}).Read(data)
	return data
}

func TestALongMessageArrivesWholeEitherWayAndThenEnds(t *testing.T) {
	sent := moreThanASocketHolds()
	for _, sending := range []bool{true, false} {
		var from, to net.Conn
		if from, to = connect(t); !sending {
			from, to = to, from
		}
		written := make(chan int)
		go func() {
			n, _ := from.Write(sent)
			_ = from.Close()
			written <- n
		}()
		got, err := io.ReadAll(to)
		if n := <-written; err != nil || n != len(sent) || !bytes.Equal(got, sent) {
			t.Errorf("sending %v: of %d bytes, %d were written and %d read: %v", sending, len(sent), n, len(got), err)
		}
	}
}

func TestClosingEndsAReadAndAWriteThatWait(t *testing.T) {
	ours, theirs := connect(t)
	ended := make(chan error)
	go func() { _, err := ours.Read(make([]byte, 1)); ended <- err }()
	go func() { _, err := ours.Write(moreThanASocketHolds()); ended <- err }()
	if _, err := theirs.Read(make([]byte, 1)); err != nil {
		t.Fatal(err)
	}
	_ = ours.Close()
	for range 2 {
		if err := <-ended; !errors.Is(err, net.ErrClosed) {
			t.Errorf("got %v", err)
		}
	}
}

func TestADeadlineHolds(t *testing.T) {
	ours, _ := connect(t)
	_ = ours.SetDeadline(time.Unix(1, 0))
	_, reading := ours.Read(make([]byte, 1))
	_, writing := ours.Write([]byte{1})
	if !errors.Is(reading, os.ErrDeadlineExceeded) || !errors.Is(writing, os.ErrDeadlineExceeded) {
		t.Errorf("reading gave %v, and writing %v", reading, writing)
	}
}

func TestAResetIsAnErrorAndNotAnEnd(t *testing.T) {
	ours, theirs := connect(t)
	_ = theirs.SetLinger(0)
	_ = theirs.Close()
	if n, err := ours.Read(make([]byte, 1)); n != 0 || err == nil || errors.Is(err, io.EOF) {
		t.Errorf("read %d bytes, with %v", n, err)
	}
	if n, err := ours.Write([]byte{1}); n != 0 || err == nil {
		t.Errorf("wrote %d bytes, with %v", n, err)
	}
}
