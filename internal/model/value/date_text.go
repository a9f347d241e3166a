package value

import (
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/base/lazy"
)

// firstUnspaced is where Unicode's Chinese, Japanese and Korean characters start.
const firstUnspaced = '⺀'

// isSpaced tells the letters of scripts that put spaces between words from those of Chinese, Japanese and Korean.
func isSpaced(r rune) bool { return r < firstUnspaced && isWordRune(r) }

// nextWord is the number, word or single other character that text starts with.
func nextWord(text string) string {
	if digits, _ := cutDigits(text); digits != "" {
		return digits
	}
	first, size := utf8.DecodeRuneInString(text)
	if !isSpaced(first) {
		return text[:size]
	}
	return text[:len(text)-len(strings.TrimLeftFunc(text, isSpaced))]
}

const numberJoiners = "-/.:"

// startsApart tells whether a date may start after a text: not inside a word or a chain of numbers.
func startsApart(before string) bool {
	last, size := utf8.DecodeLastRuneInString(before)
	if rest := before[:len(before)-size]; rest != "" && strings.ContainsRune(numberJoiners, last) {
		return !isDigit(rest[len(rest)-1])
	}
	return !isSpaced(last) && !unicode.IsDigit(last)
}

// endsApart is startsApart for the text after a date.
func endsApart(after string) bool {
	first, size := utf8.DecodeRuneInString(after)
	if size < len(after) && isDigit(after[size]) && strings.ContainsRune(numberJoiners+"T", first) {
		return first == 'T'
	}
	return !isSpaced(first) && !unicode.IsDigit(first)
}

// writtenDate reads the longest day or month that text starts with, and any time after it. The size is 0 if there is none.
func (l *Locale) writtenDate(text string, order Clue) (lexical string, size int) {
	for _, end := range slices.Backward(l.dateEnds(text)) {
		v := l.date(text[:end], Style{Order: order})
		if v.Kind != Date && v.Kind != Month || !l.readsAsOne(text[:end]) {
			continue
		}
		if gap := clockGap().FindString(text[end:]); gap != "" && v.Kind == Date {
			if clock, size := cutClock(text[end+len(gap):]); size > 0 {
				day, _ := time.Parse(time.DateOnly, v.Lexical)
				return clock.on(day).lexical(), end + len(gap) + size
			}
		}
		if last, _ := utf8.DecodeLastRuneInString(text[:end]); last >= firstUnspaced || endsApart(text[end:]) {
			return v.Lexical, end
		}
	}
	return "", 0
}

var clockGap = lazy.RegexpOf(func() string { return `^(?:T|,? {1,2}(?:` + lang.BeforeClock.Any().Pattern() + ` )?)` })

// dateEnds lists the places where a date that starts the text might end. It has up to three parts, one of them a year.
func (l *Locale) dateEnds(text string) (ends []int) {
	const longest = 64
	parts, hasYear := 0, false
	for at := 0; at < min(len(text), longest); {
		word := nextWord(text[at:])
		first, _ := utf8.DecodeRuneInString(word)
		lower := strings.ToLower(word)
		isPart := isDigit(word[0]) || l.months[lower] != 0
		if isPart {
			parts++
			hasYear = hasYear || isDigit(word[0]) && len(word) == 4
		}
		if parts == 0 || parts > 3 || !isPart && !l.fillers[lower] && !strings.ContainsRune(" \u00a0\u202f,./-", first) {
			break
		}
		at += len(word)
		if hasYear && parts > 1 && (isPart || first >= firstUnspaced) {
			ends = append(ends, at)
		}
	}
	return ends
}

var (
	numberAndComma = lazy.Regexp(`^\d+,`)
	// These are an English month at a sentence's end, a year before other words, and a verb.
	englishAccident = lazy.Regexp(`(?i:[a-z]{5}|may|june|july)\.|^\d{4}(\.? [A-Za-z]+$|\. )|^\d+\. |^(may|march) \d{4}`)
)

// readsAsOne is false where a number and a month only happen to be neighbours: "on page 5, March 2018".
func (l *Locale) readsAsOne(date string) bool {
	return !numberAndComma().MatchString(date) && (l.language != lang.English || !englishAccident().MatchString(date))
}
