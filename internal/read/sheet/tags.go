package sheet

import (
	"bufio"
	"bytes"
	"errors"
	"html"
	"io"
)

// tags walks the XML of a sheet or of its strings, several times as fast as encoding/xml. It leaves checks to the
// archive's sum, and takes any > for the end of a tag, which no attribute of a cell has.
type tags struct {
	in  *bufio.Reader
	err error // io.EOF at the proper end

	// These hold until the next tag.
	text                 []byte // before the tag, still escaped
	name                 []byte // with no prefix
	attributes           []byte
	closing, selfClosing bool // </name>, <name/>

	tag []byte
}

var errLongText = errors.New("a cell is past the limit of 4 MB for a row")

func newTags(in io.Reader) *tags { return &tags{in: bufio.NewReaderSize(in, 64<<10)} }

// until appends what comes before a delimiter.
func (t *tags) until(to []byte, delimiter byte) []byte {
	for t.err == nil {
		part, err := t.in.ReadSlice(delimiter)
		to = append(to, part...)
		switch {
		case len(to) > 2*maxRowSize:
			t.err = errLongText
		case err == nil:
			return to[:len(to)-1]
		case !errors.Is(err, bufio.ErrBufferFull):
			t.err = err
		}
	}
	return to
}

// finish reads on to the end of a comment or the like, which may hold a >.
func (t *tags) finish(end string) {
	for t.err == nil && !bytes.HasSuffix(t.tag, []byte(end)) {
		t.tag = t.until(append(t.tag, '>'), '>')
	}
}

func (t *tags) next() bool {
	for t.text = t.text[:0]; ; {
		t.text = t.until(t.text, '<')
		t.tag = t.until(t.tag[:0], '>')
		if t.err != nil {
			return false
		}
		if len(t.tag) > 0 && t.tag[0] != '!' && t.tag[0] != '?' {
			break
		}
		if bytes.HasPrefix(t.tag, []byte("!--")) {
			t.finish("--")
		} else if bytes.HasPrefix(t.tag, []byte("![CDATA[")) {
			t.finish("]]")
			t.text = append(t.text, html.EscapeString(string(bytes.TrimSuffix(t.tag[len("![CDATA["):], []byte("]]"))))...)
		}
	}
	tag := t.tag
	t.closing = tag[0] == '/'
	if t.closing {
		tag = tag[1:]
	}
	t.selfClosing = len(tag) > 0 && tag[len(tag)-1] == '/'
	if t.selfClosing {
		tag = tag[:len(tag)-1]
	}
	start, end := 0, 0
	for ; end < len(tag) && tag[end] > ' '; end++ {
		if tag[end] == ':' {
			start = end + 1
		}
	}
	t.name, t.attributes = tag[start:end], tag[end:]
	return true
}

// nextAttribute takes one off the tag's. The name is empty once none is left.
func (t *tags) nextAttribute() (name, value []byte) {
	rest := t.attributes
	t.attributes = nil
	open := 0
	for open < len(rest) && rest[open] != '"' && rest[open] != '\'' {
		open++
	}
	end := open + 1
	for end < len(rest) && rest[end] != rest[open] {
		end++
	}
	if end >= len(rest) {
		return nil, nil
	}
	t.attributes = rest[end+1:]
	from, to := 0, open
	for from < to && rest[from] <= ' ' {
		from++
	}
	for from < to && (rest[to-1] <= ' ' || rest[to-1] == '=') {
		to--
	}
	return rest[from:to], rest[open+1 : end]
}

// attribute passes over those before it.
func (t *tags) attribute(wanted string) []byte {
	for {
		if name, value := t.nextAttribute(); len(name) == 0 || string(name) == wanted {
			return value
		}
	}
}

// skipTo passes over all that comes before a word, faster than next would.
func (t *tags) skipTo(word string) {
	for t.err == nil {
		window, err := t.in.Peek(t.in.Size())
		if bytes.Contains(window, []byte(word)) {
			return
		}
		t.err = err
		_, _ = t.in.Discard(max(len(window)-len(word), 0)) // it is in the buffer
	}
}

// damage is what ended the tags, unless that was the end of the part.
func (t *tags) damage() error {
	if t.err == nil || errors.Is(t.err, io.EOF) {
		return nil
	}
	if errors.Is(t.err, errLongText) {
		return t.err
	}
	return damaged(t.err)
}
