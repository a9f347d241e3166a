package wikihtml

import (
	"slices"
	"strings"
	"unicode"

	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/reshape"
	"github.com/wikitab/wikitab/internal/model/totals"
	"github.com/wikitab/wikitab/internal/model/value"
)

// isTotal tells whether the row sums up others. It goes by a label or emphasis, and isSum by the figures.
func (r *gridRow) isTotal(sh shape, usual emphasis, below int) bool {
	last := below == 0
	emphasised := sh.strong == sh.filled && !usual.strong || sh.headers == sh.filled && !usual.headers
	words := 0
	for i := range r.own {
		s := &r.own[i]
		if !s.filled() || value.IsFigure(s.Text) {
			continue
		}
		mostlyFigures := sh.figures > 0 && 2*sh.figures >= sh.filled-2
		label := totals.Label{Text: s.Text, Strong: s.strong(), Leads: s == sh.first, Late: below < totals.NearEnd}
		label.Late = label.Late && sh.inherited == 0 // else "Media" is one more film of the year above
		label.StandsOut = emphasised || r.footer || s.cols > 1 && sh.figures > 0
		closes := label.Leads && last && (label.Strong || totals.IsWord(strings.ToLower(s.Text)) && r.hasDigits() && sh.linked == 0)
		// A linked "Total" is a company, an album or a discipline.
		if (mostlyFigures || label.StandsOut || closes) && !s.isOneLink() && label.NamesTotal() && !r.endsInValue(s, sh) {
			return true
		}
		words++
		if words == 2 {
			break
		}
	}
	if !emphasised || sh.figures == 0 || sh.figures < sh.linked || sh.inherited > 0 && sh.headers < sh.filled {
		return false
	}
	if 2*sh.figures < sh.filled-2 { // mostly words
		return false
	}
	// A player's ranking stands under the results of each year, and a linked name beside more words is a winner.
	if sh.first.namesRank() || sh.first.isOneLink() && words > 1 {
		return false
	}
	unlabelled := sh.first.col > 0 && words == 0 && sh.inherited == 0
	spans := sh.first.cols > 1 || r.hasWideLabel()
	return r.footer || last && unlabelled || sh.headers == sh.filled && (last || unlabelled || spans)
}

// endsInValue finds "2010 | Overall": a label with only a year before it, and nothing after it to be its sum.
func (r *gridRow) endsInValue(label *slot, sh shape) bool {
	_, startsWithYear := reshape.YearOf(sh.first.Text)
	return startsWithYear && sh.filled == 2 && label == &r.own[len(r.own)-1]
}

func (s *slot) namesRank() bool {
	return slices.ContainsFunc(header.Words(s.Text), lang.RankHeaders.Any().Has)
}

func (r *gridRow) hasDigits() bool {
	return slices.ContainsFunc(r.own, func(s slot) bool { return strings.ContainsFunc(s.Text, unicode.IsDigit) })
}

func (s *slot) isOneLink() bool {
	return len(s.Links) > 0 && s.Links[0].Start == 0 && s.Links[0].End == len(s.Text) && s.Links[0].Title != ""
}
