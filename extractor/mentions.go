package extractor

import (
	"cmp"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/text/linker"
	"github.com/wikitab/wikitab/internal/text/relations"
)

// entities are what the link step finds on a page.
type entities struct {
	mentions []linker.Mention
	salient  []linker.Salient
}

func (w *pageWriter) entities() (found entities) {
	index := w.linking.Index
	if !w.uses(Link) || index == nil {
		return found
	}
	if !isIn(index.Chapter().Language(), w.page) {
		w.Foreign++
		return found
	}
	document := w.document()
	mentions, err := index.Link(document)
	if err != nil {
		w.refuse(err)
	}
	found.mentions = mentions
	for i := range found.mentions { // an editor may have linked to a redirect
		found.mentions[i].Title = w.target(found.mentions[i].Title)
	}
	if w.linking.Salient > 0 {
		found.salient = index.Salient(document, found.mentions, w.linking.Salient)
	}
	w.Searched, w.Mentions = w.Searched+1, w.Mentions+len(found.mentions)
	w.fatal = cmp.Or(w.fatal, index.Err())
	return found
}

// isIn goes by what a page declares, and for English also by its words.
func isIn(language string, p *doc.Document) bool {
	if wiki.SameLanguage(language, wiki.English.Language()) {
		return relations.CheckPage(p) == nil
	}
	return wiki.SameLanguage(language, p.Language)
}

func (w *pageWriter) document() linker.Document {
	document := linker.Document{Title: w.page.Title, Passages: relations.Passages(w.page)}
	if !w.page.IsArticle() {
		document.Title = w.page.Caption
	}
	if w.page.Chapter != w.linking.Index.Chapter() { // its editors' links name another Wikipedia's pages
		for i := range document.Passages {
			document.Passages[i].Links = nil
		}
	}
	if w.linking.Abstracts != nil {
		document.Abstracts = func(titles []string) map[string]string {
			abstracts, err := w.linking.Abstracts(titles)
			w.fatal = cmp.Or(w.fatal, err)
			return abstracts
		}
	}
	return document
}

// firstName is how the page first writes an entity.
func (e entities) firstName(title string) string {
	for _, m := range e.mentions {
		if m.Title == title {
			return m.Text
		}
	}
	return title
}

// positions gives each mention's start and end in its paragraph, in Unicode code points.
func (w *pageWriter) positions(mentions []linker.Mention) [][2]int {
	positions := make([][2]int, len(mentions))
	passage, bytes, points := 0, 0, 0 // how far the count is, so that a long paragraph is counted once
	for i, m := range mentions {
		if m.Passage != passage || m.Start < bytes {
			passage, bytes, points = m.Passage, 0, 0
		}
		text := w.page.Prose[passage].Text
		bytes, points = m.Start, points+utf8.RuneCountInString(text[bytes:m.Start])
		positions[i] = [2]int{points, points + utf8.RuneCountInString(text[m.Start:m.End])}
	}
	return positions
}
