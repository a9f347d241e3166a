package formats

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/emit"
	"github.com/wikitab/wikitab/internal/model/node"
	"github.com/wikitab/wikitab/internal/output/drawing"
	"github.com/wikitab/wikitab/ontology"
)

var drawingLimit = emit.Limit{
	Triples: 300_000,
	Err:     errors.New("the page is past the limit of 300,000 triples for a graph page; write RDF instead"),
}

// Drawing writes a web page that draws the graph. What only says where a triple comes from is shown behind its edge.
type Drawing struct{ Title string }

func (f Drawing) Head() []byte              { return drawing.Head(f.Title) }
func (Drawing) Tail([]emit.Graph) []byte    { return drawing.Tail() }
func (Drawing) Unread(string, error) []byte { return nil }

func (Drawing) Start(batch doc.Batch) Part {
	return &drawingPart{
		part:     drawing.Part{Name: cmp.Or(batch[0].Stored.Batch, batch[0].ShortName())},
		rows:     map[rowPlace]int{},
		ofTriple: map[rdf.Triple]int{},
		ofTerm:   map[rdf.Term]int{},
		labels:   map[rdf.Term]string{},
	}
}

type drawingPart struct {
	emit.Discard
	part drawing.Part

	// These hold indexes of evidence.
	rows     map[rowPlace]int
	ofTriple map[rdf.Triple]int
	ofTerm   map[rdf.Term]int

	labels map[rdf.Term]string // of the nodes of rows and points
}

type rowPlace struct {
	table *doc.Table
	row   int
}

func (*drawingPart) Wants() emit.Wants {
	return emit.Wants{Cells: true, Statements: true, Limit: drawingLimit}
}

func (p *drawingPart) Encode(text *Text, _ []emit.Graph) error {
	*text.buffer = p.part.Append(*text.buffer)
	return nil
}

func evidenceAt(d *node.Document, section doc.Section, sentence string) drawing.Evidence {
	evidence := drawing.Evidence{Section: section.Place(), Sentence: sentence}
	if d.IsArticle() {
		evidence.URL = d.Address(section)
	}
	return evidence
}

// Cell notes the row behind a cell's triples. A point has no row, and takes that of its node's cells.
func (p *drawingPart) Cell(d *node.Document, cell emit.Cell) {
	at, known := p.ofTerm[cell.Subject]
	if !cell.IsPoint {
		at = p.row(d, rowPlace{cell.Table, cell.Row})
	}
	if !known {
		p.ofTerm[cell.Subject] = at
	}
	if !known && !cell.OfThing {
		p.labels[cell.Subject] = cmp.Or(cell.Point, rowLabel(p.part.Evidence[at].Cells))
	}
	if !cell.NamesThing {
		for _, triple := range cell.Triples {
			p.ofTriple[triple] = at
		}
	}
}

// Statement notes the row behind a recipe's triple.
func (p *drawingPart) Statement(d *node.Document, said emit.Statement) {
	p.ofTriple[said.Triple] = p.row(d, rowPlace{said.Table, said.Row})
}

func (p *drawingPart) row(d *node.Document, place rowPlace) int {
	at, known := p.rows[place]
	if known {
		return at
	}
	evidence := evidenceAt(d, place.table.Section, "")
	for i, cell := range place.table.Rows[place.row].Cells {
		if cell.Text != "" {
			evidence.Cells = append(evidence.Cells, [2]string{place.table.Columns[i].Key, cell.Text})
		}
	}
	p.rows[place] = p.part.AddEvidence(evidence)
	return p.rows[place]
}

// rowLabel is the start of a row's first cells.
func rowLabel(cells [][2]string) string {
	const mostCells, longest = 2, 40
	var texts []string
	for _, cell := range cells[:min(len(cells), mostCells)] {
		line, _, _ := strings.Cut(cell[1], "\n")
		texts = append(texts, message.Shorten(line, longest))
	}
	return cmp.Or(strings.Join(slices.Compact(texts), " · "), "row")
}

// provenance are the properties that say where something stands or comes from.
var provenance = []rdf.IRI{
	rdf.DCTerms + "isPartOf", rdf.DCTerms + "references", rdf.PROV + "wasAttributedTo", rdf.RDFS + "isDefinedBy",
}

func (p *drawingPart) Triples(d *node.Document, triples []rdf.Triple, ofOwnStep bool) {
	for _, t := range triples {
		at, known := p.ofTriple[t]
		if !known && slices.Contains(provenance, t.Predicate) {
			continue
		}
		for _, term := range []rdf.Term{t.Object, t.Subject} {
			if !known {
				at, known = p.ofTerm[term]
			}
		}
		if !known && !ofOwnStep {
			continue
		}
		if !known {
			at = p.part.AddEvidence(evidenceAt(d, doc.Section{}, ""))
			p.ofTerm[t.Subject] = at
		}
		from, to := p.term(d, t.Subject), p.term(d, t.Object)
		label := ontology.Prefixed(t.Predicate, d.Chapter)
		p.part.Edges = append(p.part.Edges, drawing.Edge{From: from, To: to, Label: label, Evidence: at})
	}
}

func (p *drawingPart) term(d *node.Document, term rdf.Term) int {
	if term.Kind == rdf.Literal {
		return p.part.AddNode(drawing.Node{Label: term.Value, Kind: drawing.Value})
	}
	label, kind := p.describe(d, term)
	return p.part.AddNode(drawing.Node{ID: term.Value, Label: label, Kind: kind})
}

func (p *drawingPart) describe(d *node.Document, term rdf.Term) (string, drawing.Kind) {
	iri := rdf.IRI(term.Value)
	stored, isStored := strings.CutPrefix(term.Value, string(d.Job.Base))
	title, isTitle := d.Chapter.TitleOf(term.Value)
	part, isPart := node.PartName(d.IRI, iri)
	_, isSubject := p.ofTerm[term]
	switch {
	case isStored:
		return stored, drawing.Row
	case iri == d.IRI:
		return title, drawing.Page
	case isSubject && isPart:
		return cmp.Or(p.labels[term], strings.ReplaceAll(part, "_", " ")), drawing.Row
	case isTitle:
		return title, drawing.Resource
	}
	return ontology.Prefixed(iri, d.Chapter), drawing.Resource
}

func (p *drawingPart) Facts(d *node.Document, facts *emit.Facts) {
	for _, f := range facts.Facts {
		at := p.part.AddEvidence(evidenceAt(d, f.Section, f.Sentence))
		from := p.argument(d, f.Subject, f.SubjectIRI, f.SubjectIsName, at)
		edge := drawing.Edge{From: from, To: from, Label: f.Relation, Evidence: at, Confidence: string(f.Confidence)}
		if f.Object != "" {
			edge.To = p.argument(d, f.Object, f.ObjectIRI, f.ObjectIsName, at)
		}
		if !f.IsPlain {
			edge.Stance = f.Stance
		}
		if len(f.Direct) > 0 {
			edge.Property = ontology.Prefixed(f.Direct[0].Predicate, d.Chapter)
		}
		p.part.Edges = append(p.part.Edges, edge)
	}
}

// argument gives a name without a link one node within its article, or within all texts.
func (p *drawingPart) argument(d *node.Document, text string, iri rdf.IRI, isName bool, evidence int) int {
	scope := ""
	if d.IsArticle() {
		scope = string(d.IRI)
	}
	switch {
	case iri != "":
		return p.term(d, iri.Term())
	case isName:
		return p.part.AddNode(drawing.Node{ID: "name " + scope + " " + text, Label: text, Kind: drawing.Name})
	}
	// "The film" of one sentence need not be that of another.
	return p.part.AddPhrase(text, evidence)
}

// Links draws an edge to each entity, with the paragraph that first names it.
func (p *drawingPart) Links(d *node.Document, links *emit.Links) {
	drawn := map[rdf.IRI]bool{d.IRI: true}
	for _, m := range links.Mentions {
		if drawn[m.Resource] {
			continue
		}
		drawn[m.Resource] = true
		paragraph := d.Prose[m.Paragraph]
		p.part.Edges = append(p.part.Edges, drawing.Edge{
			From:       p.term(d, d.IRI.Term()),
			To:         p.term(d, m.Resource.Term()),
			Label:      "mentions",
			Evidence:   p.part.AddEvidence(evidenceAt(d, paragraph.Section, paragraph.Text)),
			Confidence: string(m.Score),
		})
	}
}
