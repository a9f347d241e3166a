package extractor

import (
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/data/dataset"
	"github.com/wikitab/wikitab/internal/model/record"
	"github.com/wikitab/wikitab/internal/step"
)

// concepts writes what a step on a vocabulary has found, as the link step writes its entities.
func (w *pageWriter) concepts(name Step, in *step.Input, result record.Result) error {
	var found step.Concepts
	if err := json.Unmarshal(result.Stored, &found); err != nil {
		return err
	}
	whole := rdf.IRI(in.IRI).Term()
	node := func(i int) rdf.Term { return rdf.IRI(in.IRI + "__" + string(name) + "_" + strconv.Itoa(i+1)).Term() }
	for _, d := range found.Descriptors {
		w.add(whole, rdf.DCTerms+"subject", rdf.IRI(d.IRI).Term())
	}
	for i, d := range found.Descriptors {
		w.annotation(name, node(i), "classifying", rdf.IRI(d.IRI), whole)
		w.rank(node(i), d.Rank, float32(d.Score))
	}
	var parts []dataset.Text
	var source rdf.Term
	var text string
	var bytes, characters int // how far into the text the annotations are
	for i, a := range found.Annotations {
		if i == 0 {
			parts = in.Parts()
		}
		if i == 0 || a.Part != found.Annotations[i-1].Part {
			at := slices.IndexFunc(parts, func(t dataset.Text) bool { return t.Name == a.Part })
			if at < 0 {
				return errStale
			}
			source, text, bytes, characters = rdf.IRI(in.IRI+"__"+wiki.LocalName(a.Part)).Term(), parts[at].Text, 0, 0
			w.add(source, rdf.RDF+"value", rdf.Text(text, w.page.Language))
			w.add(source, rdf.RDFS+"label", rdf.Text(a.Part, ""))
			w.add(source, rdf.DCTerms+"isPartOf", whole)
			if in.URL != "" {
				w.add(source, rdf.PROV+"wasDerivedFrom", rdf.IRI(in.URL).Term())
			}
		}
		for ; characters < a.Start; characters++ {
			_, size := utf8.DecodeRuneInString(text[bytes:])
			bytes += size
		}
		if !strings.HasPrefix(text[bytes:], a.Text) {
			return errStale
		}
		target := part(node(i), "target")
		w.annotation(name, node(i), "identifying", rdf.IRI(a.IRI), target)
		w.selectText(target, source, text[:bytes], a.Text, text[bytes+len(a.Text):], [2]int{a.Start, a.End})
	}
	return nil
}

var errStale = errors.New("its text is no longer the one that was annotated; give the step a new `version`")
