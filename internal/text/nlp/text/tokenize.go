package text

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/model/passage"
)

// NewToken makes a token of a text that starts at an offset.
func NewToken(text string, start int) Token {
	t := Token{Span: passage.Span{Start: start, End: start + len(text)}, Text: text}
	switch text {
	case "“", "”", "„", "``", "''", "«", "»":
		t.Lower = `"`
	case "`", "‘":
		t.Lower = "'"
	case "–", "‑", "‐":
		t.Lower = "-"
	case "—", "―":
		t.Lower = "--"
	case "…":
		t.Lower = "..."
	default:
		t.Lower = strings.ReplaceAll(strings.ToLower(text), "’", "'")
	}
	return t
}

// Tokenize appends a passage's tokens, cut as the English Web Treebank cuts them.
func Tokenize(tokens []Token, p passage.Passage) []Token {
	link, italic := 0, 0
	for at := 0; at < len(p.Text); {
		r, size := utf8.DecodeRuneInString(p.Text[at:])
		if unicode.IsSpace(r) || unicode.IsControl(r) {
			at += size
			continue
		}
		t := NewToken(p.Text[at:at+tokenLength(p.Text, at)], at)
		for link < len(p.Links) && p.Links[link].End <= at {
			link++
		}
		for italic < len(p.Italics) && p.Italics[italic].End <= at {
			italic++
		}
		if link < len(p.Links) && p.Links[link].Start < t.End {
			t.Link = link + 1
		}
		t.Italic = italic < len(p.Italics) && p.Italics[italic].Start < t.End
		tokens = append(tokens, t)
		at = t.End
	}
	return tokens
}

func tokenLength(text string, at int) int {
	rest := text[at:]
	r, size := utf8.DecodeRuneInString(rest)
	switch {
	case isWordRune(r):
		return wordLength(rest)
	case r == '\'' && !strings.HasPrefix(rest, "''") || r == '’':
		if clitic := cliticLength(rest[size:]); clitic > 0 {
			return size + clitic
		}
	case r == '.' && len(rest) > 1 && isDigit(rest[1]) && (at == 0 || text[at-1] == ' '):
		return 1 + wordLength(rest[1:])
	case strings.ContainsRune(".-`'!?", r):
		return len(rest) - len(strings.TrimLeft(rest, string(r)))
	}
	return size
}

func isWordRune(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) || unicode.IsMark(r) }

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

func startsWord(text string) bool {
	r, _ := utf8.DecodeRuneInString(text)
	return isWordRune(r)
}

// cliticLength measures the "s" of "'s" and its kind, or gives 0.
func cliticLength(text string) int {
	for _, clitic := range [...]string{"s", "d", "m", "re", "ve", "ll"} {
		if len(text) >= len(clitic) && strings.EqualFold(text[:len(clitic)], clitic) && !startsWord(text[len(clitic):]) {
			return len(clitic)
		}
	}
	return 0
}

func wordLength(text string) int {
	if strings.HasPrefix(text, "http://") || strings.HasPrefix(text, "https://") || strings.HasPrefix(text, "www.") {
		if end := strings.IndexFunc(text, unicode.IsSpace); end >= 0 {
			text = text[:end]
		}
		return len(strings.TrimRight(text, `.,;:!?)]"'`))
	}
	if n := len("cannot"); len(text) >= n && text[1] == 'a' && strings.EqualFold(text[:n], "cannot") && !startsWord(text[n:]) {
		return len("can")
	}
	for at := 0; at < len(text); {
		r, size := utf8.DecodeRuneInString(text[at:])
		word, after := text[:at], text[at+size:]
		switch {
		case isWordRune(r):
		case r == '.' && !startsWord(after):
			isNumero := word == "no" && len(after) > 1 && isDigit(after[1])
			return at + count.If(isAbbreviation(word) && !strings.HasPrefix(after, ".") || isNumero)
		case (r == '\'' || r == '’') && strings.HasSuffix(word, "n") && strings.HasPrefix(after, "t") && !startsWord(after[1:]):
			if at > 1 {
				return at - 1 // "did" before "n't"
			}
		case !startsWord(after) || !joins(word, r, after):
			return at
		}
		at += size
	}
	return len(text)
}

// joins tells whether a sign between two letters or digits is inside a word.
func joins(word string, sign rune, after string) bool {
	switch sign {
	case '\'', '’':
		return cliticLength(after) == 0
	case ',', ':', '/':
		return isDigit(word[len(word)-1]) && isDigit(after[0])
	case '.': // unless the space after a sentence is missing
		runsOn := len(word) >= 3 && len(after) >= 2 && unicode.IsLower(rune(word[len(word)-1])) && unicode.IsUpper(rune(after[0]))
		return !runsOn || isAbbreviation(word)
	case '-':
		return prefixes[strings.ToLower(word)]
	}
	return sign == '&' || sign == '@' || sign == '_'
}

func isAbbreviation(word string) bool {
	last := word[strings.LastIndexByte(word, '.')+1:]
	r, size := utf8.DecodeRuneInString(last)
	if size == len(last) && unicode.IsLetter(r) {
		return len(last) < len(word) || unicode.IsUpper(r) || strings.ContainsRune("bcdprv", r)
	}
	return titles[word] || abbreviations[word]
}

// OneOf tells whether a word, tag or label is among a few others.
func OneOf[T comparable](value T, options ...T) bool { return slices.Contains(options, value) }

// Set makes a set of the words of a text.
func Set(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

var (
	prefixes = Set(`e a anti bi co counter de ex guest inter macro micro mid mini multi neo non post pre pro pseudo re semi
		sub trans tri ultra un vice`)
	// These never end a sentence.
	titles = Set(`Mr Mrs Ms Messrs Dr Prof Rev Fr St Ste Mt Ft Gen Col Lt Capt Cpt Sgt Maj Adm Cmdr Brig Gov Sen Rep Pres
		Hon vs viz cf ca fl approx`)
	// These may.
	abbreviations = Set("Jr Sr Inc Ltd Co Corp Bros Esq Ph etc al No Nos Vol vol pp Op op Fig ed eds Ave Blvd Rd Dept Univ est " +
		"Jan Feb Aug Sep Sept Oct Nov Dec Calif Mass Conn Fla Pa Va Ill Mich Minn Colo Ariz Tenn")
)
