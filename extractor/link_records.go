package extractor

import (
	"cmp"
	"encoding/json"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/tabular"
)

// linkRecord is a document's links, as a line of JSON has them.
type linkRecord struct {
	ID         string          `json:"id"`
	URL        string          `json:"url,omitempty"`
	Title      string          `json:"title,omitempty"`
	Mentions   []mentionRecord `json:"mentions"`
	Salient    []salientRecord `json:"salient,omitempty"`
	Paragraphs []string        `json:"paragraphs"`
}

type mentionRecord struct {
	Text      string      `json:"text"`
	Entity    string      `json:"entity"`
	Score     json.Number `json:"score"`
	Paragraph int         `json:"paragraph"`
	Start     int         `json:"start"`
	End       int         `json:"end"`
}

type salientRecord struct {
	Text     string      `json:"text"`
	Entity   string      `json:"entity"`
	Score    json.Number `json:"score"`
	Mentions int         `json:"mentions"`
}

func documentID(p *doc.Document) string { return cmp.Or(p.Capture.ID, p.Name()) }

func (w *pageWriter) countedEntities() (found entities) {
	w.isResult = true
	w.during(Link, func() int { found = w.entities(); return count.If(len(found.mentions) > 0) })
	return found
}

func (e *Extractor) appendLinkRecord(text []byte, p *doc.Document) ([]byte, PageReport) {
	w := e.newPageWriter(p, nil, nil)
	found := w.countedEntities()
	r := linkRecord{ID: documentID(p), URL: p.Capture.Address, Title: p.Caption, Mentions: []mentionRecord{}, Paragraphs: []string{}}
	if p.IsArticle() {
		r.URL, r.Title = p.URL(e.pages.Wiki, ""), p.Title
	}
	for i, at := range w.positions(found.mentions) {
		m := found.mentions[i]
		r.Mentions = append(r.Mentions, mentionRecord{m.Text, e.linking.name(m.Title), json.Number(twoPlaces(m.Score)), m.Passage, at[0], at[1]})
	}
	for _, s := range found.salient {
		r.Salient = append(r.Salient, salientRecord{found.firstName(s.Title), e.linking.name(s.Title), json.Number(twoPlaces(s.Score)), s.Mentions})
	}
	for _, paragraph := range p.Prose {
		r.Paragraphs = append(r.Paragraphs, paragraph.Text)
	}
	return tabular.AppendJSON(text, r), w.PageReport
}

// appendLinkLines gives a line to each mention or, if they are asked for, only to the main entities.
func (e *Extractor) appendLinkLines(text []byte, p *doc.Document) ([]byte, PageReport) {
	w := e.newPageWriter(p, nil, nil)
	found, id := w.countedEntities(), documentID(p)
	for _, s := range found.salient {
		text = tabular.AppendTSV(text, id, found.firstName(s.Title), e.linking.name(s.Title))
	}
	if e.linking.Salient == 0 {
		for _, m := range found.mentions {
			text = tabular.AppendTSV(text, id, m.Text, e.linking.name(m.Title))
		}
	}
	return text, w.PageReport
}
