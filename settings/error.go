package settings

import (
	"errors"
	"fmt"
	"strings"

	"github.com/wikitab/wikitab/internal/base/message"
)

var (
	// ErrChanged means that saving would overwrite an edit made on disk.
	ErrChanged = errors.New("the file was changed by someone else, and is left as it is; open it again")
	// ErrLegacy means that the file is table-extractor's, which wikitab never writes to.
	ErrLegacy = errors.New("wikitab does not write table-extractor's files; " +
		"keep its rules with `wikitab rules import`, then explore with a .yaml settings file")
)

// Error is a fault in the content of a file.
type Error struct {
	Path    string
	Line    int    // 0 if the fault is the whole file's
	Message string // what is wrong, and a way out
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return message.Printable(e.Path + ": " + e.Message)
	}
	return message.Printable(fmt.Sprintf("%s:%d: %s", e.Path, e.Line, e.Message))
}

func fault(path string, line int, format string, args ...any) error {
	return &Error{Path: path, Line: line, Message: fmt.Sprintf(format, args...)}
}

// choices is the way out of a word that is not among the known ones.
func choices(word string, known []string) string {
	if closest := message.Closest(word, known); len(closest) > 0 {
		return "did you mean " + closest[0] + "?"
	}
	return "use one of " + strings.Join(known, ", ")
}
