package tui

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/explorer"
	"github.com/wikitab/wikitab/internal/advice/recipes"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/recipe"
	"github.com/wikitab/wikitab/internal/step/say"
	"github.com/wikitab/wikitab/ontology"
	"github.com/wikitab/wikitab/settings"
)

// kind is the tables that one recipe takes or, where none does, tables with like headers.
type kind struct {
	groups       []*explorer.Group // biggest first
	tables, rows int
	headers      string // of its first table

	name   string           // of its recipe; "" if it has none yet
	offer  *settings.Recipe // what it has while the settings file has no recipe of that name; may be nil
	reason string           // for that offer
	claims []claim          // what is inferred of its tables, the strongest first
}

// sorting is the survey's tables, sorted into kinds under some recipes.
type sorting struct {
	kinds []*kind
	named map[explorer.Place]int // the cells that the user's recipes take; a place without a header is its whole section
}

// sorter goes by each group's first table.
type sorter struct {
	sorting
	own, skipped *say.Book
	byProposal   map[*explorer.Proposal]*kind
	byRecipe     map[string]*kind
	byFamily     map[*explorer.Group]*kind
}

// sortIntoKinds runs in the background. The further recipes are those of files that the settings name.
// If ctx ends, it stops short.
func sortIntoKinds(ctx context.Context, groups []*explorer.Group, own, further []settings.Recipe, terms *ontology.Ontology) sorting {
	var skipped []settings.Recipe
	for _, r := range own {
		if r.Skip && len(r.Columns) > 0 {
			r.Skip = false
			skipped = append(skipped, r)
		}
	}
	s := sorter{
		sorting:  sorting{named: map[explorer.Place]int{}},
		own:      &say.Book{Terms: terms, Own: settings.MergeRecipes(own, further)},
		skipped:  &say.Book{Terms: terms, Own: skipped, BuiltIn: func() []settings.Recipe { return notAmong(recipes.BuiltIn(), own) }},
		byRecipe: map[string]*kind{}, byFamily: map[*explorer.Group]*kind{}, byProposal: map[*explorer.Proposal]*kind{},
	}
	for _, group := range groups {
		if ctx.Err() != nil {
			break
		}
		k := s.kindOf(group)
		if len(k.groups) == 0 {
			k.headers = headersOf(group.Samples[0].Table)
			s.kinds = append(s.kinds, k)
		}
		k.groups, k.tables, k.rows = append(k.groups, group), k.tables+group.Tables, k.rows+group.Rows
		k.addClaims(group.Proposal)
	}
	slices.SortStableFunc(s.kinds, func(a, b *kind) int { return cmp.Compare(b.rows, a.rows) })
	return s.sorting
}

func notAmong(all, own []settings.Recipe) []settings.Recipe {
	return settings.MergeRecipes(own, all)[len(own):]
}

func (s *sorter) kindOf(group *explorer.Group) *kind {
	sample := group.Samples[0]
	match, reason := s.own.Page(sample.Document).Choose(sample.Table), "from a file of recipes"
	if match != nil {
		s.countNamed(group, match)
	} else {
		match, reason = s.skipped.Page(sample.Document).Choose(sample.Table), "a built-in recipe"
	}
	switch {
	case match == nil && group.Proposal != nil && group.Proposal.IsWhole():
		return s.proposedKind(group.Proposal)
	case match == nil:
		return s.plainKind(group)
	}
	if s.byRecipe[match.Name] == nil {
		s.byRecipe[match.Name] = &kind{name: match.Name, offer: match.Recipe, reason: reason}
	}
	return s.byRecipe[match.Name]
}

// proposedKind offers a strong proposal that the settings file lacks.
func (s *sorter) proposedKind(proposal *explorer.Proposal) *kind {
	if s.byProposal[proposal] == nil {
		offer := proposal.Recipe(func(name string) bool { return s.byRecipe[name] != nil || hasRecipe(s.own.Own, name) })
		s.byProposal[proposal] = &kind{name: offer.Name, offer: &offer, reason: "inferred from these tables"}
		s.byRecipe[offer.Name] = s.byProposal[proposal]
	}
	return s.byProposal[proposal]
}

func (s *sorter) plainKind(group *explorer.Group) *kind {
	if s.byFamily[group.Family] == nil {
		s.byFamily[group.Family] = &kind{}
	}
	return s.byFamily[group.Family]
}

func (s *sorter) countNamed(group *explorer.Group, match *recipe.Match) {
	isNamed := map[string]bool{}
	for i, like := range recipe.Likeness(group.Samples[0].Table.Columns) {
		isNamed[like] = isNamed[like] || match.FieldAt(i) != nil
	}
	for place, count := range group.Cells {
		s.named[explorer.Place{Section: place.Section}] += count.Cells
		if isNamed[count.Like] {
			s.named[place] += count.Cells
		}
	}
}

// headersOf names a kind that has no recipe. A series of columns is named once.
func headersOf(table *doc.Table) string {
	if table.IsList() {
		return "Lists under " + listTitle(table)
	}
	var names []string
	for i, pattern := range recipe.Unpivoting(table.Columns) {
		name := cmp.Or(bracesAsDots.Replace(pattern), table.Columns[i].Header)
		if name != "" && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return cmp.Or(strings.Join(names, " · "), "No headers, under "+table.Section.Key())
}

func listTitle(list *doc.Table) string {
	heading := explorer.ListHeading(list)
	if strings.Contains(heading, "*") {
		return list.Section.Key() + " and the like"
	}
	return heading
}

var bracesAsDots = strings.NewReplacer("{"+recipe.YearName+"}", "…", "{"+recipe.PartName+"}", "…")

// isMixed is true if the headers of its first table would misname others.
func (k *kind) isMixed() bool {
	isOther := func(group *explorer.Group) bool { return group.Family != k.groups[0].Family }
	return !k.groups[0].Samples[0].Table.IsList() && slices.ContainsFunc(k.groups, isOther)
}

// hasHeader takes a folded header, or its start, and looks in all the kind's tables.
func (k *kind) hasHeader(start string) bool {
	return slices.ContainsFunc(k.groups, func(group *explorer.Group) bool {
		at, _ := slices.BinarySearch(group.Likeness, start)
		return at < len(group.Likeness) && strings.HasPrefix(group.Likeness[at], start)
	})
}

// samples are a few of its tables: one of each group that has a further header, biggest first, and then more of any.
func (k *kind) samples() (samples []explorer.Sample) {
	const usual, most = 8, 16
	seen := map[string]bool{}
	for _, group := range k.groups {
		known := len(seen)
		for _, like := range group.Likeness {
			seen[like] = true
		}
		if len(seen) > known && len(samples) < most {
			samples = append(samples, group.Samples[0])
		}
	}
	for _, group := range k.groups {
		for _, sample := range group.Samples {
			if len(samples) < usual && !slices.Contains(samples, sample) {
				samples = append(samples, sample)
			}
		}
	}
	return samples
}

// blankRecipe is what a kind without a recipe starts from.
func (k *kind) blankRecipe(isTaken func(name string) bool) settings.Recipe {
	const mostWords = 3
	table := k.groups[0].Samples[0].Table
	words := header.Words(k.headers)
	r := settings.Recipe{About: k.headers}
	if table.IsList() {
		words, r.Sections = header.Words(explorer.ListHeading(table)), k.listSections()
	}
	r.Name = recipe.UnusedName(cmp.Or(strings.Join(words[:min(len(words), mostWords)], "-"), "table"), isTaken)
	return r
}

// listSections are the headings that take the kind's lists. Where those differ by a number, a star would take others too.
func (k *kind) listSections() (sections []string) {
	heading := explorer.ListHeading(k.groups[0].Samples[0].Table)
	if !strings.Contains(heading, "*") {
		return []string{heading}
	}
	for _, group := range k.groups {
		sections = withAll(sections, slices.Clone(group.Sections))
	}
	return sections
}

// narrowed keeps a kind's first recipe to that kind's tables, since the columns that it speaks of may stand in many others.
// It requires the column that names the rows, and refuses one header of each kind that would still fit.
func (k *kindsScreen) narrowed(r settings.Recipe, of *kind) settings.Recipe {
	const mostRefused = 20
	if k.recipeOf(of) != nil || len(r.Sections) > 0 {
		return r
	}
	r = r.Clone()
	main := mainHeader(of.groups[0].Samples[0].Table)
	isMain := func(c settings.RecipeColumn) bool { return slices.Contains(c.Headers, main) }
	lacksMain := func(group *explorer.Group) bool { return !slices.Contains(group.Likeness, header.Fold(main)) }
	if !slices.ContainsFunc(r.Columns, isMain) && !slices.ContainsFunc(of.groups, lacksMain) {
		(&columnChoice{column: settings.RecipeColumn{Headers: []string{main}}}).addTo(&r, false)
	}
	var refused []string
	for _, group := range k.survey.Groups {
		if len(refused) == mostRefused || !hasPlainColumns(group, &r) {
			continue
		}
		if foreign := of.foreignHeaders(group); len(foreign) > 0 && !containsAny(foreign, refused) {
			refused = append(refused, foreign[0])
		}
	}
	if len(refused) > 0 {
		r.Unless = []recipe.Condition{{Term: recipe.HeaderTerm, Values: refused}}
	}
	return r
}

// hasPlainColumns tells whether a group has all that a recipe requires. It is false if that is a series, which few kinds share.
func hasPlainColumns(group *explorer.Group, r *settings.Recipe) bool {
	return !slices.ContainsFunc(r.Columns, func(c settings.RecipeColumn) bool {
		return len(c.Headers) > 0 && !c.Optional && (isMeasure(c) || !slices.Contains(group.Likeness, header.Fold(c.Headers[0])))
	})
}

func containsAny(list, wanted []string) bool {
	return slices.ContainsFunc(wanted, func(item string) bool { return slices.Contains(list, item) })
}

// foreignHeaders are those of a group that none of the kind's tables has, and that a condition can name.
func (k *kind) foreignHeaders(group *explorer.Group) (foreign []string) {
	columns := group.Samples[0].Table.Columns
	for i, like := range recipe.Likeness(columns) {
		isOwn := slices.ContainsFunc(k.groups, func(own *explorer.Group) bool { return slices.Contains(own.Likeness, like) })
		if !isOwn && recipe.CanBePoint(columns[i].Key) && !strings.Contains(columns[i].Key, "*") {
			foreign = append(foreign, columns[i].Key)
		}
	}
	return foreign
}
