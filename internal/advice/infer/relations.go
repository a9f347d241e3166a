package infer

import (
	"cmp"
	"slices"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/recipe"
	"github.com/wikitab/wikitab/ontology"
)

// link is a relation from a column to another, or to a term.
type link struct {
	subject, object *sampled
	term            string  // stands for the object, if that is nil
	objectClass     rdf.IRI // that a rule asks of it; may be ""
	properties      []string
	when            []recipe.Condition // that its line has of its own
	remarks         *sampled           // whose doubts rule a row out; may be nil
	doubts          []string
	strength        ontology.Strength
	reason          string
}

// relateColumns gives each column at most one thing that it tells of, so that a city is the stadium's or the team's.
func (r *reading) relateColumns() {
	if r.columnWhere(func(c *sampled) bool { return c.class != "" }) == nil { // nothing can be a subject
		return
	}
	for _, object := range r.columns {
		if r.isExplained(object) {
			continue
		}
		if found, ok := r.byRule(object); ok {
			r.links = append(r.links, found)
			r.classifyObject(found)
		}
	}
	r.relateByModel()
	if r.least == ontology.Strong {
		return
	}
	for _, object := range r.columns {
		if object.field != nil || r.linkTo(object) != nil {
			continue
		}
		if found, ok := r.byRanker(object); ok {
			r.links = append(r.links, found)
		}
	}
}

// classifyObject gives a column the class that its rule asks for, as "Built by" has companies.
func (r *reading) classifyObject(l link) {
	isTold := l.strength == ontology.Strong && slices.Contains(r.rules().toldByRules, l.objectClass)
	if isTold && l.object.strength < ontology.Strong && r.supports(l.object, l.objectClass, agrees) {
		l.object.setClass(l.objectClass, ontology.Strong, "its relation asks for it, and its links look like it")
	}
}

// linkTo gives the link that has a column as its object, or nil.
func (r *reading) linkTo(object *sampled) *link {
	at := slices.IndexFunc(r.links, func(l link) bool { return l.object == object })
	if at < 0 {
		return nil
	}
	return &r.links[at]
}

// byRule takes the first rule that has the object's header and finds a subject, or a later one that is surer of that subject.
func (r *reading) byRule(object *sampled) (found link, ok bool) {
	for _, rule := range r.rules().forHeader(cmp.Or(object.Header, object.Key)) {
		next, applies := r.apply(rule, object)
		if applies && (!ok || next.subject == found.subject && next.strength > found.strength) {
			found, ok = next, true
		}
	}
	return found, ok
}

func (r *reading) apply(rule *rule, object *sampled) (found link, ok bool) {
	fit, fits := r.fitOf(object, rule.object)
	if !fits {
		return found, false
	}
	subject, sureness := r.subjectFor(rule, object)
	if subject == nil || !isLeftOpen(subject, object) || r.isException(rule, subject, object) {
		return found, false
	}
	strength := min(fit, sureness, subject.strength)
	if rule.scope != ofDated && subject.varies(object) {
		strength = ontology.Weak
	}
	if rule.object == country && r.hasPersonBetween(subject, object) {
		strength = min(strength, ontology.Fair)
	}
	found = link{subject: subject, object: object, properties: rule.properties, strength: strength, reason: "its header names the relation"}
	if rule.object != literal && rule.object != anyLink && rule.object != country {
		found.objectClass = rule.object
	}
	if len(rule.doubts) > 0 {
		found.doubts = rule.doubts
		found.remarks = r.columnWhere(func(c *sampled) bool { return r.rules().rowNotes.HasText(c.Header) })
	}
	return found, true
}

// hasPersonBetween is true of "Country, Winner, Host city", where the country may well be the winner's.
func (r *reading) hasPersonBetween(subject, object *sampled) bool {
	first, last := min(subject.index, object.index), max(subject.index, object.index)
	return slices.ContainsFunc(r.columns, func(c *sampled) bool {
		isBeside := c.index == object.index-1 || c.index == object.index+1
		return isBeside && c.index > first && c.index < last && r.judge.IsA(c.class, person)
	})
}

// isException tells whether words around two columns rule a relation out, as "Coach" does that of a player to a team.
func (r *reading) isException(rule *rule, subject, object *sampled) bool {
	return rule.exceptions.HasText(subject.Header) || rule.exceptions.HasText(object.Header) || r.isUnder(rule.exceptions)
}

// isUnder tells whether the table's title, one of its headings or its page's title is among some words.
func (r *reading) isUnder(words *recipe.Values) bool {
	return words.HasText(r.Title) || words.HasText(r.Document.Title) || slices.ContainsFunc(r.Section.Path, words.HasText)
}

// fitOf tells how well a column does as an object of a class.
func (r *reading) fitOf(c *sampled, class rdf.IRI) (strength ontology.Strength, fits bool) {
	switch {
	case class == literal:
		return ontology.Strong, true
	case class == country:
		return ontology.Strong, r.isOfCountries(c)
	case len(c.guesses) == 0 || c.class == country && class != anyLink:
		return ontology.Weak, false
	case class == anyLink, c.strength == ontology.Strong && r.judge.IsA(c.class, class):
		return ontology.Strong, true
	}
	support := r.support(c, class, bearsOut)
	if support >= bearsOut {
		return ontology.Strong, true
	}
	return ontology.Fair, support >= mayBe
}

// subjectFor gives nil if no column can be the rule's subject.
func (r *reading) subjectFor(rule *rule, object *sampled) (*sampled, ontology.Strength) {
	can := func(c *sampled) bool { return c != nil && c != object && r.judge.IsA(c.class, rule.subject) }
	switch {
	case rule.scope == ofBeside:
		return r.subjectBeside(object, can)
	case rule.scope != ofAny && !can(r.main):
		return nil, ontology.Weak
	case rule.scope == ofMain && r.isOfOccasions() && !r.isDatedBy(object), rule.scope != ofAny && r.hasRival(object):
		return r.main, ontology.Fair
	case rule.scope != ofAny:
		return r.main, ontology.Strong
	}
	able := slices.DeleteFunc(slices.Clone(r.columns), func(c *sampled) bool { return !can(c) })
	left := slices.IndexFunc(able, func(c *sampled) bool { return c.index == object.index-1 })
	switch {
	case len(able) == 0:
		return nil, ontology.Weak
	case len(able) == 1 && r.countLike(object) == 1:
		return able[0], ontology.Strong
	case left >= 0 && r.countLike(object) > 1: // each has its own, as winner and runner-up have their countries
		return able[left], ontology.Strong
	case left >= 0 && able[left] == r.main:
		return r.main, ontology.Strong
	}
	return able[0], ontology.Fair
}

// subjectBeside looks to the object's left and then to its right. If the table has a place, the object may as well be that one's.
func (r *reading) subjectBeside(object *sampled, can func(*sampled) bool) (*sampled, ontology.Strength) {
	strength := ontology.Strong
	if slices.ContainsFunc(r.columns, func(c *sampled) bool { return c != object && r.isOfPlaces(c) }) {
		strength = ontology.Fair
	}
	for _, index := range []int{object.index - 1, object.index + 1} {
		at := slices.IndexFunc(r.columns, func(c *sampled) bool { return c.index == index && can(c) })
		if at >= 0 && (index < object.index || r.columns[at] == r.main) {
			return r.columns[at], strength
		}
	}
	return nil, ontology.Weak
}

// isOfPlaces goes by the header too, since places are often left unlinked.
func (r *reading) isOfPlaces(c *sampled) bool {
	class := cmp.Or(c.class, r.judge.OfHeader(c.Header))
	return class != country && r.judge.IsA(class, place)
}

// countLike counts the columns that have the same last level of header as one.
func (r *reading) countLike(c *sampled) (like int) {
	last, _ := header.LastLevel(c.Header)
	for _, other := range r.columns {
		if theirs, _ := header.LastLevel(other.Header); theirs == last {
			like++
		}
	}
	return like
}

// hasRival tells whether the object may as well belong to the column at its left, as "Born" may to a "Spouse".
func (r *reading) hasRival(object *sampled) bool {
	isRival := func(c *sampled) bool {
		return c != r.main && c.index == object.index-1 && c.class != "" && r.judge.IsA(c.class, r.main.class)
	}
	return slices.ContainsFunc(r.columns, isRival) || r.countLike(object) > 1
}

// isOfOccasions tells whether the rows are matches, visits or the like. Their place and their people are not the main column's.
func (r *reading) isOfOccasions() bool {
	return r.repeats || r.date != nil && !r.rules().ownDates.HasText(r.date.Header) || r.hasOccasionHeader()
}

func (r *reading) hasOccasionHeader() bool {
	return slices.ContainsFunc(r.columns, func(c *sampled) bool { return r.rules().occasions.HasText(c.Header) })
}

// isDatedBy tells whether nothing but a column of years suggests occasions, as in "Year, Film, Director".
// Those are then the things' own years, unless the rows are prizes or places in a ranking.
func (r *reading) isDatedBy(c *sampled) bool {
	if c != r.date || r.hasOccasionHeader() || r.isUnder(r.rules().contests) {
		return false
	}
	isOfContest := func(other *sampled) bool { return r.rules().contests.HasText(other.Header) }
	return !slices.ContainsFunc(r.columns, isOfContest) && !r.judge.Is(r.Topic(), award) && !r.judge.Is(r.Topic(), event)
}

// byRanker guesses at the headers that are left, from their parts and their values. It is slow, and never strong.
func (r *reading) byRanker(object *sampled) (found link, ok bool) {
	if r.main == nil || r.main.class == "" || object == r.main || object.Header == "" || header.IsMadeUp(object.Key) {
		return found, false
	}
	suggestions := r.terms.Suggest(ontology.Column{
		Lang: r.language, Class: ontology.ShortName(r.main.class), Header: object.Header, Hints: object.Hints,
		Values: ontology.ProfileOf(object.Column), Listing: true, OfArticle: true,
	})
	if len(suggestions) == 0 || suggestions[0].Strength == ontology.Weak {
		return found, false
	}
	best := suggestions[0]
	if best.Property.Object && !object.isLinked() || r.judge.Disjoint(r.main.class, best.Property.Domain) {
		return found, false
	}
	properties := []string{best.Property.Name}
	return link{subject: r.main, object: object, properties: properties, strength: ontology.Fair, reason: best.Reason}, true
}

// relateToPage joins the main column to the page's topic, or to the place whose things the page lists.
func (r *reading) relateToPage() {
	if r.main == nil || r.main.class == "" || len(r.main.titles) < fewestTelling || r.speaksOfPage() || r.isAside() {
		return
	}
	for _, rule := range r.rules().all {
		if rule.isBetweenColumns() || !r.judge.IsA(r.main.class, rule.subject) {
			continue
		}
		term, reason := r.pageTerm(rule)
		if term != "" {
			found := link{subject: r.main, term: term, properties: rule.properties, strength: r.main.strength, reason: reason}
			r.links = append(r.links, found)
			return
		}
	}
	if r.least < ontology.Strong {
		r.relateTopicByModel()
	}
}

// pageTerm is "" if the rule does not hold here.
func (r *reading) pageTerm(rule *rule) (term, reason string) {
	if rule.scope == toTopic {
		if !rule.words.HasText(r.Section.Key()) || !r.judge.Is(r.Topic(), rule.object) {
			return "", ""
		}
		r.holdTo(recipe.SectionTerm, r.Section.Key())
		r.holdTo(recipe.TopicTerm, "dbo:"+ontology.ShortName(rule.object))
		return recipe.TopicTerm, "the heading says so, on a page about a " + ontology.ShortName(rule.object)
	}
	listed := r.judge.OfMembers(r.Document.Title)
	if listed == "" || r.isUnder(rule.exceptions) || !r.judge.IsA(listed, rule.subject) || r.judge.Disjoint(listed, r.main.class) {
		return "", ""
	}
	place := r.judge.ListedPlace(r.Document)
	if place == "" || r.judge.Shows(place, country) != (rule.object == country) {
		return "", ""
	}
	r.holdTo(recipe.PageTerm, r.Document.Title)
	return recipe.Resource(place), "the page lists those of " + place
}
