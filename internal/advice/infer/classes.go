package infer

import (
	"slices"
	"strconv"
	"strings"

	"github.com/wikitab/wikitab/internal/advice/things"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/recipe"
	"github.com/wikitab/wikitab/ontology"
)

const (
	country        rdf.IRI = rdf.DBO + "Country"
	person         rdf.IRI = rdf.DBO + "Person"
	place          rdf.IRI = rdf.DBO + "Place"
	populatedPlace rdf.IRI = rdf.DBO + "PopulatedPlace"
	award          rdf.IRI = rdf.DBO + "Award"
	event          rdf.IRI = rdf.DBO + "Event"
	athlete        rdf.IRI = rdf.DBO + "Athlete"
	work           rdf.IRI = rdf.DBO + "Work"
)

// How much a column's titles must look like a class's, on average.
const (
	bearsOut = 0.5 // a class that words have named
	mayBe    = 0.2
	agrees   = 0.65 // a class that the other columns' headers suggest
	tells    = 0.75 // with no word to go by
)

// fewestTelling is the number of titles that tell a class alone.
const fewestTelling = 3

func (r *reading) classifyColumns() {
	for _, c := range r.columns {
		if !c.isOfWords() || len(c.titles) == 0 && !r.isOfCountries(c) || r.rules().remarks.HasText(c.Header) {
			continue
		}
		named := r.judge.OfHeader(c.Header)
		if named == country && r.isOfCountries(c) {
			c.setClass(country, ontology.Strong, "it lists countries")
		} else if c.isLinked() {
			r.classify(c, named)
		}
	}
	if r.main != nil && r.main.class == person && slices.ContainsFunc(r.columns, r.isOfPositions) {
		r.main.class, r.main.reason = athlete, "its links look like people, and a column has positions of a sport"
	}
}

// isOfPositions goes by the links, since a minister has a "Position" too.
func (r *reading) isOfPositions(c *sampled) bool {
	isOther := func(title string) bool { return !r.rules().positions.HasText(title) }
	if c.class != "" || len(c.titles) < 2 || !slices.ContainsFunc(r.rules().forHeader(c.Header), (*rule).isOfAthletes) {
		return false
	}
	return 3*len(slices.DeleteFunc(slices.Clone(c.titles), isOther)) >= 2*len(c.titles)
}

func (c *sampled) setClass(class rdf.IRI, strength ontology.Strength, reason string) {
	if c.class == "" || strength > c.strength {
		c.class, c.strength, c.reason = class, strength, reason
	}
}

// classify tries the evidence from the most precise to the least, until some is strong.
func (r *reading) classify(c *sampled, named rdf.IRI) {
	c.guesses = make([]*things.Guess, 0, len(c.titles))
	for _, title := range c.titles {
		c.guesses = append(c.guesses, r.judge.Guess(title))
	}
	if r.isOfNoThings(c) {
		return
	}
	if shown := r.shownByMost(c); shown != "" && !r.judge.IsA(shown, person) {
		c.setClass(shown, ontology.Strong, "its links' titles say so")
	}
	if declared := r.declaredClass(c); declared != "" && !r.judge.IsA(c.class, declared) && r.supports(c, declared, mayBe) {
		c.class, c.strength, c.reason = declared, ontology.Strong, "its recipe says so"
	}
	if c.strength == ontology.Strong {
		return
	}
	r.tryNamed(c, named, "its header says so, and its links look like it")
	if c == r.main && c.class == named && c.strength == ontology.Fair && r.hasHeaderOnlyFor(c) {
		c.setClass(named, ontology.Strong, "its header says so, and so does another column's")
	}
	isOfMembers := c == r.main && (c.Key == header.Item || named == "" && !r.isAttribute(c))
	if isOfMembers && c.strength < ontology.Strong && len(c.titles) >= fewestTelling {
		r.tryContext(c)
	}
	if c == r.main && c.strength < ontology.Strong && r.rules().names.HasText(c.Header) {
		r.tryOtherHeaders(c)
	}
	if c.strength < ontology.Strong && len(c.titles) >= fewestTelling {
		r.tryLooks(c, named)
	}
	if isOfMembers && c.class == "" && len(c.titles) >= fewestTelling {
		r.tryKeys(c)
	}
}

// tryLooks takes the first class that the titles tell alone.
// Characters have the names of people, and the works in a column of titles may have any.
func (r *reading) tryLooks(c *sampled, named rdf.IRI) {
	if r.rules().titles.HasText(c.Header) {
		return
	}
	isOfWorks := r.judge.IsA(named, work)
	for _, class := range r.judge.Telling() {
		isContradicted := isOfWorks && r.judge.Disjoint(named, class)
		if !isContradicted && r.looksLike(c, class) {
			c.setClass(class, ontology.Strong, "its links look like it")
			return
		}
	}
}

// hasHeaderOnlyFor tells whether another header is one that only things of a column's class have, as "Director" is of films.
func (r *reading) hasHeaderOnlyFor(c *sampled) bool {
	isOfOthers := func(rule *rule) bool {
		return !r.judge.IsA(c.class, rule.subject) && !r.judge.IsA(rule.subject, c.class)
	}
	return c.class != "" && slices.ContainsFunc(r.columns, func(other *sampled) bool {
		rules := r.rules().forHeader(other.Header)
		return other != c && len(rules) > 0 && !slices.ContainsFunc(rules, isOfOthers)
	})
}

// isAttribute tells whether a header says something of another column's things, as "Format" does of a station.
func (r *reading) isAttribute(c *sampled) bool {
	return len(r.rules().forHeader(c.Header)) > 0 && !r.rules().names.HasText(c.Header)
}

// isOfNoThings is true of a column of links to lists, years and overviews.
func (r *reading) isOfNoThings(c *sampled) bool {
	excluded := 0
	for _, guess := range c.guesses {
		if guess.NamesNoThing() {
			excluded++
		}
	}
	return 2*excluded > len(c.titles)
}

// shownByMost gives the class that three titles in five show by their patterns, or "".
// Works show theirs only where they share a name, so of them a fifth will do, if no other class is shown.
func (r *reading) shownByMost(c *sampled) rdf.IRI {
	counts, all := map[rdf.IRI]int{}, 0
	var best rdf.IRI
	for i := range c.guesses {
		if class := c.guesses[i].Shown(); class != "" {
			counts[class]++
			all++
			if counts[class] > counts[best] {
				best = class
			}
		}
	}
	isOfWorks := r.judge.IsA(best, work) && counts[best] == all && 5*all >= len(c.titles) && r.looksLike(c, best)
	switch {
	case counts[best] < min(fewestTelling, len(c.titles)) || len(c.titles) < 2:
		return ""
	case 5*counts[best] >= 3*len(c.titles), isOfWorks:
		return best
	}
	return ""
}

// looksLike tells whether a column's titles tell a class, with nothing else to go by. Most classes fail after a few.
func (r *reading) looksLike(c *sampled, class rdf.IRI) bool {
	allowed := (1 - tells) * float32(len(c.guesses))
	for _, guess := range c.guesses {
		allowed -= 1 - r.judge.Chance(guess, class)
		if allowed < 0 {
			return false
		}
	}
	return true
}

// support tells how well they bear out a class that words have named. It looks at no more titles once it has reached enough.
func (r *reading) support(c *sampled, class rdf.IRI, enough float32) (mean float32) {
	for i := 0; i < len(c.guesses) && mean < enough; i++ {
		mean += r.judge.ChanceIfExpected(c.guesses[i], class) / float32(len(c.guesses))
	}
	return mean
}

func (r *reading) supports(c *sampled, class rdf.IRI, least float32) bool {
	return r.support(c, class, least) >= least
}

// tryOtherHeaders asks what has such properties: a thing with a party is a person, and one with a label is a musical work.
// Where a header fits several classes that the titles allow, it tells only what those have in common.
func (r *reading) tryOtherHeaders(c *sampled) {
	if len(c.titles) < fewestTelling {
		return
	}
	var best rdf.IRI
	var evidence *sampled
	for _, other := range r.columns {
		var allowed []rdf.IRI
		for _, rule := range r.rules().forHeader(other.Header) {
			if other != c && r.supports(c, rule.subject, agrees) {
				allowed = append(allowed, rule.subject)
			}
		}
		class := r.judge.Common(allowed)
		if class != "" && (best == "" || r.judge.IsA(class, best)) {
			best, evidence = class, other
		}
	}
	// No header tells a finer class than these: a minister has a "Position" too.
	at := slices.IndexFunc(r.rules().toldByHeaders, func(class rdf.IRI) bool { return r.judge.IsA(best, class) })
	if at >= 0 {
		reason := "it has a column " + strconv.Quote(evidence.Key) + ", and its links look like it"
		c.setClass(r.rules().toldByHeaders[at], ontology.Strong, reason)
	}
}

// tryNamed tells whether the titles bear out a class, which may be "".
func (r *reading) tryNamed(c *sampled, class rdf.IRI, reason string) bool {
	if class == "" {
		return false
	}
	support := r.support(c, class, bearsOut)
	switch {
	case support >= bearsOut:
		c.setClass(class, ontology.Strong, reason)
	case support >= mayBe:
		c.setClass(class, ontology.Fair, reason)
	}
	return support >= bearsOut
}

// tryContext asks what the table's title, its headings and the page's title say that it lists.
func (r *reading) tryContext(c *sampled) {
	try := func(term, text, what string) bool {
		if text == "" || !r.tryNamed(c, r.judge.OfMembers(text), what+" says so, and its links look like it") {
			return false
		}
		r.holdTo(term, text)
		return true
	}
	if try(recipe.CaptionTerm, r.Title, "the table's title") {
		return
	}
	for _, heading := range slices.Backward(r.Section.Path) {
		if try(recipe.SectionTerm, heading, "the heading") {
			return
		}
	}
	if r.judge.Excludes(r.Document.Title, "") && !r.isAside() { // only a list's title says what its rows are
		try(recipe.PageTerm, r.Document.Title, "the page's title")
	}
}

// isAside tells whether the table stands under a heading such as "Proposed", whose rows are not what the page lists.
func (r *reading) isAside() bool {
	return slices.ContainsFunc(r.Section.Path, r.rules().asides.HasText) || r.rules().asides.HasText(r.Title)
}

// holdTo keeps the proposal from tables that lack a piece of its evidence.
func (r *reading) holdTo(term, text string) {
	isKnown := slices.ContainsFunc(r.guard.When, func(known recipe.Condition) bool { return known.Term == term })
	if !isKnown {
		r.guard.When = append(r.guard.When, recipe.Condition{Term: term, Values: []string{strings.ReplaceAll(text, "<", "*")}})
	}
}
