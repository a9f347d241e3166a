//go:build unix

// Package terminal runs a program on an emulated terminal, for the tests of the wizard and for its pictures.
package terminal

import (
	"fmt"
	"image/color"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"time"

	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
)

// Terminal is a program and its screen.
type Terminal struct {
	Command *exec.Cmd
	tty     *os.File
	drained chan struct{}

	mutex   sync.Mutex
	screen  *vt.Emulator
	output  []byte
	changed time.Time
}

// Start runs a command on a terminal of a size and background colour.
func Start(command *exec.Cmd, width, height int, background color.Color) (*Terminal, error) {
	tty, err := pty.StartWithSize(command, &pty.Winsize{Cols: uint16(width), Rows: uint16(height)})
	if err != nil {
		return nil, err
	}
	t := &Terminal{Command: command, tty: tty, screen: vt.NewEmulator(width, height), drained: make(chan struct{})}
	t.screen.SetBackgroundColor(background)
	go func() { // the emulator blocks until its replies are read
		for reply := make([]byte, 256); ; {
			n, err := t.screen.Read(reply)
			if err != nil {
				return
			}
			_, _ = tty.Write(reply[:n])
		}
	}()
	go func() {
		defer close(t.drained)
		_, _ = io.Copy(t, tty) // it ends with an error when the program does
	}()
	return t, nil
}

// Write takes the program's output.
func (t *Terminal) Write(data []byte) (int, error) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.output, t.changed = append(t.output, data...), time.Now()
	return t.screen.Write(data)
}

var named = strings.NewReplacer("<enter>", "\r", "<tab>", "\t", "<shift+tab>", "\x1b[Z", "<esc>", "\x1b[27u", "<backspace>", "\x7f",
	"<up>", "\x1b[A", "<down>", "\x1b[B", "<right>", "\x1b[C", "<left>", "\x1b[D", "<pgdown>", "\x1b[6~",
	"<ctrl+c>", "\x03", "<ctrl+r>", "\x12", "<ctrl+s>", "\x13", "<ctrl+t>", "\x14", "<ctrl+u>", "\x15")

// Type sends text, in which keys are named like <enter>.
func (t *Terminal) Type(text string) error {
	t.mutex.Lock()
	t.changed = time.Now()
	t.mutex.Unlock()
	_, err := t.tty.WriteString(named.Replace(text))
	return err
}

// Resize changes the terminal's size.
func (t *Terminal) Resize(width, height int) error {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.screen.Resize(width, height)
	t.changed = time.Now()
	return pty.Setsize(t.tty, &pty.Winsize{Cols: uint16(width), Rows: uint16(height)})
}

// Look calls see with the screen, and all that the program has written.
func (t *Terminal) Look(see func(screen *vt.Emulator, output []byte)) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	see(t.screen, t.output)
}

// Text is what the screen shows.
func (t *Terminal) Text() (text string) {
	t.Look(func(screen *vt.Emulator, _ []byte) { text = screen.String() })
	return text
}

// Await waits until the screen's text passes a test.
func (t *Terminal) Await(passes func(text string) bool) error {
	for deadline := time.Now().Add(60 * time.Second); !passes(t.Text()); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			return fmt.Errorf("waited in vain at this screen:\n%s", t.Text())
		}
	}
	return nil
}

// Settle waits until the screen has been still for a while.
func (t *Terminal) Settle(still time.Duration) error {
	return t.Await(func(string) bool {
		t.mutex.Lock()
		defer t.mutex.Unlock()
		return time.Since(t.changed) > still
	})
}

// Wait waits for the program's end and its last output, and returns its exit code.
func (t *Terminal) Wait() int {
	_ = t.Command.Wait() // the code tells
	<-t.drained
	_ = t.tty.Close()
	if pipe, ok := t.screen.InputPipe().(io.Closer); ok {
		_ = pipe.Close()
	}
	return t.Command.ProcessState.ExitCode()
}
