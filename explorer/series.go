package explorer

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/recipe"
	"github.com/wikitab/wikitab/settings"
)

// Spellings knows which headers with braces stand for one series of columns, as "Peak chart positions / {part}" and
// "Chart positions / {part}" do. Its keys are such headers, folded. The commonest spelling comes first.
type Spellings map[string][]string

// spelling is one header with braces, and where the pages use it.
type spelling struct {
	pattern  string
	words    []string
	points   map[string]bool
	groups   map[*Group]bool
	tables   int
	isSeries bool // some table has enough such columns to tell
}

// Spellings compares the series of all groups.
func (s *Survey) Spellings() Spellings {
	all := s.findSpellings()
	spellings := Spellings{}
	for _, head := range all {
		if !head.isSeries || spellings[header.Fold(head.pattern)] != nil {
			continue
		}
		var patterns []string
		for _, other := range all {
			if spellings[header.Fold(other.pattern)] == nil && (other == head || head.isLike(other)) {
				patterns = append(patterns, other.pattern)
			}
		}
		for _, pattern := range patterns {
			spellings[header.Fold(pattern)] = patterns
		}
	}
	return spellings
}

// Of gives a column's own header with braces and all its spellings, for each column that is one of a series.
func (s Spellings) Of(table *settings.Table) (own []string, all [][]string) {
	columns := table.Columns
	own, all = recipe.Unpivoting(columns), make([][]string, len(columns))
	for i, column := range columns {
		pattern := cmp.Or(own[i], underFirstLevel(column.Header))
		switch known := s[header.Fold(pattern)]; {
		case known != nil:
			own[i], all[i] = pattern, known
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
	return &spelling{pattern: pattern, words: words, points: map[string]bool{}, groups: map[*Group]bool{}}
}

func (s *spelling) add(group *Group, point string, isSeries bool) {
	if !s.groups[group] {
		s.tables += group.Tables
	}
	s.groups[group], s.points[point], s.isSeries = true, true, s.isSeries || isSeries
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

func haveCommonKey[K comparable](a, b map[K]bool) bool {
	for key := range a {
		if b[key] {
			return true
		}
	}
	return false
}
