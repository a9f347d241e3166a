package openie

import (
	"cmp"
	"math"
	"strings"

	"github.com/wikitab/wikitab/internal/base/lazy"
	"github.com/wikitab/wikitab/internal/text/nlp/coref"
	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

// wording turns the claims of a sentence into facts.
type wording struct {
	*tree
	referents []coref.Referent // by token; nil if none are looked for
	isFirst   bool             // of its document, so its pronouns point to nothing in it
	inArticle bool
	titles    titles
}

// leastConfidence is that of a fact which is given.
const leastConfidence = 0.38

func (w *wording) fact(c claim) (Fact, bool) {
	fact := Fact{Stance: c.stance, Qualified: c.isQualified, Bound: c.isBound, Sentence: w.Text(), Confidence: w.confidence(c)}
	if fact.Confidence < leastConfidence || w.isBroken(c.object) || w.dangles(c.subject) || w.dangles(c.object) || w.isVague(&c) ||
		c.verb == none && w.lacksOwner(c.object) {
		return fact, false
	}
	fact.Subject, fact.Relation = w.argument(c.subject, nil, ""), w.relation(c)
	fact.Subject.Text = fact.Subject.Core
	fact.InDoubt = w.isInDoubt(c.subject.head) || w.isInDoubt(c.object.head) || w.tellsOfUntruth()
	fact.Object = w.argument(c.object, c.adjuncts, fact.Subject.Text)
	if negations[w.word(w.child(c.object.head, text.Det, text.CcPreconj))] || negations[w.word(c.object.head)] {
		fact.Stance = Negated
	}
	// In "he married him", the two are not one.
	isOther := w.tag(c.object.head) == text.PRP && !strings.Contains(w.word(c.object.head), "sel")
	if isOther && fact.Object.Title != "" && fact.Object.Title == fact.Subject.Title {
		return fact, false
	}
	isComplete := fact.Subject.Text != "" && fact.Object.Text != "" && fact.Relation != ""
	return fact, isComplete && !strings.HasSuffix(fact.Subject.Text, fact.Object.Text)
}

// isBroken finds an object that only a wrong parse can give.
func (w *wording) isBroken(p phrase) bool {
	tag := w.tag(p.head)
	isFunctionWord := tag >= text.IN && tag <= text.CC || w.isRelative(p.head) || w.word(p.head) == "respectively"
	isBeforeBeing := w.word(p.head+1) == "being" && p.words.size() == 1
	isOwner := p.head+2 < len(w.Tokens) && w.tag(p.head+1) == text.POS && !w.tag(p.head+2).IsPunctuation()
	return isFunctionWord || isBeforeBeing || isOwner || w.isCutShort(p)
}

// isCutShort finds the first sets of a score, and the "all" of "all but two".
func (w *wording) isCutShort(p phrase) bool {
	last := none
	for i := range p.words.all {
		if !w.tag(i).IsPunctuation() {
			last = i
		}
	}
	return w.word(last) == "all" && w.word(last+1) == "but" ||
		w.tag(p.head) == text.CD && w.word(last-1) == "-" && w.word(last+1) == "," && w.word(last+3) == "-"
}

// confidence is an order of trust, and no measured chance.
func (w *wording) confidence(c claim) float32 {
	trust := c.trust * (0.6 + 0.4*w.Certainty) * (1 - float32(min(len(w.Tokens), 100))/400)
	for _, p := range [...]phrase{c.subject, c.object} {
		if referent, ok := w.named(p); ok {
			trust *= referent.Chance
		}
	}
	return float32(math.Round(100*float64(trust)) / 100)
}

// small writes a token that may have opened the sentence as it would stand inside one.
func (w *wording) small(i int) string {
	if token := &w.Tokens[i]; i == 0 && !token.Tag.IsProper() && token.Entity == text.NoEntity {
		return token.Lower
	}
	return w.Tokens[i].Text
}

func (w *wording) relation(c claim) string {
	var out strings.Builder
	out.WriteString(c.relation.understood)
	spell := func(i int) string {
		if i == c.relation.participle {
			return pastOf(w.word(i))
		}
		if singular, ok := singulars[w.word(i)]; ok && c.isOneOfSeveral && !w.isPlural(c.subject.head) {
			return singular
		} else if full, ok := contractions[w.word(i)]; ok {
			return full
		}
		return w.small(i)
	}
	w.write(&out, c.relation.words, spell)
	w.write(&out, c.object.preposition, spell)
	isBorn := c.relation.words.size() == 1 && strings.HasSuffix(out.String(), "born") // "born 6 June 1984"
	if c.object.preposition.size() == 0 && (isBorn || w.label(c.object.head) == text.OblUnmarked) && w.isDay(c.object) {
		out.WriteString(" on")
	}
	return out.String()
}

func (w *wording) argument(p phrase, adjuncts []phrase, subject string) Argument {
	var out strings.Builder
	argument := Argument{Title: w.titleOf(p), Type: w.typeOf(p)}
	referent, isNamed := w.named(p)
	if isNamed {
		argument.Title, argument.Type = cmp.Or(argument.Title, referent.Title), cmp.Or(entityTypes[referent.Entity], argument.Type)
		if !w.isName(p.head) {
			p = w.alone(p.head)
		}
	} else if p.article {
		out.WriteString(w.articleOf(p))
	}
	spell := func(i int) string {
		switch {
		case i == p.head && isNamed && referent.Text != subject && !w.has(i, text.Flat) && !w.nodes[i].quoted &&
			(!w.isName(i) || referent.Entity == text.Person && !w.has(i, text.Det, text.Nmod) || p.words.size() == 1):
			return referent.Text
		case p.owner != none && w.word(i) == "whose":
			return w.spell(p.owner, "") + "'s"
		}
		return w.spell(i, subject)
	}
	var trailing tokenSet
	// A subject has no detail, so one without an article keeps the words that say which is meant.
	if argument.Title != "" || subject != "" && text.OneOf(argument.Type, Person, Organization, Location, Date) {
		p.words, trailing = w.cutAfterName(p)
	}
	w.write(&out, p.words, spell)
	if argument.Title == "" && w.referents != nil && out.Len() > 0 {
		argument.Title = w.titleOfWords(p, out.String())
	}
	if argument.Type == Person && w.marker(p.head) == "in" && !strings.Contains(out.String(), " ") { // a rare name is typed by its place
		argument.Type = Location
	}
	argument.Core = out.String()
	w.write(&out, trailing, spell)
	for _, adjunct := range adjuncts {
		if adjunct.head < p.head && w.dangles(adjunct) || w.isRelative(adjunct.head) { // "With this book, …"
			continue
		}
		w.write(&out, adjunct.preposition, w.small)
		w.write(&out, adjunct.words, func(i int) string {
			if i == 0 && w.tag(i) != text.PRP && w.tag(i) != text.PRPS {
				return w.small(i)
			}
			return w.spell(i, subject)
		})
	}
	argument.Text = out.String()
	return argument
}

// cutAfterName parts a name from the phrases that follow it: "the Elm Stadium" and "in Velmar".
func (t *tree) cutAfterName(p phrase) (name, trailing tokenSet) {
	name = p.words
	for child := range p.words.all {
		head := t.head(child)
		followsRegion := head > p.head && t.head(head) == p.head && t.isRegion(head) // "Velmar, Norland, to immigrant parents"
		if head != p.head && !followsRegion {
			continue
		}
		isLinkedWith := t.Tokens[child].Link != 0 && t.Tokens[child].Link == t.Tokens[p.head].Link
		isTrailing := text.OneOf(t.label(child), text.Nmod, text.Acl, text.AclRelcl) && t.marker(child) != "of"
		isCut := t.isName(p.head) && !t.isDate(p.head) || t.isDate(p.head) && t.Tokens[child].Entity == text.Person
		if !isCut || child < p.head || !isTrailing || isLinkedWith || !name.has(child) {
			continue
		}
		for i := range p.words.all {
			if i >= t.nodes[child].first {
				name.remove(i)
				trailing.add(i)
			}
		}
	}
	return name, trailing
}

var entityTypes = [...]Type{text.Person: Person, text.Organization: Organization, text.Location: Location, text.Miscellaneous: OtherName}

var startsWithVowel = lazy.Regexp(`^([aio]|e[^u]|u[lmnprt][^aeiou]|un[^i]|hono|heir|8)`)

func (w *wording) articleOf(p phrase) string {
	w.trim(&p.words)
	for first := range p.words.all {
		if startsWithVowel().MatchString(w.word(first)) {
			return "an"
		}
		break
	}
	return "a"
}

func (w *wording) isDay(p phrase) bool {
	return w.typeOf(p) == Date && p.words.size() > 2
}

// titleOf is the article of a phrase that is a link and no more, apart from an article or a title before a name.
func (w *wording) titleOf(p phrase) string {
	link := w.Tokens[p.head].Link
	for i := range p.words.all {
		switch label := w.label(i); {
		case w.Tokens[i].Link == link || w.tag(i).IsPunctuation():
		case label == text.Conj && w.head(i) == p.head && !w.isRegionAsConjunct(i), w.changesName(i, p.head):
			return ""
		case !w.isName(p.head) && w.word(i) != "a" && w.word(i) != "an":
			return ""
		}
	}
	return w.Title(p.head)
}

func (w *wording) typeOf(p phrase) Type {
	head := &w.Tokens[p.head]
	switch {
	case w.isDate(p.head):
		return Date
	case head.Entity != text.NoEntity && head.Tag.IsNoun():
		return entityTypes[head.Entity]
	case head.Tag == text.CD:
		return Number
	case head.Tag.IsVerb() || w.label(p.head) == text.Ccomp:
		return Clause
	}
	return NounChunk
}

func isYear(word string) bool {
	return len(word) == 4 && word >= "1000" && word <= "2100" && strings.Trim(word, "0123456789") == ""
}
