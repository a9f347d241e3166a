package extractor

import (
	"strconv"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/doc"
)

const (
	oaTerms   rdf.IRI = "http://www.w3.org/ns/oa#"
	linkTerms rdf.IRI = "urn:wikitab:link:" // for what no standard vocabulary says
)

var linkPrefixes = []rdf.Prefix{{Name: "oa", Namespace: oaTerms}, {Name: "link", Namespace: linkTerms}}

// annotate writes W3C Web Annotations. Their source is a paragraph whose text is in the graph, since positions in the
// page itself would depend on how its markup is read.
func (w *pageWriter) annotate(found entities) {
	if len(found.mentions) == 0 {
		return
	}
	stem := w.stem("")
	node := func(kind string, number int) rdf.Term { return rdf.IRI(stem + kind + strconv.Itoa(number)).Term() }
	for i, at := range w.positions(found.mentions) {
		m := found.mentions[i]
		source := node("paragraph", m.Passage+1)
		if paragraph := w.page.Prose[m.Passage]; i == 0 || found.mentions[i-1].Passage != m.Passage {
			w.add(source, rdf.RDF+"value", rdf.Text(paragraph.Text, w.page.Language))
			w.addSource(source, paragraph.Section)
		}
		annotation := node("link", i+1)
		target := part(annotation, "target")
		w.annotation(Link, annotation, "identifying", w.linking.iri(m.Title), target)
		w.add(annotation, rdf.ITS+"taConfidence", rdf.Typed(twoPlaces(m.Score), xsdDouble))
		text := w.page.Prose[m.Passage].Text
		w.selectText(target, source, text[:m.Start], text[m.Start:m.End], text[m.End:], at)
	}
	whole := rdf.IRI(stem + "text").Term()
	for i, s := range found.salient {
		if i == 0 {
			w.addSource(whole, doc.Section{})
		}
		annotation := node("salient", i+1)
		w.annotation(Link, annotation, "tagging", w.linking.iri(s.Title), whole)
		w.rank(annotation, i+1, s.Score)
	}
}

func (w *pageWriter) rank(annotation rdf.Term, rank int, score float32) {
	w.add(annotation, linkTerms+"rank", rdf.Typed(strconv.Itoa(rank), xsdInteger))
	w.add(annotation, linkTerms+"salience", rdf.Typed(twoPlaces(score), xsdDouble))
}

func part(whole rdf.Term, name string) rdf.Term { return rdf.IRI(whole.Value + "_" + name).Term() }

func (w *pageWriter) annotation(step Step, node rdf.Term, motive, body rdf.IRI, target rdf.Term) {
	w.add(node, rdf.RDF+"type", (oaTerms + "Annotation").Term())
	w.add(node, oaTerms+"motivatedBy", (oaTerms + motive).Term())
	w.add(node, oaTerms+"hasBody", body.Term())
	w.add(node, oaTerms+"hasTarget", target)
	w.attribute(node, step)
}

// selectText makes target the stretch of a paragraph that a mention takes.
func (w *pageWriter) selectText(target, source rdf.Term, before, exact, after string, at [2]int) {
	quote, position := part(target, "quote"), part(target, "position")
	w.add(target, rdf.RDF+"type", (oaTerms + "SpecificResource").Term())
	w.add(target, oaTerms+"hasSource", source)
	w.add(target, oaTerms+"hasSelector", quote)
	w.add(target, oaTerms+"hasSelector", position)

	prefix, suffix := around(before, after)
	w.add(quote, rdf.RDF+"type", (oaTerms + "TextQuoteSelector").Term())
	w.add(quote, oaTerms+"exact", rdf.Text(exact, ""))
	if prefix != "" {
		w.add(quote, oaTerms+"prefix", rdf.Text(prefix, ""))
	}
	if suffix != "" {
		w.add(quote, oaTerms+"suffix", rdf.Text(suffix, ""))
	}

	w.add(position, rdf.RDF+"type", (oaTerms + "TextPositionSelector").Term())
	w.add(position, oaTerms+"start", rdf.Typed(strconv.Itoa(at[0]), xsdNonNegative))
	w.add(position, oaTerms+"end", rdf.Typed(strconv.Itoa(at[1]), xsdNonNegative))
}

// around keeps the whole characters that stand next to a quote.
func around(before, after string) (prefix, suffix string) {
	const most = 32 // bytes
	from, to := max(len(before)-most, 0), min(len(after), most)
	for from < len(before) && !utf8.RuneStart(before[from]) {
		from++
	}
	for to > 0 && to < len(after) && !utf8.RuneStart(after[to]) {
		to--
	}
	return before[from:], after[:to]
}
