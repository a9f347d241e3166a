package files

import (
	"errors"
	"fmt"
	"io"

	"github.com/wikitab/wikitab/internal/model/record"
	"github.com/wikitab/wikitab/internal/read/sheet"
)

func (r *reader) readRows(in io.Reader, isHTML bool) error {
	var ids rowIDs
	for row, err := range sheet.Rows(in, r.options.forSheet(r.name, isHTML)) {
		if tooMany := checkRow(row.Cells); tooMany != nil {
			err = &sheet.RowError{Line: row.Line, Err: tooMany}
		}
		if bad, ok := errors.AsType[*sheet.RowError](err); ok {
			if err := r.reject(bad.Line, bad.Err); err != nil {
				return err
			}
			continue
		}
		if err != nil {
			return withAdvice(err)
		}
		found := record.Record{
			ID: ids.of(row.Table, row.Cells), Kind: record.Row, Line: row.Line,
			Table: row.Table, Cells: row.Cells, Unterminated: row.Unterminated,
		}
		if err := r.give(found); err != nil {
			return err
		}
	}
	return nil
}

func withAdvice(err error) error {
	if errors.Is(err, sheet.ErrNoTable) {
		return fmt.Errorf("%w; %s; if it is a table, give --type csv", err, readsProse)
	}
	return err
}
