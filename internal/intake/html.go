package intake

import (
	"bytes"
	"io"

	"github.com/wikitab/wikitab/internal/document"
	"github.com/wikitab/wikitab/internal/sheet"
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
	return r.give(document.Document{ID: digest(body), Kind: document.HTML, Body: body, Unterminated: unterminated})
}
