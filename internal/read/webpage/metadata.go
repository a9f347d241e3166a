package webpage

import (
	"cmp"
	"encoding/json"
	"strings"

	"github.com/PuerkitoBio/goquery"
	"golang.org/x/net/html"
)

// Metadata is what a page says about itself, in the form in which modules see it.
type Metadata struct {
	Title     string            `json:"title"`
	Language  string            `json:"language"`
	Canonical string            `json:"canonical"`
	Meta      Item              `json:"meta"`      // by the name in small letters
	OpenGraph Item              `json:"opengraph"` // without the og: prefix
	JSONLD    []json.RawMessage `json:"json_ld"`
	Microdata []Item            `json:"microdata"`
	RDFa      []Item            `json:"rdfa"`
}

// Item is a thing's properties. As in JSON-LD, @type and @id are among them.
type Item map[string]Values

// Values are those of one property. In JSON, a single one stands without a list.
type Values []Value

// Value is a text, or else an item.
type Value struct {
	Text string
	Item Item
}

// MarshalJSON writes one value, or a list of several.
func (v Values) MarshalJSON() ([]byte, error) {
	if len(v) == 1 {
		return v[0].MarshalJSON()
	}
	return json.Marshal([]Value(v))
}

// MarshalJSON writes a string or an object.
func (v Value) MarshalJSON() ([]byte, error) {
	if v.Item != nil {
		return json.Marshal(v.Item)
	}
	return json.Marshal(v.Text)
}

func (item Item) add(name, text string) {
	text = strings.TrimSpace(text)
	if name != "" && text != "" {
		item[name] = append(item[name], Value{Text: text})
	}
}

// Title is that of a page, or "".
func Title(n *html.Node) string { return firstTitle(findAll(n, "title")) }

func firstTitle(titles *goquery.Selection) string {
	for _, title := range titles.Nodes {
		if text := oneLine(title); text != "" && title.Namespace == "" { // a drawing has a title too
			return text
		}
	}
	return ""
}

// ReadMetadata reads the metadata at and below a node. The page's address may be "".
func ReadMetadata(n *html.Node, address string) (*Metadata, error) {
	base := baseOf(n, address)
	found := findAll(n, "html, title, link, meta, script, [itemscope], [typeof]") // in one pass, as a page is large
	m := &Metadata{
		Title:     firstTitle(found.Filter("title")),
		Language:  found.Filter("html").AttrOr("lang", ""),
		Canonical: base.resolve(found.Filter(canonicalLink).AttrOr("href", "")),
		Meta:      Item{}, OpenGraph: Item{}, JSONLD: []json.RawMessage{},
	}
	for _, meta := range found.Filter("meta").EachIter() {
		m.readMeta(meta)
	}
	for _, script := range found.Filter(`script[type^="application/ld+json" i]`).EachIter() {
		m.readJSONLD([]byte(script.Text()))
	}
	var err error
	if m.Microdata, err = readItems(n, found, microdata, base); err != nil {
		return nil, err
	}
	m.RDFa, err = readItems(n, found, rdfaLite, base)
	return m, err
}

func (m *Metadata) readMeta(meta *goquery.Selection) {
	name := strings.ToLower(cmp.Or(meta.AttrOr("name", ""), meta.AttrOr("property", ""), meta.AttrOr("http-equiv", "")))
	content := meta.AttrOr("content", "")
	m.Meta.add(name, content)
	name = strings.ToLower(cmp.Or(meta.AttrOr("property", ""), name))
	switch prefix, rest, _ := strings.Cut(name, ":"); prefix {
	case "og":
		m.OpenGraph.add(rest, content)
	case "article", "book", "profile", "music", "video":
		m.OpenGraph.add(name, content)
	}
}

// readJSONLD takes a script's objects, out of any list or @graph. Like a search engine, it passes over a broken script.
func (m *Metadata) readJSONLD(script []byte) {
	var objects []json.RawMessage
	if json.Unmarshal(script, &objects) != nil {
		objects = []json.RawMessage{script}
	}
	for _, object := range objects {
		var members map[string]json.RawMessage
		var graph []json.RawMessage
		switch {
		case json.Unmarshal(object, &members) != nil || members == nil:
		case json.Unmarshal(members["@graph"], &graph) == nil:
			m.JSONLD = append(m.JSONLD, graph...)
		default:
			m.JSONLD = append(m.JSONLD, object)
		}
	}
}
