package facts

import (
	"slices"
	"sync"

	"github.com/wikitab/wikitab/internal/nlp"
	"github.com/wikitab/wikitab/internal/nlp/coref"
)

// finder keeps memory from document to document.
type finder struct {
	reader nlp.Reader
	tree   tree
	claims []claim
}

var finders = sync.Pool{New: func() any { return new(finder) }}

// Extract gives the facts of a document, in the order of its sentences. Goroutines may call it at once.
func Extract(document Document, options Options) []Fact {
	f := finders.Get().(*finder)
	defer finders.Put(f)
	f.reader.StartArticle(document.Title)
	var resolver *coref.Resolver
	if !options.NoCoref {
		resolver = coref.New(document.Title, document.Passages)
	}
	w := wording{tree: &f.tree, isFirst: true, inArticle: document.Title != ""}
	var facts []Fact
	for i := range document.Passages {
		for _, sentence := range f.reader.Read(&document.Passages[i]) {
			if f.tree.reset(&sentence); resolver != nil {
				w.referents = resolver.Next(&sentence)
			}
			first := len(facts)
			for _, c := range f.findClaims() {
				if fact, ok := w.fact(c); ok && !slices.ContainsFunc(facts[first:], fact.says) {
					fact.Passage = i
					facts = append(facts, fact)
				}
			}
			w.isFirst = false
		}
	}
	return facts
}

func (f *finder) findClaims() []claim {
	const most = 40 // lists times lists
	if f.claims = f.claims[:0]; !f.tree.isStatement() {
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
	return f.claims[:min(len(f.claims), most)]
}

func (f Fact) says(other Fact) bool {
	return f.Subject.Text == other.Subject.Text && f.Relation == other.Relation && f.Object.Text == other.Object.Text
}
