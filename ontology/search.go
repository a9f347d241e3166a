package ontology

import (
	"cmp"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/message"
)

// Match is a term that a search found: a property or a class, and the other is nil.
type Match struct {
	Property *Property
	Class    *Class
}

// Name is the name of the property or class.
func (m Match) Name() string {
	if m.Class != nil {
		return m.Class.Name
	}
	return m.Property.Name
}

// IRI is the IRI of the property or class.
func (m Match) IRI() IRI {
	if m.Class != nil {
		return m.Class.IRI
	}
	return m.Property.IRI
}

// Label is the label of the property or class.
func (m Match) Label(language string) string {
	if m.Class != nil {
		return m.Class.Label(language)
	}
	return m.Property.Label(language)
}

// closeness is how well a wording answers a query, best first.
type closeness uint8

const (
	asTyped closeness = iota // the name, down to its case
	exact
	byPrefix
	byWords
	misspelt
	scattered
	unrelated
)

// Search finds properties and classes by their names, and by their labels in a language and in English.
// Exact matches come first, then those that start with the query, have its words, or resemble it.
// A limit of 0 gives them all.
func (o *Ontology) Search(query, language string, limit int) []Match {
	query = bareName(query)
	if named := o.namesStarting(query); len(named) > 0 {
		return firstOf(named, limit)
	}
	words := wordsOf(splitCamel(query))
	key := strings.Join(words, "")
	if key == "" {
		return nil
	}
	type hit struct {
		*wording
		closeness closeness
	}
	lexicon := o.lexicon(language)
	slips := message.Closest(key, lexicon.keys)
	var hits []hit
	for i := range lexicon.wordings {
		w := &lexicon.wordings[i]
		if c := w.closenessTo(query, key, words, slips); c != unrelated {
			hits = append(hits, hit{w, c})
		}
	}
	// Ties keep the lexicon's order: properties before classes, each by name.
	slices.SortStableFunc(hits, func(a, b hit) int {
		if a.closeness == misspelt && b.closeness == misspelt {
			return cmp.Compare(slices.Index(slips, a.key), slices.Index(slips, b.key))
		}
		return cmp.Or(cmp.Compare(a.closeness, b.closeness), cmp.Compare(len(a.key), len(b.key)),
			cmp.Compare(len(a.term.Name()), len(b.term.Name())))
	})
	// Loose matches are for a query that is misspelt or cut short; beside enough good ones they are only noise.
	const enough = 3
	var matches []Match
	seen, good := map[Match]bool{}, 0
	for _, h := range hits {
		if seen[h.term] || h.closeness >= misspelt && good >= enough {
			continue
		}
		if h.closeness < misspelt {
			good++
		}
		seen[h.term] = true
		matches = append(matches, h.term)
	}
	return firstOf(matches, limit)
}

func firstOf(matches []Match, limit int) []Match {
	if limit > 0 && limit < len(matches) {
		return matches[:limit]
	}
	return matches
}

// namesStarting answers a query that is a prefixed name or an IRI, or the start of one, such as "foaf:".
func (o *Ontology) namesStarting(query string) []Match {
	if !strings.Contains(query, ":") {
		return nil
	}
	var matches []Match
	consider := func(m Match) {
		if strings.HasPrefix(m.Name(), query) || strings.HasPrefix(string(m.IRI()), query) {
			matches = append(matches, m)
		}
	}
	for _, property := range o.properties {
		consider(Match{Property: property})
	}
	for _, class := range o.classes {
		consider(Match{Class: class})
	}
	return matches
}

func (w *wording) closenessTo(query, key string, words, slips []string) closeness {
	switch {
	case w.key == key && w.term.Name() == query:
		return asTyped
	case w.key == key:
		return exact
	case strings.HasPrefix(w.key, key):
		return byPrefix
	case w.hasWords(words):
		return byWords
	case slices.Contains(slips, w.key):
		return misspelt
	case len(key) >= 3 && (strings.Contains(w.key, key) || w.key[0] == key[0] && isSubsequence(key, w.key)):
		return scattered
	}
	return unrelated
}

// hasWords tells whether each of the words starts one of the wording's or is its plural, in any order.
func (w *wording) hasWords(words []string) bool {
	for _, word := range words {
		singular := strings.TrimSuffix(word, "s")
		if !slices.ContainsFunc(w.words, func(own string) bool { return strings.HasPrefix(own, word) || own == singular }) {
			return false
		}
	}
	return true
}

func isSubsequence(short, long string) bool {
	for _, r := range short {
		at := strings.IndexRune(long, r)
		if at < 0 {
			return false
		}
		long = long[at+len(string(r)):]
	}
	return true
}
