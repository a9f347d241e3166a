package files

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/base/buffer"
	"github.com/wikitab/wikitab/internal/model/record"
	"github.com/wikitab/wikitab/internal/read/sheet"
)

const (
	space     = " \t\r\n"
	lookAhead = 256 // bytes that tell what follows a line
)

var errNoObjects = errors.New("it has no JSON object, which starts with {")

// readJSON reads line by line, so that a bad line costs only itself, until a value turns out to span lines.
func (r *reader) readJSON(in *bufio.Reader) error {
	lines := buffer.LineReader{In: in, Limit: maxObject}
	var text []byte
	for line, first := 1, true; ; line++ {
		if ahead, _ := in.Peek(lookAhead); first && startsArray(ahead) {
			return r.readValues(in, line, false) // an array may be one line of any length
		}
		read, err := lines.Next()
		if errors.Is(err, io.EOF) && len(read) == 0 {
			return nil
		} else if err != nil && !errors.Is(err, io.EOF) {
			return fmt.Errorf("line %d: %w", line, err)
		}
		text = append(append(text[:0], read...), '\n')                         // a copy, since spansLines reads on
		trimmed := bytes.TrimPrefix(bytes.Trim(text, space), []byte("\uFEFF")) // joined files have a mark each
		var body bytes.Buffer
		switch {
		case len(read) > maxObject:
			err = r.reject(line, errTooLarge)
		case len(trimmed) == 0:
			continue
		case trimmed[0] == '{' && json.Compact(&body, trimmed) == nil:
			err = r.giveObject(body.Bytes(), trimmed, line)
		case sheet.HasCommentMark(string(trimmed)):
			if r.options.OnComment != nil {
				r.options.OnComment(line)
			}
			continue
		case spansLines(trimmed, in, first):
			return r.readValues(io.MultiReader(bytes.NewReader(text), in), line, false)
		default:
			err = r.readValues(bytes.NewReader(trimmed), line, true)
		}
		if err != nil {
			return err
		}
		first = false
	}
}

func startsArray(text []byte) bool { return bytes.HasPrefix(bytes.TrimLeft(text, space), []byte("[")) }

// spansLines tells the start of a longer value from a line that was cut short, after which a new object starts.
func spansLines(line []byte, rest *bufio.Reader, first bool) bool {
	var value json.RawMessage
	if err := json.NewDecoder(bytes.NewReader(line)).Decode(&value); !errors.Is(err, io.ErrUnexpectedEOF) {
		return false
	}
	ahead, _ := rest.Peek(lookAhead)
	ahead = bytes.TrimLeft(ahead, "\r\n")
	opensList := bytes.HasSuffix(line, []byte("[")) || bytes.HasSuffix(line, []byte("},"))
	return len(ahead) > 0 && (ahead[0] != '{' || first && opensList)
}

// readValues reads values however they are laid out. An array stands for its items. Bad syntax ends the reading, as
// nothing shows where the next value starts, unless the text is one line of a longer file.
func (r *reader) readValues(in io.Reader, line int, oneLine bool) error {
	v := &values{in: in, line: line}
	v.decoder = json.NewDecoder(v)
	err := v.each(func(value []byte, line int) error {
		if value[0] != '{' {
			return r.reject(line, fmt.Errorf("this is %s, and a document must be a JSON object", describe(value)))
		}
		var body bytes.Buffer
		if err := json.Compact(&body, value); err != nil {
			return err
		}
		return r.giveObject(body.Bytes(), value, line)
	})
	var syntax *json.SyntaxError
	switch {
	case errors.As(err, &syntax):
		err = fmt.Errorf("this is not JSON: %w", err)
	case v.ended && (errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF)):
		err = errors.New("the JSON ends before all is closed")
	case errors.Is(err, errTooLarge):
		return fmt.Errorf("line %d: %w", v.line, err)
	default:
		return err
	}
	if oneLine {
		return r.reject(line, err)
	}
	return fmt.Errorf("line %d: %w", v.faultLine(), err)
}

func (r *reader) giveObject(body, source []byte, line int) error {
	if !utf8.Valid(source) {
		return sheet.CheckText(string(source), line)
	}
	if err := checkObject(body); err != nil {
		return r.reject(line, err)
	}
	id := objectID(body)
	if len(id) > maxID {
		return r.reject(line, errID)
	}
	return r.give(record.Record{ID: id, Kind: record.JSON, Line: line, Body: body})
}

func describe(value []byte) string {
	switch value[0] {
	case '[':
		return "an array"
	case '"':
		return "a string"
	case 't', 'f', 'n':
		return string(value)
	}
	return "a number"
}

// values decodes a stream of JSON, and knows the line of each value.
type values struct {
	decoder *json.Decoder // reads from this
	in      io.Reader
	ended   bool

	pending bytes.Buffer // what the decoder has read past the offset
	offset  int64
	line    int // at the offset
}

func (v *values) Read(buf []byte) (int, error) {
	if v.pending.Len() > maxObject {
		return 0, errTooLarge
	}
	n, err := v.in.Read(buf)
	v.pending.Write(buf[:n])
	v.ended = errors.Is(err, io.EOF)
	return n, err
}

// advance catches up with the decoder.
func (v *values) advance() {
	offset := v.decoder.InputOffset()
	v.line += newlines(v.pending.Next(int(offset - v.offset)))
	v.offset = offset
}

func newlines(text []byte) int { return bytes.Count(text, []byte("\n")) }

// each gives the values, and in place of an array its items.
func (v *values) each(use func(value []byte, line int) error) error {
	var value json.RawMessage
	for inArray := false; ; {
		more := v.decoder.More()
		v.advance()
		if atBracket := !more || !inArray && startsArray(v.pending.Bytes()); atBracket {
			if _, err := v.decoder.Token(); errors.Is(err, io.EOF) && !inArray {
				return nil
			} else if err != nil {
				return err
			}
			inArray = !inArray
			continue
		}
		if err := v.decoder.Decode(&value); err != nil {
			return err
		}
		v.advance()
		if err := use(value, v.line-newlines(value)); err != nil {
			return err
		}
	}
}

// faultLine parses the bad value anew, as a decoder's own offset of an error leaves out what Token has read.
func (v *values) faultLine() int {
	v.advance()
	text := v.pending.Bytes()
	var value json.RawMessage
	var syntax *json.SyntaxError
	if errors.As(json.Unmarshal(text, &value), &syntax) {
		text = text[:max(min(int(syntax.Offset), len(text))-1, 0)]
	}
	return v.line + newlines(text)
}
