package main

import (
	"fmt"
	"os"
	"strings"
	"sync"
	"time"

	"golang.org/x/term"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/web"
	"github.com/wikitab/wikitab/internal/run/runner"
)

// status is standard error: messages and, on a terminal, one line of progress below them.
type status struct {
	mutex   sync.Mutex
	file    *os.File
	live    bool
	showing bool
	drawn   time.Time
}

func newStatus(file *os.File) *status {
	return &status{file: file, live: isTerminal(file) && os.Getenv("TERM") != "dumb"}
}

func (s *status) print(lines ...string) {
	s.clear()
	for _, line := range lines {
		_, _ = fmt.Fprintln(s.file, message.Printable(web.HideSecrets(line)))
	}
}

func (s *status) clear() {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.showing {
		_, _ = s.file.WriteString("\r\x1b[K")
		s.showing = false
	}
}

// show replaces the line of progress, at most ten times a second.
func (s *status) show(line func() string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if !s.live || s.showing && time.Since(s.drawn) < 100*time.Millisecond {
		return
	}
	text := line()
	if width, _, err := term.GetSize(int(s.file.Fd())); err == nil && width > 2 {
		text = message.Shorten(text, width-2)
	}
	_, _ = s.file.WriteString("\r" + text + "\x1b[K")
	s.showing, s.drawn = true, time.Now()
}

func bar(share float64) string {
	const width = 20
	full := min(int(width*share), width)
	return strings.Repeat("█", full) + strings.Repeat("░", width-full)
}

// progress shows how far a run is, with its rate and the time left.
func (s *status) progress(tally runner.Tally) {
	s.show(func() string {
		if tally.Total == 0 {
			return tally.Pace()
		}
		return bar(float64(tally.Done())/float64(tally.Total)) + " " + tally.Pace()
	})
}

// indexing shows how far a first pass over archives is.
func (s *status) indexing(share float64) {
	s.show(func() string { return fmt.Sprintf("%s Indexing: %.1f%%", bar(share), 100*share) })
}
