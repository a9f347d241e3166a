// Package link is the step that links the names in prose to DBpedia, by an index.
package link

import (
	"cmp"
	"context"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/emit"
	"github.com/wikitab/wikitab/internal/model/node"
	"github.com/wikitab/wikitab/internal/model/tabular"
	"github.com/wikitab/wikitab/internal/read/webpage"
	"github.com/wikitab/wikitab/internal/step"
	"github.com/wikitab/wikitab/internal/step/annotation"
	"github.com/wikitab/wikitab/internal/text/linker"
	"github.com/wikitab/wikitab/internal/text/relations"
)

// Step finds the entities of a document's prose.
type Step struct {
	Linking
	AllText bool // on a web page, headings and tables count as prose
}

// Needs is prose.
func (s Step) Needs() step.Needs { return step.Needs{Prose: true, AllText: s.AllText} }

// entities are what is found in a document.
type entities struct {
	mentions []linker.Mention
	listed   []linker.Mention // the mentions, and the unlinked names if they are asked for
	salient  []linker.Salient
}

// Run gives a record for each document, even one in another language.
func (s Step) Run(ctx context.Context, d *step.Document, w *step.Writer) (err error) {
	var found entities
	if isIn(s.Index.Chapter().Language(), d.Document.Document) {
		text := s.textOf(d.Document.Document, w)
		s.Index, err = s.Index.For(ctx, text)
		if err != nil {
			w.Stop(err) // to go on would give fewer links than there are
			return err
		}
		found, err = s.find(text, d, w)
	} else {
		w.Report.Foreign++
	}
	links := s.record(d, found)
	w.Counts.Selected += count.If(len(found.mentions) > 0)
	w.Emitter.Links(d.Document, links)
	w.SetResult(d, func() []byte { return tabular.AppendJSON(nil, links) })
	if w.Wants.ProseTriples && len(found.mentions) > 0 {
		s.annotate(d, w, found, links)
	}
	return err
}

func (s Step) find(text linker.Document, d *step.Document, w *step.Writer) (found entities, err error) {
	found.mentions, err = s.Index.Link(text)
	for i := range found.mentions { // an editor may have linked to a redirect
		found.mentions[i].Title = d.Target(found.mentions[i].Title)
	}
	found.listed = found.mentions
	if s.Unlinked && !w.Wants.ProseTriples && err == nil { // an annotation needs an entity
		found.listed = linker.WithUnlinked(text, found.mentions)
	}
	if s.Salient > 0 {
		found.salient = s.Index.Salient(text, found.mentions, s.Salient)
	}
	w.Report.Searched++
	w.Report.Mentions += len(found.mentions)
	w.Stop(s.Index.Err())
	return found, err
}

// isIn goes by what a page declares, and for English also by its words.
func isIn(language string, p *doc.Document) bool {
	if wiki.SameLanguage(language, wiki.English.Language()) {
		return relations.CheckPage(p) == nil
	}
	return wiki.SameLanguage(language, p.Language)
}

func (s Step) textOf(d *doc.Document, w *step.Writer) linker.Document {
	text := linker.Document{Title: d.Title, Passages: relations.Passages(d)}
	if !d.IsArticle() {
		masthead := webpage.ReadMasthead(d.Caption, d.SiteName, d.Capture.Address)
		text.Title, text.IsPublisher = masthead.Headline, masthead.IsPublisher
	}
	if d.Chapter != s.Index.Chapter() { // its editors' links name another Wikipedia's pages
		for i := range text.Passages {
			text.Passages[i].Links = nil
		}
	}
	if s.Abstracts != nil {
		text.Abstracts = func(titles []string) map[string]string {
			abstracts, err := s.Abstracts(titles)
			w.Stop(err)
			return abstracts
		}
	}
	return text
}

func (s Step) record(d *step.Document, found entities) *emit.Links {
	links := &emit.Links{
		ID: cmp.Or(d.Capture.ID, d.Name()), URL: d.Capture.Address, Title: d.Caption,
		Mentions: []emit.Mention{}, Paragraphs: []string{}, IsRanked: s.Salient > 0,
	}
	if d.IsArticle() {
		links.URL, links.Title = d.Address(doc.Section{}), d.Title
	}
	for _, paragraph := range d.Prose {
		links.Paragraphs = append(links.Paragraphs, paragraph.Text)
	}
	paragraph, bytes, points := 0, 0, 0 // how far the count is, so that a long paragraph is counted once
	for _, m := range found.listed {
		if m.Passage != paragraph || m.Start < bytes {
			paragraph, bytes, points = m.Passage, 0, 0
		}
		text := links.Paragraphs[paragraph]
		points += utf8.RuneCountInString(text[bytes:m.Start])
		bytes = m.Start
		links.Mentions = append(links.Mentions, emit.Mention{
			Text: m.Text, Entity: s.name(m.Title), Resource: s.Resource(m.Title), Score: emit.Score(m.Score),
			Paragraph: paragraph, Start: points, End: points + utf8.RuneCountInString(text[m.Start:m.End]),
		})
	}
	for _, main := range found.salient {
		links.Salient = append(links.Salient, emit.Salient{
			Text: found.firstName(main.Title), Entity: s.name(main.Title), Score: emit.Score(main.Score), Mentions: main.Mentions,
		})
	}
	return links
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

// annotate takes as each source a paragraph whose text is in the graph, since positions in the page itself would
// depend on how its markup is read.
func (s Step) annotate(d *step.Document, w *step.Writer, found entities, links *emit.Links) {
	stem := d.ProseStem()
	for i, m := range found.mentions {
		source, paragraph := node.Numbered(stem+"paragraph", m.Passage+1), &d.Prose[m.Passage]
		if i == 0 || found.mentions[i-1].Passage != m.Passage {
			w.Add(source.Term(), rdf.RDF+"value", rdf.Text(paragraph.Text, d.Language))
			w.AddSource(source.Term(), d, paragraph.Section)
		}
		name, record, text := node.Numbered(stem+"link", i+1), links.Mentions[i], paragraph.Text
		annotation.Write(w, name, annotation.Identifying, s.iri(m.Title), annotation.TargetOf(name))
		w.Add(name.Term(), rdf.ITS+"taConfidence", rdf.Typed(string(record.Score), rdf.XSD+"double"))
		annotation.Select(w, annotation.TargetOf(name), annotation.Quote{
			Source: source, Before: text[:m.Start], Exact: text[m.Start:m.End], After: text[m.End:], Start: record.Start, End: record.End,
		})
	}
	whole := stem + "text"
	if len(found.salient) > 0 {
		w.AddSource(whole.Term(), d, doc.Section{})
	}
	for i, main := range found.salient {
		name := node.Numbered(stem+"salient", i+1)
		annotation.Write(w, name, annotation.Tagging, s.iri(main.Title), whole)
		annotation.Rank(w, name, i+1, main.Score)
	}
}
