package extractor

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/field"
	"github.com/wikitab/wikitab/ontology"
	"github.com/wikitab/wikitab/settings"
)

// field is a declared field with its property.
type mappedField struct {
	field.Field
	property rdf.IRI
	term     *ontology.Property // of the property, if the ontology has it
	own      rdf.IRI            // takes the values that the property cannot
}

const (
	xsdDateTime = rdf.XSD + "dateTime"
	xsdBoolean  = rdf.XSD + "boolean"
)

// ranges are those that can take a value of a type.
var ranges = map[field.Type][]rdf.IRI{
	field.Text:    {xsdString, langString},
	field.Integer: {xsdInteger, xsdNonNegative, xsdPositive, xsdDecimal, xsdDouble, xsdFloat},
	field.Number:  {xsdDecimal, xsdDouble, xsdFloat},
	field.Date:    {xsdYear, xsdMonth, xsdDate, xsdDateTime},
	field.Boolean: {xsdBoolean},
}

func (p *project) resolveFields(terms *ontology.Ontology) (warnings []string, err error) {
	p.fields = map[string]*mappedField{}
	var faults []error
	for _, declared := range p.file.Fields {
		own := baseOf(p.file.Base) + "field/" + rdf.IRI(declared.Name)
		f := &mappedField{Field: declared.Field, property: own, own: own}
		if p.fields[f.Name] = f; f.Property == "" {
			continue
		}
		warning, err := CheckRule(settings.Rule{Property: f.Property}, false, terms, p.file.Selection.Chapter)
		if err == nil {
			resolved, _ := terms.Resolve(f.Property, p.file.Selection.Chapter)
			f.property, f.term = resolved.IRI, resolved.Property
			err = f.check()
			if resolved.Inverse {
				err = fmt.Errorf("%s is an inverse, which is for headers and sections, not for a field", f.Property)
			}
		}
		if err != nil {
			faults = append(faults, p.fault(declared.Line, err))
		} else if warning != "" {
			warnings = append(warnings, p.fault(declared.Line, errors.New(warning)).Error())
		}
	}
	return warnings, errors.Join(faults...)
}

func (f *mappedField) check() error {
	switch term := f.term; {
	case term == nil, term.Object && f.Type == field.IRI:
	case term.Object:
		return fmt.Errorf("%s links to a resource, and the field %s is of the type %s; give it the type iri, or a property such as dbp:%[2]s", f.Property, f.Name, f.Type)
	case f.Type == field.IRI, term.Range != "" && term.Range != anyLiteral && !slices.Contains(ranges[f.Type], term.Range):
		return fmt.Errorf("%s takes %s, and the field %s is of the type %s; change one of them", f.Property, ontology.Qualified(term.Range), f.Name, f.Type)
	}
	return nil
}

func (f *mappedField) asItIs(text, language string) rdf.Term {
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

// fit gives a value the datatype of the property's range, if it can have it.
func (f *mappedField) fit(term rdf.Term) (rdf.Term, bool) {
	if f.term == nil || f.term.Object || f.term.Range == "" || f.term.Range == anyLiteral || f.term.Range == langString {
		return term, true
	}
	switch datatype := f.term.Range; {
	case datatype == xsdString:
		return rdf.Text(term.Value, ""), true
	case f.Type == field.Date:
		return term, term.Datatype == datatype
	case (datatype == xsdNonNegative || datatype == xsdPositive) && term.Value[0] == '-', datatype == xsdPositive && term.Value == "0":
		return term, false
	}
	return rdf.Typed(term.Value, f.term.Range), true
}

func (w *pageWriter) fields(subject rdf.Term, values []field.Value) {
	for _, v := range values {
		f := w.project.fields[v.Field]
		term, fits := f.fit(f.asItIs(v.Text, w.page.Language))
		if fits {
			w.addOnce(subject, f.property, term, min(len(values), 20))
		} else {
			w.add(subject, f.own, term)
			w.leaveOut(Omission{Reason: Unfit, Section: f.Name}, 1, message.Shorten(v.Text, 60))
		}
	}
}
