package value

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
	"unicode"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/base/lazy"
)

// Locale is the way in which a language writes numbers and dates.
type Locale struct {
	// Style holds where a column gives no evidence of its own.
	Style Style

	language    string
	months      map[string]time.Month
	weekdays    map[string]time.Weekday
	fillers     map[string]bool      // the other words of a date: weekdays, "de", "г"
	dateWords   lang.Index[dateWord] // months, fillers and the words that end a span
	scales      lang.Index[int32]
	moneyScales lang.Index[int32] // those that only follow a currency
	calendars   calendars
	symbols     func() *symbols // of units

	headerScale, dollarHeaderScale func(header string) headerScale // readHeader, memoized without Style.Dollars and with it

	hasNumberedMonths bool // a month's name is a word and a number
	hasDottedClocks   bool // 3.47,15 is 3:47.15
	hasPercentFirst   bool // %45 is 45%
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
	l := &Locale{
		language:    code,
		Style:       styleOf(code),
		months:      map[string]time.Month{},
		weekdays:    map[string]time.Weekday{},
		fillers:     map[string]bool{},
		scales:      powersOf(lang.Scales.In(code)),
		moneyScales: powersOf(lang.MoneyScales.In(code)),
		calendars:   calendarsOf(code),
		symbols:     sync.OnceValue(func() *symbols { return symbolsOf(code) }),

		hasDottedClocks: lang.Habits.In(code).Has("dotted-clock"),
		hasPercentFirst: lang.Habits.In(code).Has("percent-first"),
	}
	for _, word := range lang.DateWords.Any().All {
		l.fillers[word] = true
	}
	l.learnCalendar(lang.English)
	l.learnCalendar(code)
	l.dateWords = l.indexDateWords()
	l.headerScale = lazy.Memo(func(header string) headerScale { return l.readHeader(header, Style{}) })
	l.dollarHeaderScale = lazy.Memo(func(header string) headerScale { return l.readHeader(header, Style{Dollars: true}) })
	return l
}

func styleOf(code string) Style {
	habits := lang.Habits.In(code)
	style := Style{Mark: DecimalPoint, Metres: code != lang.English, Dollars: !habits.Has("other-dollar")}
	half := message.NewPrinter(language.Make(code)).Sprintf("%.1f", 0.5) // CLDR also knows languages that have no file
	if strings.Contains(half, ",") || habits.Has("decimal-comma") {
		style.Mark = DecimalComma
	}
	if habits.Has("day-first") {
		style.Order = DayFirst
	}
	return style
}

func (l *Locale) learnCalendar(code string) {
	for _, line := range lang.Months.In(code).Lines {
		for i, name := range line.Words {
			l.months[name] = time.January + time.Month(i)
			l.hasNumberedMonths = l.hasNumberedMonths || strings.HasSuffix(name, " 1")
		}
	}
	for _, line := range lang.Weekdays.In(code).Lines {
		for i, name := range line.Words {
			day := time.Sunday + time.Weekday(i)
			l.weekdays[name] = day
			l.weekdays[nextWord(name)] = day
			for part := range strings.SplitSeq(name, "-") { // segunda-feira
				l.fillers[lastWord(part)] = true
			}
		}
	}
}

// dateWord is what a word says in a date.
type dateWord struct {
	month               time.Month
	isAllowed           bool // anywhere in a date
	isOpenEnd           bool // only after its last dash, as the "current" of "1971–current"
	marksYear, marksDay bool
}

func (l *Locale) indexDateWords() lang.Index[dateWord] {
	untilNow, openEnds := lang.UntilNow.Any(), lang.OpenEnds.Any()
	words := map[string]dateWord{}
	months, fillers := slices.Collect(maps.Keys(l.months)), slices.Collect(maps.Keys(l.fillers))
	for _, word := range slices.Concat(months, fillers, untilNow.All, openEnds.All) {
		words[word] = dateWord{
			month: l.months[word], isAllowed: l.fillers[word] || untilNow.Has(word), isOpenEnd: openEnds.Has(word),
			marksYear: lang.YearSigns.Any().Has(word), marksDay: lang.DaySigns.Any().Has(word),
		}
	}
	return lang.NewIndex(words)
}

// lastWord is "" for a name with a number, such as Vietnamese "th 2".
func lastWord(name string) string {
	words := strings.FieldsFunc(name, func(r rune) bool { return !isWordRune(r) })
	if len(words) == 0 || strings.ContainsFunc(name, unicode.IsDigit) {
		return ""
	}
	return words[len(words)-1]
}

func isWordRune(r rune) bool { return unicode.IsLetter(r) || r > unicode.MaxASCII && unicode.IsMark(r) }

// wordLength measures the letters that a text starts with.
func wordLength(text string) int { return len(text) - len(strings.TrimLeftFunc(text, isWordRune)) }

// powersOf reads a list whose keys are powers of ten.
func powersOf(list *lang.Words) lang.Index[int32] {
	powers := map[string]int32{}
	for _, line := range list.Lines {
		power, _ := strconv.Atoi(line.Key) // the files' test checks it
		for _, word := range line.Words {
			powers[word] = int32(power)
		}
	}
	return lang.NewIndex(powers)
}
