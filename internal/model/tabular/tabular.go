// Package tabular prints tables as text, CSV, TSV and JSON.
package tabular

import (
	"bytes"
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"github.com/wikitab/wikitab/internal/base/message"
)

// AppendAligned lines rows up in columns by their width on a terminal, with a rule under the first if asked.
func AppendAligned(text []byte, rows [][]string, rule bool) []byte {
	const widest = 60 // a longer cell pushes its own row out of line, not all the others
	var widths []int
	for _, row := range rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 1)
			}
			widths[i] = max(widths[i], min(ansi.StringWidth(OneLine(cell)), widest))
		}
	}
	for n, row := range rows {
		start := len(text)
		for i, cell := range row {
			cell = OneLine(cell)
			text = append(append(text, cell...), strings.Repeat(" ", max(widths[i]-ansi.StringWidth(cell), 0)+2)...)
		}
		text = append(text[:start+len(bytes.TrimRight(text[start:], " "))], '\n')
		if n == 0 && rule {
			for _, width := range widths {
				text = append(text, strings.Repeat("─", width)+"  "...)
			}
			text = append(bytes.TrimRight(text, " "), '\n')
		}
	}
	return text
}

// OneLine is a cell's text on one line of a terminal.
func OneLine(cell string) string { return message.Printable(strings.ReplaceAll(cell, "\n", " | ")) }

// AppendJSON adds a record as one line, with every character escaped that a terminal would act on.
func AppendJSON[Record any](text []byte, record Record) []byte {
	var line strings.Builder
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(record); err != nil {
		panic(err) // records hold only text and finite numbers
	}
	for _, r := range line.String() {
		if r > '~' && unicode.In(r, unicode.Cc, unicode.Bidi_Control) { // the encoder has seen to those below
			text = fmt.Appendf(text, `\u%04x`, r)
		} else {
			text = utf8.AppendRune(text, r)
		}
	}
	return text
}

// AppendCSV adds rows in which no cell is a spreadsheet's formula.
func AppendCSV(text []byte, rows [][]string) []byte {
	for _, row := range rows {
		text = AppendCSVRow(text, row)
	}
	return text
}

// AppendCSVRow adds one. It also quotes a cell with a semicolon, at which a spreadsheet in many countries starts a new cell.
func AppendCSVRow(text []byte, row []string) []byte {
	for i, cell := range row {
		if i > 0 {
			text = append(text, ',')
		}
		if cell == "" {
			continue
		}
		cell = asText(cell)
		if cell[0] == ' ' || strings.ContainsAny(cell, ",;\"\n") {
			text = AppendQuoted(text, cell)
		} else {
			text = append(text, cell...)
		}
	}
	return append(text, '\n')
}

// AppendQuoted adds one cell of CSV, in quotes.
func AppendQuoted(text []byte, cell string) []byte {
	text = append(text, '"')
	text = append(text, strings.ReplaceAll(asText(cell), `"`, `""`)...)
	return append(text, '"')
}

// AppendTSV adds a row as one line, in which no cell is a formula. Only a cell that starts with a quote is quoted,
// so that the columns are the same for a reader that knows of quoting and one that does not.
func AppendTSV(text []byte, row ...string) []byte {
	for i, cell := range row {
		if i > 0 {
			text = append(text, '\t')
		}
		cell = asText(message.Printable(cell))
		if strings.HasPrefix(cell, `"`) {
			cell = `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
		}
		text = append(text, cell...)
	}
	return append(text, '\n')
}

var signedNumber = regexp.MustCompile(`^[-+]([0-9.,]*%?|[0-9.]+[eE][-+]?[0-9]+)$`)

func asText(cell string) string {
	if strings.ContainsFunc(cell, func(r rune) bool { return r < ' ' || r > '~' }) {
		lines := strings.Split(cell, "\n")
		for i, line := range lines {
			lines[i] = message.Printable(line)
		}
		cell = strings.Join(lines, "\n")
	}
	if start := strings.TrimLeft(cell, " \n"); start != "" && strings.IndexByte("=+-@", start[0]) >= 0 && !signedNumber.MatchString(cell) {
		return "'" + cell
	}
	return cell
}
