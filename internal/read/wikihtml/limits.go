package wikihtml

import (
	"errors"
	"fmt"

	"github.com/wikitab/wikitab/internal/model/doc"
)

// Past a limit, the page fails. Within them all, its extraction fits in 1 GB.
const (
	maxNesting    = 512
	maxNodes      = 3_000_000 // elements, attributes and texts that are parsed at once
	maxArea       = 2_000_000 // of one table's spans as they are written, such as colspan="99" over five columns
	maxItems      = 150_000
	maxProse      = 5 << 20 // bytes; the Bible has 4.4 million
	maxParagraphs = 200_000
	// maxTitle is four times MediaWiki's own limit. A link with a longer target names no article.
	maxTitle = 1024
)

var (
	errNesting    = fmt.Errorf("elements are nested deeper than the limit of %d", maxNesting)
	errNodes      = errors.New("the markup is past the limit of 3 million elements, attributes and texts")
	errItems      = errors.New("the page's lists are past the limit of 150,000 items")
	errProse      = errors.New("the prose is past the limit of 5 MB; split the document")
	errParagraphs = errors.New("the prose is past the limit of 200,000 paragraphs; split the document")
)

// paragraphs gathers a document's prose, and stops at its limits.
type paragraphs struct {
	found []doc.Paragraph
	text  int
	err   error
}

func (p *paragraphs) add(paragraph doc.Paragraph) {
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
