package intake

import (
	"io"

	"github.com/wikitab/wikitab/internal/document"
	"github.com/wikitab/wikitab/internal/sheet"
)

func (r *reader) readRows(in io.Reader) error {
	var ids rowIDs
	for row, err := range sheet.Rows(in, r.options.forSheet(r.name)) {
		if err != nil {
			return err
		}
		doc := document.Document{
			ID: ids.of(row.Table, row.Cells), Kind: document.Row, Line: row.Line,
			Table: row.Table, Cells: row.Cells, Unterminated: row.Unterminated,
		}
		if err := r.give(doc); err != nil {
			return err
		}
	}
	return nil
}
