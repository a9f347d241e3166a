package settings

import (
	"bytes"
	"fmt"
	"strings"
	"unicode/utf8"
)

const (
	commentColumn = 32
	usualLine     = 128
	longestKey    = 1000 // YAML wants `? ` before a key of more than 1,024 characters
)

// writer lays a settings file out line by line. The YAML library's encoder would hold every event of a large file
// in memory, and can neither align comments nor say which line a rule is on.
type writer struct {
	bytes.Buffer
	lines int
}

func (f *File) render() ([]byte, error) {
	if f.OutputFormat != 1 && f.OutputFormat != 2 {
		return nil, badFormat(f.OutputFormat)
	}
	for l := range f.ruleLines() {
		if err := l.rule.check(); err != nil {
			return nil, fmt.Errorf("cannot write %s: %w", f.path, err)
		}
	}
	var w writer
	w.Grow(usualLine * (len(f.byPlace) + 2*len(f.sections)))
	values := f.topValues()
	for _, key := range f.topOrder() {
		switch value := values[key.name]; {
		case key.lines != nil:
			if err := f.renderKept(&w, key); err != nil {
				return nil, err
			}
		case key.name == "recipes":
			if err := f.renderRecipes(&w, key.comments); err != nil {
				return nil, err
			}
		case key.name == "corrections":
			if err := f.renderCorrections(&w, key.comments); err != nil {
				return nil, err
			}
		case key.name == "sections" && (len(f.sections) > 0 || f.closing.none()): // an empty one would come between a comment and its key
			w.entry(0, key.name, "", key.comments, "")
			f.renderSections(&w)
		case key.name == "shared" && len(f.unplaced.headers) > 0:
			w.entry(0, key.name, "", key.comments, "")
			for _, l := range f.unplaced.headers {
				w.ruleLine(2, l.name, l, "")
			}
		default:
			w.optional(0, key.name, value, key.comments)
		}
	}
	w.comments(0, f.closing.above)
	if err := checkSize(f.path, w.String()); err != nil {
		return nil, err
	}
	return w.Bytes(), nil
}

func (f *File) renderSections(w *writer) {
	listed := make(map[string]bool, len(f.byHeader))
	for _, s := range f.sections {
		w.comments(2, s.comments.above)
		if s.about != "" {
			w.line(2, enclose(s.about))
		}
		w.entry(2, s.name, "", comments{beside: s.comments.beside}, "")
		w.ruleLine(4, "sectionProperty", &s.own, "")
		w.shape(&s.shape)
		if len(s.headers) > 0 || !s.headersComments.none() {
			w.entry(4, "headers", "", s.headersComments, "")
		}
		for _, l := range s.headers {
			w.ruleLine(6, l.name, l, f.statedScope(l, !listed[l.key]))
			listed[l.key] = true
		}
	}
}

// statedScope is empty where the line's position says its scope.
func (f *File) statedScope(l *ruleLine, first bool) string {
	holder := f.shared[l.key]
	sharedByPosition := shares(f.OutputFormat, l.key) && first && (holder == nil || holder == l)
	if sharedByPosition == (l.scope == Shared) {
		return ""
	}
	return l.scope.String()
}

func (w *writer) ruleLine(indent int, key string, l *ruleLine, scope string) {
	l.line = w.entry(indent, key, l.rule.written(scope), l.comments, l.note.written(l.rule.Origin != User))
}

// entry writes a key with its comments, and returns the key's line.
func (w *writer) entry(indent int, key, value string, around comments, note string) int {
	w.comments(indent, around.above)
	line, text, colon := w.lines+1, scalar(key), ":"
	if len(text) > longestKey {
		w.line(indent, "? "+text)
		text = ""
	}
	if value != "" {
		colon = ": "
	}
	w.lineWithComment(indent, text+colon+value, joinComments(note, around.beside))
	return line
}

func (w *writer) lineWithComment(indent int, text, beside string) {
	if beside != "" {
		text += strings.Repeat(" ", max(2, commentColumn-indent-utf8.RuneCountInString(text))) + beside
	}
	w.line(indent, text)
}

// optional writes a key only if it has a value, and its comments in any case.
func (w *writer) optional(indent int, key, value string, around comments) (line int) {
	if value != "" {
		return w.entry(indent, key, value, around, "")
	}
	w.comments(indent, around.above)
	if around.beside != "" {
		w.line(indent, around.beside)
	}
	return 0
}

func (w *writer) comments(indent int, lines []string) {
	for _, line := range lines {
		w.line(indent, line)
	}
}

func (w *writer) line(indent int, text string) {
	if text != "" {
		w.WriteString(strings.Repeat(" ", indent))
		w.WriteString(text)
	}
	w.WriteByte('\n')
	w.lines++
}
