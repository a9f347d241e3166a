package drawing

import (
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/emit"
	"github.com/wikitab/wikitab/internal/model/node"
)

// Facts adds an edge for each, with its sentence.
func (b *Batch) Facts(d *node.Document, facts *emit.Facts) {
	for _, f := range facts.Facts {
		e := edge{Relation: f.Relation, Detail: f.Detail, Passage: b.passage(d, f.Section, f.Sentence), Confidence: string(f.Confidence)}
		e.From = b.argument(d, f.Subject, f.SubjectIRI, f.SubjectIsName, e.Passage)
		if f.ObjectIRI == f.SubjectIRI { // as in "is also known as", where only the words say something
			f.ObjectIRI = ""
		}
		if f.Object != "" {
			e.To = b.argument(d, f.Object, f.ObjectIRI, f.ObjectIsName, e.Passage)
		}
		if !f.IsPlain {
			e.Stance = f.Stance
		}
		if len(f.Direct) > 0 {
			e.Property = b.property(d, f.Direct[0].Predicate)
		}
		add(&b.part.Edges, e)
	}
}

// argument gives a name without a link one node within its article, or within all texts.
func (b *Batch) argument(d *node.Document, text string, iri rdf.IRI, isName bool, sentence ref) ref {
	scope := ""
	if d.IsArticle() {
		scope = string(d.IRI)
	}
	switch {
	case iri != "":
		return b.term(d, iri.Term())
	case isName:
		return b.named(graphNode{ID: "name " + scope + " " + text, Label: text, Kind: nameKind})
	}
	// "The film" of one sentence need not be that of another.
	return b.nodeOnce(nodeKey{phrase: text, passage: sentence}, graphNode{Label: text, Kind: valueKind})
}

// Links adds an edge to each entity, with the paragraph that first names it.
func (b *Batch) Links(d *node.Document, links *emit.Links) {
	drawn := map[rdf.IRI]bool{d.IRI: true}
	for _, m := range links.Mentions {
		if drawn[m.Resource] {
			continue
		}
		drawn[m.Resource] = true
		paragraph := d.Prose[m.Paragraph]
		add(&b.part.Edges, edge{
			From:       b.page(d),
			To:         b.term(d, m.Resource.Term()),
			Relation:   "mentions",
			Passage:    b.passage(d, paragraph.Section, paragraph.Text),
			Confidence: string(m.Score),
		})
	}
}

// passage adds one, unless it is the last that was added.
func (b *Batch) passage(d *node.Document, section doc.Section, text string) ref {
	p := passage{place: b.place(d, section), Text: text}
	if last := len(b.part.Passages); last > 0 && b.part.Passages[last-1] == p {
		return ref(last)
	}
	return add(&b.part.Passages, p)
}
