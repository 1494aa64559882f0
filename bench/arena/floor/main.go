// Command floor is the least that a server of Arena could do: it writes frames
// that were made beforehand, with one timer, one loop and one system call for
// each. It plays nothing, and never reads what its clients send.
package main

import (
	"context"
	"flag"
	"log"
	"net"
	"net/http"
	"strconv"
	"sync"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/sys/unix"

	"github.com/playhall/playhall/games/arena"
)

type floor struct {
	// recordings holds each room's frames, with their WebSocket headers.
	recordings [][][]byte

	mu      sync.Mutex
	clients []client
}

type client struct{ fd, room int }

func main() {
	port := flag.String("port", "0", "the port to listen on")
	rooms := flag.Int("rooms", 1, "how many rooms there are")
	players := flag.Int("players", 16, "how many players each has")
	flag.Parse()

	f := &floor{}
	for room := range *rooms {
		frames, err := record(room, *players)
		if err != nil {
			log.Fatal(err)
		}
		f.recordings = append(f.recordings, frames)
	}
	go f.play()
	http.HandleFunc("GET /api/live/arena/{room}", f.admit)
	server := http.Server{Addr: "127.0.0.1:" + *port, ConnContext: func(ctx context.Context, conn net.Conn) context.Context {
		return context.WithValue(ctx, connKey{}, conn)
	}}
	log.Fatal(server.ListenAndServe())
}

func (f *floor) play() {
	tick := 0
	for range time.Tick(arena.New().Info().Tick) {
		f.mu.Lock()
		for _, c := range f.clients {
			frames := f.recordings[c.room]
			_, _ = unix.Write(c.fd, frames[tick%len(frames)]) // the runner counts the frames that arrive
		}
		f.mu.Unlock()
		tick++
	}
}

// admit keeps only a copy of the descriptor, so that inputs do not wake Go's poller.
func (f *floor) admit(w http.ResponseWriter, r *http.Request) {
	room, err := strconv.Atoi(r.PathValue("room"))
	if err != nil || room < 0 || room >= len(f.recordings) {
		http.NotFound(w, r)
		return
	}
	conn, err := websocket.Accept(w, r, nil)
	if err != nil {
		return
	}
	defer func() { _ = conn.CloseNow() }()
	raw, err := r.Context().Value(connKey{}).(*net.TCPConn).SyscallConn()
	if err != nil {
		log.Print(err)
		return
	}
	_ = raw.Control(func(original uintptr) {
		fd, err := unix.Dup(int(original))
		if err != nil {
			log.Fatal(err)
		}
		f.mu.Lock()
		defer f.mu.Unlock()
		f.clients = append(f.clients, client{fd: fd, room: room})
	})
}

// connKey finds a request's connection in its context.
type connKey struct{}
