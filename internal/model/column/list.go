package column

import (
	"strings"

	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/value"
)

// readParts types the columns of a list. Its items are cut already, so nothing is split, peeled or taken for a number.
func (r *Reader) readParts(columns []Column, table *doc.Table, locale *value.Locale) {
	for i := range columns {
		c := &columns[i]
		c.style = locale.Style
		c.readHeader()
		r.split(c, table, i, nil, func(values []Value, cell *doc.Cell, _ *Cell) []Value { return c.appendPart(values, cell, locale) })
		if c.Key == header.Item {
			c.shareLinks()
			markNaming(columns[i : i+1])
		}
	}
}

func (c *Column) appendPart(values []Value, cell *doc.Cell, locale *value.Locale) []Value {
	text := header.OneLine(cell.Text)
	v := Value{Whole: text, Core: text}
	switch {
	case text == "":
		return values
	case c.Key == header.ISBN:
		for isbn := range strings.SplitSeq(cell.Text, "\n") {
			values = append(values, Value{Whole: isbn, Core: isbn})
		}
		return values
	case c.Key == header.Year:
		v.Parsed = locale.Parse(text, c.style)
		if v.Parsed.Bare {
			v.Type = Year
		}
	case c.Key != header.Text && len(cell.Links) > 0 && cell.Struck == "":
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
