package settings

import (
	"math"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/wikitab/wikitab/internal/model/selection"
)

// parser reads a settings file's YAML into a File.
type parser struct {
	nodeReader
	file     *File
	comments commentQueue
	stated   map[*ruleLine]bool // lines that give their scope
	source   string
	topLines []int // of the keys at the top
}

func parseSettings(path, text string, root *yaml.Node) (*File, error) {
	p := parser{nodeReader{path}, blank(path, exact), scanComments(text, root), map[*ruleLine]bool{}, text, nil}
	for pair := range slices.Chunk(root.Content, 2) {
		p.topLines = append(p.topLines, pair[0].Line)
	}
	if err := p.fields(root, "the file", topKeys(), p.top); err != nil {
		return nil, err
	}
	f := p.file
	if err := p.checkWhole(); err != nil {
		return nil, err
	}
	f.closing = p.comments.take(math.MaxInt, math.MaxInt)
	f.listedAs = f.OutputFormat
	for key, ruleLines := range f.byHeader {
		if shares(f.OutputFormat, key) && f.shared[key] == nil && !p.stated[ruleLines[0]] {
			f.setScope(ruleLines[0], Shared)
		}
	}
	return f, nil
}

func (p *parser) section(key, value *yaml.Node) error {
	if key.Value == "" {
		return p.fault(key, "a section needs a name; the one before the first heading is (lead)")
	}
	s := p.file.section(key.Value)
	around := p.comments.take(key.Line, key.Line)
	for _, line := range around.above {
		if strings.HasPrefix(line, noteOpen) && s.about == "" {
			if s.about, line = cutNote(line); line == "" {
				continue
			}
		}
		s.comments.above = append(s.comments.above, line)
	}
	s.comments.add(comments{beside: around.beside})
	what := "section " + scalar(key.Value)
	return p.fields(value, what, sectionKeys, func(name string, key, value *yaml.Node) error {
		switch name {
		case "sectionProperty":
			return p.ruleLine(&s.own, key, value)
		case "headers":
			s.headersComments.add(p.comments.take(key.Line, key.Line))
			return p.headers(s, name, value)
		}
		return p.shape(&s.shape, name, key, value)
	})
}

// checkWhole holds keys against each other. A file that has fields or a base, and selects nothing, is for all datasets.
func (p *parser) checkWhole() error {
	f := p.file
	sel := &f.Selection
	if sel.IsEmpty() && (len(f.Fields) > 0 || f.Base != "") {
		sel.Datasets = []string{selection.AllDatasets}
	}
	for _, s := range f.sections {
		if s.shape.Class != "" && s.shape.Subject == "" && len(sel.Datasets) == 0 {
			return fault(p.path, s.shape.classLine, "a class is that of the subject; "+
				"add `subject:` with the header of the column that links to the rows' things")
		}
	}
	return nil
}

var sectionKeys = append([]string{"sectionProperty", "headers"}, shapeKeys[:]...)

func (p *parser) headers(s *section, what string, node *yaml.Node) error {
	return p.consumePairs(node, what, func(key, value *yaml.Node) error {
		if key.Value == "" {
			return p.fault(key, "a header needs a name; use the one that `wikitab explore` lists")
		}
		return p.ruleLine(p.file.ruleLine(s, key.Value), key, value)
	})
}

// ruleLine reads a rule into l, which a line above may have filled already under another spelling.
func (p *parser) ruleLine(l *ruleLine, key, value *yaml.Node) error {
	rule, scope, err := p.rule(value, l.key != "" && l.section != p.file.unplaced)
	if err != nil {
		return err
	}
	around := p.comments.take(key.Line, lastLine(value))
	ours, theirs := cutNote(around.beside)
	l.comments.add(comments{around.above, theirs})
	note, current := readNote(ours)
	if current && rule.Decided() && note.mark.names(rule) {
		rule.Origin = note.mark.origin
	}
	if l.rule.Decided() && rule.Decided() && !l.rule.means(rule) {
		return p.fault(key, "%q is %s here but %s on line %d (case and spacing do not count); keep one of them",
			key.Value, rule, l.rule, l.line)
	}
	if l.line != 0 && (!rule.Decided() || l.rule.byUser()) {
		return nil
	}
	l.rule, l.note, l.line = rule, note, key.Line
	if scope != "" {
		p.stated[l] = true
	}
	if scope != Shared.String() && l.section != p.file.unplaced {
		return nil
	}
	if holder := p.file.shared[l.key]; holder != nil && holder != l {
		return p.fault(key, "%q already has a shared rule on line %d; keep one of them", key.Value, holder.line)
	}
	p.file.setScope(l, Shared)
	return nil
}

// rule reads the short or the long form. The scope is empty unless it is stated.
func (p *parser) rule(node *yaml.Node, scoped bool) (rule Rule, scope string, err error) {
	if node.Kind != yaml.MappingNode {
		rule.Property, err = p.text("a rule", node)
		return rule, "", err
	}
	var others []string
	if scoped {
		others = []string{"scope"}
	}
	rule, err = p.longForm(node, others, func(_ string, value *yaml.Node) error {
		scope = strings.ToLower(value.Value)
		if scopes := []string{Shared.String(), Here.String()}; !slices.Contains(scopes, scope) {
			return p.fault(value, "%q is not a scope; %s", value.Value, choices(scope, scopes))
		}
		return nil
	})
	return rule, scope, err
}

func lastLine(node *yaml.Node) int {
	if n := len(node.Content); n > 0 {
		return lastLine(node.Content[n-1])
	}
	return node.Line
}
