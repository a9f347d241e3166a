package column

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/base/charset"
	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/value"
)

// This file reads a line that has links and other text: "Orm and Ida Marsh", "Velmar Library, Gr. 141".

// part is a stretch of a line between separators.
type part struct {
	start, end int
	afterComma bool
	linked     bool // it is one link, but for its note; else it has none
	noted      bool
	core       string
}

// appendParts reads a line as a list of names, or as a link and a remark. It is false if the line is neither.
func (r cellReader) appendParts(values []Value, start, end int) ([]Value, bool) {
	parts := r.cutParts(start, end)
	if len(parts) < 2 {
		return values, false
	}
	links, notes := 0, 0
	for i := range parts {
		if !r.readPart(&parts[i]) {
			return values, false
		}
		links += count.If(parts[i].linked)
		notes += count.If(parts[i].noted)
	}
	first := len(values)
	switch {
	case links == 0:
		return values, false
	case r.isListOfNames(parts, links):
		for _, p := range parts {
			values = r.appendItem(values, p.start, p.end)
		}
		if notes == 1 && parts[len(parts)-1].noted { // it may be about them all
			for i := range values[first:] {
				values[first+i].Note, values[first+i].SharesNote = header.OneLine(r.Text[start:end]), true
			}
		}
		return values, true
	case r.isLinkAndRemark(parts, links):
		values = r.appendItem(values, parts[0].start, parts[0].end)
		for i := range values[first:] {
			v := &values[first+i]
			v.Whole = header.OneLine(r.Text[start:end])
			v.Note = strings.TrimPrefix(v.Note+"; "+header.OneLine(r.Text[parts[1].start:end]), "; ")
		}
		return values, true
	}
	return values, false
}

// cutParts cuts a stretch at the separators outside its links and brackets.
func (r cellReader) cutParts(start, end int) []part {
	var parts []part
	links := r.linksIn(start, end)
	current, depth := part{start: start}, 0
	for at := start; at < end; at++ {
		if len(links) > 0 && at >= links[0].Start {
			at = max(at, links[0].End) - 1
			links = links[1:]
			continue
		}
		depth += count.If(r.Text[at] == '(') - count.If(r.Text[at] == ')')
		size := separatorAt(r.Text[at:end])
		if depth != 0 || size == 0 {
			continue
		}
		current.end = at
		parts = append(parts, current)
		current = part{start: at + size, afterComma: r.Text[at] == ',' && size == len(", ")}
		at += size - 1
	}
	current.end = end
	return append(parts, current)
}

var spaces = charset.Of(" \n")

// separatorAt is the length of the separator that a text starts with, or 0.
func separatorAt(text string) int {
	const longestWord = 8
	if strings.HasPrefix(text, "、") {
		return len("、")
	}
	size := count.If(text[0] == ',' || text[0] == ';')
	if size == len(text) || text[size] > ' ' {
		return 0
	}
	rest := text[size+1 : min(size+1+longestWord, len(text))]
	if space := spaces.Index(rest); space > 0 && isSeparator(rest[:space]) {
		return size + space + 2
	}
	return 2 * size
}

// readPart is false for a part that mixes a link with other words.
func (r cellReader) readPart(p *part) bool {
	if p.start >= p.end {
		return false
	}
	from, to, note := r.peel(p.start, p.end)
	links := r.linksIn(from, to)
	p.core, p.noted, p.linked = r.Text[from:to], note != "", len(links) > 0
	return from < to && (len(links) == 0 || len(links) == 1 && r.isLinkList(links, from, to))
}

func (r cellReader) isListOfNames(parts []part, links int) bool {
	onlyCommas := !slices.ContainsFunc(parts[1:], func(p part) bool { return !p.afterComma })
	switch {
	case parts[1].afterComma && r.column.isAbout(placeWords):
		return false
	case links == len(parts):
		return true
	case r.column.isNamed(nameWords): // a title may hold "and"
		return false
	case onlyCommas && (!parts[0].linked || !parts[len(parts)-1].linked): // it may be a name and its place
		return false
	}
	return !slices.ContainsFunc(parts, func(p part) bool { return !p.linked && !looksLikeName(p.core) })
}

// isLinkAndRemark finds a link that a comma parts from a few more words, such as a region or a shelf mark.
func (r cellReader) isLinkAndRemark(parts []part, links int) bool {
	if !parts[0].linked || r.column.isNamed(nameWords) || links > 1 && !r.column.isAbout(placeWords) {
		return false
	}
	if slices.ContainsFunc(parts[1:], func(p part) bool { return !p.afterComma }) {
		return false
	}
	start, end := parts[0].start, parts[len(parts)-1].end
	all := r.linksIn(start, end)
	return all[0].Title != "" && r.isShort(start, end, all)
}

func looksLikeName(text string) bool {
	const mostWords, longest = 4, 48
	if len(text) > longest || strings.ContainsFunc(text, unicode.IsDigit) || strings.ContainsAny(text, `:"`) {
		return false
	}
	words := strings.Fields(text)
	for i, word := range words {
		initial, _ := utf8.DecodeRuneInString(word)
		isParticle := i > 0 && lang.Particles.Any().Has(word) && !isJoiner(word)
		if !isParticle && (!unicode.IsLetter(initial) || unicode.IsLower(initial)) {
			return false
		}
	}
	isSuffix := len(words) == 1 && strings.HasSuffix(text, ".") // Jr., Inc.
	return len(words) <= mostWords && !isSuffix
}

// isHonorific finds "Sir" or "Rev. Dr" before a linked name.
func isHonorific(text string) bool {
	for word := range strings.FieldsSeq(text) {
		if !lang.Honorifics.Any().HasLower(strings.TrimSuffix(word, ".")) {
			return false
		}
	}
	return text != ""
}

// isSeeding finds the rank before a team, as in "#20", "No. 5" and "at #1".
func isSeeding(text string) bool {
	before, rank, found := strings.Cut(text, "#")
	if !found {
		before, rank, found = strings.Cut(text, "No. ")
	}
	before = strings.TrimSpace(before)
	isNumber := rank != "" && charset.Digits.Fills(rank)
	return found && isNumber && (before == "" || lang.BeforeOpponent.Any().Has(before))
}

// isTrailingFigure finds what follows a name as its minutes or its share: "45', 90+2'" or "(D) 54.3%".
func isTrailingFigure(text string) bool {
	const longest = 40
	if len(text) > longest || !strings.HasPrefix(text, " ") {
		return false
	}
	if end := strings.IndexByte(text, ')'); end > 0 && text[1] == '(' {
		text = text[end+1:]
	}
	figure := strings.TrimRight(text, "'′’%")
	return figure != text && strings.ContainsFunc(figure, unicode.IsDigit) && value.IsFigure(figure)
}
