package header

import (
	"strings"

	"github.com/wikitab/wikitab/internal/base/charset"
	"github.com/wikitab/wikitab/internal/base/lazy"
)

var (
	numberRange = lazy.Regexp(`\d(?: ?[-–—−/] ?\d+)+`)
	rangeSign   = lazy.Regexp(` ?[-–—−/] ?`)
	openRange   = lazy.Regexp(`(\d)\+($|[ )])`)
)

// rangeMark stands for a range's sign while Camel runs, which keeps only letters, digits and marks.
const rangeMark = "\u034F" // the combining grapheme joiner

// camelWithRanges is Camel, but "1-35" is 1_35 and not 135, and "65+" is 65Plus.
func camelWithRanges(text string) string {
	if !charset.Digits.FoundIn(text) || !strings.ContainsAny(text, "-–—−/+") {
		return Camel(text)
	}
	text = openRange().ReplaceAllString(text, "$1 plus $2")
	text = numberRange().ReplaceAllStringFunc(text, func(numbers string) string {
		if strings.Contains(numbers, between) { // the levels of a header
			return numbers
		}
		return rangeSign().ReplaceAllString(numbers, rangeMark)
	})
	return strings.ReplaceAll(Camel(text), rangeMark, "_")
}
