package rdf

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"
)

// SyntaxError is a fault in a document, as opposed to a failure to read it.
type SyntaxError struct {
	Line, Column int // from 1; columns count characters
	Message      string
}

func (e *SyntaxError) Error() string {
	return fmt.Sprintf("line %d, column %d: %s", e.Line, e.Column, e.Message)
}

// end is what the scanner sees past the last character.
const end = -1

// scanner reads the tokens of Turtle and its kin. After its first error it sees only the end, so every loop stops by itself.
type scanner struct {
	in           *bufio.Reader
	line, column int
	err          error
	text         []byte // the token being read
	fill         Fill
}

// peek is the character that starts a number of bytes ahead.
func (s *scanner) peek(ahead int) rune {
	if len(s.text) > maxToken {
		s.fail("this text or name is past the limit of %d MB", maxToken>>20)
	}
	if s.err != nil {
		return end
	}
	next, err := s.in.Peek(ahead + 1)
	if err == nil && next[ahead] >= utf8.RuneSelf {
		next, err = s.in.Peek(ahead + utf8.UTFMax)
	}
	if err != nil && !errors.Is(err, io.EOF) {
		s.err = err
	}
	if s.err != nil || len(next) <= ahead {
		return end
	}
	r, size := utf8.DecodeRune(next[ahead:])
	if r == utf8.RuneError && size == 1 {
		s.fail("the text is not UTF-8")
		return end
	}
	return r
}

func (s *scanner) next() rune {
	r := s.peek(0)
	if r == end {
		return r
	}
	_, _ = s.in.Discard(utf8.RuneLen(r)) // cannot fail: peek has buffered it
	s.column++
	if r == '\n' {
		s.line, s.column = s.line+1, 1
	}
	return r
}

// take moves one character into the token.
func (s *scanner) take() { s.text = utf8.AppendRune(s.text, s.next()) }

// takeAll moves the buffered ASCII characters of a class into the token at once. The class must hold no line break.
func (s *scanner) takeAll(class byte) {
	buffered, _ := s.in.Peek(s.in.Buffered())
	n := 0
	for n < len(buffered) && is(buffered[n], class) {
		n++
	}
	s.text = append(s.text, buffered[:n]...)
	s.column += n
	_, _ = s.in.Discard(n)
}

func (s *scanner) fail(format string, args ...any) {
	if s.err == nil {
		s.err = &SyntaxError{Line: s.line, Column: s.column, Message: fmt.Sprintf(format, args...)}
	}
}

func (s *scanner) expected(what string) {
	if found := s.peek(0); found == end {
		s.fail("expected %s, but the text ends", what)
	} else {
		s.fail("expected %s, found %q", what, found)
	}
}

// skip passes spaces and comments, and gives the character after them.
func (s *scanner) skip() rune {
	if r, isFound := s.skipBuffered(); isFound {
		return r
	}
	for inComment := false; ; s.next() {
		switch r := s.peek(0); {
		case r == '\n' || r == '\r':
			inComment = false
		case r == '#':
			inComment = true
		case r == end || !inComment && r != ' ' && r != '\t':
			return r
		}
	}
}

// skipBuffered is the usual case of skip, at once: only spaces and line feeds, and then an ASCII character.
func (s *scanner) skipBuffered() (next rune, isFound bool) {
	if s.err != nil || len(s.text) > maxToken {
		return end, false
	}
	buffered, _ := s.in.Peek(s.in.Buffered())
	n := 0
	for ; n < len(buffered) && (buffered[n] == ' ' || buffered[n] == '\n'); n++ {
		s.column++
		if buffered[n] == '\n' {
			s.line, s.column = s.line+1, 1
		}
	}
	_, _ = s.in.Discard(n)
	if n == len(buffered) {
		return end, false
	}
	next = rune(buffered[n])
	return next, next > ' ' && next < utf8.RuneSelf && next != '#'
}

// accept passes a punctuation mark if it comes next.
func (s *scanner) accept(mark rune) bool { return s.skip() == mark && s.next() == mark }

func (s *scanner) expect(mark rune) {
	if !s.accept(mark) {
		s.expected(strconv.QuoteRune(mark))
	}
}

// keyword passes a word if it comes next and is not just the start of a name.
func (s *scanner) keyword(word string, anyCase bool) bool {
	s.skip()
	for i, letter := range word {
		if r := s.peek(i); r != letter && (!anyCase || r != letter-'a'+'A') {
			return false
		}
	}
	if r := s.peek(s.pastDots(len(word))); isNameCharacter(r) || r == ':' {
		return false
	}
	for range word {
		s.next()
	}
	return true
}

// pastDots skips the dots at an offset: they belong to a name only if more of it follows.
func (s *scanner) pastDots(ahead int) int {
	for s.peek(ahead) == '.' {
		ahead++
	}
	return ahead
}

// reference reads what stands between angle brackets.
func (s *scanner) reference() string {
	s.expect('<')
	s.text = s.text[:0]
	for {
		s.takeAll(inIRI)
		switch r := s.peek(0); {
		case r == '>':
			s.next()
			return string(s.text)
		case r == '\\' && s.peek(1)|0x20 == 'u':
			s.escape()
		case r == '{' && s.placeholder(false):
		case r <= ' ' || strings.ContainsRune("<\"{}|^`\\", r):
			s.expected("the rest of an IRI")
			return ""
		default:
			s.take()
		}
	}
}

// quoted reads a string. Only Turtle and TriG have the long form, between three quotes.
func (s *scanner) quoted(allowLong bool) string {
	quote := s.next()
	twoMore := func() bool {
		if s.peek(0) != quote || s.peek(1) != quote {
			return false
		}
		s.next()
		s.next()
		return true
	}
	long := allowLong && twoMore()
	s.text = s.text[:0]
	for {
		switch r := s.peek(0); {
		case r == end || !long && (r == '\n' || r == '\r'):
			s.expected("a closing quote")
			return ""
		case r == '\\':
			s.escape()
		case r == '{' && s.placeholder(true):
		case r == quote:
			s.next()
			if !long || twoMore() {
				return string(s.text)
			}
			s.text = append(s.text, byte(quote))
		default:
			s.take()
		}
	}
}

// escape moves the character that a backslash spells into the token.
func (s *scanner) escape() {
	s.next()
	letter, digits := s.peek(0), 4
	if i := strings.IndexRune(`tbnrf"'\`, letter); i >= 0 {
		s.next()
		s.text = append(s.text, "\t\b\n\r\f\"'\\"[i])
		return
	}
	if letter == 'U' {
		digits = 8
	} else if letter != 'u' {
		s.expected(`an escape such as \n or \u00E9`)
	}
	s.next()
	start := len(s.text)
	s.takeHex(digits)
	code, err := strconv.ParseInt(string(s.text[start:]), 16, 32)
	if err != nil || !utf8.ValidRune(rune(code)) {
		s.fail("%s is not the code of a character", s.text[start:])
	}
	s.text = utf8.AppendRune(s.text[:start], rune(code))
}

func (s *scanner) takeHex(digits int) {
	for range digits {
		if !s.sees(0, isHex) {
			s.expected("a hexadecimal digit")
		}
		s.take()
	}
}

func (s *scanner) sees(ahead int, class byte) bool {
	r := s.peek(ahead)
	return r >= 0 && r < utf8.RuneSelf && is(byte(r), class)
}

// name reads a prefix or a blank node's label; with local set, the part of a prefixed name after the colon.
func (s *scanner) name(local bool) string {
	continues := func(r rune) bool { return isNameCharacter(r) || local && (r == ':' || r == '%' || r == '\\') }
	s.text = s.text[:0]
	for {
		switch r := s.peek(0); {
		case r == '.' && len(s.text) > 0 && (continues(s.peek(s.pastDots(0))) || local && s.placeholderAt(s.pastDots(0)) != ""):
			s.take()
		case r == '{' && local && s.placeholder(false):
		case !continues(r) || r == '-' && len(s.text) == 0:
			return string(s.text)
		case r == '%':
			s.take()
			s.takeHex(2)
		case r == '\\':
			s.next()
			if !strings.ContainsRune("_~.-!$&'()*+,;=/?#@%", s.peek(0)) {
				s.expected("a punctuation mark after the backslash")
			}
			s.take()
		default:
			s.take()
			s.takeAll(inLocalName)
		}
	}
}

// isNameCharacter is the PN_CHARS of Turtle's grammar.
func isNameCharacter(r rune) bool {
	if r < utf8.RuneSelf {
		return r >= 0 && is(byte(r), inLocalName)
	}
	return r == 0xB7 || r >= 0xC0 && r <= 0x1FFF && r != 0xD7 && r != 0xF7 && r != 0x37E ||
		r == 0x200C || r == 0x200D || r == 0x203F || r == 0x2040 || r >= 0x2070 && r <= 0x218F ||
		r >= 0x2C00 && r <= 0x2FEF || r >= 0x3001 && r <= 0xD7FF || r >= 0xF900 && r <= 0xFDCF ||
		r >= 0xFDF0 && r <= 0xFFFD || r >= 0x10000 && r <= 0xEFFFF
}

func (s *scanner) languageTag() string {
	s.text = s.text[:0]
	for s.sees(0, inLocalName) {
		s.take()
	}
	if !isLanguageTag(string(s.text)) {
		s.fail("%q is not a language tag", s.text)
	}
	return string(s.text)
}

// number reads a bare number. A dot that no digit or exponent follows ends the statement instead.
func (s *scanner) number() Term {
	isSign := func(ahead int) bool { return s.peek(ahead) == '+' || s.peek(ahead) == '-' }
	isExponent := func(ahead int) bool {
		return s.peek(ahead)|0x20 == 'e' && (s.sees(ahead+1, isDigit) || isSign(ahead+1))
	}
	signAndDigits := func() {
		if isSign(0) {
			s.take()
		}
		for s.sees(0, isDigit) {
			s.take()
		}
	}
	s.text = s.text[:0]
	signAndDigits()
	if s.peek(0) == '.' && (s.sees(1, isDigit) || isExponent(1)) {
		s.take()
		signAndDigits()
	}
	if isExponent(0) {
		s.take()
		signAndDigits()
	}
	text := string(s.text)
	datatype := bareDatatype(text)
	if datatype == "" {
		s.expected("a digit")
	}
	return Typed(text, datatype)
}
