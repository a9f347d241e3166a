package linker

import (
	"context"
	"slices"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/passage"
	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

// reading is what one page adds to an index.
type reading struct {
	evidence []evidence
	plain    map[string]bool // the names that it never links
	words    []word
	cues     []usage
}

func (b *builder) readPages(ctx context.Context, take func(evidence), use func(usage)) error {
	err := b.Pages.EachRedirect(func(title string) {
		take(evidence{title: title, name: keyOf(title), forms: asAlias, aside: true})
	})
	if err != nil {
		return err
	}
	err = b.Pages.Each(ctx, func(p *doc.Document) (merge func()) {
		if p.Chapter != b.Chapter {
			return func() { b.counts.Foreign++ }
		}
		r := b.readPage(p)
		return func() {
			for _, e := range r.evidence {
				take(e)
			}
			for name := range r.plain {
				use(usage{name: name, plain: 1})
			}
			for _, u := range r.cues {
				use(u)
			}
			b.frequencies.add(r.words)
		}
	})
	b.unreadPages, b.firstFailure = b.Pages.Unread()
	return err
}

func (b *builder) readPage(p *doc.Document) *reading {
	const leadWords = 150
	r := &reading{plain: map[string]bool{}}
	contexts := map[doc.Anchor][]word{}
	var tokens []text.Token
	for _, paragraph := range p.Prose {
		tokens = text.Tokenize(tokens[:0], paragraph.Passage)
		r.words = appendWords(r.words, tokens)
		r.notePlain(tokens)
		for start, end := range editorsLinks(tokens) {
			link := paragraph.Links[tokens[start].Link-1]
			key := keyOf(paragraph.Text[link.Start:link.End])
			contexts[doc.Anchor{Text: key, Title: link.Title}] = wordsAround(tokens, start, end)
			if key != "" && link.Title != "" {
				r.cues = append(r.cues, cuesAround(tokens, start, end).usages(sortOf(key, b.Pages.Target(link.Title)))...)
			}
		}
	}
	if p.IsArticle() && p.Title != "" {
		own := evidence{title: p.Title, traits: described, pages: []pageID{pageOf(p.Title)}}
		own.words = distinct(slices.Clone(r.words[:min(len(r.words), leadWords)]))
		if isItem(p.Wikidata) {
			own.ids[Wikidata] = p.Wikidata
		}
		r.evidence = append(r.evidence, own)
	}
	r.noteAnchors(p, contexts)
	delete(r.plain, keyOf(passage.Unqualified(p.Title)))
	r.words = distinct(r.words)
	if b.AsDumps {
		r.plain, r.cues = nil, nil
		for i, e := range r.evidence {
			r.evidence[i] = evidence{title: e.title, name: keyOf(e.title), forms: asAlias, traits: described, words: e.words}
		}
	}
	return r
}

// noteAnchors counts each link once for the page. Contexts has those of its prose, by key and title.
func (r *reading) noteAnchors(p *doc.Document, contexts map[doc.Anchor][]word) {
	titleWords, self := wordsOf(p.Title), []pageID{pageOf(p.Title)}
	seen := map[doc.Anchor]bool{}
	for _, anchor := range p.Anchors {
		link := doc.Anchor{Text: keyOf(anchor.Text), Title: anchor.Title}
		if seen[link] {
			continue
		}
		seen[link] = true
		delete(r.plain, link.Text)
		near, inProse := contexts[link]
		e := evidence{
			title: link.Title, name: link.Text, links: counts{count.If(inProse), count.If(!inProse)}, common: isCommon(anchor.Text),
			words: append(near, titleWords...), pages: self,
		}
		if anchor.Redirect {
			e.traits = redirected
		}
		r.evidence = append(r.evidence, e)
	}
}

func isCommon(s string) bool { return s != "" && s[0] >= 'a' && s[0] <= 'z' && !isProper(s) }

// notePlain takes each run of capitalized words as a name, and also two runs with a small word between them.
func (r *reading) notePlain(tokens []text.Token) {
	const longestJoint = len("und")
	previous, previousEnd := 0, -2
	for start := 0; start < len(tokens); start++ {
		end := start
		for end < len(tokens) && isProper(tokens[end].Text) {
			end++
		}
		if end == start || end-start > longestName {
			start = end
			continue
		}
		r.plain[keyOfTokens(tokens[start:end])] = true
		if previousEnd == start-1 && isWord(&tokens[start-1]) && len(tokens[start-1].Text) <= longestJoint {
			r.plain[keyOfTokens(tokens[previous:end])] = true
		}
		previous, previousEnd, start = start, end, end
	}
}

// editorsLinks yields where each link starts and ends, in tokens.
func editorsLinks(tokens []text.Token) func(yield func(start, end int) bool) {
	return func(yield func(start, end int) bool) {
		for start, end := 0, 0; start < len(tokens); start = end {
			for end < len(tokens) && tokens[end].Link == tokens[start].Link {
				end++
			}
			if tokens[start].Link > 0 && !yield(start, end) {
				return
			}
		}
	}
}
