package pick

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/theory/jsonpath/spec"

	"github.com/wikitab/wikitab/internal/base/buffer"
)

func newDecoder(in io.Reader) *json.Decoder {
	decoder := json.NewDecoder(in)
	decoder.UseNumber() // digits are never rounded
	return decoder
}

// Decode reads one value, with nothing after it.
func Decode(text []byte) (value Value, err error) {
	decoder := newDecoder(bytes.NewReader(text))
	if err := decoder.Decode(&value); err != nil {
		return nil, err
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return nil, errors.New("more follows the first JSON value")
	}
	return value, nil
}

// Stream calls each for what the path selects from every value in the text, as JSON lines have many.
// A path of plain keys and then a wildcard or a filter holds only one item of its array in memory at a time.
func (p *Path) Stream(in io.Reader, each func(Value) error) error {
	s := newStream(in)
	s.each, s.rest = each, p.rest
	streams := p.streams()
	return s.values(func() error {
		if streams {
			return s.descend(p.keys)
		}
		return s.decode(func(root Value) error { return s.give(p.Append(nil, root)) })
	})
}

// Documents calls each for every value in the text. An array stands for its items.
func Documents(in io.Reader, each func(Value) error) error {
	s := newStream(in)
	return s.values(func() error {
		if s.next() == '[' {
			return s.members(func() error { return s.decode(each) })
		}
		return s.decode(each)
	})
}

func (p *Path) streams() bool {
	needsRoot := func(segment *spec.Segment) bool { return strings.Contains(segment.String(), "$") }
	if len(p.rest) == 0 || p.alias != "" || slices.ContainsFunc(p.rest, needsRoot) {
		return false
	}
	switch onlySelector(p.rest[0]).(type) {
	case spec.WildcardSelector, *spec.FilterSelector:
		return true
	}
	return false
}

type stream struct {
	*json.Decoder
	meter *Meter
	each  func(Value) error
	rest  []*spec.Segment
}

func newStream(in io.Reader) stream {
	meter := NewMeter(in, ',', ':', '[', '{')
	return stream{Decoder: newDecoder(meter), meter: meter}
}

// More starts a new record, as it comes before each value that is read alone.
func (s stream) More() bool {
	s.meter.Reset()
	return s.Decoder.More()
}

func (s stream) values(read func() error) error {
	for s.More() {
		if err := read(); errors.Is(err, io.EOF) {
			return io.ErrUnexpectedEOF
		} else if err != nil {
			return err
		}
	}
	if _, err := s.Token(); !errors.Is(err, io.EOF) {
		return err
	}
	return nil
}

// next is the first byte of the coming value, or 0. More has put it in the buffer.
func (s stream) next() byte {
	var first [1]byte
	if s.More() {
		_, _ = s.Buffered().Read(first[:]) // reads from memory
	}
	return first[0]
}

func (s stream) decode(then func(Value) error) error {
	var value Value
	if err := s.Decode(&value); err != nil {
		return err
	}
	return then(value)
}

// members passes the brackets of an array, and calls read for each item.
func (s stream) members(read func() error) error {
	if _, err := s.Token(); err != nil {
		return err
	}
	return s.untilClosed(read)
}

func (s stream) untilClosed(read func() error) error {
	for s.More() {
		if err := read(); err != nil {
			return err
		}
	}
	_, err := s.Token()
	return err
}

func (s stream) descend(keys []string) error {
	token, err := s.Token()
	if _, opens := token.(json.Delim); err != nil || !opens {
		return err
	}
	skip := func() error { return s.skip(0) }
	isArray := token == json.Delim('[')
	if isArray && len(keys) > 0 {
		return s.untilClosed(skip)
	}
	return s.untilClosed(func() error {
		if !isArray {
			key, err := s.Token()
			switch {
			case err != nil:
				return err
			case len(keys) > 0 && key == keys[0]:
				return s.descend(keys[1:])
			case len(keys) > 0:
				return skip()
			}
		}
		return s.decode(func(item Value) error { return s.give(appendSelected(nil, s.rest, []Value{item}, nil)) })
	})
}

// skip passes a value of any size, if an array near its top holds the bulk of it.
func (s stream) skip(depth int) error {
	const whole = 8 // from this depth on a value is read at once, which is far quicker
	if depth == whole {
		return s.Decode(new(json.RawMessage))
	}
	switch token, err := s.Token(); token {
	case json.Delim('['):
		return s.untilClosed(func() error { return s.skip(whole) })
	case json.Delim('{'):
		return s.untilClosed(func() error {
			if _, err := s.Token(); err != nil { // the key
				return err
			}
			return s.skip(depth + 1)
		})
	default:
		return err
	}
}

func (s stream) give(values []Value) error {
	for _, value := range values {
		if err := s.each(value); err != nil {
			return err
		}
	}
	return nil
}

// FaultLine is the line on which a text stops being JSON. A decoder's own offsets count from no fixed place.
func FaultLine(in io.Reader) int {
	lines := 0
	decoder := newDecoder(buffer.Watch(in, func(piece []byte) error {
		lines += bytes.Count(piece, []byte("\n"))
		return nil
	}))
	for {
		if _, err := decoder.Token(); err != nil {
			unread, _ := io.ReadAll(decoder.Buffered()) // reads from memory
			return 1 + lines - bytes.Count(bytes.TrimLeft(unread, " \t\r\n"), []byte("\n"))
		}
	}
}
