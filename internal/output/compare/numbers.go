package compare

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/value"
	"github.com/wikitab/wikitab/internal/output/saved"
)

const (
	// floatDigits is what Virtuoso keeps of a float or a double. Files are cut alike, so that both give one verdict.
	floatDigits = 6
	// A converted measure shows its first unit by being round there: to so many digits, within that error.
	sourceDigits    = 5
	conversionError = 5e-6
	// Zeros at the end of a smaller count are taken as exact, as are those of a year.
	leastRoundCount = 10_000
	// A measure from this size on may have lost its decimals without being rounded, as 8848 has for 8848.86.
	leastCutMeasure = 1000
	// A place is larger than a point. This is about a kilometre, in degrees.
	placeSize = 0.01
	arcMinute = 1.0 / 60
)

// sourceUnits are those from which a measure may have been converted.
var sourceUnits = []string{"foot", "inch", "mile", "squareMile", "acre", "pound"}

func isNumber(v saved.Value) bool {
	name, isOfXSD := strings.CutPrefix(string(v.Datatype), string(rdf.XSD))
	isWhole := strings.HasSuffix(name, "nteger") || slices.Contains([]string{"int", "long", "short", "unsignedInt", "unsignedLong"}, name)
	return v.Unit() != "" || isOfXSD && (isWhole || name == "decimal") || isFloat(v)
}

func isFloat(v saved.Value) bool {
	return v.Datatype == rdf.XSD+"double" || v.Datatype == rdf.XSD+"float"
}

// amount is a number that was probably rounded to a multiple of step.
type amount struct {
	size, step float64
	unit       *value.Unit // may be nil
}

func weighNumbers(a, b saved.Value, p *property) agreement {
	first, isFirstNumber := readAmount(a, p)
	second, isSecondNumber := readAmount(b, p)
	if !isFirstNumber || !isSecondNumber {
		return unrelated
	}
	if a.Unit() != b.Unit() {
		var converts bool
		second, converts = second.in(first.unit)
		if !converts {
			return unrelated
		}
	}
	const slack = 1 - 1e-9 // neighbours such as 1.98 and 1.99 only touch
	distance := math.Abs(first.size - second.size)
	overlap := distance < (first.step+second.step)/2*slack
	return agreesIf(distance == 0 || overlap || first.isCutFrom(second) || second.isCutFrom(first))
}

func (a amount) isCutFrom(other amount) bool {
	return a.unit != nil && a.size >= leastCutMeasure && a.size == math.Trunc(other.size)
}

func (a amount) in(unit *value.Unit) (amount, bool) {
	if a.unit == nil || unit == nil {
		return a, false
	}
	if a.unit == unit {
		return a, true
	}
	converted, ok := a.unit.Convert(strconv.FormatFloat(a.size, 'f', -1, 64), unit)
	size, err := strconv.ParseFloat(converted, 64)
	return amount{size, a.step * a.unit.Size() / unit.Size(), unit}, ok && err == nil
}

func readAmount(v saved.Value, p *property) (amount, bool) {
	size, err := strconv.ParseFloat(strings.TrimSpace(v.Text), 64)
	if err != nil || math.IsInf(size, 0) || math.IsNaN(size) {
		return amount{}, false
	}
	if isFloat(v) {
		size = toDigits(size, floatDigits)
	}
	a := amount{size: size, step: stepOf(size), unit: value.UnitNamed(cmp.Or(v.Unit(), p.unit))}
	switch {
	case p.iri == rdf.Geo+"lat" || p.iri == rdf.Geo+"long":
		a.step = max(a.step, placeSize, stepAsConverted(size, arcMinute))
	case a.unit == nil && math.Abs(size) < leastRoundCount:
		a.step = min(a.step, 1)
	case a.unit != nil:
		for _, name := range sourceUnits {
			if source := value.UnitNamed(name); source.Dimension == a.unit.Dimension {
				a.step = max(a.step, stepAsConverted(size, source.Size()/a.unit.Size()))
			}
		}
	}
	return a, true
}

// stepAsConverted is the step of a number that is round in a unit of some size, or else 0.
func stepAsConverted(size, unitSize float64) float64 {
	inUnit := size / unitSize
	rounded := toDigits(inUnit, sourceDigits)
	if math.IsInf(rounded, 0) || math.Abs(inUnit-rounded) > conversionError*math.Abs(inUnit) {
		return 0
	}
	return stepOf(rounded) * unitSize
}

func toDigits(x float64, digits int) float64 {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(x, 'e', digits-1, 64), 64) // past the range it is infinite
	return rounded
}

// stepOf is the place of a number's last digit that counts. Zeros count up to the third digit,
// or the second in a number as small as 20 or as large as 1.2 million.
func stepOf(x float64) float64 {
	if x == 0 {
		return 0
	}
	mantissa, power, _ := strings.Cut(strconv.FormatFloat(math.Abs(x), 'e', -1, 64), "e")
	exponent, _ := strconv.Atoi(power) // FormatFloat wrote it
	leastDigits := 3
	if math.Abs(x) < 100 || math.Abs(x) >= 1e6 {
		leastDigits = 2
	}
	digits := max(len(strings.Replace(mantissa, ".", "", 1)), leastDigits)
	return math.Pow10(exponent - digits + 1)
}
