package sheet

import (
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/lazy"
)

// commentMarks start a comment line, or the fence around a table that was copied from Markdown.
var commentMarks = []string{"#", "//", "```"}

// rareMark starts many values too, so it marks only a line that has no separator.
var rareMark = lazy.Regexp(`^(%|;|--|!) `)

// afterMark gives what follows the mark at the start of a text, if it has one.
func afterMark(text string) (rest string, marked bool) {
	for _, mark := range commentMarks {
		if strings.HasPrefix(text, mark) {
			return strings.TrimLeft(text, mark[:1]), true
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

// isNumbered finds ranks and colours.
func isNumbered(text string) bool {
	return len(text) > 1 && text[0] == '#' && strings.Trim(text[1:], "0123456789abcdefABCDEF") == ""
}

// commentRule tells comments from rows by the shape of a table's other rows. Its zero value finds none.
type commentRule struct {
	width      int  // of a usual row
	onlyMarked bool // no row is without a mark, so a mark alone says nothing
}

func (c commentRule) matches(r gridRow) bool {
	if c.width > 1 && len(r.fields) == 1 && !r.literal && rareMark().MatchString(r.fields[0]) {
		return true
	}
	if c.width == 0 || !r.isMarked() || isNumbered(r.fields[0]) {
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
	case strings.HasPrefix(rest, " of "): // "# of boats" is a number of them
		return false
	}
	return (isRemark(r.fields[0]) || strings.Contains(rest, ": ")) && !c.onlyMarked
}

// dropComments takes the comments out of the sample, and learns to tell those that come later.
func (t *table) dropComments(options Options) {
	var widths []int
	for _, r := range t.ahead {
		if !r.isMarked() {
			widths = append(widths, len(r.fields))
		}
	}
	if len(widths) == 0 {
		return
	}
	t.comments.width, _ = commonest(widths)
	t.comments.onlyMarked = len(widths) == 1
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
	plain := slices.IndexFunc(t.ahead, func(r gridRow) bool { return !r.isMarked() || isNumbered(r.fields[0]) })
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
