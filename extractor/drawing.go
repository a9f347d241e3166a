package extractor

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/output/drawing"
	"github.com/wikitab/wikitab/internal/text/openie"
	"github.com/wikitab/wikitab/ontology"
)

// drawer makes a page's part of the drawing. What only says where a triple comes from is shown behind its edge.
type drawer struct {
	*pageWriter
	drawing.Part

	rows     map[rowPlace]int // the index of each row's evidence
	ofTriple map[rdf.Triple]int
	ofTerm   map[rdf.Term]int
}

type rowPlace struct {
	table *doc.Table
	row   int
}

func (e *Extractor) drawingLayout(ctx context.Context) layout {
	title := strings.ReplaceAll(e.pages.Selection.Name(), "_", " ")
	return layout{head: drawing.Head(title), tail: func(*Report) ([]byte, error) { return drawing.Tail(), nil }, page: func(text []byte, p *doc.Document) ([]byte, PageReport) {
		d := &drawer{rows: map[rowPlace]int{}, ofTriple: map[rdf.Triple]int{}, ofTerm: map[rdf.Term]int{}}
		d.pageWriter, d.Name = e.newPageWriter(p, nil, d.cell), shortName(p)
		d.isDrawn = true
		d.during(Tables, d.drawn(d.tables))
		d.during(Lists, d.drawn(d.lists))
		d.during(Facts, func() int {
			claims := d.claims()
			for i := range claims {
				d.claim(&claims[i])
			}
			return count.If(len(claims) > 0)
		})
		d.during(Link, func() int {
			found := d.entities()
			d.mentions(found)
			return count.If(len(found.mentions) > 0)
		})
		d.drawn(func() int { d.ownSteps(ctx); return 0 })()
		if d.refusal != nil {
			return text, d.PageReport
		}
		d.Triples = len(d.triples)
		return d.Append(text), d.PageReport
	}}
}

// drawn draws the triples of some work.
func (d *drawer) drawn(work func() int) func() int {
	return func() int {
		before := len(d.triples)
		selected := work()
		if d.refusal != nil {
			return selected
		}
		for _, triple := range d.triples[before:] {
			d.triple(triple)
		}
		return selected
	}
}

func (d *drawer) evidenceAt(section doc.Section) drawing.Evidence {
	evidence := drawing.Evidence{Section: placeOf(section)}
	if d.page.IsArticle() {
		evidence.URL = d.page.URL(d.pages.Wiki, section.Anchor)
	}
	return evidence
}

// cell notes the row behind a cell's triples. An entry's dimension has no row, and takes that of the entry's cells.
func (d *drawer) cell(cell writtenCell) {
	at, known := d.ofTerm[cell.subject]
	if !known || cell.plan.role != unpivoted {
		at = d.row(rowPlace{cell.table, cell.row})
	}
	if !known {
		d.ofTerm[cell.subject] = at
	}
	if cell.plan.role != naming || cell.triples[0].Subject == cell.subject {
		for _, triple := range cell.triples {
			d.ofTriple[triple] = at
		}
	}
}

func (d *drawer) row(place rowPlace) int {
	at, known := d.rows[place]
	if !known {
		evidence := d.evidenceAt(place.table.Section)
		for i, cell := range place.table.Rows[place.row].Cells {
			if cell.Text != "" {
				evidence.Cells = append(evidence.Cells, [2]string{place.table.Columns[i].Key, cell.Text})
			}
		}
		at = d.AddEvidence(evidence)
		d.rows[place] = at
	}
	return at
}

func (d *drawer) triple(t rdf.Triple) {
	at, known := d.ofTriple[t]
	if !known && (t.Predicate == rdf.DCTerms+"isPartOf" || t.Predicate == rdf.DCTerms+"references" || isProvenance(t)) {
		return
	}
	for _, term := range []rdf.Term{t.Object, t.Subject} {
		if !known {
			at, known = d.ofTerm[term]
		}
	}
	if !known && len(d.done.Answers) > 0 { // of an own step
		at, known = d.AddEvidence(d.evidenceAt(doc.Section{})), true
		d.ofTerm[t.Subject] = at
	}
	if known {
		d.Edges = append(d.Edges, drawing.Edge{From: d.term(t.Subject), To: d.term(t.Object), Label: d.prefixed(t.Predicate), Evidence: at})
	}
}

func (d *drawer) prefixed(iri rdf.IRI) string { return ontology.Prefixed(iri, d.page.Chapter) }

func (d *drawer) term(term rdf.Term) int {
	if term.Kind == rdf.Literal {
		return d.AddNode(drawing.Node{Label: term.Value, Kind: drawing.Value})
	}
	node := drawing.Node{ID: term.Value, Kind: drawing.Resource}
	title, isTitle := d.page.Chapter.TitleOf(term.Value)
	switch at, isSubject := d.ofTerm[term]; {
	case strings.HasPrefix(term.Value, string(d.base)):
		node.Label, node.Kind = strings.TrimPrefix(term.Value, string(d.base)), drawing.Row
	case term.Value == d.subject:
		node.Label, node.Kind = title, drawing.Page
	case isSubject && strings.HasPrefix(term.Value, d.subject+"__"):
		node.Label, node.Kind = rowName(d.Evidence[at].Cells, term.Value), drawing.Row
	case isTitle:
		node.Label = title
	default:
		node.Label = d.prefixed(rdf.IRI(term.Value))
	}
	return d.AddNode(node)
}

// rowName is a row's first cells or, for an entry, its point.
func rowName(cells [][2]string, iri string) string {
	if ending := iri[strings.LastIndex(iri, "__")+len("__"):]; !strings.HasPrefix(ending, "row") && !strings.HasPrefix(ending, "item") {
		return strings.ReplaceAll(ending, "_", " ")
	}
	var texts []string
	for _, cell := range cells[:min(len(cells), 2)] {
		line, _, _ := strings.Cut(cell[1], "\n")
		texts = append(texts, message.Shorten(line, 40))
	}
	return cmp.Or(strings.Join(slices.Compact(texts), " · "), "row")
}

func (d *drawer) claim(c *claim) {
	evidence := d.evidenceAt(c.Section)
	evidence.Sentence = c.Sentence
	at := d.AddEvidence(evidence)
	edge := drawing.Edge{From: d.end(c.Subject, at), Label: c.Relation, Evidence: at, Confidence: c.confidence()}
	if edge.To = edge.From; c.Object.Text != "" {
		edge.To = d.end(c.Object, at)
	}
	if c.Stance != openie.Plain {
		edge.Stance = string(c.Stance)
	}
	if len(c.direct) > 0 {
		edge.Property = d.prefixed(c.direct[0].Predicate)
	}
	d.Edges = append(d.Edges, edge)
}

// mentions draws an edge to each entity, with the paragraph that first names it.
func (d *drawer) mentions(found entities) {
	drawn := map[string]bool{d.page.Title: true}
	for _, m := range found.mentions {
		if drawn[m.Title] {
			continue
		}
		drawn[m.Title] = true
		evidence := d.evidenceAt(d.page.Prose[m.Passage].Section)
		evidence.Sentence = d.page.Prose[m.Passage].Text
		d.Edges = append(d.Edges, drawing.Edge{
			From: d.term(rdf.IRI(d.subject).Term()), To: d.term(d.linking.resource(m.Title).Term()),
			Label: "mentions", Evidence: d.AddEvidence(evidence), Confidence: twoPlaces(m.Score),
		})
	}
}

// end is the node of an argument. A name without a link is one node within its article, or within all texts.
func (d *drawer) end(a openie.Argument, evidence int) int {
	scope := d.subject
	if !d.page.IsArticle() {
		scope = ""
	}
	switch {
	case a.Title != "":
		return d.term(d.resource(a.Title))
	case a.Type == openie.Person || a.Type == openie.Organization || a.Type == openie.Location || a.Type == openie.OtherName:
		return d.AddNode(drawing.Node{ID: "name " + scope + " " + a.Text, Label: a.Text, Kind: drawing.Name})
	}
	// "The film" of one sentence need not be that of another.
	return d.AddPhrase(a.Text, evidence)
}
