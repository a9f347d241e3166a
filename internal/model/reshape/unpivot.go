// Package reshape rearranges tables, by functions from table to table. Normalize turns and stacks those whose layout
// hides their records. Unpivot reads headers that name a point of a dimension, such as a year, and not a property.
package reshape

import (
	"cmp"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/base/lazy"
	"github.com/wikitab/wikitab/internal/model/header"
)

// The words of a rule that stand for a kind of header.
const (
	Years   = "years"
	Numbers = "numbers"
)

// Rule picks columns: Years, Numbers, a year, an upper header for all columns below it, or a header for its own column.
type Rule []string

// Part is a header in its two halves. Of "Population / 2010", the point is 2010 and the measure Population.
type Part struct{ Point, Measure string }

// Dimension is the key of the column that holds the points.
func (r Rule) Dimension() string {
	if !slices.ContainsFunc(r, func(name string) bool { return kindOf(name) != Years && !isYear(name) }) {
		return header.Year
	}
	return header.Column
}

// Split parts a header, if the rule picks it.
func (r Rule) Split(heading string) (Part, bool) {
	if len(r) == 0 || header.IsMadeUp(heading) {
		return Part{}, false
	}
	levels := header.Levels(heading)
	for _, name := range r {
		var point string
		var rest []string
		switch kindOf(name) {
		case Years:
			point, rest = byYear(heading)
		case Numbers:
			point, rest = byNumber(levels)
		default:
			if isYear(name) {
				point, rest = byYear(heading)
			}
			if !strings.Contains(point, name) {
				point, rest = byName(levels, name)
			}
		}
		if point != "" {
			return Part{point, measure(rest)}, true
		}
	}
	return Part{}, false
}

func isYear(name string) bool {
	point, _ := byYear(name)
	return point == name
}

func kindOf(name string) string {
	switch word := strings.TrimSuffix(strings.ToLower(name), "s") + "s"; word {
	case Years, Numbers:
		return word
	}
	return ""
}

var (
	// yearInHeader finds a year, a season or a day. The groups around it are what makes it none: per 2000, 1500 m, 1200+.
	yearInHeader = lazy.RegexpOf(func() string {
		of := `(?:` + lang.AroundMonth.Any().Pattern() + ` )?`
		day := `(?:\d\d?\.? ` + of + `\pL{3,}\.? ` + of + `|\pL{3,}\.? \d\d?, )?`
		years := `(?:1\d|20)\d\d(?:(?: ?[–—-] ?|/)(?:\d{4}|\d\d))?`
		before := `((?:\b(?i:` + lang.BeforeAmount.Any().Pattern() + `)|×) ?)?`
		after := `( ?` + lang.AfterAmount.Any().Pattern() + `\b|[+%]|[.,]\d{3})?`
		return before + `\b(` + day + years + `)\b` + after
	})
	numberedHeader = lazy.RegexpOf(func() string {
		return `^(\pL+\.? ?)?\d{1,3}` + lang.RoundEndings.Any().Pattern() + `?( \pL+)?$`
	})
	repeatMark    = lazy.Regexp(`^\(\d+\)$`)
	emptyBrackets = lazy.Regexp(`\( *\)|\[ *\]`)
)

func byYear(heading string) (point string, rest []string) {
	found := yearInHeader().FindAllStringSubmatchIndex(heading, 2)
	if len(found) != 1 || found[0][2] >= 0 || found[0][6] >= 0 {
		return "", nil
	}
	from, to := found[0][4], found[0][5]
	if heading[from:to] == "1000" { // a scale
		return "", nil
	}
	return heading[from:to], header.Levels(emptyBrackets().ReplaceAllString(heading[:from]+heading[to:], ""))
}

func byNumber(levels []string) (point string, rest []string) {
	at := slices.IndexFunc(levels, numberedHeader().MatchString)
	if at < 0 {
		return "", nil
	}
	return levels[at], slices.Concat(levels[:at], levels[at+1:])
}

// byName takes the level below the name as the point, or else the name's own last level.
func byName(levels []string, name string) (point string, rest []string) {
	name = header.Fold(name)
	for depth := 1; depth <= len(levels); depth++ {
		if header.Fold(header.JoinLevels(levels[:depth])) == name {
			at := min(depth, len(levels)-1)
			return levels[at], slices.Concat(levels[:at], levels[at+1:])
		}
	}
	return "", nil
}

var loose = strings.NewReplacer("( ", "(", ", )", ")", " )", ")")

func measure(levels []string) string {
	var kept []string
	for _, level := range levels {
		if level = loose.Replace(strings.Join(strings.Fields(strings.Trim(level, " ,:-–/*†‡")), " ")); level != "" {
			kept = append(kept, level)
		}
	}
	name := header.JoinLevels(kept)
	if repeatMark().MatchString(name) { // the second column headed 2010
		return header.Value + " " + name
	}
	return cmp.Or(name, header.Value)
}
