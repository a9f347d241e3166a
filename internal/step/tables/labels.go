package tables

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/report"
)

// reportLabels notes the header behind each dbp: property that the table's triples use.
// The run writes each label once, at its end.
func (t *tableWriter) reportLabels(triples []rdf.Triple) {
	const longest = 200
	pending, reported := t.memory.pendingLabels, t.memory.reportedLabels
	clear(pending)
	t.eachPropertyHeader(func(property rdf.IRI, text string) {
		if reported[property] == text {
			delete(pending, property) // of two columns with one property, the last gives the label
		} else {
			pending[property] = text
		}
	})
	for i := 0; i < len(triples) && len(pending) > 0; i++ {
		property := triples[i].Predicate
		text, isPending := pending[property]
		if !isPending {
			continue
		}
		delete(pending, property)
		reported[property] = text
		key := report.LabelKey{Property: property, Language: t.document.Language}
		text = strings.Clone(labelText(message.Shorten(text, longest))) // it outlives the page's memory
		t.Report.Labels = append(t.Report.Labels, report.Label{LabelKey: key, Text: text})
	}
}

// labelText puts a single capitalized word in lower case, as DBpedia's own labels are. Footnote marks go.
func labelText(text string) string {
	text = strings.TrimSpace(header.WithoutFootnotes(text))
	_, size := utf8.DecodeRuneInString(text)
	rest := text[size:]
	if rest == "" || strings.ContainsFunc(rest, func(r rune) bool { return !unicode.IsLower(r) }) {
		return text
	}
	return strings.ToLower(text)
}

// eachPropertyHeader gives the page's words for the dbp: properties that the table may use.
func (t *tableWriter) eachPropertyHeader(give func(property rdf.IRI, text string)) {
	namespace := t.document.Chapter.Properties()
	if t.linkHeading != "" {
		give(t.link.Property, t.linkHeading)
	}
	for i := range t.plans {
		p := &t.plans[i]
		if header.IsMadeUp(p.Key) || !header.HasName(p.Key) {
			continue
		}
		give(p.Own, p.Name())
		if p.Property != p.Own && strings.HasPrefix(string(p.Property), namespace) { // a rule may have chosen another name
			give(p.Property, p.Name())
		}
		if p.note != "" {
			give(p.note, p.Name()+" "+header.Note)
		}
	}
}
