package sheet

import (
	"io"
	"iter"

	"github.com/wikitab/wikitab/internal/document"
)

// Layout is what was decided about a sheet.
type Layout struct {
	Sheet      string // its name in a workbook; else ""
	Unread     string // why it was passed over, such as "hidden"; "" if it was read
	HeaderLine int    // from 1
	Skipped    int    // the lines of text above the header, such as a title
	Separator  byte   // of a text file; else 0
}

// Row is a line of a sheet below its header.
type Row struct {
	Table *document.Table
	Line  int
	Cells []string
}

// Rows gives a file's rows.
func Rows(in io.Reader, onSheet func(Layout)) iter.Seq2[Row, error] {
	return func(yield func(Row, error) bool) {
		sheet, err := Read(in)
		if err != nil {
			yield(Row{}, err)
			return
		}
		if onSheet != nil {
			onSheet(Layout{HeaderLine: sheet.HeaderLine, Skipped: sheet.Skipped})
		}
		table := &document.Table{}
		for _, column := range sheet.Columns {
			table.Headers = append(table.Headers, column.Key)
		}
		for i, r := range sheet.Rows {
			row := Row{Table: table, Line: sheet.HeaderLine + 1 + i}
			for _, cell := range r.Cells {
				row.Cells = append(row.Cells, cell.Text)
			}
			if !yield(row, nil) {
				return
			}
		}
	}
}
