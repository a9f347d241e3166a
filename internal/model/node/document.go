package node

import (
	"strconv"
	"strings"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/doc"
)

// joint stands between a node's name and that of a part. Parts and datasets may hold it too, so no name is cut at it.
const joint = "__"

// TextNames starts the name of a text or a web page that has no other. Its digest follows.
const TextNames = "urn:wikitab:text:"

// Part names something that belongs to a node.
func Part(whole rdf.IRI, name string) rdf.IRI { return whole + joint + rdf.IRI(name) }

// Child names a document that a step has made of a stored one. No record's name has a slash.
func Child(parent rdf.IRI, name string) rdf.IRI { return parent + "/" + rdf.IRI(name) }

// Numbered is the node of that number, from 1, among those whose names have a stem.
func Numbered(stem rdf.IRI, number int) rdf.IRI {
	var digits [20]byte
	return stem + rdf.IRI(strconv.AppendInt(digits[:0], int64(number), 10))
}

// Titled is Part for a name that is free text, such as a heading.
func Titled(whole rdf.IRI, text string) rdf.IRI {
	return Part(whole, wiki.LocalName(wiki.CleanTitle(text)))
}

// PartName is the reverse of Part, for a whole that is known.
func PartName(whole, part rdf.IRI) (name string, isPart bool) {
	return strings.CutPrefix(string(part), string(whole)+joint)
}

// Document is a document with the names that a job gives it and its parts. It is for one goroutine.
type Document struct {
	*doc.Document
	Job *Job
	IRI rdf.IRI // an article's resource, another document's node or the dataset of rows; "" if it has no Digest either

	resources string
	links     map[string]link // by title. A row, its statements and later rows all name the same ones.
}

// link is where a title leads.
type link struct {
	target   string
	resource rdf.IRI
}

// Name gives a document its names.
func (j *Job) Name(d *doc.Document) *Document {
	named := &Document{Document: d, Job: j, resources: d.Chapter.Resources()}
	switch {
	case d.IsArticle():
		named.IRI = Resource(d.Chapter, d.Title)
	case d.Origin == doc.Rows:
		named.IRI = j.Dataset(d.Stored.Dataset)
	case d.IsStored():
		named.IRI = j.Record(&d.Stored.Records[0])
	case d.Digest != "":
		named.IRI = TextNames + rdf.IRI(d.Digest)
	}
	return named
}

// Address is where a reader finds a section of an article.
func (d *Document) Address(section doc.Section) string { return d.URL(d.Job.Wiki, section.Anchor) }

// Target follows a redirect, if the job knows it.
func (d *Document) Target(title string) string { return d.follow(title).target }

func (d *Document) follow(title string) link {
	found, isKnown := d.links[title]
	if isKnown {
		return found
	}
	found.target = title
	if d.Job.Redirect != nil && d.Chapter == d.Job.Chapter {
		found.target = d.Job.Redirect(title)
	}
	found.resource = rdf.IRI(wiki.Under(d.resources, found.target))
	if d.links == nil {
		const cellsPerLink = 6
		d.links = make(map[string]link, min(d.Size.Cells/cellsPerLink, mostKeptLinks))
	}
	if len(d.links) < mostKeptLinks {
		d.links[title] = found
	}
	return found
}

const mostKeptLinks = 1 << 14

// Link is the resource that a link to a title names.
func (d *Document) Link(title string) rdf.Term { return d.follow(title).resource.Term() }

// Resolve turns the title in a resource's term into its IRI. A spreadsheet's cell may be an IRI already.
func (d *Document) Resolve(term rdf.Term) rdf.Term {
	if term.Kind == rdf.Resource && !IsAddress(term.Value) {
		return d.Link(term.Value)
	}
	return term
}

// IsAddress is never true of a title, which starts with a capital.
func IsAddress(text string) bool {
	isHTTP := strings.HasPrefix(text, "http://") || strings.HasPrefix(text, "https://")
	return isHTTP && rdf.ValidIRI(text) == nil
}

// ProseStem starts the names of the nodes that are made of the document's prose. A text has no resource, and a crawl
// may have several copies of an article, so those are named by their content.
func (d *Document) ProseStem() rdf.IRI {
	switch {
	case d.Digest != "" && !d.IsArticle():
		return d.IRI + ":"
	case d.IRI != "" && d.Capture.ID == "":
		return Part(d.IRI, "")
	}
	var prose []byte
	for _, paragraph := range d.Prose {
		prose = append(append(prose, paragraph.Text...), '\n')
	}
	return TextNames + rdf.IRI(doc.DigestOf(d.Capture, prose)) + ":"
}

// TableStems start the names of a section's tables and of their rows, or of its lists and their items.
func (d *Document) TableStems(table *doc.Table) (tables, rows rdf.IRI) {
	section := Titled(d.IRI, table.Section.Key())
	if table.IsList() {
		return Part(section, "list"), Part(section, "item")
	}
	return Part(section, "table"), Part(section, "row")
}

// IsMade tells a node that wikitab has named from a resource of the world. MediaWiki joins spaces that follow each other,
// so no article's name holds the joint.
func IsMade(term rdf.Term) bool {
	if term.Kind != rdf.Resource {
		return false
	}
	return strings.HasPrefix(term.Value, "urn:wikitab:") || isInDBpedia(term) && strings.Contains(term.Value, joint)
}

func isInDBpedia(term rdf.Term) bool { return strings.Contains(term.Value, "dbpedia.org/resource/") }
