package things

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/passage"
)

const (
	longestSubject = 300 // bytes before the copula, with the dates and names in brackets
	longestPhrase  = 300 // bytes
	longestNoun    = 4   // words
)

// definition gives what follows "is a" in the lead's first sentence, if that sentence is about the page.
func (w *words) definition(lead, title string) string {
	subject, rest := w.cutAtCopula(lead)
	if endsSentence(subject) || !isSubject(subject, title) {
		return ""
	}
	return rest
}

// definitionAfter gives what a text says of the name that stood just before it: " (born 1950) is a singer".
func (w *words) definitionAfter(text string) string {
	for _, opening := range w.appositions {
		rest, found := strings.CutPrefix(text, opening)
		if found {
			return rest
		}
	}
	between, rest := w.cutAtCopula(text)
	if strings.Trim(between, ", ") != "" {
		return ""
	}
	return rest
}

// appositionBefore gives the noun phrase that ends a text: "the discography of the Swedish rock band".
func (w *words) appositionBefore(text string) string {
	words := strings.Fields(text[max(len(text)-longestPhrase, 0):])
	if len(words) == 0 || strings.ContainsAny(words[len(words)-1], ".,;:") {
		return ""
	}
	start := len(words)
	for start > 0 && !w.phraseEnds[strings.ToLower(words[start-1])] && !strings.HasSuffix(words[start-1], ".") {
		start--
	}
	return strings.Join(words[start:], " ")
}

// cutAtCopula splits a text at its first "is a" outside brackets. Both parts are "" if there is none near the start.
func (w *words) cutAtCopula(text string) (subject, rest string) {
	text = withoutBrackets(text[:min(len(text), 2*longestSubject+longestPhrase)])
	first := longestSubject
	for _, copula := range w.copulas {
		at := strings.Index(text, copula)
		if at >= 0 && at < first {
			first, subject, rest = at, text[:at], text[at+len(copula):]
		}
	}
	return subject, rest
}

// endsSentence tells whether a text has a full stop after a word that is neither a name nor an abbreviation.
func endsSentence(text string) bool {
	const shortestWord = 4
	words := strings.Fields(text)
	return slices.ContainsFunc(words[:max(len(words)-1, 0)], func(word string) bool {
		bare, hasStop := strings.CutSuffix(word, ".")
		return hasStop && len(bare) >= shortestWord && !strings.Contains(bare, ".") && bare == strings.ToLower(bare)
	})
}

func withoutBrackets(text string) string {
	depth := 0
	return strings.Map(func(r rune) rune {
		switch {
		case r == '(':
			depth++
		case r == ')' && depth > 0:
			depth--
		case r == '\u0301': // the stress mark of Russian leads
		case depth == 0 && unicode.IsSpace(r):
			return ' '
		case depth == 0:
			return r
		}
		return -1
	}, strings.ReplaceAll(text, " (", "("))
}

// isSubject tells whether a sentence's subject is the page's. A name may be written otherwise, as "William Oster" for
// "Bill Oster", so one word of it will do. A title like "History of Velmar" must be there in full.
func isSubject(subject, title string) bool {
	name, _, _ := strings.Cut(passage.Unqualified(title), ", ")
	subject = strings.ToLower(subject)
	found, missing, isName := 0, 0, true
	for word := range strings.FieldsSeq(name) {
		initial, _ := utf8.DecodeRuneInString(word)
		isName = isName && !unicode.IsLower(initial)
		if strings.Contains(subject, strings.ToLower(word)) {
			found++
		} else {
			missing++
		}
	}
	return found > 0 && (missing == 0 || isName && found >= missing)
}

// joinPhrase adds the classes of a noun phrase, such as "American film and television actress, singer and writer".
func (j *Judge) joinPhrase(known []rdf.IRI, phrase string) []rdf.IRI {
	w, c := j.words(), j.classes()
	parts := w.conjuncts(phrase)
	if !w.isHeadFirst {
		slices.Reverse(parts)
	}
	for i, part := range parts {
		classes := w.headOf(part, w.noun)
		// Only people are listed by several nouns. The "film" of "film and stage designer" is no head.
		if i == 0 || c.anyIs(classes, personClass) {
			known = c.join(known, classes)
		}
	}
	return known
}

// conjuncts splits a noun phrase at commas and "and", into words in lower case. It ends at the first word such as "who".
func (w *words) conjuncts(phrase string) [][]string {
	phrase = withoutBrackets(phrase[:min(len(phrase), longestPhrase)])
	words := strings.Fields(strings.ToLower(phrase))
	var parts [][]string
	start := 0
	endPart := func(end, next int) {
		if start < end {
			parts = append(parts, words[start:end])
		}
		start = next
	}
	for i, word := range words {
		bare := strings.TrimRight(word, ",.;:")
		words[i] = bare
		isAbbreviation := strings.Contains(bare, ".") || len(bare) <= len("st")
		switch {
		case w.conjunctions[bare]:
			endPart(i, i+1)
		case w.phraseEnds[bare] && i > 0:
			endPart(i, 0)
			return parts
		case strings.HasSuffix(word, ","):
			endPart(i+1, i+1)
		case bare != word && !isAbbreviation:
			endPart(i+1, 0)
			return parts
		}
	}
	endPart(len(words), 0)
	return parts
}

// headOf looks up the longest noun at the end of some words, or near their start in a language that puts it there.
func (w *words) headOf(words []string, lookUp func([]string) []rdf.IRI) []rdf.IRI {
	if !w.isHeadFirst {
		for start := max(len(words)-longestNoun, 0); start < len(words); start++ {
			classes := lookUp(words[start:])
			if classes != nil {
				return classes
			}
		}
		return nil
	}
	for len(words) > 0 && w.isIdle(words[0]) {
		words = words[1:]
	}
	for end := min(len(words), longestNoun); end > 0; end-- {
		classes := lookUp(words[:end])
		if classes != nil {
			return classes
		}
	}
	return nil
}

// isIdle tells whether a word may stand before a head that comes first: "ancien", or any Russian adjective.
func (w *words) isIdle(word string) bool {
	idle, _ := w.idleWords.first(word)
	return idle != nil
}

func (w *words) noun(words []string) []rdf.IRI {
	return w.nouns[strings.TrimPrefix(strings.Join(words, " "), "ex-")]
}

// membersOf gives the classes of a category such as "american film actresses". One in the singular says nothing of its members.
func (w *words) membersOf(category string) []rdf.IRI {
	parts := w.conjuncts(category)
	if len(parts) != 1 { // "cities and towns", "rivers and lakes"
		return nil
	}
	return w.headOf(parts[0], w.inPlural(w.noun))
}

// inPlural makes a look-up of nouns into one of their plurals.
func (w *words) inPlural(lookUp func([]string) []rdf.IRI) func([]string) []rdf.IRI {
	return func(words []string) []rdf.IRI { return w.pluralNoun(words, lookUp) }
}

func (w *words) pluralNoun(words []string, lookUp func([]string) []rdf.IRI) []rdf.IRI {
	head := len(words) - 1
	if w.isHeadFirst {
		head = 0
	}
	for _, line := range w.plurals {
		for _, ending := range line.Words {
			stem, isPlural := strings.CutSuffix(words[head], ending)
			if !isPlural {
				continue
			}
			singular := slices.Clone(words)
			singular[head] = stem + line.Key
			classes := lookUp(singular)
			if classes != nil {
				return classes
			}
		}
	}
	return nil
}
