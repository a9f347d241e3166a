package files

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/wikitab/wikitab/internal/base/atomicfile"
	"github.com/wikitab/wikitab/internal/base/buffer"
	"github.com/wikitab/wikitab/internal/base/compress"
	"github.com/wikitab/wikitab/internal/base/web"
	"github.com/wikitab/wikitab/internal/model/record"
	"github.com/wikitab/wikitab/internal/model/tabular"
	"github.com/wikitab/wikitab/internal/read/archive"
	"github.com/wikitab/wikitab/internal/read/sheet"
)

// proseObject is how a text, or a record of a crawl, is stored. Its keys are record.TextKey and record.MarkupKey.
type proseObject struct {
	ID     string `json:"doc_id,omitempty"`
	URL    string `json:"url,omitempty"`
	Text   string `json:"text,omitempty"`
	Markup string `json:"raw_content,omitempty"`
}

func (o proseObject) record(line int) (record.Record, error) {
	body := bytes.TrimSpace(tabular.AppendJSON(nil, o))
	if len(o.ID) > maxID {
		return record.Record{}, errID
	}
	err := checkObject(body)
	if errors.Is(err, errTooLarge) {
		err = errLongProse
	}
	return record.Record{ID: cmp.Or(o.ID, digest(body)), Kind: record.JSON, Line: line, Body: body}, err
}

var errLongProse = errors.New("it is past the limit of 16 MB for a text, or for a page of a crawl")

// plainLines lets the same text have one ID, whichever system has saved it.
var plainLines = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func (r *reader) readText(in io.Reader) error {
	decoded, err := sheet.Decode(in, r.options.Encoding)
	if err != nil {
		return err
	}
	content, err := buffer.ReadAll(decoded, nil, 0, maxObject)
	if _, isLong := errors.AsType[*buffer.TooLargeError](err); isLong {
		return errLongProse
	} else if err != nil {
		return err
	}
	text := plainLines.Replace(string(content))
	if err := sheet.CheckText(text, 1); err != nil {
		return err
	}
	found, err := proseObject{Text: strings.TrimSpace(text)}.record(0)
	if err != nil {
		return err
	}
	return r.give(found)
}

// readCrawl reads the file itself if it can, and else a copy of its unpacked content.
func (r *reader) readCrawl(in, content io.Reader) error {
	if file, ok := in.(io.ReaderAt); ok {
		start := make([]byte, 16)
		if _, err := file.ReadAt(start, 0); err == nil { // which a pipe refuses
			return r.readCaptures(file, compress.Detect(start))
		}
	}
	copied, err := atomicfile.Scratch()
	if err != nil {
		return err
	}
	defer func() { _ = copied.Close() }()
	if _, err := io.Copy(atomicfile.ScratchWriter(copied), content); err != nil {
		return atomicfile.Cause(err)
	}
	return r.readCaptures(copied, compress.None)
}

// readCaptures numbers the pages of a crawl as if they were lines. One that is damaged fails alone.
func (r *reader) readCaptures(file io.ReaderAt, codec compress.Codec) error {
	number := 0
	for page := range archive.WebPages(context.Background(), file, codec) { // the caller ends it by wanting no more
		number++
		found, err := captureRecord(page, number)
		if err != nil {
			err = r.reject(number, fmt.Errorf("the record at byte %d: %w", page.Offset, err))
		} else {
			err = r.give(found)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func captureRecord(page archive.WebPage, number int) (record.Record, error) {
	content, err := page.Read(nil)
	if err != nil {
		return record.Record{}, err
	}
	object := proseObject{ID: strings.Trim(page.ID, "<>"), URL: web.HideSecrets(page.Address)}
	if page.IsText {
		object.Text = plainLines.Replace(string(content))
	} else {
		object.Markup = string(content)
	}
	return object.record(number)
}
