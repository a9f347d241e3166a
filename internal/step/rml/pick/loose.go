package pick

import (
	"encoding/json"
	"strings"

	"github.com/wikitab/wikitab/internal/base/lazy"
)

// Text between these two noncharacters is taken as it is, whatever the syntax around it.
const (
	Verbatim    = "\uFDD0"
	EndVerbatim = "\uFDD1"
)

// Unmarked is text without those marks.
func Unmarked(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, Verbatim, ""), EndVerbatim, "")
}

const verbatim = Verbatim + `[^` + EndVerbatim + `]*` + EndVerbatim

var (
	looseToken = lazy.Regexp(`"(?:` + verbatim + `|\\.|[^"\\])*"|'(?:` + verbatim + `|\\.|[^'\\])*'|` +
		`(?:` + verbatim + `|[\pL\pN_$.+-])+(?:\s*:)?`)
	stringPart = lazy.Regexp(verbatim + `|\\.|"`)
)

// Tighten turns JSON as JavaScript allows it, with bare keys and single quotes, into JSON proper.
func Tighten(text string) []byte {
	return []byte(looseToken().ReplaceAllStringFunc(text, func(token string) string {
		if token[0] == '"' || token[0] == '\'' {
			return `"` + stringPart().ReplaceAllStringFunc(token[1:len(token)-1], tightenInString) + `"`
		}
		if key, ok := strings.CutSuffix(token, ":"); ok {
			return quote(Unmarked(strings.TrimSpace(key))) + ":"
		}
		word := Unmarked(token)
		if word == token || json.Valid([]byte(word)) && !strings.ContainsAny(word, `{["`) {
			return word
		}
		return quote(word)
	}))
}

func tightenInString(part string) string {
	switch {
	case part == `\'`:
		return "'"
	case part[0] == '\\':
		return part
	}
	quoted := quote(Unmarked(part))
	return quoted[1 : len(quoted)-1]
}

func quote(text string) string {
	quoted, _ := json.Marshal(text) // a string cannot fail
	return string(quoted)
}
