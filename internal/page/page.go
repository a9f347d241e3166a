// Package page reads the HTML of a Wikipedia article, in any of MediaWiki's dialects, into sections, clean tables, lists and prose.
package page

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"

	"github.com/wikitab/wikitab/internal/wiki"
)

var errCutOff = errors.New("the page is cut off inside a table; save it again")

// ErrNotHTML says that a page has no markup at all.
var ErrNotHTML = errors.New("not an HTML page")

// Page is an article's identity, tables, lists and prose.
type Page struct {
	Title    string
	Chapter  wiki.Chapter
	Language string // the tag of its text
	Revision int64  // 0 if unknown
	// File names a text or a web page that is no article, and whose title so names no resource. ReadProse clears it for an article.
	File    string
	Capture Capture
	Caption string // the title element of a page that is no article; set with Prose
	Tables  []*Table
	Lists   []List      // nil until ReadLists is called
	Prose   []Paragraph // nil until ReadProse is called
	// Anchors are nil, and Wikidata is "", until ReadAnchors is called.
	Anchors  []Anchor
	Wikidata string
	// OtherDollars says that the page speaks of a dollar that is not the US one, and its tables have a $.
	OtherDollars bool
	Added        *Added // nil unless the page stands for documents of a dataset
	Source       []byte // its HTML, if that was asked for; it lasts only while the page is worked on
	Size         Size   // of its tables and lists

	host string
}

// Parse reads a page in UTF-8. The title and chapter count only where the page does not state its own.
// The result holds no reference to data.
func Parse(data []byte, title string, chapter wiki.Chapter) (*Page, error) {
	return ParseKnown(data, Identity{Title: title, Chapter: chapter})
}

// ParseKnown is Parse for a page of which an archive knows more.
func ParseKnown(data []byte, known Identity) (*Page, error) {
	if known.Capture.ID != "" { // only its text is wanted, which tables that are never closed must not cost it
		return identify(data, "", known), nil
	}
	found, err := scan(data)
	if err != nil {
		return nil, err
	}
	page := identify(data, found.language, known)
	o := newOutline(page)
	if err := o.readBlocks(data, found.blocks); err != nil {
		return nil, err
	}
	page.Size = o.size
	hasDollar := slices.ContainsFunc(found.blocks, func(b block) bool { return bytes.IndexByte(data[b.start:b.end], '$') >= 0 })
	page.OtherDollars = hasDollar && slices.ContainsFunc(otherDollars, func(name string) bool { return bytes.Contains(data, []byte(name)) })
	return page, nil
}

var otherDollars = []string{"Australian dollar", "Canadian dollar", "Zealand dollar", "Singapore dollar", "Kong dollar", "Taiwan dollar", " pesos"}

// parseAny parses markup as a browser does, whatever is wrong with it.
func parseAny(markup []byte) (*html.Node, error) {
	if err := checkNodes(markup); err != nil {
		return nil, err
	}
	root, err := html.Parse(io.MultiReader(strings.NewReader("<!DOCTYPE html>"), bytes.NewReader(markup)))
	if err != nil && strings.Contains(err.Error(), strconv.Itoa(maxNesting)) {
		return nil, errNesting
	}
	return root, err
}

// ListTables gives the lists in the form of tables.
func (p *Page) ListTables() []*Table {
	tables := make([]*Table, len(p.Lists))
	for i, list := range p.Lists {
		tables[i] = list.Table
	}
	return tables
}

// Name is the article's title, or else the name of its file.
func (p *Page) Name() string { return cmp.Or(p.File, p.Title) }

// URL is the address of the page's revision, at a heading's anchor if there is one.
// The base is the wiki's, or "" for Wikipedia.
func (p *Page) URL(base, anchor string) string {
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
