package main

import (
	"path/filepath"
	"strings"

	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/passage"
	"github.com/wikitab/wikitab/internal/text/linker"
	"github.com/wikitab/wikitab/internal/text/nlp/text"
	gum "github.com/wikitab/wikitab/tools/treebank"
)

// annotated is a document of GUM, with a passage for each sentence.
type annotated struct {
	linker.Document
	reading *linker.Reading
	gold    [][]gold
	salient map[string]bool
}

type gold struct {
	passage.Span
	head   int // its offset
	title  string
	isName bool
}

func (c corpus) readGUM(x *linker.Index, set string) (documents []annotated) {
	for _, source := range must(gum.ReadGUM(filepath.Join(c.dir, "text", "gum", set+".conllu"))) {
		d := annotated{Document: linker.Document{Title: source.Headline}, salient: map[string]bool{}}
		for i, tokens := range source.Sentences {
			var line strings.Builder
			for k := range tokens {
				if t := &tokens[k]; k > 0 && t.Tag != text.POS && t.Tag != text.Hyphen && tokens[k-1].Tag != text.Hyphen {
					line.WriteByte(' ')
				}
				tokens[k].Span = passage.Span{Start: line.Len(), End: line.Len() + len(tokens[k].Text)}
				line.WriteString(tokens[k].Text)
			}
			var golds []gold
			for _, m := range source.Mentions[i] {
				if head, title := tokens[m.Head], wiki.DecodeTitle(m.Identity); title != "" && m.End > m.Start {
					span := passage.Span{Start: tokens[m.Start].Start, End: tokens[m.End-1].End}
					golds = append(golds, gold{span, head.Start, title, head.Tag.IsProper()})
					d.salient[title] = d.salient[title] || m.Salient
				}
			}
			d.Passages = append(d.Passages, passage.Passage{Text: line.String()})
			d.gold = append(d.gold, golds)
		}
		d.reading = x.Read(d.Document)
		documents = append(documents, d)
	}
	return documents
}

func (d *annotated) oracle(m linker.Mention) (string, bool) { return d.find(m).title, true }

// find gives the labelled mention whose head is in ours: one with our title if there is one, and else the outermost.
func (d *annotated) find(m linker.Mention) (found gold) {
	for _, g := range d.gold[m.Passage] {
		if g.head >= m.Start && g.head < m.End && g.Start <= m.Start && g.End >= m.End && (found.title == "" || g.title == m.Title) {
			found = g
		}
	}
	return found
}
