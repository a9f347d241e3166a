// Package doc is the model that every reader fills and every step reads: documents, with their tables, lists and prose.
package doc

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"path/filepath"
	"strconv"

	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/passage"
)

// Origin says what a document is.
type Origin uint8

// The origins.
const (
	Article Origin = iota // a wiki's page, whose title names a resource
	WebPage               // any other HTML
	Text                  // prose without markup
	Rows                  // some consecutive rows of a spreadsheet, which are its one table
	Object                // a JSON object that holds neither HTML nor text
)

// Document is the one thing that steps read: its identity, tables, lists and prose.
type Document struct {
	Origin   Origin
	Title    string
	Chapter  wiki.Chapter
	Language string // the tag of its text
	Revision int64  // 0 if unknown
	File     string // names a document that is no article
	Capture  Capture
	Digest   string // names a page or a text that is neither an article nor stored; "" if only its prose is read
	Caption  string // the title element of a page that is no article; set with Prose
	SiteName string // what such a page calls its site, or ""; set with Prose
	Tables   []*Table
	Lists    []List      // nil until ReadLists is called
	Prose    []Paragraph // nil until ReadProse is called
	Named    []Anchor    // an article's distinct links in its prose, tables and lists, but not in its boxes; set with Prose
	About    About       // zero until ReadAbout is called
	// Anchors are nil, and Wikidata is "", until ReadAnchors is called.
	Anchors  []Anchor
	Wikidata string
	// OtherDollars says that the page speaks of a dollar that is not the US one, and its tables have a $.
	OtherDollars bool
	Stored       Stored // zero unless it is of a dataset
	Source       []byte // its HTML, if that was asked for; it lasts only while the page is worked on
	Size         Size   // of its tables and lists

	Host string // of the wiki that it says it is from, by which links are told from outside ones
}

// IsArticle tells whether the document's title names a resource.
func (p *Document) IsArticle() bool { return p.Origin == Article }

// ListTables gives the lists in the form of tables.
func (p *Document) ListTables() []*Table {
	tables := make([]*Table, len(p.Lists))
	for i, list := range p.Lists {
		tables[i] = list.Table
	}
	return tables
}

// Name is the article's title, or else the name of its file.
func (p *Document) Name() string { return cmp.Or(p.File, p.Title) }

// ShortName is the name without any folder, for outputs that are made to be published.
func (p *Document) ShortName() string {
	if p.IsArticle() || p.Capture.ID != "" || p.IsStored() {
		return p.Name()
	}
	return filepath.Base(p.File)
}

// URL is the address of the page's revision, at a heading's anchor if there is one.
// The base is the wiki's, or "" for Wikipedia.
func (p *Document) URL(base, anchor string) string {
	if base == "" {
		base = "https://" + p.Chapter.Host()
	}
	address := base + "/wiki/" + wiki.URLPath(p.Title)
	if p.Revision != 0 {
		address += "?oldid=" + strconv.FormatInt(p.Revision, 10)
	}
	if anchor != "" {
		address += "#" + wiki.URLPath(anchor)
	}
	return address
}

// Identity is what is known of a page from outside. It counts where the page does not state its own.
type Identity struct {
	Title    string
	Chapter  wiki.Chapter
	Revision int64
	Named    bool   // the title counts even then
	File     string // the name of a file that need not be from a wiki; see Document.File
	Capture  Capture
}

// Capture says which record of a crawl a page is. It is zero for any other page.
type Capture struct{ ID, Address string }

// DigestOf tells a document's content from any other, and from the same in another record of a crawl.
func DigestOf(capture Capture, content []byte) string {
	const digestBytes = 12
	sum := sha256.New()
	sum.Write([]byte(capture.ID))
	sum.Write(content)
	return hex.EncodeToString(sum.Sum(nil)[:digestBytes])
}

// List is one of the article's own lists: no reference list, navigation or part of a data table.
// Lists that follow each other under one heading with no prose between them, as columns do, are one.
type List struct {
	Section Section
	Items   int      // at any depth
	Table   *Table   // its items, in their parts
	Texts   []string // each item's whole text, beside Table.Rows
}

// Paragraph is a paragraph of a page's own prose.
type Paragraph struct {
	passage.Passage
	Section Section
}

// About is what a page says of its own subject.
type About struct {
	Lead          passage.Passage // the first paragraph of the lead
	Description   string          // the short description
	Categories    []string        // without their namespace; hidden ones may be among them
	Infobox       string          // the classes of the first infobox, and its template's name if the page shows it
	InfoboxLabels []string        // the header cells of that infobox
	Namesakes     []string        // the articles linked before the first heading whose names are part of the page's title
}

// Anchor is a link to an article that exists, anywhere on a page: in prose, tables, lists and boxes.
type Anchor struct {
	Text, Title string
	Redirect    bool // the page says that the title is one
}
