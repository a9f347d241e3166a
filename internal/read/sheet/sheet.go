// Package sheet reads spreadsheets, as people and programs save them: csv, tsv, xls and xlsx.
package sheet

import (
	"io"

	"github.com/wikitab/wikitab/internal/model/doc"
)

// Read stops at the row that reaches one of these.
const (
	sampleBytes = 4 << 20
	sampleCells = 100_000
)

// Sheet is a table in memory, like a page's.
type Sheet struct {
	*doc.Table
	Layout
}

// Read gives the start of the first sheet that Rows would read. Its columns are the file's own, empty ones too.
func Read(in io.Reader, options Options) (*Sheet, error) {
	options.asSaved = true
	for t, err := range tables(in, options) {
		if err != nil {
			return nil, err
		}
		return t.sample()
	}
	return nil, ErrEmpty
}

func (t *table) sample() (*Sheet, error) {
	var rows [][]string
	size := 0
	for row, err := range t.rows {
		if IsRowError(err) {
			continue
		}
		if err != nil {
			return nil, inSheet(t.layout.Sheet, err)
		}
		size += textSize(row.Cells)
		rows = append(rows, row.Cells)
		if size >= sampleBytes || len(rows)*len(row.Cells) >= sampleCells {
			break
		}
	}
	plain, err := doc.PlainTable(t.names, rows)
	if err != nil {
		return nil, err
	}
	return &Sheet{plain, t.layout}, nil
}
