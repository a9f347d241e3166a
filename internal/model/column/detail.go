package column

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/base/charset"
	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/value"
)

// This file tells the lines of a list from lines that say different things, as a year and its ceremony do.

// sorts is the set of things that a line may be.
type sorts uint8

const (
	wordsSort sorts = 1 << iota
	timeSort
	numberSort
	percentSort
	ordinalSort
	durationSort
	anySort = ^sorts(0)
)

func sortsOf(v *Value) sorts {
	switch parsed := v.Parsed; {
	case v.isName():
		return wordsSort
	case parsed.Kind == value.Text && (v.Title != "" || !strings.ContainsFunc(v.Core, unicode.IsDigit) || isCode(v.Core)):
		return wordsSort
	case parsed.Kind == value.Year, parsed.Kind == value.Month, parsed.Kind == value.Date,
		parsed.Kind == value.Season, parsed.Kind == value.Period:
		return timeSort
	case parsed.Kind == value.Ordinal:
		return ordinalSort
	case parsed.Kind == value.Duration:
		return durationSort | numberSort
	case parsed.Kind != value.Number:
		return anySort
	case parsed.Percent:
		return percentSort
	case parsed.Bare && len(parsed.Lexical) >= len("800"):
		return timeSort | numberSort
	}
	return numberSort
}

// isCode finds a text such as "LMS 1", which is no figure for all its digits.
func isCode(text string) bool {
	word, _, _ := strings.Cut(text, " ")
	return lookOf(word) == codeLook
}

// countMain counts the values that are what the header asks for. Those after them are details.
func (r cellReader) countMain(values []Value) int {
	if len(values) < 2 || !strings.Contains(r.Text, "\n") {
		return len(values)
	}
	firstLine, _, _ := strings.Cut(r.Text, "\n")
	firstIsAlone := !values[1].linked || !strings.Contains(firstLine, values[1].Whole)
	first := sortsOf(&values[0])
	isAlike := func(v Value) bool { return sortsOf(&v)&first != 0 }
	switch {
	case firstIsAlone && (!slices.ContainsFunc(values[1:], isAlike) || r.leadsOtherLines(values)):
		return 1
	case firstIsAlone && (r.standsAbovePlace(values) || isScore(&values[0]) && sortsOf(&values[1]) == wordsSort):
		return 1
	case r.endsInCountry(values):
		return len(values) - 1
	case endsInCodedCountry(values):
		return r.countMain(values[:len(values)-1])
	case firstIsAlone && r.standsAboveRemarks(values):
		return 1
	}
	return min(r.countMajor(values), r.countUnlabelled(values))
}

// isScore finds "1 – 2". A span of years is not Text.
func isScore(v *Value) bool {
	return v.Parsed.Kind == value.Text && value.IsFigure(v.Core) && strings.ContainsAny(v.Core, "-–—:")
}

// countUnlabelled counts the values before a line such as "Spanish broadcasts:". The header may not be true of those below it.
func (r cellReader) countUnlabelled(values []Value) int {
	end := strings.Index(r.Text, ":\n")
	if end < 0 || r.column.isAbout(nameWords) || r.column.holdsRemarks() {
		return len(values)
	}
	label := r.Text[strings.LastIndexByte(r.Text[:end], '\n')+1 : end+1]
	first := slices.IndexFunc(values, func(v Value) bool { return strings.Contains(v.Whole, ":") })
	if first < 1 || !strings.HasPrefix(values[first].Whole, label) {
		return len(values)
	}
	return first
}

// standsAboveRemarks finds a linked name above lines that are no names: a station, and then "Request stop".
func (r cellReader) standsAboveRemarks(values []Value) bool {
	if r.List || values[0].Title == "" || values[0].Parsed.Kind != value.Text || r.column.isAbout(nameWords) || r.column.holdsRemarks() {
		return false
	}
	return !slices.ContainsFunc(values[1:], func(v Value) bool {
		return v.linked || v.Parsed.Kind == value.Position || !isRemark(v.Core)
	})
}

// isRemark tells whether a text has a number, or a word in lower case that a name would not have.
func isRemark(text string) bool {
	const longestParticle = len("van")
	for word := range strings.FieldsSeq(text) {
		initial, _ := utf8.DecodeRuneInString(word)
		isSmallWord := len(word) > longestParticle && unicode.IsLower(initial) && strings.ToLower(word) == word
		if isSmallWord || charset.Digits.Fills(word) {
			return true
		}
	}
	return false
}

// countMajor counts the values before the cell's lines in small or italic type.
func (r cellReader) countMajor(values []Value) int {
	major := len(values)
	minor := header.OneLine(r.Text[len(r.Text)-r.Minor:])
	for major > 1 {
		at := strings.LastIndex(minor, values[major-1].Whole)
		if at < 0 || values[major-1].Parsed.Kind == value.Position { // coordinates have properties of their own
			break
		}
		major--
		minor = minor[:at]
	}
	return major
}

// leadsOtherLines finds a nation's team above its members, and a race above its result.
func (r cellReader) leadsOtherLines(values []Value) bool {
	first := &values[0]
	if first.Title == "" || first.Title != r.Links[0].Title {
		return false
	}
	if r.Links[0].Flagged {
		isTeam := first.Indirect() || lang.NationalTeams.Any().FoundIn(first.Title)
		return isTeam && !slices.ContainsFunc(r.Links[1:], isFlagged)
	}
	const longestResult = len("DNPQ")
	return len(values) == 2 && len(values[1].Core) <= longestResult && !values[1].linked && first.Indirect()
}

// endsInCountry finds a last line that alone has a flag, as a club's or an athlete's country does.
func (r cellReader) endsInCountry(values []Value) bool {
	at := slices.IndexFunc(r.Links, isFlagged)
	if !r.OneIcon || at < 0 || r.Links[at].Start == 0 {
		return false
	}
	link, last := r.Links[at], &values[len(values)-1]
	return link.Title != "" && link.Title == last.Title
}

// endsInCodedCountry finds athletes above their "Norland (NOR)", where the flag stands beside them.
func endsInCodedCountry(values []Value) bool {
	last := &values[len(values)-1]
	hasCode := func(v Value) bool { return v.Note != "" && lookOf(v.Note) == codeLook }
	if !hasCode(*last) || last.SharesNote || slices.ContainsFunc(values[:len(values)-1], hasCode) {
		return false
	}
	return last.Indirect() || lang.PlaceHeadings.Any().HasLower(last.Core)
}

func isFlagged(link doc.Link) bool { return link.Flagged }

// addDetails types each line by itself, since the column's type is that of the first lines.
func (r cellReader) addDetails(cell *Cell, details []Value) {
	for _, v := range details {
		v.Type = typeOfDetail(&v)
		if v.Note != "" {
			r.column.addExtra(cell, DetailRole, Value{Whole: v.Whole, Core: v.Whole})
		}
		if v.Note == "" || v.Type == Resource {
			r.column.addExtra(cell, DetailRole, v)
		}
	}
}

func typeOfDetail(v *Value) Type {
	switch parsed := v.Parsed; {
	case parsed.Kind == value.Date || parsed.Kind == value.Month:
		return Date
	case parsed.Kind == value.Year:
		return Year
	case v.Title != "" && !v.HidesList() && (parsed.Kind == value.Ordinal || v.isName() || v.namesThing(true)):
		return Resource
	case parsed.Kind == value.Duration && strings.Contains(v.Core, ".") && !clockOf(v.Core).isGap:
		return Duration
	case parsed.Kind != value.Number || parsed.Percent:
		return Text
	case parsed.Clue == value.EitherMark && (!parsed.IsWhole() || !strings.Contains(v.Core, ",")):
		return Text // no column tells how to read 12.400
	case mayBeYear(parsed) && parsed.Lexical >= firstRecentYear && parsed.Lexical <= lastRecentYear:
		return Text // a year or a count
	case parsed.IsWhole():
		return Integer
	}
	return Decimal
}
