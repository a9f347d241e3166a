// Package wiki knows Wikipedia: its chapters, titles and addresses, and how to fetch a page politely.
package wiki

import (
	"fmt"
	"regexp"
	"strings"
)

// Chapter is a Wikipedia's code, as in its host name: en, pt, zh-min-nan.
type Chapter string

// English is the default chapter.
const English Chapter = "en"

var chapterCode = regexp.MustCompile(`^[a-z]{2,12}(-[a-z]{1,8})*$`)

// ParseChapter reads a code in any letter case.
func ParseChapter(code string) (Chapter, error) {
	lower := strings.ToLower(strings.TrimSpace(code))
	if !chapterCode.MatchString(lower) {
		return "", fmt.Errorf("%q is not a Wikipedia's code; use one like en, it or zh-min-nan", code)
	}
	return Chapter(lower), nil
}

// Host is the name of the chapter's Wikipedia server.
func (c Chapter) Host() string { return string(c) + ".wikipedia.org" }

// DBpedia is the base of the chapter's IRIs, without a closing slash.
func (c Chapter) DBpedia() string {
	if c == English {
		return "http://dbpedia.org"
	}
	return "http://" + string(c) + ".dbpedia.org"
}

// Resources is the namespace that dbr: stands for.
func (c Chapter) Resources() string { return c.DBpedia() + "/resource/" }

// Properties is the namespace that dbp: stands for.
func (c Chapter) Properties() string { return c.DBpedia() + "/property/" }

var languageTags = map[Chapter]string{
	"simple": "en", "no": "nb", "als": "gsw", "bh": "bho", "bat-smg": "sgs", "cbk-zam": "cbk", "fiu-vro": "vro",
	"roa-rup": "rup", "zh-classical": "lzh", "zh-min-nan": "nan", "zh-yue": "yue", "be-x-old": "be-tarask",
}

// Language is the language tag of the chapter's text, which is not always its code.
func (c Chapter) Language() string {
	if tag, ok := languageTags[c]; ok {
		return tag
	}
	return string(c)
}

// keepsCase tells whether the chapter's titles may start with a small letter.
func (c Chapter) keepsCase() bool {
	return c == "jbo" || c == "pwn" || c == "szy" || c == "tay" || c == "tok"
}

// SameLanguage tells whether two tags name one language, if in different variants.
func SameLanguage(a, b string) bool {
	a, _, _ = strings.Cut(a, "-")
	b, _, _ = strings.Cut(b, "-")
	return strings.EqualFold(a, b)
}
