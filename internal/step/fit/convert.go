package fit

import (
	"cmp"
	"strings"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/column"
	"github.com/wikitab/wikitab/internal/model/node"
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
	xsdMonthDay    = rdf.XSD + "gMonthDay"
	xsdDuration    = rdf.XSD + "duration"
	xsdTime        = rdf.XSD + "time"
	xsdDate        = rdf.XSD + "date"
	xsdDateTime    = rdf.XSD + "dateTime"
	xsdBoolean     = rdf.XSD + "boolean"
	xsdString      = rdf.XSD + "string"
	langString     = rdf.RDF + "langString"
	anyLiteral     = rdf.RDFS + "Literal"
)

// Converted is a value in the form that a property takes.
type Converted struct {
	Term    rdf.Term // of a resource, the Value is still its title
	OK      bool
	IsLossy bool // the cell says more, as a season does beside its year
	IsWhole bool // it is the value's whole text, so it has no note apart
}

func literal(lexical string, datatype rdf.IRI) Converted {
	return Converted{Term: rdf.Typed(lexical, datatype), OK: true}
}

// isOfOtherClass finds a link that a suggested property cannot take, as a football club under dbo:city.
func (c *Column) isOfOtherClass(v *column.Value) bool {
	if c.adviser == nil || v.Title == "" || c.Term.Range == "" {
		return false
	}
	return c.adviser.Excludes(v.Title, c.Term.Range) || v.LinksToTeamOfPlace() && c.adviser.ExcludesTeams(c.Term.Range)
}

// Convert gives a value in the form that the property takes, if it can have it.
func (c *Column) Convert(v *column.Value) Converted {
	switch {
	case c.Term == nil && c.Forced == "":
		return c.AsItIs(v)
	case c.Term == nil || c.Term.Range == "" && !c.Term.Object:
		return c.asForced(v)
	case c.Forced != "" && !c.asForced(v).OK, c.Forced == settings.TypeText && !c.Term.TakesText():
		return Converted{}
	case c.Term.Object && (c.IsSuggested || c.takesNamed && c.Forced == "") && !ontology.MayBe(v, c.Term.Range),
		c.Term.Object && c.Forced == "" && (v.HidesList() || c.isOfOtherClass(v)):
		return Converted{}
	case c.Term.Object:
		return asResource(v)
	case c.Unscaled && (v.Type == column.Integer || v.Type == column.Decimal) && !v.Parsed.Scaled &&
		c.ruleUnit == nil && !c.Term.TakesText():
		return Converted{}
	case v.Type == column.Gap && !c.Term.TakesText(), c.IsSuggested && c.losesPercent(v):
		return Converted{}
	case c.Term.Unit != "":
		return c.asMeasure(v)
	}
	switch datatype := c.Term.Range; datatype {
	case xsdInteger, xsdNonNegative, xsdPositive:
		return c.asInteger(v, datatype)
	case xsdDouble, xsdFloat, xsdDecimal:
		if isNumber(v.Parsed) && v.Parsed.Unit == nil {
			return literal(c.amount(v), datatype)
		}
	case xsdYear:
		return asYear(v)
	case xsdDate, xsdMonth, xsdDateTime:
		if date := asDate(v); date.Term.Datatype == datatype {
			return date
		} else if day, time, ok := strings.Cut(date.Term.Value, "T"); ok && datatype == xsdDate {
			date = literal(day, xsdDate)
			date.IsLossy = time != "00:00:00"
			return date
		}
	case xsdString:
		return asText(v, "")
	case langString:
		return asText(v, c.Language)
	case anyLiteral:
		if own := c.asForced(v); own.Term.Kind == rdf.Literal {
			return own
		}
		return asText(v, c.Language)
	}
	return Converted{}
}

// losesPercent finds a per cent sign that the name of the ontology's property would not keep.
func (c *Column) losesPercent(v *column.Value) bool {
	return v.Parsed.Percent && !c.Term.TakesText() && !strings.Contains(strings.ToLower(string(c.Property)), "percent")
}

// asForced gives the value the type that the rule sets, or else its own.
func (c *Column) asForced(v *column.Value) Converted {
	switch c.Forced {
	case settings.TypeText:
		text := asText(v, c.Language)
		text.IsLossy = false // the link is unwanted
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
			return Converted{}
		}
		return c.asNumber(v)
	}
	return c.AsItIs(v)
}

// AsItIs gives the value its column's type, which always works.
func (c *Column) AsItIs(v *column.Value) Converted {
	if v.Oblique {
		return asText(v, c.Language)
	}
	if v.IsAddress && node.IsAddress(v.Whole) {
		return asResource(v)
	}
	switch v.Type {
	case column.Resource:
		return asResource(v)
	case column.Integer, column.Decimal:
		return c.asNumber(v)
	case column.Year:
		return asYear(v)
	case column.Date:
		return asDate(v)
	case column.Day:
		return literal(v.Parsed.Lexical, xsdMonthDay)
	case column.Elapsed:
		return literal(v.Parsed.Lexical, xsdDuration)
	case column.Clock:
		return literal(v.TimeOfDay(), xsdTime)
	case column.Duration, column.Gap:
		return literal(v.Parsed.Lexical, rdf.DT+"second")
	default:
		return asText(v, c.Language)
	}
}

func asResource(v *column.Value) Converted {
	if v.Title == "" && node.IsAddress(v.Whole) {
		return Converted{Term: rdf.IRI(v.Whole).Term(), OK: true, IsWhole: true}
	}
	// The page of a year, or of a match behind its score, is a resource only if a rule asks.
	return Converted{Term: rdf.IRI(v.Title).Term(), OK: v.Title != "", IsLossy: v.Type != column.Resource}
}

func asText(v *column.Value, language string) Converted {
	if v.Type == column.Resource {
		return Converted{Term: rdf.Text(v.Core, language), OK: true, IsLossy: true}
	}
	return Converted{Term: rdf.Text(v.Whole, language), OK: true, IsWhole: true, IsLossy: v.Type != column.Text}
}

func asYear(v *column.Value) Converted {
	switch parsed := v.Parsed; {
	case parsed.Kind == value.Year:
		return literal(parsed.Lexical, xsdYear)
	case parsed.Kind == value.Number && parsed.Bare && len(parsed.Lexical) == 4:
		return literal(parsed.Lexical, xsdYear)
	case parsed.Kind == value.Number && parsed.Bare && len(parsed.Lexical) == 3:
		return literal("0"+parsed.Lexical, xsdYear)
	case parsed.Kind == value.Season || parsed.Kind == value.Date || parsed.Kind == value.Month:
		year := literal(parsed.Lexical[:4], xsdYear)
		year.IsLossy = true
		return year
	}
	return Converted{}
}

func asDate(v *column.Value) Converted {
	switch v.Parsed.Kind {
	case value.Date:
		if strings.Contains(v.Parsed.Lexical, "T") {
			return literal(v.Parsed.Lexical, xsdDateTime)
		}
		return literal(v.Parsed.Lexical, xsdDate)
	case value.Month:
		return literal(v.Parsed.Lexical, xsdMonth)
	case value.Season:
		return Converted{}
	default:
		return asYear(v)
	}
}

func isNumber(v value.Value) bool {
	return v.Kind == value.Number || v.Kind == value.Ordinal || v.Kind == value.Code
}

// asNumber keeps the number as the page has it. What its header says of it stays in the dbp: name.
func (c *Column) asNumber(v *column.Value) Converted {
	unit := cmp.Or(v.Parsed.Unit, c.ruleUnit)
	if c.Measured { // beside "100 ft", a bare number must say that it is in the header's metres
		unit = cmp.Or(unit, c.Unit)
	}
	switch {
	case unit != nil && !v.Parsed.Percent:
		return literal(c.amount(v), rdf.DT+rdf.IRI(unit.Name))
	case v.Type == column.Decimal || !v.Parsed.IsWhole():
		return literal(v.Parsed.Lexical, xsdDecimal)
	}
	return literal(v.Parsed.Lexical, xsdInteger)
}

// amount is the number in ones, where its header counts in thousands or millions.
func (c *Column) amount(v *column.Value) string {
	if v.Parsed.Scaled || v.Parsed.Percent {
		return v.Parsed.Lexical
	}
	return value.Scale(v.Parsed.Lexical, c.Power)
}

func (c *Column) asInteger(v *column.Value, datatype rdf.IRI) Converted {
	if !isNumber(v.Parsed) || v.Parsed.Unit != nil || c.Unit != nil || v.Parsed.Percent {
		return Converted{}
	}
	whole, fraction, _ := strings.Cut(c.amount(v), ".")
	if strings.Trim(fraction, "0") != "" || !hasSignOf(datatype, whole) {
		return Converted{}
	}
	integer := literal(whole, datatype)
	integer.IsLossy = v.Parsed.Kind == value.Code
	return integer
}

// hasSignOf tells whether a number is on the side of zero that a datatype allows.
func hasSignOf(datatype rdf.IRI, number string) bool {
	isNegative := strings.HasPrefix(number, "-")
	if datatype == xsdPositive {
		return !isNegative && number != "0"
	}
	return datatype != xsdNonNegative || !isNegative
}

// LacksUnit tells whether the property is for measures, and neither the value, the rule nor the header has a unit.
func (c *Column) LacksUnit(v *column.Value) bool {
	isBare := v.Parsed.Kind == value.Number && !v.Parsed.Percent && cmp.Or(v.Parsed.Unit, c.ruleUnit, c.Unit) == nil
	return isBare && c.Term != nil && c.Term.Unit != ""
}

// asMeasure converts to the property's unit. A number whose unit nobody states cannot be.
func (c *Column) asMeasure(v *column.Value) Converted {
	var lexical string
	unit := cmp.Or(v.Parsed.Unit, c.ruleUnit, c.Unit)
	switch {
	case v.Parsed.Kind == value.Duration && v.Type != column.Clock:
		lexical, unit = c.clockSeconds(v), value.UnitNamed("second")
	case v.Parsed.Kind != value.Number || v.Parsed.Percent || unit == nil:
		return Converted{}
	default:
		lexical = c.amount(v)
	}
	if c.Term.Unit == ontology.Currency {
		if unit.Dimension != value.Currency {
			return Converted{}
		}
		return literal(lexical, rdf.DT+rdf.IRI(unit.Name))
	}
	to := value.UnitNamed(c.Term.Unit)
	if to == nil {
		return Converted{}
	}
	// Of "6 ft 6 in (1.98 m)", the figure that the page gives in metres is the one to state in metres.
	if noted := c.Parse(v.Note, c.Language); noted.Unit == to && unit != to && unit.Dimension == to.Dimension {
		measure := literal(noted.Lexical, c.Term.Range)
		measure.IsLossy = true
		return measure
	}
	if lexical, ok := unit.Convert(lexical, to); ok {
		return literal(lexical, c.Term.Range)
	}
	return Converted{}
}

// clockSeconds reads 1:45 as minutes and seconds, unless the rule or the header says that it counts hours.
func (c *Column) clockSeconds(v *column.Value) string {
	if hour := value.UnitNamed("hour"); cmp.Or(c.ruleUnit, c.Unit) == hour && strings.Count(v.Core, ":") == 1 {
		seconds, _ := value.UnitNamed("minute").Convert(v.Parsed.Lexical, value.UnitNamed("second"))
		return seconds
	}
	return v.Parsed.Lexical
}
