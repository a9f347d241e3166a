// Package browser drives a headless Chromium for tests, with real keys and clicks. It speaks the DevTools protocol
// over a pipe, so it opens no port, and it resolves no host name.
package browser

import (
	"bufio"
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"runtime"
	"testing"
	"time"
)

// patience is for one answer, on a busy machine.
const patience = 2 * time.Minute

// Browser is one tab. Any failure, and any exception that a page does not catch, fails the test.
type Browser struct {
	t        testing.TB
	commands *os.File
	messages chan message
	session  string
	lastID   int
	loads    int // of pages, so far
}

// message is an answer or an event.
type message struct {
	ID     int
	Result json.RawMessage
	Error  *struct{ Message string }
	Method string
	Params json.RawMessage
}

// Start skips the test if Chromium is not installed.
func Start(t testing.TB) *Browser {
	t.Helper()
	path, err := exec.LookPath("chromium")
	if err != nil || runtime.GOOS == "windows" {
		t.Skip("chromium is not installed, or cannot be given pipes")
	}
	chromium := exec.Command(path, arguments(t.TempDir())...)
	theirInput, commands := pipe(t)
	answers, theirOutput := pipe(t)
	chromium.ExtraFiles = []*os.File{theirInput, theirOutput}
	err = chromium.Start()
	_, _ = theirInput.Close(), theirOutput.Close()
	if err != nil {
		t.Fatal(err)
	}
	b := &Browser{t: t, commands: commands, messages: make(chan message)}
	go b.read(answers)
	t.Cleanup(func() { b.stop(chromium) })
	b.openTab()
	return b
}

func arguments(profile string) []string {
	args := []string{
		"--headless", "--remote-debugging-pipe", "--user-data-dir=" + profile, "--disable-gpu", "--no-first-run",
		"--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic",
		"--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
	}
	if os.Geteuid() == 0 { // it does not start otherwise
		args = append(args, "--no-sandbox")
	}
	return args
}

func pipe(t testing.TB) (reader, writer *os.File) {
	reader, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	return reader, writer
}

// read passes on messages until all of Chromium's processes have closed the pipe.
func (b *Browser) read(answers *os.File) {
	defer close(b.messages)
	defer func() { _ = answers.Close() }()
	reader := bufio.NewReader(answers)
	for {
		data, err := reader.ReadBytes(0)
		var m message
		if err != nil || json.Unmarshal(bytes.TrimSuffix(data, []byte{0}), &m) != nil {
			return
		}
		b.messages <- m
	}
}

// stop closes the pipe, upon which Chromium ends.
func (b *Browser) stop(chromium *exec.Cmd) {
	_ = b.commands.Close()
	killer := time.AfterFunc(patience, func() { _ = chromium.Process.Kill() })
	defer killer.Stop()
	for range b.messages {
	}
	_ = chromium.Wait()
}

type params = map[string]any

func (b *Browser) openTab() {
	var tab struct{ TargetID, SessionID string }
	b.call("Target.createTarget", params{"url": "about:blank"}, &tab)
	b.call("Target.attachToTarget", params{"targetId": tab.TargetID, "flatten": true}, &tab)
	b.session = tab.SessionID
	b.call("Page.enable", nil, nil)
	b.call("Runtime.enable", nil, nil)
	b.call("Emulation.setFocusEmulationEnabled", params{"enabled": true}, nil)
}

// call sends a command, and reads its answer into the result unless that is nil.
func (b *Browser) call(method string, arguments params, result any) {
	b.t.Helper()
	b.lastID++
	command, err := json.Marshal(struct {
		ID      int    `json:"id"`
		Session string `json:"sessionId,omitempty"`
		Method  string `json:"method"`
		Params  params `json:"params,omitempty"`
	}{b.lastID, b.session, method, arguments})
	b.check(err)
	_, err = b.commands.Write(append(command, 0))
	b.check(err)
	answer := b.next()
	for answer.ID != b.lastID {
		answer = b.next()
	}
	if answer.Error != nil {
		b.t.Fatalf("%s: %s", method, answer.Error.Message)
	}
	if result != nil {
		b.check(json.Unmarshal(answer.Result, result))
	}
}

func (b *Browser) next() message {
	b.t.Helper()
	select {
	case m, isOpen := <-b.messages:
		switch {
		case !isOpen:
			b.t.Fatal("Chromium has ended")
		case m.Method == "Page.loadEventFired":
			b.loads++
		case m.Method == "Runtime.exceptionThrown":
			b.t.Errorf("the page has thrown %s", m.Params)
		}
		return m
	case <-time.After(patience):
		b.t.Fatal("Chromium does not answer")
		return message{}
	}
}

func (b *Browser) check(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}
