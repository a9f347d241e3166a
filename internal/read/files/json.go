package files

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/model/record"
	"github.com/wikitab/wikitab/internal/read/sheet"
)

const space = " \t\r\n"

var errNoObjects = errors.New("it has no JSON object, which starts with {")

// readJSON reads line by line, so that a bad line costs only itself, until a value turns out to span lines.
func (r *reader) readJSON(in *bufio.Reader) error {
	var text []byte
	for line, first := 1, true; ; line++ {
		if ahead, _ := in.Peek(256); first && bytes.HasPrefix(bytes.TrimLeft(ahead, space), []byte("[")) {
			return r.readValues(in, line, false) // an array may be one line of any length
		}
		var err error
		if text, err = readLine(in, text[:0]); errors.Is(err, io.EOF) {
			return nil
		} else if errors.Is(err, errTooLarge) {
			if err := cmp.Or(r.reject(line, err), skipLine(in, text)); err != nil {
				return err
			}
			first = false
			continue
		} else if err != nil {
			return fmt.Errorf("line %d: %w", line, err)
		}
		trimmed := bytes.TrimPrefix(bytes.Trim(text, space), []byte("\uFEFF")) // joined files have a mark each
		if len(trimmed) == 0 {
			continue
		}
		if trimmed[0] != '{' && sheet.HasCommentMark(string(trimmed)) {
			if r.options.OnComment != nil {
				r.options.OnComment(line)
			}
			continue
		}
		var body bytes.Buffer
		switch {
		case trimmed[0] == '{' && json.Compact(&body, trimmed) == nil:
			err = r.giveObject(body.Bytes(), trimmed, line)
		case spansLines(trimmed, in, first):
			return r.readValues(io.MultiReader(bytes.NewReader(text), in), line, false)
		default:
			err = r.readValues(bytes.NewReader(trimmed), line, true)
		}
		if first = false; err != nil {
			return err
		}
	}
}

func readLine(in *bufio.Reader, line []byte) ([]byte, error) {
	for {
		part, err := in.ReadSlice('\n')
		switch line = append(line, part...); {
		case len(line) > maxObject:
			return line, errTooLarge
		case errors.Is(err, io.EOF) && len(line) > 0:
			return line, nil
		case !errors.Is(err, bufio.ErrBufferFull):
			return line, err
		}
	}
}

// skipLine reads to the end of the line that has this start.
func skipLine(in *bufio.Reader, start []byte) error {
	for part := start; !bytes.HasSuffix(part, []byte("\n")); {
		var err error
		if part, err = in.ReadSlice('\n'); errors.Is(err, io.EOF) {
			break
		} else if err != nil && !errors.Is(err, bufio.ErrBufferFull) {
			return err
		}
	}
	return nil
}

// spansLines tells the start of a longer value from a line that was cut short, after which a new object starts.
func spansLines(line []byte, rest *bufio.Reader, first bool) bool {
	var value json.RawMessage
	if err := json.NewDecoder(bytes.NewReader(line)).Decode(&value); !errors.Is(err, io.ErrUnexpectedEOF) {
		return false
	}
	ahead, _ := rest.Peek(256)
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
