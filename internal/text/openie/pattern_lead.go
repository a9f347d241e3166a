package openie

import (
	"slices"
	"strings"
	"unicode"

	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

var copulas = text.Set("is was are were")

// definingCopula finds the verb of an article's opening "Ana Brill (born 1961) is", or gives none.
func (m *matcher) definingCopula() int {
	if !m.isFirst || m.page.Title == "" {
		return none
	}
	isNamed := m.opensWithPage()
	for i := range m.Tokens {
		switch {
		case m.nodes[i].bracketed:
		case copulas[m.word(i)] && (isNamed || m.restatesTitle(i)):
			return i
		case copulas[m.word(i)], m.tag(i) == text.POS && !isNamed && !strings.Contains(m.page.Text, "'s"):
			return none
		case m.referents != nil && m.referents[i].Title == m.page.Title:
			isNamed = true
		}
	}
	return none
}

// opensWithPage also takes "The 23rd Velmar Games" for the subject of "1994 Velmar Games".
func (m *matcher) opensWithPage() bool {
	opening := strings.TrimPrefix(strings.ToLower(m.Text()), "the ")
	name := strings.TrimPrefix(strings.ToLower(m.page.Text), "the ")
	return name != "" && (strings.HasPrefix(opening, name) || m.word(0) == "the" && startsWithDigit(name) && startsWithDigit(opening))
}

// restatesTitle tells whether the first sentence, up to a token, has the title's words in another order:
// "The men's slalom at the 1994 Velmar Games" for "1994 Velmar Games – Men's slalom".
func (m *matcher) restatesTitle(end int) bool {
	if !m.isFirst || m.page.Title == "" || end == 0 {
		return false
	}
	tellingWords := func(phrase string) []string {
		words := strings.FieldsFunc(strings.ToLower(phrase), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
		slices.Sort(words)
		return slices.DeleteFunc(slices.Compact(words), func(word string) bool { return titleFillers[word] })
	}
	opening := m.Passage.Text[m.Tokens[0].Start:m.Tokens[end-1].End]
	return slices.Equal(tellingWords(opening), tellingWords(m.page.Text))
}

var titleFillers = text.Set("the of at in s competition competitions event events")

func startsWithDigit(word string) bool { return word != "" && word[0] >= '0' && word[0] <= '9' }

// followsOwnName tells that nobody else is named between the lead's first word and a token.
func (m *matcher) followsOwnName(i int) bool {
	for j := range i {
		isOtherPerson := m.Tokens[j].Link != 0 && m.Tokens[j].Entity == text.Person && m.Title(j) != m.page.Title &&
			strings.ContainsFunc(m.Tokens[j].Text, unicode.IsLower) // letters after a name are honours
		isRelation := m.word(j+1) == "of" && m.tag(j) == text.NN // "daughter of"
		if !m.nodes[j].bracketed && (isOtherPerson || isRelation) {
			return false
		}
	}
	return m.nodes[i].bracketed || m.tag(i).IsVerb()
}

// continuesDefinition finds the verb of "is a rock band formed in" and "is a film, directed by", whatever the parser has made of it.
func (m *matcher) continuesDefinition(i int) bool {
	if m.copula == none || i < m.copula || m.tag(i).IsNoun() && m.has(i, text.NmodPoss) {
		return false
	}
	isPlain := true
	for j := m.copula + 1; j < i; j++ {
		bringsInMore := text.OneOf(m.tag(j), text.IN, text.SC, text.TO, text.WPS, text.PRP, text.PRPS, text.WRB) || m.word(j) == ";"
		if m.Tokens[j].Link == 0 && bringsInMore && !m.namesSeries(j, i) {
			isPlain = false
		}
	}
	before := text.At(m.Tokens, i-2)
	isSetOff := m.word(i-1) == "," && m.tag(i) == text.VBN && !before.Italic && before.Lower != `"` && before.Tag != text.NNS
	return isPlain || isSetOff && !m.namesOtherWork(i) && !m.describesNounBefore(i) || m.skipsPlaces(i)
}

// skipsPlaces finds the verb of "is a club based in Velmar, Norland, that competes in", which no place can do.
func (m *matcher) skipsPlaces(verb int) bool {
	relative := verb - 1
	if m.tag(relative) == text.RB {
		relative--
	}
	if m.page.Type == Person || !groupVerbs[m.word(verb)] || !text.OneOf(m.word(relative), "that", "which", "who") {
		return false
	}
	isSomethingElse := func(t text.Token) bool {
		return t.Tag.IsFinite() && t.Tag.IsAuxiliary() || t.Tag.IsProper() && t.Entity != text.Location || t.Tag == text.NNS
	}
	preposition := slices.IndexFunc(m.Tokens[m.copula:verb], func(t text.Token) bool { return t.Tag == text.IN })
	return preposition >= 0 && !slices.ContainsFunc(m.Tokens[m.copula+preposition:relative], isSomethingElse)
}

var groupVerbs = text.Set("play plays played compete competes competed formed")

// kindBeforeStars finds the noun in the lead's "the series stars", or gives none. Taggers take that verb for a noun.
func (m *matcher) kindBeforeStars() int {
	if !m.hasLead || m.passage > 0 || m.page.Type == Person {
		return none
	}
	for i := range m.Tokens {
		if m.word(i-1) == "the" && kindsOfPage[m.word(i)] && m.word(i+1) == "stars" {
			return i
		}
	}
	return none
}

// namesSeries finds the "of" in "the fifth edition of the Velmar Games, held in". What is held or aired is then the edition.
func (m *matcher) namesSeries(of, verb int) bool {
	hasOtherVerb := slices.ContainsFunc(m.Tokens[of:verb], func(t text.Token) bool { return t.Tag.IsVerb() && t.Link == 0 })
	return m.word(of) == "of" && editions[m.word(of-1)] && stagings[m.word(verb)] && !hasOtherVerb
}

var (
	editions = text.Set("edition renewal running staging round season instalment installment")
	stagings = text.Set("held played contested staged took aired premiered broadcast")
)

// namesOtherWork finds the "based on" or "of" after which a participle of the lead may be about something else.
func (m *matcher) namesOtherWork(end int) bool {
	return slices.ContainsFunc(m.Tokens[m.copula:end], func(t text.Token) bool {
		return t.Italic || t.Link == 0 && text.OneOf(t.Lower, "of", "on", "about", "for", "which", "who")
	})
}

// isDefinition tells whether the noun that a verb of the lead hangs on stands for the page's subject.
// Parsers hang the verb of "an airline in Norland based in Velmar" on the place.
func (m *matcher) isDefinition(noun, verb int) bool {
	isPlace := m.Tokens[noun].Entity == text.Location && m.marker(noun) == "in" && m.tag(verb) == text.VBN && noun == verb-1
	return noun < m.copula && m.label(noun).IsSubject() || noun == m.head(m.copula) || isPlace && m.head(noun) == m.head(m.copula)
}

// goesOnWithPage finds the "It", "The team" or "The Owls" by which the lead goes on about a subject that is no person.
func (m *matcher) goesOnWithPage(i int) bool {
	const leadParagraphs = 3
	isInLead := m.hasLead && m.passage < leadParagraphs
	if !isInLead || m.page.Type == Person || m.Title(i) != "" || i != m.mainSubject() && m.tag(i) != text.PRPS {
		return false
	}
	isNarrowed := m.has(i, text.Nmod, text.Appos, text.AclRelcl) || text.At(m.Tokens, i+1).Tag.IsProper()
	isKind := kindsOfPage[m.word(i)] && m.passage == 0 && m.word(i-1) == "the" && !isNarrowed && !m.isInDoubt(i)
	isNickname := text.IsCapitalized(m.Tokens[i].Text) && m.word(i-1) == "the" && strings.HasSuffix(m.word(i), "s") &&
		strings.Contains(m.page.Text, " "+m.Tokens[i].Text)
	isOpening := i == 0 || m.tag(0) == text.VBN && m.word(i-1) == "," // "Founded in 1901, it"
	return isKind || isNickname || m.wasTopic && isOpening && text.OneOf(m.word(i), "it", "they", "its", "their")
}

var kindsOfPage = text.Set(`team club band group series show program programme film album song company website station event
	tournament race game`)

func (m *matcher) isAboutPage() bool {
	if m.isFirst {
		return m.copula != none || m.opensWithPage()
	}
	i := m.mainSubject()
	if i == none {
		return false
	}
	subject, isKnown := m.candidateAt(i)
	return isKnown && subject.Title == m.page.Title || m.goesOnWithPage(i)
}
