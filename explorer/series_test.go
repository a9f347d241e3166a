package explorer

import (
	"slices"
	"testing"

	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/testkit/pagetest"
	"github.com/wikitab/wikitab/ontology"
)

var english = NewPointReader(ontology.Default(), "en")

func TestSpellingsOfOneSeriesAreJoined(t *testing.T) {
	under := func(heading, points string) string {
		return pagetest.Table("! v2 Title|>3 "+heading, "! "+points, "a|1|2|3", "b|4|5|6")
	}
	years := func(headers string) string { return pagetest.Table("! Town|"+headers, "a|1|2", "b|3|4") }
	pages := saved(t,
		under("Peak chart positions", "US|UK|NOR"), under("Peak chart positions", "US|UK|NOR"), under("Chart position", "US|SWE|FIN"),
		under("Sales", "US|UK|NOR"), under("Positions", "GK|DF|FW"),
		pagetest.Table("! v2 Team|>3 Goals|>3 Goals against", "! Home|Away|Cup|Home|Away|Cup", "a|1|2|3|4|5|6", "b|1|2|3|4|5|7"),
		years("Population (2001)|Population (2011)"), years("Population in 2005|Population in 2010"),
		years("Population density (2001)|Population density (2011)"))
	pages.Revisited = true
	spellings := explore(t, pages, Job{Dir: t.TempDir()}).Spellings(english)
	for pattern, want := range map[string][]string{
		"Chart position / {part}": {"Peak chart positions / {part}", "Chart position / {part}"},
		"Sales / {part}":          {"Sales / {part}"},     // other words
		"Positions / {part}":      {"Positions / {part}"}, // other points
		"Goals / {part}":          {"Goals / {part}"},     // side by side
		"Population {year}":       {"Population in {year}", "Population {year}"},
	} {
		if got := spellings[header.Fold(pattern)].Patterns; !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", pattern, got, want)
		}
	}
}

func TestPlainColumnsJoinTheSeriesThatHasTheirHeaders(t *testing.T) {
	pages := saved(t,
		pagetest.Table("! v2 Title|>4 Peak", "! US|UK|NOR|Top", "a|1|2|3|4"),
		pagetest.Table("! Song|Sold|US|UK", "a|1|2|3", "b|1|2|3", "c|1|2|3"),
		pagetest.Table("! Song|U.S. Rap", "a|1", "b|2"),
		pagetest.Table("! Song|Top", "a|1"), // one may be chance
		pagetest.Table("! Song|NOR|US sales|UK release", "a|Gold|500,000|3 May 1999"),
		pagetest.Table("! v2 Year|>3 Season|>3 Playoffs", "! GP|G|A|GP|G|A", "1|1|2|3|4|5|6"),
		pagetest.Table("! Year|GP|G", "1|2|3")) // of which?
	pages.Revisited = true
	spellings := explore(t, pages, Job{Dir: t.TempDir()}).Spellings(english)
	if got, want := spellings["us"].Patterns, []string{"Peak / {part}", "{part=US|UK|U.S. Rap}"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if spellings["gp"] != nil {
		t.Errorf("GP is taken for %q", spellings["gp"].Patterns)
	}
}

func TestPointsThatMeanTheSameGetOneName(t *testing.T) {
	var got []string
	for _, alias := range english.Aliases([]string{
		"UK Singles Chart", "US", "U.S.", "USA", "Billboard / US", "US: Billboard Hot 100", "US R&B", "U.S. R&B", "US Pop",
		"US Singles Sales", "Cup", "Cup Singles",
	}) {
		got = append(got, alias.From+" = "+alias.To)
	}
	want := []string{"UK Singles Chart = UK", "U.S. = US", "USA = US", "Billboard / US = US", "US: Billboard Hot 100 = US", "U.S. R&B = US R&B"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
