package settings

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// nodeReader reads the shapes that this package's files share, and reports faults by line.
type nodeReader struct{ path string }

func (p nodeReader) fault(node *yaml.Node, format string, args ...any) error {
	return fault(p.path, node.Line, format, args...)
}

// pairs visits a mapping's entries in order. An empty value is a mapping with none.
func (p nodeReader) pairs(node *yaml.Node, what string, visit func(key, value *yaml.Node) error) error {
	if node.Kind == yaml.ScalarNode && (isNull(node) || node.Value == "") {
		return nil
	}
	if node.Kind != yaml.MappingNode {
		return p.fault(node, "%s needs indented lines of `name: value` below it, with a space after each colon", what)
	}
	for pair := range slices.Chunk(node.Content, 2) {
		if pair[0].Kind != yaml.ScalarNode {
			return p.fault(pair[0], "this name reads as a list or a mapping; put quotes round it")
		}
		if err := visit(pair[0], pair[1]); err != nil {
			return err
		}
	}
	return nil
}

// consumePairs is pairs for a mapping that is not needed afterwards. It lets go of each entry once it is read,
// since a large file's nodes outweigh what is made of them.
func (p nodeReader) consumePairs(node *yaml.Node, what string, visit func(key, value *yaml.Node) error) error {
	rest := node.Content
	return p.pairs(node, what, func(key, value *yaml.Node) error {
		clear(rest[:2])
		rest = rest[2:]
		return visit(key, value)
	})
}

// fields visits a mapping whose keys are ours, in whatever case and with whatever separators they are typed.
func (p nodeReader) fields(node *yaml.Node, what string, known []string, visit func(name string, key, value *yaml.Node) error) error {
	lines := make([]int, len(known))
	return p.pairs(node, what, func(key, value *yaml.Node) error {
		i := slices.Index(known, key.Value)
		if i < 0 {
			typed := fold(strings.ReplaceAll(key.Value, "-", ""))
			i = slices.IndexFunc(known, func(name string) bool { return fold(name) == typed })
		}
		if i < 0 {
			return p.fault(key, "unknown key %q in %s; %s", key.Value, what, choices(key.Value, known))
		}
		if lines[i] != 0 {
			return p.fault(key, "%s is already given on line %d; keep one of them", known[i], lines[i])
		}
		lines[i] = key.Line
		return visit(known[i], key, value)
	})
}

func (p nodeReader) text(name string, node *yaml.Node) (string, error) {
	if node.Kind != yaml.ScalarNode {
		return "", p.fault(node, "%s takes one value; put quotes round it if it has brackets or a colon", name)
	}
	if isNull(node) {
		return "", nil
	}
	return strings.TrimSpace(node.Value), nil
}

// items gives those of a list, or else the one value.
func items(node *yaml.Node) []*yaml.Node {
	if node.Kind == yaml.SequenceNode {
		return node.Content
	}
	return []*yaml.Node{node}
}

// texts reads one value, or a list of them.
func (p nodeReader) texts(name string, node *yaml.Node) ([]string, error) {
	var texts []string
	for _, item := range items(node) {
		text, err := p.text("each of "+name, item)
		if err != nil {
			return nil, err
		}
		if text != "" {
			texts = append(texts, text)
		}
	}
	return texts, nil
}

func (p nodeReader) truth(name string, node *yaml.Node) (bool, error) {
	switch strings.ToLower(node.Value) {
	case "true", "yes", "on", "y", "1":
		return true, nil
	case "false", "no", "off", "n", "0", "":
		return false, nil
	}
	return false, p.fault(node, "%s is true or false, not %q", name, node.Value)
}

// longForm reads a rule's keys, and hands the values of the other keys that it may have to visit.
func (p nodeReader) longForm(node *yaml.Node, others []string, visit func(name string, value *yaml.Node) error) (Rule, error) {
	var rule Rule
	known := append([]string{"property", "type", "unit", "link", "skip"}, others...)
	err := p.fields(node, "a rule", known, func(name string, _, value *yaml.Node) error {
		text, err := p.text(name, value)
		if err != nil || isNull(value) {
			return err
		}
		switch name {
		case "property":
			rule.Property = text
		case "unit":
			rule.Unit = text
		case "type":
			rule.Type = strings.ToLower(text)
			if err := rule.check(); err != nil {
				return p.fault(value, "%v", err)
			}
		case "link":
			rule.Link, err = p.truth(name, value)
		case "skip":
			rule.Skip, err = p.truth(name, value)
		default:
			err = visit(name, value)
		}
		return err
	})
	return rule, err
}
