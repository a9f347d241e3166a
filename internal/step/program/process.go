package program

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/wikitab/wikitab/internal/base/buffer"
)

const longestAnswer = 64 << 20

var errEnded = errors.New("ended before it answered")

// process is a running copy of a program.
type process struct {
	command     *exec.Cmd
	endGroup    func() // ends what the program has started
	in          io.WriteCloser
	lines       chan []byte // closed when its output ends
	readErr     error       // set before that
	messages    tail
	hasAnswered bool
}

// startProcess keeps wikitab's own passwords from the program.
func startProcess(words []string, dir string) (*process, error) {
	p := &process{command: exec.Command(words[0], words[1:]...), lines: make(chan []byte, 16)}
	environment := slices.DeleteFunc(os.Environ(), func(entry string) bool { return strings.HasPrefix(entry, "WIKITAB_") })
	p.command.Dir, p.command.Stderr, p.command.WaitDelay = dir, &p.messages, time.Second
	// Python's compiled files would be new code in the folder, and can hide an edit made within a second.
	p.command.Env = append(environment, "PYTHONUNBUFFERED=1", "PYTHONUTF8=1", "PYTHONDONTWRITEBYTECODE=1")
	var err error
	if p.in, err = p.command.StdinPipe(); err != nil {
		return nil, err
	}
	out, err := p.command.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if p.endGroup, err = startGroup(p.command); err != nil {
		return nil, err
	}
	go p.read(out)
	return p, nil
}

func (p *process) read(out io.Reader) {
	defer close(p.lines)
	scanner := buffer.Lines(out, longestAnswer, bufio.ScanLines)
	for scanner.Scan() {
		if line := bytes.TrimSpace(scanner.Bytes()); len(line) > 0 {
			p.lines <- bytes.Clone(line)
		}
	}
	p.readErr = scanner.Err()
}

// exchange sends all requests while it takes the answers, so neither side waits for the other.
// After an error the process is of no more use.
func (p *process) exchange(ctx context.Context, count int, timeout time.Duration,
	request func(int) []byte, take func(int, []byte) error) error {
	sent := make(chan struct{})
	go func() {
		defer close(sent)
		for i := range count {
			if _, err := p.in.Write(request(i)); err != nil {
				return // its output ends too, which says more
			}
		}
	}()
	err := p.receive(ctx, count, timeout, take)
	if err == nil {
		select {
		case <-sent:
			return nil
		case <-time.After(timeout):
			err = errors.New("answers without reading its input")
		}
	}
	_ = p.in.Close()
	<-sent
	return err
}

func (p *process) receive(ctx context.Context, count int, timeout time.Duration, take func(int, []byte) error) error {
	timer := time.NewTimer(timeout)
	defer timer.Stop()
	for i := range count {
		select {
		case line, open := <-p.lines:
			if !open && errors.Is(p.readErr, bufio.ErrTooLong) {
				return fmt.Errorf("printed a line past the limit of %d MB", longestAnswer>>20)
			} else if !open {
				return errEnded
			} else if err := take(i, line); err != nil {
				return err
			}
			p.hasAnswered = true
			timer.Reset(timeout)
		case <-timer.C:
			return fmt.Errorf("gave no answer in %s; it must print a line for each that it reads and flush it, "+
				"or else needs a longer `timeout`", timeout)
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return nil
}

// end gives the program a moment to finish by itself.
func (p *process) end() {
	_ = p.in.Close()
	defer time.AfterFunc(5*time.Second, func() { _ = p.command.Process.Kill() }).Stop()
	p.wait()
}

// kill gives the program's last messages, as lines to follow an error.
func (p *process) kill() string {
	_ = p.command.Process.Kill()
	p.wait()
	return p.messages.String()
}

func (p *process) wait() {
	go func() {
		for range p.lines { //nolint:revive // nobody wants them, but the reader must end
		}
	}()
	_ = p.command.Wait() // its answers are what counts
	p.endGroup()
}

// tail keeps the end of what is written to it.
type tail struct {
	lock sync.Mutex
	text []byte
}

func (t *tail) Write(data []byte) (int, error) {
	const most = 2000
	t.lock.Lock()
	defer t.lock.Unlock()
	t.text = append(t.text, data...)
	t.text = t.text[max(len(t.text)-most, 0):]
	return len(data), nil
}

func (t *tail) String() string {
	t.lock.Lock()
	defer t.lock.Unlock()
	if text := strings.TrimSpace(string(t.text)); text != "" {
		return "\n" + text
	}
	return ""
}
