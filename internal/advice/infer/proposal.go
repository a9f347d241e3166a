package infer

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/recipe"
	"github.com/wikitab/wikitab/ontology"
)

// NamePrefix starts the name of each proposed recipe.
const NamePrefix = "inferred"

// finish words the classes and links as claims, or gives nil if there is none.
func (r *reading) finish() *Proposal {
	p := &Proposal{guard: r.guard}
	for _, c := range r.columns {
		if c.class != "" && c.strength >= r.least && !c.isTaken {
			p.addClass(c)
		}
	}
	for _, l := range r.links {
		if l.strength >= r.least {
			p.addLink(l)
		}
	}
	if len(p.Claims) == 0 {
		return nil
	}
	if r.main != nil {
		p.subject = ontology.ShortName(r.main.class)
	}
	if r.IsList() { // all lists have the same columns
		r.holdTo(recipe.SectionTerm, r.Section.Key())
		p.guard = r.guard
	}
	if r.least < ontology.Strong {
		r.addPairs(p)
	}
	return p
}

// addClass says the class only of values that look like it, since a column of cities has the odd county.
func (p *Proposal) addClass(c *sampled) {
	line := recipe.Line{Subject: p.nameOf(c), Property: recipe.IsA, Object: ontology.ShortName(c.class)}
	if c.class != country {
		line.When = []recipe.Condition{{Term: c.name, Values: likeness(c.class)}}
	}
	p.Claims = append(p.Claims, Claim{line, c.strength, c.reason})
}

func likeness(class rdf.IRI) []string { return []string{recipe.LikePrefix + ontology.ShortName(class)} }

func (p *Proposal) addLink(l link) {
	line := recipe.Line{Subject: p.nameOf(l.subject), Object: l.term}
	if l.object != nil {
		line.Object = p.nameOf(l.object)
	}
	if l.subject.class != country {
		line.When = []recipe.Condition{{Term: line.Subject, Values: likeness(l.subject.class)}}
	}
	for _, line.Property = range l.properties {
		p.Claims = append(p.Claims, Claim{line.Forward(), l.strength, l.reason})
	}
}

// nameOf adds a column to the proposal, if it is new there.
func (p *Proposal) nameOf(c *sampled) string {
	if c.name != "" {
		return c.name
	}
	words := header.Words(c.Key)
	stem := header.Camel(strings.Join(words[max(len(words)-2, 0):], " "))
	if stem == "" || !unicode.IsLetter([]rune(stem)[0]) || slices.Contains(recipe.Terms(), stem) {
		stem = "the" + stem
	}
	c.name = stem
	for number := 2; slices.ContainsFunc(p.columns, func(known recipe.Column) bool { return known.Name == c.name }); number++ {
		c.name = stem + strconv.Itoa(number)
	}
	named := recipe.Column{Name: c.name, Headers: []string{strings.Clone(c.Key)}}
	switch {
	case c.class == country:
		named.Holds = []string{"dbo:Country"}
	case c.class != "":
		named.Holds = likeness(c.class)
	}
	p.columns = append(p.columns, named)
	return c.name
}

// Strength is that of its best claim.
func (p *Proposal) Strength() ontology.Strength {
	return slices.MaxFunc(p.Claims, func(a, b Claim) int { return cmp.Compare(a.Strength, b.Strength) }).Strength
}

// Recipe has the claims that are as strong as the best. The columns of the others are optional.
func (p *Proposal) Recipe() recipe.Recipe {
	r := recipe.Recipe{Name: NamePrefix, Guard: p.guard, Columns: p.columns}
	if p.subject != "" {
		r.Name += "-" + strings.Join(header.Words(p.subject), "-")
	}
	strength := p.Strength()
	for _, claim := range p.Claims {
		if claim.Strength == strength {
			r.Say = append(r.Say, claim.Line)
		}
	}
	r = r.Clone()
	var headers []string
	for i := range r.Columns {
		c := &r.Columns[i]
		c.Optional = !slices.ContainsFunc(r.Say, func(line recipe.Line) bool { return line.Subject == c.Name || line.Object == c.Name })
		headers = append(headers, c.Headers...)
	}
	r.About = strings.Join(headers, " · ")
	return r
}
