package archive

import (
	"bytes"
	"cmp"
	"errors"
	"strings"

	"github.com/wikitab/wikitab/internal/base/wiki"
)

// article is what a first pass wants of a snapshot's line.
type article struct {
	name, url, project, language string
	namespace, revision          int64
	redirects                    []struct{ Name string }
	html                         span
}

// skimArticle also gives what it found before an error.
func skimArticle(line []byte) (a article, err error) {
	s := &skimmer{data: line, at: len(line) - len(bytes.TrimLeft(line, blank))}
	s.object(func(key []byte) {
		switch string(key) {
		case "name":
			decode(s, &a.name)
		case "url":
			decode(s, &a.url)
		case "redirects":
			decode(s, &a.redirects)
		case "namespace":
			s.member("identifier", func() { decode(s, &a.namespace) })
		case "version":
			s.member("identifier", func() { decode(s, &a.revision) })
		case "is_part_of":
			s.member("identifier", func() { decode(s, &a.project) })
		case "in_language":
			s.member("identifier", func() { decode(s, &a.language) })
		case "article_body":
			s.member("html", func() { a.html = s.text() })
		default:
			s.value()
		}
	})
	if s.err == nil && len(bytes.TrimSpace(line[s.at:])) > 0 {
		return a, errors.New("text follows the object")
	}
	return a, s.err
}

func (a article) title() string {
	_, escaped, _ := strings.Cut(a.url, "/wiki/")
	return wiki.CleanTitle(cmp.Or(a.name, wiki.DecodeTitle(escaped)))
}

func (a article) chapter() wiki.Chapter {
	host, _ := wiki.SplitHost(a.url)
	ofHost, _ := wiki.ChapterOfHost(host)
	for _, code := range []string{string(ofHost), strings.ReplaceAll(strings.TrimSuffix(a.project, "wiki"), "_", "-"), a.language} {
		if chapter, err := wiki.ParseChapter(code); err == nil {
			return chapter
		}
	}
	return ""
}
