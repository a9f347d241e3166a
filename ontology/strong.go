package ontology

import (
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/advice/rank"
	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/model/header"
)

// leastFit is the share of a column's values that must fit a property for it to be strong.
const leastFit = 0.8

// Strong gives the property that a column stands for beyond reasonable doubt, if there is one.
// For a page's table it is cheap enough to ask of every column, and KindsOf is all that it needs of the values.
func (o *Ontology) Strong(column Column) (Suggestion, bool) {
	if suggestion, ok := o.ofPart(&column); ok {
		return suggestion, true
	}
	if header.IsRelation(column.Header) {
		return o.ofPatterns(column.Header)
	}
	if column.Listing {
		if all := o.Suggest(column); len(all) > 0 && all[0].Strength == Strong {
			return all[0], true
		}
		return Suggestion{}, false
	}
	suggestion, ok := o.byHeader(column)
	if !ok || isRepeated(&column) || o.namesTheRow(&column, suggestion.Property) {
		return Suggestion{}, false
	}
	return suggestion, true
}

func (o *Ontology) byHeader(column Column) (Suggestion, bool) {
	r := o.ranker(column.Lang)
	if len(r.own) > 0 {
		if own := r.ofOwnVocabulary(o.query(r, &column)); len(own) > 0 {
			return own[0], own[0].Strength == Strong
		}
	}
	column.Header = column.bracketed()
	heading := r.readHeader(column.Header)
	if heading == nil || heading.needsUnit && column.Values.Unit == "" {
		return Suggestion{}, false
	}
	meanings := r.Choose(heading.senses, column.Section, column.Neighbours)
	if len(meanings) > 0 && meanings[0].Verdict != rank.Sure || len(meanings) == 0 && !heading.isKnown {
		return Suggestion{}, false
	}
	query := o.query(r, &column)
	for _, meaning := range meanings {
		if meaning.Verdict == rank.Sure && r.fitOf(query, meaning.Term) >= leastFit {
			return Suggestion{r.properties[meaning.Term], Strong, glossaryReason(meaning) + ", and the values fit"}, true
		}
	}
	if len(meanings) > 0 {
		return Suggestion{}, false
	}
	if plain := r.plainMeaning(query, heading.wording); plain != nil && r.fitOf(query, plain.Term) >= leastFit {
		return r.explain(query, plain, Strong), true
	}
	return Suggestion{}, false
}

// RulesOut tells whether a column's table speaks against a property that its header has elsewhere:
// G is goals in ice hockey, and games in baseball.
func (o *Ontology) RulesOut(column Column, property *Property) bool {
	if header.IsMadeUp(column.Header) {
		return false
	}
	r := o.ranker(column.Lang)
	term, ok := r.Term(property.Name)
	return isRepeated(&column) || o.namesTheRow(&column, property) ||
		ok && r.RulesOut(term, rank.ReadHeading(column.Header, nil), column.Section, column.Neighbours)
}

// isRepeated finds the columns of lists set side by side, of a winner and a loser, or of several years.
// One property would mix them up.
func isRepeated(c *Column) bool {
	words := func(header string) string {
		name, _, _ := strings.Cut(header, "(")
		return strings.TrimRight(name, " #0123456789")
	}
	own := words(c.Header)
	return slices.ContainsFunc(c.Neighbours, func(other string) bool { return other != c.Header && strings.EqualFold(words(other), own) })
}

// namesTheRow tells whether a column says which place or album its row is, where the property would say which one it lies in.
func (o *Ontology) namesTheRow(c *Column, p *Property) bool {
	if 5*c.Values.Naming < c.Values.Total() || c.Values.Naming == 0 {
		return false
	}
	class := o.classByIRI[p.Range]
	return class != nil && slices.ContainsFunc(o.ranker(c.Lang).Lineage(class.Name), lang.ContainerTypes.Any().Has)
}

// headerReading is what a header says by itself, in any table.
type headerReading struct {
	wording   rank.Wording
	senses    rank.Senses
	needsUnit bool // it has words in brackets, which say too much unless they are the unit of its values
	isKnown   bool // it is a label or an infobox's key
}

// parseHeader gives nil for a header that has no strong meaning in any table. One such is a header that says more
// than its words: "Cup / Goals", "Goals %", "Date (of publication)".
func (r *ranker) parseHeader(text string) *headerReading {
	name, aside, _ := strings.Cut(text, "(")
	if header.IsMadeUp(text) || strings.ContainsAny(name, "/%±+Δ") || strings.Contains(aside, "%") || strings.Contains(aside, " / ") {
		return nil
	}
	asides := slices.DeleteFunc(rank.Read(aside).Words, lang.IdleAsides.Any().Has)
	if slices.ContainsFunc(asides, func(word string) bool { return len(word) > len("million") || word == "per" }) {
		return nil
	}
	heading := rank.ReadHeading(text, nil)
	senses, isKnown := r.SensesOf(heading), r.Knows(heading.Main)
	if len(senses) == 0 && !isKnown {
		return nil
	}
	return &headerReading{heading.Main, senses, len(asides) > 0, isKnown}
}

type plainKey struct{ header, class string }

// plainMeaning is the term that a header names by itself, for a word that the glossary lacks; nil if there is any doubt.
// It leaves out the table, so that it can be remembered: the same header comes on page after page.
func (r *ranker) plainMeaning(query *rank.Query, wording rank.Wording) *rank.Candidate {
	const leastChance = 0.8
	key := plainKey{strings.Join(wording.Words, " "), query.Class}
	if known, ok := r.plain.Load(key); ok {
		return known.(*rank.Candidate)
	}
	var plain *rank.Candidate
	ranked := r.Rank(&rank.Query{Header: key.header, Class: query.Class, OfPage: true})
	if len(ranked) > 0 && ranked[0].Chance >= leastChance {
		// One word means too many things, unless it is for one of the few properties that one word does name.
		if c := ranked[0]; r.IsPlain(c.Term) && len(wording.Key) > 3 ||
			len(wording.Words) > 1 && c.Features[rank.LabelIs] == 1 && r.isOpenTo(query.Class, c.Term) {
			plain = &c
		}
	}
	r.plain.Store(key, plain)
	return plain
}
