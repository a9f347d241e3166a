//go:build servers

package main

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/testkit/servertest"
)

const career = `An invented player.
== Career ==
=== Regular season ===
{| class="wikitable"
! Year !! Team !! GP !! FG%
|-
| 1996 || rowspan="2" | [[Città Nuova|Nuova]]<ref>A source.</ref> || 71 || .417
|-
| 1997 || 1,079 || —
|-
! colspan="2" | Career
| 1,150 || .417
|}
<references/>
`

// graphOf parses Turtle, and hides the revisions' numbers and the steps' provenance.
func graphOf(t *testing.T, turtle string) []string {
	t.Helper()
	lines, err := statements(regexp.MustCompile(`oldid=\d+`).ReplaceAllString(turtle, "oldid=N"), rdf.Turtle)
	if err != nil {
		t.Fatal(err)
	}
	return slices.DeleteFunc(lines, func(line string) bool {
		isLabel := strings.HasPrefix(line, "dbp:")
		return isLabel || strings.Contains(line, "urn:wikitab:")
	})
}

func sameLines(t *testing.T, got, want []string) {
	t.Helper()
	slices.Sort(got)
	slices.Sort(want)
	if !slices.Equal(got, want) {
		t.Errorf("got %d lines:\n%.4000s\nwant %d:\n%.4000s", len(got), strings.Join(got, "\n"), len(want), strings.Join(want, "\n"))
	}
}

// pagesOf names the resources that have rows.
func pagesOf(t *testing.T, p *process) []string {
	t.Helper()
	var pages []string
	for _, line := range graphOf(t, p.stdout.String()) {
		if strings.HasSuffix(line, "__row1") {
			pages = append(pages, strings.Fields(line)[0])
		}
	}
	return pages
}

func (u *user) fillIn(pairs ...string) {
	u.write("domain_settings.yaml", strings.NewReplacer(pairs...).Replace(u.read("domain_settings.yaml")))
}

func TestServersTopicToTurtle(t *testing.T) {
	u, site, graph := newUser(t), servertest.OpenWiki(t), servertest.NewGraph(t)
	pages := map[string]string{"Zoë O'Hoop": "Zo%C3%AB_O%27Hoop", "選手/一": "%E9%81%B8%E6%89%8B/%E4%B8%80"}
	var want []string
	for title, path := range pages {
		site.Put(title, career)
		graph.AddClass(wiki.English, "BasketballPlayer", title)
		graph.AddClass(wiki.English, "SoccerPlayer", title)
		page := "dbr:" + strings.ReplaceAll(title, " ", "_")
		want = append(want, strings.Split(strings.NewReplacer("PAGE", page, "AT", page+"__Regular_season_", "URL", site.URL+"/wiki/"+path).Replace(
			`PAGE dbo:careerStation AT_row1
PAGE dbo:careerStation AT_row2
AT_row1 dbo:year "1996"^^xsd:gYear
AT_row1 dbo:team dbr:Città_Nuova
AT_row1 dbo:numberOfMatches "71"^^xsd:integer
AT_row1 dbp:fgPercent "0.417"^^xsd:decimal
AT_row1 dcterms:isPartOf AT_table1
AT_row2 dbo:year "1997"^^xsd:gYear
AT_row2 dbo:team dbr:Città_Nuova
AT_row2 dbo:numberOfMatches "1079"^^xsd:integer
AT_row2 dcterms:isPartOf AT_table1
AT_table1 rdfs:label "Career / Regular season"@en
AT_table1 prov:wasDerivedFrom <URL?oldid=N#Regular_season>`), "\n")...)
	}
	explore := func(class string, more ...string) *process {
		return u.run(exitOK, append([]string{"explore", "-t", class, "--wiki", site.URL, "--endpoint", graph.Endpoint}, more...)...)
	}

	explore("BasketballPlayer").says("2 pages: 2 tables")
	sameLines(t, strings.Fields(u.read("Resource_lists/*.txt")), []string{"Zoë_O'Hoop", "選手/一"})
	u.fillIn(`FG%: ""`, "FG%: dbp:fgPercent")
	u.run(exitOK, "extract").says("100% mapped", "46 triples", "0 failed, 30 triples")
	turtle := u.read("Extractions/*_T_Ext_en_BasketballPlayer.ttl")
	sameLines(t, graphOf(t, turtle), want)

	// The site stands in for an endpoint that must not be asked.
	if offline := u.run(exitOK, "extract", "--endpoint", u.site.URL, "-o", "-"); offline.stdout.String() != turtle || len(u.site.take()) > 0 {
		t.Error("extract should take its pages from the resource list")
	}

	explore("BasketballPlayer", "--settings", "same.yaml")
	contains(t, u.read("same.yaml"), "FG%: dbp:fgPercent", "remembered: dbp:fgPercent")
	explore("SoccerPlayer", "--settings", "other.yaml")
	contains(t, u.read("other.yaml"), `FG%: ""`, "perhaps dbp:fgPercent")

	// The file remembers the endpoint, so an edited class is collected there.
	graph.AddClass(wiki.English, "Coach", "Zoë O'Hoop")
	u.fillIn("topic: BasketballPlayer", "topic: Coach")
	sameLines(t, pagesOf(t, u.run(exitOK, "extract", "-o", "-").says("selection has changed")), []string{"dbr:Zoë_O'Hoop"})
}

func TestServersSelections(t *testing.T) {
	u, site, graph := newUser(t), servertest.OpenWiki(t), servertest.NewGraph(t)
	site.Put("Guard one", career+"[[Category:Guards é]]")
	site.Put("Guard two", career+"[[Category:Young guards]]")
	site.Put("Category:Young guards", "[[Category:Guards é]]")
	site.Redirect("First guard", "Guard one")
	graph.AddClass(wiki.English, "Athlete", "Guard one", "First guard", "Guard two", "Guard nobody")
	graph.Add("<http://dbpedia.org/resource/Guard_two> <http://dbpedia.org/ontology/team> <http://dbpedia.org/resource/Città_Nuova> .")
	extract := func(code int, selection ...string) *process {
		return u.run(code, append([]string{"extract", "--auto", "-o", "-", "--wiki", site.URL, "--endpoint", graph.Endpoint}, selection...)...)
	}
	one, two := "dbr:Guard_one", "dbr:Guard_two"

	sameLines(t, pagesOf(t, extract(exitOK, "-w", "?s dbo:team dbr:Città_Nuova")), []string{two})
	sameLines(t, pagesOf(t, extract(exitOK, "-s", "First guard")), []string{one})
	sameLines(t, pagesOf(t, extract(exitOK, "-s", site.URL+"/wiki/Guard_two")), []string{two})
	sameLines(t, pagesOf(t, extract(exitOK, "--category", "Guards é")), []string{one})
	sameLines(t, pagesOf(t, extract(exitOK, "--category", "Guards é", "--depth", "1")), []string{one, two})
	whole := extract(exitPartial, "-t", "Athlete").says("2 pages, 1 duplicate passed over, 1 failed", "Failed: Guard nobody: no such page")
	sameLines(t, pagesOf(t, whole), []string{one, two})
	extract(exitPartial, "-s", "Guard nobody").says("no such page")
	extract(exitFailed, "-w", "?s a a a").says("SP030")
	extract(exitFailed, "-t", "Volcano").says("no pages to read")
}

// The pages come from the site, as MediaWiki would take minutes to serve so many.
func TestServersClassPastTheRowCap(t *testing.T) {
	u, graph := newUser(t), servertest.NewGraph(t)
	titles := append(servertest.ManyTitles(10_500), servertest.AwkwardTitles()...)
	names := make([]string, len(titles))
	for i := range titles {
		titles[i] = "Match " + titles[i]
		names[i] = wiki.LocalName(titles[i])
	}
	graph.AddClass(wiki.English, "FootballMatch", titles...)

	u.run(exitOK, "explore", "-t", "FootballMatch", "--wiki", u.site.URL, "--endpoint", graph.Endpoint).says("10,509 pages: 10,509 tables")
	sameLines(t, strings.Fields(u.read("Resource_lists/*.txt")), names)
	u.site.take()
	u.fillIn(`sectionProperty: ""`, "sectionProperty: dbp:score")
	u.run(exitOK, "extract", "-o", "/dev/null").says("10,509 pages: 10,509 tables")
	if requests := u.site.take(); len(requests) > 0 {
		t.Errorf("extract made %d requests", len(requests))
	}
}
