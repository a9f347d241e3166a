// Package glossary finds the terms of a list in text.
package glossary

// Term is a thing with the labels that it goes by. The first is the preferred one.
type Term struct {
	ID     string // may be ""
	Labels []string
}

// Options say what counts as a match.
type Options struct {
	CaseSensitive bool
	IgnoreAccents bool
	MaxWords      int // longer labels are not looked for; 0 is no limit
}

// Glossary is a trie of labels, a token to an edge. It is safe for many goroutines.
type Glossary struct {
	options Options
	terms   []Term
	edges   map[edge]int32
	ends    map[int32][]int32 // the terms whose label ends at a node
}

type edge struct {
	from  int32
	token string
}

// Match is a stretch of a text, in bytes, that is a label of a term.
type Match struct {
	Start, End int
	Term       *Term
}

// New indexes terms, and keeps the slice.
func New(terms []Term, options Options) *Glossary {
	g := &Glossary{options: options, terms: terms, edges: make(map[edge]int32, len(terms)), ends: make(map[int32][]int32, len(terms))}
	cutter := cutter{options: options}
	shared := map[ending]bool{}
	for i, term := range terms {
		for _, label := range term.Labels {
			tokens := cutter.cut(label)
			if words := countWords(tokens); words > 0 && (options.MaxWords == 0 || words <= options.MaxWords) {
				g.add(tokens, int32(i), shared)
			}
		}
	}
	return g
}

// ending is a term's id at the node where a label ends.
type ending struct {
	node int32
	id   string
}

// add notes in shared the second and later ids of each label, of which there may be very many.
func (g *Glossary) add(label []token, term int32, shared map[ending]bool) {
	var node int32
	for _, t := range label {
		next, ok := g.edges[edge{node, t.key}]
		if !ok {
			next = int32(len(g.edges) + 1)
			g.edges[edge{node, t.key}] = next
		}
		node = next
	}
	// Without ids, terms that share a label cannot be told apart, so the first stands for all.
	if others := g.ends[node]; others != nil {
		end := ending{node, g.terms[term].ID}
		if g.terms[others[0]].ID == end.id || shared[end] {
			return
		}
		shared[end] = true
	}
	g.ends[node] = append(g.ends[node], term)
}

// Find gives the labels in a text, from the left and the longest first, so that none overlap.
// A label that several terms have gives a match for each.
func (g *Glossary) Find(text string) []Match {
	var found []Match
	cutter := cutters.Get().(*cutter)
	defer cutters.Put(cutter)
	cutter.options = g.options
	for tokens := cutter.cut(text); len(tokens) > 0; {
		length, terms := g.longest(tokens)
		for _, term := range terms {
			found = append(found, Match{tokens[0].Start, tokens[length-1].End, &g.terms[term]})
		}
		tokens = tokens[max(length, 1):]
	}
	return found
}

func (g *Glossary) longest(tokens []token) (length int, terms []int32) {
	var node int32
	for i, t := range tokens {
		node = g.edges[edge{node, t.key}]
		if node == 0 || i > 0 && t.opensParagraph {
			break
		}
		if ended := g.ends[node]; ended != nil {
			length, terms = i+1, ended
		}
	}
	return length, terms
}
