package value

import (
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/base/lang"
)

func describe(v Value) string {
	kinds := strings.Fields("text number year month date season period ordinal duration code span day clock position elapsed")
	text := kinds[v.Kind] + " " + v.Lexical
	if v.Unit != nil {
		text += " " + v.Unit.Name
	}
	if v.Tied {
		text += " tied"
	}
	if v.Percent {
		text += " %"
	}
	return strings.TrimSpace(text)
}

var examples = map[string]map[string]string{
	"en": {
		"1,234": "number 1234", "1,234.50": "number 1234.50", ".417": "number 0.417", "−6": "number -6", "+5": "number 5", "-0": "number 0",
		"12,34,567": "number 1234567", "3.": "number 3", "123456789012345678901234567890": "number 123456789012345678901234567890",
		"45.2%": "number 45.2 %", "1.2 million": "number 1200000", "$1.5 billion": "number 1500000000 usDollar", "£5m": "number 5000000 poundSterling",
		"−€3": "number -3 euro", "A$20": "number 20 australianDollar", "¥20": "text", "12 km": "number 12 kilometre", "3 km²": "number 3 squareKilometre",
		"6 ft 7 in": "number 79 inch", "1h 30min": "number 90 minute", "1.2m": "text", "1990s": "text", "4K": "text", "2E3": "text", "007": "code 7",
		"1.2.3": "text", "1,2,3": "text", "12 34": "text", "3–1": "text", "1/2": "text", "NaN": "text", "3rd": "ordinal 3", "1st": "ordinal 1", "12 st 4 lb": "number 172 pound", "±0": "number 0", "#3": "ordinal 3",
		"3:45": "duration 225", "1:02:03.5": "duration 3723.5", "16:9": "text",
		"4 March 1961": "date 1961-03-04", "March 4th, 1961": "date 1961-03-04", "Monday, 5 May 2003": "date 2003-05-05", "Sept. 9, 2001": "date 2001-09-09",
		"1961-03-04": "date 1961-03-04", "4-Mar-1961": "date 1961-03-04", "25/12/2001": "date 2001-12-25", "03/04/2001": "period", "July 2018": "month 2018-07",
		"30 February 2001": "text",
		"2011–12":          "season 2011", "1999/2000": "season 1999", "1999–00": "season 1999", "4 March 61": "period",
	},
	"de": {"47,3": "number 47.3", "1.250,75": "number 1250.75", "12.400": "number 12400", "2,5 Mio. €": "number 2500000 euro", "1 Billion": "number 1000000000000",
		"4. März 1961": "date 1961-03-04", "03.04.2001": "date 2001-04-03", "1'234": "number 1234", "5,– €": "number 5 euro", "3 Mrd. US-Dollar": "number 3000000000 usDollar"},
	"it": {"12.400": "number 12400", "47,31 %": "number 47.31 %", "1º maggio 2004": "date 2004-05-01", "3 milioni di euro": "number 3000000 euro"},
	"fr": {"4 683 963": "number 4683963", "1er août 1914": "date 1914-08-01", "2e": "ordinal 2", "3 M€": "number 3000000 euro", "1,85 m": "number 1.85 metre"},
	"es": {"4 de marzo de 1961": "date 1961-03-04", "2 mil millones": "number 2000000000", "$20": "text"},
	"pt": {"1º de janeiro de 2004": "date 2004-01-01", "março de 1961": "month 1961-03", "R$ 1.200,50": "number 1200.50 brazilianReal"},
	"nl": {"4 maart 1961": "date 1961-03-04", "1,5 miljoen": "number 1500000"},
	"ru": {"4 марта 1961 года": "date 1961-03-04", "май 2018": "month 2018-05", "январь 2018 г.": "month 2018-01", "1,5 млн руб.": "number 1500000 russianRouble", "12 км": "number 12 kilometre"},
	"ja": {"1961年3月4日": "date 1961-03-04", "2018年7月": "month 2018-07", "1961年": "year 1961", "1億2000万円": "number 120000000 japaneseYen", "１２３": "number 123"},
	"zh": {"1961年3月4日": "date 1961-03-04", "2.5万": "number 25000", "1,234": "number 1234", "30分": "text", "1.2亿元": "number 120000000 renminbi", "5千克": "number 5 kilogram", "1万5": "text", "3.5万人": "number 35000"},
	"ar": {"١٢٣": "number 123"},
}

func TestParse(t *testing.T) {
	for language, cases := range examples {
		locale := LocaleOf(language)
		for text, want := range cases {
			if got := describe(locale.Parse(text, locale.Style)); got != want {
				t.Errorf("%s: %q is %s, want %s", language, text, got, want)
			}
		}
	}
}

func TestEveryCalendarLoads(t *testing.T) {
	for _, language := range lang.Codes() {
		locale := LocaleOf(language)
		if got := describe(locale.Parse("2001-12-25", locale.Style)); got != "date 2001-12-25" {
			t.Errorf("%s: %s", language, got)
		}
	}
}

func TestConvert(t *testing.T) {
	for _, c := range [][4]string{
		{"79", "in", "metre", "2.0066"}, {"96", "kg", "gram", "96000"}, {"20", "°C", "kelvin", "293.15"}, {"212", "°F", "degreeCelsius", "100"},
		{"1", "km", "gram", ""}, {"1", "USD", "euro", ""},
	} {
		from, err := ParseUnit(c[1])
		if err != nil {
			t.Fatal(err)
		}
		if got, _ := from.Convert(c[0], UnitNamed(c[2])); got != c[3] {
			t.Errorf("%v gives %q", c, got)
		}
	}
	if _, err := ParseUnit("kilometr"); err == nil || !strings.Contains(err.Error(), "kilometre") {
		t.Errorf("no near miss: %v", err)
	}
}

func TestHeaderUnit(t *testing.T) {
	locale := LocaleOf("en")
	for header, want := range map[string]struct {
		unit  string
		power int32
	}{
		"Area (km²)": {"squareKilometre", 0}, "Area in sq mi": {"squareMile", 0}, "Height m (ft)": {"metre", 0}, "Viewers (millions)": {"", 6},
		"Revenue (£m)": {"poundSterling", 6}, "Population ('000)": {"", 3}, "Name(s)": {"", 0}, "Goals": {"", 0}, "Cost per 1000": {"", 0},
		"Sales (US$ m.)": {"usDollar", 6}, "GDP (USD B)": {"usDollar", 9}, "Pay (€ k)": {"euro", 3}, "Model B (€)": {"euro", 0},
	} {
		if unit, power := locale.HeaderUnit(header, locale.Style); unit != UnitNamed(want.unit) || power != want.power {
			t.Errorf("%s: %v, %d", header, unit, power)
		}
	}
}

func TestLanguageFilesNameKnownUnits(t *testing.T) {
	for _, list := range []*lang.List{lang.Units, lang.OwnUnits, lang.Dollars} {
		for _, line := range list.Any().Lines {
			if UnitNamed(line.Key) == nil {
				t.Errorf("units.txt has no unit %q, for %v", line.Key, line.Words)
			}
		}
	}
}
