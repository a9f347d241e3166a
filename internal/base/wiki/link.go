package wiki

import (
	"net/url"
	"path"
	"strings"
	"unicode"

	"github.com/wikitab/wikitab/internal/base/lang"
)

// ChapterOfHost is the chapter that a host name such as pt.m.wikipedia.org belongs to.
func ChapterOfHost(host string) (Chapter, bool) {
	code, ok := strings.CutSuffix(host, ".wikipedia.org")
	code = strings.TrimSuffix(code, ".m")
	return Chapter(code), ok && code != "www" && code != "" && !strings.ContainsAny(code, "./@:%")
}

// SplitHost cuts an absolute or protocol-relative address into its host and the rest. Other addresses have no host.
func SplitHost(href string) (host, rest string) {
	rest, ok := strings.CutPrefix(strings.TrimPrefix(strings.TrimPrefix(href, "https:"), "http:"), "//")
	if !ok {
		return "", href
	}
	if slash := strings.IndexByte(rest, '/'); slash >= 0 {
		return rest[:slash], rest[slash:]
	}
	return rest, ""
}

// LinkTarget is the article that a link names, on a page of this chapter that came from ownHost.
// A link to a part of a page, a file, another wiki or an outside site names none.
func (c Chapter) LinkTarget(href, ownHost string) (title string, ok bool) {
	host, rest := SplitHost(href)
	if host != "" && host != ownHost {
		if chapter, ok := ChapterOfHost(host); !ok || chapter != c {
			return "", false
		}
	}
	rest, fragment, _ := strings.Cut(rest, "#")
	rest, query, _ := strings.Cut(rest, "?")
	if fragment != "" || query != "" && !strings.Contains(query, "redlink=1") && query != "redirect=no" {
		return "", false
	}
	if escaped, ok := strings.CutPrefix(rest, "/wiki/"); ok {
		title = DecodeTitle(escaped)
	} else if escaped, ok := strings.CutPrefix(rest, "./"); ok {
		title = DecodeTitle(escaped)
	} else if escaped, ok := strings.CutPrefix(rest, "/index.php/"); ok && host == "" { // a mirror without short addresses
		title = DecodeTitle(escaped)
	} else if strings.HasSuffix(rest, "/index.php") {
		values, _ := url.ParseQuery(query) // a broken pair leaves the others usable
		title = CleanTitle(values.Get("title"))
	}
	if title == "" || !c.isArticle(title) {
		return "", false
	}
	return c.Capitalize(title), true
}

// namespaces are the names of the chapter's namespaces that hold no articles. English ones work on every Wikipedia.
func (c Chapter) namespaces() *lang.Words { return lang.Namespaces.In(string(c)) }

func (c Chapter) isArticle(title string) bool {
	prefix, name, found := strings.Cut(title, ":")
	if !found || strings.HasPrefix(name, " ") { // no namespace is followed by a space
		return true
	}
	switch strings.ToLower(path.Ext(name)) {
	case ".svg", ".png", ".jpg", ".jpeg", ".gif", ".ogg", ".webm", ".pdf", ".tif", ".webp":
		return false
	}
	if len(c.namespaces().All) == 0 {
		// Text is never false, so where the namespaces are unknown, whatever looks like one is one.
		return strings.ContainsFunc(prefix, unicode.IsDigit)
	}
	return !c.InNamespace(title)
}

// InNamespace tells whether a title starts with the name of a namespace that wikitab knows, such as Category.
func (c Chapter) InNamespace(title string) bool {
	prefix, name, found := strings.Cut(title, ":")
	if !found || strings.HasPrefix(name, " ") {
		return false
	}
	first, _, _ := strings.Cut(strings.ToLower(prefix), " ") // "Template talk", "Discussion Projet"
	return c.namespaces().Has(first) || English.namespaces().Has(first)
}
