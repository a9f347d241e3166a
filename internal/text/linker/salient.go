package linker

import (
	"cmp"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/model/passage"
)

// Salient is one of a document's main entities.
type Salient struct {
	Title    string
	Score    float32 // from 0 to 1
	Mentions int
}

// Salient gives up to n of the entities that Link has found in a document, the most salient first.
func (x *Index) Salient(d Document, mentions []Mention, n int) []Salient {
	return x.SalientBy(x.Model(), d, mentions, n)
}

// SalientBy is Salient with other weights.
func (x *Index) SalientBy(model *Model, d Document, mentions []Mention, n int) []Salient {
	var ranked []Salient
	for _, p := range x.presences(d, mentions) {
		if p.isInTitle || !d.isPublisher(p) {
			ranked = append(ranked, Salient{p.title, model.Salience.Chances(p.options)[0], len(p.mentions)})
		}
	}
	slices.SortStableFunc(ranked, func(a, b Salient) int { return cmp.Compare(b.Score, a.Score) })
	return ranked[:min(max(n, 0), len(ranked))]
}

func (d Document) isPublisher(p *presence) bool {
	isNamed := func(m Mention) bool { return d.IsPublisher(m.Text) }
	return d.IsPublisher != nil && (d.IsPublisher(passage.Unqualified(p.title)) || slices.ContainsFunc(p.mentions, isNamed))
}

// presence is how an entity stands in a document.
type presence struct {
	*entity
	mentions  []Mention
	written   int // how often its names stand in the text, linked or not, whole or short
	isInTitle bool
	options   [][]float32
}

// presences gives the entities in the order of their first mentions.
func (x *Index) presences(d Document, mentions []Mention) (found []*presence) {
	byTitle, all := map[string]*presence{}, newTopic()
	for _, m := range mentions {
		p := byTitle[m.Title]
		if p == nil {
			p = &presence{entity: x.entity(m.Title)}
			byTitle[m.Title] = p
			found = append(found, p)
			all.add(p.entity, 1)
		}
		p.mentions = append(p.mentions, m)
	}
	counts, most := capitalizedWords(d), 0
	for _, p := range found {
		p.written = max(p.countWritten(counts), len(p.mentions))
		most = max(most, p.written)
	}
	title := " " + keyOfTokens(tokenize(d.Title)) + " "
	for i, p := range found {
		closeness, _ := all.closeness(p.entity)
		first, last := p.mentions[0].Passage, p.mentions[len(p.mentions)-1].Passage
		isInTitle := func(m Mention) bool { return strings.Contains(title, " "+keyOf(m.Text)+" ") }
		p.isInTitle = p.title == d.Title || slices.ContainsFunc(p.mentions, isInTitle)
		sureness := slices.MaxFunc(p.mentions, func(a, b Mention) int { return cmp.Compare(a.Score, b.Score) }).Score
		p.options = [][]float32{{
			1, flag(p.isInTitle), ratio(3, 3+i), ratio(3, 3+first), ratio(first, len(d.Passages)), ratio(last-first, len(d.Passages)),
			level(len(p.mentions)), level(p.written), ratio(p.written, most),
			level(closeness), level(p.links.all()), level(len(found)), sureness,
		}}
	}
	return found
}

func capitalizedWords(d Document) map[string]int {
	counts := map[string]int{}
	for _, p := range d.Passages {
		for _, t := range tokenize(p.Text) {
			if isProper(t.Text) {
				counts[t.Text]++
			}
		}
	}
	return counts
}

// countWritten goes by the rarest word of each of its names.
func (p *presence) countWritten(counts map[string]int) (written int) {
	seen := map[string]bool{}
	for _, m := range p.mentions {
		if seen[m.Text] {
			continue
		}
		seen[m.Text] = true
		rarest := 0
		for _, t := range tokenize(m.Text) {
			if n := counts[t.Text]; n > 0 && (rarest == 0 || n < rarest) {
				rarest = n
			}
		}
		written = max(written, rarest)
	}
	return written
}
