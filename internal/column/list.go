package column

import (
	"strings"

	"github.com/wikitab/wikitab/internal/label"
	"github.com/wikitab/wikitab/internal/page"
	"github.com/wikitab/wikitab/internal/value"
)

// readParts types the columns of a list. Its items are cut already, so nothing is split, peeled or taken for a number.
func (r *Reader) readParts(columns []Column, table *page.Table, locale *value.Locale) {
	for i := range columns {
		c := &columns[i]
		c.style = locale.Style
		c.readHeader()
		r.split(c, table, i, nil, func(values []Value, cell *page.Cell) []Value { return c.appendPart(values, cell, locale) })
		if c.Key == label.Item {
			c.shareLinks()
			markNaming(columns[i : i+1])
		}
	}
}

func (c *Column) appendPart(values []Value, cell *page.Cell, locale *value.Locale) []Value {
	text := label.OneLine(cell.Text)
	v := Value{Whole: text, Core: text}
	switch {
	case text == "":
		return values
	case c.Key == label.ISBN:
		for isbn := range strings.SplitSeq(cell.Text, "\n") {
			values = append(values, Value{Whole: isbn, Core: isbn})
		}
		return values
	case c.Key == label.Year:
		if v.Parsed = locale.Parse(text, c.style); v.Parsed.Bare {
			v.Type = Year
		}
	case c.Key != label.Text && len(cell.Links) > 0 && cell.Struck == "":
		for _, link := range cell.Links {
			values = append(values, linkedName(text[link.Start:link.End], link.Title))
		}
		return values
	}
	return append(values, v)
}

func linkedName(text, title string) Value {
	v := Value{Whole: text, Core: text, Title: title, linked: true}
	if title != "" && !v.HidesList() {
		v.Type = Resource
	}
	if v.hidesResult() {
		v.Note = text
	}
	return v
}
