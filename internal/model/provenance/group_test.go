package provenance

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/base/rdf"
)

const prefixes = `@prefix : <http://dbpedia.org/resource/> . @prefix p: <http://dbpedia.org/property/> .
@prefix dc: <http://purl.org/dc/terms/> . @prefix prov: <http://www.w3.org/ns/prov#> . @prefix oa: <http://www.w3.org/ns/oa#> .
@prefix rdf: <http://www.w3.org/1999/02/22-rdf-syntax-ns#> . @prefix fact: <urn:wikitab:fact:> . @prefix d: <urn:data:> .
`

// pagesOf lists the subjects of each page, as they are handed over.
func pagesOf(t *testing.T, waitLimit int, turtle string) map[string]string {
	short := strings.NewReplacer("http://dbpedia.org/resource/", "", "urn:data:", "", "urn:wikitab:", "").Replace
	pages := map[string]string{}
	grouper := NewGrouper(waitLimit, func(g Group) error {
		for _, nodes := range [][]*Node{g.OfPage, g.Members, {g.Head}} {
			for _, n := range nodes {
				pages[short(g.Page)] = strings.TrimSpace(pages[short(g.Page)] + " " + short(n.IRI))
			}
		}
		return nil
	})
	reader := rdf.NewReader(strings.NewReader(prefixes+turtle), rdf.TriG, "")
	for {
		q, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		if err := errors.Join(err, grouper.Add(q)); err != nil {
			t.Fatal(err)
		}
	}
	if err := grouper.Close(); err != nil {
		t.Fatal(err)
	}
	return pages
}

func TestNodesFindTheirPages(t *testing.T) {
	for name, c := range map[string]struct {
		turtle string
		want   map[string]string
	}{
		"titles with __": {`
			:A p:s :A__B__row1 . :A__B__row1 dc:isPartOf :A__B__table1 .
			:A__B__table1 prov:wasDerivedFrom <https://en.wikipedia.org/wiki/A#B> .
			:A__B p:s :A__B__C__row1 . :A__B__C__row1 dc:isPartOf :A__B__C__table1 .
			:A__B__C__table1 prov:wasDerivedFrom <https://en.wikipedia.org/wiki/A__B?oldid=3#C> .`,
			map[string]string{"A": "A A__B__row1 A__B__table1", "A__B": "A__B A__B__C__row1 A__B__C__table1"},
		},
		"a mirror, and an escaped title": {`
			:É%3F__S__table1 prov:wasDerivedFrom <http://localhost/wiki/wiki/%C3%89%3F> .`,
			map[string]string{"É%3F": "É%3F__S__table1"},
		},
		"rows of a spreadsheet": {`
			d:my__towns\/a p:entry d:my__towns\/a__2010 ; dc:isPartOf d:my__towns .
			d:my__towns\/a__2010 dc:isPartOf d:my__towns .
			d:my__towns\/a__b dc:isPartOf d:my__towns .
			d:my__towns prov:wasAttributedTo <urn:step> .`,
			map[string]string{
				"my__towns/a": "my__towns/a my__towns/a__2010", "my__towns/a__b": "my__towns/a__b", "my__towns": "my__towns",
			},
		},
		"a document's table and annotations": {`
			d:x__y\/1__S__row1 dc:isPartOf d:x__y\/1__S__table1 . d:x__y\/1__S__table1 prov:wasDerivedFrom d:x__y\/1 .
			d:x__y\/2__title dc:isPartOf d:x__y\/2 . d:note oa:hasTarget d:target ; prov:wasAttributedTo <urn:step> .
			d:target oa:hasSource d:x__y\/2__title ; oa:hasSelector d:quote . d:quote oa:exact "a" .`,
			map[string]string{"x__y/1": "x__y/1__S__row1 x__y/1__S__table1", "x__y/2": "x__y/2__title note target quote"},
		},
		"things belong to the page that claims them": {`
			:Nile p:length 1 . :Stray p:length 2 .
			:A__table1 prov:wasDerivedFrom <https://en.wikipedia.org/wiki/A> ; dc:references :Nile .
			:Nile p:mouth 3 .
			:B__fact1 fact:relation "is" ; rdf:subject :Stray ; prov:wasDerivedFrom <https://en.wikipedia.org/wiki/B> .
			:B__fact2 fact:relation "is" ; rdf:subject :Nile ; prov:wasDerivedFrom <https://en.wikipedia.org/wiki/B> .`,
			map[string]string{"A": "Nile A__table1", "B": "B__fact1 Nile B__fact2", "Stray": "Stray"},
		},
		"a text": {
			`<urn:wikitab:text:ab:fact1> fact:relation "is" ; dc:source "a.txt" .`,
			map[string]string{"text:ab": "text:ab:fact1"},
		},
		"other RDF": {
			`:A__1 p:x 1 . :A__2 dc:isPartOf :B .`,
			map[string]string{"A__1": "A__1", "A__2": "A__2"},
		},
	} {
		if got := pagesOf(t, 1<<20, c.turtle); !maps.Equal(got, c.want) {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestRowsOutwaitOtherNodes(t *testing.T) {
	const count = 100
	var turtle strings.Builder
	for i := range count {
		fmt.Fprintf(&turtle, ":Other%d p:x 1 .\n", i)
	}
	for i := range count {
		fmt.Fprintf(&turtle, ":A__row%d dc:isPartOf :A__table1 .\n", i)
	}
	turtle.WriteString(":A__table1 prov:wasDerivedFrom <https://en.wikipedia.org/wiki/A> ; dc:references :Other0 .")
	pages := pagesOf(t, 10*quadBytes, turtle.String())
	if len(pages) != count+1 || len(strings.Fields(pages["A"])) != count+1 {
		t.Errorf("got %q", pages)
	}
}
