package reshape

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/value"
)

// hasSideHeaders tells whether the first column names properties, and each other column is a thing or a point in time.
func hasSideHeaders(table *doc.Table) bool {
	if !mayHaveSideHeaders(table) {
		return false
	}
	rows := len(table.Rows)
	series := seriesOf(table.Columns[1:])
	if series == "" && (rows == 1 || namesThing(table.Rows[0].Cells[0]) && namesThing(table.Rows[1].Cells[0])) {
		return false
	}
	forms, fits := formsOfRows(table)
	if !fits && series != header.Month {
		return false
	}
	labels := countLabels(table)
	switch {
	case labels.repeated:
		return false
	case series == header.Month && labels.withUnit > 0:
		return true
	case 2*labels.linked > rows: // they are things
		return false
	case rows == 1: // "Mexico City" has a header word too
		return labels.withUnit > 0 || labels.oneWord > 0
	case series != "":
		return labels.oneWord == rows || 2*labels.named >= rows && forms > 1 || 2*labels.withUnit > rows
	}
	topNamesProperties := 3*countNamed(table.Columns[1:]) >= len(table.Columns)
	return !topNamesProperties && labels.nameProperties(rows, forms)
}

// mayHaveSideHeaders holds the cheap tests, which nearly every table fails.
func mayHaveSideHeaders(table *doc.Table) bool {
	const mostProperties, longestLabel = 60, 120
	columns := table.Columns
	if len(columns) < 3 || len(table.Rows) > mostProperties {
		return false
	}
	for _, row := range table.Rows {
		label := row.Cells[0]
		if !hasLetter(label.Text) || len(label.Text) > longestLabel || label.Across || row.Note != nil {
			return false
		}
	}
	for col := 1; col < len(columns); col++ {
		isHeaded := columns[col].Header != ""
		if isHeaded != (columns[1].Header != "") || isHeaded && columns[col].Header == columns[col-1].Header {
			return false
		}
	}
	return true
}

// seriesOf gives the key for headers that count months, years or rounds, and else "". A few may be totals.
func seriesOf(columns []doc.Column) string {
	const shortest = 3
	months, years, rounds := 0, 0, 0
	for i, column := range columns {
		last, _ := header.LastLevel(column.Header)
		month, _ := monthOf(last)
		_, isYear := YearOf(column.Header)
		months += count.If(month == i+1)
		years += count.If(isYear)
		rounds += count.If(column.Header == strconv.Itoa(i+1))
		if i >= shortest && months+years+rounds == 0 {
			return ""
		}
	}
	least := max(shortest, len(columns)/2+1)
	switch {
	case months >= least:
		return header.Month
	case years >= least:
		return header.Year
	case rounds >= least:
		return header.Column
	}
	return ""
}

// labelCounts says what the first column holds.
type labelCounts struct {
	named    int // with a header word that no earlier label has: Third place and Fourth place are values
	oneWord  int // a header word and nothing else
	withUnit int
	linked   int // as a whole, and with no such word
	repeated bool
}

// nameProperties weighs the evidence: the more the rows differ in form, the fewer labels need be known.
func (c labelCounts) nameProperties(rows, forms int) bool {
	const fewestAlike = 4
	switch {
	case forms > 2:
		return 5*c.named >= rows
	case forms == 2:
		return c.named > 1 && 2*c.named >= rows
	}
	return rows >= fewestAlike && 3*c.named >= 2*rows
}

func countLabels(table *doc.Table) (counts labelCounts) {
	type name struct {
		group *doc.Cell
		text  string
	}
	seen := map[name]bool{}
	known := map[string]bool{}
	for _, row := range table.Rows {
		label := row.Cells[0]
		counts.repeated = counts.repeated || seen[name{row.Group, label.Text}]
		seen[name{row.Group, label.Text}] = true
		isThing := namesThing(label)
		counts.oneWord += count.If(IsHeaderWord(label.Text))
		counts.linked += count.If(isThing)
		if !isThing {
			counts.named += count.If(addHeaderWords(known, label.Text))
		}
		counts.withUnit += count.If(hasUnit(label.Text))
	}
	return counts
}

// namesThing tells whether a label is one link, and no header word.
func namesThing(label *doc.Cell) bool {
	isLinked := len(label.Links) > 0 && label.Links[0].End-label.Links[0].Start == len(label.Text)
	return isLinked && !IsHeaderWord(label.Text)
}

func countNamed(columns []doc.Column) (named int) {
	for _, column := range columns {
		named += count.If(addHeaderWords(map[string]bool{}, column.Header))
	}
	return named
}

// addHeaderWords notes the words of a short text that are known from headers, and tells whether any is new.
func addHeaderWords(known map[string]bool, text string) (hasNew bool) {
	const mostWords = 6
	words := header.Words(text)
	if len(words) == 0 || len(words) > mostWords || hasDigit(words[0]) {
		return false
	}
	for _, word := range words {
		if headerWords().Find(word) && !known[word] {
			known[word] = true
			hasNew = true
		}
	}
	return hasNew
}

// hasUnit finds "Average high °C" and "Rainfall (mm)".
func hasUnit(label string) bool {
	if strings.ContainsAny(label, "°℃%") {
		return true
	}
	_, bracket, found := strings.Cut(label, "(")
	unit, _, _ := strings.Cut(bracket, ")")
	return found && len(unit) > 1 && value.IsUnit(unit)
}

// formsOfRows counts the forms of value, such as years and lengths, that fill whole rows. A table fits if
// most of its rows have one form each. A form counts as different only if the commonest is not nearly everywhere.
func formsOfRows(table *doc.Table) (forms int, fits bool) {
	rowsOf := map[string]int{}
	mixed, uniform, commonest := 0, 0, 0
	for _, row := range table.Rows {
		form, isUniform := formOfRow(row)
		mixed += count.If(!isUniform)
		if 3*mixed > len(table.Rows) {
			return 0, false
		}
		if isUniform && form != "" {
			rowsOf[form]++
			uniform++
			commonest = max(commonest, rowsOf[form])
		}
	}
	if 4*commonest >= 3*uniform {
		return 1, true
	}
	return len(rowsOf), true
}

// formOfRow is the form that a row's values share. It is "" for a row with fewer than two values.
func formOfRow(row doc.Row) (form string, isUniform bool) {
	const sample = 8
	values := 0
	for _, cell := range row.Cells[1:min(len(row.Cells), 1+sample)] {
		if cell.Across || value.IsBlank(cell.Text) {
			continue
		}
		next := formOf(cell.Text)
		if values > 0 && next != form {
			return "", false
		}
		form = next
		values++
	}
	if values < 2 {
		return "", true
	}
	_, startsWithYear := YearOf(row.Cells[1].Text)
	if startsWithYear && hasWordOf(row.Cells[0].Text, lang.TimeHeaders) {
		return "year", true
	}
	return form, true
}

// formOf sorts a value roughly, by its first line. The form of a measure is its unit.
func formOf(text string) string {
	end := strings.IndexAny(text, "\n(")
	if end > 0 {
		text = strings.TrimSpace(text[:end])
	}
	rest := strings.TrimLeftFunc(text, func(r rune) bool { return !unicode.IsLetter(r) })
	unit, _, _ := strings.Cut(rest, " ")
	switch {
	case !hasDigit(text):
		return "words"
	case rest == "" && strings.Contains(text, "%"):
		return "%"
	case rest == "":
		return "number"
	case lang.OrdinalEndings.Any().Has(rest):
		return "place"
	case len(rest) < len(text) && value.IsUnit(unit):
		return unit
	case slices.ContainsFunc(strings.Fields(text), isBareYear) && len(text) <= len("September 30, 2000"):
		return "date"
	}
	return "words"
}

func isBareYear(text string) bool {
	_, ok := YearOf(text)
	return ok
}
