package sheet

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/text/unicode/norm"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/model/record"
)

// Past a limit, the file is refused.
const (
	maxColumns = 16_384 // as in Excel
	maxRowSize = 4 << 20
)

func tooWide(line int) error {
	return fmt.Errorf("line %d is past the limit of %d columns", line, maxColumns)
}

func tooLong(line int) error {
	return fmt.Errorf("line %d is past the limit of %d MB for a row", line, maxRowSize>>20)
}

// grid is a sheet in any format, before its header is known.
type grid struct {
	name      string
	unread    string // why it has no rows
	separator byte
	decimal   record.DecimalMark
	records   iter.Seq2[gridRow, error]
}

// gridRow is one row of a grid, as the file has it.
type gridRow struct {
	line     int // where it starts, from 1
	fields   []string
	merges   []merge // that reach this row; their text is in their first cell alone
	afterGap bool    // an empty row comes before it

	literal      bool // its first field is in quotes, or is a cell of a workbook
	spaced       bool // a space follows a comma or semicolon that separates, as in a sentence
	unterminated bool // the text ends with no line break after it
}

// at is "" past the row's end.
func (r gridRow) at(col int) string {
	if col < len(r.fields) {
		return r.fields[col]
	}
	return ""
}

func (r gridRow) filled() int {
	filled := 0
	for _, field := range r.fields {
		if field != "" {
			filled++
		}
	}
	return filled
}

func textSize(fields []string) int {
	size := 0
	for _, field := range fields {
		size += len(field)
	}
	return size
}

// first is the column of the first field that has text, or -1.
func (r gridRow) first() int {
	return slices.IndexFunc(r.fields, func(field string) bool { return field != "" })
}

// used is the number of fields up to the last that has text.
func (r gridRow) used() int {
	used := len(r.fields)
	for used > 0 && r.fields[used-1] == "" {
		used--
	}
	return used
}

func (r *gridRow) set(col int, text string) {
	r.fields = append(r.fields, make([]string, max(col+1-len(r.fields), 0))...)
	r.fields[col] = text
}

// tidy gives a field the spacing of a page's cell: single spaces, and no empty lines. Accents are composed, so that
// text that looks the same is.
func tidy(field string) string {
	field = strings.Trim(field, " ")
	if isTidy(field) {
		return field
	}
	if strings.Contains(field, "\x1b[") { // a terminal's colours
		field = ansi.Strip(field)
	}
	var lines []string
	for line := range strings.Lines(strings.ReplaceAll(field, "\uFEFF", "")) { // joined files have a mark each
		if line = strings.Join(strings.Fields(message.Printable(line)), " "); line != "" {
			lines = append(lines, line)
		}
	}
	return norm.NFC.String(strings.Join(lines, "\n"))
}

// isTidy is a quick test that most trimmed fields in Latin, Cyrillic or Han script pass.
func isTidy(field string) bool {
	for i, c := range field {
		letter := c > ' ' && c < 0x7F || c > 0xA0 && c < 0x300 || c >= 0x400 && c < 0x480 || c >= 0x4E00 && c < 0xA000
		if !letter && (c != ' ' || field[i-1] == ' ') {
			return false
		}
	}
	return true
}

// commonest gives the most frequent number, or the greatest of several, and how often it occurs.
func commonest(numbers []int) (number, times int) {
	counts := map[int]int{}
	for _, n := range numbers {
		counts[n]++
		if counts[n] > times || counts[n] == times && n > number {
			number, times = n, counts[n]
		}
	}
	return number, times
}
