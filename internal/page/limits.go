package page

import (
	"errors"
	"fmt"
	"strings"
)

// Past a limit, the page fails. Within them all, its extraction fits in 1 GB.
const (
	maxNesting    = 512
	maxNodes      = 3_000_000 // elements, attributes and texts that are parsed at once
	maxCells      = 600_000
	maxArea       = 2_000_000 // of one table's spans as they are written, such as colspan="99" over five columns
	maxColumns    = 100_000
	maxItems      = 150_000
	maxText       = 64 << 20
	maxProse      = 5 << 20 // bytes; the Bible has 4.4 million
	maxParagraphs = 200_000
	// maxPlainCells is for a batch of a spreadsheet's rows, of which most cells may be empty.
	maxPlainCells = 2_000_000
	// maxTitle is four times MediaWiki's own limit. A link with a longer target names no article.
	maxTitle = 1024
	// maxKey is the characters of a header that name its column in rules, and so in the settings file.
	maxKey = 2000
)

var (
	errNesting    = fmt.Errorf("elements are nested deeper than the limit of %d", maxNesting)
	errNodes      = errors.New("the markup is past the limit of 3 million elements, attributes and texts")
	errCells      = errors.New("tables and lists are past the limit of 600,000 cells, once spans are expanded")
	errColumns    = errors.New("the page's tables and lists are past the limit of 100,000 columns in all")
	errItems      = errors.New("the page's lists are past the limit of 150,000 items")
	errText       = errors.New("tables and lists are past the limit of 64 MB of text, once spans are expanded")
	errProse      = errors.New("the prose is past the limit of 5 MB; split the document")
	errParagraphs = errors.New("the prose is past the limit of 200,000 paragraphs; split the document")
	errPlainCells = errors.New("the table is past the limit of 2 million cells")
)

// paragraphs gathers a document's prose, and stops at its limits.
type paragraphs struct {
	found []Paragraph
	text  int
	err   error
}

func (p *paragraphs) add(paragraph Paragraph) {
	p.text += len(paragraph.Text)
	switch {
	case p.text > maxProse:
		p.err = errProse
	case len(p.found) == maxParagraphs:
		p.err = errParagraphs
	default:
		p.found = append(p.found, paragraph)
	}
}

// Size is how large tables and lists are with their spans expanded, and so how much they take to extract.
type Size struct {
	Cells   int // each row counts as one more, and so does each further line or link of a cell
	Columns int
	Text    int // bytes, with all that is repeated in each row
}

// Plus is the size of both.
func (s Size) Plus(other Size) Size {
	return Size{s.Cells + other.Cells, s.Columns + other.Columns, s.Text + other.Text}
}

// Check names the limit that the size is past, if any.
func (s Size) Check() error {
	switch {
	case s.Cells > maxCells:
		return errCells
	case s.Columns > maxColumns:
		return errColumns
	case s.Text > maxText:
		return errText
	}
	return nil
}

// addContent counts what a cell holds beyond its place, for each of the places that repeat it.
func (s *Size) addContent(cell *Cell, places int) {
	further := strings.Count(cell.Text, "\n") + max(len(cell.Links)-1, 0)
	text := len(cell.Text)
	for i := range cell.Links {
		text += len(cell.Links[i].Title)
	}
	s.Cells += places * further
	s.Text += places * text
}

// addFrame counts what a table adds to its cells: the columns, and each row's name and divider.
func (s *Size) addFrame(table *Table, pageTitle string) {
	name := len(pageTitle)
	for _, heading := range table.Section.Path {
		name += len(heading)
	}
	s.Columns += len(table.Columns)
	s.Cells += len(table.Rows)
	s.Text += name * (len(table.Rows) + len(table.Other) + len(table.Columns))
	for i := 0; i < len(table.Rows) && s.Check() == nil; i++ {
		if divider := table.Rows[i].Group; divider != nil {
			s.Cells++
			s.addContent(divider, 1)
		}
	}
}
