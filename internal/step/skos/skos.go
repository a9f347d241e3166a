// Package skos finds the concepts of a SKOS vocabulary in text, and writes them as the link step writes its entities.
package skos

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/data/dataset"
	"github.com/wikitab/wikitab/internal/model/node"
	"github.com/wikitab/wikitab/internal/model/record"
	"github.com/wikitab/wikitab/internal/step"
	"github.com/wikitab/wikitab/internal/step/annotation"
)

var errStale = errors.New("its text is no longer the one that was annotated; give the step a new `version`")

// ResultWriter writes what the step of that name has found.
type ResultWriter struct{ Step string }

// WriteResult gives each descriptor and each mention an annotation.
func (s ResultWriter) WriteResult(w *step.Writer, in *step.Input, result record.Result) (describesInput bool, err error) {
	var found Concepts
	if err := json.Unmarshal(result.Stored, &found); err != nil {
		return false, err
	}
	whole := rdf.IRI(in.IRI)
	stem := node.Part(whole, s.Step+"_")
	for _, d := range found.Descriptors {
		w.Add(whole.Term(), rdf.DCTerms+"subject", rdf.IRI(d.IRI).Term())
	}
	for i, d := range found.Descriptors {
		name := node.Numbered(stem, i+1)
		annotation.Write(w, name, annotation.Classifying, rdf.IRI(d.IRI), whole)
		annotation.Rank(w, name, d.Rank, float32(d.Score))
	}
	if len(found.Annotations) == 0 {
		return false, nil
	}
	return false, writeMentions(w, in, stem, found.Annotations)
}

func writeMentions(w *step.Writer, in *step.Input, stem rdf.IRI, mentions []Annotation) error {
	parts := in.Parts()
	var source rdf.IRI
	var text string
	var bytes, characters int // how far into the text the mentions are
	for i, a := range mentions {
		if i == 0 || a.Part != mentions[i-1].Part {
			at := slices.IndexFunc(parts, func(t dataset.Text) bool { return t.Name == a.Part })
			if at < 0 {
				return errStale
			}
			source, text = writePart(w, in, parts[at]), parts[at].Text
			bytes, characters = 0, 0
		}
		for ; characters < a.Start; characters++ {
			_, size := utf8.DecodeRuneInString(text[bytes:])
			bytes += size
		}
		after, found := strings.CutPrefix(text[bytes:], a.Text)
		if !found {
			return errStale
		}
		name := node.Numbered(stem, i+1)
		annotation.Write(w, name, annotation.Identifying, rdf.IRI(a.IRI), annotation.TargetOf(name))
		annotation.Select(w, annotation.TargetOf(name), annotation.Quote{
			Source: source, Before: text[:bytes], Exact: a.Text, After: after, Start: a.Start, End: a.End,
		})
	}
	return nil
}

// writePart puts the text that mentions point into in the graph.
func writePart(w *step.Writer, in *step.Input, part dataset.Text) rdf.IRI {
	source := node.Part(rdf.IRI(in.IRI), wiki.LocalName(part.Name))
	w.Add(source.Term(), rdf.RDF+"value", rdf.Text(part.Text, in.Language()))
	w.Add(source.Term(), rdf.RDFS+"label", rdf.Text(part.Name, ""))
	w.Add(source.Term(), rdf.DCTerms+"isPartOf", rdf.IRI(in.IRI).Term())
	if in.URL != "" {
		w.Add(source.Term(), rdf.PROV+"wasDerivedFrom", rdf.IRI(in.URL).Term())
	}
	return source
}
