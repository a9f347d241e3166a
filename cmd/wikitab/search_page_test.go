//go:build unix

package main

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/testkit/browser"
	"github.com/wikitab/wikitab/internal/testkit/pagetest"
)

const searchedPages = 30

// searcher is a user who has extracted the folder "saved", and has the search page open.
type searcher struct {
	*user
	*browser.Browser
	address, checks string
}

func newSearcher(t *testing.T, save func(*user)) searcher {
	u := newUser(t)
	s := searcher{user: u, Browser: browser.Start(t)}
	checks, err := os.ReadFile("testdata/search_page.js")
	if err == nil {
		err = os.Mkdir(u.path("saved"), 0o777)
	}
	if err != nil {
		t.Fatal(err)
	}
	save(u)
	u.run(exitOK, "extract", "--auto", "--steps", "tables,facts", "--pages", "saved")
	_, s.address = u.serving()
	s.checks = string(checks)
	return s
}

// saveInvented has values that look like periods, prefixes, ranges, filters and phrases.
func saveInvented(u *user) {
	random := rand.New(rand.NewPCG(1, 2))
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	for page := range searchedPages {
		films := []string{"! Year|Title|Role|Fee|Page|Notes"}
		league := []string{"! Pos|Team|Pld|End date|Code|Crowd"}
		for row := range 8 {
			films = append(films, fmt.Sprintf("%d|[[Film %d-%d (film)~The %s of %[2]d]]|%[5]s|%s|%s|%s", 1985+random.IntN(20), page, row,
				pick("Heron", "Gull", "Tide"), pick("Herself", "Zoë", `"Doc" Marsh`), pick("$75,000", "*", "€1.5 million"), pick("3", "iv"),
				pick("", "✓", "“Cameo”", "Wait..what", "Voice<br>Uncredited", "a=b", `7" single`)))
			league = append(league, fmt.Sprintf("%s|[[Club %d]]|%s|%s|%s|%s", pick("1", "2", "3="), random.IntN(40), pick("3", "3", "45"),
				pick("2019-01", "2019-01-05", "10 March 2018"), pick("A1", "A1*", "a10"), pick("75,000", "1,200", "—")))
		}
		name := strings.Fields("Ana Ida Mary Ruth Jane Alice")[page%6] + " " + strings.Fields("Brill Kade Marsh Dorn Reed")[page/6]
		lead := "<p><b>" + name + "</b> (born 4 March 1961) is an American film actress. She was born in <a href='/wiki/Velmar'>Velmar</a>.</p>"
		u.write("saved/"+strings.ReplaceAll(name, " ", "_")+".html", pagetest.Article(
			lead+"<h2>Filmography</h2>"+pagetest.Table(films...)+"<h2>"+pick("League", "Cup: 1")+"</h2>"+pagetest.Table(league...)))
	}
}

func saveFromCorpus(u *user) {
	paths, _ := filepath.Glob(filepath.Join(os.Getenv("WIKITAB_CORPUS"), "wtq", "pages", "*.html"))
	if len(paths) < searchedPages {
		u.t.Fatalf("the corpus has %d pages", len(paths))
	}
	for _, at := range rand.New(rand.NewPCG(3, 4)).Perm(len(paths))[:searchedPages] {
		page, err := os.ReadFile(paths[at])
		if err != nil {
			u.t.Fatal(err)
		}
		u.write("saved/"+filepath.Base(paths[at]), string(page))
	}
}

// passes runs a function of search_page.js, which must try at least so many cases.
func (s searcher) passes(t *testing.T, check string, argument any, least int) (tried int) {
	t.Helper()
	encoded, _ := json.Marshal(argument)
	var result struct {
		Tried  int
		Failed []string
	}
	s.Eval(fmt.Sprintf("(() => { %s; return %s(%s); })()", s.checks, check, encoded), &result)
	if len(result.Failed) > 0 || result.Tried < least {
		t.Errorf("%s: %d of %d fail:\n%s", check, len(result.Failed), result.Tried, strings.Join(result.Failed, "\n"))
	}
	return result.Tried
}

type visibleRow struct {
	Page    string   `json:"page"`
	Section string   `json:"section"`
	Cells   []string `json:"cells"`
}

// randomRows are as `wikitab tables` prints them, which runs no step.
func (s searcher) randomRows(t *testing.T, n int) (rows []visibleRow) {
	for line := range strings.Lines(s.prints("tables", "--pages", "saved", "--format", "json")) {
		var page struct {
			Title  string
			Tables []struct {
				Section []string
				Rows    [][]string
			}
		}
		if err := json.Unmarshal([]byte(line), &page); err != nil {
			t.Fatal(err)
		}
		for _, table := range page.Tables {
			for _, cells := range table.Rows {
				rows = append(rows, visibleRow{page.Title, doc.Section{Path: table.Section}.Key(), cells})
			}
		}
	}
	rand.New(rand.NewPCG(5, 6)).Shuffle(len(rows), func(i, j int) { rows[i], rows[j] = rows[j], rows[i] })
	return rows[:n]
}

func (s searcher) checkHits(t *testing.T, queries ...string) {
	s.LetScriptsFetch()
	s.Open(s.address)
	var links, filters, cells int
	for _, query := range queries { // one call must not take longer than the browser is waited for
		links += s.passes(t, "facetCounts", []string{query}, 3)
		filters += s.passes(t, "filtersNarrow", []string{query}, 3)
	}
	for _, row := range s.randomRows(t, 200) {
		cells += s.passes(t, "cellsFindRows", []visibleRow{row}, 1)
	}
	t.Logf("%d facet links, %d further filters and %d cells were tried", links, filters, cells)
}

// checkSizes follows ten links, each of which leads to another kind of page or narrows the hits.
func (s searcher) checkSizes(t *testing.T) {
	links := []string{
		"[rel=next]", "a.facet", ".hit h2 a", ".back a", ".chip", ".hit dd a[href^='/resource']", ".source a.quiet",
		"nav a[href='/fields']", "nav a[href='/datasets']", ".brand",
	}
	for _, width := range []int{390, 1280} {
		s.Resize(width, 800)
		s.Open(s.address + "/?q=1*")
		for _, link := range links {
			s.passes(t, "readability", width, 5)
			s.Loading(func() { s.Click("document.querySelector(" + browser.Quote(link) + ")") })
		}
		s.passes(t, "readability", width, 5)
	}
}

func TestSearchPageOnInventedPages(t *testing.T) {
	s := newSearcher(t, saveInvented)
	s.checkHits(t, "", "club", `"heron`)
	s.checkSizes(t)
}

func TestSearchPageOnTheCorpus(t *testing.T) {
	if os.Getenv("WIKITAB_CORPUS") == "" {
		t.Skip("WIKITAB_CORPUS is not set")
	}
	s := newSearcher(t, saveFromCorpus)
	s.checkHits(t, "", "kind=table", "1")
	s.checkSizes(t)
}

// tabTo presses Tab until the focus is on an element that matches a selector, and shows it.
func (s searcher) tabTo(t *testing.T, selector string) {
	t.Helper()
	for range 300 {
		var isThere bool
		s.Eval(`(element => element.matches(`+browser.Quote(selector)+`) && getComputedStyle(element).outlineStyle !== 'none' &&
			element.checkVisibility({opacityProperty: true}))(document.activeElement)`, &isThere)
		if isThere {
			return
		}
		s.Press("Tab")
	}
	t.Fatalf("Tab does not reach %s", selector)
}

func TestSearchPageWorksByKeyboardAlone(t *testing.T) {
	s := newSearcher(t, saveInvented)
	enter := func(selector string, shown ...string) {
		t.Helper()
		s.tabTo(t, selector)
		s.Loading(func() { s.Press("Enter") })
		contains(t, s.Text("body"), shown...)
	}
	toFilters := func() {
		s.tabTo(t, ".to-filters")
		s.Press("Enter")
	}
	s.Resize(1280, 800)
	s.Open(s.address)
	s.tabTo(t, "[type=search]")
	s.Type("filmography")
	enter("[type=search]", "240 hits")
	enter("[rel=next]", "21–40 of 240")
	enter(".hit h2 a", "Header", "statements", "starring")
	enter("[title$=starring] + a", "birth place", "was born in Velmar", "is starring of")
	enter(".back a", "21–40 of 240")

	toFilters()
	s.tabTo(t, "summary")
	s.Press("Enter")
	enter("details a.facet", "8 hits")
	toFilters()
	s.tabTo(t, "[aria-label='Year from']")
	s.Type("2010")
	s.Press("Tab")
	s.Type("1990")
	enter("[aria-label='Year to']", "runs backwards")
	s.tabTo(t, "[aria-label='Year from']") // whose text the focus selects
	s.Type("3000")
	s.Press("Tab", "Backspace")
	enter("[aria-label='Year to']", "0 hits", "none has it", "Year range")
	enter(".chip:last-child", "8 hits")
	s.tabTo(t, "a[download]")
}
