package wikihtml

import (
	"strings"

	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/header"
)

// caption is a heading or a table's title.
type caption struct {
	text string
	link string // the article that nearly all the text links to, or ""

	mention string // the article of its only link, however short; not known of a line above a table
}

// leastLinked is the share of a caption that a link must cover to stand for it.
const leastLinked = 0.8

func isCovered(text string, linked int) bool {
	return linked > 0 && float64(linked) >= leastLinked*float64(len(strings.TrimRight(text, ": ")))
}

func captionOf(line reading) caption {
	found := caption{text: header.OneLine(line.Text)}
	for _, link := range line.Links {
		if link.Title != "" && isCovered(line.Text, link.End-link.Start) {
			found.link = strings.Clone(link.Title)
		}
	}
	return found
}

// headingOf is captionOf for a heading or a title of the table's own.
func headingOf(line reading) caption {
	found := captionOf(line)
	found.mention = strings.Clone(doc.OnlyTitle(line.Links))
	return found
}

func (l textLine) caption(page *doc.Document) caption {
	found := caption{text: header.OneLine(l.text)}
	link := tags{data: l.link}
	if page.IsArticle() && link.next() && isCovered(l.text, len(textWithoutTags(l.linked))) {
		found.link = anchorAt(page, link).Title
	}
	return found
}
