package column

import (
	"strings"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/value"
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
	if c.isAbout(changeWords) && strings.ContainsRune("-–", arrow) && strings.HasPrefix(text[size:], " ") { // "- 66"
		return text[:size] + text[size+1:]
	}
	if size < len(doc.Fall) {
		return c.withoutLastArrow(text)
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

// withoutLastArrow reads "23▼". After a rank the arrow is a trend; elsewhere it is read as one before the figure is.
func (c *Column) withoutLastArrow(text string) string {
	if text == "" || text[len(text)-1] < utf8.RuneSelf {
		return text
	}
	trimmed := strings.TrimRight(text, "\ufe0e\ufe0f")
	arrow, size := utf8.DecodeLastRuneInString(trimmed)
	figure := strings.TrimSpace(trimmed[:len(trimmed)-size])
	if !strings.ContainsRune(risesAndLevels+falls+string(slantedFall), arrow) || value.IsBlank(figure) || !value.IsFigure(figure) {
		return text
	}
	if c.isAbout(rankWords) && !c.isAbout(changeWords) {
		return figure
	}
	leading := string(arrow) + figure
	if signed := c.signed(leading); signed != leading {
		return signed
	}
	return text
}

// withoutPlusMinus gives the size of a margin of error, as 3.6% of "± 3.6%".
func (c *Column) withoutPlusMinus(text string) string {
	if !c.isAbout(gapWords) {
		return text
	}
	for _, sign := range []string{"±", "+/-", "+/−", "+/–"} {
		size, found := strings.CutPrefix(text, sign)
		if found && !value.IsBlank(size) {
			return strings.TrimSpace(size)
		}
	}
	return text
}
