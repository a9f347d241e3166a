package extractor

import (
	"encoding/json"
	"strings"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/tabular"
	"github.com/wikitab/wikitab/internal/text/openie"
)

// record is a document's facts, as a line of JSON has them.
type factsRecord struct {
	Name     string       `json:"doc_name"`
	URL      string       `json:"wiki_url"`
	Revision int64        `json:"revision,omitempty"`
	Facts    []factRecord `json:"entity_list"`
	Error    string       `json:"error,omitempty"`
}

type factRecord struct {
	Subject     string        `json:"subject"`
	Relation    string        `json:"relation"`
	Object      string        `json:"object"`
	SubjectType openie.Type   `json:"subj_type"`
	ObjectType  openie.Type   `json:"obj_type"`
	SubjectIRI  string        `json:"subj_iri,omitempty"`
	ObjectIRI   string        `json:"obj_iri,omitempty"`
	Stance      openie.Stance `json:"stance"`
	Confidence  json.Number   `json:"confidence"`
	Section     []string      `json:"section"`
	Sentence    string        `json:"sentence"`
}

func (e *Extractor) factsRecord(p *doc.Document) (factsRecord, PageReport) {
	w := e.newPageWriter(p, nil, nil)
	w.isResult = true
	r := factsRecord{Name: p.Name(), Revision: p.Revision, Facts: []factRecord{}}
	if p.IsArticle() {
		r.URL, _, _ = strings.Cut(p.URL(e.pages.Wiki, ""), "?")
	}
	var claims []claim
	w.during(Facts, func() int { claims = w.claims(); return count.If(len(claims) > 0) })
	for _, c := range claims {
		r.Facts = append(r.Facts, factRecord{
			c.Subject.Text, c.Relation, c.Object.Text, c.Subject.Type, c.Object.Type, w.iri(c.Subject), w.iri(c.Object),
			c.Stance, json.Number(c.confidence()), append([]string{}, c.Section.Path...), c.Sentence,
		})
	}
	return r, w.PageReport
}

// failedRecord stands for a line of a file, whose name is its path and number.
func failedRecord(name string, cause error) []byte {
	return tabular.AppendJSON(nil, factsRecord{Name: header.PublicPath(name), Facts: []factRecord{}, Error: cause.Error()})
}

func (e *Extractor) jsonLayout() layout {
	return layout{page: func(text []byte, p *doc.Document) ([]byte, PageReport) {
		r, report := e.factsRecord(p)
		return tabular.AppendJSON(text, r), report
	}}
}

func (e *Extractor) tsvLayout() layout {
	head := tabular.AppendTSV(nil,
		"doc_name", "subject", "relation", "object", "subj_type", "obj_type", "subj_iri", "obj_iri", "stance", "confidence", "section", "sentence")
	return layout{head: head, page: func(text []byte, p *doc.Document) ([]byte, PageReport) {
		r, report := e.factsRecord(p)
		for _, f := range r.Facts {
			text = tabular.AppendTSV(text, r.Name, f.Subject, f.Relation, f.Object, string(f.SubjectType), string(f.ObjectType), f.SubjectIRI, f.ObjectIRI,
				string(f.Stance), string(f.Confidence), placeOf(doc.Section{Path: f.Section}), f.Sentence)
		}
		return text, report
	}}
}
