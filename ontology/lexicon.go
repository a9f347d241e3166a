package ontology

import (
	"iter"
	"slices"
	"strings"
	"unicode"

	"github.com/wikitab/wikitab/internal/model/header"
)

// labels is a term's labels as the index holds them: "de=Mannschaft", a tab, "en=team".
// A run reads one or two languages, so they are not taken apart on loading.
type labels string

func (l labels) in(language string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for field := range strings.SplitSeq(string(l), "\t") {
			if tag, text, _ := strings.Cut(field, "="); tag == language && text != "" && !yield(text) {
				return
			}
		}
	}
}

func (l labels) best(language, fallback string) string {
	for _, tag := range []string{primaryTag(language), "en"} {
		for text := range l.in(tag) {
			return text
		}
	}
	return fallback
}

// primaryTag cuts pt-BR to pt. No language means English.
func primaryTag(language string) string {
	if tag, _, _ := strings.Cut(language, "-"); tag != "" {
		return strings.ToLower(tag)
	}
	return "en"
}

// A wording is one way to call a class or property: its name or a label.
type wording struct {
	term  Match
	key   string   // its words, joined
	words []string // in lower case
}

// A lexicon has the wordings that count in one language.
type lexicon struct {
	wordings []wording
	keys     []string // of the wordings, each once
}

func (o *Ontology) lexicon(language string) *lexicon {
	language = primaryTag(language)
	o.mutex.Lock()
	defer o.mutex.Unlock()
	if known, ok := o.lexicons[language]; ok {
		return known
	}
	terms := len(o.properties) + len(o.classes)
	l := &lexicon{wordings: make([]wording, 0, 2*terms)}
	for _, property := range o.properties {
		l.addTerm(Match{Property: property}, property.labels, language)
	}
	for _, class := range o.classes {
		l.addTerm(Match{Class: class}, class.labels, language)
	}
	seen := make(map[string]bool, terms)
	for _, w := range l.wordings {
		if !seen[w.key] {
			seen[w.key] = true
			l.keys = append(l.keys, w.key)
		}
	}
	o.lexicons[language] = l
	return l
}

func (l *lexicon) addTerm(term Match, all labels, language string) {
	first := len(l.wordings)
	add := func(text string) {
		words := wordsOf(text)
		key := strings.Join(words, "")
		if key != "" && !slices.ContainsFunc(l.wordings[first:], func(w wording) bool { return w.key == key }) {
			l.wordings = append(l.wordings, wording{term, key, words})
		}
	}
	addLabels := func(tag string) {
		for text := range all.in(tag) {
			if term.Property != nil && term.Property.Unit != "" {
				text, _ = cutBracket(text)
			}
			add(text)
		}
	}
	add(splitCamel(ShortName(term.IRI())))
	addLabels(language)
	if language != "en" {
		addLabels("en")
	}
}

// wordsOf splits text into words in lower case. Signs are words too, or "Area %" would be the same as "Area".
func wordsOf(text string) []string {
	if strings.ContainsAny(text, "%#±№") {
		text = splitCamel(header.Camel(text))
	}
	return header.Words(text)
}

// splitCamel puts spaces between the words of a name: "NCAATeamSeason" becomes "NCAA Team Season".
func splitCamel(name string) string {
	var spaced strings.Builder
	letters := []rune(name)
	for i, r := range letters {
		if i > 0 && unicode.IsUpper(r) && (!unicode.IsUpper(letters[i-1]) || i+1 < len(letters) && unicode.IsLower(letters[i+1])) {
			spaced.WriteByte(' ')
		}
		spaced.WriteRune(r)
	}
	return spaced.String()
}

// cutBracket parts "Height (m)" into "Height" and "m".
func cutBracket(text string) (before, inside string) {
	if open := strings.LastIndexByte(text, '('); open > 0 && strings.HasSuffix(text, ")") {
		return strings.TrimSpace(text[:open]), text[open+1 : len(text)-1]
	}
	return text, ""
}
