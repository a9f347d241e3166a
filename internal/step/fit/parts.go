package fit

import (
	"strings"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/column"
	"github.com/wikitab/wikitab/internal/model/value"
)

// Part is a piece of a value that has a property of its own, such as the start of a span.
type Part struct {
	Property rdf.IRI
	Term     rdf.Term
}

// Parts gives what a value says beside its one literal. If they replace it, they say all that the literal would.
// A rule that sets a type gets just that, and a property that the user chose keeps its literal.
func (c *Column) Parts(v *column.Value) (parts []Part, replace bool) {
	switch {
	case c.Forced != "" || v.Type == column.Resource:
		return nil, false
	case v.Type == column.Gap:
		parts, replace = []Part{c.part("Gap", c.AsItIs(v).Term)}, true
	case v.Type != column.Text && v.Parsed.Tied:
		return []Part{c.part("Tied", rdf.Typed("true", xsdBoolean))}, false
	case v.Type != column.Text && v.Parsed.Percent && !c.SaysPercent:
		if c.Property != c.Own && c.Convert(v).OK {
			return nil, false
		}
		parts, replace = []Part{c.part("Percent", c.AsItIs(v).Term)}, true
	case v.HasParts && v.Parsed.Kind == value.Position:
		parts, replace = c.degrees(v), true
	case v.HasParts:
		parts = c.ends(v)
		replace = len(parts) == 2 && v.Parsed.Kind == value.Span // a season is a name too
	}
	isKeptByRule := c.isChosen && c.Property == c.Own
	return parts, replace && !isKeptByRule
}

// part names a piece after its column, apart from the names of the other columns.
func (c *Column) part(suffix string, term rdf.Term) Part {
	property, ok := c.partNames[suffix]
	if !ok {
		if c.partNames == nil {
			c.partNames = map[string]rdf.IRI{}
		}
		property = c.names.Claim(c.Own+rdf.IRI(suffix), c)
		c.partNames[suffix] = property
	}
	return Part{property, term}
}

func (c *Column) degrees(v *column.Value) (parts []Part) {
	latitude, longitude := v.Parsed.LatLong()
	for _, axis := range [...][2]string{{"Lat", latitude}, {"Long", longitude}} {
		name, degrees := axis[0], rdf.Typed(axis[1], xsdFloat) // the datatype of DBpedia's own coordinates
		switch {
		case degrees.Value == "":
		case c.Locating:
			parts = append(parts, Part{rdf.Geo + rdf.IRI(strings.ToLower(name)), degrees})
		default:
			parts = append(parts, c.part(name, degrees))
		}
	}
	return parts
}

// Coordinate is Convert for geo:lat and geo:long, which each take their half of a position, or a plain number.
func (c *Column) Coordinate(v *column.Value) Converted {
	isLatitude := c.Property == rdf.Geo+"lat"
	switch {
	case !isLatitude && c.Property != rdf.Geo+"long":
		return c.Convert(v)
	case v.Parsed.Kind == value.Number && v.Parsed.Unit == nil && !v.Parsed.Percent:
		return literal(v.Parsed.Lexical, xsdFloat)
	case v.Parsed.Kind != value.Position:
		return Converted{}
	}
	latitude, degrees := v.Parsed.LatLong()
	if isLatitude {
		degrees = latitude
	}
	return Converted{Term: rdf.Typed(degrees, xsdFloat), OK: degrees != "", IsLossy: true}
}

func (c *Column) ends(v *column.Value) []Part {
	start, end := v.Parsed.Ends()
	parts := []Part{c.part("Start", timeTerm(start))}
	if end != "" {
		parts = append(parts, c.part("End", timeTerm(end)))
	}
	return parts
}

// timeTerm gives a year, a month, a date or a day its datatype, which its form shows.
func timeTerm(lexical string) rdf.Term {
	byDashes := [...]rdf.IRI{xsdYear, xsdMonth, xsdDate, xsdMonthDay}
	isBeforeEra := strings.LastIndexByte(lexical, '-') == 0
	if isBeforeEra {
		return rdf.Typed(lexical, xsdYear)
	}
	return rdf.Typed(lexical, byDashes[strings.Count(lexical, "-")])
}

// Note gives a value's note: as text under the property for notes, unless it is a number or a date.
func (c *Column) Note(v *column.Value, property rdf.IRI) Part {
	if v.Noted == nil {
		return Part{property, rdf.Text(v.Note, c.Language)}
	}
	bare := Column{Column: &noHeader} // the unit of the header or the rule is not the note's
	term := bare.AsItIs(&v.Noted.Value).Term
	switch {
	case v.Noted.IsAge:
		return c.part("Age", term)
	case v.Noted.Parsed.Percent:
		return c.part("NotePercent", term)
	}
	return Part{property, term}
}

var noHeader column.Column
