package search

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/wikitab/wikitab/internal/model/column"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/record"
	"github.com/wikitab/wikitab/internal/model/value"
)

// Locale is what a settings file says of how numbers and dates are written.
// With it the index has package column type its values, as an extraction does.
type Locale struct {
	Language string
	Style    value.Style // the decimal mark and the order of dates in spreadsheets
}

// SheetReader types the rows of spreadsheets, batch after batch.
type SheetReader struct {
	Locale
	columns  column.Reader
	doubtful int64 // the latest sheet that needed its whole tallies, whose further rows are then read only once
}

// Amounts reads some rows of the sheet with a number above 0, and gives their amounts by column and row.
// It asks for the tallies of the whole sheet only once a cell can be read in two ways.
func (r *SheetReader) Amounts(sheet int64, rows []record.Record, whole func() ([]value.Tally, error)) ([][]Amount, error) {
	amounts := make([][]Amount, len(rows[0].Table.Headers))
	return amounts, r.eachTable(rows, func(table *doc.Table) error {
		for _, row := range table.Rows {
			for i, cell := range row.Cells {
				if !mayBeAmount(cell.Text) {
					row.Cells[i] = doc.NoCell
				}
			}
		}
		var columns []column.Column
		if sheet != r.doubtful {
			own := make([]value.Tally, len(amounts))
			columns = r.columns.Tally(own, r.document(), table)
			if slices.ContainsFunc(own, hasDoubts) {
				r.doubtful = sheet
			}
		}
		if sheet == r.doubtful {
			tallies, err := whole()
			if err != nil {
				return err
			}
			table.OfSheet.Whole = func() []value.Tally { return tallies }
			columns = r.columns.Read(r.document(), table)
		}
		for i := range amounts {
			amounts[i] = append(amounts[i], columnAmounts(&columns[i])...)
		}
		return nil
	})
}

func hasDoubts(t value.Tally) bool {
	return t.Clues[value.EitherMark]+t.Clues[value.EitherOrder]+t.Bracketed > 0
}

// Tally adds what some rows show to the tallies of their sheet's columns.
func (r *SheetReader) Tally(tallies []value.Tally, rows []record.Record) error {
	return r.eachTable(rows, func(table *doc.Table) error {
		r.columns.Tally(tallies, r.document(), table)
		return nil
	})
}

// eachTable makes several tables of very wide rows, of which a batch of an early store may have a thousand.
func (r *SheetReader) eachTable(rows []record.Record, use func(*doc.Table) error) error {
	const mostCells = 250_000
	sheet := rows[0].Table
	cells := make([][]string, len(rows))
	for i := range rows {
		cells[i] = rows[i].Cells
	}
	for some := range slices.Chunk(cells, 1+mostCells/max(len(sheet.Headers), 1)) {
		table, err := doc.PlainTable(sheet.Headers, some)
		if err != nil {
			return err
		}
		table.Form = doc.SheetForm
		table.OfSheet = doc.Sheet{Decimal: sheet.Decimal, Style: r.Style}
		if err := use(table); err != nil {
			return err
		}
	}
	return nil
}

func (l Locale) document() *doc.Document { return &doc.Document{Language: l.Language} }

// textAmounts reads the texts of a field that is no spreadsheet's column. Programs write a decimal point in any language,
// so a number of JSON stays what it is, unless other texts have decimal commas.
func (l Locale) textAmounts(texts []string) []Amount {
	amounts := make([]Amount, len(texts))
	rows := make([][]string, len(texts))
	isPlain := true
	for i, text := range texts {
		amounts[i] = PlainAmount(text)
		if amounts[i].Scale != Date && mayBeAmount(text) {
			rows[i] = texts[i : i+1]
			isPlain = isPlain && amounts[i].Scale == Number
		}
	}
	if isPlain {
		return amounts
	}
	table, err := doc.PlainTable([]string{""}, rows)
	if err != nil {
		return amounts
	}
	tallies := make([]value.Tally, 1)
	columns := new(column.Reader).Tally(tallies, l.document(), table)
	hasCommas := tallies[0].Mark() == value.DecimalComma
	for i, amount := range columnAmounts(&columns[0]) {
		if amounts[i].Scale == NoScale || hasCommas && amount.Scale != NoScale {
			amounts[i] = amount
		}
	}
	return amounts
}

func columnAmounts(c *column.Column) []Amount {
	amounts := make([]Amount, len(c.Cells))
	for i := range c.Cells {
		if values := c.Cells[i].Values; len(values) == 1 {
			// 2011-12 may be a season, so an extraction keeps it as text. A range of months should still find it.
			amounts[i] = cmp.Or(isoDate(values[0].Core), parsedAmount(values[0].Parsed))
		}
	}
	return amounts
}

// mayBeAmount spares the parser prose.
func mayBeAmount(text string) bool {
	const longest = 40
	return len(text) <= longest && strings.ContainsFunc(text, unicode.IsDigit)
}
