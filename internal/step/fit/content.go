package fit

import (
	"cmp"
	"strings"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/column"
	"github.com/wikitab/wikitab/internal/model/emit"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/node"
	"github.com/wikitab/wikitab/internal/model/value"
	"github.com/wikitab/wikitab/settings"
)

// This file gives columns and cells the form that outputs of rows take, in which a unit stands apart from its number.

// Describe names the column for such an output.
func (c *Column) Describe() emit.Column {
	described := emit.Column{Header: c.Key, Label: c.label(), Property: c.Property}
	if c.Inverse || c.Term != nil && c.Term.Unit != "" && !c.convertsUnit() {
		described.Property = c.Own
	}
	return described
}

func (c *Column) label() string {
	const mostUnitWords = 3
	name := c.Name()
	if c.SaysPercent && len(header.Words(name)) == 1 && !strings.Contains(name, "%") {
		return "%" // which "Percentage" is
	}
	open := strings.LastIndexByte(name, '(')
	if c.Unit == nil && c.Power == 0 || open <= 0 || !strings.HasSuffix(name, ")") {
		return name
	}
	bracket := name[open:]
	if len(header.Words(bracket)) > mostUnitWords || c.Power == 0 && strings.ContainsAny(bracket, "01456789") { // a year, but not km2
		return name
	}
	return strings.TrimSpace(name[:open])
}

// convertsUnit is true of a property for measures that the user has chosen. Else a number stays in the page's unit.
func (c *Column) convertsUnit() bool { return c.isChosen && c.Term != nil && c.Term.Unit != "" }

// ReadContent fills in what a cell says, and uses the content's memory again.
// Linked has the titles that an index has found for plain values, and may be nil.
func (c *Column) ReadContent(content *emit.Content, cell *column.Cell, d *node.Document, linked map[*column.Value]string) {
	*content = emit.Content{Values: content.Values[:0], Links: content.Links[:0], URLs: content.URLs[:0]}
	if cell.Source != nil {
		content.Text = cell.Source.Text
	}
	content.SaysMore = cell.Across != "" || cell.Struck != ""
	wantsLinks := c.Forced != settings.TypeText
	for i := range cell.Values {
		v := &cell.Values[i]
		plain := c.plainValue(v)
		if title := cmp.Or(linked[v], v.Title); title != "" && wantsLinks {
			plain.Link = rdf.IRI(d.Link(title).Value)
			plain.IsThing = linked[v] != "" || v.Type == column.Resource && !v.Oblique
		}
		content.Values = append(content.Values, plain)
	}
	for i := range cell.Extras {
		extra := &cell.Extras[i]
		content.SaysMore = content.SaysMore || extra.Role == column.DetailRole
		switch {
		case extra.Role == column.URLRole || extra.Role == column.ImageRole:
			content.URLs = append(content.URLs, extra.Value.Whole)
		case extra.Value.Title != "" && wantsLinks:
			content.Links = append(content.Links, rdf.IRI(d.Link(extra.Value.Title).Value))
		}
	}
}

func (c *Column) plainValue(v *column.Value) emit.Value {
	converted := c.asForced(v)
	if c.convertsUnit() {
		converted = c.Convert(v)
	}
	isTyped := converted.OK && converted.Term.Kind == rdf.Literal && converted.Term.Datatype != ""
	if !isTyped && v.Type != column.Resource {
		return c.textValue(v)
	}
	plain := emit.Value{Text: v.Core, Note: v.Note}
	isScaled := isTyped && c.Power != 0 && !v.Parsed.Scaled
	if v.Whole != v.Core || isTyped && (converted.IsLossy || v.Parsed.Tied) || isScaled {
		plain.Whole = v.Whole
	}
	switch {
	case !isTyped:
	case v.Type == column.Gap:
		plain.Gap = converted.Term.Value
	default:
		c.setLiteral(&plain, v, converted.Term)
	}
	return plain
}

// textValue keeps a text whole, as a triple does, since its brackets may belong to it.
func (c *Column) textValue(v *column.Value) emit.Value {
	plain := emit.Value{Text: v.Whole}
	switch {
	case !v.HasParts || c.Forced != "":
	case v.Parsed.Kind == value.Position:
		plain.Latitude, plain.Longitude = v.Parsed.LatLong()
	default:
		plain.Start, plain.End = v.Parsed.Ends()
	}
	return plain
}

func (c *Column) setLiteral(plain *emit.Value, v *column.Value, term rdf.Term) {
	unit, hasUnit := strings.CutPrefix(string(term.Datatype), string(rdf.DT))
	plain.Lexical = term.Value
	switch {
	case hasUnit:
		plain.Unit = unit
	case c.convertsUnit():
		plain.Unit = c.Term.Unit
	case term.Datatype != xsdInteger && term.Datatype != xsdDecimal:
		plain.Datatype = strings.TrimPrefix(string(term.Datatype), string(rdf.XSD))
		return
	case v.Parsed.Percent:
		plain.Unit = emit.Percent
	case c.SaysPercent: // such a header also stands over fractions, as .552
	default: // a triple leaves the header's unit and scale in the property's name
		plain.Lexical = c.amount(v)
		if c.Unit != nil {
			plain.Unit = c.Unit.Name
		}
	}
	switch {
	case strings.ContainsAny(plain.Lexical, "eE"):
		plain.Datatype = "double"
	case strings.Contains(plain.Lexical, "."):
		plain.Datatype = "decimal"
	default:
		plain.Datatype = "integer"
	}
}
