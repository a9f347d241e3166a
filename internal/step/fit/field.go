package fit

import (
	"fmt"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/field"
	"github.com/wikitab/wikitab/ontology"
	"github.com/wikitab/wikitab/settings"
)

// Field is a declared field with its property.
type Field struct {
	field.Field
	IRI  rdf.IRI            // of the property
	Own  rdf.IRI            // takes the values that the property cannot
	term *ontology.Property // of the property, if the ontology has it
}

// ranges are those that can take a value of a type.
var ranges = map[field.Type][]rdf.IRI{
	field.Text:    {xsdString, langString},
	field.Integer: {xsdInteger, xsdNonNegative, xsdPositive, xsdDecimal, xsdDouble, xsdFloat},
	field.Number:  {xsdDecimal, xsdDouble, xsdFloat},
	field.Date:    {xsdYear, xsdMonth, xsdDate, xsdDateTime},
	field.Boolean: {xsdBoolean},
}

// NewField checks that a field's type suits its property. The warning says what is surprising about that, if anything.
func NewField(declared field.Field, own rdf.IRI, terms *ontology.Ontology, chapter wiki.Chapter) (f *Field, warning string, err error) {
	f = &Field{Field: declared, IRI: own, Own: own}
	if f.Property == "" {
		return f, "", nil
	}
	warning, err = CheckRule(settings.Rule{Property: f.Property}, false, terms, chapter)
	if err != nil {
		return nil, "", err
	}
	resolved, _ := terms.Resolve(f.Property, chapter)
	if resolved.Inverse {
		return nil, "", fmt.Errorf("%s is an inverse, which is for headers and sections, not for a field", f.Property)
	}
	f.IRI, f.term = resolved.IRI, resolved.Property
	return f, warning, f.check()
}

func (f *Field) check() error {
	switch term := f.term; {
	case term == nil, term.Object && f.Type == field.IRI:
	case term.Object:
		return fmt.Errorf("%s links to a resource, and the field %s is of the type %s; "+
			"give it the type iri, or a property such as dbp:%[2]s",
			f.Property, f.Name, f.Type)
	case f.Type == field.IRI, term.Range != "" && term.Range != anyLiteral && !slices.Contains(ranges[f.Type], term.Range):
		return fmt.Errorf("%s takes %s, and the field %s is of the type %s; change one of them",
			f.Property, ontology.Qualified(term.Range), f.Name, f.Type)
	}
	return nil
}

func (f *Field) asItIs(text, language string) rdf.Term {
	switch f.Type {
	case field.IRI:
		return rdf.IRI(text).Term()
	case field.Text:
		return rdf.Text(text, language)
	case field.Date:
		if strings.Contains(text, "T") {
			return rdf.Typed(text, xsdDateTime)
		}
		return rdf.Typed(text, ranges[f.Type][min(strings.Count(text[1:], "-"), 2)])
	default:
		return rdf.Typed(text, ranges[f.Type][0])
	}
}

// Convert gives a value the datatype of the property's range, if it can have it.
func (f *Field) Convert(text, language string) (rdf.Term, bool) {
	term := f.asItIs(text, language)
	if f.term == nil || f.term.Object || f.term.Range == "" || f.term.Range == anyLiteral || f.term.Range == langString {
		return term, true
	}
	switch datatype := f.term.Range; {
	case datatype == xsdString:
		return rdf.Text(term.Value, ""), true
	case f.Type == field.Date:
		return term, term.Datatype == datatype
	case !hasSignOf(datatype, term.Value):
		return term, false
	}
	return rdf.Typed(term.Value, f.term.Range), true
}
