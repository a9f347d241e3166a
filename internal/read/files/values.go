package files

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
)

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
