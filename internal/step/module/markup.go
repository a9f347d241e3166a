package module

import (
	"errors"
	"fmt"
	"slices"

	"go.starlark.net/starlark"
	"golang.org/x/net/html"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/model/record"
	"github.com/wikitab/wikitab/internal/read/webpage"
	"github.com/wikitab/wikitab/internal/read/wikihtml"
)

// tree gives the segment's element, or its text parsed as HTML, and counts steps for reading it.
func (s *segment) tree() (*html.Node, error) {
	if s.element != nil {
		return s.element, s.doc.run.work(len(s.text) / bytesPerStep)
	}
	markup, err := s.readText()
	if err != nil {
		return nil, err
	}
	if r := s.doc.run; r.tree == nil || r.markup != markup {
		r.markup = markup
		if r.tree, err = wikihtml.Tree([]byte(markup)); err != nil {
			return nil, err
		}
	}
	return s.doc.run.tree, nil
}

// pages is resolve for what reads HTML, and takes raw_content if no source is given.
func (d *document) pages(from source) ([]*segment, error) {
	if from.given() > 0 {
		return d.resolve(from)
	}
	found, err := d.resolve(source{key: record.MarkupKey})
	if err != nil {
		return nil, fmt.Errorf("say what to read, with a segment, a text, json_path= or key=: %w", err)
	}
	return found, nil
}

// address is the document's own, or "".
func (d *document) address() string {
	value, _ := d.lookUp("url") // a document that cannot be read has none
	address, _ := value.(starlark.String)
	return string(address)
}

func (d *document) selectCSS(c call) (starlark.Value, error) {
	var selector, attribute string
	var from source
	err := c.unpack("selector", &selector, "source?", &from.value, "attribute?", &attribute, "json_path?", &from.path, "key?", &from.key)
	if err != nil {
		return nil, err
	}
	matcher, err := d.run.module.selectors.get(selector, webpage.Compile)
	if err != nil {
		return nil, fmt.Errorf("%q is no CSS selector: %w", selector, err)
	}
	sources, err := d.pages(from)
	if err != nil {
		return nil, err
	}
	var found []*segment
	for _, s := range sources {
		root, err := s.tree()
		if err != nil {
			return nil, err
		}
		for _, element := range webpage.Select(root, matcher) {
			text := wikihtml.Attr(element, attribute)
			if attribute == "" {
				text = webpage.Text(element, d.run.module.env.Language)
			} else if text == "" {
				continue
			}
			if err := d.run.work(1 + len(text)/bytesPerStep); err != nil {
				return nil, err
			}
			selected := s.derive("css:"+selector, starlark.String(text), text)
			selected.element, selected.tag = element, element.Data
			found = append(found, selected)
			if len(found) > maxFound {
				return nil, errFound
			}
		}
	}
	if d.run.tracing() {
		d.run.trace("select_css %s: %s", selector, showFound(found))
	}
	return listOf(found), nil
}

func (s *segment) selectCSS(c call) (starlark.Value, error) {
	c.kwargs = append(slices.Clip(c.kwargs), starlark.Tuple{starlark.String("source"), s})
	return s.doc.selectCSS(c)
}

// derive makes an extraction that is no stretch of the segment's text, and so has no span.
func (s *segment) derive(extractor string, value starlark.Value, text string) *segment {
	at := s.within(extractor)
	opening, _ := around(text, 0, len(text))
	at.start, at.context = 0, message.Shorten(opening, 80)
	return &segment{doc: s.doc, value: value, origin: at, text: text}
}

var errNoElement = errors.New("only what select_css gives has .attrs and .html")

func (s *segment) attributes() (starlark.Value, error) {
	if s.element == nil {
		return nil, errNoElement
	}
	attributes := starlark.NewDict(len(s.element.Attr))
	for _, a := range s.element.Attr {
		put(attributes, a.Key, starlark.String(a.Val))
	}
	return attributes, nil
}

func (s *segment) markup() (starlark.Value, error) {
	if s.element == nil {
		return nil, errNoElement
	}
	return starlark.String(webpage.Markup(s.element)), nil
}
