package wikihtml

import (
	"bytes"
	"strings"

	"golang.org/x/net/html"
)

// tags steps through the tags of a page without building or copying anything.
type tags struct {
	data       []byte
	start, end int     // of the current tag
	named      stretch // where its name stands
	closing    bool
}

// name is the current tag's, in the page's own letter case.
func (t *tags) name() []byte { return t.bytes(t.named) }

// next moves to the following tag, past text and comments.
func (t *tags) next() bool {
	found := t.nextName()
	if found {
		t.end = tagEnd(t.data, t.end)
	}
	return found
}

// nextName is next for a caller who goes on through the attributes, and so finds the tag's end.
func (t *tags) nextName() bool {
	data := t.data
	for at := t.end; ; {
		if at < len(data) && data[at] != '<' {
			at = indexFrom(data, at, '<')
		}
		if at+2 >= len(data) {
			return false
		}
		name := at + 1
		t.closing = data[name] == '/'
		if t.closing {
			name++
		}
		if !isLetter(data[name]) {
			at = pastComment(data, at)
			continue
		}
		attrs := name + 1
		for attrs < len(data) && !endsName[data[attrs]] {
			attrs++
		}
		t.start, t.end = at, attrs
		t.named.start, t.named.end = name, attrs
		return true
	}
}

// pastComment skips the comment at a "<", or else just that sign.
func pastComment(data []byte, at int) int {
	if !bytes.HasPrefix(data[at:], []byte("<!--")) {
		return at + 1
	}
	for end := indexFrom(data, at, '>'); end < len(data); end = indexFrom(data, end+1, '>') {
		if bytes.HasSuffix(data[at+2:end], []byte("--")) || bytes.HasSuffix(data[at+4:end], []byte("--!")) {
			return end + 1
		}
	}
	return len(data)
}

// tagEnd finds the end of a tag. A quoted value may hold ">" and whole tags, as Parsoid's do.
func tagEnd(data []byte, at int) int {
	for at < len(data) {
		c := data[at]
		at++
		if c == '>' {
			return at
		}
		if c != '=' {
			continue
		}
		_, at = attributeValue(data, pastSpace(data, at))
	}
	return len(data)
}

func indexFrom(data []byte, at int, c byte) int {
	if i := bytes.IndexByte(data[at:], c); i >= 0 {
		return at + i
	}
	return len(data)
}

var isSpace = [256]bool{' ': true, '\t': true, '\n': true, '\f': true, '\r': true}

var endsName = [256]bool{' ': true, '\t': true, '\n': true, '\f': true, '\r': true, '>': true, '/': true}

func isLetter(c byte) bool { return c|0x20 >= 'a' && c|0x20 <= 'z' }

// is tells whether the current tag has this lower-case name.
func (t *tags) is(name string) bool { return equalFold(t.name(), name) }

// equalFold compares text with a name of small letters.
func equalFold(text []byte, name string) bool {
	if len(text) != len(name) {
		return false
	}
	for i, c := range text {
		if c|0x20 != name[i] {
			return false
		}
	}
	return true
}

// rawText returns the content of the current script, style or textarea, and moves past it.
func (t *tags) rawText() []byte {
	start := t.end
	for at := start; ; at++ {
		at = indexFrom(t.data, at, '<')
		if end := at + 2 + len(t.name()); end > len(t.data) || t.data[at+1] == '/' && bytes.EqualFold(t.data[at+2:end], t.name()) {
			t.end = at
			return t.data[start:at]
		}
	}
}

// stretch is a part of the page's bytes.
type stretch struct{ start, end int }

func (t *tags) bytes(s stretch) []byte { return t.data[s.start:s.end] }

// attrs yields the current tag's attributes, with their character references still in place. After the last, it has found the tag's end.
func (t *tags) attrs(yield func(key, value stretch) bool) {
	data := t.data
	for at := t.named.end; ; {
		for at < len(data) && (isSpace[data[at]] || data[at] == '/') {
			at++
		}
		key := stretch{at, at}
		for key.end < len(data) && !endsName[data[key.end]] && (data[key.end] != '=' || key.end == at) {
			key.end++
		}
		if key.end == at {
			t.end = tagEnd(data, at)
			return
		}
		var value stretch
		at = pastSpace(data, key.end)
		if at < len(data) && data[at] == '=' {
			value, at = attributeValue(data, pastSpace(data, at+1))
		}
		if !yield(key, value) {
			return
		}
	}
}

func pastSpace(data []byte, at int) int {
	for at < len(data) && isSpace[data[at]] {
		at++
	}
	return at
}

func attributeValue(data []byte, at int) (value stretch, next int) {
	if at < len(data) && (data[at] == '"' || data[at] == '\'') {
		end := indexFrom(data, at+1, data[at])
		return stretch{at + 1, end}, min(end+1, len(data))
	}
	end := at
	for end < len(data) && !isSpace[data[end]] && data[end] != '>' {
		end++
	}
	return stretch{at, end}, end
}

// attr is the value of one of the current tag's attributes, or "".
func (t *tags) attr(name string) string {
	for key, value := range t.attrs {
		if equalFold(t.bytes(key), name) {
			return UnescapeAttribute(string(t.bytes(value)))
		}
	}
	return ""
}

// UnescapeAttribute is html.UnescapeString by the rules for an attribute's value, in which ?a=1&copy=2 has no ©.
func UnescapeAttribute(value string) string {
	if strings.IndexByte(value, '&') < 0 {
		return value
	}
	plainSigns := strings.Count(value, "&amp;") + strings.Count(value, "&#") + strings.Count(value, "&quot;")
	if strings.Count(value, "&") == plainSigns {
		return html.UnescapeString(value)
	}
	tokens := html.NewTokenizer(strings.NewReader(`<a a="` + strings.ReplaceAll(value, `"`, "&quot;") + `">`))
	tokens.Next()
	_, unescaped, _ := tokens.TagAttr()
	return string(unescaped)
}
