package archive

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"iter"
	"net/http"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/buffer"
	"github.com/wikitab/wikitab/internal/base/compress"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/doc"
)

// IsCrawl tells whether some unpacked data starts as a WARC file does.
func IsCrawl(start []byte) bool {
	return bytes.HasPrefix(bytes.TrimLeft(start, blank), []byte(warcMagic))
}

// IsCrawl tells whether the archive is a WARC file.
func (a *Archive) IsCrawl() bool {
	_, ok := a.format.(warc)
	return ok
}

// WebPage is a record of a crawl that holds HTML or text, or that cannot be read.
type WebPage struct {
	doc.Capture
	Offset int64 // in the unpacked file
	IsText bool

	reply response
	err   error
}

// Read gives the page in UTF-8, in buf's storage.
func (p WebPage) Read(buf []byte) ([]byte, error) {
	if p.err != nil {
		return nil, p.err
	}
	return p.reply.html(buf)
}

// WebPages reads a crawl of any sites in one pass, without an index. It ends early if ctx does.
func WebPages(ctx context.Context, file io.ReaderAt, codec compress.Codec) iter.Seq[WebPage] {
	return func(yield func(WebPage) bool) {
		for record := range (warc{container{file: file, codec: codec}}).records(ctx, scanHooks{progress: func(float64) {}}) {
			if found, ok := record.webPage(); ok && !yield(found) {
				return
			}
		}
	}
}

func (r *warcRecord) webPage() (p WebPage, ok bool) {
	p.Capture = doc.Capture{ID: cmp.Or(r.header.Get("Warc-Trec-Id"), r.header.Get("Warc-Record-Id")), Address: r.address()}
	p.Offset = r.place.Offset
	scheme, _, _ := strings.Cut(strings.ToLower(p.Address), ":")
	switch kind := r.kind(); {
	case r.place.Kind == Damaged:
		p.err = errors.New(r.place.Detail)
		return p, true
	case scheme == "dns" || scheme == "metadata" || scheme == "urn": // the crawler's own notes
		return p, false
	case kind == "conversion" || kind == "resource":
		p.reply = response{http.StatusOK, r.header, r.block}
	case kind == "response":
		if p.reply, p.err = parseResponse(r.block); p.err != nil {
			return p, true
		}
	}
	p.IsText = strings.HasPrefix(strings.ToLower(p.reply.header.Get("Content-Type")), "text/plain")
	if p.reply.status != http.StatusOK || !p.IsText && !p.reply.isHTML() {
		return p, false
	}
	if r.place.Size > maxLine {
		p.reply, p.err = response{}, &buffer.TooLargeError{Limit: wiki.MaxPageSize}
	}
	p.reply.body = slices.Clone(p.reply.body) // it is decoded later, on another goroutine
	return p, true
}
