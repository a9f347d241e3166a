package step

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"io"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/data/dataset"
	"github.com/wikitab/wikitab/internal/model/record"
	"github.com/wikitab/wikitab/internal/model/tabular"
	"github.com/wikitab/wikitab/internal/model/value"
)

// Input is a document or a row as the user's own steps see it. A Wikipedia page is HTML, with its title for an ID.
type Input struct {
	record.Record
	IRI        string
	URL, Title string                     // of a Wikipedia page
	Document   *Document                  // that it is, or is a row of
	Style      func() value.Style         // of a row's spreadsheet; else nil
	Results    map[string]json.RawMessage // of the steps that this one needs
	Answers    map[string]Answer          // of the own steps so far
	Trace      func(line string)          // nil unless the document is being explained

	digest []byte
}

// Identity is how programs and mappings know a document.
type Identity struct {
	ID      string `json:"id"`
	IRI     string `json:"iri"`
	Dataset string `json:"dataset,omitempty"`
	URL     string `json:"url,omitempty"`
	Title   string `json:"title,omitempty"`
}

// Identity is how programs and mappings know the input.
func (in *Input) Identity() Identity { return Identity{in.ID, in.IRI, in.Dataset, in.URL, in.Title} }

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
	isArticle := in.Document.IsArticle()
	var lead, body []string
	for _, paragraph := range in.Document.Prose {
		if isArticle && len(paragraph.Section.Path) == 0 {
			lead = append(lead, paragraph.Text)
		} else {
			body = append(body, paragraph.Text)
		}
	}
	if isArticle {
		add("title", in.Document.Title)
	}
	add("title", in.Document.Caption)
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
		var cells Object
		for i, cell := range in.Cells {
			cells = With(cells, in.Table.Headers[i], cell)
		}
		return cells.Close()
	default:
		return With(nil, dataset.MarkupKey, string(in.Body)).Close()
	}
}

// Data is a result as later steps and mappings read it: what the step stored, with the document's identity and the values of fields.
func (in *Input) Data(result record.Result) json.RawMessage {
	data := With(nil, "document", in.Identity())
	if len(result.Values) > 0 {
		fields := map[string][]string{}
		for _, v := range result.Values {
			fields[v.Field] = append(fields[v.Field], v.Text)
		}
		data = With(data, "fields", fields)
	}
	if stored := bytes.TrimSpace(result.Stored); len(stored) > len("{}") { // its own keys come last, and so count
		return append(append(json.RawMessage(data), ','), stored[1:]...)
	}
	return data.Close()
}

// Object is a JSON object that is still open, and keeps the order of its keys.
type Object []byte

// With adds a key.
func With[T any](o Object, key string, value T) Object {
	o = append(o, "{,"[min(len(o), 1)])
	o = tabular.AppendJSON(o, key)
	o[len(o)-1] = ':'
	return bytes.TrimSuffix(tabular.AppendJSON(o, value), []byte("\n"))
}

// Close ends the object.
func (o Object) Close() json.RawMessage {
	if len(o) == 0 {
		return json.RawMessage("{}")
	}
	return append(json.RawMessage(o), '}')
}

// Answer is a step's result for one input, or why it has none.
type Answer struct {
	record.Result
	Err    error
	Reused bool // it is from an earlier run
}

// Language is that in which its values are written.
func (in *Input) Language() string {
	if in.Document.IsStored() {
		return in.Document.Stored.Chapter.Language()
	}
	return in.Document.Language
}

// Digest changes when the input does. It goes by an article's revision, since its HTML differs from download to download.
func (in *Input) Digest() []byte {
	if in.digest != nil {
		return in.digest
	}
	sum := sha256.New()
	write := func(texts ...string) {
		for _, text := range texts {
			_, _ = io.WriteString(sum, text+"\x00")
		}
	}
	write(in.IRI, in.URL)
	switch {
	case in.Kind == record.Row:
		sum.Write([]byte{byte(in.Table.Decimal)})
		write(in.Table.Headers...)
		write(in.Cells...)
	case in.URL == "" || in.Document.Revision == 0:
		sum.Write(in.Body)
	default:
		for _, paragraph := range in.Document.Prose { // which templates can change
			write(paragraph.Text)
		}
	}
	in.digest = sum.Sum(nil)
	return in.digest
}
