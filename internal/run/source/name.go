package source

import (
	"fmt"
	"net/url"
	"regexp"
	"strings"
	"sync"

	"github.com/wikitab/wikitab/internal/base/wiki"
)

// pageName is a page as someone has named it.
type pageName struct {
	title   string
	chapter wiki.Chapter // if the name was an address of Wikipedia or DBpedia
	host    string       // if it was an address of some other wiki
}

type namePatterns struct{ address, knownHost *regexp.Regexp }

var patterns = sync.OnceValue(func() namePatterns {
	return namePatterns{
		// Not net/url, which refuses the bare % of a pasted "100%_Love".
		address:   regexp.MustCompile(`^(?:https?://([^/?#\s]+)|((?:[a-z.-]+\.)?(?:wikipedia|dbpedia)\.org)/)/?(.*)$`),
		knownHost: regexp.MustCompile(`^(?:www\.)?(?:([a-z-]{2,})\.)?(?:m\.)?(wikipedia|dbpedia)\.org$`),
	}
})

// parseName reads a title, with spaces or underscores, a DBpedia IRI, or the address of a wiki's page.
func parseName(text string) (pageName, error) {
	text = strings.TrimSpace(text)
	var page pageName
	var parts []string
	if strings.Contains(text, "/") { // which spares a long list of plain titles the pattern
		parts = patterns().address.FindStringSubmatch(unwrap(text))
	}
	if parts != nil {
		page = parseAddress(strings.ToLower(parts[1]+parts[2]), parts[3])
	} else {
		title := strings.TrimPrefix(text, "dbr:")
		// "Page#Section" means the page, but "C#" does not mean C.
		if before, section, _ := strings.Cut(title, "#"); section != "" && section[0] != ' ' && section[0] != '_' {
			title = before
		}
		page.title = wiki.DecodeTitle(title)
	}
	if page.title == "" {
		return page, fmt.Errorf("%q names no page; give a name like Kobe_Bryant, or an address with /wiki/ and the name", text)
	}
	return page, nil
}

// unwrap takes off the quotes or angle brackets in which query results have their IRIs.
func unwrap(text string) string {
	if strings.HasPrefix(text, `"`) || strings.HasPrefix(text, "<") {
		return strings.Trim(text, `"<>`)
	}
	return text
}

func parseAddress(host, rest string) pageName {
	rest, _, _ = strings.Cut(rest, "#")
	site := patterns().knownHost.FindStringSubmatch(host)
	if site == nil {
		return pageName{title: titleInAddress(rest, false), host: host}
	}
	page := pageName{chapter: wiki.Chapter(site[1])}
	if site[2] == "wikipedia" {
		page.title = titleInAddress(rest, true)
		return page
	}
	if page.chapter == "" {
		page.chapter = wiki.English
	}
	// An IRI has no query: older ones end in a question mark that belongs to the title.
	if folder, local, _ := strings.Cut(rest, "/"); folder == "resource" || folder == "page" {
		page.title = wiki.DecodeTitle(local)
	}
	return page
}

func titleInAddress(rest string, wikipedia bool) string {
	path, query, _ := strings.Cut(rest, "?")
	// Beside /wiki/, Wikipedia has a folder for each script of a language, such as /zh-tw/.
	if folder, title, _ := strings.Cut(path, "/"); wikipedia && strings.Contains(folder, "-") {
		return wiki.DecodeTitle(title)
	}
	if _, title, found := strings.Cut("/"+path, "/wiki/"); found {
		return wiki.DecodeTitle(title)
	}
	values, _ := url.ParseQuery(query) // which keeps the pairs that it can read
	return wiki.CleanTitle(values.Get("title"))
}

func (p pageName) checkChapter(chapter wiki.Chapter) error {
	if p.chapter != "" && p.chapter != chapter {
		return fmt.Errorf("the address of %q is in the %s Wikipedia, but the chapter is %s; use --chapter %[2]s", p.title, p.chapter, chapter)
	}
	return nil
}
