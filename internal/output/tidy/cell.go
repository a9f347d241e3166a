package tidy

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/wire"
	"github.com/wikitab/wikitab/internal/model/emit"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/value"
)

// separator stands between the values of one cell. No IRI holds it.
const separator = "|"

// class is the sort of a cell's value. A file's column takes its type from the classes of all its cells.
type class uint8

const (
	noValue class = iota
	text          // or several values
	things        // one or more names, each with its link
	integer
	decimal
	double
	year
	month
	date
	dateTime
	classCount
)

// datatypes are XML Schema's names for the classes that have a type. A day without a year, or a time, stays text.
var datatypes = [classCount]string{
	integer: "integer", decimal: "decimal", double: "double", year: "gYear", month: "gYearMonth", date: "date", dateTime: "dateTime",
}

func (c class) isNumber() bool { return c >= integer && c <= year }
func (c class) isDate() bool   { return c >= year }

// part is one of the texts that a cell has. Those from unitPart on each get a column, if any cell has them.
type part uint8

const (
	wordsPart   part = iota // its values as text
	lexicalPart             // its one value, if that has a type
	unitPart
	iriPart
	urlPart
	startPart
	endPart
	latitudePart
	longitudePart
	gapPart
	textPart // the page's words, if the other parts do not say all that they do
	partCount
)

// cell is a cell of the spool.
type cell struct {
	class   class
	isLossy bool // its words say more than its lexical form
	parts   [partCount]string
}

func newCell(content *emit.Content) (c cell) {
	if content.SaysMore {
		c.parts[textPart] = content.Text
	}
	switch values := content.Values; {
	case len(values) == 1:
		c.setValue(&values[0], content.Text)
	case len(values) == 2 && isConversion(&values[0], &values[1]):
		c.setValue(&values[0], content.Text)
		c.parts[textPart] = content.Text
	case len(values) > 1:
		c.setValues(content)
	}
	for _, link := range content.Links {
		c.addLink(string(link), len(content.Values))
	}
	c.parts[urlPart] = strings.Join(content.URLs, separator)
	c.parts[wordsPart], c.parts[textPart] = header.OneLine(c.parts[wordsPart]), header.OneLine(c.parts[textPart])
	return c
}

// isConversion finds one measure in two units, as 14,505 ft above 4421 m.
func isConversion(first, second *emit.Value) bool {
	const tolerance = 0.05 // both are rounded
	from, to := value.UnitNamed(first.Unit), value.UnitNamed(second.Unit)
	if from == nil || to == nil || from == to || from.Dimension != to.Dimension {
		return false
	}
	converted, _ := from.Convert(first.Lexical, to)
	got, errGot := strconv.ParseFloat(converted, 64)
	want, errWant := strconv.ParseFloat(second.Lexical, 64)
	return errGot == nil && errWant == nil && math.Abs(got-want) <= tolerance*math.Abs(want)
}

func (c *cell) setValue(v *emit.Value, pageText string) {
	c.class = text
	c.parts[wordsPart], c.parts[iriPart] = v.Text, string(v.Link)
	c.parts[startPart], c.parts[endPart] = v.Start, v.End
	c.parts[latitudePart], c.parts[longitudePart], c.parts[gapPart] = v.Latitude, v.Longitude, v.Gap
	typed := class(max(slices.Index(datatypes[:], v.Datatype), 0))
	switch {
	case typed != noValue:
		c.class, c.isLossy = typed, v.Whole != ""
		c.parts[wordsPart], c.parts[lexicalPart], c.parts[unitPart] = cmp.Or(v.Whole, v.Text), v.Lexical, v.Unit
		return
	case v.Gap != "": // it says nothing of its column's type: the winner's time does
		c.class = noValue
	case v.IsThing:
		c.class = things
	}
	if v.Whole != "" {
		c.parts[textPart] = pageText
	}
}

// setValues keeps each link at the place of its value.
func (c *cell) setValues(content *emit.Content) {
	c.class = things
	words, links := make([]string, len(content.Values)), make([]string, len(content.Values))
	hasLink := false
	for i := range content.Values {
		v := &content.Values[i]
		words[i], links[i] = v.Text, string(v.Link)
		hasLink = hasLink || v.Link != ""
		if !v.IsThing {
			c.class = text
		}
		if v.Whole != "" || strings.Contains(v.Text, separator) {
			c.parts[textPart] = content.Text
		}
	}
	c.parts[wordsPart] = strings.Join(words, separator)
	if hasLink {
		c.parts[iriPart] = strings.Join(links, separator)
	}
}

// addLink adds one that belongs to no value, after the places of those that do.
func (c *cell) addLink(link string, values int) {
	if c.class == things {
		c.class = text
	}
	switch {
	case c.parts[iriPart] != "":
		c.parts[iriPart] += separator + link
	case values > 1:
		c.parts[iriPart] = strings.Repeat(separator, values) + link
	default:
		c.parts[iriPart] = link
	}
}

func (c *cell) isEmpty() bool { return c.parts == [partCount]string{} }

// A cell starts with one number: its class, whether it is lossy, and a bit for each part that follows.
const (
	classBits = 4
	lossyBit  = 1 << classBits
	firstPart = lossyBit << 1
)

func (c *cell) write(w *wire.Writer) {
	flags := int(c.class) | count.If(c.isLossy)*lossyBit
	for i, part := range &c.parts {
		flags |= count.If(part != "") * firstPart << i
	}
	w.Int(flags)
	for _, part := range &c.parts {
		if part != "" {
			w.Text(part)
		}
	}
}

func (c *cell) read(r *wire.Reader) {
	flags := r.Int()
	*c = cell{class: class(flags % lossyBit), isLossy: flags&lossyBit != 0}
	if c.class >= classCount {
		c.class = noValue
		r.Fail()
	}
	for i := range c.parts {
		if flags&(firstPart<<i) != 0 {
			c.parts[i] = r.Text()
		}
	}
}
