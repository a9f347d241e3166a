package store

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// curlyQuotes are those that phones and word processors put in place of straight ones.
const curlyQuotes = "“”„«»"

// Split parts a line into terms, at the spaces that are not in quotes. Curly quotes become straight ones.
// A quote that is never closed is dropped, but one that starts a filter's value ends with the line.
func Split(line string) (terms []string) {
	for line = strings.TrimSpace(line); line != ""; line = strings.TrimSpace(line) {
		var term string
		term, line = cutTerm(line, unicode.IsSpace)
		if term != "" {
			terms = append(terms, term)
		}
	}
	return terms
}

// straightened is for a term that a shell has parted from the others.
func straightened(term string) string {
	if !strings.ContainsAny(term, curlyQuotes) {
		return term
	}
	whole, _ := cutTerm(term, func(rune) bool { return false })
	return whole
}

func cutTerm(line string, isEnd func(rune) bool) (term, rest string) {
	var text strings.Builder
	for previous := rune(0); line != ""; {
		r, size := utf8.DecodeRuneInString(line)
		if isEnd(r) {
			break
		}
		startsValue := strings.ContainsRune("=<>", previous)
		if opens := (text.Len() == 0 || startsValue) && strings.ContainsRune(`"`+curlyQuotes, r); opens {
			inside, after, isClosed := cutQuoted(line[size:], r)
			if isClosed || startsValue {
				text.WriteString(`"` + inside + `"`)
				line, previous = after, '"'
			} else {
				line = line[size:]
			}
			continue
		}
		text.WriteString(line[:size])
		line, previous = line[size:], r
	}
	return text.String(), line
}

// cutQuoted finds the end of what a quote has opened. Inside, straight quotes are doubled.
func cutQuoted(text string, opening rune) (inside, after string, isClosed bool) {
	if opening != '"' {
		end := strings.IndexAny(text, `"`+curlyQuotes)
		if end < 0 {
			return text, "", false
		}
		_, size := utf8.DecodeRuneInString(text[end:])
		return text[:end], text[end+size:], true
	}
	for at := 0; at < len(text); at++ {
		if strings.HasPrefix(text[at:], `""`) {
			at++
		} else if text[at] == '"' {
			return text[:at], text[at+1:], true
		}
	}
	return text, "", false
}
