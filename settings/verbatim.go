package settings

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// keep notes the lines of a top-level key that only the user writes, so that saving leaves them word for word.
func (p *parser) keep(name string, key, value *yaml.Node) error {
	var lines []string
	if key.Column == 1 {
		lines = p.linesFrom(key)
		p.comments.take(key.Line, key.Line+len(lines)-1)
	} else { // a file in braces or with a margin, whose lines would not fit in
		text, err := yaml.Marshal(map[string]*yaml.Node{name: value})
		if err != nil {
			return p.fault(key, "%v", err)
		}
		lines = strings.Split(strings.TrimSpace(string(text)), "\n")
	}
	top := &p.file.top[len(p.file.top)-1]
	top.lines, top.comments.beside = lines, ""
	return nil
}

// linesFrom ends before the next key, and the comments at the margin above it.
func (p *parser) linesFrom(key *yaml.Node) []string {
	var lines []string
	number := 0
	for line := range strings.Lines(p.source) {
		number++
		endsDocument := strings.HasPrefix(line, "...") || strings.HasPrefix(line, "---")
		if number > key.Line && (slices.Contains(p.topLines, number) || endsDocument) {
			break
		} else if number >= key.Line {
			lines = append(lines, strings.TrimSuffix(line, "\n"))
		}
	}
	for last := lines[len(lines)-1]; strings.TrimSpace(last) == "" || last[0] == '#'; last = lines[len(lines)-1] {
		lines = lines[:len(lines)-1]
	}
	return lines
}

// entries visits a list of mappings, or a mapping of them by name; name is nil in a list.
func (p nodeReader) entries(node *yaml.Node, what string, visit func(name, entry *yaml.Node) error) error {
	if node.Kind != yaml.SequenceNode {
		return p.pairs(node, what, visit)
	}
	for _, entry := range node.Content {
		if err := visit(nil, entry); err != nil {
			return err
		}
	}
	return nil
}

func (f *File) renderKept(w *writer, key topKey) (err error) {
	lines := key.lines
	if key.name == "steps" {
		lines, err = f.stepLines(lines)
	}
	w.comments(0, key.comments.above)
	w.comments(0, lines)
	return err
}
