package cli

import (
	"context"
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"
	"unicode/utf8"

	"golang.org/x/term"

	"github.com/playhall/playhall/internal/concurrency/wait"
)

const (
	// redrawEvery also delays the first drawing, so that a quick command shows none.
	redrawEvery = 250 * time.Millisecond
	barWidth    = 20
)

// Progress is one line on a terminal that says how far a command has come. Any goroutine may use it.
type Progress struct {
	out     io.Writer
	columns func() int
	stop    func()

	mu          sync.Mutex
	label       string
	began       time.Time
	done, total int
	drawn       int
}

// StartProgress draws on out until Stop, and never if out is not a terminal. An empty label hides the line.
func StartProgress(out io.Writer, label string) *Progress {
	if !IsTerminal(out) {
		return &Progress{stop: func() {}}
	}
	return startProgress(out, label, func() int {
		columns, _, _ := term.GetSize(int(out.(*os.File).Fd()))
		return columns
	})
}

func startProgress(out io.Writer, label string, columns func() int) *Progress {
	p := &Progress{out: out, columns: columns, label: label, began: time.Now()}
	stop := wait.Start(func(ctx context.Context) {
		for wait.For(ctx, redrawEvery) {
			p.draw()
		}
	})
	p.stop = sync.OnceFunc(func() {
		stop()
		p.Begin("")
	})
	return p
}

// Begin starts on another step, with a count and a clock of its own.
func (p *Progress) Begin(label string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.erase()
	p.label, p.began, p.done, p.total = label, time.Now(), 0, 0
}

// Set says how much is done. A total of 0 is unknown. It is cheap enough for a hot loop.
func (p *Progress) Set(done, total int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.done, p.total = done, total
}

// Stop erases the line. It may be called again.
func (p *Progress) Stop() { p.stop() }

// Above wraps a stream that may share the terminal, so that whole lines written to it do not run into the progress.
func (p *Progress) Above(out io.Writer) io.Writer { return above{p, out} }

type above struct {
	progress *Progress
	out      io.Writer
}

func (a above) Write(text []byte) (int, error) {
	if IsTerminal(a.out) || a.out == a.progress.out {
		a.progress.mu.Lock()
		defer a.progress.mu.Unlock()
		a.progress.erase()
	}
	return a.out.Write(text)
}

func (p *Progress) draw() {
	p.mu.Lock()
	defer p.mu.Unlock()
	elapsed := time.Since(p.began)
	if p.label == "" || elapsed < redrawEvery {
		return
	}
	line := p.label + "  " + measure(p.done, p.total, elapsed)
	if columns := p.columns(); columns > 0 {
		line = fmt.Sprintf("%.*s", columns-1, line) // a line that wraps cannot be drawn over
	}
	fmt.Fprintf(p.out, "\r%-*s", p.drawn, line)
	p.drawn = max(p.drawn, utf8.RuneCountInString(line))
}

// erase uses no escape codes, which older Windows consoles would print. It covers a typed ^C too.
func (p *Progress) erase() {
	if p.drawn > 0 {
		fmt.Fprintf(p.out, "\r%*s\r", min(p.drawn+len("^C"), max(p.drawn, p.columns()-1)), "")
		p.drawn = 0
	}
}

func measure(done, total int, elapsed time.Duration) string {
	clock := elapsed.Truncate(time.Second).String()
	switch {
	case total > 0:
		share := min(float64(done)/float64(total), 1)
		return fmt.Sprintf("[%-*s] %d%%  %s", barWidth, strings.Repeat("#", int(barWidth*share)), int(100*share), clock)
	case done > 0:
		return fmt.Sprintf("%d done  %s", done, clock)
	}
	return clock
}

// IsTerminal says whether a command's input or output is a terminal.
func IsTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}
