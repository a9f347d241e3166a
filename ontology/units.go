package ontology

import (
	"strings"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/value"
)

// Currency is the Unit of a property that holds money, which stays in the currency that it was given in.
const Currency = "currency"

// units are those of DBpedia's properties. The mark is how the label of an xsd:double property names its unit.
var units = [...]struct{ name, dimension, mark string }{
	{Currency, "currency", "$"},
	{"metre", "length", "μ"},
	{"millimetre", "length", ""},
	{"centimetre", "length", ""},
	{"kilometre", "length", ""},
	{"gram", "mass", "g"},
	{"kilogram", "mass", ""},
	{"second", "time", "s"},
	{"minute", "time", ""},
	{"hour", "time", ""},
	{"day", "time", ""},
	{"squareMetre", "area", "m2"},
	{"squareKilometre", "area", ""},
	{"cubicMetre", "volume", "μ³"},
	{"cubicCentimetre", "volume", ""},
	{"cubicKilometre", "volume", ""},
	{"litre", "volume", ""},
	{"kilometrePerHour", "speed", "kmh"},
	{"kilometrePerSecond", "speed", ""},
	{"kelvin", "temperature", "K"},
	{"watt", "power", "W"},
	{"kilowatt", "power", ""},
	{"joule", "energy", "J"},
	{"byte", "information", "B"},
	{"megabyte", "information", ""},
	{"hertz", "frequency", "Hz"},
	{"volt", "voltage", "V"},
	{"newtonMetre", "torque", "Nm"},
	{"kilogramPerCubicMetre", "mass density", "μ3"},
	{"inhabitantsPerSquareKilometre", "density", "/sqkm"},
	{"cubicMetrePerSecond", "flow rate", "m³/s"},
	{"gramPerKilometre", "linear density", "g/km"},
}

// Dimension is what the property's Unit measures: "length", "mass", "currency"; "" if it has no unit.
func (p *Property) Dimension() string {
	for _, unit := range &units {
		if unit.name == p.Unit {
			return unit.dimension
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
	for _, unit := range &units {
		if typed && unit.name == name || p.Range == rdf.XSD+"double" && mark != "" && unit.mark == mark {
			return unit.name
		}
	}
	return ""
}
