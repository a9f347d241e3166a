// Package texttest makes passages for tests.
package texttest

import (
	"strings"

	"github.com/wikitab/wikitab/internal/model/passage"
)

// Marked makes a passage of a text with [[Title|links]] and _italics_.
func Marked(source string) passage.Passage {
	var p passage.Passage
	for source != "" {
		start := len(p.Text)
		if rest, is := strings.CutPrefix(source, "[["); is {
			var link string
			link, source, _ = strings.Cut(rest, "]]")
			title, _, _ := strings.Cut(link, "|")
			p.Text += link[strings.Index(link, "|")+1:]
			p.Links = append(p.Links, passage.Link{Span: passage.Span{Start: start, End: len(p.Text)}, Title: title})
		} else if source[0] == '_' {
			var words string
			words, source, _ = strings.Cut(source[1:], "_")
			p.Text += words
			p.Italics = append(p.Italics, passage.Span{Start: start, End: len(p.Text)})
		} else {
			p.Text, source = p.Text+source[:1], source[1:]
		}
	}
	return p
}
