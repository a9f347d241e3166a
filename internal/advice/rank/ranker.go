package rank

import (
	"cmp"
	"math"
	"slices"
	"sync"
)

// Takes is the kind of value that a property takes.
type Takes uint8

// The kinds.
const (
	TakesText Takes = iota
	TakesResource
	TakesInteger
	TakesDecimal
	TakesMeasure // or money
	TakesYear
	TakesDate
	TakesOther
)

// Term is a property as the ranker sees it.
type Term struct {
	Name      string
	Labels    []string // its name in words, and its labels in English and the ranker's language
	Domain    string   // a class's name; "" for any
	Takes     Takes
	Dimension string
}

// Vocabulary is the properties to choose from, and the classes.
type Vocabulary struct {
	Terms   []Term
	Lineage func(class string) []string // the class and those above it, nearest first
}

// Ranker ranks the terms of a vocabulary for columns in one language. Goroutines may share it.
type Ranker struct {
	Vocabulary
	Model    *Model
	language string
	source   int // of the language's infoboxes; -1 if there are none

	byName   map[string]int
	termOf   []int // for each of the model's properties; -1 if the vocabulary lacks it
	numberOf []int // the reverse; Total if the model lacks it
	labels   func() *labelIndex
	glossary func() *glossary

	usages, kinships sync.Map // by class
}

// NewRanker joins a vocabulary and a model.
func NewRanker(vocabulary Vocabulary, model *Model, language string) *Ranker {
	size := len(vocabulary.Terms)
	r := &Ranker{
		Vocabulary: vocabulary, Model: model, language: language, source: slices.Index(model.Sources, language),
		byName: make(map[string]int, size), numberOf: make([]int, size),
	}
	r.labels, r.glossary = sync.OnceValue(r.indexLabels), sync.OnceValue(r.readGlossary)
	for i, term := range r.Terms {
		r.byName[term.Name] = i
	}
	for number, name := range model.Properties {
		term, ok := r.byName[name]
		if !ok {
			term = -1
		} else {
			r.numberOf[term] = number
		}
		r.termOf = append(r.termOf, term)
	}
	return r
}

// Term finds a term's index by its name.
func (r *Ranker) Term(name string) (int, bool) {
	index, ok := r.byName[name]
	return index, ok
}

// Query is what is known of a column.
type Query struct {
	Header     string
	Hints      []string
	Section    string
	Neighbours []string
	Class      string
	OfPage     bool // the class is that of the page, and maybe not of the rows
	Linkless   bool // the cells cannot have links, so text may name a resource
	OfArticle  bool // so the header is in the ranker's language
	Values     Profile
	Joined     map[int]float64 // by term
}

// Candidate is a term with its evidence.
type Candidate struct {
	Term     int
	Features Features
	Chance   float32
}

// Rank gives the candidates, best first.
func (r *Ranker) Rank(q *Query) []Candidate {
	// No labelled data has what an endpoint joins, so this weight is set: all links joined count like a matching label.
	const joinedWeight = 5
	candidates := r.Candidates(q)
	scores := make([]float32, len(candidates))
	for i := range candidates {
		f := &candidates[i].Features
		scores[i] = r.Model.score(f) + joinedWeight*float32(math.Sqrt(q.Joined[candidates[i].Term]))
	}
	Softmax(scores)
	order := make([]int, len(candidates))
	for i := range order {
		order[i], candidates[i].Chance = i, scores[i]
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(scores[b], scores[a]) })
	const most = 8
	best := make([]Candidate, min(len(order), most))
	for i := range best {
		best[i] = candidates[order[i]]
	}
	return best
}

// Knows tells cheaply whether a wording is a label, or a key of several infoboxes in the language.
func (r *Ranker) Knows(wording Wording) bool {
	templates := 0
	for e := range r.Model.Counts.Of(Keys, wording.Key) {
		if e.Source == r.source {
			templates += e.Count
		}
	}
	return templates >= 3 || slices.ContainsFunc(r.labels().byKey[wording.Key], func(l *termLabel) bool { return !l.synonym })
}

// IsStrong tells whether the best candidate for a column of a listing needs no asking.
// The whole header must name it: "Father's birth date" shares words with birthDate, and is something else.
func (c *Candidate) IsStrong() bool {
	const leastChance = 0.7
	f := &c.Features
	named := f[LabelIs]+f[SynonymIs]+f[foreignSynonym]+f[AnyKeyShare]+f[TableShare]+f[glossaryIsSure] > 0
	foreign := f[domainForeign] > 0 && f[ClassUsage]+f[graphUsage]+f[tableUsage] == 0
	disputed := f[anySure] > f[glossaryIsSure] && f[TableShare] == 0 // the glossary is sure of another, and no table sides with this
	return named && !foreign && !c.IsRefused() && (f[hasValues] == 0 || f[Fit] >= 0.5) && !disputed && c.Chance >= leastChance
}

// IsFair tells whether the best candidate for a column of a listing is probably right.
func (c *Candidate) IsFair() bool {
	f := &c.Features
	fits := f[hasValues] == 0 || f[Fit]+f[yearsForDate] >= 0.5
	isNamed := f[LabelIs]+f[SynonymIs]+f[KeyShare]+f[InGlossary] > 0
	return fits && !c.IsRefused() && (c.IsWorded() && c.Chance >= 0.4 || isNamed && c.Chance >= 0.2)
}

// IsWorded tells whether the header itself speaks for the candidate. Values and class alone are a guess.
func (c *Candidate) IsWorded() bool {
	f := &c.Features
	isListed := f[LabelIs]+f[SynonymIs]+f[foreignSynonym]+f[LabelIsOther]+f[InGlossary] > 0
	wasSeen := f[AnyKeyShare]+f[TableShare] > 0
	return isListed || wasSeen || f[HeaderInLabel] > 0.5
}

// IsRefused tells whether the glossary says that the header has no property, and nothing ties this one to the class.
func (c *Candidate) IsRefused() bool {
	f := &c.Features
	return f[glossarySaysNone] > 0 && (f[fewLetters] > 0 || f[ClassUsage]+f[tableUsage] == 0)
}
