package webpage

import (
	"cmp"
	"encoding/json"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/wikitab/wikitab/internal/read/wikihtml"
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
	if text = strings.TrimSpace(text); name != "" && text != "" {
		item[name] = append(item[name], Value{Text: text})
	}
}

// ReadMetadata reads the metadata at and below a node. The page's address may be "".
func ReadMetadata(n *html.Node, address string) (*Metadata, error) {
	m := &Metadata{Meta: Item{}, OpenGraph: Item{}, JSONLD: []json.RawMessage{}}
	base := baseOf(n, address)
	elements(n, func(e *html.Node) {
		switch {
		case e.Namespace != "": // a drawing has a title too
		case e.DataAtom == atom.Html:
			m.Language = wikihtml.Attr(e, "lang")
		case e.DataAtom == atom.Title && m.Title == "":
			m.Title = oneLine(e)
		case e.DataAtom == atom.Meta:
			m.readMeta(e)
		case isCanonical(e) && m.Canonical == "":
			m.Canonical = base.resolve(wikihtml.Attr(e, "href"))
		case e.DataAtom == atom.Script && e.FirstChild != nil && strings.HasPrefix(strings.ToLower(wikihtml.Attr(e, "type")), "application/ld+json"):
			m.readJSONLD([]byte(e.FirstChild.Data))
		}
	})
	var err error
	if m.Microdata, err = readItems(n, microdata, base); err != nil {
		return nil, err
	}
	m.RDFa, err = readItems(n, rdfaLite, base)
	return m, err
}

func (m *Metadata) readMeta(e *html.Node) {
	name := strings.ToLower(cmp.Or(wikihtml.Attr(e, "name"), wikihtml.Attr(e, "property"), wikihtml.Attr(e, "http-equiv")))
	content := wikihtml.Attr(e, "content")
	m.Meta.add(name, content)
	name = strings.ToLower(cmp.Or(wikihtml.Attr(e, "property"), name))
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
