package value

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/shopspring/decimal"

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

	size, offset decimal.Decimal // in one unit that the dimension shares
	roughSize    float64
}

// unitTable has a line for each unit: its name, its size, and the ways to write it.
var unitTable = map[Dimension]string{
	Length: `metre 1 m metre metres meter meters metro metros metri mètres м 米 メートル
		kilometre 1000 km kilometres kilometers км 公里 千米
		centimetre 0.01 cm см 厘米
		millimetre 0.001 mm мм 毫米
		mile 1609.344 mi mile miles
		yard 0.9144 yd yards
		foot 0.3048 ft feet foot
		inch 0.0254 in inch inches`,
	"area": `squareMetre 1 m² m2 м² 平方米
		squareKilometre 1000000 km² km2 sq_km kmq км² 平方公里 平方千米
		hectare 10000 ha hectares га 公顷
		squareMile 2589988.110336 sq_mi mi² mi2
		squareFoot 0.09290304 sq_ft ft²
		acre 4046.8564224 acre acres`,
	"volume": `cubicMetre 1 m³ m3 м³
		cubicKilometre 1000000000 km³ km3 км³
		litre 0.001 litres liters л
		cubicCentimetre 0.000001 cm³ cc см³`,
	"mass": `gram 1 g grams
		kilogram 1000 kg kilograms кг 公斤 千克
		milligram 0.001 mg
		tonne 1000000 t tonnes т
		pound 453.59237 lb lbs
		ounce 28.349523125 oz
		stone 6350.29318 stone st`,
	Time: `second 1 s sec secs second seconds сек 秒
		minute 60 min mins minute minutes minuti minuten minutos мин 分 分钟
		hour 3600 h hr hrs hour hours ore horas heures stunden ч 時間 小时
		day 86400 day days dias días giorni jours tage dagen дней`,
	"speed": `kilometrePerHour 1 km/h kph км/ч
		metrePerSecond 3.6 m/s м/с
		milePerHour 1.609344 mph
		knot 1.852 kn knots`,
	"power": `watt 1 watts вт
		kilowatt 1000 kW кВт
		megawatt 1000000 MW МВт
		gigawatt 1000000000 GW
		brakeHorsepower 745.69987158227022 bhp hp
		pferdestaerke 735.49875 PS`,
	"frequency": `hertz 1 Hz
		kilohertz 1000 kHz кГц
		megahertz 1000000 MHz МГц
		gigahertz 1000000000 GHz`,
	"temperature": `kelvin 9 kelvin
		degreeCelsius 9+2458.35 °C ℃ degC
		degreeFahrenheit 5+2298.35 °F degF`,
	"density": `inhabitantsPerSquareKilometre 1 /km² /km2 hab/km² hab./km² ab./km² per_km² чел./км²
		inhabitantsPerSquareMile 0.3861021585424458 /sq_mi`,
	Currency: `usDollar 1 US$ U.S.$ US_$ $US USD US-Dollar US_dollars 美元 米ドル
		euro 1 € EUR euro euros евро ユーロ 欧元
		poundSterling 1 £ GB£ GBP
		japaneseYen 1 JP¥ JPY yen 円 日元
		renminbi 1 CN¥ CNY RMB
		indianRupee 1 ₹ INR
		russianRouble 1 ₽ RUB руб рублей
		brazilianReal 1 R$ BRL reais
		canadianDollar 1 C$ CA$ CAD
		australianDollar 1 A$ AU$ AUD
		newZealandDollar 1 NZ$ NZD
		hongKongDollar 1 HK$ HKD
		swissFranc 1 CHF
		southKoreanWon 1 ₩ KRW`,
}

type unitIndex struct{ byName, bySymbol map[string]*Unit }

var units = sync.OnceValue(func() unitIndex {
	index := unitIndex{map[string]*Unit{}, map[string]*Unit{}}
	for dimension, lines := range unitTable {
		for line := range strings.Lines(lines) {
			fields := strings.Fields(line)
			size, offset, shifted := strings.Cut(fields[1], "+")
			unit := &Unit{Name: fields[0], Dimension: dimension, size: decimal.RequireFromString(size)}
			if unit.roughSize = unit.size.InexactFloat64(); shifted {
				unit.offset = decimal.RequireFromString(offset)
			}
			index.byName[unit.Name] = unit
			for _, symbol := range fields[2:] {
				index.bySymbol[strings.ReplaceAll(symbol, "_", " ")] = unit
			}
		}
	}
	return index
})

// unit finds the unit that a text names. Short symbols must have their own case: m is not M.
func (l *Locale) unit(symbol string, style Style) *Unit {
	index := units()
	switch symbol = strings.TrimSuffix(symbol, "."); {
	case symbol == "$" && style.Dollars:
		symbol = "USD"
	case (symbol == "¥" || symbol == "￥") && l.language == "ja":
		symbol = "JPY"
	case symbol == "元" && l.language == "zh" && style.Dollars:
		symbol = "CNY"
	case symbol == "分" && l.language != "ja": // in Chinese, points as often as minutes
		return nil
	case len(symbol) > 3 && index.bySymbol[symbol] == nil || symbol == "Km" || symbol == "Kg":
		symbol = strings.ToLower(symbol)
	}
	return index.bySymbol[symbol]
}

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
	"$m", "$ million", "£m", "£ million", "€m", "€ million", " / ", " ")

// HeaderUnit finds what a header says of the numbers below it: "Area (km²)", "Viewers (millions)".
// Of two units, as in "Height m (ft)", the first is the value's and the second its note's.
func (l *Locale) HeaderUnit(header string, style Style) (unit *Unit, power int32) {
	header = headerSpellings.Replace(header)
	words := strings.FieldsFunc(header, func(r rune) bool { return strings.ContainsRune(" ()[]（）;", r) })
	for i, word := range words {
		switch word = strings.Trim(word, ",:"); word {
		case "per", "Per", "por", "pro", "par", "pour", "je", "на": // "Cost per 1000" is a rate, and counts in ones
			return unit, power
		}
		if more, rest := l.cutScale(word); rest == "" && more > 0 {
			power += more
		} else if digits := strings.Trim(word, "×x'’s"); i > 0 && (digits == "000" || digits == "1000" || digits == "1,000" || digits == "1.000") {
			power += 3
		} else if unit == nil && word != "in" {
			unit = l.unit(word, style)
		}
	}
	return unit, power
}
