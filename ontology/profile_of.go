package ontology

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"github.com/wikitab/wikitab/internal/advice/rank"
	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/column"
	"github.com/wikitab/wikitab/internal/model/value"
)

// KindsOf counts the values of a table's column. It is all that Strong needs of them.
func KindsOf(c *TypedColumn) Profile {
	var p Profile
	values := c.Values()
	for i := range values {
		switch v := &values[i]; {
		case v.Type == column.Resource && !v.Indirect():
			p.Resources++
		case v.Type == column.Year:
			p.Years++
		case v.Type == column.Date:
			p.Dates++
		case v.Type != column.Integer && v.Type != column.Decimal:
			p.Texts++
		default:
			unit := cmp.Or(v.Parsed.Unit, c.Unit, &noUnit)
			p.AddUnit(unit.Name, string(unit.Dimension), 1)
			if v.Type == column.Integer {
				p.Integers++
			} else {
				p.Decimals++
			}
		}
	}
	if c.Naming {
		p.Naming = len(values)
	}
	return p
}

var noUnit value.Unit

// ProfileOf counts the values of a table's column, and sketches a sample of them.
func ProfileOf(c *TypedColumn) Profile {
	const sample = 24
	p, values := KindsOf(c), c.Values()
	for i := 0; i < len(values); i += 1 + len(values)/sample {
		switch v := &values[i]; v.Type {
		case column.Year:
			p.AddForm(rank.YearForm)
		case column.Date:
			p.AddForm(rank.DateForm)
		case column.Integer, column.Decimal:
			amount, _ := strconv.ParseFloat(v.Parsed.Lexical, 64) // too large, it is infinite, which has a form too
			if !v.Parsed.Scaled {
				amount *= math.Pow10(int(c.Power))
			}
			if unit := cmp.Or(v.Parsed.Unit, c.Unit); unit != nil {
				amount *= unit.Size()
			}
			p.AddForm(rank.NumberForm(amount))
		default:
			p.AddForm(rank.TextForm(v.Core))
			p.AddMark(rank.MarkOf(cmp.Or(v.Title, v.Core)))
			if v.Type == column.Resource && !v.Oblique {
				p.Names.Add(v.Title)
			}
		}
	}
	return p
}

// MayBe tells whether a link's target can be of a class, as far as its title shows.
func MayBe(v *Value, class IRI) bool {
	if class == rdf.DBO+"Country" && lang.NationalTeams.Any().FoundIn(v.Title) {
		return false
	}
	return !v.Oblique && !v.Indirect()
}

// TakesNamed tells whether a property, which may be nil, is for people, places, teams or companies.
func (o *Ontology) TakesNamed(p *Property) bool {
	return p != nil && o.IsNamed(p.Range)
}

// IsNamed tells whether a class is of people, places, teams or companies.
func (o *Ontology) IsNamed(iri IRI) bool {
	class := o.classByIRI[iri]
	if class == nil {
		return false
	}
	isNamed, isKnown := o.named.Load(class)
	if !isKnown {
		isNamed = slices.ContainsFunc(append(o.Ancestors(class), class), func(c *Class) bool {
			return inDBO(c.IRI) && lang.NamedTypes.Any().Has(c.Name)
		})
		o.named.Store(class, isNamed)
	}
	return isNamed.(bool)
}
