package linker

import (
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/model/passage"
	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

// memory is the names that a document has had so far.
type memory struct {
	edited map[string]string // the titles of the editors' links, by key
	people map[string]person // by the first and last words of their names
}

// person has no title if the index lacks them.
type person struct {
	Mention
	words     []string
	isSubject bool // of a biography, whose surname is theirs whatever relatives it names
}

func (r *Reading) newMemory() memory {
	m := memory{map[string]string{}, map[string]person{}}
	name, own := keyOf(passage.Unqualified(r.Title)), r.find(r.Title)
	if own.traits&described != 0 {
		m.edited[name] = r.Title
	}
	if r.isBiography {
		subject := person{words: strings.Fields(name), isSubject: true}
		if own.isKnown() {
			subject.Title, subject.Score = r.Title, 1
		}
		m.people[subject.surname()] = subject
	}
	return m
}

func (p person) surname() string { return p.words[len(p.words)-1] }

// startsBiography tells whether a first sentence starts with the person whom the title names.
func startsBiography(title string, sentence []text.Token) bool {
	const longestName, latest = 4, 12
	words := strings.Fields(keyOf(passage.Unqualified(title)))
	isJoint := func(word string) bool { return word == "of" || word == "and" || word == "in" }
	if len(words) < 2 || len(words) > longestName || slices.ContainsFunc(words, isJoint) {
		return false
	}
	start := sentence[:min(len(sentence), latest)]
	at := slices.IndexFunc(start, func(t text.Token) bool { return slices.Contains(words, t.Text) })
	return at >= 0 && (start[at].Entity == text.Person || start[0].Entity == text.Person) // a nickname may part the name
}

// recall gives the sense that an earlier name settles, which may be none.
func (m memory) recall(s *spot) (title string, score float32, settled bool) {
	if full, found := m.people[s.key]; found && s.whole && (s.kind == text.Person || full.isSubject && !s.hasOwnArticle()) {
		switch {
		case !s.hasOwnArticle() || s.key == full.surname() && text.OneOf(s.after, afterOther, afterArticle):
			return full.Title, repeated * full.Score, true
		case s.key != full.surname() && full.Title == "": // "Airbus A380" is more likely no person than "Airbus" is one
		case s.after != afterPlaceWord: // "to Jordan" and "Paris" may be either
			return "", 0, true
		}
	}
	title, settled = m.edited[s.key]
	return title, repeated, settled && s.whole
}

// hasOwnArticle is true of a name that editors link to the article with just that title, as they do a place's.
func (s *spot) hasOwnArticle() bool {
	return s.term != nil && slices.ContainsFunc(s.term.senses, func(own sense) bool {
		return own.forms&asTitle != 0 && 2*own.links.all() >= s.term.links.all()
	})
}

func (m memory) note(s *spot, decided Mention) {
	if s.Title != "" && s.key != "" {
		m.edited[s.key] = s.Title
	}
	named := person{Mention: decided, words: strings.Fields(s.key)}
	// An editor's link has no kind. One of two words may be a person's name, and counts until someone else has it.
	isGuess := s.Title != "" && len(named.words) == 2 && keyOf(passage.Unqualified(s.Title)) == s.key
	if len(named.words) < 2 || !s.isPerson && !isGuess {
		return
	}
	for _, part := range [...]string{named.words[0], named.surname()} {
		holder, taken := m.people[part]
		isVariant := taken && decided.Title == "" && slices.Contains(named.words, holder.words[0]) && named.surname() == holder.surname()
		if !taken || s.isPerson && !holder.isSubject && !isVariant {
			m.people[part] = named
		}
	}
}

// before is what the word before a name says of it.
type before uint8

const (
	afterOther       before = iota
	afterPreposition        // that takes places and people alike
	afterPlaceWord
	afterArticle
)

func wordBefore(tokens []text.Token, at int) before {
	if at == 0 {
		return afterOther
	}
	switch tokens[at-1].Lower {
	case "in", "near", "across", "throughout", "into":
		return afterPlaceWord
	case "to", "from", "of", "at":
		return afterPreposition
	case "the":
		return afterArticle
	}
	return afterOther
}

func isPerson(tokens []text.Token) bool {
	return !slices.ContainsFunc(tokens, func(t text.Token) bool { return t.Entity != text.Person })
}
