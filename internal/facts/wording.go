package facts

import (
	"math"
	"strings"

	"github.com/wikitab/wikitab/internal/nlp/text"
)

// wording turns the claims of a sentence into facts.
type wording struct {
	*tree
}

func (w *wording) fact(c claim) (Fact, bool) {
	fact := Fact{Subject: w.argument(c.subject, nil), Object: w.argument(c.object, c.adjuncts), Relation: w.relation(c), Stance: c.stance, Sentence: w.Text()}
	if negations[w.word(w.child(c.object.head, text.Det, text.CcPreconj))] || negations[w.word(c.object.head)] {
		fact.Stance = Negated
	}
	fact.Confidence = w.confidence(c)
	return fact, !w.isRelative(c.object.head) && fact.Subject.Text != "" && fact.Object.Text != "" && fact.Relation != ""
}

func (w *wording) confidence(c claim) float32 {
	length := float64(len(w.Tokens))
	chance := float64(c.trust) * (0.6 + 0.4*float64(w.Certainty)) * (1 - min(length, 100)/400)
	return float32(math.Round(100*chance) / 100)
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
		return w.small(i)
	}
	w.write(&out, c.relation.words, spell)
	w.write(&out, c.object.preposition, spell)
	if c.object.preposition.size() == 0 && w.label(c.object.head) == text.OblUnmarked && w.isDay(c.object) { // "born 6 June 1984"
		out.WriteString(" on")
	}
	return out.String()
}

func (w *wording) argument(p phrase, adjuncts []phrase) Argument {
	var out strings.Builder
	if p.article {
		out.WriteString(w.articleOf(p))
	}
	w.write(&out, p.words, func(i int) string {
		if p.owner != none && w.word(i) == "whose" {
			return w.Tokens[p.owner].Text + "'s"
		}
		return w.Tokens[i].Text
	})
	for _, adjunct := range adjuncts {
		w.write(&out, adjunct.preposition, w.small)
		w.write(&out, adjunct.words, w.small)
	}
	return Argument{Text: out.String(), Title: w.titleOf(p), Type: w.typeOf(p)}
}

func (w *wording) articleOf(p phrase) string {
	for first := range p.words.all {
		if word := w.word(first); !w.tag(first).IsPunctuation() {
			if strings.Contains("aeio", word[:1]) || strings.HasPrefix(word, "un") && !strings.HasPrefix(word, "uni") || strings.HasPrefix(word, "hono") {
				return "an"
			}
			break
		}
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
		case label == text.Conj && w.head(i) == p.head:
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
	case calendar[head.Lower] && head.Tag.IsProper(), head.Tag == text.CD && (isYear(head.Lower) || calendar[w.word(p.head+1)]):
		return Date
	case head.Entity != text.NoEntity && head.Tag.IsNoun():
		return [...]Type{text.Person: Person, text.Organization: Organization, text.Location: Location, text.Miscellaneous: OtherName}[head.Entity]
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
