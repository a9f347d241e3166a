package rank

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"sync"
)

// Feature is one piece of evidence for a candidate.
type Feature int

// The features. A share is of all properties that something went with; a weight is the logarithm of a count.
const (
	always Feature = iota

	// The header against the term's labels.
	LabelIs
	LabelIsOther // another reading of the header is the label
	HeaderInLabel
	labelInHeader
	sameLastWord
	Abbreviates
	SynonymIs
	headerInSynonym
	synonymInHeader
	foreignSynonym
	soleWording // no other term has it
	headerTranslated
	nameTranslated

	// The header as an infobox's key, or as a header of labelled tables.
	KeyShare // in the language
	KeyWeight
	AnyKeyShare // in all languages
	anyKeyWeight
	kinKeyShare // in related classes
	ownKeyWeight
	OtherKeyShare
	TableShare
	tableWeight
	kinTableShare
	ownTableWeight

	// Its parts, likewise.
	StemShare
	bestStemShare
	stemsKnown
	tableStemShare
	GramShare
	gramsKnown

	KinShare
	InGlossary
	glossaryIsSure
	anySure
	glossarySaysNone

	// The class, as it is given or as the neighbours suggest it.
	hasClass
	classIsPages
	DomainHolds
	noDomain
	domainBelow
	domainForeign
	ClassUsage
	parentUsage
	graphUsage
	tableUsage
	anyUsage
	anyTableUsage
	languageUsage
	NeighbourUsage

	// The values.
	hasValues
	Fit
	textForResource
	yearsForDate
	sameDimension
	otherDimension
	hasForms
	FormLikeness
	ValueShare
	ValuesKnown
	tableFormLikeness
	tableValueShare

	// The header by itself, which tells how far to trust the rest.
	keyKnown
	tableKnown
	manyWords
	fewLetters

	FeatureCount
)

// Features is the evidence for one candidate.
type Features [FeatureCount]float32

// gathering collects the candidates of one query.
type gathering struct {
	*Ranker
	query   *Query
	heading Heading
	found   []Candidate
	index   map[int]int
	shared  Features // the same for all candidates
}

func (g *gathering) of(term int) *Features {
	at, ok := g.index[term]
	if !ok {
		at, g.index[term] = len(g.found), len(g.found)
		g.found = append(g.found, Candidate{Term: term})
	}
	return &g.found[at].Features
}

// Candidates finds the terms that any evidence speaks for, and works out their features.
func (r *Ranker) Candidates(q *Query) []Candidate {
	const most = 40
	g := gatherings.Get().(*gathering)
	defer gatherings.Put(g)
	clear(g.index)
	*g = gathering{Ranker: r, query: q, index: g.index, found: g.found[:0]}
	g.heading = ReadHeading(q.Header, q.Hints)
	g.heading.Main = r.labels().parted(g.heading.Main)
	g.shared[always] = 1
	g.shared[manyWords] = weight(len(g.heading.Main.Words) - 1)
	g.shared[fewLetters] = is(len(g.heading.Main.Key) <= 3)
	g.byKeys()
	g.byParts()
	g.byGlossary()
	g.byValues()
	context := g.context()
	g.byLabels()
	g.byKin()
	for _, term := range slices.Sorted(maps.Keys(q.Joined)) {
		g.of(term)
	}
	g.byTranslation()
	promise := make([]float32, len(g.found))
	order := make([]int, len(g.found))
	for i := range g.found {
		c := &g.found[i]
		context.describe(&c.Features, &g.Terms[c.Term], g.numberOf[c.Term])
		order[i], promise[i] = i, c.Features.promise()+is(q.Joined[c.Term] > 0)
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(promise[b], promise[a]) })
	kept := make([]Candidate, min(len(order), most))
	for i := range kept {
		kept[i] = g.found[order[i]]
		for f, x := range g.shared {
			kept[i].Features[f] += x
		}
		g.describeValues(&kept[i])
	}
	return kept
}

// promise is a rough score, which only decides who is scored properly.
func (f *Features) promise() float32 {
	return 2*(f[LabelIs]+f[SynonymIs]+f[InGlossary]+f[LabelIsOther]) + f[HeaderInLabel]*(0.3+f[labelInHeader]) + 0.5*f[Abbreviates] +
		f[headerInSynonym]*(0.3+f[synonymInHeader]) + 1.5*f[KinShare] + f[headerTranslated]*f[nameTranslated] +
		f[anyKeyWeight] + f[AnyKeyShare] + f[OtherKeyShare] + 2*f[tableWeight] + 2*f[StemShare] + f[tableStemShare] + 2*f[GramShare] +
		f[ValueShare] + f[tableValueShare] + f[foreignSynonym] +
		0.4*f[ClassUsage] + 0.4*f[graphUsage] + 0.6*f[tableUsage] + 0.1*f[DomainHolds] + 0.3*f[sameDimension]
}

func is(holds bool) float32 {
	if holds {
		return 1
	}
	return 0
}

// weight is a count on a scale where 20 is about 1.
func weight(count int) float32 { return float32(math.Log1p(float64(max(count, 0))) / 3) }

// share is smoothed, so that one of one is not certain. Its root spreads the small shares, which are the commonest.
func share(part, whole float32) float32 { return float32(math.Sqrt(float64(part / (whole + 0.5)))) }

// gatherings go round, since each has room for a hundred large candidates.
var gatherings = sync.Pool{New: func() any { return &gathering{index: map[int]int{}} }}
