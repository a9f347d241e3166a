package formats

import (
	"github.com/wikitab/wikitab/internal/base/paths"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/emit"
	"github.com/wikitab/wikitab/internal/model/node"
	"github.com/wikitab/wikitab/internal/model/tabular"
)

// JSON writes a line for each document's facts or links.
type JSON struct{}

func (JSON) Head() []byte             { return nil }
func (JSON) Tail([]emit.Graph) []byte { return nil }
func (JSON) Start(doc.Batch) Part     { return &jsonPart{} }

// Unread keeps records and lines in step. The name is the file's path and the line's number.
func (JSON) Unread(name string, cause error) []byte {
	return tabular.AppendJSON(nil, emit.Facts{Name: paths.Public(name), Facts: []emit.Fact{}, Error: cause.Error()})
}

// lines gathers a part that has no triples.
type lines struct {
	emit.Discard
	text []byte
}

func (*lines) Wants() emit.Wants { return emit.Wants{} }

func (l *lines) Encode(text *Text, _ []emit.Graph) error {
	*text.buffer = append(*text.buffer, l.text...)
	return nil
}

type jsonPart struct{ lines }

func (p *jsonPart) Facts(_ *node.Document, facts *emit.Facts) {
	p.text = tabular.AppendJSON(p.text, facts)
}
func (p *jsonPart) Links(_ *node.Document, links *emit.Links) {
	p.text = tabular.AppendJSON(p.text, links)
}

// TSV writes a line for each fact or link.
type TSV struct {
	OfFacts bool // they have a header, and links have none
}

func (f TSV) Head() []byte {
	if !f.OfFacts {
		return nil
	}
	return tabular.AppendTSV(nil, "doc_name", "subject", "relation", "object", "subj_type", "obj_type",
		"subj_iri", "obj_iri", "stance", "confidence", "section", "sentence")
}

func (TSV) Tail([]emit.Graph) []byte    { return nil }
func (TSV) Unread(string, error) []byte { return nil }
func (TSV) Start(doc.Batch) Part        { return &tsvPart{} }

type tsvPart struct{ lines }

func (p *tsvPart) Facts(_ *node.Document, facts *emit.Facts) {
	for _, f := range facts.Facts {
		p.text = tabular.AppendTSV(p.text, facts.Name, f.Subject, f.Relation, f.Object, f.SubjectType, f.ObjectType,
			string(f.SubjectIRI), string(f.ObjectIRI), f.Stance, string(f.Confidence), f.Section.Place(), f.Sentence)
	}
}

// Links gives a line to each mention or, if they are asked for, only to the main entities.
func (p *tsvPart) Links(_ *node.Document, links *emit.Links) {
	for _, s := range links.Salient {
		p.text = tabular.AppendTSV(p.text, links.ID, s.Text, s.Entity)
	}
	if links.IsRanked {
		return
	}
	for _, m := range links.Mentions {
		p.text = tabular.AppendTSV(p.text, links.ID, m.Text, m.Entity)
	}
}
