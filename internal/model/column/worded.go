package column

import (
	"strings"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/value"
)

// peelWords makes a note of the word after a figure: the record's mark of "2:20:27 SB", and the noun of "57 runs"
// in a column that mostly counts so.
func (c *Column) peelWords(locale *value.Locale) {
	if c.isAbout(nameWords | classWords | codeWords) {
		return
	}
	marked, counted := 0, 0
	for i := range c.values {
		if _, word := c.values[i].cutLastWord(); word != "" {
			marked += count.If(lang.ResultMarks.Any().Has(word))
			counted += count.If(lang.CountedNouns.Any().Has(word))
		}
	}
	isCounting := 2*counted > len(c.values) && !c.holdsRemarks()
	if marked == 0 && !isCounting {
		return
	}
	for i := range c.values {
		v := &c.values[i]
		figure, word := v.cutLastWord()
		isMark, isNoun := lang.ResultMarks.Any().Has(word), isCounting && lang.CountedNouns.Any().Has(word)
		if !isMark && !isNoun {
			continue
		}
		parsed := locale.Parse(figure, c.style)
		if parsed.Kind == value.Number && !mayBeYear(parsed) || isMark && parsed.Kind == value.Duration {
			v.Core, v.Note, v.Parsed = figure, word, parsed
		}
	}
}

// findLoneFractions reads "½" in a column that also has "7½".
func (c *Column) findLoneFractions() {
	hasMixed := false
	for i := 0; i < len(c.values) && !hasMixed; i++ {
		hasMixed = c.values[i].Parsed.Kind == value.Number && value.EndsInFraction(c.values[i].Core)
	}
	for i := 0; hasMixed && i < len(c.values); i++ {
		if v := &c.values[i]; v.Parsed.Kind == value.Text {
			v.Parsed = value.LoneFraction(v.Core)
		}
	}
}

// holdsRemarks finds a column such as Notes, whose name does not say what "8 episodes" counts.
func (c *Column) holdsRemarks() bool {
	isBesideRows := c.Key == doc.Groups.Key || c.Key == doc.Notes.Key
	return isBesideRows || lang.ApparatusHeadings.Any().HasLower(c.Header)
}

// cutLastWord splits plain text that starts with a digit and has no note yet. Of any other value it gives nothing.
func (v *Value) cutLastWord() (figure, word string) {
	startsWithDigit := v.Core != "" && v.Core[0] >= '0' && v.Core[0] <= '9'
	if v.Parsed.Kind != value.Text || !startsWithDigit || v.Note != "" || v.linked {
		return "", ""
	}
	at := strings.LastIndexByte(v.Core, ' ')
	if at < 0 {
		return "", ""
	}
	return v.Core[:at], v.Core[at+1:]
}
