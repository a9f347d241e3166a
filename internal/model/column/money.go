package column

import (
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/value"
)

// isInCurrency tells whether the header names a currency.
func (c *Column) isInCurrency() bool { return c.Unit != nil && c.Unit.Dimension == value.Currency }

// holdsPlainMoney finds "Prize ($)", whose numbers are surely amounts of that currency, counted in ones.
func (c *Column) holdsPlainMoney(locale *value.Locale) bool {
	if !c.isInCurrency() || c.Power > 0 || c.Unscaled || c.SaysPercent || c.isAbout(rankWords) {
		return false
	}
	name, _ := header.LastLevel(c.Header)
	_, bracket, _ := strings.Cut(name, "(")
	one := locale.Parse(strings.TrimSuffix(bracket, ")")+" 1", c.style) // any other word there may be a scale
	return one.Unit == c.Unit
}

// hasDoubtfulScale finds "Sales (MM €)", whose money may count in more than ones.
func (c *Column) hasDoubtfulScale() bool {
	mayBeScale := func(word string) bool { return lang.DoubtfulScales.Any().Has(word) || strings.Contains(word, "000") }
	return c.isInCurrency() && c.Power == 0 && slices.ContainsFunc(header.Words(c.Header), mayBeScale)
}

var currencyWords = strings.NewReplacer("USD$", " USD ", "$", " dollar ", "£", " pound ", "€", " euro ")

// SpelledKey is the Name to make a property of. It spells out a currency that the values' datatype does not give.
func (c *Column) SpelledKey() string {
	if c.name != "" || c.Measured || !c.isInCurrency() {
		return c.Name()
	}
	return currencyWords.Replace(c.Key)
}
