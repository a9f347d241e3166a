package nlp

import (
	"slices"

	"github.com/wikitab/wikitab/internal/model/passage"
	"github.com/wikitab/wikitab/internal/text/nlp/entity"
	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

// StartArticle is StartDocument for an article, whose title is then read as one name. The title may be "".
func (r *Reader) StartArticle(title string) {
	r.StartDocument()
	r.names.Expect(title)
}

// joinNames makes one proper noun of each title and name, in place. The parser then cannot
// take "Gone with the Wind" for a clause, or hang half of a name elsewhere.
func joinNames(p *passage.Passage, tokens []text.Token) []text.Token {
	joined := tokens[:0]
	for i := 0; i < len(tokens); {
		length, isTitle := nameLength(tokens, i)
		length += suffixLength(tokens[i+length-1:])
		name := tokens[i]
		if length > 1 || isTitle {
			name = join(p, tokens[i:i+length], isTitle)
		}
		if name.Entity == text.Person && name.Begins && !name.Tag.IsProper() { // a surname that the tagger took for a word
			name.Look, name.Tag = nameLook(), text.NNP
		}
		joined = append(joined, name)
		i += length
	}
	return joined
}

var suffixes = text.Set("jr. jr sr. sr inc. inc ltd. ltd")

// suffixLength measures the ", Jr." after the last word of a name.
func suffixLength(from []text.Token) int {
	if len(from) > 2 && from[1].Tag == text.Comma && suffixes[from[2].Lower] && text.IsCapitalized(from[0].Text) {
		return 2
	}
	return 0
}

// The countries and regions whose names would otherwise be read as two places.
var pairs = text.Set("bosnia&herzegovina trinidad&tobago antigua&barbuda serbia&montenegro turks&caicos " +
	"wallis&futuna newfoundland&labrador jammu&kashmir tyne&wear brighton&hove")

// nameLength measures the name that starts at a token. It is 1 if none does.
func nameLength(tokens []text.Token, at int) (length int, isTitle bool) {
	rest := tokens[at:]
	first := &rest[0]
	run := func(goesOn func(t *text.Token) bool) int {
		n := 1
		for n < len(rest) && goesOn(&rest[n]) {
			n++
		}
		return n
	}
	if first.Italic {
		if n := run(func(t *text.Token) bool { return t.Italic }); n < len(tokens)-1 {
			for n > 1 && (rest[n-1].Tag == text.Comma || rest[n-1].Lower == ".") {
				n--
			}
			if entity.StartsName(first) && n <= 20 {
				return n, true
			}
		}
	}
	if at > 0 && tokens[at-1].Lower == `"` && (tokens[at-1].End == first.Start || tokens[at-1].Text == "``") {
		if n := run(func(t *text.Token) bool { return t.Lower != `"` }); n < len(rest) {
			if rest[n-1].Tag == text.Comma || rest[n-1].Lower == "." {
				n--
			}
			if n > 0 && entity.IsInTitleCase(rest[:n]) {
				return n, true
			}
		}
	}
	if first.Link != 0 {
		n := run(func(t *text.Token) bool { return t.Link == first.Link })
		if n > 1 && entity.IsInTitleCase(rest[:n]) && rest[n-1].Tag != text.POS {
			return n, false
		}
		return 1, false
	}
	if len(rest) > 2 && rest[1].Lower == "and" && first.Begins && pairs[first.Lower+"&"+rest[2].Lower] {
		return 3, false
	}
	if first.Begins {
		n := run(func(t *text.Token) bool { return t.Entity == first.Entity && !t.Begins && t.Link == 0 && !t.Italic })
		if n > 2 && suffixLength(rest[n-3:]) > 0 {
			n -= 2
		} else if n > 1 && rest[n-1].Tag == text.Comma {
			n--
		}
		isComma := func(t text.Token) bool { return t.Tag == text.Comma }
		if entity.IsWrittenAsName(rest[:n]) && !slices.ContainsFunc(rest[:n], isComma) && !rest[n-1].Tag.IsAdjective() {
			return n, false
		}
	}
	return 1, false
}

func join(p *passage.Passage, words []text.Token, isTitle bool) text.Token {
	first, last := &words[0], &words[len(words)-1]
	name := text.NewToken(p.Text[first.Start:last.End], first.Start)
	name.Look, name.Tag, name.Italic, name.Begins = nameLook(), text.NNP, first.Italic, true
	if first.Link == last.Link {
		name.Link = first.Link
	}
	for i := range words {
		if t := &words[i]; t.Tag.IsProper() && !isTitle {
			name.Look, name.Tag = t.Look, t.Tag
		}
		if name.Entity == text.NoEntity {
			name.Entity = words[i].Entity
		}
	}
	if isTitle || name.Entity == text.NoEntity {
		name.Entity = text.Miscellaneous
	}
	return name
}

// nameLook is that of an ordinary name, whose own words would mislead.
func nameLook() text.Look {
	name := []text.Token{text.NewToken("Hamlet", 0)}
	words.Describe(name)
	return name[0].Look
}
