package openie

import (
	"errors"
	"slices"
	"sync"

	"github.com/wikitab/wikitab/internal/model/passage"
	"github.com/wikitab/wikitab/internal/text/nlp"
	"github.com/wikitab/wikitab/internal/text/nlp/coref"
)

// A document's facts are held in memory at once.
const (
	maxFacts  = 100_000
	maxQuoted = 48 << 20 // bytes; each fact repeats its sentence
)

var errTooMany = errors.New("the document is past the limit of 100,000 facts or 48 MB of their text; split it into several")

// finder keeps memory from document to document.
type finder struct {
	reader nlp.Reader
	tree   tree
	claims []claim
	cues   []cue
}

var finders = sync.Pool{New: func() any { return new(finder) }}

// Extract gives the facts of a document, in the order of its sentences, and then those that patterns find.
// Goroutines may call it at once.
func Extract(document Document, options Options) ([]Fact, error) {
	f := finders.Get().(*finder)
	defer finders.Put(f)
	f.reader.StartArticle(document.Title)
	var resolver *coref.Resolver
	if !options.NoCoref {
		resolver = coref.New(document.Title, document.Passages)
		resolver.Know(document.Linked)
	}
	w := wording{tree: &f.tree, isFirst: true, inArticle: document.Title != "", titles: newTitles(document.Title)}
	name := passage.Unqualified(document.Title)
	patterns := matcher{wording: &w, page: Argument{name, name, document.Title, OtherName}}
	var facts []Fact
	quoted := 0
	for i, piece := range passage.Pieces(document.Passages) {
		for _, sentence := range f.reader.Read(piece) {
			f.tree.reset(&sentence)
			if resolver != nil {
				w.referents = resolver.Next(&sentence)
				w.titles.noteLinks(&f.tree)
			}
			first := len(facts)
			for _, c := range f.findClaims() {
				if fact, ok := w.fact(c); ok && !slices.ContainsFunc(facts[first:], fact.says) {
					fact.Passage = i
					facts = append(facts, fact)
					quoted += len(fact.Sentence) + len(fact.Subject.Text) + len(fact.Object.Text)
				}
			}
			if !options.NoPatterns {
				quoted += patterns.read(i, f.cues)
			}
			w.isFirst = false
			if len(facts)+len(patterns.facts) > maxFacts || quoted > maxQuoted {
				return nil, errTooMany
			}
		}
	}
	return append(facts, patterns.facts...), nil
}

func (f *finder) findClaims() []claim {
	const most = 40 // lists times lists
	f.claims, f.cues = f.claims[:0], f.cues[:0]
	if !f.tree.isStatement() {
		return nil
	}
	for i := range f.tree.Tokens {
		if f.tree.isPredicate(i) {
			f.claims = f.tree.claimsOf(f.claims, i)
		}
		if f.tree.head(i) >= 0 {
			f.claims = f.tree.appositionAt(f.claims, i)
		}
	}
	f.cues = f.tree.appendCues(f.cues)
	kept := f.claims[:0]
	for _, c := range f.claims {
		if len(kept) < most && f.tree.heed(f.cues, &c) {
			kept = append(kept, c)
		}
	}
	return kept
}

func (f Fact) says(other Fact) bool {
	return f.Subject.Text == other.Subject.Text && f.Relation == other.Relation && f.Object.Text == other.Object.Text
}
