package value

import (
	_ "embed" // the table of units
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/shopspring/decimal"

	"github.com/wikitab/wikitab/internal/base/charset"
	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/base/message"
)

// Dimension is what a unit measures.
type Dimension string

// The dimensions that code refers to by name.
const (
	Length   Dimension = "length"
	Time     Dimension = "time"
	Currency Dimension = "currency"
)

// Unit is a unit of measure or a currency.
type Unit struct {
	Name      string // of its datatype in DBpedia
	Dimension Dimension
	Mark      string // by which the labels of DBpedia's properties name it, or ""

	size, offset decimal.Decimal // in one unit that the dimension shares
	roughSize    float64
}

//go:embed units.txt
var unitTable string

type unitIndex struct {
	byName       map[string]*Unit // those that cells are read in
	bySymbol     map[string]*Unit // in any language
	ofProperties []*Unit
}

var units = sync.OnceValue(func() unitIndex {
	index := unitIndex{byName: map[string]*Unit{}}
	for line := range strings.Lines(unitTable) {
		fields := strings.Fields(line)
		if len(fields) == 0 || fields[0] == "#" {
			continue
		}
		name, dimension, size, property := fields[0], fields[1], fields[2], fields[3]
		unit := &Unit{Name: name, Dimension: Dimension(strings.ReplaceAll(dimension, "_", " "))}
		if size != "-" {
			unit.setSize(size)
			index.byName[name] = unit
		}
		if property != "no" {
			unit.Mark = strings.TrimPrefix(property, "yes")
			index.ofProperties = append(index.ofProperties, unit)
		}
	}
	index.bySymbol = index.symbolsIn(lang.Units.Any())
	return index
})

func (u *Unit) setSize(text string) {
	size, offset, shifted := strings.Cut(text, "+")
	u.size = decimal.RequireFromString(size)
	u.roughSize = u.size.InexactFloat64()
	if shifted {
		u.offset = decimal.RequireFromString(offset)
	}
}

// symbolsIn reads a list whose keys are the names of units.
func (x unitIndex) symbolsIn(list *lang.Words) map[string]*Unit {
	bySymbol := map[string]*Unit{}
	for _, line := range list.Lines {
		for _, symbol := range line.Words {
			bySymbol[symbol] = x.byName[line.Key]
		}
	}
	return bySymbol
}

// symbols are the ways to write units on a page in one language.
type symbols struct {
	plain   lang.Index[*Unit]
	dollars map[string]*Unit // these need Style.Dollars
}

func symbolsOf(code string) *symbols {
	index := units()
	plain := maps.Clone(index.bySymbol)
	for _, symbol := range lang.OwnUnits.Any().All {
		delete(plain, symbol)
	}
	maps.Copy(plain, index.symbolsIn(lang.OwnUnits.In(code)))
	return &symbols{plain: lang.NewIndex(plain), dollars: index.symbolsIn(lang.Dollars.In(code))}
}

// unit finds the unit that a text names. Short symbols must have their own case: m is not M.
func (l *Locale) unit(symbol string, style Style) *Unit {
	const longestSymbol = 3
	known := l.symbols()
	symbol = strings.TrimSuffix(symbol, ".")
	if unit := known.plain.Find(symbol); unit != nil {
		return unit
	}
	if len(symbol) > longestSymbol || symbol == "Km" || symbol == "Kg" {
		return known.plain.FindLower(symbol)
	}
	if style.Dollars {
		return known.dollars[symbol]
	}
	return nil
}

// PropertyUnits lists the units in which the properties of an ontology hold their values.
func PropertyUnits() []*Unit { return units().ofProperties }

// IsUnit tells whether a text is a way to write some unit or currency.
func IsUnit(symbol string) bool { return units().bySymbol[symbol] != nil }

// UnitNamed returns the unit with this datatype name in DBpedia, or nil.
func UnitNamed(name string) *Unit { return units().byName[name] }

// ParseUnit reads a unit that a user names: by its symbol, or by its datatype.
func ParseUnit(name string) (*Unit, error) {
	index := units()
	if unit, ok := index.bySymbol[name]; ok {
		return unit, nil
	}
	names := slices.Sorted(maps.Keys(index.byName))
	for _, known := range names {
		if strings.EqualFold(known, strings.TrimPrefix(name, "dt:")) {
			return index.byName[known], nil
		}
	}
	if unit, ok := index.bySymbol[strings.ToLower(name)]; ok {
		return unit, nil
	}
	near := append(message.Closest(name, names), "km", "kg", "USD")
	return nil, fmt.Errorf("unknown unit %q; use a symbol or a DBpedia datatype, such as %s", name, strings.Join(near[:3], ", "))
}

// Size is roughly the unit in its dimension's standard one: metres, grams, seconds.
func (u *Unit) Size() float64 { return u.roughSize }

// Convert expresses an amount of u in another unit. Money is never converted.
func (u *Unit) Convert(lexical string, to *Unit) (string, bool) {
	if u == to {
		return lexical, true
	}
	if u.Dimension != to.Dimension || u.Dimension == Currency {
		return "", false
	}
	const places = 30 // exact, but for quotients that never end
	amount := decimal.RequireFromString(lexical).Mul(u.size).Add(u.offset).Sub(to.offset)
	return amount.DivRound(to.size, places).String(), true
}

// Scale multiplies a number by a power of ten.
func Scale(lexical string, power int32) string {
	if power == 0 {
		return lexical
	}
	return decimal.RequireFromString(lexical).Shift(power).String()
}

// headerSpellings makes each unit one word, and drops the plural of "Name(s)".
var headerSpellings = strings.NewReplacer("sq mi", "mi²", "sq km", "km²", "sq ft", "ft²", "per km", "/km", "(in)", "(inch)", "(s)", "",
	"$million", "$ million", "£million", "£ million", "€million", "€ million",
	"$m", "$ million", "£m", "£ million", "€m", "€ million", " / ", " ")

var aroundThousand = charset.Of("×x'’s")

// isThousand finds "'000s" and "×1,000".
func isThousand(word string) bool {
	digits := aroundThousand.Trim(word)
	return digits == "000" || digits == "1000" || digits == "1,000" || digits == "1.000"
}

// HeaderUnit finds what a header says of the numbers below it: "Area (km²)", "Viewers (millions)".
// Of two units, as in "Height m (ft)", the first is the value's and the second its note's.
func (l *Locale) HeaderUnit(header string, style Style) (unit *Unit, power int32) {
	read := l.headerScale
	if style.Dollars {
		read = l.dollarHeaderScale
	}
	said := read(header)
	return said.unit, said.power
}

type headerScale struct {
	unit  *Unit
	power int32
}

func (l *Locale) readHeader(header string, style Style) (said headerScale) {
	isSeparator := func(r rune) bool { return strings.ContainsRune(" ()[]（）;", r) }
	followsCurrency := false
	for i, word := range strings.FieldsFunc(headerSpellings.Replace(header), isSeparator) {
		word = strings.Trim(word, ",:")
		if followsCurrency {
			followsCurrency = false
			if more := l.moneyScales.FindLower(strings.TrimSuffix(word, ".")); more > 0 {
				said.power += more
				continue
			}
		}
		if lang.Per.Any().Has(word) { // "Cost per 1000" is a rate, and counts in ones
			return said
		}
		if more, rest := l.cutScale(word); rest == "" && more > 0 {
			said.power += more
		} else if i > 0 && isThousand(word) {
			said.power += 3
		} else if said.unit == nil && word != "in" {
			said.unit = l.unit(word, style)
			followsCurrency = said.unit != nil && said.unit.Dimension == Currency
		}
	}
	return said
}
