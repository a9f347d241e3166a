// Package sheet reads spreadsheets, as people and programs save them: csv, tsv, xls and xlsx.
package sheet

import (
	"fmt"
	"io"

	"github.com/wikitab/wikitab/internal/page"
)

// Past a limit, a sheet is not read into memory.
const (
	maxSize  = 32 << 20
	maxCells = 2_000_000
)

const shorten = "the header and the first few hundred rows are enough"

// Sheet is a table in memory, like a page's.
type Sheet struct {
	*page.Table
	Layout
}

// Read gives the first sheet that Rows would read. Its columns are the file's own, empty ones too.
func Read(in io.Reader, options Options) (*Sheet, error) {
	options.asSaved = true
	for t, err := range tables(in, options) {
		if err != nil {
			return nil, err
		}
		return t.whole()
	}
	return nil, ErrEmpty
}

func (t *table) whole() (*Sheet, error) {
	var rows [][]string
	size := 0
	for row, err := range t.rows {
		if err != nil {
			return nil, inSheet(t.layout.Sheet, err)
		}
		for _, cell := range row.Cells {
			size += len(cell)
		}
		if rows = append(rows, row.Cells); size > maxSize || len(rows)*len(row.Cells) > maxCells {
			return nil, fmt.Errorf("the sheet is past the limit of %d MB or 2 million cells; %s", maxSize>>20, shorten)
		}
	}
	plain, err := page.PlainTable(t.names, rows)
	if err != nil {
		return nil, err
	}
	return &Sheet{plain, t.layout}, nil
}
