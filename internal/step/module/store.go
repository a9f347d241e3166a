package module

import (
	"errors"
	"fmt"
	"maps"
	"strconv"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/starlarkstruct"

	"github.com/wikitab/wikitab/internal/model/record"
)

func (d *document) store(c call) (starlark.Value, error) {
	var value starlark.Value
	var key string
	if err := c.unpack("value", &value, "name", &key); err != nil {
		return nil, err
	}
	content, err := d.readContent()
	if err != nil {
		return nil, err
	}
	if get(content, key) != nil || key == resultsKey {
		return nil, fmt.Errorf("the document already has the key %q; store under another name", key)
	}
	path := memberPath("$", key)
	if d.stored == nil {
		d.stored = starlark.NewDict(1)
	} else if get(d.stored, key) != nil {
		maps.DeleteFunc(d.origins, func(old string, _ origin) bool {
			rest, ok := strings.CutPrefix(old, path)
			return ok && (rest == "" || rest[0] == '.' || rest[0] == '[')
		})
	}
	if value, err = d.adopt(value, path, 0); err != nil {
		return nil, err
	}
	value.Freeze()
	put(d.stored, key, value)
	if d.run.tracing() {
		d.run.trace("store %s: %s", path, show(value))
	}
	return d.root().member(key, value), nil
}

// adopt copies a value as plain data for a path of the document, and notes the origins of the segments in it.
func (d *document) adopt(value starlark.Value, path string, depth int) (starlark.Value, error) {
	if depth > maxDepth {
		return nil, errDepth
	}
	text, _ := value.(starlark.String)
	if err := d.run.keep(len(text)); err != nil {
		return nil, err
	}
	switch v := value.(type) {
	case starlark.String, starlark.Int, starlark.Bool, starlark.NoneType:
		return v, nil
	case starlark.Float:
		if !isFinite(float64(v)) {
			return nil, fmt.Errorf("%s cannot be kept at %s: JSON has no such number", v, path)
		}
		return v, nil
	case *segment:
		if d.origins == nil {
			d.origins = map[string]origin{}
		}
		d.origins[path] = v.source()
		return d.adopt(v.value, path, depth+1)
	case *starlark.Dict:
		return d.adoptMembers(v.Items(), path, depth)
	case *starlarkstruct.Struct:
		var members []starlark.Tuple
		for _, name := range v.AttrNames() {
			member, _ := v.Attr(name)
			members = append(members, starlark.Tuple{starlark.String(name), member})
		}
		return d.adoptMembers(members, path, depth)
	}
	return d.adoptItems(value, path, depth)
}

func (d *document) adoptMembers(members []starlark.Tuple, path string, depth int) (*starlark.Dict, error) {
	dict := starlark.NewDict(len(members))
	for _, member := range members {
		key, ok := member[0].(starlark.String)
		if !ok {
			return nil, fmt.Errorf("the key %s at %s is not a string", show(member[0]), path)
		}
		d.run.kept += len(key)
		value, err := d.adopt(member[1], memberPath(path, string(key)), depth+1)
		if err != nil {
			return nil, err
		}
		put(dict, string(key), value)
	}
	return dict, nil
}

func (d *document) adoptItems(value starlark.Value, path string, depth int) (starlark.Value, error) {
	items, ok := itemsOf(value)
	if !ok {
		return nil, fmt.Errorf("a value of the type %s cannot be kept at %s", value.Type(), path)
	}
	var list []starlark.Value
	for item := range starlark.Elements(items) {
		if s, ok := item.(*segment); ok && s.sole && starlark.Len(value) == 1 { // $.meta.title, not $.meta[0].title
			return d.adopt(s, path, depth+1)
		}
		copied, err := d.adopt(item, itemPath(path, len(list)), depth+1)
		if err != nil {
			return nil, err
		}
		list = append(list, copied)
	}
	return starlark.NewList(list), nil
}

func (d *document) child(c call) (starlark.Value, error) {
	var content starlark.Value = starlark.NewDict(0)
	if err := c.unpack("content?", &content); err != nil {
		return nil, err
	}
	r := d.run
	r.children++
	child := &document{run: r, isChild: true, id: r.input.Document.ID + "-" + r.module.name + "-" + strconv.Itoa(r.children)}
	content, err := child.adopt(content, "$", 0)
	if err != nil {
		return nil, err
	}
	var ok bool
	if child.content, ok = content.(*starlark.Dict); !ok {
		return nil, fmt.Errorf("a child's content must be a dict, and %s is none", show(content))
	}
	child.content.Freeze()
	if whole := child.origins["$"]; whole.extractor != "" { // a table's row, say: its cells come from there, but not what is stored later
		for _, key := range keysOf(child.content) {
			child.origins[memberPath("$", key)] = whole
		}
	}
	if r.tracing() {
		r.trace("child %s: %s", child.id, show(content))
	}
	return child, nil
}

// returnedChildren reads what process_document has returned.
func (r *run) returnedChildren(returned starlark.Value) ([]record.Child, error) {
	if returned == starlark.None {
		if r.children > 0 {
			return nil, errors.New("process_document made child documents but returned nothing; return them in a list")
		}
		return nil, nil
	}
	items, ok := itemsOf(returned)
	if !ok {
		items = starlark.Tuple{returned}
	}
	var children []record.Child
	seen := map[*document]bool{}
	for item := range starlark.Elements(items) {
		child, ok := item.(*document)
		if !ok {
			return nil, fmt.Errorf("process_document returned %s; it may return only what doc.child makes, "+
				"and adds values with doc.kg.add_value", show(item))
		}
		if !child.isChild || seen[child] {
			continue
		}
		body, err := encode(child.whole())
		if err != nil {
			return nil, err
		}
		seen[child] = true
		children = append(children, record.Child{ID: child.id, Body: body, Values: child.kg.values})
	}
	return children, nil
}
