package sheet

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/wikitab/wikitab/internal/base/buffer"
	"github.com/wikitab/wikitab/internal/read/wikihtml"
)

const maxHTML = 100 << 20

var errNoTable = errors.New("this is HTML with no table; to add it as a page, give --type html")

// ReadHTML gives a page of up to so many bytes as UTF-8.
func ReadHTML(in io.Reader, encoding string, limit int) ([]byte, error) {
	body, err := buffer.ReadAll(in, nil, 0, limit)
	if buffer.IsTooLarge(err) {
		return nil, fmt.Errorf("the page is past the limit of %d MB", limit>>20)
	} else if err != nil {
		return nil, err
	}
	contentType := ""
	if encoding != "" {
		contentType = "text/html; charset=" + encoding
	}
	if body, err = wikihtml.ToUTF8(body, contentType); err != nil {
		return nil, err
	}
	body = bytes.TrimPrefix(body, []byte("\uFEFF"))
	return body, CheckText(string(body), 1)
}

// htmlGrids gives each table of a page as a sheet: that is the "Excel export" of many web applications.
// It builds no tree, as such an export may be far larger than a page.
func htmlGrids(in io.Reader, options Options) (iter.Seq[grid], error) {
	body, err := ReadHTML(in, options.Encoding, maxHTML)
	if err != nil {
		return nil, err
	}
	h := &htmlTables{tokens: html.NewTokenizer(bytes.NewReader(body))}
	h.tokens.SetMaxBuf(2 * maxRowSize)
	if !h.seekTable() {
		return nil, errNoTable
	}
	return func(yield func(grid) bool) {
		for n, name := 1, ""; yield(grid{name: name, records: h.records}) && h.seekTable(); {
			n++
			name = "table " + strconv.Itoa(n)
		}
	}, nil
}

// htmlTables reads one table after another. End tags of rows and cells are optional, as in browsers.
type htmlTables struct {
	tokens *html.Tokenizer
	atNext bool // a table's start tag has been read
	isBare bool // the table is rows with no table tag, so no tag need end it

	row     gridRow
	size    int     // of the row's text
	cell    *merge  // the open one
	text    []byte  // of that
	col     int     // of the next cell
	spans   []merge // from the rows above, by their left
	hasRows bool    // a row of several cells has been read, so the table is not there for layout
}

func (h *htmlTables) seekTable() bool {
	isBare := false
	for !h.atNext {
		kind := h.tokens.Next()
		if errors.Is(h.tokens.Err(), html.ErrBufferExceeded) {
			break // for records to report
		}
		if kind == html.ErrorToken {
			return false
		}
		name, _ := h.tokens.TagName()
		h.atNext = kind == html.StartTagToken && (string(name) == "table" || string(name) == "tr")
		isBare = string(name) == "tr"
	}
	*h = htmlTables{tokens: h.tokens, isBare: isBare, row: gridRow{line: 1}}
	return true
}

func (h *htmlTables) records(yield func(gridRow, error) bool) {
	nested, inCode := 0, false
	for ended := false; !ended; {
		kind := h.tokens.Next()
		if kind == html.TextToken {
			if h.cell != nil && !inCode {
				h.text = append(h.text, bytes.ReplaceAll(h.tokens.Text(), []byte("\n"), []byte(" "))...)
			}
			continue
		}
		name, _ := h.tokens.TagName()
		tag, opens := atom.Lookup(name), kind == html.StartTagToken || kind == html.SelfClosingTagToken
		inCode = opens && (tag == atom.Script || tag == atom.Style)
		var err error
		switch {
		case errors.Is(h.tokens.Err(), html.ErrBufferExceeded), len(h.text) > maxRowSize:
			err = tooLong(h.row.line)
		case kind == html.ErrorToken && (h.cell != nil || h.col > 0):
			err = errors.New("the HTML ends inside a row, so the file is cut short")
		case kind == html.ErrorToken && !h.isBare:
			err = errors.New("the HTML ends inside a table, so the file is cut short; if it is whole, end it with </table>")
		case kind == html.ErrorToken, tag == atom.Table && !opens && nested == 0:
			ended = true
		case tag == atom.Table && opens && !h.hasRows:
			h.atNext = true
			return
		case tag == atom.Table && opens:
			nested++
		case tag == atom.Table:
			nested--
		case nested > 0 && (tag == atom.Td || tag == atom.Th):
			h.text = append(h.text, ' ')
		case tag == atom.Td || tag == atom.Th:
			err = h.closeCell()
			if opens {
				h.openCell()
			}
		case tag == atom.Br || tag == atom.P || tag == atom.Div || tag == atom.Li || tag == atom.Tr && nested > 0:
			h.text = append(h.text, '\n')
		}
		endsRow := ended || tag == atom.Tr && nested == 0
		if err == nil && endsRow {
			err = h.closeCell()
		}
		if err != nil {
			yield(gridRow{}, err)
			return
		}
		if endsRow && h.col > 0 && !yield(h.takeRow(), nil) {
			return
		}
	}
}

func (h *htmlTables) openCell() {
	after, _ := slices.BinarySearchFunc(h.spans, h.col, func(m merge, col int) int { return m.right - col })
	for ; after < len(h.spans) && h.spans[after].left <= h.col; after++ {
		h.col = max(h.col, h.spans[after].right+1)
	}
	h.cell = &merge{top: h.row.line, bottom: h.row.line, left: h.col, right: h.col}
	h.text = h.text[:0]
	for more := true; more; {
		var name, text []byte
		name, text, more = h.tokens.TagAttr()
		span, _ := strconv.Atoi(strings.TrimSpace(string(text)))
		switch further := min(max(span, 1), maxColumns) - 1; string(name) {
		case "colspan":
			h.cell.right = h.col + further
		case "rowspan":
			h.cell.bottom = h.row.line + further
		}
	}
}

func (h *htmlTables) closeCell() error {
	cell := h.cell
	if cell == nil {
		return nil
	}
	h.cell = nil
	h.col = cell.right + 1
	h.size += len(h.text)
	if cell.right >= maxColumns {
		return tooWide(h.row.line)
	}
	if h.size > maxRowSize {
		return tooLong(h.row.line)
	}
	cell.text = tidy(string(h.text))
	h.row.set(cell.left, cell.text)
	if cell.right > cell.left || cell.bottom > cell.top {
		h.row.merges = append(h.row.merges, *cell)
	}
	return nil
}

func (h *htmlTables) takeRow() gridRow {
	r := h.row
	all := slices.Concat(h.spans, r.merges)
	r.merges = slices.DeleteFunc(slices.Clone(all), func(m merge) bool { return m.text == "" })
	h.spans = slices.DeleteFunc(all, func(m merge) bool { return m.bottom <= r.line })
	slices.SortFunc(h.spans, func(m, n merge) int { return m.left - n.left })
	h.spans = h.spans[:min(len(h.spans), maxColumns)]
	h.row, h.size, h.col = gridRow{line: r.line + 1}, 0, 0
	h.hasRows = h.hasRows || r.filled() > 1
	r.literal = true
	return r
}
