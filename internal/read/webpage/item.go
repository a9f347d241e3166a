package webpage

import (
	"errors"
	"slices"
	"strings"
	"sync"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/PuerkitoBio/goquery"

	"github.com/wikitab/wikitab/internal/read/wikihtml"
)

// notation names the attributes by which microdata and RDFa Lite say the same things.
type notation struct{ scope, kind, id, property, reference, vocabulary string }

var (
	microdata = notation{scope: "itemscope", kind: "itemtype", id: "itemid", property: "itemprop", reference: "itemref"}
	rdfaLite  = notation{scope: "typeof", kind: "typeof", id: "resource", property: "property", vocabulary: "vocab"}
)

// References and repeated names can make a small page's items grow without end.
const maxItemCost = 8 << 20

var errItems = errors.New("the page's microdata or RDFa is past the limit of 8 MB")

type itemReader struct {
	notation
	base base
	byID func() map[string]*html.Node
	open []*html.Node // the items being read, which a reference must not lead back to
	cost int
}

// readItems gives the items that are no property of another.
func readItems(root *html.Node, candidates *goquery.Selection, in notation, base base) ([]Item, error) {
	r := itemReader{notation: in, base: base}
	r.byID = sync.OnceValue(func() map[string]*html.Node { return firstByID(root) })
	items := []Item{}
	for _, scope := range candidates.Filter("[" + in.scope + "]").Nodes {
		isProperty := wikihtml.Attr(scope, in.property) != "" && (in.reference != "" || r.isInItem(scope))
		if r.isItem(scope) && !isProperty {
			items = append(items, r.item(scope))
		}
	}
	if r.cost > maxItemCost {
		return nil, errItems
	}
	return items, nil
}

func firstByID(root *html.Node) map[string]*html.Node {
	byID := map[string]*html.Node{}
	for _, e := range slices.Backward(findAll(root, "[id]").Nodes) {
		byID[wikihtml.Attr(e, "id")] = e
	}
	return byID
}

func has(e *html.Node, key string) bool {
	return slices.ContainsFunc(e.Attr, func(a html.Attribute) bool { return a.Key == key })
}

// isItem is false for the types by which Parsoid marks MediaWiki's templates and pictures.
func (r *itemReader) isItem(e *html.Node) bool {
	return has(e, r.scope) && !strings.HasPrefix(wikihtml.Attr(e, r.kind), "mw:")
}

func (r *itemReader) isInItem(e *html.Node) bool {
	return slices.ContainsFunc(slices.Collect(e.Ancestors()), r.isItem)
}

func (r *itemReader) item(e *html.Node) Item {
	item := Item{}
	for kind := range strings.FieldsSeq(wikihtml.Attr(e, r.kind)) {
		if !strings.Contains(kind, ":") {
			kind = r.vocabularyAt(e) + kind
		}
		item.add("@type", kind)
	}
	item.add("@id", r.base.resolve(wikihtml.Attr(e, r.id)))
	r.open = append(r.open, e)
	for child := range e.ChildNodes() {
		r.collect(child, item)
	}
	for id := range strings.FieldsSeq(wikihtml.Attr(e, r.reference)) {
		if other := r.byID()[id]; other != nil {
			r.collect(other, item)
		}
	}
	r.open = r.open[:len(r.open)-1]
	return item
}

func (r *itemReader) vocabularyAt(e *html.Node) string {
	for e.Parent != nil && !has(e, r.vocabulary) {
		e = e.Parent
	}
	return wikihtml.Attr(e, r.vocabulary)
}

// collect adds the properties at and below an element, down to the next items. No selector can stop there.
func (r *itemReader) collect(e *html.Node, item Item) {
	const elementCost, deepest = 32, 64
	r.cost += elementCost
	if r.cost > maxItemCost || e.Type != html.ElementNode || len(r.open) > deepest || slices.Contains(r.open, e) {
		return
	}
	for name := range strings.FieldsSeq(wikihtml.Attr(e, r.property)) {
		r.cost += elementCost + len(name)
		switch {
		case r.cost > maxItemCost:
			return
		case r.isItem(e):
			item[name] = append(item[name], Value{Item: r.item(e)})
		default:
			text := r.text(e)
			r.cost += len(text)
			item.add(name, text)
		}
	}
	if !r.isItem(e) {
		for child := range e.ChildNodes() {
			r.collect(child, item)
		}
	}
}

func (r *itemReader) text(e *html.Node) string {
	if has(e, "content") {
		return wikihtml.Attr(e, "content")
	}
	for _, key := range []string{"resource", "href", "src", "data"} {
		if has(e, key) {
			return r.base.resolve(wikihtml.Attr(e, key))
		}
	}
	switch {
	case has(e, "datetime"):
		return wikihtml.Attr(e, "datetime")
	case e.DataAtom == atom.Data || e.DataAtom == atom.Meter:
		return wikihtml.Attr(e, "value")
	}
	return oneLine(e)
}
