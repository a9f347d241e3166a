// Package consent keeps what the user lets settings files do. A settings file may come from someone else, so each host,
// program and outside path that it names needs the user's word once.
package consent

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/atomicfile"
	"github.com/wikitab/wikitab/internal/base/message"
)

// version is that of the records. Those of version 1 named a command but not its content, and allow nothing.
const version = 2

// ErrNotAllowed is the cause of every Refusal.
var ErrNotAllowed = errors.New("the settings file asks for what you have not allowed")

// Gate decides on requests for one user. The zero Gate refuses all.
type Gate struct {
	ConfigDir string    // holds the records, out of reach of whoever hands over a settings file; "" remembers nothing
	Allowed   []Kind    // allowed without a question, as by a flag
	Granted   []Request // allowed even without a record

	// Ask puts a question to the user. It is nil where nobody can answer.
	Ask func(requests []Request) (yes bool, err error)
}

// Check returns nil if all requests are allowed, and else a *Refusal. It asks once for all that are new.
func (g Gate) Check(requests ...Request) error {
	var granted, open []Request
	for _, request := range requests {
		switch {
		case g.Allows(request), slices.ContainsFunc(open, request.same):
		case slices.Contains(g.Allowed, request.Kind):
			granted = append(granted, request)
		default:
			open = append(open, request)
		}
	}
	if len(open) > 0 {
		if err := g.ask(open); err != nil {
			return err
		}
	}
	return g.Remember(slices.Concat(granted, open)...)
}

// Allows tells whether the user has allowed a request before.
func (g Gate) Allows(request Request) bool {
	return slices.ContainsFunc(g.Granted, request.same) || g.isRecorded(request)
}

func (g Gate) ask(requests []Request) error {
	if g.Ask == nil {
		return &Refusal{requests}
	}
	yes, err := g.Ask(requests)
	if err == nil && !yes {
		return &Refusal{requests}
	}
	return err
}

// Remember allows requests from now on. It is also for what the user names in person, as with a flag.
func (g Gate) Remember(requests ...Request) error {
	for _, request := range requests {
		if g.ConfigDir == "" || g.isRecorded(request) {
			continue
		}
		text := fmt.Sprintf("version: %d\nallowed: %q\n", version, request.Action)
		if err := atomicfile.Write(g.recordPath(request), []byte(text)); err != nil {
			return fmt.Errorf("cannot note what you allow: %w", err)
		}
	}
	return nil
}

func (g Gate) isRecorded(request Request) bool {
	if g.ConfigDir == "" {
		return false
	}
	_, err := os.Stat(g.recordPath(request))
	return err == nil
}

// recordPath gives each consent a file of its own, so that runs at the same time lose none.
func (g Gate) recordPath(request Request) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%d %q %q", version, request.Kind, request.key))
	return filepath.Join(g.ConfigDir, "allowed", fmt.Sprintf("%s-%x.yaml", request.Kind, sum[:16]))
}

// Refusal lists the requests that are not allowed.
type Refusal struct{ Requests []Request }

func (r *Refusal) Unwrap() error { return ErrNotAllowed }

func (r *Refusal) Error() string {
	var flags []string
	for _, request := range r.Requests {
		if !slices.Contains(flags, request.Kind.Flag()) {
			flags = append(flags, request.Kind.Flag())
		}
	}
	return fmt.Sprintf("%v:\n%s\nIf you trust the file, give the command once with %s",
		ErrNotAllowed, strings.Join(Lines(r.Requests), "\n"), strings.Join(flags, " "))
}

// Lines lists requests for the user, one a line.
func Lines(requests []Request) []string {
	var lines []string
	for _, request := range requests {
		lines = append(lines, "  "+message.Printable(request.Place+": "+request.Action))
	}
	return lines
}
