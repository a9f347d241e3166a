package module

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/wikitab/wikitab/internal/base/message"
)

// Error is a failure in a module's code.
type Error struct {
	Place   string // file:line:column
	Message string
	Calls   []string // that led there, outermost first
}

// Summary is the error on one line.
func (e *Error) Summary() string { return message.Printable(e.Place + ": " + e.Message) }

// Error is the summary, and then the traceback.
func (e *Error) Error() string {
	if len(e.Calls) == 0 {
		return e.Summary()
	}
	return e.Summary() + "\nTraceback (most recent call last):\n  " + strings.Join(e.Calls, "\n  ")
}

// explain puts an error of Starlark's at the innermost line of the user's code.
func explain(err error) error {
	failure, ok := errors.AsType[*starlark.EvalError](err)
	if !ok {
		return err
	}
	const longest, mostCalls = 1000, 20
	e := &Error{Message: message.Shorten(strings.TrimPrefix(failure.Msg, "Starlark computation cancelled: "), longest)}
	for _, frame := range failure.CallStack {
		if frame.Pos.Line > 0 { // built-in functions have no place
			e.Place = frame.Pos.String()
			e.Calls = append(e.Calls, message.Printable(e.Place+": in "+frame.Name))
		}
	}
	if len(e.Calls) > mostCalls {
		e.Calls = slices.Replace(e.Calls, mostCalls/2, len(e.Calls)-mostCalls/2, "...")
	}
	return e
}

// catch keeps a panic in a library, on some odd input, from ending the whole run.
func catch(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("the module could not be run: %v", cause)
	}
}

// pythonisms are what Python has and Starlark lacks. The patterns are compiled only when a module has failed.
var pythonisms = []struct{ pattern, hint string }{
	{`^\s*(import|from)\s`, "Starlark has no import: json, math, struct and the extractors are always there, " +
		`and load("file.star", "name") reads another file`},
	{`^\s*class\s`, "Starlark has no classes: make extractors at the top level, and define process_document(doc) there"},
	{`^\s*(try|except|finally)\b`, "Starlark has no exceptions: test the value first, as an error fails the document"},
	{`^\s*(raise|assert)\b`, `call fail("why") to fail the document`},
	{`(^|[\s(\[=,+])f["']`, `Starlark has no f-strings: write "{} of {}".format(a, b)`},
	{`invalid escape`, `write a pattern as a raw string: r"\d+"`},
	{`^\s*with\s|undefined: open\b`, "a module cannot open files"},
	{`^\s*(global|nonlocal)\s`, "a module keeps no state between documents"},
	{`^\s*def .*(->|\w\s*:\s*\w+\s*[,)=])`, "Starlark has no type annotations"},
	{`\bis (not )?(None|True|False)\b`, `Starlark has no "is": write == None or != None`},
	{`undefined: isinstance\b`, `write type(x) == "string"`},
	{`undefined: re\b`, "use RegexExtractor"},
	{`undefined: (datetime|time)\b`, "a module has no clock; DateExtractor reads dates"},
	{`got for, want`, "Starlark has no generators: put the expression in [ ]"},
}

// withHint adds advice to an error in a file's syntax or names.
func withHint(err error, source string, predeclared []string) error {
	var place syntax.Position
	var text string
	if bad, ok := errors.AsType[syntax.Error](err); ok {
		place, text = bad.Pos, bad.Msg
	} else if list, ok := errors.AsType[resolve.ErrorList](err); ok {
		place, text = list[0].Pos, list[0].Msg
		if name, ok := strings.CutPrefix(text, "undefined: "); ok && !strings.Contains(name, " ") {
			text += message.Hint(name, predeclared)
		}
	} else {
		return err
	}
	lines := strings.Split(source, "\n")
	line := lines[min(max(int(place.Line), 1), len(lines))-1]
	for _, pythonism := range pythonisms {
		if regexp.MustCompile(pythonism.pattern).MatchString(line + "\n" + text) {
			text += "; " + pythonism.hint
			break
		}
	}
	return &Error{Place: place.String(), Message: text}
}
