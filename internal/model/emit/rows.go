package emit

import (
	"iter"
	"strings"
	"unicode"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/doc"
)

// Table is a table or a list as the rules and its recipe leave it: cleaned, typed and unpivoted.
type Table struct {
	Source  *doc.Table // has its section and title; a Statement names it too
	Number  int        // among the document's tables, or among its lists, from 1
	Node    rdf.IRI
	Recipe  string // "" if none takes it
	Columns []Column
	// Rows can be walked only during the call that is given the table. The emitter must not keep a row or its slices.
	Rows iter.Seq[*Row]
}

// Column is a column of a Table. The unpivoted columns of one measure are one column, and their headers give another.
type Column struct {
	Header   string  // as the page has it, or the key of a column that wikitab has made, such as "(group)"
	Label    string  // the header without the unit and the scale that its values now have
	Field    string  // the recipe's name for it, which is the same in all its tables; or ""
	Property rdf.IRI // leads from a row to these values; "" if none does

	PageHeader string    // of a recipe's measure, whose Header is the recipe's name: the page's header without the point; or ""
	Said       []rdf.IRI // the properties of the recipe's lines that have the column as their object

	IsOfPoint bool // its cells differ among the points of one row: it is unpivoted, or made of such columns' headers
	IsExcerpt bool // a recipe has taken it from another column's cells, so the page has no such column
}

// Row is a row of data or, of an unpivoted table, a row at one of its points.
type Row struct {
	Index int     // in the Rows of the table's Source
	Point string  // as "2010"; else ""
	Node  rdf.IRI // its own, or the resource that a section's subject makes of it
	Cells []Content
}

// Content is what a cell says. As JSON it is a cell of `wikitab tables --values`.
type Content struct {
	Text   string    `json:"text"` // as the page has it
	Values []Value   `json:"values,omitempty"`
	Links  []rdf.IRI `json:"links,omitempty"` // the articles that it links to, besides those of its values
	URLs   []string  `json:"urls,omitempty"`  // of its outside links and pictures

	// Written is the page's text even where Text lacks it: a blank such as "n/a", or what a recipe has cleaned away.
	Written  string `json:"-"`
	SaysMore bool   `json:"-"` // its text has words that none of its values has
}

// PageText is what a reader of the page sees in the cell. For a ditto mark or a flag, it is what that stands for.
func (c *Content) PageText() string {
	text := c.Text
	hasWords := strings.ContainsFunc(c.Written, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
	if text == "" || hasWords {
		text = c.Written
	}
	for i := 0; text == "" && i < len(c.Values); i++ {
		text = c.Values[i].Text
	}
	return text
}

// Percent is the Unit of a percentage.
const Percent = "percent"

// Value is one of a cell's values. One without a datatype is a text, or the name of what it links to.
type Value struct {
	Text     string  `json:"text"`
	Note     string  `json:"note,omitempty"` // what stands in brackets after a link, a number or a date
	Link     rdf.IRI `json:"iri,omitempty"`
	Lexical  string  `json:"value,omitempty"` // a number counts in ones, whatever scale its header has
	Datatype string  `json:"type,omitempty"`  // XML Schema's name, such as integer, decimal, gYear or date
	Unit     string  `json:"unit,omitempty"`  // DBpedia's name, such as metre or usDollar; or Percent

	Start     string `json:"start,omitempty"` // of a season or a span of time
	End       string `json:"end,omitempty"`
	Latitude  string `json:"lat,omitempty"`
	Longitude string `json:"long,omitempty"`
	Gap       string `json:"gap,omitempty"` // the seconds behind a winner

	IsThing bool   `json:"-"` // its link is what it names, and not only about it
	Whole   string `json:"-"` // its words, if the other fields do not say all that they do; else ""
}
