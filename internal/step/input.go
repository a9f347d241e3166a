package step

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/data/dataset"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/record"
	"github.com/wikitab/wikitab/internal/model/tabular"
	"github.com/wikitab/wikitab/internal/model/value"
)

// Input is a document as steps see it. A Wikipedia page is HTML, with its title for an ID.
type Input struct {
	record.Record
	IRI        string
	URL, Title string             // of a Wikipedia page
	Page       *doc.Document      // its HTML or text, parsed; nil if it has none
	Style      func() value.Style // of a row's spreadsheet; else nil
	Results    map[string]json.RawMessage
	Trace      func(line string) // nil unless the document is being explained
}

// Identity is how programs and mappings know a document.
type Identity struct {
	ID      string `json:"id"`
	IRI     string `json:"iri"`
	Dataset string `json:"dataset,omitempty"`
	URL     string `json:"url,omitempty"`
	Title   string `json:"title,omitempty"`
}

func (in *Input) identity() Identity { return Identity{in.ID, in.IRI, in.Dataset, in.URL, in.Title} }

// Parts gives the document's words: a row's cells, an object's strings, or a page's title, abstract and body_text.
func (in *Input) Parts() (parts []dataset.Text) {
	add := func(name, text string) {
		if text != "" && !slices.ContainsFunc(parts, func(t dataset.Text) bool { return t.Name == name }) {
			parts = append(parts, dataset.Text{Name: name, Text: text})
		}
	}
	switch in.Kind {
	case record.Row:
		for i, cell := range in.Cells {
			if cell != "" {
				parts = append(parts, dataset.Text{Name: in.Table.Headers[i], Text: cell})
			}
		}
		return parts
	case record.JSON:
		parts = dataset.TextsOf(in.Body)
		at := slices.IndexFunc(parts, func(t dataset.Text) bool { return t.Name == dataset.MarkupKey })
		if at < 0 {
			return parts
		}
		parts = slices.Delete(parts, at, at+1)
	case record.HTML:
	}
	if in.Page == nil {
		return parts
	}
	isArticle := in.Page.IsArticle()
	var lead, body []string
	for _, paragraph := range in.Page.Prose {
		if isArticle && len(paragraph.Section.Path) == 0 {
			lead = append(lead, paragraph.Text)
		} else {
			body = append(body, paragraph.Text)
		}
	}
	if isArticle {
		add("title", in.Page.Title)
	}
	add("title", in.Page.Caption)
	add("abstract", strings.Join(lead, "\n\n"))
	add("body_text", strings.Join(body, "\n\n"))
	return parts
}

// Content is the document as a JSON object.
func (in *Input) Content() json.RawMessage {
	switch in.Kind {
	case record.JSON:
		return in.Body
	case record.Row:
		var cells object
		for i, cell := range in.Cells {
			cells = with(cells, in.Table.Headers[i], cell)
		}
		return cells.close()
	default:
		return with(nil, dataset.MarkupKey, string(in.Body)).close()
	}
}

// Data is a result as later steps and mappings read it: what the step stored, with the document's identity and the values of fields.
func (in *Input) Data(result record.Result) json.RawMessage {
	data := with(nil, "document", in.identity())
	if len(result.Values) > 0 {
		fields := map[string][]string{}
		for _, v := range result.Values {
			fields[v.Field] = append(fields[v.Field], v.Text)
		}
		data = with(data, "fields", fields)
	}
	if stored := bytes.TrimSpace(result.Stored); len(stored) > len("{}") { // its own keys come last, and so count
		return append(append(json.RawMessage(data), ','), stored[1:]...)
	}
	return data.close()
}

// object is a JSON object that is still open, and keeps the order of its keys.
type object []byte

func with[T any](o object, key string, value T) object {
	o = append(o, "{,"[min(len(o), 1)])
	o = tabular.AppendJSON(o, key)
	o[len(o)-1] = ':'
	return bytes.TrimSuffix(tabular.AppendJSON(o, value), []byte("\n"))
}

func (o object) close() json.RawMessage {
	if len(o) == 0 {
		return json.RawMessage("{}")
	}
	return append(json.RawMessage(o), '}')
}
