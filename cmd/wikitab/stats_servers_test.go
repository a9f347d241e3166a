//go:build servers

package main

import (
	"testing"

	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/testkit/servertest"
)

const novelist = `An invented writer.<ref>A source.</ref>
__FORCETOC__
== Bibliography ==
* ''[[Salt Roads]]'' (1990)
** ''Salt Roads II'' (1992)
* ''Low Tide'' (1999)
== Awards ==
# [[Heron Prize]]
== See also ==
* [[Salt]]
== References ==
<references/>
== External links ==
* [https://example.org/ Her site]
`

func TestServersStatsShortForm(t *testing.T) {
	u, site, graph := newUser(t), servertest.OpenWiki(t), servertest.NewGraph(t)
	site.Put("Ines Quill", novelist)
	site.Put("Otto Quill", career)
	graph.AddClass(wiki.English, "Writer", "Ines Quill", "Otto Quill")
	graph.Add(`@prefix dbo: <http://dbpedia.org/ontology/> . @prefix dbr: <http://dbpedia.org/resource/> .
		dbr:Ines_Quill dbo:wikiPageID 1 . dbr:Otto_Quill dbo:wikiPageID 2 .
		dbr:Quill dbo:wikiPageID 3 ; dbo:wikiPageRedirects dbr:Ines_Quill .
		<http://dbpedia.org/resource/Category:Quills> dbo:wikiPageID 4 ; a <http://www.w3.org/2004/02/skos/core#Concept> .
		dbr:Salt dbo:director dbr:Otto_Quill, dbr:No_page . dbr:Tide dbo:director dbr:Otto_Quill .`)
	stats := func(args ...string) string {
		return u.run(exitOK, append([]string{"stats", "--wiki", site.URL, "--endpoint", graph.Endpoint}, args...)...).stdout.String()
	}

	contains(t, stats("en", "l", "writer"), "Writer (en)\nRead 2 pages\n\nLists\n  2 lists with 4 items, on 1 page (50%)", "Bibliography", "Awards")
	contains(t, u.read("Extractions/*_LOG_stats_en_Writer.log"), "Ines Quill: 0 tables | 2 lists: Bibliography; Awards")
	contains(t, stats("en", "t", "dir"), "Read 1 page\n", "1 table with 2 rows, on 1 page (100%)")
	contains(t, stats("en", "t", "all"), "Read 2 pages\n")
	contains(t, stats("en", "t", "?s a <http://dbpedia.org/ontology/Writer>.?s <http://dbpedia.org/ontology/wikiPageID> ?f", "--sample", "1"),
		"A random sample of 1 from 2")
}
