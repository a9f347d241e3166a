package store

import (
	"bytes"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/wikitab/wikitab/internal/base/lazy"
	"github.com/wikitab/wikitab/internal/data/search"
	"github.com/wikitab/wikitab/internal/model/record"
	"github.com/wikitab/wikitab/internal/read/webpage"
	"github.com/wikitab/wikitab/internal/read/wikihtml"
)

const titleField = "title"

var anyTag = lazy.Regexp(`(?i)</(html|body|div|p|a|span|td|li|h[1-6]|b|i|em|strong)>`)

// contentFields gives what can be searched of a web page or an object. Text that is no field's value has no name.
func contentFields(doc record.Record) []search.Field {
	if doc.Kind == record.HTML {
		return appendPage(nil, doc.Body)
	}
	return appendObject(nil, doc.Body)
}

func isMarkup(text string) bool {
	return len(text) > search.LongestValue && strings.Contains(text, "</") && anyTag().MatchString(text)
}

// appendPage adds nothing of a page that is past the parser's limits.
func appendPage(fields []search.Field, markup []byte) []search.Field {
	root, err := wikihtml.Tree(markup)
	if err != nil {
		return fields
	}
	if title := webpage.Title(root); title != "" {
		fields = append(fields, search.Field{Name: titleField, Text: title})
	}
	return append(fields, search.Field{Text: webpage.Text(root, "")})
}

// appendObject makes fields of an object's scalars, and of those in its lists. What lies deeper is only text.
func appendObject(fields []search.Field, body []byte) []search.Field {
	decoder := json.NewDecoder(bytes.NewReader(body))
	decoder.UseNumber()
	var open []json.Delim
	var key string
	for wantsKey := false; ; {
		token, err := decoder.Token()
		if err != nil {
			return fields
		}
		var text string
		switch token := token.(type) {
		case json.Delim:
			if token == '{' || token == '[' {
				open = append(open, token)
			} else {
				open = open[:len(open)-1]
			}
		case string:
			text = token
		case json.Number:
			text = token.String()
		case bool:
			text = strconv.FormatBool(token)
		}
		isOwn := len(open) > 0 && !slices.Contains(open[1:], '{')
		if _, isString := token.(string); wantsKey && isString {
			wantsKey = false
			if isOwn {
				key = text
			}
			continue
		}
		wantsKey = len(open) > 0 && open[len(open)-1] == '{'
		switch {
		case text == "":
		case key == record.MarkupKey || isMarkup(text):
			fields = appendPage(fields, []byte(text))
		case isOwn:
			fields = append(fields, search.Field{Name: key, Text: text})
		default:
			fields = append(fields, search.Field{Text: text})
		}
	}
}
