package column

import (
	"strings"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/model/doc"
)

// The arrows before a figure. A slanted one shows a trend, but a Fall may as well be a minus.
const (
	risesAndLevels = "▲↗↑►▬"
	falls          = doc.Fall + "↓"
	slantedFall    = '↘'
)

// signed drops the arrow before a figure, or makes a change's sign of it. A fall that may be either stays text.
func (c *Column) signed(text string) string {
	arrow, size := utf8.DecodeRuneInString(text)
	if size < len(doc.Fall) {
		return text
	}
	rest := strings.TrimLeft(text[size:], " \ufe0e\ufe0f")
	unsigned := strings.TrimLeft(rest, "-−–")
	switch {
	case rest == "":
		return text
	case strings.ContainsRune(risesAndLevels, arrow):
		return rest
	case arrow != slantedFall && !strings.ContainsRune(falls, arrow):
		return text
	case unsigned != rest || c.isAbout(changeWords):
		return "-" + unsigned
	case strings.HasSuffix(rest, "%"):
		return text
	case arrow == slantedFall || c.isNamed(countWords) && len(rest) >= len("1,000"): // "▼ 2" may be seats lost
		return rest
	}
	return text
}
