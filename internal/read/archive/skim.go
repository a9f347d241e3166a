package archive

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
)

var errSyntax = errors.New("its JSON is damaged")

// skimmer steps through JSON without building values. Nearly all of a snapshot is long strings that a first pass
// has no use for, and that a full decoder would check byte by byte. After an error it stands at the end.
type skimmer struct {
	data []byte
	at   int
	err  error
}

// span is a part of the skimmer's data.
type span struct{ start, end int }

func (s *skimmer) fail() {
	if s.err == nil && s.at >= len(s.data) {
		s.err = io.ErrUnexpectedEOF
	} else if s.err == nil {
		s.err = errSyntax
	}
	s.at = len(s.data)
}

// peek moves to the next byte that is not white space. At the end it gives 0.
func (s *skimmer) peek() byte {
	for ; s.at < len(s.data); s.at++ {
		if c := s.data[s.at]; c > ' ' {
			return c
		}
	}
	return 0
}

func (s *skimmer) take(c byte) bool {
	if s.peek() != c {
		return false
	}
	s.at++
	return true
}

// object calls visit at each member's value, which visit must pass.
func (s *skimmer) object(visit func(key []byte)) {
	if !s.take('{') {
		s.fail()
	}
	for first := true; s.err == nil && !s.take('}'); first = false {
		if !first && !s.take(',') {
			s.fail()
		}
		key := s.text()
		if !s.take(':') {
			s.fail()
		}
		visit(s.data[key.start:key.end])
	}
}

// member passes a value and, if that is an object with a key, calls visit at that key's value.
func (s *skimmer) member(key string, visit func()) {
	if s.peek() != '{' {
		s.value()
		return
	}
	s.object(func(found []byte) {
		if string(found) == key {
			visit()
		} else {
			s.value()
		}
	})
}

// text passes a value. If that is a string, it gives what stands between the quotes.
func (s *skimmer) text() span {
	if !s.take('"') {
		s.value()
		return span{}
	}
	for start := s.at; ; {
		quote := bytes.IndexByte(s.data[s.at:], '"')
		if quote < 0 {
			s.at = len(s.data)
			s.fail()
			return span{}
		}
		end := s.at + quote
		before := end - 1
		for s.data[before] == '\\' {
			before--
		}
		s.at = end + 1
		if isEscaped := (end-before)%2 == 0; !isEscaped {
			return span{start, end}
		}
	}
}

// value passes any value, and gives it as it stands.
func (s *skimmer) value() []byte {
	start := s.at
	for depth := 0; s.err == nil; {
		switch c := s.peek(); {
		case c == 0:
			s.fail()
		case c == '"':
			s.text()
		case depth == 0 && (c == ',' || c == '}' || c == ']'):
			return s.data[start:s.at]
		case c == '{' || c == '[':
			s.at++
			depth++
		case c == '}' || c == ']':
			s.at++
			depth--
		default:
			s.at++
		}
	}
	return nil
}

// decode passes a small value, and builds it.
func decode[T any](s *skimmer, into *T) {
	const maxValue = 8 << 20 // a hundred thousand redirects
	text := s.value()
	if s.err == nil && (len(text) > maxValue || json.Unmarshal(text, into) != nil) {
		s.fail()
	}
}
