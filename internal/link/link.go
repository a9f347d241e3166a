package link

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/wikitab/wikitab/internal/nlp"
	"github.com/wikitab/wikitab/internal/nlp/text"
)

// Document is a text to link.
type Document struct {
	Title    string
	Passages []text.Passage
	// Abstracts, if not nil, gives the abstracts of titles. It is called at most once, for the candidates of
	// ambiguous names that have no context words in the index.
	Abstracts func(titles []string) map[string]string
}

// Mention is a name that stands for an article.
type Mention struct {
	Passage int
	text.Span
	Text, Title string
	Score       float32 // up to 1, which an editor's own link has
}

// A mention needs these chances.
const (
	leastSense = 0.1
	leastGate  = 0.55
)

// term is a known name in one document, where it has one sense.
type term struct {
	*name
	candidates []candidate
	places     int
	passage    int // this and the next two are of its first place
	kind       text.Entity
	near       []word

	options [][]float32
	chosen  int
	chance  float32
}

// reader links one document.
type reader struct {
	catalog
	Document
	model *Model
	terms map[string]*term
	spots []spot
	words wordSet
	key   []byte
}

var analysers = sync.Pool{New: func() any { return new(nlp.Reader) }}

// Link gives a document's mentions in their order. They do not overlap.
func (x *Index) Link(d Document) []Mention { return x.read(d, learned()).mentions() }

// read finds the names, and chooses the sense of each.
func (x *Index) read(d Document, model *Model) *reader {
	r := &reader{catalog: x.catalog(), Document: d, model: model, terms: map[string]*term{}}
	analyser := analysers.Get().(*nlp.Reader)
	defer analysers.Put(analyser)
	analyser.StartDocument()
	words := wordsOf(d.Title)
	r.words.add(words)
	for i := range d.Passages {
		first := len(r.spots)
		for _, sentence := range analyser.ReadNames(&d.Passages[i]) {
			words = appendWords(words[:0], sentence)
			r.words.add(words)
			r.spotSentence(i, sentence)
		}
		r.addEditors(i)
		slices.SortStableFunc(r.spots[first:], func(a, b spot) int { return cmp.Compare(a.Start, b.Start) })
	}
	r.rank()
	return r
}

func (r *reader) addEditors(passage int) {
	p, end := &r.Passages[passage], 0
	for _, link := range p.Links {
		if link.Title != "" && link.Start >= end && link.Start < link.End {
			shown := p.Text[link.Start:link.End]
			r.spots = append(r.spots, spot{Mention: Mention{passage, link.Span, shown, link.Title, 1}, key: keyOf(shown)})
			end = link.End
		}
	}
}

// term is nil for a name that the index lacks.
func (r *reader) term(key []byte) *term {
	t := r.terms[string(key)]
	if t == nil {
		if n := r.name(key); n != nil && len(n.senses) > 0 {
			t = &term{name: n}
			r.terms[string(key)] = t
		}
	}
	return t
}

// mentions decides on each spot in turn, so that an earlier name can speak for a later one.
func (r *reader) mentions() []Mention {
	var mentions []Mention
	earlier := r.newMemory()
	for i := range r.spots {
		s := &r.spots[i]
		m := s.Mention
		if m.Title == "" {
			var recalled bool
			if m.Title, m.Score, recalled = earlier.recall(s); !recalled {
				m.Title, m.Score = r.judge(s)
			}
			m.Span = trimStop(r.Passages[m.Passage].Text, m)
			m.Text = r.Passages[m.Passage].Text[m.Start:m.End]
		}
		if earlier.note(s, m); m.Title != "" {
			mentions = append(mentions, m)
		}
	}
	return mentions
}

// judge gives "" for a spot that is to stay unlinked.
func (r *reader) judge(s *spot) (title string, score float32) {
	if s.term == nil || s.term.chance < leastSense {
		return "", 0
	}
	if score = r.model.Gate.Chances(s.gateOptions())[0]; score < leastGate {
		return "", 0
	}
	return s.term.title(), score
}

func (t *term) title() string { return t.senses[t.chosen].title }

func (s *spot) gateOptions() [][]float32 {
	t := s.term
	c := t.candidates[t.chosen]
	features := []float32{t.chance, ratio(t.links.prose+1, t.links.prose+t.plain+2), level(len(c.extra))}
	return [][]float32{slices.Concat(features, t.options[t.chosen], s.features)}
}

// trimStop leaves out the stop of "Henry V.", which the tokenizer takes for an initial's.
func trimStop(passage string, m Mention) text.Span {
	shown := passage[m.Start:m.End]
	last, hasStop := strings.CutSuffix(shown[strings.LastIndexByte(shown, ' ')+1:], ".")
	if hasStop && len(last) == 1 && !strings.Contains(m.Title, last+".") {
		m.End--
	}
	return m.Span
}
