package openie

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/passage"
	"github.com/wikitab/wikitab/internal/model/phrasing"
	"github.com/wikitab/wikitab/internal/text/nlp/entity"
	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

// matcher finds the facts that the patterns of package phrasing state, in one document.
type matcher struct {
	*wording
	sentence encoded
	page     Argument // the article's subject
	copula   int      // the "is" by which this sentence defines the page's subject, or none
	wasTopic bool     // the last sentence of this paragraph was about the page's subject
	hasLead  bool     // the first sentence has named the page's subject
	passage  int      // the number of this sentence's paragraph
	facts    []Fact
}

const (
	leastChanceOfArgument = 0.8 // that of a referent which a statement may rest on
	leastTrustInArguments = 0.5 // both together, with the links that lead to them
)

// read takes each sentence in order, and gives how many bytes its facts quote.
func (m *matcher) read(passage int, cues []cue) (quoted int) {
	before := len(m.facts)
	m.sentence.reset()
	m.passage = passage
	m.copula = m.definingCopula()
	if m.copula != none && m.referents != nil {
		m.page.Type = m.typeOfPage()
	}
	for i := range m.Tokens {
		patterns := phrasing.English().StartingWith(m.word(i))
		if len(patterns) == 0 || m.isName(i) && m.word(i) != "born" {
			continue
		}
		subjects := m.subjectsAt(i)
		if len(subjects) == 0 || !m.vouchesFor(i, cues) {
			continue
		}
		if len(m.sentence.units) == 0 {
			m.sentence.fill(m.tree)
		}
		at := slices.IndexFunc(m.sentence.units, func(u unit) bool { return u.last == i })
		if at < 0 {
			continue
		}
		for _, pattern := range patterns {
			for _, object := range m.objects(pattern, at) {
				m.add(pattern, subjects, object)
			}
		}
	}
	m.wasTopic = passage == 0 && m.isAboutPage()
	m.hasLead = m.hasLead || m.isFirst && m.wasTopic
	return (len(m.facts) - before) * len(m.Text())
}

func (m *matcher) typeOfPage() Type {
	for _, referent := range m.referents {
		if referent.Title == m.page.Title {
			return cmp.Or(entityTypes[referent.Entity], OtherName)
		}
	}
	return OtherName
}

func (m *matcher) add(pattern *phrasing.Pattern, subjects []candidate, object candidate) {
	relation := pattern.Relation
	if !relation.Takes(object.Title) || slices.ContainsFunc(relation.Unless, m.hasRun) {
		return
	}
	words, slot := header.SplitRelation(relation.Key)
	isLaterPlace := slot == header.PlaceSlot && object.followsName
	for _, subject := range subjects {
		trust := subject.trust * object.trust
		confidence := float32(math.Round(100*float64(pattern.Confidence*trust)) / 100)
		object := object
		if relation.IsInverse {
			subject, object = object, subject
		}
		if subject.Title != object.Title && trust >= leastTrustInArguments {
			m.facts = append(m.facts, Fact{
				Subject: subject.Argument, Relation: words, Object: object.Argument, Known: []Match{{pattern, confidence, isLaterPlace}},
				Stance: Plain, Confidence: confidence, Sentence: m.Text(), Passage: m.passage,
			})
		}
	}
}

func (t *tree) hasRun(words []string) bool {
	isSame := func(token text.Token, word string) bool { return token.Lower == word }
	for i := range len(t.Tokens) - len(words) + 1 {
		if slices.EqualFunc(t.Tokens[i:i+len(words)], words, isSame) {
			return true
		}
	}
	return false
}

// objects tries a pattern at a unit.
func (m *matcher) objects(pattern *phrasing.Pattern, at int) (objects []candidate) {
	units := m.sentence.units[at:]
	start, end, ok := pattern.Match(m.sentence.bytes[units[0].offset:])
	if !ok {
		return nil
	}
	isRole := false // "Tom Marsh as Captain Pell"
	for i, u := range units {
		if offset := u.offset - units[0].offset; offset < start || offset >= end {
			continue
		}
		isRole = m.word(u.first) == "as" || isRole && !text.OneOf(m.word(u.first), ",", "and", "with")
		written := m.Passage.Text[m.Tokens[u.first].Start:m.Tokens[u.last].End]
		startsClause := i > 0 && m.label(u.last).IsSubject() && text.OneOf(m.word(u.first-1), ",", "and") && m.head(u.last) > u.last &&
			m.copula < u.last
		sharesAct := m.word(u.last+1) == "in" && text.At(m.Tokens, u.last+2).Tag == text.VBG // "joined the party in opposing it"
		switch {
		case m.word(u.last+1) == "or", sharesAct, m.isFramedAfter(u.last):
			return nil
		case u.kind == phrasing.Day || u.kind == phrasing.Year:
			if _, slot := header.SplitRelation(pattern.Relation.Key); slot == header.DateSlot {
				objects = append(objects, candidate{Argument: Argument{Text: written, Core: written, Type: Date}, trust: 1})
			}
		case pattern.TakesModifiers && m.Title(u.last) != "":
			objects = append(objects, candidate{Argument: Argument{written, written, m.Title(u.last), m.typeOf(m.alone(u.last))}, trust: 1})
		case m.nodes[u.first].bracketed && !m.nodes[units[0].first].bracketed: // an aside in a list
		case isRole:
		case u.kind != phrasing.Name || pattern.TakesModifiers || startsClause || m.describesNext(units[i:]):
		case pattern.Relation.TakesText:
			if object, isPerson := m.unlinkedPersonAt(u.last); isPerson {
				objects = append(objects, object)
			}
		default:
			if object, isKnown := m.candidateAt(u.last); isKnown {
				object.Text, object.Core = written, written
				object.followsName = i > 1 && m.word(u.first-1) == "," && units[i-2].offset-units[0].offset >= start
				objects = append(objects, object)
			}
		}
	}
	return objects
}

// unlinkedPersonAt gives the fullest name of a person who has no article.
func (m *matcher) unlinkedPersonAt(i int) (found candidate, isPerson bool) {
	token := &m.Tokens[i]
	isCut := text.OneOf(m.word(i+1), `"`, "of", "de", "van", "von") || text.At(m.Tokens, i-1).Entity == text.Person
	isGivenName := token.Entity == text.Miscellaneous && !token.Italic && partners[m.word(i-1)] // the recognizer knows few of them
	if m.referents == nil || m.referents[i].Title != "" || token.Link != 0 || token.Entity != text.Person && !isGivenName || isCut {
		return found, false
	}
	name := token.Text
	if referent := m.referents[i]; referent.Chance >= leastChanceOfArgument {
		name = referent.Text
	}
	return candidate{Argument: Argument{Text: name, Core: name, Type: Person}, trust: 1}, true
}

var partners = text.Set("wife husband girlfriend boyfriend sweetheart")

// describesNext tells whether a name is only a part of a phrase: "a Velmar hospital", "Ana Brill's sister", "a Velmar-based firm".
func (m *matcher) describesNext(units []unit) bool {
	last := units[0].last
	if m.tag(last) == text.POS || m.tag(last).IsAdjective() && m.Tokens[last].Entity == text.Miscellaneous {
		return true
	} else if len(units) == 1 {
		return false
	}
	next := units[1]
	isHyphenated := m.word(next.first) == "-" && m.Tokens[next.first].Start == m.Tokens[last].End
	isNounAhead := next.kind == phrasing.Adjective && m.tag(min(next.last+1, len(m.Tokens)-1)).IsNoun()
	isNoun := text.OneOf(next.kind, phrasing.Name, phrasing.Term, phrasing.Noun)
	return isNoun || m.tag(next.first) == text.POS || isHyphenated || isNounAhead
}

// These take back the verb after them.
var nearMisses = text.Set("almost nearly falsely wrongly erroneously mistakenly incorrectly supposed rumored rumoured")

// vouchesFor tells whether the sentence plainly asserts what starts at a token.
// It goes by the nearby words as well as by the tree, since either may miss a denial.
func (m *matcher) vouchesFor(i int, cues []cue) bool {
	if i < m.copula {
		return true
	}
	if m.nodes[i].quoted || m.tellsOfUntruth() || slices.ContainsFunc(cues, func(c cue) bool { return c.first <= i && i <= c.last }) {
		return false
	}
	if m.isFigurativeBirth(i) {
		return false
	}
	const reach = 4
	for j := i - 1; j >= max(i-reach, 0) && m.word(j) != ","; j-- {
		word := m.word(j)
		if m.isDate(j) { // May is no modal
			continue
		}
		isInfinitive := word == "to" && m.tag(j+1).IsVerb()
		if stanceOfWord(word) != Plain || nearMisses[word] || opinions[word] || m.tag(j) == text.MD || isInfinitive {
			return false
		}
	}
	predicate := m.predicateOf(i)
	if m.copula != none && (i == m.copula || !m.isPredicate(predicate)) {
		return m.verbStance(predicate) == Plain
	}
	for m.head(predicate) != text.Root && !m.isPredicate(predicate) {
		predicate = m.head(predicate)
	}
	if m.opensDescription(i) {
		return true
	}
	if m.isFramed(predicate) {
		return false
	}
	if m.tag(i).IsNoun() { // "His wife Ida did not come" still tells who she is
		return m.standingOf(predicate) == asserted && (predicate != m.head(i) || m.verbStance(predicate) == Plain)
	}
	return m.standingOf(predicate) == asserted && m.verbStance(predicate) == Plain
}

// isFigurativeBirth finds a "born" with an adverb that says how: "born anew", "spiritually born".
func (t *tree) isFigurativeBirth(i int) bool {
	before, next := text.At(t.Tokens, i-1), text.At(t.Tokens, i+1)
	isMannerBefore := before.Tag == text.RB && strings.HasSuffix(before.Lower, "ly")
	isMannerAfter := next.Tag == text.RB && text.At(t.Tokens, i+2).Tag != text.CD // not "born about 1850"
	return t.word(i) == "born" && (isMannerBefore || isMannerAfter)
}

// predicateOf gives the word that a copula or an auxiliary belongs to, and any other word itself.
func (t *tree) predicateOf(i int) int {
	if text.OneOf(t.label(i), text.Cop, text.Aux, text.AuxPass) {
		return t.head(i)
	}
	return i
}

// isFramed finds a clause that holds only "in the film", "in one version" or in a work that it names.
func (t *tree) isFramed(verb int) bool {
	if len(t.Tokens) > 1 && text.OneOf(t.word(0), "in", "on") && t.isWork(1) { // parsers may take "In Rain, Brill" for one phrase
		return true
	}
	for ; verb != text.Root; verb = t.head(verb) {
		for child := range t.children(verb) {
			if child < verb && t.label(child) == text.Obl && t.marker(child) == "in" && (t.isFrame(child) || t.isWork(child)) {
				return true
			}
		}
	}
	return false
}

// isFramedAfter finds such a phrase between an object and the next verb.
func (t *tree) isFramedAfter(object int) bool {
	for i := object + 1; i < len(t.Tokens) && !t.tag(i).IsVerb(); i++ {
		isNextWork := t.isName(object) && t.word(object+1) == "in" && t.nodes[i].first == object+1 && t.isWork(i)
		if isNextWork || t.isFrame(i) && t.Tokens[i].Link == 0 && t.marker(i) == "in" {
			return true
		}
	}
	return false
}

func (t *tree) isFrame(i int) bool {
	frames := lang.Frames.In(lang.English)
	return frames.Has(t.word(i)) || frames.Has(strings.TrimSuffix(t.word(i), "s"))
}

// tellsOfUntruth finds a word such as "hoax" anywhere in the sentence.
func (t *tree) tellsOfUntruth() bool {
	untruths := lang.Untruths.In(lang.English)
	return slices.ContainsFunc(t.Tokens, func(token text.Token) bool { return untruths.Has(token.Lower) && !token.Tag.IsProper() })
}

// isWork goes by italics, quotation marks, or a link such as "Rain (film)".
func (t *tree) isWork(i int) bool {
	title := t.Title(i)
	isQualified := passage.Unqualified(title) != title
	return t.Tokens[i].Italic || t.nodes[i].quoted && t.isName(i) || isQualified && entity.KindOfTitle(title) == text.Miscellaneous
}
