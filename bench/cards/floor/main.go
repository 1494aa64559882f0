// Command floor answers each move with the frames that a hall sent for one: a
// read, and a write to each of four sockets. With -log, it first writes the
// move to a file and syncs that.
package main

import (
	"encoding/binary"
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"net"
	"os"
	"sync"
	"sync/atomic"
	"syscall"
)

const (
	seats = 4
	// logBytes are written beforehand, so that a sync has no size to store.
	logBytes = 4 << 20
	pageSize = 4096
)

type floor struct {
	// moves has what each seat is sent for each recorded move.
	moves [][seats][]byte
	log   *os.File
	pages atomic.Int64
	rooms sync.Map
}

type room struct {
	mu      sync.Mutex
	sockets [seats]net.Conn
	moves   int
}

func main() {
	port := flag.String("port", "0", "the port to listen on")
	frames := flag.String("frames", "", "the file in which the load recorded a hall's frames")
	logPath := flag.String("log", "", "a file to sync every move to")
	flag.Parse()
	f := &floor{moves: readMoves(*frames)}
	if *logPath != "" {
		check(os.WriteFile(*logPath, make([]byte, logBytes), 0o600))
		var err error
		f.log, err = os.OpenFile(*logPath, os.O_WRONLY, 0)
		check(err)
		check(f.log.Sync())
	}
	listener, err := net.Listen("tcp", "127.0.0.1:"+*port)
	check(err)
	for {
		socket, err := listener.Accept()
		check(err)
		go f.serve(socket)
	}
}

func readMoves(path string) [][seats][]byte {
	var recorded []struct{ Frames [seats][]string }
	text, err := os.ReadFile(path)
	check(err)
	check(json.Unmarshal(text, &recorded))
	moves := make([][seats][]byte, len(recorded))
	for i, move := range recorded {
		for seat, frames := range move.Frames {
			for _, frame := range frames {
				moves[i][seat] = append(appendHeader(moves[i][seat], len(frame)), frame...)
			}
		}
	}
	return moves
}

// appendHeader starts a WebSocket text frame.
func appendHeader(to []byte, length int) []byte {
	if length < 126 {
		return append(to, 0x81, byte(length))
	}
	return binary.BigEndian.AppendUint16(append(to, 0x81, 126), uint16(length))
}

func (f *floor) serve(socket net.Conn) {
	defer socket.Close()
	var number, seat int
	if _, err := fmt.Fscanln(socket, &number, &seat); err != nil {
		return
	}
	found, _ := f.rooms.LoadOrStore(number, &room{})
	r := found.(*room)
	r.mu.Lock()
	r.sockets[seat] = socket
	r.mu.Unlock()
	_, _ = socket.Write([]byte("seated")) // a failure shows in the read
	for request := make([]byte, 256); ; {
		n, err := socket.Read(request)
		if err != nil {
			return
		}
		f.move(r, request[:n])
	}
}

func (f *floor) move(r *room, request []byte) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if f.log != nil {
		_, err := f.log.WriteAt(request, f.pages.Add(1)*pageSize%logBytes)
		check(err)
		check(syscall.Fdatasync(int(f.log.Fd())))
	}
	for seat, frames := range f.moves[r.moves%len(f.moves)] {
		_, _ = r.sockets[seat].Write(frames) // it fails only once the load has gone
	}
	r.moves++
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
