package explorer

import (
	"cmp"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/advice/infer"
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/recipe"
	"github.com/wikitab/wikitab/ontology"
	"github.com/wikitab/wikitab/settings"
)

// Inference is the claims about one table, each with its strength and its reason.
type Inference = infer.Proposal

// Proposal is what is inferred alike of some tables. Its weaker claims are those of the first.
type Proposal struct {
	*Inference
	Beside       string // the built-in recipe that takes the tables, and leaves the proposal's columns; may be ""
	Tables, Rows int

	key             string
	pages, sections []string // where it was found
	isKnown         bool     // recipes of the settings file take all its tables
}

const (
	// mostProposals bounds their memory. The strong ones and the others may each have so many.
	mostProposals = 2000
	// mostPlaces is the number of pages, and of sections, that one proposal names. Further ones get a proposal of their own.
	mostPlaces   = 200
	longestAbout = 60
)

// proposalPool is the proposals by their keys, while pages arrive.
type proposalPool struct {
	byKey  map[string]*Proposal
	strong int
}

// addProposal gives the survey's proposal for a table, or nil.
func (s *Survey) addProposal(found tableSummary) *Proposal {
	if found.proposal == nil {
		return nil
	}
	key := found.recipe + "\n" + found.proposal.Signature()
	for i := 0; i < len(found.proposal.Pairs) && s.inquiry != nil; i++ { // the endpoint's answer must fit all the tables
		key += "\n" + found.proposal.Pairs[i].From + " " + found.proposal.Pairs[i].To
	}
	for s.proposals.byKey[key].isFull() {
		key += "+"
	}
	p := s.proposals.byKey[key]
	if p == nil {
		p = &Proposal{Inference: found.proposal, Beside: found.recipe, key: key, isKnown: true}
		if !s.proposals.add(p) {
			return nil
		}
		s.Proposals = append(s.Proposals, p)
	}
	p.Tables++
	p.Rows += len(found.table.Rows)
	p.isKnown = p.isKnown && found.isOfOwnRecipe
	p.pages, p.sections = withName(p.pages, found.document.Title), withName(p.sections, found.section)
	return p
}

// isFull is false of nil.
func (p *Proposal) isFull() bool { return p != nil && max(len(p.pages), len(p.sections)) >= mostPlaces }

func withName(names []string, name string) []string {
	name = strings.ReplaceAll(name, "<", "*") // it would start the name of a list of words
	if slices.Contains(names, name) {
		return names
	}
	return append(names, strings.Clone(name))
}

// add is false if there is no room.
func (pool *proposalPool) add(p *Proposal) bool {
	isStrong, alike := p.Strength() == ontology.Strong, pool.strong
	if !isStrong {
		alike = len(pool.byKey) - pool.strong
	}
	if alike >= mostProposals {
		return false
	}
	if pool.byKey == nil {
		pool.byKey = map[string]*Proposal{}
	}
	pool.byKey[p.key] = p
	if isStrong {
		pool.strong++
	}
	return true
}

func (s *Survey) sortProposals() {
	slices.SortStableFunc(s.Proposals, func(a, b *Proposal) int { return cmp.Compare(b.Rows, a.Rows) })
}

// IsWhole tells whether the proposal is a recipe of its own: it has a strong claim, and no built-in recipe takes its tables.
func (p *Proposal) IsWhole() bool { return p.Beside == "" && p.Strength() == ontology.Strong }

// Recipe has the best claims, and a name that is not taken.
func (p *Proposal) Recipe(isTaken func(name string) bool) settings.Recipe {
	r := p.Inference.Recipe()
	r.Columns = slices.DeleteFunc(r.Columns, func(c settings.RecipeColumn) bool { return c.Optional })
	r.Name, r.About, r.When = recipe.UnusedName(r.Name, isTaken), p.about(r.Columns), holdToPlaces(r.When, p)
	return r
}

// about names the tables by the headers that they show, or else by where they stand.
func (p *Proposal) about(columns []settings.RecipeColumn) string {
	var headers []string
	for _, c := range columns {
		headers = append(headers, c.Headers...)
	}
	sections := message.Shorten(strings.Join(p.sections, ", "), longestAbout)
	if slices.ContainsFunc(headers, header.IsListPart) {
		return "Lists under " + sections
	}
	return cmp.Or(strings.Join(slices.DeleteFunc(headers, header.IsMadeUp), " · "), "Tables under "+sections)
}

// HeldToPlaces limits a line to the pages and sections where some proposals were found.
func HeldToPlaces(line settings.RecipeLine, proposals []*Proposal) settings.RecipeLine {
	line.When = holdToPlaces(line.When, proposals...)
	return line
}

// holdToPlaces keeps a claim from tables that have its headers, but of which inference has said something else, or nothing.
func holdToPlaces(conditions []recipe.Condition, proposals ...*Proposal) []recipe.Condition {
	var pages, sections []string
	for _, p := range proposals {
		pages, sections = withNames(pages, p.pages), withNames(sections, p.sections)
	}
	return append(slices.DeleteFunc(slices.Clone(conditions), infer.IsOfPlace),
		recipe.Condition{Term: recipe.SectionTerm, Values: sections}, recipe.Condition{Term: recipe.PageTerm, Values: pages})
}

func withNames(names, more []string) []string {
	for _, name := range more {
		names = withName(names, name)
	}
	return names
}

// addedTo is the built-in recipe that the proposal stands beside, with its strong claims.
func (p *Proposal) addedTo(r settings.Recipe) settings.Recipe {
	r = r.Unplaced()
	for _, claim := range p.Claims {
		if claim.Strength < ontology.Strong {
			continue
		}
		line, gained := p.Adapt(claim, &r)
		for _, column := range gained {
			column.Optional = true
			r.Columns = append(r.Columns, column)
		}
		line.When = holdToPlaces(line.When, p)
		r.Say = append(r.Say, line)
	}
	return r
}

// unskipped lets skipped recipes take their tables, so that these are not proposed again.
func unskipped(own []settings.Recipe) (all []settings.Recipe) {
	for _, r := range own {
		r.Skip = r.Skip && len(r.Columns) == 0
		all = append(all, r)
	}
	return all
}
