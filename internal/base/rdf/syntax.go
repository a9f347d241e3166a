package rdf

import "strings"

// The classes of ASCII characters, as bits of the table below.
const (
	isLetter = 1 << iota
	isDigit
	isHex
	inLocalName // may stand unescaped in the local names that we abbreviate
	inIRI       // may stand anywhere in an IRI
	inLiteral   // needs no escape between double quotes
)

// classes has the class bits of each byte. It is a constant, so that it costs nothing at start-up;
// TestClasses spells it out.
const classes = "" +
	"\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00" +
	"\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00" +
	"\x20\x30\x00\x20\x30\x20\x30\x30\x30\x30\x30\x30\x30\x38\x30\x30" +
	"\x3e\x3e\x3e\x3e\x3e\x3e\x3e\x3e\x3e\x3e\x30\x30\x20\x30\x20\x30" +
	"\x30\x3d\x3d\x3d\x3d\x3d\x3d\x39\x39\x39\x39\x39\x39\x39\x39\x39" +
	"\x39\x39\x39\x39\x39\x39\x39\x39\x39\x39\x39\x20\x00\x20\x20\x38" +
	"\x20\x3d\x3d\x3d\x3d\x3d\x3d\x39\x39\x39\x39\x39\x39\x39\x39\x39" +
	"\x39\x39\x39\x39\x39\x39\x39\x39\x39\x39\x39\x20\x20\x20\x30\x00" +
	"\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00" +
	"\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00" +
	"\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00" +
	"\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00" +
	"\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00" +
	"\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00" +
	"\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00" +
	"\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00"

const upperHex = "0123456789ABCDEF"

func is(b, class byte) bool { return classes[b]&class != 0 }

// isAll tells whether all of a text is of a class. It takes no branch for each byte, which span must.
func isAll(text string, class byte) bool {
	for ; len(text) >= 4; text = text[4:] {
		class &= classes[text[0]] & classes[text[1]] & classes[text[2]] & classes[text[3]]
	}
	for i := range len(text) {
		class &= classes[text[i]]
	}
	return class != 0
}

// span is the length of the run of characters of a class with which text starts.
func span(text string, class byte) int {
	for i := range len(text) {
		if !is(text[i], class) {
			return i
		}
	}
	return len(text)
}

// isLanguageTag checks the shape of a tag such as en or zh-min-nan.
func isLanguageTag(tag string) bool {
	for class := byte(isLetter); ; class = isLetter | isDigit {
		n := span(tag, class)
		switch {
		case n == 0 || n > 8:
			return false
		case n == len(tag):
			return true
		case tag[n] != '-':
			return false
		}
		tag = tag[n+1:]
	}
}

// bareDatatype is the datatype that Turtle gives to text written without quotes, or "" if it cannot be so written.
func bareDatatype(text string) IRI {
	if text == "true" || text == "false" {
		return XSD + "boolean"
	}
	text = unsigned(text)
	whole := span(text, isDigit)
	text, hasPoint := strings.CutPrefix(text[whole:], ".")
	fraction := span(text, isDigit)
	text = text[fraction:]
	switch {
	case whole+fraction == 0:
		return ""
	case text == "" && !hasPoint:
		return XSD + "integer"
	case text == "" && fraction > 0:
		return XSD + "decimal"
	case text != "" && (text[0] == 'e' || text[0] == 'E'):
		if exponent := unsigned(text[1:]); exponent != "" && span(exponent, isDigit) == len(exponent) {
			return XSD + "double"
		}
	}
	return ""
}

func unsigned(number string) string {
	if number != "" && (number[0] == '+' || number[0] == '-') {
		return number[1:]
	}
	return number
}

// steersTerminal tells whether a character beyond ASCII breaks a line, reorders text or starts an escape sequence.
func steersTerminal(r rune) bool {
	return r <= 0x9F || r == 0x061C || r == 0x200E || r == 0x200F || r >= 0x2028 && r <= 0x202E || r >= 0x2066 && r <= 0x2069
}
