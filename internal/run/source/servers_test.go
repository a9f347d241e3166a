//go:build servers

package source

import (
	"crypto/rand"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wikitab/wikitab/internal/base/sparql"
	"github.com/wikitab/wikitab/internal/base/web"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/selection"
	"github.com/wikitab/wikitab/internal/read/wikihtml"
	"github.com/wikitab/wikitab/internal/testkit/servertest"
)

func sameSet(t *testing.T, got, want []string) {
	t.Helper()
	if !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
		t.Errorf("got %d titles, want %d: %q", len(got), len(want), got[:min(len(got), 20)])
	}
}

func TestVirtuosoClassPastTheRowCap(t *testing.T) {
	graph := servertest.NewGraph(t)
	want := append(servertest.ManyTitles(25000), servertest.AwkwardTitles()...)
	graph.AddClass(wiki.English, "Film", want...)
	graph.Add("<http://dbpedia.org/resource/Player_0__Film__1> a <http://dbpedia.org/ontology/Film> . [] a <http://dbpedia.org/ontology/Film> .")
	options, traffic := localOptions(t)
	options.Endpoint = graph.Endpoint

	endpoint, err := web.ParseURL(graph.Endpoint)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := sparql.NewClient(endpoint, &web.Client{}).Select(t.Context(), "SELECT ?s { ?s a ?c }"); !errors.Is(err, sparql.ErrIncomplete) {
		t.Fatalf("a plain query should meet the row cap, got %v", err)
	}

	if count, err := Count(t.Context(), selection.Selection{Topic: "Film"}, options); err != nil || count != len(want)+1 {
		t.Errorf("Count = %d, %v", count, err)
	}
	traffic.take()
	if few := open(t, selection.Selection{Topic: "Film", Limit: 7}, options); few.Len() != 7 || len(traffic.take()) != 1 {
		t.Errorf("a limit of 7 gave %d pages, or took several requests", few.Len())
	}
	all := open(t, selection.Selection{Topic: "Film"}, options).Titles()
	sameSet(t, all, want)
	traffic.take()
	if again := open(t, selection.Selection{Topic: "Film"}, options).Titles(); !slices.Equal(again, all) || len(traffic.take()) != 0 {
		t.Error("the second listing should come from the cache, in the same order")
	}
}

func TestVirtuosoLimitIsAFairSample(t *testing.T) {
	graph := servertest.NewGraph(t)
	var titles []string
	for i := range 1000 {
		titles = append(titles, fmt.Sprintf("(%d)", i), fmt.Sprint("Zed ", i))
	}
	graph.AddClass(wiki.English, "Band", titles...)
	options, _ := localOptions(t)
	options.Endpoint = graph.Endpoint
	sample := open(t, selection.Selection{Topic: "Band", Limit: 200}, options).Titles()
	if zeds := strings.Count(strings.Join(sample, " "), "Zed"); len(sample) != 200 || zeds < 70 || zeds > 130 {
		t.Errorf("%d of %d titles start with a letter, not about half", zeds, len(sample))
	}
	for _, limit := range []int{50, 20000} { // the larger is put in order here, not by the server
		other := open(t, selection.Selection{Topic: "Band", Limit: limit}, options).Titles()
		if !slices.Equal(other[:50], sample[:50]) {
			t.Errorf("a limit of %d starts with other pages", limit)
		}
	}
}

func TestVirtuosoWhere(t *testing.T) {
	graph := servertest.NewGraph(t)
	graph.AddClass("it", "Film", "Città aperta", "Amarcord")
	graph.Add(`<http://it.dbpedia.org/resource/Città_aperta> <http://dbpedia.org/ontology/director> <http://it.dbpedia.org/resource/Niccolò> ;
		<http://www.w3.org/2000/01/rdf-schema#label> "Città aperta"@it .`)
	options, _ := localOptions(t)
	options.Endpoint = graph.Endpoint

	for _, where := range []string{
		"?s a dbo:Film ; dbo:director dbr:Niccolò",
		"?s dbo:director ?k . # a comment",
		`{ ?s rdfs:label "Città aperta"@it }`,
		"?s a dbo:Film FILTER EXISTS { ?s dbo:director [] }",
		"?s dbo:director ?who #" + strings.Repeat(" long enough for a POST", 200),
	} {
		sameSet(t, open(t, selection.Selection{Chapter: "it", Where: where}, options).Titles(), []string{"Città aperta"})
	}
	for chosen, want := range map[*selection.Selection]string{
		{Chapter: "it", Where: "?s a a a"}:                   "SP030",
		{Chapter: "it", Where: "?s a dbo:Book"}:              "binds ?s to no page",
		{Chapter: "it", Where: "?x rdfs:label ?s"}:           "binds ?s to no page",
		{Chapter: "it", Where: "?x a ?c FILTER(!BOUND(?s))"}: "?s",
		{Chapter: "it", Topic: "Film> . ?s ?p ?o . ?s a <x"}: "knows no",
		{Chapter: "it", Topic: `Film\u003E . ?s ?p ?o } #`}:  "knows no",
		{Topic: "Film"}: "check --chapter",
	} {
		_, err := Open(t.Context(), *chosen, options)
		wantError(t, err, want)
	}
}

func TestVirtuosoFallbacks(t *testing.T) {
	english, wikidata, chapter := servertest.NewGraph(t), servertest.NewGraph(t), servertest.NewGraph(t)
	chapter.AddClass("it", "River", "Tevere")
	english.AddClass(wiki.English, "City", "Rome", "Leeds", "Forli")
	english.Add(`@prefix owl: <http://www.w3.org/2002/07/owl#> .
		<http://dbpedia.org/resource/Rome> owl:sameAs <http://it.dbpedia.org/resource/Roma>, <http://de.dbpedia.org/resource/Rom> .
		<http://dbpedia.org/resource/Forli> owl:sameAs <http://it.dbpedia.org/resource/Forlì> .`)
	// No subclasses here: under some query plans Virtuoso 7.2.5 loses the rows of a transitive path.
	wikidata.Add(`@prefix wd: <http://www.wikidata.org/entity/> . @prefix wdt: <http://www.wikidata.org/prop/direct/> .
		@prefix schema: <http://schema.org/> .
		wd:Q1 wdt:P31 wd:Q11424 . wd:Q2 wdt:P106 wd:Q11424 . wd:Q3 wdt:P31 wd:Q5 .
		<https://it.wikipedia.org/wiki/8%C2%BD> schema:about wd:Q1 ; schema:isPartOf <https://it.wikipedia.org/> .
		<https://de.wikipedia.org/wiki/Achteinhalb> schema:about wd:Q1 ; schema:isPartOf <https://de.wikipedia.org/> .
		<https://it.wikipedia.org/wiki/Chi%3F> schema:about wd:Q2 ; schema:isPartOf <https://it.wikipedia.org/> .
		<https://it.wikipedia.org/wiki/Fellini> schema:about wd:Q3 ; schema:isPartOf <https://it.wikipedia.org/> .`)
	dead := serve(t, http.NotFound)

	for _, test := range []struct {
		chapter, topic, item, notice string
		want                         []string
	}{
		{chapter.Endpoint, "River", "", "", []string{"Tevere"}},
		{chapter.Endpoint, "City", "", "has no City", []string{"Roma", "Forlì"}},
		{dead, "City", "", "English DBpedia's links", []string{"Roma", "Forlì"}},
		{dead, "Film", "Q11424", "Wikidata's class Q11424", []string{"8½", "Chi?"}},
	} {
		options, traffic := localOptions(t)
		options.Public = Endpoints{Chapter: []string{test.chapter}, English: english.Endpoint, Wikidata: []string{dead, wikidata.Endpoint}}
		options.WikidataClass = test.item
		chosen := selection.Selection{Chapter: "it", Topic: test.topic}
		sameSet(t, open(t, chosen, options).Titles(), test.want)
		if said := strings.Join(traffic.notices, " "); !strings.Contains(said, test.notice) || test.notice == "" && said != "" {
			t.Errorf("%s: notices %q, want %q", test.topic, said, test.notice)
		}
		if count, err := Count(t.Context(), chosen, options); count != len(test.want) || err != nil {
			t.Errorf("%s: Count = %d, %v", test.topic, count, err)
		}
	}
}

func TestMediaWikiPages(t *testing.T) {
	site, graph := servertest.OpenWiki(t), servertest.NewGraph(t)
	want := map[string]string{"Source redirect": "AC/DC", "source lower case": "Source lower case", "Source missing": ""}
	for _, title := range append(servertest.AwkwardTitles(), "Source lower case") {
		site.Put(title, "A page.")
		want[title] = title
	}
	site.Redirect("Source redirect", "AC/DC")
	for title := range want {
		graph.AddClass(wiki.English, "Band", title)
	}
	options, traffic := localOptions(t)
	options.Wiki, options.Endpoint = site.URL, graph.Endpoint

	for _, cached := range []bool{false, true} {
		pages := open(t, selection.Selection{Topic: "Band"}, options)
		if pages.Len() != len(want) {
			t.Fatalf("got %q", pages.Titles())
		}
		for document := range pages.Documents(t.Context(), 0) {
			html, err := document.Read(t.Context(), nil)
			switch title := want[document.Name]; {
			case title == "" && (!errors.Is(err, ErrMissing) || Fatal(err)):
				t.Errorf("%s: got %v, want a missing page", document.Name, err)
			case title != "" && (err != nil || wikihtml.ReadHead(html).Title != title):
				t.Errorf("%s: got the page %q, %v", document.Name, wikihtml.ReadHead(html).Title, err)
			}
		}
		if statuses := traffic.take(); cached && len(statuses) > 0 {
			t.Errorf("the second run made %d requests", len(statuses))
		}
	}
}

func TestMediaWikiRevalidation(t *testing.T) {
	site := servertest.OpenWiki(t)
	title := "Revalidated " + rand.Text()
	site.Put(title, "First wording.")
	options, traffic := localOptions(t)
	options.Wiki = site.URL
	expect := func(text string, statuses ...int) {
		t.Helper()
		html := readAll(t, open(t, selection.Selection{Single: site.URL + "/wiki/" + wiki.URLPath(title)}, options))[0]
		if got := traffic.take(); !strings.Contains(html, text) || !slices.Equal(got, statuses) {
			t.Errorf("want %q after %v, got statuses %v", text, statuses, got)
		}
	}
	expect("First wording.", http.StatusOK)
	options.Refresh = true
	expect("First wording.", http.StatusNotModified)

	time.Sleep(1100 * time.Millisecond) // Last-Modified counts whole seconds
	site.Put(title, "Second wording.")
	options.Refresh = false
	expect("First wording.")
	options.Refresh = true
	expect("Second wording.", http.StatusOK)
}

func TestMediaWikiCategories(t *testing.T) {
	site := servertest.OpenWiki(t)
	in := func(title string, categories ...string) {
		site.Put(title, "Text. [[Category:"+strings.Join(categories, "]] [[Category:")+"]]")
	}
	const top = "Trek: R&B+ é"
	in("Category:"+top, "Trek bottom")
	in("Category:Trek middle", top, "Trek middle")
	in("Category:Trek bottom", "Trek middle")
	in("Trek one", top)
	in("Trek two", top, "Trek middle")
	in("Trek 三", "Trek middle")
	in("Trek four", "Trek bottom")
	in("Template:Trek", top)
	options, traffic := localOptions(t)
	options.Wiki = site.URL

	all := []string{"Trek one", "Trek two", "Trek 三", "Trek four"}
	for depth, count := range map[int]int{0: 2, 1: 3, 50: 4} {
		for _, name := range []string{top, "Category:" + top, "category:" + top, site.URL + "/wiki/Category:" + wiki.URLPath(top)} {
			if got := open(t, selection.Selection{Category: name, Depth: depth}, options).Titles(); !slices.Equal(got, all[:count]) {
				t.Errorf("%s at depth %d: %q", name, depth, got)
			}
		}
	}
	_, err := Open(t.Context(), selection.Selection{Category: "Trek nothing"}, options)
	wantError(t, err, "has no articles")

	// The real continuation, at one member a reply.
	options.CacheDir = ""
	traffic.change = func(r *http.Request) { r.URL.RawQuery = strings.Replace(r.URL.RawQuery, "cmlimit=500", "cmlimit=1", 1) }
	if got := open(t, selection.Selection{Category: top, Depth: 9}, options).Titles(); !slices.Equal(got, all) {
		t.Errorf("in batches of one: %q", got)
	}
	traffic.change = nil
	one := open(t, selection.Selection{Category: "Category:" + top, Depth: 9, Limit: 1}, options).Titles()
	if len(one) != 1 || !slices.Contains(all, one[0]) {
		t.Errorf("with a limit of 1: %q", one)
	}
}
