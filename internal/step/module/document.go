package module

import (
	"errors"
	"fmt"

	"go.starlark.net/starlark"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/paths"
	"github.com/wikitab/wikitab/internal/model/record"
)

const resultsKey = "results"

// document is a record as a module sees it.
type document struct {
	object
	run     *run
	id      string
	isChild bool
	content *starlark.Dict    // frozen; nil until asked for
	stored  *starlark.Dict    // nil until something is stored
	origins map[string]origin // of the stored data and a child's content, by path
	kg      graph
}

var docMembers = members[*document]{
	"cdr_document": func(d *document) (starlark.Value, error) { return d.readContent() },
	"results":      func(d *document) (starlark.Value, error) { return d.run.earlier() },
	"kg":           (*document).graph,
}

func init() {
	docMembers.text("id", func(d *document) string { return d.id })
	docMembers.text("dataset", func(d *document) string { return d.run.input.Document.Dataset })
	docMembers.text("file", func(d *document) string { return paths.Public(d.run.input.Document.File) })
	docMembers.method("get", (*document).get)
	docMembers.method("select_segments", func(d *document, c call) (starlark.Value, error) { return d.root().selectSegments(c) })
	docMembers.method("select_css", (*document).selectCSS)
	docMembers.method("extract", (*document).extract)
	docMembers.method("store", (*document).store)
	docMembers.method("child", (*document).child)
}

func (d *document) Type() string                             { return "document" }
func (d *document) String() string                           { return "<document " + d.id + ">" }
func (d *document) Attr(name string) (starlark.Value, error) { return docMembers.of(d, name) }
func (d *document) AttrNames() []string                      { return docMembers.names() }

func (d *document) graph() (starlark.Value, error) {
	d.kg.doc = d
	return &d.kg, nil
}

// Get is doc[key].
func (d *document) Get(key starlark.Value) (starlark.Value, bool, error) {
	name, ok := key.(starlark.String)
	if !ok {
		return nil, false, fmt.Errorf("a document's keys are strings, and %s is none", show(key))
	}
	value, err := d.need(string(name))
	return value, err == nil, err
}

// Has is "key in doc".
func (d *document) Has(key starlark.Value) (bool, error) {
	name, _ := key.(starlark.String)
	value, err := d.lookUp(string(name))
	return value != nil, err
}

func (d *document) get(c call) (starlark.Value, error) {
	var key string
	var otherwise starlark.Value = starlark.None
	if err := c.unpack("key", &key, "default?", &otherwise); err != nil {
		return nil, err
	}
	if value, err := d.lookUp(key); value != nil || err != nil {
		return value, err
	}
	return otherwise, nil
}

// lookUp gives a member of the content or the stored data, or nil.
func (d *document) lookUp(key string) (starlark.Value, error) {
	content, err := d.readContent()
	if err != nil {
		return nil, err
	}
	if value := get(content, key); value != nil {
		return value, nil
	}
	if key == resultsKey {
		return d.run.earlier()
	}
	return get(d.stored, key), nil
}

// need is lookUp for a key that must be there.
func (d *document) need(key string) (starlark.Value, error) {
	value, err := d.lookUp(key)
	if value == nil && err == nil {
		err = fmt.Errorf("the document has no key %q%s", key, message.Choices(key, keysOf(d.whole())))
	}
	return value, err
}

// whole gives the content, which must have been read, and the stored data together.
func (d *document) whole() *starlark.Dict {
	if d.stored == nil {
		return d.content
	}
	return d.content.Union(d.stored)
}

func (d *document) root() *segment { return &segment{doc: d, value: d, path: "$"} }

func (d *document) readContent() (*starlark.Dict, error) {
	if d.content != nil {
		return d.content, nil
	}
	in := &d.run.input
	var content *starlark.Dict
	switch source := &in.Document; source.Kind {
	case record.Row:
		content = starlark.NewDict(len(source.Cells) + 1)
		for i, cell := range source.Cells {
			put(content, source.Table.Headers[i], starlark.String(cell))
		}
	case record.HTML:
		content = starlark.NewDict(4)
		put(content, record.MarkupKey, starlark.String(source.Body))
	default:
		body, err := decode(d.run.thread, source.Body)
		if err != nil {
			return nil, err
		}
		var ok bool
		if content, ok = body.(*starlark.Dict); !ok {
			return nil, errors.New("the document is not a JSON object")
		}
	}
	for _, known := range [][2]string{{"dataset", in.Document.Dataset}, {"url", in.URL}, {"title", in.Title}} {
		if known[1] != "" && get(content, known[0]) == nil {
			put(content, known[0], starlark.String(known[1]))
		}
	}
	content.Freeze()
	d.content = content
	return content, nil
}

// source is the arguments by which a function is told what to read: a value, a JSONPath or a key.
type source struct {
	value     starlark.Value
	path, key string
}

func (s source) given() int {
	return count.If(s.value != nil) + count.If(s.path != "") + count.If(s.key != "")
}

// resolve gives the single values that a source stands for: lists are opened, and None is left out.
func (d *document) resolve(from source) ([]*segment, error) {
	switch {
	case from.given() != 1:
		return nil, errors.New("give exactly one of a value, json_path= and key=")
	case from.key != "":
		value, err := d.need(from.key)
		if err != nil {
			return nil, err
		}
		return d.root().member(from.key, value).flatten(nil, 0)
	case from.path != "":
		selected, err := d.root().query(from.path)
		if err != nil {
			return nil, err
		}
		var found []*segment
		for _, s := range selected {
			if found, err = s.flatten(found, 0); err != nil {
				return nil, err
			}
		}
		return found, nil
	}
	return (&segment{doc: d, value: from.value}).flatten(nil, 0)
}
