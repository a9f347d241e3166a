package files

import (
	"bytes"
	"encoding/json"
	"errors"
	"hash/maphash"
	"strings"

	"github.com/wikitab/wikitab/internal/base/tokenize"
	"github.com/wikitab/wikitab/internal/model/record"
	"github.com/wikitab/wikitab/internal/read/webpage"
	"github.com/wikitab/wikitab/internal/read/wikihtml"
)

// A document is indexed as a whole. Within these limits that fits in 1 GB.
const (
	maxPage      = 32 << 20
	maxObject    = 16 << 20
	maxValues    = 500_000
	maxKeys      = 50_000  // of the object itself; each is a field of the search
	maxWords     = 400_000 // different ones
	maxWordBytes = 6 << 20 // of those
	maxAllWords  = 6_000_000
	maxID        = 4 << 10
)

var (
	errTooLarge = errors.New("it is past the limit of 16 MB for a JSON object or line; " + splitIt)
	errValues   = errors.New("it is past the limit of 500,000 values in a JSON object; " + splitIt)
	errKeys     = errors.New("it is past the limit of 50,000 keys in a JSON object; " + splitIt)
	errWords    = errors.New("it is past the limit of 400,000 different words, or 6 MB of them, in a document")
	errAllWords = errors.New("it is past the limit of 6 million words in a document")
	errText     = errors.New("it is past the limit of 16 MB of text in a page")
	errID       = errors.New("its doc_id is past the limit of 4 kB")
)

const splitIt = "write its parts as an array of objects, or one on each line"

// checkObject takes valid JSON.
func checkObject(body []byte) error {
	if len(body) > maxObject {
		return errTooLarge
	}
	if len(body) < maxKeys {
		return nil
	}
	values, keys, depth, inString := 0, 0, 0, false
	for i := 0; i < len(body); i++ {
		switch c := body[i]; {
		case c == '\\':
			i++
		case c == '"':
			inString = !inString
		case inString:
		case c == '{' || c == '[':
			depth++
			values++
		case c == '}' || c == ']':
			depth--
		case c == ',':
			values++
		case c == ':' && depth == 1:
			keys++
		}
	}
	switch {
	case values > maxValues:
		return errValues
	case keys > maxKeys:
		return errKeys
	}
	err := checkWords(body)
	var members map[string]json.RawMessage
	var markup string
	if err == nil || json.Unmarshal(body, &members) != nil || json.Unmarshal(members[record.MarkupKey], &markup) != nil {
		return err
	}
	rest := bytes.Replace(body, members[record.MarkupKey], nil, 1)
	return checkWords(append(rest, textOf([]byte(markup))...))
}

// checkPage counts only the text if the whole is too much, as a saved page may have its images inside.
func checkPage(markup []byte) error {
	if len(markup) <= maxObject && checkWords(markup) == nil {
		return nil
	}
	text := textOf(markup)
	if len(text) > maxObject {
		return errText
	}
	return checkWords([]byte(text))
}

// textOf gives what is indexed of a page, which is nothing if it is past the parser's limits.
func textOf(markup []byte) string {
	root, err := wikihtml.Tree(markup)
	if err != nil {
		return ""
	}
	return webpage.Text(root, "")
}

// mayHaveManyWords spares nearly all documents the count.
func mayHaveManyWords(size int) bool { return size > 2*maxWords }

func checkRow(cells []string) error {
	size := 0
	for _, cell := range cells {
		size += len(cell)
	}
	if !mayHaveManyWords(size) {
		return nil
	}
	return checkWords([]byte(strings.Join(cells, " ")))
}

func checkWords(body []byte) error {
	if !mayHaveManyWords(len(body)) {
		return nil
	}
	seed, words := maphash.MakeSeed(), map[uint64]bool{}
	size, all := 0, 0
	for word := range tokenize.Words(string(body)) {
		all++
		if all > maxAllWords {
			return errAllWords
		}
		if key := maphash.Bytes(seed, word.Folded); !words[key] {
			words[key] = true
			size += len(word.Folded)
		}
		if len(words) > maxWords || size > maxWordBytes {
			return errWords
		}
	}
	return nil
}
