// Package node builds the IRI of every node that wikitab makes: jobs, graphs, documents, tables, rows and facts.
package node

import (
	"cmp"
	"strings"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/record"
)

const defaultBase rdf.IRI = "urn:wikitab:data:"

// Job holds the names that all documents of a run share.
type Job struct {
	Base       rdf.IRI // of datasets and their documents
	Collection rdf.IRI // all that any job writes, so that a page's triples do not depend on the job that read it
	Output     rdf.IRI // this job's
	Wiki       string  // the address that stands in for Wikipedia's, or ""
	Chapter    wiki.Chapter
	Redirect   func(title string) string // follows one in that chapter; may be nil
}

// NewJob takes the user's base, which may be "".
func NewJob(chapter wiki.Chapter, base rdf.IRI, name string) *Job {
	collection := rdf.IRI("urn:wikitab:" + chapter)
	if base != "" {
		collection = Base(base) + rdf.IRI("graph/"+chapter)
	}
	return &Job{Base: Base(base), Collection: collection, Output: under(collection, name), Chapter: chapter}
}

// Base is the user's, or else the default. It ends in a sign after which a name can follow.
func Base(given rdf.IRI) rdf.IRI {
	base := cmp.Or(given, defaultBase)
	if strings.ContainsRune("/#:", rune(base[len(base)-1])) {
		return base
	}
	return base + "/"
}

func under(parent rdf.IRI, name string) rdf.IRI {
	if strings.HasPrefix(string(parent), "urn:") {
		return parent + ":" + rdf.IRI(name)
	}
	return parent + "/" + rdf.IRI(name)
}

// Graph is the default name of a step's graph.
func (j *Job) Graph(step string) rdf.IRI { return under(j.Output, step) }

// Agent stands for one of the user's own steps.
func (j *Job) Agent(step string) rdf.IRI { return j.Graph(step) + "_agent" }

// BuiltInAgent stands for a built-in step, in all jobs.
func BuiltInAgent(step string) rdf.IRI { return rdf.IRI("urn:wikitab:step:" + step) }

// Dataset names one of the store's.
func (j *Job) Dataset(name string) rdf.IRI { return j.Base + rdf.IRI(name) }

// Record names a stored document. It depends on no file's name or format, and its ID is encoded as an RML template does it.
func (j *Job) Record(r *record.Record) rdf.IRI {
	id := string(rdf.AppendSegment(nil, r.ID, false))
	if strings.Trim(id, ".") == "" { // a parser would resolve it away
		id = strings.ReplaceAll(id, ".", "%2E")
	}
	return j.Dataset(r.Dataset) + "/" + rdf.IRI(id)
}

// Field is the property of a field that has no other.
func Field(base rdf.IRI, name string) rdf.IRI { return Base(base) + "field/" + rdf.IRI(name) }

// Property is a chapter's dbp: property.
func Property(chapter wiki.Chapter, name string) rdf.IRI { return rdf.IRI(chapter.Properties() + name) }

// SectionProperty is the dbp: property that is named after a heading, or after a relation's words.
func SectionProperty(chapter wiki.Chapter, section string) rdf.IRI {
	return Property(chapter, cmp.Or(header.OwnName(section), "section"))
}

// Resource is what a title names.
func Resource(chapter wiki.Chapter, title string) rdf.IRI {
	return rdf.IRI(wiki.Under(chapter.Resources(), title))
}
