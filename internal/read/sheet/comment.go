package sheet

import (
	"slices"
	"strings"
	"unicode"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/lazy"
)

// commentMarks start a comment line, or the fence around a table that was copied from Markdown.
var commentMarks = []string{"#", "//", "/*", "```"}

// rareMark starts many values too, so it marks only a line that has no separator.
var rareMark = lazy.Regexp(`^(%|;|--|!) `)

// afterMark gives what follows the mark at the start of a text, if it has one.
func afterMark(text string) (rest string, marked bool) {
	for _, mark := range commentMarks {
		if strings.HasPrefix(text, mark) {
			return strings.TrimLeft(text, mark), true
		}
	}
	return text, false
}

// HasCommentMark tells whether a line starts as a comment does.
func HasCommentMark(line string) bool {
	_, marked := afterMark(line)
	return marked
}

// isMarked tells whether a row starts as a comment does. So do "#1", "#FF0000", "#N/A" and "# of boats".
func (r gridRow) isMarked() bool { return HasCommentMark(r.at(0)) }

// isRemark tells whether a space follows the mark, or a doubled mark comes before words.
func isRemark(text string) bool {
	rest, marked := afterMark(text)
	return marked && (strings.HasPrefix(rest, " ") || strings.HasPrefix(text, "##") && rest != "")
}

// isNumbered finds ranks and colours: "#1", "#ff0000", and "# 1" with more fields after it.
func (r gridRow) isNumbered() bool {
	rest, isMarked := strings.CutPrefix(r.at(0), "#")
	isSpacedRank := strings.HasPrefix(rest, " ") && isFigure(rest) && r.filled() > 1 && !r.spaced
	return isMarked && (isSpacedRank || rest != "" && strings.Trim(rest, "0123456789abcdefABCDEF") == "")
}

// blockComment is a /* comment */ that fills its lines. The space tells it from a pattern such as /*.js.
var blockComment = lazy.Regexp(`\A/\*+\s(?s:.*?)\*/[ \t,;]*(\n|\z)`)

// blockCommentLength is that of the block comment at the start of a text, or 0.
func blockCommentLength(text string) int {
	const longest = 8 << 10
	if !strings.HasPrefix(text, "/*") {
		return 0
	}
	return len(blockComment().FindString(text[:min(len(text), longest)]))
}

// commentRule tells comments from rows by the shape of a table's other rows. Its zero value finds none.
type commentRule struct {
	width       int    // of a usual row
	onlyMarked  bool   // no row is without a mark, so a mark alone says nothing
	spaced      bool   // the rows have a space after their separators
	hasFigures  []bool // by column
	oftenMarked bool   // so many rows that fit have a mark that it is part of the first column's values
}

// fits tells whether a row has the width, the spacing and the figures of those without a mark.
func (c commentRule) fits(r gridRow) bool {
	for col, hasFigures := range c.hasFigures {
		if hasFigures && r.at(col) != "" && !strings.ContainsFunc(r.at(col), unicode.IsDigit) {
			return false
		}
	}
	return len(r.fields) == c.width && r.filled() > 1 && (c.spaced || !r.spaced) && !strings.Contains(r.at(0), ": ")
}

// newCommentRule learns from a sample.
func newCommentRule(sample []gridRow) (c commentRule) {
	plain := slices.DeleteFunc(slices.Clone(sample), gridRow.isMarked)
	if len(plain) == 0 {
		return c
	}
	var widths []int
	for _, r := range plain {
		widths = append(widths, len(r.fields))
	}
	c.width, _ = commonest(widths)
	c.onlyMarked = len(plain) == 1
	last := plain[len(plain)-1]
	c.spaced = last.spaced
	for _, text := range last.fields {
		c.hasFigures = append(c.hasFigures, isFigure(text))
	}
	fitting := 0
	for _, r := range sample[slices.IndexFunc(sample, func(r gridRow) bool { return !r.isMarked() }):] {
		fitting += count.If(r.isMarked() && c.fits(r))
	}
	c.oftenMarked = fitting >= len(plain)
	return c
}

func (c commentRule) matches(r gridRow) bool {
	if c.width > 1 && len(r.fields) == 1 && !r.literal && rareMark().MatchString(r.fields[0]) {
		return true
	}
	if c.width == 0 || !r.isMarked() || r.isNumbered() {
		return false
	}
	rest, _ := afterMark(r.fields[0])
	switch {
	case c.width > 1 && r.filled() == 1:
		return len(r.fields) == 1 && !r.literal || rest == "" || strings.Contains(rest, " ")
	case r.literal:
		return false
	case len(r.fields) != c.width:
		return r.spaced || strings.Contains(rest, " ")
	case c.fits(r) && (c.oftenMarked || startsWithDigit(rest)): // else it is a row that was commented out
		return false
	case strings.HasPrefix(rest, " of "): // "# of boats" is a number of them
		return false
	}
	return (isRemark(r.fields[0]) || strings.Contains(rest, ": ")) && !c.onlyMarked
}

func startsWithDigit(text string) bool {
	return strings.IndexFunc(strings.TrimSpace(text), unicode.IsDigit) == 0
}

// dropComments takes the comments out of the sample, and learns to tell those that come later.
func (t *table) dropComments(options Options) {
	t.comments = newCommentRule(t.ahead)
	if t.comments.width == 0 {
		return
	}
	top := 0
	if options.HeaderRow == 0 {
		top = t.markedHeader()
	}
	var kept []gridRow
	for i, r := range t.ahead {
		isHeader := r.line == options.HeaderRow || i == top && options.HeaderRow == 0 && t.namesColumns(i)
		if !isHeader && (i < top || t.comments.matches(r)) {
			t.onComment(r.line)
		} else {
			kept = append(kept, r)
		}
	}
	t.ahead = kept
}

// markedHeader gives the index of the row below the comments at the top. It may have a mark itself.
func (t *table) markedHeader() int {
	plain := slices.IndexFunc(t.ahead, func(r gridRow) bool { return !r.isMarked() || r.isNumbered() })
	for i := plain - 1; i >= 0; i-- {
		if t.namesColumns(i) {
			return i
		}
	}
	return plain
}

// namesColumns tells whether a row with a mark is the header, as in "#,Name", "# of boats,Crew" and "# x,y".
func (t *table) namesColumns(at int) bool {
	r := t.ahead[at]
	rows := slices.DeleteFunc(slices.Clone(t.ahead[at+1:]), t.comments.matches)
	if len(rows) == 0 || t.comments.width == 1 {
		return !isRemark(r.fields[0])
	}
	isFull := r.used() <= t.comments.width && len(r.fields) >= t.comments.width && r.filled() > 1
	if !isFull || hasAmount(r) || wordsOverFigures(rows[0], rows[1:]) > 0 && !isUnitsRow(rows[0], rows[1:]) {
		return false
	}
	isSentence := r.spaced || strings.Contains(r.fields[0], ":")
	return hasAmount(rows[0]) || !isSentence
}
