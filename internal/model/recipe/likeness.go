package recipe

import (
	"strings"

	"github.com/wikitab/wikitab/internal/base/lazy"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/header"
)

// The names that Unpivoting puts in braces.
const (
	YearName = "year"
	PartName = "part"
)

var yearAndBrackets = lazy.Regexp(`\(?[^()/]*?\b(?:1[5-9]|20)\d\d\b[^()/]*\)|\b(?:1[5-9]|20)\d\d\b`)

// Unpivoting gives, for each column that is one of a series, the header with braces that takes the whole series.
// It gives "" for the others. A series is some years, the same header under several others, or many under one.
func Unpivoting(columns []doc.Column) []string {
	const fewestYears, fewestAbove, fewestBelow = 2, 2, 3
	type series struct {
		pattern string
		fewest  int
	}
	offers, sizes := make([][]series, len(columns)), map[string]int{}
	for i, column := range columns {
		if dated := withYearInBraces(column.Header); dated != "" {
			offers[i] = append(offers[i], series{dated, fewestYears})
		}
		if levels := header.Levels(column.Header); len(levels) > 1 {
			offers[i] = append(offers[i],
				series{header.JoinLevels([]string{"{" + PartName + "}", levels[len(levels)-1]}), fewestAbove},
				series{header.JoinLevels([]string{levels[0], "{" + PartName + "}"}), fewestBelow})
		}
		for _, offer := range offers[i] {
			sizes[offer.pattern]++
		}
	}
	patterns := make([]string, len(columns))
	for i := range columns {
		for _, offer := range offers[i] {
			if sizes[offer.pattern] >= offer.fewest && sizes[offer.pattern] > sizes[patterns[i]] {
				patterns[i] = offer.pattern
			}
		}
	}
	return patterns
}

// withYearInBraces takes brackets around the year along, since they often say "census" in one year and "estimate" in another.
func withYearInBraces(heading string) string {
	if !strings.ContainsAny(heading, "12") {
		return ""
	}
	at := yearAndBrackets().FindStringIndex(heading)
	if at == nil {
		return ""
	}
	if open := strings.IndexByte(heading[at[0]:at[1]], '('); open > 0 {
		at[0] += open
	}
	return heading[:at[0]] + "{" + YearName + "}" + heading[at[1]:]
}

// Likeness gives for each column what it has in common with its counterparts in like tables.
func Likeness(columns []doc.Column) []string {
	like := Unpivoting(columns)
	for i, column := range columns {
		if like[i] == "" {
			like[i] = column.Key
		}
		like[i] = header.Fold(like[i])
	}
	return like
}
