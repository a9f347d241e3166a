package archive

import (
	"bytes"
	"strings"

	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/read/wikihtml"
)

// anchors are the names, in lower case, of the places in a page that a link can lead to. A snapshot does not say which
// of a page's redirects lead to a section, so these must tell. A wrong guess only leaves a link as the page has it.
type anchors map[string]bool

// anchorsOf takes a page's HTML as a JSON string has it.
func anchorsOf(escaped []byte) anchors {
	const longestAnchor = 255 * len(`\u0000`)
	const mostAnchors = 100_000
	found := anchors{}
	var id []byte
	for rest := escaped; len(found) < mostAnchors; {
		// The search is for the rarer end of ` id=\"`, as it goes by the first byte.
		at := bytes.Index(rest, []byte(`=\"`))
		if at < 0 {
			break
		}
		isID := bytes.HasSuffix(rest[:at], []byte(" id"))
		rest = rest[at+len(`=\"`):]
		if !isID || bytes.HasPrefix(rest, []byte("mw")) || bytes.HasPrefix(rest, []byte("cite_")) { // MediaWiki's own
			continue
		}
		value, _, whole := bytes.Cut(rest[:min(len(rest), longestAnchor)], []byte(`\"`))
		var err error
		id, err = unescape(id[:0], value)
		if whole && err == nil {
			found[strings.ToLower(wiki.CleanTitle(wikihtml.UnescapeAttribute(string(id))))] = true
		}
	}
	return found
}

// name tells whether a redirect to a page is named after one of them: as "Delta", "Delta (Egypt)", "Nile delta" and
// "Delta of Nile" are after the section Delta of the page Nile.
func (a anchors) name(redirect, title string) bool {
	redirect, title = unqualified(redirect), unqualified(title)
	if redirect == title {
		return false
	}
	before, after, hasTitle := strings.Cut(redirect, title)
	if a[redirect] || !hasTitle {
		return a[redirect]
	}
	if after != "" {
		_, part, _ := strings.Cut(after, " ") // past "'s" or a colon
		return a[part]
	}
	for words := strings.Fields(before); len(words) > 0; words = words[:len(words)-1] {
		if a[strings.Join(words, " ")] {
			return true
		}
	}
	return false
}

func unqualified(title string) string {
	name, _, _ := strings.Cut(title, " (")
	return strings.ToLower(name)
}
