package column

import (
	"slices"
	"strings"
	"unicode"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/value"
)

// assignTypes decides what the column holds. A value of another kind stays text, or a link.
func (c *Column) assignTypes(t value.Tally, ofSheet bool) {
	names := c.isNamed(nameWords)
	typed := !names && t.Numbers+t.Times > 0 && 2*(t.Numbers+t.Times) >= t.All
	temporal := typed && c.holdsTimes(t) && (!ofSheet || t.Times > 0 || c.isAbout(timeWords)) // a user's 1999 is as likely a price
	numeric := typed && !temporal && t.Codes == 0 && t.Versions == 0 && !c.isAbout(codeWords)
	if (temporal || c.isAbout(timeWords)) && len(c.Header) > len("Year") && otherEra().MatchString(c.Header) {
		temporal = false
		for i := range c.values {
			c.values[i].Parsed = value.Value{}
		}
	}
	number := Integer
	if t.Fractions > 0 && ofSheet { // in any of its stretches
		number = Decimal
	} else if t.Numbers > 0 {
		for i := range c.values {
			if v := c.values[i].Parsed; v.Kind == value.Number && !v.IsWhole() {
				number = Decimal
			}
		}
	}
	for i := range c.values {
		v := &c.values[i]
		isClass := v.Parsed.Unit != nil && c.isAbout(classWords) // "−72 kg" is a name
		// Under "Date", 10.2001 is no amount; and $12 "in millions" may be either.
		if c.isNamed(timeWords) && !v.Parsed.IsWhole() && strings.ContainsAny(v.Core, ".") && len(v.Core) >= len("1.2001") ||
			c.Unscaled && v.Parsed.Unit != nil && !v.Parsed.Scaled {
			v.Parsed = value.Value{}
		}
		switch kind := v.Parsed.Kind; {
		case kind == value.Text && v.HidesList():
		case v.isName() || names && v.Title != "":
			v.Type = Resource
		case temporal && (kind == value.Year || mayBeYear(v.Parsed) || v.Parsed.Bare && kind == value.Number && len(v.Parsed.Lexical) == 3):
			v.Type = Year
		case temporal && (kind == value.Date || kind == value.Month):
			v.Type = Date
		case numeric && kind == value.Number && !isClass && (!v.Parsed.Percent || 2*t.Percents >= t.Numbers):
			v.Type = number
		case v.Title != "" && v.namesThing(typed):
			v.Type = Resource
		}
		if v.Type == Resource && v.Note == "" && v.hidesResult() {
			v.Note = v.Core
		}
	}
}

func mayBeYear(v value.Value) bool {
	return v.Kind == value.Number && v.Bare && len(v.Lexical) == 4 && v.Lexical <= "2100"
}

// holdsTimes tells years from other numbers of four digits. In doubt they are numbers, which is never false.
func (c *Column) holdsTimes(t value.Tally) bool {
	switch {
	case t.Times > t.Numbers-t.Years:
		return true
	case t.Years == 0 || c.isAbout(countWords|serialWords):
		return false
	case c.isAbout(timeWords):
		return 2*t.Years >= t.Numbers
	case t.Years < t.Numbers || c.isAbout(lengthWords):
		return false
	}
	linked := false
	for i := range c.values {
		if v := &c.values[i]; v.Parsed.Kind == value.Number {
			linked = linked || strings.Contains(v.Title, v.Parsed.Lexical)
		}
	}
	return linked || t.Remote == 0 && t.Years >= 3
}

// isName tells whether a linked number is the name of what it links to, as in 1917 (2019 film).
func (v *Value) isName() bool {
	if v.Parsed.Kind == value.Text || len(v.Title) <= len(v.Core) {
		return false
	}
	rest, ok := strings.CutPrefix(v.Title, v.Core)
	return ok && strings.HasPrefix(rest, " (") && rest != " (number)" && rest != " (year)"
}

// namesThing tells whether a link stands for its target. A linked score, place or day is a value that has a page of details.
func (v *Value) namesThing(inTypedColumn bool) bool {
	switch v.Parsed.Kind {
	case value.Season:
		return true
	case value.Text:
		return strings.ContainsFunc(v.Core, unicode.IsLetter) || v.Core == v.Title
	case value.Number:
		return v.Parsed.Unit != nil || !inTypedColumn && v.Title != v.Core
	case value.Code:
		return !inTypedColumn
	default:
		return false
	}
}

// Indirect tells whether a link leads to a page about a part of what its text names, as "Sweden" to Sweden at the 2006 Olympics.
func (v *Value) Indirect() bool {
	name, _, _ := strings.Cut(v.Title, " (")
	if len(name) < len(v.Core)+len(" in 2006") {
		return false
	}
	return holdsOtherYear(name, v.Core) && !isFoundingYear(name) || strings.Contains(name, " at the ") || strings.HasPrefix(name, "List of ")
}

var listStarts = []string{"List of ", "Lists of ", "Lista d", "Liste d", "Liste von ", "Lijst van ", "Anexo:", "Список "}

// HidesList tells whether a link leads to a list that its text does not ask for, as "Jimmy Carter" to the judges whom he appointed.
func (v *Value) HidesList() bool {
	at := slices.IndexFunc(listStarts, func(start string) bool { return strings.HasPrefix(v.Title, start) })
	if at < 0 {
		return false
	}
	word, _, _ := strings.Cut(strings.ToLower(listStarts[at]), " ")
	return v.Core != strings.TrimPrefix(v.Title, "Anexo:") && !slices.Contains(header.Words(v.Core), word)
}

// isFoundingYear finds the year in a club's name, as in Bologna F.C. 1909.
func isFoundingYear(name string) bool {
	words := strings.Fields(name)
	return len(words) <= 4 && len(words[len(words)-1]) == 4 && words[len(words)-1] < "1950"
}

// hidesResult tells whether a link's text says something that its target does not, as "QF" for 2004 Wimbledon Championships.
func (v *Value) hidesResult() bool {
	if !holdsOtherYear(v.Title, v.Core) || v.Parsed.Kind == value.Season {
		return false
	}
	title := strings.ToLower(v.Title)
	for _, word := range header.Words(v.Core) {
		if len(word) > 2 && strings.Contains(title, word) {
			return false
		}
	}
	return true
}

// holdsOtherYear tells whether a title has a year that the text lacks.
func holdsOtherYear(title, text string) bool {
	for digits := range strings.FieldsFuncSeq(title, func(r rune) bool { return r < '0' || r > '9' }) {
		if len(digits) == 4 && !strings.Contains(text, digits) {
			return true
		}
	}
	return false
}

// shareLinks gives unlinked text the link that the same text has elsewhere in the column: editors link a name only once.
func (c *Column) shareLinks() {
	linked := 0
	for i := range c.values {
		linked += count.If(c.values[i].linked)
	}
	if linked == 0 || linked == len(c.values) {
		return
	}
	targets := make(map[string]string, linked) // "" where there is no single one
	for i := range c.values {
		if v := &c.values[i]; v.linked {
			title, seen := targets[v.Core]
			if seen && title != v.Title || v.Type != Resource || holdsOtherYear(v.Title, v.Core) {
				targets[v.Core] = ""
			} else {
				targets[v.Core] = v.Title
			}
		}
	}
	for i := range c.values {
		v := &c.values[i]
		if v.linked || v.Type != Text {
			continue
		}
		if title := targets[v.Whole]; title != "" {
			v.Type, v.Title, v.Core, v.Note = Resource, title, v.Whole, ""
		} else if title := targets[v.Core]; title != "" && isAside(v.Note) {
			v.Type, v.Title = Resource, title
		}
	}
}

// isAside tells "Arsenal (loan)" and "Ida Marsh (2)" from "Hello (Remix)", which may be another thing than "Hello".
func isAside(note string) bool {
	return len(note) <= 2 || !strings.Contains(note, " ") && strings.ToLower(note) == note && !holdsOtherYear(note, "") && note != "remix" && note != "live"
}

func markNaming(columns []Column) {
	const sample = 20
	for i := range columns {
		c := &columns[i]
		values := c.values[:min(len(c.values), sample)]
		names, different := 0, 0
		for j := range values {
			if v := &values[j]; v.Parsed.Kind == value.Text {
				names++
				different += count.If(!slices.ContainsFunc(values[:j], func(other Value) bool { return other.Core == v.Core }))
			}
		}
		if 2*names > len(values) {
			c.Naming = names > 1 && 10*different >= 9*names && 10*len(c.values) >= 9*len(c.Cells)
			return
		}
	}
}
