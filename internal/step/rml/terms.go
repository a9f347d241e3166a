package rml

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/shopspring/decimal"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/rdf"
)

// appendTerms adds the terms that a map makes of a record. A fault goes to w.err.
func (w *worker) appendTerms(dst []rdf.Term, m *termMap, from *iteration) []rdf.Term {
	if m.constant != nil && m.datatype == nil && m.language == nil {
		return append(dst, *m.constant)
	}
	if m.join != nil {
		return w.appendJoined(dst, m.join, from)
	}
	if m.constant == nil && m.reference == nil && m.template == nil {
		return append(dst, w.newBlank(m, from, 0))
	}
	start := len(w.values) // a datatype or language map uses the same stack
	w.values = w.appendValues(w.values, m, from)
	for _, v := range w.values[start:] {
		switch m.kind {
		case rdf.Resource:
			dst = w.appendIRI(dst, m, v.text, from)
		case rdf.Blank:
			dst = append(dst, rdf.Term{Kind: rdf.Blank, Value: w.scope + "v" + v.text})
		case rdf.Literal:
			dst = w.appendLiteral(dst, m, v, from)
		}
	}
	w.values = w.values[:start]
	return dst
}

func (w *worker) appendValues(dst []value, m *termMap, from *iteration) []value {
	var err error
	switch {
	case m.constant != nil:
		dst = append(dst, value{text: m.constant.Value})
	case m.reference != nil:
		dst, err = m.reference.appendValues(dst, from)
	default:
		dst, err = w.expand(dst, m.template, m.encoding, from)
	}
	if err != nil {
		w.fail(m, from, err)
	}
	return dst
}

// newBlank is the same node whenever the record is read, as a join needs.
func (w *worker) newBlank(m *termMap, from *iteration, n int) rdf.Term {
	return rdf.Term{Kind: rdf.Blank, Value: w.scope + "m" + strconv.Itoa(m.id) + "r" + strconv.Itoa(from.number) + "n" + strconv.Itoa(n)}
}

func (w *worker) appendIRI(dst []rdf.Term, m *termMap, text string, from *iteration) []rdf.Term {
	if !rdf.HasScheme(text) {
		if m.owner.base == "" && m.template != nil {
			w.fail(m, from, noBaseFor(text)) // the mapping's fault, in any dialect
			return dst
		}
		text = string(m.owner.base) + text
	}
	err := rdf.ValidIRI(text)
	switch {
	case err == nil:
		return append(dst, rdf.IRI(text).Term())
	case !rdf.HasScheme(text):
		err = noBaseFor(text)
	case m.repairs:
		return append(dst, rdf.Repair(text).Term())
	}
	if m.owner.source.dialect == core && !w.mapping.settings.SkipInvalid {
		w.fail(m, from, InvalidValueError{err})
	} else {
		w.skip(m, from, err)
	}
	return dst
}

func (w *worker) appendLiteral(dst []rdf.Term, m *termMap, v value, from *iteration) []rdf.Term {
	describer := cmp.Or(m.language, m.datatype)
	if describer == nil {
		if m.owner.source.dialect != core {
			v.datatype = ""
		}
		return append(dst, rdf.Typed(v.text, v.datatype))
	}
	start := len(dst)
	dst = w.appendTerms(dst, describer, from)
	if len(dst) == start { // the record has no language or datatype, which is no reason to lose its value
		return append(dst, rdf.Text(v.text, ""))
	}
	descriptions := dst[start:]
	dst = dst[:start] // each literal takes the place of its description
	for _, description := range descriptions {
		literal, err := v.described(description.Value, m.language != nil)
		switch {
		case err == nil:
			dst = append(dst, literal)
		case w.mapping.settings.SkipInvalid:
			w.skip(m, from, err)
		default:
			w.fail(m, from, InvalidValueError{err})
		}
	}
	return dst
}

// InvalidValueError is a fault in one value of the data, which Settings.SkipInvalid would leave out.
type InvalidValueError struct{ error }

// described gives a value its language or its datatype.
func (v value) described(description string, isLanguage bool) (rdf.Term, error) {
	if isLanguage && !rdf.ValidLanguage(description) {
		return rdf.Term{}, badLanguage(description)
	}
	if isLanguage {
		return rdf.Text(v.text, description), nil
	}
	literal := v.as(rdf.IRI(description))
	if !rdf.WellTyped(literal.Value, literal.Datatype) {
		return rdf.Term{}, illTyped(v.text, literal.Datatype)
	}
	return literal, nil
}

// as types a value. JSON's 1e-05 is a decimal and its 3.0 an integer, but XSD does not let them be written so.
func (v value) as(datatype rdf.IRI) rdf.Term {
	const mostDigits = 400 // beyond any double
	if v.datatype == rdf.XSD+"double" && !rdf.WellTyped(v.text, datatype) {
		if number, err := decimal.NewFromString(v.text); err == nil && max(number.Exponent(), -number.Exponent()) < mostDigits {
			v.text = number.String()
		}
	}
	return rdf.Typed(v.text, datatype)
}

func shown(text string) string { return strconv.Quote(message.Shorten(text, 80)) }

func noBaseFor(text string) error {
	return fmt.Errorf("%s is a relative IRI; give the mapping a @base, or use --base", shown(text))
}

func badLanguage(tag string) error {
	return fmt.Errorf("%s is not a language tag, such as en or pt-BR", shown(tag))
}

func illTyped(text string, datatype rdf.IRI) error {
	return fmt.Errorf("%s is not a valid %s", shown(text), strings.Replace(string(datatype), string(rdf.XSD), "xsd:", 1))
}
