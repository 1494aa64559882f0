package simulate

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"time"
)

const (
	maxAnswerBytes = 4096
	// exitWait is how long a program has to end by itself, once its input is closed.
	exitWait = 2 * time.Second
)

// process is one run of a program, which is written lines and answers with lines.
type process struct {
	cmd     *exec.Cmd
	in      io.WriteCloser
	answers *bufio.Reader
	// kill also ends any read or write that waits for the program.
	kill context.CancelFunc
}

func startProcess(ctx context.Context, args []string, stderr io.Writer) (*process, error) {
	ctx, kill := context.WithCancel(ctx)
	cmd := exec.CommandContext(ctx, args[0], args[1:]...)
	in, badIn := cmd.StdinPipe()
	out, badOut := cmd.StdoutPipe()
	cmd.Stderr, cmd.WaitDelay = stderr, exitWait
	// A child of the program may hold the pipes open after its death.
	cmd.Cancel = func() error { return errors.Join(in.Close(), out.Close(), cmd.Process.Kill()) }
	err := errors.Join(badIn, badOut)
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		kill()
		return nil, err
	}
	return &process{cmd: cmd, in: in, answers: bufio.NewReaderSize(out, maxAnswerBytes), kill: kill}, nil
}

// exchange writes a line, and reads one if an answer is due. After an error the process has ended.
func (p *process) exchange(line []byte, answerDue bool, moveTimeout time.Duration) (string, error) {
	timeout := time.AfterFunc(moveTimeout, p.kill)
	var answer []byte
	_, err := p.in.Write(line)
	if err == nil && answerDue {
		answer, err = p.answers.ReadSlice('\n')
	}
	inTime := timeout.Stop()
	if inTime && err == nil {
		return strings.TrimSpace(string(answer)), nil
	}
	p.end()
	switch {
	case !inTime:
		return "", fmt.Errorf("the program was silent for %v; it must flush its output after each answer", moveTimeout)
	case errors.Is(err, bufio.ErrBufferFull):
		return "", fmt.Errorf("the program answered with a line of over %d bytes", maxAnswerBytes)
	}
	return "", fmt.Errorf("the program crashed or ended (%v)", p.cmd.ProcessState)
}

// dropStrayLines keeps what the program wrote unasked from passing for its next answer.
func (p *process) dropStrayLines() { _, _ = p.answers.Discard(p.answers.Buffered()) }

func (p *process) end() {
	_ = p.in.Close()
	defer time.AfterFunc(exitWait, p.kill).Stop()
	_ = p.cmd.Wait() // ProcessState says how it ended
	p.kill()
}

// cpu is known once the process has ended.
func (p *process) cpu() time.Duration {
	return p.cmd.ProcessState.UserTime() + p.cmd.ProcessState.SystemTime()
}
