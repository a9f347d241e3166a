// Package things tells what kind of thing a page or a link is, from the page alone and without any I/O.
//
// Its knowledge is in internal/base/lang/languages/things: en.txt there explains the lists of a language,
// and _domain.txt says which classes exclude each other.
package things

import (
	"slices"
	"strings"
	"sync"

	"github.com/wikitab/wikitab/internal/base/lazy"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/passage"
	"github.com/wikitab/wikitab/ontology"
)

// Judge knows the titles and wordings of one language. Goroutines may share it.
type Judge struct {
	classes  func() *classes
	words    func() *words
	ofHeader func() func(heading string) rdf.IRI // see OfHeader
	titles   map[string]*Guess                   // nil unless it comes from ForPage
	recent   [2]*Guess                           // of those titles, since the lines of a row ask about the same few
}

const mostKeptTitles = 1 << 14

// ForPage gives a judge that reads each title once. It is for one page of so many cells, and one goroutine.
func (j *Judge) ForPage(cells int) *Judge {
	const cellsPerTitle = 8
	titles := make(map[string]*Guess, min(cells/cellsPerTitle, mostKeptTitles))
	return &Judge{classes: j.classes, words: j.words, ofHeader: j.ofHeader, titles: titles}
}

func (j *Judge) shownBy(title string) verdict {
	if j.titles == nil {
		return j.words().recentVerdict(title)
	}
	return j.Guess(title).shown
}

// Guess reads a title once, for any number of classes. It is for one goroutine.
func (j *Judge) Guess(title string) *Guess {
	for _, known := range j.recent {
		if known != nil && known.title == title {
			return known
		}
	}
	known := j.titles[title]
	if known == nil {
		known = &Guess{title: title, shown: j.words().judgeTitle(title)}
		if j.titles != nil && len(j.titles) < mostKeptTitles {
			j.titles[title] = known
		}
	}
	if j.titles != nil {
		j.recent[0], j.recent[1] = known, j.recent[0]
	}
	return known
}

// New makes a judge for a language, such as "pt" or "pt-BR". The data is read on first use.
func New(terms *ontology.Ontology, language string) *Judge {
	code, _, _ := strings.Cut(strings.ToLower(language), "-")
	j := &Judge{
		classes: sharedClasses(terms),
		words:   sync.OnceValue(func() *words { return wordsOf(code) }),
	}
	j.ofHeader = sync.OnceValue(func() func(string) rdf.IRI { return lazy.Memo(j.readHeader) })
	return j
}

var classesByOntology sync.Map // of an *ontology.Ontology to a func() *classes

// sharedClasses lets judges share their index, since each check of a recipe makes a new judge.
func sharedClasses(terms *ontology.Ontology) func() *classes {
	known, _ := classesByOntology.LoadOrStore(terms, sync.OnceValue(func() *classes { return newClasses(terms) }))
	return known.(func() *classes)
}

// Shows tells whether a title alone shows that its article is of a class, or of one below it.
func (j *Judge) Shows(title string, class rdf.IRI) bool {
	return j.classes().anyIs(j.shownBy(title).classes, class)
}

// ClassOfMost gives the class that the titles show most often, or "" if under a fifth of them show it. Most titles show none.
func (j *Judge) ClassOfMost(titles []string) (best rdf.IRI) {
	const share = 5
	counts := map[rdf.IRI]int{}
	for _, title := range titles {
		if shown := j.words().judgeTitle(title); len(shown.classes) > 0 && !shown.namesNoThing() {
			class := shown.classes[0]
			counts[class]++
			if counts[class] > counts[best] {
				best = class
			}
		}
	}
	if share*counts[best] < len(titles) {
		return ""
	}
	return best
}

// Excludes tells whether a title shows that its article cannot be of a class.
// With the class "", it tells whether the title names no thing at all, as a list's does.
func (j *Judge) Excludes(title string, class rdf.IRI) bool {
	shown := j.shownBy(title)
	return len(shown.classes) > 0 && j.classes().excludes(shown, class)
}

// excludes takes a verdict that shows some class.
func (c *classes) excludes(shown verdict, class rdf.IRI) bool {
	if shown.namesNoThing() {
		return class == "" || !c.anyIs(shown.classes, class)
	}
	wanted := c.of(class)
	switch {
	case !shown.isSure && !wanted.isPlainlyNamed:
		return false // a film or a ship may be called "Elm Park Station"
	case shown.isNoTown && wanted.is(settlementClass):
		return true
	case shown.isCityState && wanted.is(placeClass):
		return c.anyDisjoint(shown.classes, wanted) && c.of(settlementClass).isDisjoint(wanted)
	}
	return c.anyDisjoint(shown.classes, wanted)
}

// Disjoint tells whether no thing is of both classes, as DBpedia uses them. It is false for a class that it does not know.
func (j *Judge) Disjoint(a, b rdf.IRI) bool { return j.classes().of(a).isDisjoint(j.classes().of(b)) }

// Is tells whether one of a topic's classes is this class, or lies below it.
func (j *Judge) Is(t Topic, class rdf.IRI) bool { return j.classes().anyIs(t.Classes, class) }

// IsA tells whether a class is another, or lies below it.
func (j *Judge) IsA(class, above rdf.IRI) bool { return j.classes().is(class, above) }

// Lineage gives a class and then those above it. Callers share the list, and must not change it.
func (j *Judge) Lineage(class rdf.IRI) []rdf.IRI { return j.classes().of(class).lineage }

// verdict is what a title shows.
type verdict struct {
	classes     []rdf.IRI // shared, and not to be changed
	isSure      bool
	isCityState bool
	isNoTown    bool // it is a state or a county; other regions, such as municipalities, may be towns too
}

func (v verdict) namesNoThing() bool {
	return slices.Contains(v.classes, listClass) || slices.Contains(v.classes, noThing)
}

var (
	countryClasses    = []rdf.IRI{countryClass}
	settlementClasses = []rdf.IRI{settlementClass}
	regionClasses     = []rdf.IRI{regionClass}
)

func (w *words) judgeTitle(title string) verdict {
	country, isCountry := w.countryByTitle[title]
	if isCountry {
		return verdict{classes: countryClasses, isSure: true, isCityState: w.cityStates[country]}
	}
	if w.regions[title] && !w.cityRegions[title] {
		return verdict{classes: regionClasses, isSure: true, isNoTown: true}
	}
	name := passage.Unqualified(title)
	isQualified := name != title
	sure := w.sureClasses(name)
	if sure != nil && !isQualified || slices.Contains(sure, listClass) {
		return newVerdict(sure, true)
	}
	if isQualified {
		qualifier, _, _ := strings.Cut(title[len(name)+len(" ("):len(title)-len(")")], ", ")
		qualified, _ := w.qualifiers.find(qualifier)
		if qualified != nil || slices.Contains(sure, yearClass) || slices.Contains(sure, noThing) { // "1984 (advertisement)" is no year
			return newVerdict(qualified, true)
		}
		if sure != nil {
			return newVerdict(sure, false)
		}
	}
	return newVerdict(w.likelyClasses(name), false)
}

func newVerdict(classes []rdf.IRI, isSure bool) verdict {
	if classes == nil || slices.Contains(classes, unknown) {
		return verdict{}
	}
	return verdict{classes: classes, isSure: isSure}
}

func (w *words) sureClasses(name string) []rdf.IRI {
	sure, _ := w.sureTitles.find(name)
	if !slices.Contains(sure, sportsEventClass) {
		return sure
	}
	// "Sweden at the 1924 Olympics" is a delegation, and "Fencing at the 1924 Olympics" an event.
	ofNation, nation := w.nationalBodies.find(name)
	if w.ofNationalBody(nation) != "" {
		return ofNation
	}
	return sure
}

// likelyClasses takes "Saltby, Ohio" for a settlement, unless its words say otherwise, as those of "Elm County, Ohio" do.
func (w *words) likelyClasses(name string) []rdf.IRI {
	likely, _ := w.titles.find(name)
	comma := strings.LastIndex(name, ", ")
	if likely != nil || comma < 0 || !w.isRegion(name[comma+len(", "):]) {
		return likely
	}
	place, _, _ := strings.Cut(name, ", ")
	likely, _ = w.titles.find(place)
	if likely == nil {
		return settlementClasses
	}
	return likely
}

func (w *words) isRegion(name string) bool { return w.regions[name] || w.countryByName[name] != "" }
