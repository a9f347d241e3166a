package extractor

import (
	"cmp"
	"strings"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/column"
	"github.com/wikitab/wikitab/internal/model/value"
	"github.com/wikitab/wikitab/ontology"
	"github.com/wikitab/wikitab/settings"
)

const (
	xsdInteger     = rdf.XSD + "integer"
	xsdNonNegative = rdf.XSD + "nonNegativeInteger"
	xsdPositive    = rdf.XSD + "positiveInteger"
	xsdDecimal     = rdf.XSD + "decimal"
	xsdDouble      = rdf.XSD + "double"
	xsdFloat       = rdf.XSD + "float"
	xsdYear        = rdf.XSD + "gYear"
	xsdMonth       = rdf.XSD + "gYearMonth"
	xsdDate        = rdf.XSD + "date"
	xsdString      = rdf.XSD + "string"
	langString     = rdf.RDF + "langString"
	anyLiteral     = rdf.RDFS + "Literal"
)

// converted is a value in the form that a property takes.
type converted struct {
	term  rdf.Term // of a resource, the Value is still its title
	ok    bool
	lossy bool // the cell says more, as a season does beside its year
	whole bool // it is the value's whole text, so it has no note apart
}

func literal(lexical string, datatype rdf.IRI) converted {
	return converted{term: rdf.Typed(lexical, datatype), ok: true}
}

func (p *plan) convert(v *column.Value) converted {
	switch {
	case p.term == nil || p.term.Range == "" && !p.term.Object:
		return p.asForced(v)
	case p.forced != "" && !p.asForced(v).ok, p.forced == settings.TypeText && !takesText(p.term):
		return converted{}
	case p.term.Object && (p.unasked || p.takesNamed && p.forced == "") && !ontology.MayBe(v, p.term.Range),
		p.term.Object && p.forced == "" && v.HidesList():
		return converted{}
	case p.term.Object:
		return asResource(v)
	case p.Unscaled && (v.Type == column.Integer || v.Type == column.Decimal) && !v.Parsed.Scaled && p.unit == nil && !takesText(p.term):
		return converted{}
	case p.term.Unit != "":
		return p.asMeasure(v)
	}
	switch datatype := p.term.Range; datatype {
	case xsdInteger, xsdNonNegative, xsdPositive:
		return p.asInteger(v, datatype)
	case xsdDouble, xsdFloat, xsdDecimal:
		if isNumber(v.Parsed) && v.Parsed.Unit == nil {
			return literal(p.amount(v), datatype)
		}
	case xsdYear:
		return asYear(v)
	case xsdDate, xsdMonth, xsdDateTime:
		if date := asDate(v); date.term.Datatype == datatype {
			return date
		} else if day, time, ok := strings.Cut(date.term.Value, "T"); ok && datatype == xsdDate {
			date = literal(day, xsdDate)
			date.lossy = time != "00:00:00"
			return date
		}
	case xsdString:
		return asText(v, "")
	case langString:
		return asText(v, p.language)
	case anyLiteral:
		if own := p.asForced(v); own.term.Kind == rdf.Literal {
			return own
		}
		return asText(v, p.language)
	}
	return converted{}
}

func takesText(term *ontology.Property) bool {
	return term.Range == xsdString || term.Range == langString || term.Range == anyLiteral
}

// asForced gives the value the type that the rule sets, or else its own.
func (p *plan) asForced(v *column.Value) converted {
	switch p.forced {
	case settings.TypeText:
		text := asText(v, p.language)
		text.lossy = false // the link is unwanted
		return text
	case settings.TypeResource:
		return asResource(v)
	case settings.TypeYear:
		return asYear(v)
	case settings.TypeDate:
		return asDate(v)
	case settings.TypeNumber:
		if v.Parsed.Kind == value.Duration {
			return literal(v.Parsed.Lexical, rdf.DT+"second")
		}
		if !isNumber(v.Parsed) {
			return converted{}
		}
		return p.asNumber(v)
	}
	return p.asItIs(v)
}

// asItIs gives the value its column's type, which always works.
func (p *plan) asItIs(v *column.Value) converted {
	switch v.Type {
	case column.Resource:
		return asResource(v)
	case column.Integer, column.Decimal:
		return p.asNumber(v)
	case column.Year:
		return asYear(v)
	case column.Date:
		return asDate(v)
	default:
		return asText(v, p.language)
	}
}

func asResource(v *column.Value) converted {
	if v.Title == "" && isAddress(v.Whole) {
		return converted{term: rdf.IRI(v.Whole).Term(), ok: true, whole: true}
	}
	// The page of a year, or of a match behind its score, is a resource only if a rule asks.
	return converted{term: rdf.IRI(v.Title).Term(), ok: v.Title != "", lossy: v.Type != column.Resource}
}

func asText(v *column.Value, language string) converted {
	if v.Type == column.Resource {
		return converted{term: rdf.Text(v.Core, language), ok: true, lossy: true}
	}
	return converted{term: rdf.Text(v.Whole, language), ok: true, whole: true, lossy: v.Type != column.Text}
}

func asYear(v *column.Value) converted {
	switch parsed := v.Parsed; {
	case parsed.Kind == value.Year:
		return literal(parsed.Lexical, xsdYear)
	case parsed.Kind == value.Number && parsed.Bare && len(parsed.Lexical) == 4:
		return literal(parsed.Lexical, xsdYear)
	case parsed.Kind == value.Number && parsed.Bare && len(parsed.Lexical) == 3:
		return literal("0"+parsed.Lexical, xsdYear)
	case parsed.Kind == value.Season || parsed.Kind == value.Date || parsed.Kind == value.Month:
		year := literal(parsed.Lexical[:4], xsdYear)
		year.lossy = true
		return year
	}
	return converted{}
}

func asDate(v *column.Value) converted {
	switch v.Parsed.Kind {
	case value.Date:
		if strings.Contains(v.Parsed.Lexical, "T") {
			return literal(v.Parsed.Lexical, xsdDateTime)
		}
		return literal(v.Parsed.Lexical, xsdDate)
	case value.Month:
		return literal(v.Parsed.Lexical, xsdMonth)
	case value.Season:
		return converted{}
	default:
		return asYear(v)
	}
}

func isNumber(v value.Value) bool {
	return v.Kind == value.Number || v.Kind == value.Ordinal || v.Kind == value.Code
}

// asNumber keeps the number as the page has it. What its header says of it stays in the dbp: name.
func (p *plan) asNumber(v *column.Value) converted {
	unit := cmp.Or(v.Parsed.Unit, p.unit)
	if p.Measured { // beside "100 ft", a bare number must say that it is in the header's metres
		unit = cmp.Or(unit, p.Unit)
	}
	switch {
	case unit != nil && !v.Parsed.Percent:
		return literal(p.amount(v), rdf.DT+rdf.IRI(unit.Name))
	case v.Type == column.Decimal || !v.Parsed.IsWhole():
		return literal(v.Parsed.Lexical, xsdDecimal)
	}
	return literal(v.Parsed.Lexical, xsdInteger)
}

// amount is the number in ones, where its header counts in thousands or millions.
func (p *plan) amount(v *column.Value) string {
	if v.Parsed.Scaled || v.Parsed.Percent {
		return v.Parsed.Lexical
	}
	return value.Scale(v.Parsed.Lexical, p.Power)
}

func (p *plan) asInteger(v *column.Value, datatype rdf.IRI) converted {
	if !isNumber(v.Parsed) || v.Parsed.Unit != nil || p.Unit != nil || v.Parsed.Percent {
		return converted{}
	}
	whole, fraction, _ := strings.Cut(p.amount(v), ".")
	if strings.Trim(fraction, "0") != "" || datatype != xsdInteger && whole[0] == '-' || datatype == xsdPositive && whole == "0" {
		return converted{}
	}
	integer := literal(whole, datatype)
	integer.lossy = v.Parsed.Kind == value.Code
	return integer
}

// asMeasure converts to the property's unit. A number whose unit nobody states cannot be.
func (p *plan) asMeasure(v *column.Value) converted {
	var lexical string
	unit := cmp.Or(v.Parsed.Unit, p.unit, p.Unit)
	switch {
	case v.Parsed.Kind == value.Duration:
		lexical, unit = p.clockSeconds(v), value.UnitNamed("second")
	case v.Parsed.Kind != value.Number || v.Parsed.Percent || unit == nil:
		return converted{}
	default:
		lexical = p.amount(v)
	}
	if p.term.Unit == ontology.Currency {
		if unit.Dimension != value.Currency {
			return converted{}
		}
		return literal(lexical, rdf.DT+rdf.IRI(unit.Name))
	}
	to := value.UnitNamed(p.term.Unit)
	if to == nil {
		return converted{}
	}
	// Of "6 ft 6 in (1.98 m)", the figure that the page gives in metres is the one to state in metres.
	if noted := p.Parse(v.Note, p.language); noted.Unit == to && unit != to && unit.Dimension == to.Dimension {
		measure := literal(noted.Lexical, p.term.Range)
		measure.lossy = true
		return measure
	}
	if lexical, ok := unit.Convert(lexical, to); ok {
		return literal(lexical, p.term.Range)
	}
	return converted{}
}

// clockSeconds reads 1:45 as minutes and seconds, unless the rule or the header says that it counts hours.
func (p *plan) clockSeconds(v *column.Value) string {
	if hour := value.UnitNamed("hour"); cmp.Or(p.unit, p.Unit) == hour && strings.Count(v.Core, ":") == 1 {
		seconds, _ := value.UnitNamed("minute").Convert(v.Parsed.Lexical, value.UnitNamed("second"))
		return seconds
	}
	return v.Parsed.Lexical
}
