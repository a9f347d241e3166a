package wiki

import (
	"fmt"
	"net/url"
	"strings"

	"github.com/wikitab/wikitab/internal/base/lazy"
	"github.com/wikitab/wikitab/internal/base/web"
)

// PageName is a page as someone has named it.
type PageName struct {
	Title   string
	Chapter Chapter // if the name was an address of Wikipedia or DBpedia
	Host    string  // if it was an address of some other wiki
}

var (
	// Not net/url, which refuses the bare % of a pasted "100%_Love".
	pageAddress = lazy.Regexp(`^(?:https?://([^/?#\s]+)|((?:[a-z.-]+\.)?(?:wikipedia|dbpedia)\.org)/)/?(.*)$`)
	knownHost   = lazy.Regexp(`^(?:www\.)?(?:([a-z-]{2,})\.)?(?:m\.)?(wikipedia|dbpedia)\.org$`)
)

// ParseName reads a title, with spaces or underscores, a DBpedia IRI, or the address of a wiki's page.
// A login in the address is dropped.
func ParseName(text string) (PageName, error) {
	text = web.HideSecrets(strings.TrimSpace(text))
	var page PageName
	var parts []string
	if strings.Contains(text, "/") { // which spares a long list of plain titles the pattern
		parts = pageAddress().FindStringSubmatch(unwrap(text))
	}
	if parts != nil {
		page = parseAddress(strings.ToLower(parts[1]+parts[2]), parts[3])
	} else {
		title := strings.TrimPrefix(text, "dbr:")
		// "Page#Section" means the page, but "C#" does not mean C.
		if before, section, _ := strings.Cut(title, "#"); section != "" && section[0] != ' ' && section[0] != '_' {
			title = before
		}
		page.Title = DecodeTitle(title)
	}
	if page.Title == "" {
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

func parseAddress(host, rest string) PageName {
	rest, _, _ = strings.Cut(rest, "#")
	site := knownHost().FindStringSubmatch(host)
	if site == nil {
		return PageName{Title: titleInAddress(rest, false), Host: host}
	}
	page := PageName{Chapter: Chapter(site[1])}
	if site[2] == "wikipedia" {
		page.Title = titleInAddress(rest, true)
		return page
	}
	if page.Chapter == "" {
		page.Chapter = English
	}
	// An IRI has no query: older ones end in a question mark that belongs to the title.
	if folder, local, _ := strings.Cut(rest, "/"); folder == "resource" || folder == "page" {
		page.Title = DecodeTitle(local)
	}
	return page
}

func titleInAddress(rest string, wikipedia bool) string {
	path, query, _ := strings.Cut(rest, "?")
	// Beside /wiki/, Wikipedia has a folder for each script of a language, such as /zh-tw/.
	if folder, title, _ := strings.Cut(path, "/"); wikipedia && strings.Contains(folder, "-") {
		return DecodeTitle(title)
	}
	if _, title, found := strings.Cut("/"+path, "/wiki/"); found {
		return DecodeTitle(title)
	}
	values, _ := url.ParseQuery(query) // which keeps the pairs that it can read
	return CleanTitle(values.Get("title"))
}

// CheckChapter refuses the address of a page in another chapter.
func (p PageName) CheckChapter(chapter Chapter) error {
	if p.Chapter != "" && p.Chapter != chapter {
		return fmt.Errorf("the address of %q is in the %s Wikipedia, but the chapter is %s; use --chapter %[2]s",
			p.Title, p.Chapter, chapter)
	}
	return nil
}
