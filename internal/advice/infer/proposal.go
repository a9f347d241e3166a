package infer

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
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
		if c.class != "" && c.strength >= r.least && r.lacksClass(c) {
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
	r.noteTakenColumns(p)
	return p
}

// noteTakenColumns finds the proposal's columns that are, whole, columns of the table's recipe.
func (r *reading) noteTakenColumns(p *Proposal) {
	for _, c := range r.columns {
		if c.name != "" && c.field != nil && !c.field.IsExcerpt() && !c.field.IsMeasure {
			p.taken = append(p.taken, [2]string{c.name, c.field.Name})
		}
	}
}

// addClass says the class only of values that look like it, since a column of cities has the odd county.
func (p *Proposal) addClass(c *sampled) {
	line := recipe.Line{Subject: p.nameOf(c), Property: recipe.IsA, Object: ontology.ShortName(c.class)}
	line.When = []recipe.Condition{{Term: c.name, Values: likeness(c.class)}}
	if c.class == country {
		line.When[0].Values = []string{"dbo:Country"}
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
	if l.objectClass != "" {
		line.When = append(line.When, recipe.Condition{Term: line.Object, Values: likeness(l.objectClass)})
	}
	line.When = append(line.When, l.when...)
	if l.remarks != nil {
		line.Unless = []recipe.Condition{{Term: p.nameOf(l.remarks), Values: l.doubts}}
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
	words := header.Words(strings.ReplaceAll(c.Key, "(s)", "s"))
	stem := header.Camel(strings.Join(words[max(len(words)-2, 0):], " "))
	if stem == "" || !unicode.IsLetter([]rune(stem)[0]) || slices.Contains(recipe.Terms(), stem) {
		stem = "the" + stem
	}
	c.name = recipe.UnusedName(stem, func(name string) bool { return p.column(name) != nil })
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

func (p *Proposal) column(name string) *recipe.Column {
	return (&recipe.Recipe{Columns: p.columns}).Column(name)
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

// Signature is the same for proposals whose best claims say the same, on whichever page and under whichever heading.
func (p *Proposal) Signature() string {
	r := p.Recipe()
	required := slices.DeleteFunc(r.Columns, func(c recipe.Column) bool { return c.Optional })
	return fmt.Sprint(p.Strength(), slices.DeleteFunc(r.When, IsOfPlace), r.Unless, required, r.Say, p.taken)
}

// IsOfPlace tells whether a condition is on the page or the heading where a table stands.
func IsOfPlace(c recipe.Condition) bool {
	return c.Term == recipe.PageTerm || c.Term == recipe.SectionTerm
}

// Adapt words a claim as a line of another recipe for the same table, with the conditions that the proposal has.
// It also gives the columns that the recipe must gain.
func (p *Proposal) Adapt(claim Claim, r *recipe.Recipe) (line recipe.Line, gained []recipe.Column) {
	names := map[string]string{}
	rename := func(term string) string {
		own := p.column(term)
		if own == nil {
			return term
		}
		if names[term] == "" {
			names[term] = p.counterpart(own, r)
		}
		if names[term] == "" {
			column := *own
			used := slices.Concat(r.ColumnNames(), slices.Collect(maps.Values(names)))
			column.Name = recipe.UnusedName(term, func(name string) bool { return slices.Contains(used, name) })
			names[term], gained = column.Name, append(gained, column)
		}
		return names[term]
	}
	line = recipe.Line{Subject: rename(claim.Subject), Property: claim.Property, Object: claim.Object}
	if !claim.GivesClass() {
		line.Object = rename(claim.Object)
	}
	for _, condition := range claim.When {
		line.When = append(line.When, recipe.Condition{Term: rename(condition.Term), Values: condition.Values})
	}
	for _, condition := range claim.Unless {
		line.Unless = append(line.Unless, recipe.Condition{Term: rename(condition.Term), Values: condition.Values})
	}
	for _, condition := range p.guard.When {
		isHeld := slices.ContainsFunc(r.When, func(c recipe.Condition) bool {
			return c.Term == condition.Term && slices.Equal(c.Values, condition.Values)
		})
		if !isHeld {
			line.When = append(line.When, condition)
		}
	}
	return line, gained
}

// counterpart is the name that a recipe has for one of the proposal's columns, or "".
func (p *Proposal) counterpart(own *recipe.Column, r *recipe.Recipe) string {
	for _, names := range p.taken {
		if names[0] == own.Name && r.Column(names[1]) != nil {
			return names[1]
		}
	}
	for _, c := range r.Columns { // one with several headers may be another of the table's columns
		if !c.IsExcerpt() && len(c.Headers) == 1 && header.Fold(c.Headers[0]) == header.Fold(own.Headers[0]) {
			return c.Name
		}
	}
	return ""
}
