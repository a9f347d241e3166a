package value

import (
	"regexp"
	"slices"
	"testing"

	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/field"
)

func knownLocale(language string) *Locale {
	if !slices.Contains(lang.Codes(), language) {
		language = "en"
	}
	return LocaleOf(language)
}

func isMoment(lexical string) bool {
	for _, datatype := range []rdf.IRI{"date", "gYear", "gYearMonth", "dateTime"} {
		if rdf.WellTyped(lexical, rdf.XSD+datatype) {
			return true
		}
	}
	return false
}

func FuzzNoValueIsIllTyped(f *testing.F) {
	for language, cases := range examples {
		for text := range cases {
			f.Add(language, text)
		}
	}
	number := regexp.MustCompile(`^-?\d+(\.\d+)?$`)
	forms := map[Kind]*regexp.Regexp{
		Number: number, Ordinal: number, Duration: number, Code: number, Year: regexp.MustCompile(`^\d{4}$`), Season: regexp.MustCompile(`^\d{4}$`),
		Month: regexp.MustCompile(`^\d{4}-(0[1-9]|1[0-2])$`), Date: regexp.MustCompile(`^\d{4}-\d\d-\d\d$`),
	}
	f.Fuzz(func(t *testing.T, language, text string) {
		locale := knownLocale(language)
		for _, style := range []Style{locale.Style, {Mark: DecimalComma, Order: DayFirst, Metres: true, Dollars: true}} {
			if v := locale.Parse(text, style); forms[v.Kind] != nil && !forms[v.Kind].MatchString(v.Lexical) || v.Kind == Date && !isMoment(v.Lexical) {
				t.Errorf("%q is %s", text, describe(v))
			}
		}
		for kind, datatype := range map[field.Type]rdf.IRI{field.Integer: "integer", field.Number: "decimal", field.Boolean: "boolean"} {
			if lexical, err := locale.As(kind, text); err == nil && lexical != "" && !rdf.WellTyped(lexical, rdf.XSD+datatype) {
				t.Errorf("%q is the %s %q", text, kind, lexical)
			}
		}
		if lexical, err := locale.As(field.Date, text); err == nil && lexical != "" && !isMoment(lexical) {
			t.Errorf("%q is the date %q", text, lexical)
		}
	})
}

func FuzzDatesInText(f *testing.F) {
	f.Add("en", "", "On Monday, 29 February 2016 at 10:30 pm, not 03/08/06, 2016-07-01T10:00:00+02:00 or March 3rd, 1999; 9 days ago, yesterday.")
	f.Add("de", "%A, %d. %B %Y %H:%M:%S", "Am Montag, 4. März 2016 23:59:59 und am 31.12.99")
	f.Add("ja", "%y%m%d", "2016年3月4日 160304")
	f.Fuzz(func(t *testing.T, language, format, text string) {
		options := DateOptions{Order: "dmy", Base: "2016-02-29T12:00:00Z"}
		if format != "" {
			options.Formats = []string{format}
		}
		finder, err := knownLocale(language).DateFinder(options)
		if err != nil {
			return
		}
		end := 0
		for _, date := range finder.Find(text) {
			if date.Start < end || date.End <= date.Start || date.End > len(text) || !isMoment(date.Lexical) {
				t.Fatalf("after byte %d of %q comes %+v", end, text, date)
			}
			end = date.End
		}
	})
}
