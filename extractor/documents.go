package extractor

import (
	"cmp"
	"net/url"
	"strconv"
	"strings"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/record"
	"github.com/wikitab/wikitab/internal/run/runner"
)

const defaultBase rdf.IRI = "urn:wikitab:data:"

// baseOf ends in a sign after which a name can follow.
func baseOf(given rdf.IRI) rdf.IRI {
	if base := cmp.Or(given, defaultBase); strings.ContainsRune("/#:", rune(base[len(base)-1])) {
		return base
	}
	return given + "/"
}

func (e *Extractor) datasetNode(name string) rdf.IRI { return e.base + rdf.IRI(name) }

// documentNode depends on no file's name or format.
func (e *Extractor) documentNode(dataset, id string) rdf.IRI {
	if strings.Trim(id, ".") == "" { // a parser would resolve it away
		id = strings.ReplaceAll(id, ".", "%2E")
	} else {
		id = url.PathEscape(id)
	}
	return e.datasetNode(dataset) + "/" + rdf.IRI(id)
}

func nameOf(d *record.Record) string { return d.Dataset + "/" + d.ID }

// turnTo makes a page the one that is written. One that is no article has a node in place of a resource.
func (w *pageWriter) turnTo(p *doc.Document, node rdf.IRI) {
	w.page, w.resources, w.node, w.subjects = p, p.Chapter.Resources(), "", nil
	if w.subject = w.resources + wiki.LocalName(p.Title); !p.IsArticle() && node != "" {
		w.subject, w.node = string(node), node
	}
}

// turns goes to the page or, of a dataset, to its rows or each of its documents that has HTML or text.
func (w *pageWriter) turns(yield func() bool) {
	whole := w.whole
	switch {
	case whole.Added == nil:
		yield()
	case whole.Added.Parts == nil:
		w.turnTo(whole, w.datasetNode(whole.Title))
		yield()
	default:
		for i, part := range whole.Added.Parts {
			if d := &whole.Added.Documents[i]; part.Document != nil && w.isWanted(d) {
				if w.turnTo(part.Document, w.documentNode(d.Dataset, d.ID)); !yield() {
					return
				}
			}
		}
	}
}

// isWanted is false for all documents but the one that is being explained.
func (w *pageWriter) isWanted(d *record.Record) bool { return w.only == "" || w.only == d.ID }

// during counts what a step does with each page. Its work says how many documents gave something.
func (w *pageWriter) during(step Step, work func() (selected int)) {
	if !w.steps.Has(step) && !w.isResult {
		return
	}
	counts, before := StepCounts{Step: step, Read: 1}, len(w.triples)
	if added := w.whole.Added; added != nil {
		counts.Read = len(added.Documents)
		for i, part := range added.Parts {
			if part.Err != nil && w.isWanted(&added.Documents[i]) {
				counts.Failed++
				w.fail(&added.Documents[i], part.Err)
			}
		}
	}
	for range w.turns {
		counts.Selected += work()
	}
	counts.Triples = len(w.triples) - before
	w.Steps = append(w.Steps, counts)
}

// fail notes a document's first failure. A Wikipedia page has no dataset.
func (w *pageWriter) fail(d *record.Record, cause error) {
	name := d.ID
	if d.Dataset != "" {
		name = nameOf(d)
	}
	if w.failed == nil {
		w.failed = map[string]bool{}
	}
	if !w.failed[name] {
		w.failed[name], w.Failures = true, append(w.Failures, runner.Failure{Name: name + placeIn(d), Err: cause})
	}
}

// placeIn is where a document was added from, in brackets.
func placeIn(d *record.Record) string {
	switch {
	case d.File == "":
		return ""
	case d.Line == 0:
		return " (" + d.File + ")"
	}
	return " (" + d.File + ":" + strconv.Itoa(d.Line) + ")"
}
