package files

import (
	"bytes"
	"io"

	"github.com/wikitab/wikitab/internal/model/record"
	"github.com/wikitab/wikitab/internal/read/sheet"
)

func (r *reader) readHTML(in io.Reader) error {
	body, err := sheet.ReadHTML(in, r.options.Encoding, maxPage)
	if err != nil {
		return err
	}
	if err := checkPage(body); err != nil {
		return err
	}
	unterminated := !bytes.HasSuffix(body, []byte("\n"))
	return r.give(record.Record{ID: digest(body), Kind: record.HTML, Body: body, Unterminated: unterminated})
}
