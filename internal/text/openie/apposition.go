package openie

import "github.com/wikitab/wikitab/internal/text/nlp/text"

// appositionAt appends what a noun says of another beside it: "Ada Roe, a poet" and "the poet Ada Roe".
func (t *tree) appositionAt(claims []claim, i int) []claim {
	head, label := t.head(i), t.label(i)
	if label != text.Conj && t.isRegion(i) && t.Tokens[head].Entity == text.Location && head == i-2 && t.word(i-1) == "," {
		return t.regionAt(claims, i)
	}
	describes := label == text.NmodDesc || label == text.Compound && t.tag(i) == text.NN
	isTitle := describes && t.Tokens[head].Entity == text.Person && t.isName(head) && !honorifics[t.word(i)]
	joinsNouns := (label == text.Appos || isTitle) && t.tag(i).IsNoun() && t.tag(head).IsNoun()
	if !joinsNouns || t.nodes[i].bracketed || t.standingOf(i) == idle && !t.isName(head) {
		return claims
	}
	names, descriptions := []phrase{t.withoutModifier(i)}, t.members(i, nil, false)
	switch {
	case isTitle && t.has(i, text.Conj) && t.isName(i), !isTitle && t.isName(i) && t.isName(head) && !t.isSetOff(i):
		return claims
	case isTitle:
		names[0] = t.alone(head)
		for child := range t.children(head) {
			if child > i && child < head || t.label(child) == text.Flat {
				t.gather(&names[0].words, child)
			} else if child < i && t.label(child) != text.Case && !t.isOfClause(child) && t.label(child) != text.Cc {
				t.gather(&descriptions[0].words, child)
			}
		}
	case t.isName(i) && t.isName(head) && !t.has(i, text.Det, text.Nmod, text.NmodPoss): // the next of a list
		return claims
	case t.isPlural(i) != t.isPlural(head) || t.has(i, text.Case), !t.isName(i) && !t.isName(head) && !t.has(i, text.Det):
		return claims
	case t.isName(i) && !t.isName(head):
		if article := t.word(t.child(head, text.Det)); (article == "a" || article == "an") && !t.has(head, text.Nmod) && t.isSetOff(i) {
			return claims // "a sister, Ada", of whom only the sentence says
		}
		names, descriptions = descriptions, names
		if t.tag(head) == text.NN { // "the creator Tom Marsh, Ana Brill and Ida Roe" has only one
			names = names[:1]
		}
	case t.followsOtherName(i), !t.isSetOff(i) && t.has(i, text.Det): // "awarded Ada Roe the prize"
		return claims
	}
	for _, name := range names {
		for _, description := range descriptions {
			description.preposition = tokenSet{}
			if description.head < name.head && !t.isSetOff(i) || isTitle {
				description = t.indefinite(description)
			}
			if !t.describes(description, name) {
				continue
			}
			claims = append(claims, claim{
				verb: none, subject: name, object: description, stance: Plain, trust: 0.9 * t.trustBetween(name.head, description.head, i),
				relation: relation{understood: t.copulaFor([]phrase{name}, false), participle: none},
			})
		}
	}
	return claims
}

var (
	// They say nothing without whose they are.
	ties = text.Set(`friend sister brother father mother son daughter wife husband partner cousin uncle aunt nephew niece
		girlfriend boyfriend fiancé fiancée teammate mate compatriot countryman countrywoman colleague rival opponent successor
		predecessor classmate co-star bandmate neighbour neighbor`)
	placeNouns = text.Set(`city town village suburb capital district region area county state province country nation
		island river lake mountain port neighbourhood neighborhood community municipality settlement borough parish colony
		territory hamlet resort park street road venue site place home hometown birthplace tributary centre center part stadium
		building house estate castle church school hotel theatre theater station kingdom`)
)

// describes is false for "a good friend", and where a phrase after a place is about the whole sentence: "in the US, a record".
func (t *tree) describes(description, name phrase) bool {
	noun := description.head
	isBare := t.tag(noun) == text.NN && !description.article && !t.has(noun, text.Det) // "Note: …"
	if (isBare || ties[t.word(noun)]) && !t.has(noun, text.NmodPoss, text.Nmod) {
		return false
	}
	followsPlace := t.Tokens[name.head].Entity == text.Location && noun >= name.head && places[t.marker(name.head)]
	return !followsPlace || placeNouns[t.word(noun)] || t.isName(noun)
}

func (t *tree) isPlural(i int) bool { return t.tag(i) == text.NNS }

// followsOtherName finds "a trial with Rangers, the club", which may describe the nearer noun.
func (t *tree) followsOtherName(apposition int) bool {
	before := t.nodes[apposition].first - 1
	for before > 0 && (t.tag(before).IsPunctuation() || t.nodes[before].bracketed) {
		before--
	}
	if before <= t.head(apposition) || !t.isName(before) {
		return false
	}
	label := t.label(before)
	return label == text.Nmod && !t.isName(t.head(apposition)) || label == text.Conj || label == text.Appos && !t.isRegion(before)
}

// indefinite makes "a poet" of the "poet" or "the poet" before a name.
func (t *tree) indefinite(p phrase) phrase {
	if t.tag(p.head) == text.NN && !t.has(p.head, text.NmodPoss, text.Nmod) {
		for i := range p.words.all {
			if t.label(i) == text.Det {
				p.words.remove(i)
			}
		}
		p.article = true
	}
	return p
}

var continents = text.Set("africa asia europe oceania antarctica")

// regionAt reads "Dayton, Ohio", unless a list of places goes on.
func (t *tree) regionAt(claims []claim, i int) []claim {
	place, region := t.alone(i-2), t.alone(i)
	goesOn := t.word(i+1) == "," && i+2 < len(t.Tokens) && t.Tokens[i+2].Entity == text.Location
	isInList := t.has(i, text.Conj) || t.has(i-2, text.Conj) || t.label(i-2) == text.Conj
	if goesOn || isInList || continents[t.word(i)] || t.has(i-2, text.Det) {
		return claims
	}
	isIn := relation{understood: "is in", participle: none}
	return append(claims, claim{verb: none, subject: place, relation: isIn, object: region, stance: Plain, trust: 0.85})
}
