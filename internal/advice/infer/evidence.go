package infer

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/advice/names"
	"github.com/wikitab/wikitab/internal/advice/rank"
	"github.com/wikitab/wikitab/internal/advice/things"
	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/lazy"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/ontology"
)

// evidence reads what has been counted of headers and classes, apart from any table. It keeps its recent answers.
type evidence struct {
	*Model
	terms    *ontology.Ontology
	judge    *things.Judge
	language string
	classes  []rdf.IRI // that headers alone may tell

	senseOf   func(heading string) *sense
	classesOf func(heading string) []float32 // beside the classes
	optionsOf func(question string) []option
}

func newEvidence(model *Model, terms *ontology.Ontology, language string, classes []rdf.IRI) *evidence {
	e := &evidence{Model: model, terms: terms, judge: things.New(terms, language), language: language, classes: classes}
	e.senseOf, e.classesOf, e.optionsOf = lazy.Memo(e.readSense), lazy.Memo(e.classShares), lazy.Memo(e.findOptions)
	return e
}

// sense is what a header has stood for.
type sense struct {
	uses       []use
	total      float32
	label      string             // the property of this very name, or ""
	labelled   map[string]float32 // the share of the labelled columns that has each property
	isLastWord bool
}

// use counts the infoboxes and tables of a class that mean a property by a header.
type use struct {
	property string
	class    rdf.IRI
	count    float32
}

func (s *sense) isEmpty() bool { return len(s.uses) == 0 && s.label == "" && len(s.labelled) == 0 }

// readSense tries the whole header, then its singular, and then its last word.
func (e *evidence) readSense(heading string) *sense {
	wording := lastWording(heading)
	if len(wording.Key) < len("nat") {
		return &sense{}
	}
	found := e.senseOfWords(wording.Words)
	if found.isEmpty() && strings.HasSuffix(wording.Key, "s") {
		found = e.senseOfWords(strings.Fields(strings.TrimSuffix(strings.Join(wording.Words, " "), "s")))
	}
	if found.isEmpty() && len(wording.Words) > 1 {
		found = e.senseOfWords(wording.Words[len(wording.Words)-1:])
		found.isLastWord = true
	}
	return found
}

// HeaderKey is what the Labelled shelf has for a header.
func HeaderKey(heading string) string { return lastWording(heading).Key }

// lastWording reads the last level of a header, which is the one that names the column.
func lastWording(heading string) rank.Wording {
	last, _ := header.LastLevel(heading)
	return rank.ReadHeading(last, nil).Main
}

func (e *evidence) senseOfWords(words []string) *sense {
	key, ranker := strings.Join(words, ""), rank.Learned()
	s := &sense{labelled: e.shares(Labelled, key)}
	for entry := range ranker.Counts.Of(rank.Keys, key) {
		if entry.Source == rank.Tables || ranker.Sources[entry.Source] == e.language {
			class := rdf.DBO + rdf.IRI(ranker.Classes[entry.Class])
			s.uses = append(s.uses, use{ranker.Properties[entry.Property], class, float32(entry.Count)})
			s.total += float32(entry.Count)
		}
	}
	if name := header.Camel(strings.Join(words, " ")); e.property(name) != nil && e.language == "en" {
		s.label = name
	}
	return s
}

// classShares takes the root of each class's share of a header's uses, since many classes have a key such as "Location".
func (e *evidence) classShares(heading string) []float32 {
	s := e.senseOf(heading)
	shares := make([]float32, len(e.classes))
	for _, u := range s.uses {
		for _, class := range e.judge.Lineage(u.class) {
			if at := slices.Index(e.classes, class); at >= 0 {
				shares[at] += u.count
			}
		}
	}
	for i, own := range shares {
		shares[i] = float32(math.Sqrt(float64(own / (s.total + 1))))
	}
	return shares
}

// shares gives each property's part of a key's total, a little less where the total is small.
func (e *evidence) shares(shelf rank.Shelf, key string) map[string]float32 {
	var shares map[string]float32
	var total int
	for entry := range e.Counts.Of(shelf, key) {
		if entry.Property == rank.Total {
			total, shares = entry.Count, map[string]float32{}
		} else {
			shares[e.Properties[entry.Property]] = float32(entry.Count) / float32(total+1)
		}
	}
	return shares
}

// property is nil if the ontology lacks it.
func (e *evidence) property(name string) *ontology.Property {
	property, _ := e.terms.Property(rdf.DBO + rdf.IRI(name))
	return property
}

// kinship is 1 for a class and one above it, a half for one below it, and else 0.
func (e *evidence) kinship(class, other rdf.IRI) float32 {
	switch {
	case e.judge.IsA(class, other):
		return 1
	case e.judge.IsA(other, class):
		return 0.5
	}
	return 0
}

// option is a property that a header may stand for, with the evidence that needs no table.
type option struct {
	*ontology.Property
	wanted   rdf.IRI // the class that its values should look like; "" if none can be told
	features Features
}

// options lists what may join things of a class to a column. The column's own class may be "".
func (e *evidence) options(subject, object rdf.IRI, heading string) []option {
	return e.optionsOf(ontology.ShortName(subject) + "|" + ontology.ShortName(object) + "|" + heading)
}

func (e *evidence) findOptions(question string) (found []option) {
	const rarestPair = 0.15
	parts := strings.SplitN(question, "|", 3)
	subject, s := rdf.DBO+rdf.IRI(parts[0]), e.senseOf(parts[2])
	anyClass, kin := map[string]float32{}, map[string]float32{}
	var allKin float32
	for _, u := range s.uses {
		weight := u.count * e.kinship(subject, u.class)
		anyClass[u.property] += u.count
		kin[u.property] += weight
		allKin += weight
	}
	pairs := e.pairShares(subject, rdf.DBO+rdf.IRI(parts[1]))
	all := []string{s.label}
	for _, shares := range []map[string]float32{anyClass, pairs, s.labelled} {
		for name := range shares {
			if kin[name] > 0 || pairs[name] >= rarestPair || s.labelled[name] > 0 {
				all = append(all, name)
			}
		}
	}
	slices.Sort(all)
	for _, name := range slices.Compact(all) {
		property := e.property(name)
		if property == nil || property.TakesText() || !e.mayHave(subject, property) {
			continue
		}
		isMeant := anyClass[name] > 0 || name == s.label || s.labelled[name] > 0
		found = append(found, option{property, e.wantedBy(property), Features{
			bias:          1,
			keyShare:      anyClass[name] / (s.total + 1),
			kinWeight:     float32(math.Log1p(float64(kin[name]))),
			kinShare:      kin[name] / (allKin + 0.5),
			isLabel:       flag(name == s.label),
			isLastWord:    flag(isMeant && s.isLastWord),
			meansOther:    flag(!isMeant && !s.isEmpty()),
			labelledShare: s.labelled[name],
			pairShare:     pairs[name],
			inDomain:      flag(e.judge.IsA(subject, property.Domain)),
			isLiteral:     flag(!property.Object),
			isNumber:      flag(!property.Object && !isOfTime(property)),
		}})
	}
	return found
}

// mayHave is false for a property of another class. One of a finer class would make the subject one of those.
func (e *evidence) mayHave(class rdf.IRI, property *ontology.Property) bool {
	return !strings.HasPrefix(string(property.Domain), string(rdf.DBO)) || e.judge.IsA(class, property.Domain)
}

// pairShares goes by the nearest class at or above the subject's that the graph has.
func (e *evidence) pairShares(subject, object rdf.IRI) map[string]float32 {
	sort := SortOf(e.judge.Lineage(object))
	if sort < 0 {
		return nil
	}
	for _, class := range e.judge.Lineage(subject) {
		if shares := e.shares(Pairs, PairKey(ontology.ShortName(class), sort)); len(shares) > 0 {
			return shares
		}
	}
	return nil
}

// SortOf gives the number that the model of names has for the first of some classes that is one of its sorts, or -1.
func SortOf(classes []rdf.IRI) int {
	for _, class := range classes {
		if sort := slices.Index(names.Learned().Sorts, class); sort >= 0 {
			return sort
		}
	}
	return -1
}

// wantedBy gives a property's range or, where titles cannot show that, the usual sort of its values in the graph.
func (e *evidence) wantedBy(property *ontology.Property) rdf.IRI {
	var usual rdf.IRI
	for entry := range e.Counts.Of(Objects, property.Name) {
		usual = names.Learned().Sorts[entry.Class]
	}
	candidates := []rdf.IRI{property.Range, usual, ""}
	return candidates[slices.IndexFunc(candidates, func(class rdf.IRI) bool { return class == "" || e.judge.HasLooks(class) })]
}

func isOfTime(property *ontology.Property) bool {
	return property.Range == rdf.XSD+"date" || property.Range == rdf.XSD+"gYear"
}

// withTwin adds a date's property for years, or a year's for dates, since a column may have either.
func (e *evidence) withTwin(property *ontology.Property) []string {
	stem := strings.TrimSuffix(strings.TrimSuffix(property.Name, "Date"), "Year")
	date, year := e.property(stem+"Date"), e.property(stem+"Year")
	if stem == property.Name || date == nil || year == nil || cmp.Or(date.Domain, year.Domain) != cmp.Or(year.Domain, date.Domain) {
		return []string{property.Name}
	}
	return []string{date.Name, year.Name}
}

func flag(holds bool) float32 { return float32(count.If(holds)) }
