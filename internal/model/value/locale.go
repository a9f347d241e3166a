package value

import (
	"strings"
	"sync"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/go-playground/locales"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// Locale is the way in which a language writes numbers and dates.
type Locale struct {
	// Style holds where a column gives no evidence of its own.
	Style Style

	language string
	months   map[string]time.Month
	fillers  map[string]bool // the other words of a date: weekdays, "de", "г"
	scales   map[string]int32
}

var loaded sync.Map

// LocaleOf returns the locale of a language tag.
func LocaleOf(tag string) *Locale {
	code, _, _ := strings.Cut(strings.ToLower(tag), "-")
	if known, ok := loaded.Load(code); ok {
		return known.(*Locale)
	}
	known, _ := loaded.LoadOrStore(code, newLocale(code))
	return known.(*Locale)
}

func newLocale(code string) *Locale {
	l := &Locale{language: code, months: map[string]time.Month{}, fillers: map[string]bool{}, scales: scaleWords(code)}
	// In Spanish and Portuguese, a bare $ is as often a peso or an escudo.
	l.Style = Style{Mark: DecimalPoint, Metres: code != "en", Dollars: code != "es" && code != "pt"}
	if strings.Contains(message.NewPrinter(language.Make(code)).Sprintf("%.1f", 0.5), ",") {
		l.Style.Mark = DecimalComma
	}
	for word := range strings.FieldsSeq("of the st nd rd th de del di er º ª o г год года году р року r roku 年 月 日 년 월 일") {
		l.fillers[word] = true
	}
	l.learn(calendars["en"]())
	l.months["sept"] = time.September
	if calendar, ok := calendars[code]; ok && code != "en" {
		cldr := calendar()
		l.learn(cldr)
		// English is written both ways round, so only other languages have an order of their own.
		if strings.HasPrefix(cldr.FmtDateShort(time.Date(1999, 11, 22, 0, 0, 0, 0, time.UTC)), "22") {
			l.Style.Order = DayFirst
		}
	}
	return l
}

func (l *Locale) learn(cldr locales.Translator) {
	plain := func(name string) string {
		words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !isWordRune(r) })
		if len(words) == 0 || strings.ContainsFunc(name, unicode.IsDigit) {
			return ""
		}
		return words[len(words)-1] // Catalan's is "de gener"
	}
	for day := time.Sunday; day <= time.Saturday; day++ {
		for word := range strings.SplitSeq(cldr.WeekdayWide(day), "-") {
			l.fillers[plain(word)] = true
		}
		l.fillers[plain(cldr.WeekdayAbbreviated(day))] = true
	}
	for month := time.January; month <= time.December; month++ {
		wide := plain(cldr.MonthWide(month))
		l.months[wide], l.months[plain(cldr.MonthAbbreviated(month))] = month, month
		if l.language == "ru" || l.language == "de" {
			l.months[string([]rune(wide)[:3])] = month
		}
		// CLDR gives the genitive, as in "4 марта"; without a day, Russian has the nominative.
		if last, size := utf8.DecodeLastRuneInString(wide); l.language == "ru" && unicode.Is(unicode.Cyrillic, last) {
			stem := wide[:len(wide)-size]
			l.months[stem], l.months[stem+"ь"], l.months[stem+"й"] = month, month, month
		}
	}
	delete(l.months, "")
}

func isWordRune(r rune) bool { return unicode.IsLetter(r) || unicode.IsMark(r) }

// scaleWords gives the power of ten of each word for a large number. A "billion" differs between languages.
func scaleWords(code string) map[string]int32 {
	own := map[string]map[int32]string{
		"en": {3: "thousand thousands", 5: "lakh lakhs", 6: "million millions mn mil", 7: "crore crores", 9: "billion billions bn", 12: "trillion trillions"},
		"de": {3: "tausend tsd", 6: "million millionen mio", 9: "milliarde milliarden mrd", 12: "billion billionen bio"},
		"es": {3: "mil miles", 6: "millón millones", 9: "millardo millardos", 12: "billón billones"},
		"fr": {3: "mille milliers", 6: "million millions", 9: "milliard milliards md mds", 12: "billion billions"},
		"it": {3: "mila migliaia", 6: "milione milioni mln", 9: "miliardo miliardi mld"},
		"nl": {3: "duizend", 6: "miljoen mln", 9: "miljard mld", 12: "biljoen"},
		"pl": {3: "tys", 6: "mln", 9: "mld"},
		"pt": {3: "mil milhares", 6: "milhão milhões mi", 9: "bilhão bilhões bi", 12: "trilhão trilhões"},
		"ru": {3: "тыс тысяча тысячи тысяч", 6: "млн миллион миллиона миллионов", 9: "млрд миллиард миллиарда миллиардов", 12: "трлн"},
		"uk": {3: "тис", 6: "млн", 9: "млрд"},
	}
	scales := map[string]int32{"千": 3, "万": 4, "萬": 4, "億": 8, "亿": 8, "천": 3, "만": 4, "억": 8, "조": 12}
	if code == "ja" {
		scales["兆"] = 12
	}
	for power, words := range own[code] {
		for word := range strings.FieldsSeq(words) {
			scales[word] = power
		}
	}
	return scales
}
