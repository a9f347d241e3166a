package ontology

import (
	"strings"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/value"
)

// Currency is the Unit of a property that holds money, which stays in the currency that it was given in.
const Currency = "currency"

// Dimension is what the property's Unit measures: "length", "mass", "currency"; "" if it has no unit.
func (p *Property) Dimension() string {
	for _, unit := range value.PropertyUnits() {
		if unit.Name == p.Unit {
			return string(unit.Dimension)
		}
	}
	return ""
}

// unitOf finds a property's unit in its range or, for a plain number, at the end of its English label.
// DBpedia has marks of its own there; other vocabularies use the unit's symbol.
func unitOf(p *Property) string {
	name, typed := strings.CutPrefix(string(p.Range), string(rdf.DT))
	_, mark := cutBracket(p.Label("en"))
	fractional := p.Range == rdf.XSD+"double" || p.Range == rdf.XSD+"float" || p.Range == rdf.XSD+"decimal"
	if fractional && mark != "" && !inDBO(p.IRI) {
		if unit, err := value.ParseUnit(mark); err == nil {
			name, typed = unit.Name, true
		}
	}
	for _, unit := range value.PropertyUnits() {
		if typed && unit.Name == name || p.Range == rdf.XSD+"double" && mark != "" && unit.Mark == mark {
			return unit.Name
		}
	}
	return ""
}
