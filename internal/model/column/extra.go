package column

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/value"
)

// Extra is something that a cell says beside its values, and that its header may not be true of.
type Extra struct {
	Role  Role
	Value Value
}

// Role is what an Extra is to its cell.
type Role uint8

// The roles.
const (
	LinkRole   Role = iota // an article that the cell links to
	DetailRole             // a later line of another sort than the first
	URLRole                // the address of an outside link
	ImageRole              // the address of a picture
	RoleCount
)

// String is the ending that the role adds to the name of the column's property.
func (r Role) String() string { return [RoleCount]string{"Link", "Detail", "Url", "Image"}[r] }

// HasRole tells whether any cell has something in a role.
func (c *Column) HasRole(role Role) bool { return c.roles[role] }

func (c *Column) addExtra(cell *Cell, role Role, v Value) {
	cell.Extras = append(cell.Extras, Extra{role, v})
	c.roles[role] = true
}

// readExtras gives a cell its extras, and returns the values that are left to it. They may be others.
func (r cellReader) readExtras(cell *Cell, values []Value) []Value {
	r.addLooseLinks(cell, values)
	if r.endsInLinkLabel(values) {
		last := values[len(values)-1]
		last.Type = Resource
		r.column.addExtra(cell, LinkRole, last)
		values = values[:len(values)-1]
	}
	main := r.countMain(values)
	r.addDetails(cell, values[main:])
	values = values[:main]
	r.readAddresses(cell, values)
	for address := range strings.FieldsSeq(cell.Source.Pictures) {
		if cell.Source.Text == "" {
			values = append(values, addressValue(address))
		} else {
			r.column.addExtra(cell, ImageRole, addressValue(address))
		}
	}
	return values
}

// endsInLinkLabel finds a last line such as "details", which leads to an article and names nothing.
func (r cellReader) endsInLinkLabel(values []Value) bool {
	if len(values) < 2 || !strings.Contains(r.Text, "\n") {
		return false
	}
	last := &values[len(values)-1]
	isLabel := last.Title != "" && lang.LinkLabels.Any().HasLower(last.Core)
	return isLabel && !strings.Contains(strings.ToLower(last.Title), strings.ToLower(last.Core))
}

func addressValue(address string) Value {
	return Value{Whole: address, Core: address, IsAddress: true, linked: true}
}

// readAddresses puts an outside link's address in place of a label such as "Website", and beside any other text.
func (r cellReader) readAddresses(cell *Cell, values []Value) {
	for i := range values {
		v := &values[i]
		v.IsAddress = strings.HasPrefix(v.Whole, "http") && strings.Contains(v.Whole, "://")
	}
	next := 0 // values are in the order of their links
	for _, link := range r.Links {
		if link.Address == "" {
			continue
		}
		label := header.OneLine(r.Text[link.Start:link.End])
		nearby := values[next:min(next+mostLinksOfShortCell, len(values))]
		at := slices.IndexFunc(nearby, func(v Value) bool { return v.Whole == label && v.Title == "" })
		if at >= 0 && r.isMereLabel(label, link.Address) {
			nearby[at] = addressValue(link.Address)
		} else {
			r.column.addExtra(cell, URLRole, addressValue(link.Address))
		}
		next += at + 1
	}
}

// isMereLabel tells whether a link's text says no more than its address and its header do.
func (r cellReader) isMereLabel(label, address string) bool {
	label, address = strings.ToLower(label), strings.ToLower(address)
	hasLetter := strings.ContainsFunc(label, unicode.IsLetter)
	isSign := !hasLetter && !strings.ContainsFunc(label, unicode.IsDigit)
	isHost := hasLetter && strings.Contains(label, ".") && strings.Contains(address, label)
	namesSite := isHost && !r.column.isAbout(nameWords) // as Amazon.com does a company
	return isSign || namesSite || label == address ||
		lang.LinkLabels.Any().Has(label) || strings.EqualFold(label, r.column.Header)
}

// A line with more than this is prose, whose links are only mentions.
const (
	mostLinksOfShortCell = 8
	mostWordsBesideLinks = 6
	mostBytesBesideLinks = 60
)

// addLooseLinks keeps the links of short lines that have not become values, as in "lost to Boston".
func (r cellReader) addLooseLinks(cell *Cell, values []Value) {
	const mostValues = 50 // each link is compared with each
	if len(r.Links) == 0 || len(values) > mostValues || len(r.Links) == 1 && len(values) == 1 && values[0].linked {
		return
	}
	start := 0
	for line := range strings.Lines(r.Text) {
		end := start + len(line)
		if links := r.linksIn(start, end); r.isShort(start, end, links) {
			for _, link := range links {
				r.addLooseLink(cell, link, values)
			}
		}
		start = end
	}
}

func (r cellReader) addLooseLink(cell *Cell, link doc.Link, values []Value) {
	text := r.Text[link.Start:link.End]
	if link.Title == "" || slices.ContainsFunc(values, func(v Value) bool { return v.Title == link.Title }) {
		return
	}
	loose := Value{Type: Resource, Whole: text, Core: text, Title: link.Title}
	if loose.isYearOfEvent(r.locale) || r.isLooseName(text, values) {
		r.column.addExtra(cell, LinkRole, loose)
	}
}

// isYearOfEvent finds "1991" for the 1991 Caribbean Cup.
func (v *Value) isYearOfEvent(locale *value.Locale) bool {
	return value.IsFigure(v.Core) && holdsOtherYear(v.Core, "") && !v.explainsFigure(locale) && !v.HidesList()
}

// isLooseName is false of a sign, a letter, a common word or a date. Its link explains it, and names nothing that the row is about.
func (r cellReader) isLooseName(text string, values []Value) bool {
	isInFigure := func(v Value) bool { return v.Parsed.Kind != value.Text && strings.Contains(v.Core, text) }
	initial, size := utf8.DecodeRuneInString(text)
	isName := size < len(text) && !unicode.IsLower(initial) && strings.ContainsFunc(text, unicode.IsLetter)
	return isName && !slices.ContainsFunc(values, isInFigure) && r.locale.Parse(text, r.column.style).Kind == value.Text
}

func (r cellReader) isShort(start, end int, links []doc.Link) bool {
	if len(links) == 0 || len(links) > mostLinksOfShortCell {
		return false
	}
	words, size := 0, 0
	addGap := func(from, to int) {
		gap := r.Text[from:max(from, to)]
		size += len(gap)
		for word := range strings.FieldsSeq(gap) {
			if strings.ContainsFunc(word, unicode.IsLetter) {
				words++
			}
		}
	}
	for _, link := range links {
		addGap(start, link.Start)
		start = link.End
	}
	addGap(start, end)
	return words <= mostWordsBesideLinks && size <= mostBytesBesideLinks
}
