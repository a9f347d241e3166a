package extracted

import (
	"slices"
	"time"

	"github.com/wikitab/wikitab/internal/data/search"
	"github.com/wikitab/wikitab/internal/model/value"
)

// The fields that every finding has, and that are always facets.
const (
	PageField    = "page"
	SectionField = "section"
	KindField    = "kind"
)

// PlaceFields lists them.
func PlaceFields() []string { return []string{PageField, SectionField, KindField} }

// Role is what a resource is in a finding.
type Role byte

// The roles. Of two, the greater says more about the resource.
const (
	Named Role = 1 + iota
	Object
	Subject
)

// Tag is the word of the findings in which a resource has the role.
func (r Role) Tag(iri string) string { return search.Tag(string(rune(r)) + iri) }

// AppendFields adds what the index has of a finding.
func (f *Finding) AppendFields(fields []search.Field, keys search.Keys) []search.Field {
	fields = append(fields,
		search.Field{Name: PageField, Text: f.Page, Use: search.FilterOnly, IsTyped: true},
		search.Field{Name: SectionField, Text: f.Heading, Use: search.FilterOnly, IsTyped: true},
		search.Field{Name: KindField, Text: f.Kind, Use: search.FilterOnly, IsTyped: true},
		search.Field{Text: f.Name, Use: search.Heading},
		search.Field{Text: f.Sentence, Use: search.Context},
	)
	for i := range f.Cells {
		fields = f.Cells[i].appendFields(fields, keys)
	}
	if f.Kind == ProseKind {
		fields = f.appendTitles(fields, keys)
	}
	for _, text := range []string{f.Page, f.Section, f.Caption} {
		fields = append(fields, search.Field{Text: text, Use: search.Context})
	}
	return f.appendRoles(fields)
}

// appendTitles lets a filter find a fact by the titles of its ends, since a sentence has "Prague, Czechoslovakia" or a full name.
func (f *Finding) appendTitles(fields []search.Field, keys search.Keys) []search.Field {
	for _, cell := range f.Cells {
		if len(cell.Values) == 0 || cell.Values[0].Link == "" {
			continue
		}
		title := NameOf(cell.Values[0].Link)
		for _, name := range []string{cell.Header, FieldName(LocalName(cell.Property), keys)} {
			if name != "" && title != cell.Text {
				fields = append(fields, search.Field{Name: name, Text: title, Use: search.Alias, IsTyped: true})
			}
		}
	}
	return fields
}

// RowTag is the word of the findings that a spreadsheet's row has given.
func RowTag(document string) string { return search.Tag("row " + document) }

// AppendSheetFields adds what the index has of a finding of Sheets, which no words or filters find.
func (f *Finding) AppendSheetFields(fields []search.Field) []search.Field {
	return f.appendRoles(append(fields, search.Field{Text: RowTag(f.ID), Use: search.WholeWord}))
}

func (f *Finding) appendRoles(fields []search.Field) []search.Field {
	for _, cell := range f.Cells {
		for _, v := range cell.Values {
			fields = appendTag(fields, Named, v.Link)
		}
	}
	for _, s := range f.Statements {
		fields = appendTag(fields, Subject, s.Subject)
		fields = appendTag(fields, Object, s.Object)
	}
	return appendTag(fields, Named, f.Thing)
}

func appendTag(fields []search.Field, role Role, iri string) []search.Field {
	if iri == "" {
		return fields
	}
	return append(fields, search.Field{Text: role.Tag(iri), Use: search.WholeWord})
}

// FieldName is the name by which a column is filtered. It differs from a header that is the name of another filter.
func FieldName(header string, keys search.Keys) string {
	switch keys.Of(header) {
	case PageField, SectionField, KindField, search.DatasetField:
		return header + " (column)"
	}
	return header
}

func (c *Cell) appendFields(fields []search.Field, keys search.Keys) []search.Field {
	name, use := FieldName(c.Header, keys), search.FilterOnly
	if c.IsExcerpt {
		use = search.Alias
	}
	fields = c.appendValues(fields, name, use)
	// The property's name finds the columns of one meaning under all their headers.
	if property := FieldName(LocalName(c.Property), keys); property != "" && keys.Of(property) != keys.Of(name) {
		fields = c.appendValues(fields, property, search.Alias)
	}
	fields = append(fields, search.Field{Text: c.Text})
	for _, v := range c.Values {
		if v.Link != "" {
			fields = append(fields, search.Field{Text: NameOf(v.Link), Use: search.Context})
		}
		if v.Plain != "" {
			fields = append(fields, search.Field{Text: otherSpelling(v), Use: search.Context})
		}
	}
	return fields
}

// otherSpelling finds 75,000 as 75000, and 2018-03-10 as 10 March 2018.
func otherSpelling(v Value) string {
	if v.Text != v.Plain {
		return v.Plain
	}
	if day, err := time.Parse(time.DateOnly, v.Plain); err == nil {
		return day.Format("2 January 2006")
	}
	return ""
}

// appendValues gives the cell as one value or, if it lists several, each of them.
func (c *Cell) appendValues(fields []search.Field, name string, use search.Use) []search.Field {
	values := c.Values
	if links := slices.IndexFunc(values, func(v Value) bool { return v.Text == "" }); links >= 0 {
		values = values[:links]
	}
	if len(values) == 0 {
		if value.IsBlank(c.Text) { // which is neither offered as a facet's value, nor found by *
			return fields
		}
		return append(fields, search.Field{Name: name, Text: c.Text, Use: use, IsTyped: true})
	}
	for _, v := range values {
		if len(values) == 1 {
			v.Text = c.Text
		}
		fields = append(fields, search.Field{Name: name, Text: v.Text, Use: use, IsTyped: true, Amount: search.PlainAmount(v.Plain)})
	}
	return fields
}
