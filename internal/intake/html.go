package intake

import (
	"bytes"
	"fmt"
	"io"

	"github.com/wikitab/wikitab/internal/document"
	"github.com/wikitab/wikitab/internal/page"
	"github.com/wikitab/wikitab/internal/sheet"
)

const maxPage = 32 << 20

func (r *reader) readHTML(in io.Reader) error {
	body, err := io.ReadAll(io.LimitReader(in, maxPage+1))
	if err != nil {
		return err
	}
	if len(body) > maxPage {
		return fmt.Errorf("the page is past the limit of %d MB", maxPage>>20)
	}
	contentType := ""
	if r.options.Encoding != "" {
		contentType = "text/html; charset=" + r.options.Encoding
	}
	if body, err = page.ToUTF8(body, contentType); err != nil {
		return err
	}
	body = bytes.TrimPrefix(body, []byte("\uFEFF"))
	if err := sheet.CheckText(string(body), 1); err != nil {
		return err
	}
	unterminated := !bytes.HasSuffix(body, []byte("\n"))
	return r.give(document.Document{ID: digest(body), Kind: document.HTML, Body: body, Unterminated: unterminated})
}
