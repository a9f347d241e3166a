package linker

import (
	"cmp"
	"errors"
	"slices"
	"sync"

	"github.com/wikitab/wikitab/internal/model/passage"
	"github.com/wikitab/wikitab/internal/text/nlp"
)

// Document is a text to link.
type Document struct {
	Title    string
	Passages []passage.Passage
	// IsPublisher, if not nil, tells the names of whoever has published the text, which is no topic unless the title has it.
	IsPublisher func(name string) bool
	// Abstracts, if not nil, gives the abstracts of titles. It is called at most once, for the candidates of
	// ambiguous names that have no context words in the index.
	Abstracts func(titles []string) map[string]string
}

// Mention is a name that stands for an article.
type Mention struct {
	Passage int
	passage.Span
	Text, Title string
	Score       float32 // up to 1, which an editor's own link has
}

// term is a known name in one document, where it has one sense.
type term struct {
	*name
	candidates []candidate
	places     int // where it is a whole name
	passage    int // this and the next two are of the first of them
	place      []float32
	scene      scene
	near       []word // this and the cues are of the first few
	cues       []cues

	habits   habits
	lastWord uint32 // as the language models hash it
	calledAs bodies // what any of its sentences calls it

	lifts   [][liftCount]float32 // of each sense; they are the same in every round
	options [][]float32
	chances []float32 // of each sense; what they leave of 1 is that of none
	chosen  int
	chance  float32
}

func (t *term) title() string { return t.senses[t.chosen].title }

// Reading is a document with the places of its names.
type Reading struct {
	catalog
	Document
	terms   map[string]*term // nil for a key of which nothing can be guessed
	ordered []*term
	spots   []spot // in the order of their starts
	words   wordSet
	key     []byte
	edited  map[string]bool // the keys of the editors' links
	year    string          // the latest that the text has named
	about   [bodyKinds]int  // the sentences that have each kind's setting
	themes  []theme         // of each sentence

	years      map[string]int  // how often the text has each
	mainYear   string          // the most frequent
	smallWords map[uint32]bool // those that it has without a capital

	isBiography bool

	sentences, tokens int
	numbers, pronouns int     // of the tokens
	cohesion          float32 // how close the whole names are to each other, on average
	names, known      int     // those that the recognizer finds, and the whole ones that the index has
	sureness          float32 // the mean chance of the latter
}

// maxSpots bounds the places of names in a document, which are held in memory at once.
const maxSpots = 600_000

var errTooMany = errors.New("the document is past the limit of 600,000 possible names; split it into several")

var analysers = sync.Pool{New: func() any { return new(nlp.Reader) }}

// Link gives a document's mentions in their order. They do not overlap.
func (x *Index) Link(d Document) ([]Mention, error) {
	r := x.Read(d)
	if len(r.spots) > maxSpots {
		return nil, errTooMany
	}
	r.Rank(x.Model())
	return r.Mentions(x.Model()), nil
}

// Read finds the names. It is the part of Link that needs no weights, and stops once they are too many.
func (x *Index) Read(d Document) *Reading {
	r := &Reading{catalog: x.catalog(), Document: d, terms: map[string]*term{}, edited: editedKeys(d)}
	r.years, r.smallWords = map[string]int{}, map[uint32]bool{}
	analyser := analysers.Get().(*nlp.Reader)
	defer analysers.Put(analyser)
	analyser.StartDocument()
	words := wordsOf(d.Title)
	r.words.add(words)
	for i := range d.Passages {
		first, edited := len(r.spots), map[int]spot{} // the editors' links, by their number
		for sentence := range analyser.ReadAllNames(&d.Passages[i]) {
			words = appendWords(words[:0], sentence)
			r.words.add(words)
			r.isBiography = r.isBiography || r.sentences == 0 && startsBiography(d.Title, sentence)
			r.noteWords(sentence)
			r.spotSentence(i, sentence)
			if len(r.spots) > maxSpots {
				return r
			}
			for start, end := range editorsLinks(sentence) {
				edited[sentence[start].Link] = spot{isPerson: isPerson(sentence[start:end]), kind: sentence[end-1].Entity}
			}
		}
		r.addEditors(i, edited)
		slices.SortStableFunc(r.spots[first:], func(a, b spot) int { return cmp.Compare(a.Start, b.Start) })
	}
	r.addEditions()
	r.addLikeTitles()
	r.fetchAbstracts()
	return r
}

func editedKeys(d Document) map[string]bool {
	keys := map[string]bool{}
	for _, p := range d.Passages {
		for _, link := range p.Links {
			if link.Title != "" {
				keys[nameKey+keyOf(p.Text[link.Start:link.End])] = true
			}
		}
	}
	return keys
}

func (r *Reading) addEditors(passage int, recognized map[int]spot) {
	p, end := &r.Passages[passage], 0
	for i, link := range p.Links {
		if link.Title != "" && link.Start >= end && link.Start < link.End {
			shown := p.Text[link.Start:link.End]
			s := recognized[i+1]
			s.Mention = Mention{Passage: passage, Span: link.Span, Text: shown, Title: r.target(link.Title), Score: 1}
			s.key, s.whole = keyOf(shown), true
			r.spots = append(r.spots, s)
			end = link.End
		}
	}
}

// target is the article that a title redirects to, where the index knows that, and otherwise the title.
func (r *Reading) target(title string) string {
	if r.find(title).isKnown() {
		return title
	}
	n := r.name([]byte(nameKey + keyOf(title)))
	if n != nil && !slices.ContainsFunc(n.senses, func(s sense) bool { return s.title == title }) {
		if at := slices.IndexFunc(n.senses, func(s sense) bool { return s.forms&asAlias != 0 }); at >= 0 {
			return n.senses[at].title
		}
	}
	return title
}
