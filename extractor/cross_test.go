package extractor

import (
	"slices"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/read/wikihtml"
	"github.com/wikitab/wikitab/internal/testkit/pagetest"
	"github.com/wikitab/wikitab/settings"
)

// pointsOf lists what the entries of a table's rows are named after, each once.
func pointsOf(triples []rdf.Triple) string {
	var points []string
	for _, triple := range triples {
		if strings.HasSuffix(string(triple.Predicate), "/entry") {
			name := triple.Object.Value
			points = append(points, name[strings.LastIndex(name, "__")+len("__"):])
		}
	}
	slices.Sort(points)
	return strings.Join(slices.Compact(points), " ")
}

func TestCrossTables(t *testing.T) {
	const races = "[[1924 Elm Race~ELM]]|[[1924 Fen Race~FEN]]|[[1924 Elm Trophy~ELM]]"
	for name, c := range map[string]struct {
		rows []string
		want string
	}{
		"years":         {[]string{"! Town|Area|1990|2000", "a|1|2|3"}, "1990 2000"},
		"dated headers": {[]string{"! Town|Voters (1990)|Voters (2000)|Area (2005)", "a|1|2|3"}, "1990 2000"},
		"rounds":        {[]string{"! Team|1|2|3|Out|4|5|6", "a|1|2|3|6|1|1|1"}, "1 2 3 4 5 6"},
		"opponents":     {[]string{"! Team|Pts|A|B|C", "a|4|—|1–0|2–0", "b|2|0–0|—|1–1", "c|0|0–1|0–2|—"}, "A B C"},
		"races":         {[]string{"! Driver|" + races + "|Pts", "a|1|2|3|9"}, "1924_Elm_Trophy ELM FEN"},
		"distances":     {[]string{"! Crew|500|1000|1500|2000", "a|1|2|3|4"}, "1000 1500 2000 500"},
		"engines":       {[]string{"! Car|1600|1800|2000", "a|1|2|3"}, ""},
		"products":      {[]string{"! Tool|Office 2003|Office 2007", "a|Yes|No"}, ""},
		"one year each": {[]string{"! Town|Voters (1990)|Area (2005)", "a|1|2"}, ""},
	} {
		triples, _, _ := extract(t, wiki.English, pagetest.Table(c.rows...), "")
		if got := pointsOf(triples); got != c.want {
			t.Errorf("%s: the points are %q, want %q", name, got, c.want)
		}
	}
}

func TestSettingsKeepTheirLayout(t *testing.T) {
	markup := `<h2 id="Data">Data</h2>` + pagetest.Table("! Year|1990|2000|2010", "Population|5|6|7")
	for _, c := range []struct{ rules, points, has string }{
		{"unpivot: years", "1990 2000 2010", "/entry"},
		{`headers: {"2000": populationTotal}`, "", "/populationTotal"},
		{"headers: {Population: populationTotal}", "", "/populationTotal"},
	} {
		page, err := wikihtml.Parse([]byte(markup), "Page", wiki.English)
		if err != nil {
			t.Fatal(err)
		}
		text := "version: 1\nsections:\n  Data:\n    sectionProperty: careerStation\n    " + c.rules + "\n"
		file, err := settings.Parse("rules.yaml", []byte(text))
		if err != nil {
			t.Fatal(err)
		}
		e := New(Pages{Selection: settings.Selection{Chapter: wiki.English}}, Mapping{Rules: file.Rules()})
		triples, _ := writePage(e, page)
		has := func(triple rdf.Triple) bool { return strings.HasSuffix(string(triple.Predicate), c.has) }
		if pointsOf(triples) != c.points || !slices.ContainsFunc(triples, has) {
			t.Errorf("%s gives %v", c.rules, triples)
		}
	}
}
