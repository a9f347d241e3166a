package module

import (
	"fmt"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/wikitab/wikitab/internal/base/message"
)

func (r *run) tracing() bool { return r.input.Trace != nil }

// trace tells what a built-in function did, at the line that called it.
func (r *run) trace(format string, args ...any) {
	r.traceAt(r.thread.CallFrame(1).Pos, fmt.Sprintf(format, args...))
}

func (r *run) traceAt(place syntax.Position, text string) {
	r.input.Trace(message.Printable(fmt.Sprintf("%s:%d: %s", place.Filename(), place.Line, text)))
}

// show gives the start of a value, for a message.
func show(v starlark.Value) string { return message.Shorten(v.String(), 70) }

// showFound gives the first few segments, with their places.
func showFound(found []*segment) string {
	const most = 8
	if len(found) == 0 {
		return "nothing"
	}
	var shown []string
	for _, s := range found[:min(len(found), most)] {
		text := show(s.value)
		if s.origin.end > 0 {
			text += fmt.Sprintf(" at %d-%d", s.origin.start, s.origin.end)
		}
		shown = append(shown, text)
	}
	if len(found) > most {
		shown = append(shown, "and "+message.Number(len(found)-most)+" more")
	}
	return strings.Join(shown, ", ")
}
