package column

import (
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/base/charset"
	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/value"
)

// cellReader cuts one cell into values. Positions are offsets in the cell's text.
type cellReader struct {
	*doc.Cell
	locale *value.Locale
	column *Column
}

const longestBrokenDate = 150 // bytes, with its note

// appendCell appends a cell's values, and gives the cell whatever else it says.
func (r cellReader) appendCell(values []Value, cell *Cell) []Value {
	if r.column.holdsRaces() && r.Text != "" {
		return r.appendRace(values, cell)
	}
	first := len(values)
	values = r.appendValues(values)
	if r.column.standIns == nil { // a spreadsheet's cell has no markup, and its lines are a list
		return values
	}
	return append(values[:first], r.readExtras(cell, values[first:])...)
}

func (r cellReader) appendValues(values []Value) []Value {
	if r.Text == "" {
		return values
	}
	if !strings.Contains(r.Text, "\n") {
		return r.appendItem(values, 0, len(r.Text))
	}
	first := len(values)
	// A date or a span of time may be broken over lines.
	if len(r.Text) <= longestBrokenDate {
		values = r.appendItem(values, 0, len(r.Text))
		if len(values) == first+1 && r.isOneTime(values[first].Parsed.Kind) {
			return values
		}
		values = values[:first]
	}
	start, depth := 0, 0
	for at := 0; at < len(r.Text); at++ {
		switch r.Text[at] {
		case '(':
			depth++
		case ')':
			depth = max(depth-1, 0)
		case '\n':
			if depth == 0 && !r.wraps(at) && !r.breaksDate(at) {
				values = r.appendItem(values, start, at)
				start = at + 1
			}
		}
	}
	values = r.appendItem(values, start, len(r.Text))
	if !r.List && mayBeOnePhrase(values[first:]) {
		return append(values[:first], Value{Whole: r.Text, Core: r.Text})
	}
	return values
}

// isOneTime tells whether several lines that together read as a kind of value are that value.
func (r cellReader) isOneTime(kind value.Kind) bool {
	if kind == value.Span { // the items of a list are apart, dash or not
		return !r.List
	}
	return kind == value.Date || kind == value.Month
}

// breaksDate tells whether the line break at a position parts a day from its year.
func (r cellReader) breaksDate(at int) bool {
	after := r.Text[at+1:]
	digits := len(after) - len(charset.Digits.TrimLeft(after))
	if r.List || digits != len(lastYear) {
		return false
	}
	line := r.Text[strings.LastIndexByte(r.Text[:at], '\n')+1 : at]
	return r.locale.Parse(line, r.column.style).Kind == value.Day
}

// wraps tells whether the line break at a position falls inside a phrase.
func (r cellReader) wraps(at int) bool {
	if links := r.linksIn(at, at+1); len(links) > 0 {
		return true
	}
	next, _ := utf8.DecodeRuneInString(r.Text[at+1:])
	if next == '(' || next == '（' || next == '[' {
		return true
	}
	endsName := at == len(r.Text)-r.Minor-1 && len(r.linksIn(at-1, at)) > 0
	if r.List || endsName {
		return false
	}
	startsLink := len(r.linksIn(at+1, at+2)) > 0
	before := r.Text[strings.LastIndexAny(r.Text[:at], " \n")+1 : at]
	last, _ := utf8.DecodeLastRuneInString(before)
	if value.IsBlank(before) && len(before) < at && r.Text[at-len(before)-1] == ' ' { // a dash after a word
		return true
	}
	endsOpen := isJoiner(before) || strings.ContainsRune(",:-–/&", last) && !value.IsBlank(before)
	return endsOpen || next == '&' || unicode.IsLower(next) && !startsLink
}

// mayBeOnePhrase tells whether two lines of plain text could be a name that was wrapped. Kept together, they are true either way.
func mayBeOnePhrase(values []Value) bool {
	short := false
	for _, v := range values {
		if v.linked || v.Parsed.Kind != value.Text {
			return false
		}
		short = short || !strings.Contains(v.Whole, " ")
	}
	return len(values) == 2 && short
}

// linksIn returns the links that overlap a stretch.
func (r cellReader) linksIn(start, end int) []doc.Link {
	if len(r.Links) == 0 {
		return nil
	}
	from := sort.Search(len(r.Links), func(i int) bool { return r.Links[i].End > start })
	to := from
	for to < len(r.Links) && r.Links[to].Start < end {
		to++
	}
	return r.Links[from:to]
}

// appendItem reads a stretch that is one value, or a list of links.
func (r cellReader) appendItem(values []Value, start, end int) []Value {
	whole := header.OneLine(r.Text[start:end])
	if value.IsBlank(whole) {
		return values
	}
	if r.column.style.Exported {
		if v, ok := r.readNegative(whole); ok {
			return append(values, v)
		}
	}
	from, to, note := r.peel(start, end)
	if note == "" && from < to && value.IsBlank(r.Text[from:to]) {
		return values
	}
	if note == "" && r.column.standIns.isPlaceholder(withoutBrackets(r.Text[from:to])) && len(r.linksIn(from, to)) == 0 {
		return values
	}
	links := r.linksIn(from, to)
	if r.isCountryAndName(links, from, to) {
		return r.appendItem(values, links[1].Start, end)
	}
	core := r.column.signed(r.column.withoutPlusMinus(whole[from-start : to-start]))
	withValue := append(values, Value{}) // it is filled in where it lies, being large
	v := &withValue[len(values)]
	v.Whole, v.Core, v.Note = whole, core, note
	v.Parsed = r.locale.Parse(core, r.column.style)
	if len(links) == 1 && links[0].Start > from && isLeadingMark(r.Text[from:links[0].Start]) && links[0].End == to {
		mark := strings.TrimSpace(r.Text[from:links[0].Start])
		isArticle := isHonorific(mark) && lang.Particles.Any().HasLower(mark) // "The" without its "Hon."
		if !isArticle {
			v.Note = strings.TrimSuffix(mark+"; "+note, "; ")
		}
		from = links[0].Start
		v.Core = header.OneLine(r.Text[from:to])
	}
	startsWithName := len(links) == 1 && links[0].Start == from && links[0].Title != "" && v.Parsed.Kind == value.Text
	if startsWithName && links[0].End < to && isTrailingFigure(r.Text[links[0].End:to]) {
		to = links[0].End
		v.Core, v.Note = header.OneLine(r.Text[from:to]), strings.TrimSpace(header.OneLine(r.Text[to:end]))
	}
	if len(links) == 0 || v.Parsed.Kind != value.Text && len(links) > 1 {
		r.column.unquote(v)
		return withValue
	}
	isLinkList := r.isLinkList(links, from, to)
	hasInnerNote := len(links) > 1 && strings.Contains(r.Text[links[0].End:to], "(")
	if v.Parsed.Kind == value.Text && (!isLinkList || hasInnerNote) {
		withParts, ok := r.appendParts(values, start, end)
		if ok {
			return withParts
		}
	}
	if !isLinkList {
		r.column.unquote(v)
		return withValue
	}
	if r.isPlaceInRegion(links) || r.isAffiliated(links) {
		place := links[0]
		v.Title, v.linked = place.Title, true
		v.Core = header.OneLine(r.Text[place.Start:place.End])
		v.Note = header.OneLine(strings.TrimLeft(r.Text[place.End:end], ",• \n"))
		return withValue
	}
	if len(links) == 1 {
		v.Title, v.linked = links[0].Title, true
		return withValue
	}
	return r.appendLinks(values, links, whole, v.Note)
}

// appendLinks makes a value of each link of a line.
func (r cellReader) appendLinks(values []Value, links []doc.Link, line, note string) []Value {
	sharesNote := strings.Contains(line, "(")
	if sharesNote {
		note = line // only the whole text tells which note is whose
	}
	for _, link := range links {
		text := header.OneLine(r.Text[link.Start:link.End])
		v := Value{Whole: text, Core: text, Note: note, Title: link.Title, SharesNote: sharesNote, linked: true}
		v.Parsed = r.locale.Parse(text, r.column.style)
		values = append(values, v)
	}
	return values
}

// withoutBrackets gives the "N/A" of "(N/A)".
func withoutBrackets(text string) string {
	if len(text) > len("()") && text[0] == '(' && text[len(text)-1] == ')' {
		return text[1 : len(text)-1]
	}
	return text
}

// unquote drops the quotation marks that Wikipedia puts around the title of a song or an episode.
func (c *Column) unquote(v *Value) {
	isQuoted := len(v.Core) > 2 && v.Core[0] == '"' && strings.IndexByte(v.Core[1:], '"') == len(v.Core)-2
	if isQuoted && c.isNamed(nameWords) && v.Note == "" {
		v.Whole = v.Core[1 : len(v.Core)-1]
		v.Core = v.Whole
	}
}

// isLeadingMark finds what game logs and standings put before a team, and a person's title.
func isLeadingMark(text string) bool {
	text = strings.TrimSpace(text)
	isLetterAndDash := len(text) > 1 && text[0] >= 'a' && text[0] <= 'z' && value.IsBlank(text[1:]) // "x –" has qualified
	return isLetterAndDash || lang.BeforeOpponent.Any().Has(text) || isSeeding(text) || isHonorific(text)
}

// isPlaceInRegion tells "Elm Park, Reading", which is one place, from a list.
func (r cellReader) isPlaceInRegion(links []doc.Link) bool {
	if len(links) < 2 || len(links) > 4 || links[0].Title == "" {
		return false
	}
	if gap := strings.TrimSpace(r.Text[links[0].End:links[1].Start]); gap != "," && (gap != "•" || len(links) > 2) {
		return false
	}
	isInTitle := strings.HasSuffix(links[0].Title, ", "+r.Text[links[1].Start:links[1].End])
	isOfRegion := len(links) == 2 && isKnownPlace(links[1].Title) && !isKnownPlace(links[0].Title) // so is "Ida Marsh, Poland"
	return r.column.isAbout(placeWords) || isInTitle || isOfRegion && !r.column.listsRegions() || r.column.locatesThings()
}

// marks stand beside a value without changing it.
const marks = "*†‡§¶^♦◊♠♣♥✝★☆⁰¹²³⁴⁵⁶⁷⁸⁹ \n"

var leadingMarks, trailingMarks = charset.Of("*†‡→ "), charset.Of(marks)

// peel narrows a stretch to its core, and returns what stood in brackets after it.
func (r cellReader) peel(start, end int) (from, to int, note string) {
	if end == len(r.Text) && end-r.Mark > start {
		end -= r.Mark
	}
	if last := r.Text[end-1]; last >= '0' && last <= '9' && r.Text[start] >= '0' && r.Text[start] <= '9' {
		return start, end, "" // the commonest cell
	}
	from = end - len(leadingMarks.TrimLeft(r.Text[start:end]))
	if links := r.linksIn(start, from); len(links) > 0 {
		from = max(start, links[0].Start)
	}
	for range 4 {
		end = r.beforeMarks(from, end)
		open := openingBracket(r.Text[from:end])
		if open <= 0 {
			break
		}
		if links := r.linksIn(from+open, from+open+1); len(links) > 0 && links[0].Start < from+open {
			break // the bracket is a part of a link's text
		}
		_, size := utf8.DecodeRuneInString(r.Text[from+open:])
		inner := strings.TrimSpace(header.OneLine(r.Text[from+open+size : end-size]))
		if note != "" {
			inner += "; " + note
		}
		note, end = inner, from+open
	}
	if value.IsBlank(note) {
		note = ""
	}
	return from, end, note
}

func (r cellReader) beforeMarks(start, end int) int {
	text := r.Text[start:end]
	core := trailingMarks.TrimRight(text)
	if len(core) == len(text) {
		return end
	}
	// The raised digits of km² and 10⁶ are no marks.
	if power, size := utf8.DecodeRuneInString(text[len(core):]); unicode.IsNumber(power) {
		if strings.HasSuffix(core, "m") || strings.HasSuffix(core, "м") || strings.HasSuffix(core, "mi") || strings.HasSuffix(core, "ft") {
			return start + len(core) + size
		}
		if core == "10" {
			return end
		}
	}
	if links := r.linksIn(start+len(core), end); len(links) > 0 && links[0].Start < start+len(core) {
		return min(links[0].End, end)
	}
	return start + len(core)
}

// openingBracket finds the bracket that the text's last one closes, or returns -1.
func openingBracket(text string) int {
	closing, _ := utf8.DecodeLastRuneInString(text)
	var opening rune
	switch closing {
	case ')':
		opening = '('
	case ']':
		opening = '['
	case '）':
		opening = '（'
	}
	for depth, at := 0, len(text); opening != 0 && at > 0; {
		c, size := utf8.DecodeLastRuneInString(text[:at])
		at -= size
		switch c {
		case closing:
			depth++
		case opening:
			depth--
			if depth == 0 {
				return at
			}
		}
	}
	return -1
}

const quotes = `"“”„«»‘’「」『』《》〈〉`

// What may stand around the links of a list.
var (
	beforeLinks     = charset.Of(quotes + " ")
	afterLinks      = charset.Of(quotes + marks + ",;/")
	besideSeparator = charset.Of(quotes + marks)
	separators      = charset.Of(",;/&·•、，・ \n")
)

// isLinkList tells whether a stretch is links and what separates them, as opposed to prose with links in it.
func (r cellReader) isLinkList(links []doc.Link, from, to int) bool {
	last := links[len(links)-1]
	if links[0].Start > from && !beforeLinks.Fills(r.Text[from:links[0].Start]) ||
		last.End < to && !afterLinks.Fills(r.Text[last.End:to]) {
		return false
	}
	for i, link := range links[1:] {
		gap := besideSeparator.Trim(r.Text[links[i].End:link.Start])
		if end := strings.LastIndexByte(gap, ')'); end > 0 && gap[0] == '(' {
			gap = gap[end+1:]
		}
		if !isSeparator(besideSeparator.Trim(gap)) {
			return false
		}
	}
	return true
}

func isSeparator(gap string) bool {
	word := separators.Trim(gap)
	return word == "" && gap != "" || isConjunction(word)
}

func isConjunction(word string) bool {
	return lang.Conjunctions.Any().Has(word) || lang.CellConjunctions.Any().Has(word)
}

// isJoiner tells whether a word cannot end a name.
func isJoiner(word string) bool { return lang.Joiners.Any().Has(word) || isConjunction(word) }
