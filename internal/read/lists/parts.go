package lists

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/value"
)

// parts are the cells that an item is cut into.
type parts struct {
	head, year, isbn, rest doc.Cell
	name                   doc.Cell // what the items under it call it
	isDate                 bool     // it is a date and nothing else
	hasYears               bool     // it states years of its own, even if no single one
}

// cutter finds the parts of one item. Positions are offsets in the item's text.
type cutter struct {
	*Item
	locale *value.Locale
	titles []title
	// shape is the text with its titles, links and ISBNs blotted out, since their digits and commas are their own.
	shape string
}

// The blots of a shape. No text has control characters.
const (
	titleBlot = '\x01'
	linkBlot  = '\x02'
	isbnBlot  = '\x03'
)

// cut finds the item's parts, once.
func (i *Item) cut(locale *value.Locale) *parts {
	if i.parts != nil {
		return i.parts
	}
	whole := doc.Cell{Text: header.OneLine(i.Text)}
	p := &parts{rest: whole, name: whole}
	i.parts = p
	if slices.ContainsFunc(i.Links, func(link doc.Link) bool { return link.Aside != nil && link.Aside.Struck }) {
		p.rest, p.name = i.Cell, i.Cell // what is crossed out must not become a fact
		return p
	}
	p.name.Text = strings.TrimRight(whole.Text, ":： ")
	const longest = 2000 // an entry is shorter
	if len(i.Text) > longest || i.tellsUpdate() {
		return p
	}
	c := cutter{Item: i, locale: locale, titles: i.findTitles()}
	c.titles = slices.DeleteFunc(c.titles, c.isItalicDate)
	isbns, cuts := findISBNs(i.Text)
	c.blot(cuts)
	p.isbn = doc.Cell{Text: strings.Join(isbns, "\n"), List: true}

	date, start := c.leadingDate()
	head := c.findHead(start)
	if date.loose && head.kind == noHead {
		date = dating{}
	}
	p.isDate = date.year != "" && start == len(i.Text)
	if date.year == "" && !i.note {
		date, p.hasYears = c.laterDate(head, start)
		date.spent = date.spent && head.kind != noHead // it may be a part of a sentence
	}
	p.year.Text = date.year
	if date.spent {
		cuts = append(cuts, date.stretch)
	}
	if head.kind != noHead {
		p.head = c.cellOf(head)
		cuts = append(cuts, head.outer)
	}
	if rest, ok := c.without(cuts); ok && !head.inSentence {
		p.rest.Text = strings.TrimRight(header.OneLine(rest), ",;；")
	}
	// "Early works (1990–95)" is all of it the heading.
	if head.kind != noHead && (!i.IsTerm || len(p.head.Links) > 0 && head.outer.start == 0) {
		p.name = p.head
	}
	return p
}

// tellsUpdate finds a remark such as "Last updated: 4 March 2015", whose date is that of the page.
func (i *Item) tellsUpdate() bool {
	lead, _, found := strings.Cut(i.Text, ":")
	return found && len(lead) < 30 && slices.ContainsFunc(header.Words(lead), lang.Updates.Any().Has)
}

func (c *cutter) blot(isbns []stretch) {
	shape := []byte(c.Text)
	fill := func(s stretch, blot byte) {
		for at := s.start; at < s.end; at++ {
			shape[at] = blot
		}
	}
	for _, link := range c.Links {
		if link.Aside == nil && !c.isDateLink(link) {
			fill(stretch{link.Start, link.End}, linkBlot)
		}
	}
	for _, title := range c.titles {
		fill(title.outer, titleBlot)
	}
	for _, isbn := range isbns {
		fill(isbn, isbnBlot)
	}
	c.shape = string(shape)
}

// cellOf gives the head's text, with its links if they are all of it.
func (c *cutter) cellOf(h head) doc.Cell {
	cell := doc.Cell{Text: header.OneLine(c.Text[h.start:h.end])}
	for _, link := range c.Links {
		switch {
		case link.Aside != nil || link.End <= h.start || link.Start >= h.end:
		case h.kind == linkHead:
			// The head may leave out a part of the link, such as an ISBN.
			start, end := max(link.Start, h.start), min(link.End, h.end)
			upTo := len(header.OneLine(c.Text[h.start:end]))
			cell.Links = append(cell.Links, doc.Link{Start: upTo - len(header.OneLine(c.Text[start:end])), End: upTo, Title: link.Title})
		case link.Start <= h.start && link.End >= h.end && link.Start >= h.outer.start:
			cell.Links = []doc.Link{{End: len(cell.Text), Title: link.Title}}
		}
	}
	return cell
}

const (
	dashes     = "-–—−―‒－"
	separators = ",;:.·•|…，；：。、 \n" + dashes
)

// without gives what the cuts leave of the text. It fails if that is more than one piece, which joined would not read as it was meant.
func (c *cutter) without(cuts []stretch) (rest string, ok bool) {
	slices.SortFunc(cuts, func(a, b stretch) int { return a.start - b.start })
	from := 0
	for _, cut := range append(cuts, stretch{len(c.Text), len(c.Text)}) {
		if piece := c.Text[from:max(from, cut.start)]; strings.Trim(piece, separators+"()[]（）/") != "" {
			if rest != "" {
				return "", false
			}
			rest = trimPiece(piece, from > 0, cut.start < len(c.Text))
			if len(cuts) > 0 {
				rest, ok = unbracketed(rest)
				if !ok {
					return "", false
				}
			}
		}
		from = max(from, cut.end)
	}
	return rest, true
}

// trimPiece takes the separators off the ends at which a piece was cut.
func trimPiece(piece string, left, right bool) string {
	if left {
		trimmed := strings.TrimLeft(piece, separators+")]）")
		// The sign of -5 and the point of .300 are no separators.
		if gap := piece[:len(piece)-len(trimmed)]; startsWith(trimmed, unicode.IsDigit) && strings.Contains(gap, " ") {
			trimmed = piece[strings.LastIndexByte(gap, ' ')+1:]
		}
		piece = trimmed
	}
	if right {
		piece = strings.TrimRightFunc(piece, func(c rune) bool { return c != '.' && strings.ContainsRune(separators+"([（", c) })
	}
	return piece
}

// unbracketed drops the brackets around a whole piece, and one whose partner was cut away. It fails if that one is in the middle.
func unbracketed(piece string) (string, bool) {
	bare := strings.TrimRight(piece, ". ")
	opens, closes := strings.Count(piece, "(")+strings.Count(piece, "（"), strings.Count(piece, ")")+strings.Count(piece, "）")
	opened, closed := startsWith(bare, isOpening), endsWith(bare, isClosing)
	switch {
	case opens+closes == count.If(opened)+count.If(closed) && opens+closes > 0:
		return strings.Trim(bare, "()（） "), true
	case closes == opens+1 && closed && strings.IndexFunc(bare, isOpening) < strings.IndexFunc(bare, isClosing):
		_, size := utf8.DecodeLastRuneInString(bare)
		return bare[:len(bare)-size], true
	}
	return piece, opens == closes
}

// outsideBrackets gives a text without its closed brackets.
func outsideBrackets(text string) string {
	var kept strings.Builder
	for {
		before, inside, _ := strings.Cut(text, "(")
		_, after, closed := strings.Cut(inside, ")")
		if !closed {
			return kept.String() + text
		}
		kept.WriteString(before)
		text = after
	}
}

func isOpening(c rune) bool { return c == '(' || c == '（' }

func isClosing(c rune) bool { return c == ')' || c == '）' }

func isDash(c rune) bool { return strings.ContainsRune(dashes, c) }

func startsWith(text string, is func(rune) bool) bool {
	c, size := utf8.DecodeRuneInString(text)
	return size > 0 && is(c)
}

func endsWith(text string, is func(rune) bool) bool {
	c, size := utf8.DecodeLastRuneInString(text)
	return size > 0 && is(c)
}

// skip moves a position past the characters of a set.
func (c *cutter) skip(at int, set string) int {
	return len(c.shape) - len(strings.TrimLeft(c.shape[at:], set))
}

// separatorAt gives the size of the sign that parts two fields at a position, or 0.
func (c *cutter) separatorAt(at int) int {
	r, size := utf8.DecodeRuneInString(c.shape[at:])
	before, after := c.shape[:at], c.shape[at+size:]
	switch r {
	case ',', ':': // not in 1,000 or 3:45
		return count.If(!endsWith(before, unicode.IsDigit) || !startsWith(after, unicode.IsDigit))
	case ';', '(', ')', '[', ']', '\n', '·', '•', '|', '…', '，', '；', '：', '（', '）', '。':
		return size
	case '.': // not after an initial, or in "pp. 1945"
		word := before[strings.LastIndexAny(before, " (.")+1:]
		return count.If(after == "" || strings.HasPrefix(after, "..") ||
			after[0] == ' ' && (utf8.RuneCountInString(word) > 4 || word != "" && !endsWith(word, unicode.IsLetter)))
	}
	if r >= '-' && !unicode.IsLetter(r) && isDash(r) && (r == '—' || strings.HasSuffix(before, " ") || strings.HasPrefix(after, " ")) {
		return size
	}
	return 0
}

// fieldEnd finds the next separator, or else the end of the text.
func (c *cutter) fieldEnd(from int) int {
	for at, r := range c.shape[from:] {
		if r > ' ' && !unicode.IsLetter(r) && !unicode.IsDigit(r) || r == '\n' {
			if c.separatorAt(from+at) > 0 {
				return from + at
			}
		}
	}
	return len(c.shape)
}
