package coref

import (
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/model/passage"
	"github.com/wikitab/wikitab/internal/text/nlp"
	"github.com/wikitab/wikitab/internal/text/nlp/entity"
	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

// The chances of the rules for names. They are judged, not learned.
const (
	certain  = 1
	likely   = 0.95
	probable = 0.85
	disputed = 0.78 // enough for a fact, and too little for a statement
	doubtful = 0.45
)

// names finds the things that a document has named so far.
type names struct {
	byTitle, byName map[string]*thing
	byPart          map[string]bearers // of a given name or a surname
}

// bearers is the last two people with a word in their names.
type bearers struct{ last, other *thing }

func newNames() names {
	return names{map[string]*thing{}, map[string]*thing{}, map[string]bearers{}}
}

func isName(t *text.Token) bool {
	return t.Entity != text.NoEntity && (t.Begins || t.Link != 0) && !t.Tag.IsAdjective() || t.Tag.IsProper() && t.Link != 0
}

// bareName drops the article and the honorifics before a name, and gives the gender that they show.
func bareName(name string) (bare string, shown gender) {
	for {
		word, rest, found := strings.Cut(name, " ")
		if !found || len(word) > len("professor") {
			return name, shown
		}
		g, is := honorific(strings.ToLower(word))
		if !is && word != "The" || !text.IsCapitalized(rest) {
			return name, shown
		}
		name, shown = rest, max(shown, g)
	}
}

// ends gives the given name and the surname in a person's name. "Anne of Cleves" has no surname.
func ends(name string) (given, surname string) {
	name, _, _ = strings.Cut(name, ",")
	given, rest, _ := strings.Cut(name, " ")
	for word := range strings.FieldsSeq(rest) {
		if word == "of" || word == "the" {
			break
		}
		if !isGeneration(word) && !isInitials(word) {
			surname = word
		}
	}
	return given, surname
}

func isInitials(word string) bool { return len(word) > 1 && word == strings.ToUpper(word) }

// add makes a thing known by a name and by its usual short forms.
func (n names) add(name string, t *thing) {
	n.byName[name] = t
	addShort := func(short string) {
		if n.byName[short] == nil {
			n.byName[short] = t
		}
	}
	if t.kind != text.Person {
		addShort(strings.TrimPrefix(name, "The "))
		if at := strings.LastIndexByte(name, ' '); at > 0 && isLegalForm(name[at+1:]) {
			addShort(strings.TrimSuffix(name[:at], ","))
		} else if place, _, found := strings.Cut(name, ", "); found && t.kind == text.Location {
			addShort(place)
		}
		return
	}
	bare, _ := bareName(name)
	given, surname := ends(bare)
	if surname != "" && strings.HasSuffix(bare, surname) {
		addShort(given + " " + surname)
	}
	for _, part := range [...]string{given, surname} {
		if b := n.byPart[part]; part != "" && part != name && b.last != t {
			n.byPart[part] = bearers{t, b.last}
		}
	}
}

// identify finds the thing that a name stands for, or makes a new one.
func (r *Resolver) identify(s *nlp.Sentence, i int) {
	t, title := &s.Tokens[i], s.Title(i)
	before, next := text.At(s.Tokens, i-1), text.At(s.Tokens, i+1)
	if title != "" && (before.Link == t.Link || next.Link == t.Link && next.Tag != text.POS) {
		title = "" // the link is about more than the name
	}
	bare, shown := bareName(t.Text)
	if before := text.At(s.Tokens, i-1); before.Tag.IsNoun() || before.Lower == "née" {
		shown = max(shown, genderOfNoun(before.Lower))
	}
	found, chance := r.names.byTitle[title], float32(certain)
	if title == "" {
		found, chance = r.match(s.Tokens, i, bare, shown)
	}
	isNamesake := found != nil && found == r.page.subject && found.kind == text.Person && title == "" && r.isOfNamesake(s.Tokens, i)
	if isNamesake {
		found = nil
	} else if found == nil && s.Title(i) == "" {
		title = r.linkedElsewhere(s.Tokens, i)
		found, chance = r.names.byTitle[title], likely
	}
	if found == nil {
		found, chance = r.newThing(t, title), certain
	} else if title != "" && (found.kind != text.Person || strings.Contains(t.Text, " ")) {
		r.names.add(t.Text, found)
	}
	if found.gender == unknown && found.kind == text.Person {
		found.gender = shown
	}
	r.things[i], r.referents[i], found.lastSeen = found, found.referent(chance), r.sentence
	r.referents[i].IsNamesake = isNamesake
}

// followsRole finds the name in "As a junior Brill won".
func followsRole(tokens []text.Token, i int) bool {
	return text.At(tokens, i-3).Lower == "as" && text.At(tokens, i-2).Lower == "a"
}

func (r *Resolver) newThing(t *text.Token, title string) *thing {
	made := &thing{name: t.Text, title: title, kind: t.Entity}
	if made.kind == text.NoEntity {
		made.kind = text.Miscellaneous
	}
	if full := passage.Unqualified(title); made.kind == text.Person && strings.Contains(full, t.Text) && !strings.Contains(full, " in ") {
		made.name = full
	}
	lastWord := t.Text[strings.LastIndexByte(t.Text, ' ')+1:]
	made.isImpersonal = made.kind != text.Person && (t.Italic || entity.KindOfTitle(title) != text.NoEntity || isLegalForm(lastWord))
	bare, _ := bareName(made.name)
	made.guess = r.guessGender(bare)
	if title != "" {
		r.names.byTitle[title] = made
	}
	// A work or a place that is named after someone leaves them their name.
	if holder := r.names.byName[made.name]; holder == nil || holder != r.page.subject {
		r.names.add(made.name, made)
	}
	return made
}

// match finds the earlier thing that an unlinked name repeats or shortens.
func (r *Resolver) match(tokens []text.Token, i int, bare string, shown gender) (*thing, float32) {
	t := &tokens[i]
	fits := func(found *thing) bool {
		agrees := found != nil && (shown == unknown || found.gender == unknown || found.gender == shown)
		return agrees && (!t.Italic || found.kind != text.Person)
	}
	if particle, surname, found := strings.Cut(bare, " "); found && isParticle(particle) {
		if b := r.names.byPart[surname]; b.last != nil && strings.Contains(strings.ToLower(b.last.name), strings.ToLower(bare)) {
			bare = surname
		}
	}
	if b := r.names.byPart[bare]; b.last != nil && standsAlone(tokens, i) {
		if subject := r.page.subject; r.page.parts[bare] && fits(subject) {
			return subject, r.chanceOfSubject(tokens, i, bare, b)
		}
		rival := r.names.byName[bare]
		if rival == nil || rival.kind == text.Person || t.Entity == text.Person && rival.lastSeen < b.last.lastSeen {
			if found, chance := r.choose(b, fits); found != nil && (t.Entity == text.Person || r.sentence-found.lastSeen <= reach) {
				if given, surname := ends(found.name); given == bare && surname != "" && r.sentence-found.lastSeen > reach {
					chance = doubtful // many share a given name
				}
				return found, chance
			}
		}
	}
	for _, name := range [...]string{t.Text, bare} {
		found := r.names.byName[name]
		if fits(found) && (name == t.Text || found.kind == text.Person || strings.HasPrefix(t.Text, "The ")) {
			if isGeneration(text.At(tokens, i+1).Text) && text.At(tokens, i+1).Text != "I" {
				return nil, 0
			}
			return found, likely
		}
	}
	if r.shortensSubject(tokens, i, bare) && fits(r.page.subject) {
		return r.page.subject, probable
	}
	return nil, 0
}

// choose takes the bearer of a name who was mentioned last.
func (r *Resolver) choose(b bearers, fits func(*thing) bool) (*thing, float32) {
	const longAgo = 12 // sentences
	if b.other != nil && (b.other.lastSeen > b.last.lastSeen || !fits(b.last)) {
		b.last, b.other = b.other, b.last
	}
	switch {
	case !fits(b.last):
		return nil, 0
	case fits(b.other) && b.last.lastSeen-b.other.lastSeen <= reach:
		return b.last, doubtful
	case b.other != nil || r.sentence-b.last.lastSeen > longAgo:
		return b.last, probable
	}
	return b.last, likely
}

// chanceOfSubject follows Wikipedia's custom: a surname alone is the subject's, and relatives go by their given names.
// Writers lapse from it where the paragraph has turned to a relative: "Her father was Peter Brill. Brill died in 1950."
func (r *Resolver) chanceOfSubject(tokens []text.Token, i int, part string, b bearers) float32 {
	if r.isBesideGivenName(tokens, part) {
		return doubtful
	}
	rival := b.last
	if rival == r.page.subject {
		rival = b.other
	}
	other := r.page.otherPerson
	if rival == nil || rival != other && r.sentence-rival.lastSeen > 1 {
		return likely
	}
	given, _ := ends(rival.name)
	hasLapsed := other == rival && strings.Contains(r.page.otherWords, part) || other != nil && other.name == ""
	isOtherKind := !text.OneOf(tokens[i].Entity, text.Person, text.NoEntity)
	if given == part || isOtherKind || hasLapsed {
		return doubtful
	}
	return probable
}

// isBesideGivenName finds a surname whose sentence calls the subject by the given name: "Brill died when Tom was nine."
func (r *Resolver) isBesideGivenName(tokens []text.Token, part string) bool {
	bare, _ := bareName(r.page.subject.name)
	given, _ := ends(bare)
	isGivenName := func(t text.Token) bool {
		return t.Text == given && t.Link == 0 && !t.Italic && t.Label != text.Compound
	}
	return part != given && slices.ContainsFunc(tokens, isGivenName)
}

// standsAlone tells a person's short name from the same word in "the Nobel committee", "his father Tom" or "born in Washington".
func standsAlone(tokens []text.Token, i int) bool {
	t, before, next := &tokens[i], text.At(tokens, i-1), text.At(tokens, i+1)
	isKin := isRelative(before.Lower) && !followsRole(tokens, i)
	switch {
	case t.Italic, isKin, before.Lower == "née", before.Lower == "named", before.Tag == text.DT && next.Tag != text.POS:
		return false
	case next.Tag.IsProper() && t.Head == i+1, isGeneration(next.Text) && next.Text != "I", next.Lower == "family":
		return false
	case before.Tag == text.Comma && t.Label == text.Appos && isRelative(text.At(tokens, i-2).Lower):
		return false
	}
	return !text.OneOf(before.Lower, "in", "at", "near") || next.Tag == text.POS || t.Entity == text.Person && before.Lower == "at"
}
