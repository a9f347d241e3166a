package archive

import (
	"bytes"
	"html"
	"net/url"
	"path"
	"strings"

	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/read/wikihtml"
)

// relink appends a page of a ZIM file with its relative links as the wiki has them: /wiki/Title.
func (k *kiwix) relink(out, markup []byte, from string) []byte {
	const attribute = ` href="`
	if wikihtml.ReadHead(markup).Based { // its links are not relative to its path
		return append(out, markup...)
	}
	for {
		at := bytes.Index(markup, []byte(attribute))
		if at < 0 {
			return append(out, markup...)
		}
		tag := markup[max(bytes.LastIndexByte(markup[:at], '<'), 0):]
		out, markup = append(out, markup[:at+len(attribute)]...), markup[at+len(attribute):]
		end := bytes.IndexByte(markup, '"')
		if end < 0 || !bytes.HasPrefix(tag, []byte("<a ")) {
			continue
		}
		if title, rest, ok := k.linked(from, wikihtml.UnescapeAttribute(string(markup[:end]))); ok {
			out, markup = append(out, "/wiki/"+wiki.URLPath(title)+html.EscapeString(rest)...), markup[end:]
		}
	}
}

// linked is the page that a relative link names, on the page at a path. The rest is the link's query and fragment.
func (k *kiwix) linked(from, href string) (title, rest string, ok bool) {
	if end := strings.IndexAny(href, "?#"); end >= 0 {
		href, rest = href[:end], href[end:]
	}
	// A title before a colon, as in Rambo:_First_Blood, starts with a capital or a digit, unlike a scheme.
	if href == "" || href[0] == '/' || strings.HasPrefix(strings.TrimLeft(href, "abcdefghijklmnopqrstuvwxyz"), ":") {
		return "", "", false
	}
	if decoded, err := url.PathUnescape(href); err == nil {
		href = decoded
	}
	namespace := "/" + string(k.file.Articles()) + "/"
	target, ok := strings.CutPrefix(path.Join(namespace, path.Dir(from), href), namespace)
	if !ok || k.pathsAreTitles || !wiki.IsPageFile(target) {
		return wiki.CleanTitle(target), rest, ok
	}
	if item, found := k.file.Find(k.file.Articles(), target); found {
		return k.titleOf(item), rest, true
	}
	return wiki.FileTitle(target), rest, true
}
