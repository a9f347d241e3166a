// Package pick selects values from JSON by JSONPath: in a fixed order, quickly for plain keys, and from a stream.
package pick

import (
	"fmt"
	"slices"
	"strings"

	"github.com/theory/jsonpath"
	"github.com/theory/jsonpath/spec"
)

// Value is decoded JSON: nil, bool, json.Number, string, []Value or map[string]Value.
type Value = any

// Path is a JSONPath. Goroutines may share it.
type Path struct {
	keys  []string        // the plain keys with which it starts
	rest  []*spec.Segment // what follows them
	alias string          // a key that is taken for the whole path where an object has it, such as "a.b"
}

// Key is the path to one member of an object.
func Key(name string) *Path { return &Path{keys: []string{name}} }

// Parse reads a JSONPath, or the short form that older mappings use: a key, or a path without its "$.".
func Parse(text string) (*Path, error) {
	if isRooted(text) {
		return parseRooted("$" + text[1:])
	}
	if !strings.ContainsAny(text, "[*") {
		return &Path{keys: strings.Split(text, "."), alias: text}, nil
	}
	path, err := parseRooted("$." + text)
	if err != nil {
		path = Key(text) // as in "Weight [kg]"
	}
	path.alias = text
	return path, nil
}

func isRooted(text string) bool {
	return text != "" && (text[0] == '$' || text[0] == '@') && (len(text) == 1 || text[1] == '.' || text[1] == '[')
}

func parseRooted(text string) (*Path, error) {
	whole, err := jsonpath.Parse(text)
	if err != nil {
		// Other engines take "$.[*]" and "$.first-name", so mappings have them.
		names, ok := strings.CutPrefix(text, "$.")
		if ok && !strings.ContainsAny(names, "[]*()") && !slices.Contains(strings.Split(names, "."), "") {
			return &Path{keys: strings.Split(names, ".")}, nil
		}
		if whole, _ = jsonpath.Parse(strings.ReplaceAll(text, ".[", "[")); whole == nil {
			return nil, fmt.Errorf("%q is not a JSONPath: %s", text, strings.TrimPrefix(err.Error(), "jsonpath: "))
		}
	}
	path := &Path{}
	for path.rest = whole.Query().Segments(); len(path.rest) > 0; path.rest = path.rest[1:] {
		name, ok := onlySelector(path.rest[0]).(spec.Name)
		if !ok {
			break
		}
		path.keys = append(path.keys, string(name))
	}
	return path, nil
}

// onlySelector is nil for a segment that has several, or that descends.
func onlySelector(segment *spec.Segment) spec.Selector {
	if selectors := segment.Selectors(); len(selectors) == 1 && !segment.IsDescendant() {
		return selectors[0]
	}
	return nil
}

// Append adds the values that the path selects. The members of an object come in the order of their keys.
func (p *Path) Append(dst []Value, root Value) []Value {
	if value, ok := p.aliased(root); ok {
		return append(dst, value)
	}
	node, followed := p.follow(root)
	if followed < len(p.keys) {
		return dst
	}
	if len(p.rest) == 0 {
		return append(dst, node)
	}
	return appendSelected(dst, p.rest, node, root)
}

func appendSelected(dst []Value, segments []*spec.Segment, node, root Value) []Value {
	_, isWildcard := onlySelector(segments[0]).(spec.WildcardSelector)
	if items, ok := node.([]Value); ok && isWildcard && len(segments) == 1 {
		return append(dst, items...)
	}
	located := jsonpath.LocatedNodeList(spec.Query(false, segments...).SelectLocated(node, root, nil))
	located.Sort() // the library walks an object in random order
	return slices.AppendSeq(dst, located.Nodes())
}

func (p *Path) aliased(root Value) (Value, bool) {
	object, _ := root.(map[string]Value)
	value, ok := object[p.alias]
	return value, ok && p.alias != ""
}

// follow goes down the path's plain keys as far as they lead.
func (p *Path) follow(node Value) (last Value, followed int) {
	for i, key := range p.keys {
		object, _ := node.(map[string]Value)
		next, ok := object[key]
		if !ok {
			return node, i
		}
		node = next
	}
	return node, len(p.keys)
}

// Lacks gives the first of the path's plain keys that a value does not have, and the object in which it was sought.
func (p *Path) Lacks(root Value) (key string, in map[string]Value, lacks bool) {
	node, followed := p.follow(root)
	if _, ok := p.aliased(root); ok || followed == len(p.keys) || node == nil && followed > 0 {
		return "", nil, false
	}
	in, _ = node.(map[string]Value)
	return p.keys[followed], in, true
}
