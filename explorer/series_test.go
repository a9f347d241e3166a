package explorer

import (
	"slices"
	"testing"

	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/testkit/pagetest"
)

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
	spellings := explore(t, pages, Job{Dir: t.TempDir()}).Spellings()
	for pattern, want := range map[string][]string{
		"Chart position / {part}": {"Peak chart positions / {part}", "Chart position / {part}"},
		"Sales / {part}":          {"Sales / {part}"},     // other words
		"Positions / {part}":      {"Positions / {part}"}, // other points
		"Goals / {part}":          {"Goals / {part}"},     // side by side
		"Population {year}":       {"Population in {year}", "Population {year}"},
	} {
		if got := spellings[header.Fold(pattern)]; !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", pattern, got, want)
		}
	}
}
