package source

import (
	"html"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/selection"
)

// A link's title attribute is as the wiki wrote it, whatever the ZIM has made of its address.
func TestLinksOfRealZIMsNameTheWikisPages(t *testing.T) {
	corpus := os.Getenv("WIKITAB_CORPUS")
	paths, _ := filepath.Glob(filepath.Join(corpus, "bulk", "*.zim"))
	if corpus == "" || len(paths) == 0 {
		t.Skip("WIKITAB_CORPUS has no ZIM files")
	}
	link := regexp.MustCompile(`<a href="([^"#]+)" title="([^"]+)"`)
	for _, path := range paths {
		chapter, links := ChapterOf(t.Context(), []string{path}), 0
		source := open(t, selection.Selection{Chapter: chapter, Pages: []string{path}}, Options{})
		pages := map[string]bool{}
		for _, title := range documentTitles(t, source) {
			pages[title] = true
		}
		for _, page := range readAll(t, source) {
			for _, parts := range link.FindAllStringSubmatch(page, -1) {
				if host, _ := wiki.SplitHost(parts[1]); host != "" {
					continue
				}
				links++
				got, _ := chapter.LinkTarget(html.UnescapeString(parts[1]), "")
				live, _ := chapter.LinkTarget("/wiki/"+wiki.URLPath(html.UnescapeString(parts[2])), "")
				scraperFollowedRedirect := pages[got] && !pages[live]
				if source.Target(got) != source.Target(live) && !scraperFollowedRedirect {
					t.Errorf("%s: %s names %q, not %q", filepath.Base(path), parts[1], got, parts[2])
				}
			}
		}
		if t.Logf("%s: %d links", filepath.Base(path), links); links == 0 {
			t.Errorf("%s has no links", path)
		}
	}
}
