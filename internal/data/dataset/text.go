package dataset

import (
	"bytes"
	"encoding/json"
	"strings"
	"unicode"

	"github.com/wikitab/wikitab/internal/model/record"
)

// MarkupKey names the Text that is HTML.
const MarkupKey = record.MarkupKey

// Text is a named part of a document's words.
type Text struct{ Name, Text string }

// TextsOf gives the strings at the top of a JSON object, in order, without its names and addresses.
func TextsOf(object []byte) (texts []Text) {
	decoder := json.NewDecoder(bytes.NewReader(object))
	for _, err := decoder.Token(); err == nil && decoder.More(); {
		var raw json.RawMessage
		key, _ := decoder.Token()
		name, _ := key.(string)
		var text string
		err = decoder.Decode(&raw)
		if err == nil && raw[0] == '"' && json.Unmarshal(raw, &text) == nil && isWords(name, text) {
			texts = append(texts, Text{name, text})
		}
	}
	return texts
}

func isWords(name, text string) bool {
	isAddress := strings.Contains(text, "://") && !strings.ContainsAny(text, " <")
	return text != "" && !isAddress && name != "dataset" && name != "id" && !strings.HasSuffix(name, "_id")
}

// contentOf gives an object's HTML, or else its texts of several words as paragraphs.
func contentOf(object []byte) (html []byte, text string) {
	var paragraphs []string
	for _, t := range TextsOf(object) {
		if t.Name == MarkupKey {
			return []byte(t.Text), ""
		} else if strings.ContainsFunc(t.Text, unicode.IsSpace) {
			paragraphs = append(paragraphs, t.Text)
		}
	}
	return nil, strings.Join(paragraphs, "\n\n")
}

// proseOfCells gives the cells that are long enough to be sentences, as paragraphs. Shorter ones are names and values.
func proseOfCells(cells []string) string {
	const leastWords = 5
	var paragraphs []string
	for _, cell := range cells {
		if strings.Count(cell, " ")+1 >= leastWords {
			paragraphs = append(paragraphs, cell)
		}
	}
	return strings.Join(paragraphs, "\n\n")
}
