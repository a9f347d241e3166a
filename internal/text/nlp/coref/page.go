package coref

import (
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/model/passage"
	"github.com/wikitab/wikitab/internal/text/nlp"
	"github.com/wikitab/wikitab/internal/text/nlp/entity"
	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

// page is what is known of an article's subject.
type page struct {
	subject *thing
	mention mention         // stands for it among a pronoun's candidates
	gender  gender          // of most pronouns
	hasLead bool            // the first sentence says what the subject is
	nouns   []string        // what it says: "band"
	parts   map[string]bool // a person's given names and surnames

	words map[string]bool // of all its names

	otherPerson *thing   // whom this paragraph has turned to; nil while it is about the subject
	otherWords  string   // how it has last named them
	newcomer    newcomer // whom it has brought in since it last named the subject

	// The last sentence of each kind, or 0.
	relativeSeen int // its subject is a relative
	rivalSeen    int // it uses one of the nouns for something else
	noveltySeen  int // it brings in anything else that the nouns might mean
}

func (r *Resolver) openPage(title string, passages []passage.Passage) {
	subject := &thing{name: passage.Unqualified(title), title: title, kind: entity.KindOfTitle(title)}
	if subject.kind == text.NoEntity {
		subject.kind = kindOfName(subject.name)
	}
	bare, shown := bareName(subject.name)
	if subject.kind == text.Person {
		subject.gender = shown
	}
	subject.guess = r.guessGender(bare)
	r.page = page{subject: subject, gender: prevailingGender(passages), parts: map[string]bool{}, words: map[string]bool{}}
	r.names.byTitle[title] = subject
	r.addAlias(subject.name)
}

// kindOfName judges a name without any sentence.
func kindOfName(name string) text.Entity {
	sentences := new(nlp.Reader).ReadNames(&passage.Passage{Text: name})
	if len(sentences) > 0 {
		for start, end := range entity.Names(sentences[0]) {
			if start == 0 && (end == len(sentences[0]) || sentences[0][end].Tag == text.Comma) {
				return sentences[0][0].Entity
			}
		}
	}
	return text.Miscellaneous
}

func (r *Resolver) addAlias(name string) {
	r.names.add(name, r.page.subject)
	for word := range strings.FieldsSeq(name) {
		r.page.words[word] = true
	}
	if r.page.subject.kind == text.Person {
		bare, _ := bareName(name)
		given, surname := ends(bare)
		r.page.parts[given], r.page.parts[surname] = true, true
		if _, peerage, found := strings.Cut(name, ", "); found && !isGeneration(peerage) { // "1st Baron Ashby" is "Ashby"
			seat := peerage[strings.LastIndexByte(peerage, ' ')+1:]
			r.page.parts[seat], r.names.byPart[seat] = true, bearers{last: r.page.subject}
		}
	}
}

// readLead learns the subject's other names and what it is, from a first sentence such as "A B (born C D) is an E".
func (r *Resolver) readLead(s *nlp.Sentence) {
	tokens, subject := s.Tokens, r.page.subject
	verb := definingVerb(tokens)
	if verb < 0 {
		return
	}
	// "Tom Marsh (born 1950) is a wrestler, known as The Owl."
	isRealName := tokens[0].Link == 0 && text.At(tokens, 1).Lower == "(" && text.At(tokens, 2).Lower == "born" &&
		strings.Contains(s.Passage.Text, subject.name)
	if !isRealName && !sharesWord(subject.name, tokens[:verb]) {
		return
	}
	r.page.hasLead = true
	aliases := leadNames(tokens[:verb])
	if len(aliases) > 0 && strings.HasPrefix(subject.name, tokens[aliases[0]].Text+",") && strings.Contains(subject.name, " and ") {
		aliases = aliases[1:] // the first of "A, B and C"
	}
	r.page.nouns = definingNouns(tokens, verb)
	kind := r.kindInLead(tokens, verb, aliases)
	if kind != subject.kind {
		r.names, r.page.parts = newNames(), map[string]bool{}
		subject.kind, r.names.byTitle[subject.title] = kind, subject
		r.addAlias(subject.name)
	}
	subject.isImpersonal = kind != text.Person
	if kind == text.Person && r.page.gender != unknown {
		subject.gender = r.page.gender
	}
	for _, i := range aliases {
		r.things[i], r.referents[i] = subject, subject.referent(likely)
		r.addAlias(tokens[i].Text)
	}
	_, hasRank := honorific(tokens[0].Lower) // "Captain (later Major) Tom Marsh"
	if hasRank && kind == text.Person && tokens[0].Label.IsSubject() && text.At(tokens, 1).Lower == "(" {
		r.things[0], r.referents[0] = subject, subject.referent(likely)
	}
	r.addBirthName(tokens[:verb])
}

// addBirthName learns the surname in "Ana Marsh (née Brill)".
func (r *Resolver) addBirthName(opening []text.Token) {
	at := slices.IndexFunc(opening, func(t text.Token) bool { return t.Lower == "née" })
	surname := text.At(opening, at+1)
	if at >= 0 && r.page.subject.kind == text.Person && surname.Tag.IsProper() && surname.Link == 0 {
		r.page.parts[surname.Text], r.names.byPart[surname.Text] = true, bearers{last: r.page.subject}
	}
}

// definingVerb finds the first "is" or "was" outside brackets, if a noun phrase follows it. Else it gives -1.
func definingVerb(tokens []text.Token) int {
	depth := 0
	for i := range tokens {
		depth = nest(depth, &tokens[i])
		switch tokens[i].Lower {
		case "is", "was", "are", "were":
			if depth > 0 {
				continue
			}
			next, head := text.At(tokens, i+1), text.At(tokens, tokens[i].Head)
			if next.Tag == text.DT || next.Lower == "one" || next.Tag.IsProper() || head.Tag.IsNoun() {
				return i
			}
			return -1
		}
	}
	return -1
}

// nest gives how many brackets are open after a token.
func nest(depth int, t *text.Token) int {
	switch t.Lower {
	case "(", "[":
		return depth + 1
	case ")", "]":
		return max(depth-1, 0)
	}
	return depth
}

func sharesWord(name string, tokens []text.Token) bool {
	for word := range strings.FieldsSeq(name) {
		word = strings.TrimSuffix(word, ",")
		if word != "The" && text.IsCapitalized(word) && slices.ContainsFunc(tokens, func(t text.Token) bool {
			return t.Link == 0 && slices.Contains(strings.Fields(t.Text), word)
		}) {
			return true
		}
	}
	return false
}

// leadNames finds the names that open a lead, and those that it gives as the subject's others.
func leadNames(tokens []text.Token) (found []int) {
	opens, depth := true, 0
	for i := range tokens {
		t := &tokens[i]
		depth = nest(depth, t)
		_, isHonorific := honorific(t.Lower)
		if t.Link == 0 && (isName(t) || t.Tag.IsProper()) && !isHonorific {
			switch before := text.At(tokens, i-1).Lower; {
			case t.Entity == text.NoEntity && !opens, opens && t.Label == text.Compound && text.At(tokens, t.Head).Tag <= text.NNS:
			case before == "(" && len(found) > 0 && found[0] == i-2 && isInitials(t.Text) && text.At(tokens, i+1).Lower == ")":
				found = append(found, i) // its initials
			case opens && text.At(tokens, i+1).Tag != text.POS,
				before == "as", before == "name", before == "or" && depth == 0, before == "born" && t.Entity == text.Person:
				found = append(found, i)
			}
		}
		if opens && (t.Tag == text.IN || t.Tag == text.CC) {
			found = nil // "The Duchy of X": the name so far is only a part
		}
		opens = opens && (isName(t) || t.Tag.IsProper() || isHonorific || t.Lower == `"` || t.Lower == "the")
	}
	return found
}

// definingNouns gives the last noun of the phrase after the verb.
func definingNouns(tokens []text.Token, verb int) (nouns []string) {
	for i := verb + 1; i < len(tokens); i++ {
		t, next := &tokens[i], text.At(tokens, i+1)
		if t.Tag == text.IN || t.Tag == text.WDT || t.Tag == text.WP {
			break
		}
		if next.Tag == text.CC && text.At(tokens, i+2).Tag.IsNoun() && text.At(tokens, i+3).Tag == text.NN {
			continue // "film and television actor"
		}
		if (t.Tag == text.NN || t.Lower == "series") && !next.Tag.IsNoun() && next.Tag != text.Hyphen && t.Label != text.Compound {
			nouns = append(nouns, synonym(t.Lower))
			if next.Tag != text.CC && next.Tag != text.Comma {
				break
			}
		}
	}
	return nouns
}

func (r *Resolver) kindInLead(tokens []text.Token, verb int, aliases []int) text.Entity {
	first := &text.Token{}
	if len(aliases) > 0 {
		first = &tokens[aliases[0]]
	}
	if slices.ContainsFunc(tokens[:verb], func(t text.Token) bool { return t.Lower == "born" || t.Lower == "née" }) {
		return text.Person
	}
	for _, noun := range r.page.nouns {
		if kind := entity.KindOfTitle(noun); kind != text.NoEntity {
			return kind
		}
	}
	if tokens[0].Lower != "the" && !first.Italic && r.page.gender != unknown && hasLifespan(tokens[:verb]) {
		return text.Person
	}
	if first.Entity == text.Person && isInitials(first.Text) { // a call sign
		return text.Organization
	}
	if first.Entity == text.NoEntity || entity.KindOfTitle(r.page.subject.title) != text.NoEntity {
		return r.page.subject.kind
	}
	return first.Entity
}

func hasLifespan(tokens []text.Token) bool {
	years := 0
	for i := range tokens {
		if t := &tokens[i]; t.Tag == text.CD && len(t.Text) >= len("999") {
			years++
		}
	}
	return years >= 2 && slices.ContainsFunc(tokens, func(t text.Token) bool { return t.Lower == "-" })
}

// chanceOfDescription is that of a noun being the subject, as "the band" is on a band's page.
func (r *Resolver) chanceOfDescription(tokens []text.Token, i int) float32 {
	t, next := &tokens[i], text.At(tokens, i+1)
	isPlainDefinite := text.At(tokens, i-1).Lower == "the" && t.Link == 0
	if !r.page.hasLead || r.page.subject.kind == text.Person || !isPlainDefinite || !slices.Contains(r.page.nouns, synonym(t.Lower)) {
		return 0
	}
	isNarrowed := next.Tag.IsNoun() || text.OneOf(next.Lower, "of", `"`, "that") || text.OneOf(next.Tag, text.Hyphen, text.CD)
	if r.sentence == 1 || isPredicate(tokens, i) || isNarrowed {
		return 0
	}
	for j := i + 1; j < len(tokens); j++ {
		if label := tokens[j].Label; tokens[j].Head == i && (label == text.Appos || label == text.AclRelcl && next.Tag != text.Comma) {
			return 0
		}
	}
	switch {
	case r.page.rivalSeen >= max(r.sentence-2, r.opening):
		return doubtful
	case r.page.noveltySeen >= max(r.sentence-1, r.opening):
		return disputed
	}
	return probable
}

// noteRival sees whether a noun brings in another of the subject's kind: "a film", "the band Wire", "a remake".
func (r *Resolver) noteRival(tokens []text.Token, i int) {
	isOfItsKind := slices.Contains(r.page.nouns, synonym(tokens[i].Lower)) || isAmong(lang.Offshoots, tokens[i].Lower)
	if !isOfItsKind || r.sentence == 1 {
		return
	}
	if !isPredicate(tokens, i) && (tokens[i].Label != text.Compound || isName(text.At(tokens, i+1))) {
		r.page.rivalSeen = r.sentence
	}
}

// noteRivalInSentence sees whether a name or a verb brings in another organization or work: "Acme bought Bolt", "It was remade".
func (r *Resolver) noteRivalInSentence(tokens []text.Token, mentions []mention) {
	subject := r.page.subject
	if subject == nil || r.sentence == 1 {
		return
	}
	isRemaking := func(t text.Token) bool { return t.Tag.IsVerb() && isAmong(lang.Offshoots, t.Lower) }
	isRival := func(m mention) bool {
		isParty := m.role == text.Obj || m.role.IsSubject() || text.At(tokens, m.token-1).Lower == "with"
		switch {
		case m.form != byName || m.thing == subject || !isParty:
			return false
		case tokens[m.token].Italic:
			return subject.kind == text.Miscellaneous
		}
		mayBeMistyped := m.role == text.Obj && m.thing.kind != text.Location && !strings.Contains(m.thing.name, " ")
		return subject.kind == text.Organization && (m.thing.kind == text.Organization || mayBeMistyped)
	}
	if slices.ContainsFunc(tokens, isRemaking) || slices.ContainsFunc(mentions, isRival) {
		r.page.rivalSeen = r.sentence
	}
	if slices.ContainsFunc(mentions, func(m mention) bool { return r.isNovelty(tokens, &m) }) {
		r.page.noveltySeen = r.sentence
	}
}

// isNovelty finds what a following "the film" or "the company" could mean: "A follow-up came out", "Acme invested in Bolt".
func (r *Resolver) isNovelty(tokens []text.Token, m *mention) bool {
	subject, t := r.page.subject, &tokens[m.token]
	switch {
	case m.thing == subject || m.isAside:
		return false
	case m.form == byNoun:
		return (m.role.IsSubject() || m.role == text.Obj) && hasIndefiniteArticle(tokens, m.token)
	case m.form != byName || m.thing.mentions > 1 || t.Label == text.Compound:
		return false
	case subject.kind == text.Organization:
		isLinkedPlace := m.thing.kind == text.Location && m.thing.title != ""
		mayBeMistyped := !isLinkedPlace && !t.Italic && !strings.Contains(m.thing.name, " ")
		isLeagueOrAlias := text.OneOf(text.At(tokens, m.token-1).Lower, "the", "as") || r.page.words[t.Text]
		return (m.thing.kind == text.Organization || mayBeMistyped) && !isLeagueOrAlias
	}
	return subject.kind == text.Miscellaneous && t.Italic
}

func isPredicate(tokens []text.Token, i int) bool {
	return slices.ContainsFunc(tokens[:i], func(t text.Token) bool { return t.Head == i && t.Label == text.Cop })
}
