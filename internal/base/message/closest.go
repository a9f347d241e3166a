package message

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// Closest gives up to three candidates that word may be a slip for, best first, ignoring case.
func Closest(word string, candidates []string) []string {
	type miss struct {
		candidate string
		distance  int
	}
	word = strings.ToLower(word)
	length := utf8.RuneCountInString(word)
	allowed := min((length+2)/3, 3)
	var misses []miss
	for _, candidate := range candidates {
		lower := strings.ToLower(candidate)
		extra := utf8.RuneCountInString(lower) - length
		if max(extra, -extra) <= allowed {
			if distance := Slips(word, lower); distance <= allowed && distance < length {
				misses = append(misses, miss{candidate, distance})
				continue
			}
		}
		// A part of a name ("basketball") is a likely slip too, but ranks after any misspelling.
		if length >= 4 && strings.Contains(lower, word) {
			misses = append(misses, miss{candidate, allowed + extra})
		}
	}
	slices.SortFunc(misses, func(a, b miss) int {
		return cmp.Or(cmp.Compare(a.distance, b.distance), cmp.Compare(a.candidate, b.candidate))
	})
	misses = slices.Compact(misses)
	var closest []string
	for _, m := range misses[:min(len(misses), 3)] {
		closest = append(closest, m.candidate)
	}
	return closest
}

// Slips is the edit distance, except that two swapped neighbours ("taem") count as one slip.
func Slips(a, b string) int {
	distance := levenshtein.ComputeDistance(a, b)
	if distance == 2 && len(a) == len(b) {
		for i := range len(a) - 1 {
			if a[i] != b[i] {
				if a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:] {
					return 1
				}
				break
			}
		}
	}
	return distance
}

// Hint ends a message about an unknown name with the known ones that it may be a slip for, if there are any.
func Hint(name string, known []string) string {
	if near := Closest(name, known); len(near) > 0 {
		return "; did you mean " + strings.Join(near, " or ") + "?"
	}
	return ""
}

// Choices is Hint that lists the first of the known names where none is near.
func Choices(name string, known []string) string {
	const most = 20
	switch hint := Hint(name, known); {
	case hint != "" || len(known) == 0:
		return hint
	case len(known) == 1:
		return "; there is only " + known[0]
	case len(known) > most:
		return "; there are " + strings.Join(known[:most], ", ") + " and " + Number(len(known)-most) + " more"
	}
	return "; there are " + strings.Join(known, ", ")
}
