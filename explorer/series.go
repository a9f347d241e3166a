package explorer

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/lazy"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/recipe"
	"github.com/wikitab/wikitab/internal/model/value"
	"github.com/wikitab/wikitab/settings"
)

// Spellings finds a series by any of its headers with braces, or by a plain header that is one of its points. Its keys are folded.
type Spellings map[string]*Series

// Series is columns that the pages head in several ways, as "Peak chart positions / US", "Chart positions / US" and "US".
type Series struct {
	Patterns []string // its headers with braces, the commonest first
	Points   []string // what the braces stand for, the commonest first

	uses map[string]int // of each point
}

// spelling is one header with braces, and where the pages use it.
type spelling struct {
	pattern  string
	words    []string
	points   map[string]int // with their uses
	groups   map[*Group]bool
	tables   int
	isSeries bool // some table has enough such columns to tell
}

// Spellings compares the series of all groups.
func (s *Survey) Spellings(reader PointReader) Spellings {
	all := s.findSpellings()
	spellings := Spellings{}
	for _, head := range all {
		if !head.isSeries || spellings[header.Fold(head.pattern)] != nil {
			continue
		}
		series := &Series{uses: map[string]int{}}
		for _, other := range all {
			if spellings[header.Fold(other.pattern)] == nil && (other == head || head.isLike(other)) {
				spellings[header.Fold(other.pattern)] = series
				series.add(other)
			}
		}
		series.Points = slices.SortedFunc(maps.Keys(series.uses), func(a, b string) int {
			return cmp.Or(cmp.Compare(series.uses[b], series.uses[a]), cmp.Compare(a, b))
		})
	}
	spellings.addPlainColumns(s.Groups, spellings.ownersOfPoints(all, reader), reader)
	return spellings
}

func (s *Series) add(other *spelling) {
	s.Patterns = append(s.Patterns, other.pattern)
	for point, uses := range other.points {
		s.uses[point] += uses
	}
}

// ownersOfPoints gives each family of points the series that has most of its uses. "GP" has none, if it stands under both
// "Regular season" and "Playoffs".
func (s Spellings) ownersOfPoints(all []*spelling, reader PointReader) map[string]*Series {
	type use struct {
		family string
		series *Series // nil for a header that is of none
	}
	uses, sums, owners := map[use]int{}, map[string]int{}, map[string]*Series{}
	for _, one := range all {
		for point, n := range one.points {
			family := reader.read(point).family()
			sums[family] += n
			if one.endsInPart() {
				uses[use{family, s[header.Fold(one.pattern)]}] += n
			}
		}
	}
	for of, n := range uses {
		if 4*n >= 3*sums[of.family] {
			owners[of.family] = of.series
		}
	}
	return owners
}

// addPlainColumns gives a series the columns of small numbers that are headed like its points, with no header above them.
// One such column in a table may be chance, unless it names a country.
func (s Spellings) addPlainColumns(groups []*Group, owners map[string]*Series, reader PointReader) {
	plain := map[*Series][]string{}
	for _, group := range groups {
		table, found := group.Samples[0].Table, map[*Series][]string{}
		for i, column := range table.Columns {
			if len(header.Levels(column.Header)) == 1 && recipe.CanBePoint(column.Header) && hasSmallNumbers(table, i) {
				series := owners[reader.read(column.Header).family()]
				found[series] = append(found[series], column.Header)
			}
		}
		delete(found, nil)
		for series, headings := range found {
			for _, heading := range headings {
				isTelling := len(headings) > 1 || reader.read(heading).country != ""
				if isTelling && s[header.Fold(heading)] == nil {
					s[header.Fold(heading)], plain[series] = series, append(plain[series], heading)
				}
			}
		}
	}
	for series, headings := range plain {
		series.Patterns = append(series.Patterns, recipe.OnlyPoints(recipe.PartName, headings))
		series.Points = append(series.Points, headings...)
	}
}

var smallNumber = lazy.Regexp(`^#?\d{1,3}($|[^\d.,%])`)

// hasSmallNumbers tells ranks and counts from sales, dates and certifications. An empty column passes.
func hasSmallNumbers(table *settings.Table, column int) bool {
	filled, small := 0, 0
	for _, row := range table.Rows {
		text := row.Cells[column].Text
		filled += count.If(!value.IsBlank(text))
		small += count.If(smallNumber().MatchString(text) && len(strings.Fields(text)) < 3)
	}
	return 2*small >= filled
}

// Of gives a column's own header with braces and all its spellings, for each column that is one of a series.
func (s Spellings) Of(table *settings.Table) (own []string, all [][]string) {
	columns := table.Columns
	own, all = recipe.Unpivoting(columns), make([][]string, len(columns))
	for i, column := range columns {
		pattern := cmp.Or(own[i], underFirstLevel(column.Header))
		switch known := s[header.Fold(cmp.Or(pattern, column.Header))]; {
		case known != nil:
			own[i], all[i] = cmp.Or(pattern, "{"+recipe.PartName+"}"), known.Patterns
		case own[i] != "":
			all[i] = []string{pattern}
		}
	}
	return own, all
}

// PointOf is what the braces of a pattern stand for in a header.
func PointOf(heading, pattern string) string {
	before, _, _ := strings.Cut(pattern, "{")
	_, after, _ := strings.Cut(pattern, "}")
	return strings.TrimSuffix(strings.TrimPrefix(heading, before), after)
}

// underFirstLevel gives "Peak / {part}" for "Peak / US", and "" for a header of one level.
func underFirstLevel(heading string) string {
	levels := header.Levels(heading)
	if len(levels) == 1 {
		return ""
	}
	return header.JoinLevels([]string{levels[0], "{" + recipe.PartName + "}"})
}

// findSpellings puts the commonest first.
func (s *Survey) findSpellings() []*spelling {
	found := map[string]*spelling{}
	for _, group := range s.Groups {
		for _, sample := range group.Samples {
			for i, series := range recipe.Unpivoting(sample.Table.Columns) {
				heading := sample.Table.Columns[i].Header
				pattern := cmp.Or(series, underFirstLevel(heading))
				if pattern == "" {
					continue
				}
				key := header.Fold(pattern)
				if found[key] == nil {
					found[key] = newSpelling(pattern)
				}
				found[key].add(group, PointOf(heading, pattern), series != "")
			}
		}
	}
	return slices.SortedFunc(maps.Values(found), func(a, b *spelling) int {
		return cmp.Or(cmp.Compare(b.tables, a.tables), cmp.Compare(a.pattern, b.pattern))
	})
}

func newSpelling(pattern string) *spelling {
	const shortest = 3 // "in" and "of" make no other series
	words := slices.DeleteFunc(header.Words(strings.ToLower(pattern)), func(word string) bool {
		return utf8.RuneCountInString(word) < shortest && word[0] >= 'a' && word[0] <= 'z'
	})
	return &spelling{pattern: pattern, words: words, points: map[string]int{}, groups: map[*Group]bool{}}
}

func (s *spelling) add(group *Group, point string, isSeries bool) {
	if !s.groups[group] {
		s.tables += group.Tables
	}
	s.groups[group], s.isSeries = true, s.isSeries || isSeries
	s.points[point]++
}

// isLike is never true of two that one table has side by side. Years and the headers above a measure tell nothing
// of what is measured, so there the words must be the same. Else one may leave words out; if only one is left, they must share a point.
func (s *spelling) isLike(other *spelling) bool {
	isWithin, isAround := hasWords(other.words, s.words), hasWords(s.words, other.words)
	isAlike := isWithin && isAround
	if s.endsInPart() && other.endsInPart() {
		const telling = 3 // two words, and the name in braces
		isAlike = (isWithin || isAround) && (min(len(s.words), len(other.words)) >= telling || haveCommonKey(s.points, other.points))
	}
	return isAlike && s.endsInPart() == other.endsInPart() && !haveCommonKey(s.groups, other.groups)
}

func (s *spelling) endsInPart() bool { return strings.HasSuffix(s.pattern, "{"+recipe.PartName+"}") }

// hasWords lets a word differ by a last letter, as a plural does.
func hasWords(all, wanted []string) bool {
	const fewest = 2 // the name in braces is one
	isMissing := func(word string) bool {
		return !slices.ContainsFunc(all, func(other string) bool {
			return word == other || word[:len(word)-1] == other || word == other[:len(other)-1]
		})
	}
	return len(wanted) >= fewest && !slices.ContainsFunc(wanted, isMissing)
}

func haveCommonKey[K comparable, V any](a, b map[K]V) bool {
	for key := range a {
		if _, ok := b[key]; ok {
			return true
		}
	}
	return false
}
