package reshape

import (
	"slices"
	"strings"
	"unicode"

	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/header"
)

// mostQualified is how many repeated headers one column can own. More are a block with no name of its own.
const mostQualified = 4

// QualifyRepeated names a repeated header after the column at its left:
// Gold, Time, Silver, Time becomes Gold, Gold / Time, Silver, Silver / Time.
func QualifyRepeated(table *doc.Table) *doc.Table {
	isNumbered := func(column doc.Column) bool { return column.Header != "" && column.Key != column.Header }
	if !slices.ContainsFunc(table.Columns, isNumbered) {
		return table
	}
	places := placesOfHeaders(table.Columns)
	owners := findOwners(table.Columns, places)
	columns := slices.Clone(table.Columns)
	changed := false
	for _, repeats := range places {
		for _, col := range ownedRepeats(table.Columns, repeats, owners) {
			last, _ := header.LastLevel(columns[col].Header)
			columns[col].Header = header.JoinLevels([]string{table.Columns[owners[col]].Header, last})
			changed = true
		}
	}
	if !changed {
		return table
	}
	doc.AssignKeys(columns)
	for col, former := range table.Columns {
		if columns[col].Key != former.Key && former.FormerKey == "" {
			columns[col].FormerKey = former.Key
		}
	}
	qualified := *table
	qualified.Columns = columns
	return &qualified
}

// placesOfHeaders lists the columns that have each header. One cell over several columns counts once.
func placesOfHeaders(columns []doc.Column) map[string][]int {
	places := map[string][]int{}
	for col, column := range columns {
		spans := col > 0 && column.Lowest == columns[col-1].Lowest
		if column.Header != "" && !spans {
			places[column.Header] = append(places[column.Header], col)
		}
	}
	return places
}

// findOwners gives each column the nearest at its left whose header is unique, or -1.
func findOwners(columns []doc.Column, places map[string][]int) []int {
	owners := make([]int, len(columns))
	owner := -1
	for col, column := range columns {
		owners[col] = owner
		switch len(places[column.Header]) {
		case 0:
			owner = -1
		case 1:
			if hasLetter(column.Header) || hasDigit(column.Header) { // "%" itself belongs to its left
				owner = col
			}
		}
	}
	return owners
}

// ownedRepeats picks, of the columns with one header, those that plainly belong to their owners.
func ownedRepeats(columns []doc.Column, repeats, owners []int) []int {
	if len(repeats) < 2 {
		return nil
	}
	if repeats[0] == 0 {
		// In Pos, Offense, Pos, Defense, Pos, Special teams, each belongs to the column at its right.
		if len(repeats) == 2 || repeats[1] == repeats[2]-repeats[1] {
			return nil
		}
		repeats = repeats[1:] // the rank of the whole row, before those of its runs
	}
	first := columns[repeats[0]]
	if namesPoint(first) {
		return nil
	}
	for i, col := range repeats {
		owner := owners[col]
		if owner < 0 || col-owner > mostQualified || i > 0 && owner == owners[repeats[i-1]] {
			return nil
		}
		spans := col+1 < len(columns) && columns[col].Lowest == columns[col+1].Lowest
		if spans || !sameHeader(first, columns[col]) || !mayOwn(columns, owner, col) {
			return nil
		}
	}
	if leansRight(columns, repeats, owners) {
		return nil
	}
	return repeats
}

// namesPoint finds a height or a race, which may come twice and belongs to no other column.
func namesPoint(column doc.Column) bool {
	last, _ := header.LastLevel(column.Header)
	isCode := len(last) == len("MON") && strings.TrimFunc(last, unicode.IsUpper) == ""
	isRace := isCode && linkOf(column.Lowest) != ""
	return isRace || hasDigit(last) && !hasLetter(last)
}

func mayOwn(columns []doc.Column, owner, col int) bool {
	name := columns[owner].Header
	namesRow := owner == 0 && (IsHeaderWord(name) || lang.AxisHeaders.Any().HasLower(name))
	isLetter := len(name) == 1 && hasLetter(name) // the % after W and L is of both
	return !namesRow && !isLetter && upperLevels(name) == upperLevels(columns[col].Header)
}

func upperLevels(heading string) string {
	last, _ := header.LastLevel(heading)
	return heading[:len(heading)-len(last)]
}

// leansRight finds Year, Venue, Standard result, Venue, Latin result, where the owners are at the right.
func leansRight(columns []doc.Column, repeats, owners []int) bool {
	last := repeats[len(repeats)-1]
	next := last + 1
	for next < len(columns)-1 && owners[next+1] == owners[last] { // it is a repeated header too
		next++
	}
	if next >= len(columns) || next == len(columns)-1 && columns[next].Key != columns[next].Header {
		return false
	}
	firstOwner, lastOwner := columns[owners[repeats[0]]], columns[owners[last]]
	isLastOwners := strings.HasPrefix(columns[next].Header, lastOwner.Header+" ") // Rec, Yds, Rec TD
	if isLastOwners || shareWord(firstOwner.Header, lastOwner.Header) {
		return false
	}
	endsTable := next == len(columns)-1
	return shareWord(lastOwner.Header, columns[next].Header) || owners[repeats[0]] == 0 && endsTable
}

func shareWord(a, b string) bool {
	a, _ = header.LastLevel(a)
	b, _ = header.LastLevel(b)
	const mostWords = 8
	words := header.Words(a)
	words = words[:min(len(words), mostWords)]
	return slices.ContainsFunc(header.Words(b), func(word string) bool { return slices.Contains(words, word) })
}
