package recipe

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/wikitab/wikitab/internal/base/lazy"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/header"
)

// Page is what conditions may ask of the page that a table stands on.
type Page interface {
	Title() string
	Topic() string // its title; "" if it is unknown
	// Shows tells whether a value is known to be of a dbo: class. The title may be "".
	Shows(text, title string, class rdf.IRI) bool
	// Seems tells whether a title looks like that of a thing of a dbo: class.
	Seems(title string, class rdf.IRI) bool
}

// Set is some recipes in one language, indexed by their headers. Goroutines share it.
type Set struct {
	recipes []*Compiled
	watched []int            // see watchedAmong
	exact   map[string][]hit // by header.Fold
	wild    []wildHeader
	hitsOf  func(heading string) []hit
}

// hit is a field that a header may be.
type hit struct {
	recipe, field int
	rank          int      // of the pattern among the field's headers
	points        []string // what stands in its braces, in the order of the recipe's dimensions
}

func (h hit) isOfSameField(other hit) bool { return h.recipe == other.recipe && h.field == other.field }

// wildHeader is a header with stars or braces.
type wildHeader struct {
	hit
	glob   glob // in which braces count as stars
	braced func() *regexp.Regexp
	places []int // of its braces among the recipe's dimensions
}

// NewSet takes recipes in which Check has found no fault, and leaves out the skipped ones.
func NewSet(recipes []Recipe, language string) *Set {
	s := &Set{exact: map[string][]hit{}}
	for i := range recipes {
		if !recipes[i].Skip {
			s.add(Compile(&recipes[i], language), language)
		}
	}
	s.watched, s.hitsOf = watchedAmong(s.recipes), s.findHits
	if len(s.recipes) > 1 { // one alone is quickly tried, and may be made for a single table
		s.hitsOf = lazy.Memo(s.findHits)
	}
	return s
}

func (s *Set) add(c *Compiled, language string) {
	for _, field := range c.Fields {
		for rank, pattern := range SpellOut(field.Headers, language) {
			found := hit{recipe: len(s.recipes), field: field.Index, rank: rank}
			if !field.IsMeasure && !strings.Contains(pattern, "*") {
				folded := header.Fold(pattern)
				s.exact[folded] = append(s.exact[folded], found)
				continue
			}
			wild := wildHeader{hit: found, glob: newGlob(pattern)}
			if field.IsMeasure {
				wild.glob = newGlob(strings.ReplaceAll(braces().ReplaceAllString(pattern, "*"), " ", "*"))
				wild.braced = lazy.RegexpOf(func() string { return bracedPattern(pattern) })
			}
			for _, name := range bracedNames(pattern) {
				wild.places = append(wild.places, slices.Index(c.Dimensions, c.Field(name)))
			}
			s.wild = append(s.wild, wild)
		}
	}
	s.recipes = append(s.recipes, c)
}

func (s *Set) findHits(heading string) []hit {
	hits := slices.Clone(s.exact[header.Fold(heading)])
	for _, form := range header.NumberForms(heading) {
		for _, found := range s.exact[header.Fold(form)] {
			if !slices.ContainsFunc(hits, found.isOfSameField) {
				hits = append(hits, found)
			}
		}
	}
	if isMadeUp(heading) { // no star stands for it
		return hits
	}
	phrase := NewPhrase(heading)
	for i := range s.wild {
		wild := &s.wild[i]
		if !wild.glob.matches(&phrase) {
			continue
		}
		found := wild.hit
		if wild.braced != nil {
			found.points = wild.pointsOf(heading)
		}
		if wild.braced == nil || found.points != nil {
			hits = append(hits, found)
		}
	}
	return hits
}

func (w *wildHeader) pointsOf(heading string) []string {
	match := w.braced().FindStringSubmatch(header.OneLine(header.WithoutFootnotes(heading)))
	if match == nil || slices.Contains(match[1:], "") {
		return nil
	}
	points := make([]string, len(w.places))
	for i, place := range w.places {
		points[place] = match[i+1]
	}
	return points
}

func isMadeUp(key string) bool {
	return header.IsMadeUp(key) || key == PageHeader || key == SectionHeader || key == OuterHeader || key == CaptionHeader
}

// candidate is a hit at a column of a table.
type candidate struct {
	*hit
	source int
}

// shortlists has, for each recipe, the columns that its fields may be.
type shortlists struct{ byRecipe [][]candidate }

// spareShortlists go round, since each table fills a hundred lists.
var spareShortlists = sync.Pool{New: func() any { return new(shortlists) }}

// candidates gives lists that the caller puts back among the spare ones.
func (s *Set) candidates(sources []Source) *shortlists {
	lists := spareShortlists.Get().(*shortlists)
	all := slices.Grow(lists.byRecipe[:0], len(s.recipes))[:len(s.recipes)]
	for i := range all {
		all[i] = all[i][:0]
	}
	for i, source := range sources {
		names := [...]string{source.Header, source.Key, source.FormerKey}
		for n, name := range names {
			// A repeated header is known by its number too. A blank one is no word that braces could take.
			isNew := !slices.Contains(names[:n], name) && (name != "" || n == 0)
			if !isNew {
				continue
			}
			hits := s.hitsOf(name)
			for h := range hits {
				if n == 0 || hits[h].points == nil {
					all[hits[h].recipe] = append(all[hits[h].recipe], candidate{&hits[h], i})
				}
			}
		}
	}
	lists.byRecipe = all
	return lists
}

// Choose gives the best match for a table, or nil.
func (s *Set) Choose(table *doc.Table, page Page) *Match {
	return s.Contest(table, page, func(string) {})
}

// Contest is Choose, and also tells of each recipe that fits the table but loses it to another.
func (s *Set) Contest(table *doc.Table, page Page, loses func(recipe string)) (best *Match) {
	if len(s.recipes) == 0 || table.IsLegend || len(table.Rows) == 0 {
		return nil
	}
	sources := sourcesOf(table, page)
	lists := s.candidates(sources)
	defer spareShortlists.Put(lists)
	for i, candidates := range lists.byRecipe {
		c := s.recipes[i]
		if len(candidates) == 0 || len(candidates) < len(c.required) || c.lacksHeader(candidates) || c.tests.Failing(table, page) != nil {
			continue
		}
		match, missing := bind(c, table, sources, candidates, page)
		switch {
		case len(missing) > 0 || match.named == 0:
		case best == nil:
			best = match
		case match.beats(best):
			loses(best.Name)
			best = match
		default:
			loses(match.Name)
		}
	}
	if best != nil && !best.hasTaken.Load() {
		best.hasTaken.Store(true)
	}
	return best
}

// beats is true of a preferred recipe, and otherwise of the one that names more columns. Of equals, the earlier one stays.
func (m *Match) beats(earlier *Match) bool {
	if m.Preferred != earlier.Preferred {
		return m.Preferred
	}
	return m.named > earlier.named
}

// Has tells whether a match is of one of its recipes.
func (s *Set) Has(match *Match) bool { return slices.Contains(s.recipes, match.Compiled) }

func (c *Compiled) lacksHeader(candidates []candidate) bool {
	return slices.ContainsFunc(c.required, func(field int) bool {
		return !slices.ContainsFunc(candidates, func(found candidate) bool { return found.field == field })
	})
}

// Miss is a recipe that nearly takes a table.
type Miss struct {
	Recipe string
	Reason string // as "without the column role"
}

// Misses lists the recipes that one column, or one condition, keeps from a table.
func (s *Set) Misses(table *doc.Table, page Page) (misses []Miss) {
	if len(s.recipes) == 0 || table.IsLegend || len(table.Rows) == 0 {
		return nil
	}
	sources := sourcesOf(table, page)
	lists := s.candidates(sources)
	defer spareShortlists.Put(lists)
	for i, candidates := range lists.byRecipe {
		c := s.recipes[i]
		if len(candidates) < max(len(c.required)-1, 1) {
			continue
		}
		match, missing := bind(c, table, sources, candidates, page)
		failing := c.tests.Failing(table, page)
		switch {
		case !match.resembles(table):
		case len(missing) == 1 && failing == nil && len(c.required) > 1:
			misses = append(misses, Miss{c.Name, "without the column " + missing[0].Name})
		case len(missing) == 0 && failing != nil:
			misses = append(misses, Miss{c.Name, c.tests.describe(failing)})
		}
	}
	return misses
}

// resembles is false of a wide table with just one of the recipe's headers, since "Title" or "Name" may stand in any.
func (m *Match) resembles(table *doc.Table) bool {
	const widestWithOne = 4
	return m.named > 1 || m.named == 1 && len(table.Columns) <= widestWithOne
}

// describe words a test that keeps a table out.
func (t *Tests) describe(failing *Test) string {
	for i := range t.Unless {
		if &t.Unless[i] == failing {
			return "with a " + failing.Term + " that `unless` names"
		}
	}
	return "with another " + failing.Term
}

// Failing gives the first of the tests of the whole table that keeps it out, or nil.
func (t *Tests) Failing(table *doc.Table, page Page) *Test {
	for i := range t.When {
		if test := &t.When[i]; test.Field == nil && !test.holds(table, page) {
			return test
		}
	}
	for i := range t.Unless {
		if test := &t.Unless[i]; test.Field == nil && test.holds(table, page) {
			return test
		}
	}
	return nil
}

func (t *Test) holds(table *doc.Table, page Page) bool {
	values := t.Values()
	has := func(text, title string) bool {
		return text == "" && values.blank || text != "" && values.Has(text, title, page)
	}
	switch t.Term {
	case PageTerm:
		return has(page.Title(), page.Title())
	case TopicTerm:
		return has(page.Topic(), page.Topic())
	case CaptionTerm:
		return has(table.Title, table.TitleLink)
	case HeaderTerm:
		return slices.ContainsFunc(table.Columns, func(c doc.Column) bool { return values.HasText(c.Key) })
	}
	// A title above a table is its innermost heading.
	isUnder := slices.ContainsFunc(table.Section.Path, values.HasText) || values.HasText(table.Title)
	return isUnder || has(table.Section.Key(), table.Section.Link)
}
