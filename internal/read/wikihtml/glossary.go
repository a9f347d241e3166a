package wikihtml

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/model/header"
)

// Bounds on what passes for a legend and its entries.
const (
	mostGlosses = 100
	longestTerm = 12
	longestText = 100
)

// gloss is a legend's explanation of a term: "GP" is "Games played".
type gloss struct{ term, meaning string }

// glossary is what one legend explains.
type glossary struct {
	place   int // how many of the page's tables come before it
	glosses []gloss
}

// glosses lists what a grid explains. It reads the grid, since most legends are no data tables and give none.
// One that does not call itself a legend must mostly spell out abbreviations.
func (g *grid) glosses() []gloss {
	if len(g.rows) == 0 || g.width*len(g.rows) > 2*mostGlosses {
		return nil
	}
	first := g.rows[0].shape()
	named := isLegendWord(g.caption.text) || first.filled == 1 && isLegendWord(first.first.Text)
	var pairs []gloss
	abbreviations := 0
	for i, row := range g.rows {
		if i == 3 && !named && abbreviations == 0 { // as most tables are not legends, they should cost little
			return nil
		}
		before := len(pairs)
		pairs = appendPairs(pairs, row.cells())
		for _, pair := range pairs[before:] {
			abbreviations += count.If(pair.abbreviates())
		}
	}
	if !named && 2*abbreviations <= len(pairs) {
		return nil
	}
	return slices.DeleteFunc(pairs, func(g gloss) bool { return !g.isPlausible() })
}

// appendPairs reads a row as terms and meanings in turn, or as lines such as "GP = Games played".
func appendPairs(pairs []gloss, cells []*slot) []gloss {
	for i := 0; i < len(cells); i++ {
		before := len(pairs)
		for line := range strings.Lines(cells[i].Text) {
			if term, meaning, ok := strings.Cut(strings.Replace(line, " – ", " = ", 1), " = "); ok {
				pairs = append(pairs, gloss{term, strings.TrimSpace(meaning)})
			}
		}
		if len(pairs) == before && cells[i].filled() && i+1 < len(cells) {
			pairs = append(pairs, gloss{cells[i].Text, cells[i+1].Text})
			i++
		}
	}
	return pairs
}

func (g gloss) isPlausible() bool {
	isShort := utf8.RuneCountInString(g.term) <= longestTerm && utf8.RuneCountInString(g.meaning) <= longestText
	return g.term != "" && isShort && len(g.meaning) > len(g.term) && strings.ContainsFunc(g.meaning, unicode.IsLetter)
}

// abbreviates tells whether the term's letters start the meaning and go on in it, in their order.
func (g gloss) abbreviates() bool {
	if !g.isPlausible() || !strings.ContainsFunc(g.term, unicode.IsLetter) {
		return false
	}
	rest, first := strings.ToLower(g.meaning), true
	for _, r := range strings.ToLower(g.term) {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			continue
		}
		at := strings.IndexRune(rest, r)
		if at < 0 || first && at > 0 {
			return false
		}
		rest = rest[at+utf8.RuneLen(r):]
		first = false
	}
	// "Team" beside "Team Sky" is a key and its value.
	return !strings.HasPrefix(g.meaning, g.term+" ")
}

// explainHeaders adds to each header's hints what a legend says of it: the nearest above its table, or else the first below.
func (o *outline) explainHeaders() {
	if len(o.glossaries) == 0 {
		return
	}
	meanings := map[string]string{}
	learn := func(legend glossary) {
		for _, g := range legend.glosses {
			meanings[header.Fold(g.term)] = header.OneLine(g.meaning)
		}
	}
	for _, legend := range slices.Backward(o.glossaries) {
		learn(legend)
	}
	below := o.glossaries
	for place, table := range o.page.Tables {
		for ; len(below) > 0 && below[0].place <= place; below = below[1:] {
			learn(below[0])
		}
		if table.IsLegend {
			continue
		}
		for i := range table.Columns {
			column := &table.Columns[i]
			last, _ := header.LastLevel(column.Header)
			if meaning, ok := meanings[header.Fold(last)]; ok && !slices.Contains(column.Hints, meaning) {
				column.Hints = append(column.Hints, meaning)
			}
		}
	}
}
