// Package annotation writes W3C Web Annotations, for the steps that find entities and concepts in text.
package annotation

import (
	"strconv"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/emit"
	"github.com/wikitab/wikitab/internal/step"
)

const (
	oaTerms   rdf.IRI = "http://www.w3.org/ns/oa#"
	linkTerms rdf.IRI = "urn:wikitab:link:" // for what no standard vocabulary says
)

// Prefixes are those of its terms.
var Prefixes = []rdf.Prefix{{Name: "oa", Namespace: oaTerms}, {Name: "link", Namespace: linkTerms}}

// Motive is why a body is attached to a target.
type Motive rdf.IRI

// The motives.
const (
	Identifying = Motive(oaTerms + "identifying") // a name stands for it
	Tagging     = Motive(oaTerms + "tagging")     // it is one of a text's main entities
	Classifying = Motive(oaTerms + "classifying") // the text is about it
)

// Write attaches a body to a target.
func Write(w *step.Writer, annotation rdf.IRI, motive Motive, body, target rdf.IRI) {
	subject := annotation.Term()
	w.Add(subject, rdf.RDF+"type", (oaTerms + "Annotation").Term())
	w.Add(subject, oaTerms+"motivatedBy", rdf.IRI(motive).Term())
	w.Add(subject, oaTerms+"hasBody", body.Term())
	w.Add(subject, oaTerms+"hasTarget", target.Term())
	w.Attribute(subject)
}

// Rank gives an annotation its place among those of a text, from 1.
func Rank(w *step.Writer, annotation rdf.IRI, rank int, score float32) {
	w.Add(annotation.Term(), linkTerms+"rank", rdf.Typed(strconv.Itoa(rank), rdf.XSD+"integer"))
	w.Add(annotation.Term(), linkTerms+"salience", rdf.Typed(string(emit.Score(score)), rdf.XSD+"double"))
}

// TargetOf names the stretch of text that an annotation is about.
func TargetOf(annotation rdf.IRI) rdf.IRI { return annotation + "_target" }

// Quote is a stretch of a text.
type Quote struct {
	Source               rdf.IRI // whose value is the text
	Before, Exact, After string
	Start, End           int // in Unicode code points
}

// Select says which stretch a target is.
func Select(w *step.Writer, target rdf.IRI, q Quote) {
	subject, quote, position := target.Term(), (target + "_quote").Term(), (target + "_position").Term()
	w.Add(subject, rdf.RDF+"type", (oaTerms + "SpecificResource").Term())
	w.Add(subject, oaTerms+"hasSource", q.Source.Term())
	w.Add(subject, oaTerms+"hasSelector", quote)
	w.Add(subject, oaTerms+"hasSelector", position)

	prefix, suffix := around(q.Before, q.After)
	w.Add(quote, rdf.RDF+"type", (oaTerms + "TextQuoteSelector").Term())
	w.Add(quote, oaTerms+"exact", rdf.Text(q.Exact, ""))
	if prefix != "" {
		w.Add(quote, oaTerms+"prefix", rdf.Text(prefix, ""))
	}
	if suffix != "" {
		w.Add(quote, oaTerms+"suffix", rdf.Text(suffix, ""))
	}

	const offsetType = rdf.XSD + "nonNegativeInteger"
	w.Add(position, rdf.RDF+"type", (oaTerms + "TextPositionSelector").Term())
	w.Add(position, oaTerms+"start", rdf.Typed(strconv.Itoa(q.Start), offsetType))
	w.Add(position, oaTerms+"end", rdf.Typed(strconv.Itoa(q.End), offsetType))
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
