package linker_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/explorer"
	"github.com/wikitab/wikitab/internal/model/passage"
	"github.com/wikitab/wikitab/internal/run/runner"
	"github.com/wikitab/wikitab/internal/testkit/archivetest"
	"github.com/wikitab/wikitab/internal/text/linker"
)

func TestShortNamesFollowTheRightPerson(t *testing.T) {
	var html string
	for _, title := range []string{"Michael Jordan", "Jordan", "Paris Hilton", "Paris", "Bill Clinton", "Nico Rosberg", "Keke Rosberg"} {
		html += `<p>It is about <a href="/wiki/` + strings.ReplaceAll(title, " ", "_") + `">` + title + `</a> too.</p>`
	}
	snapshot := write(t, "pages.ndjson", archivetest.Line("Names", 1, html))
	pages := must(explorer.Open(t.Context(), explorer.Selection{Chapter: "en", Pages: []string{snapshot}}, explorer.Options{}))
	x, _ := open(t, linker.Sources{Pages: &runner.Corpus{Pages: pages}})
	const family = " Erik Rosberg (born 1985) is a racing driver. He is the son of Keke Rosberg. In 2005 Rosberg won his first title."
	for _, c := range []struct{ title, text, want, wrong string }{
		{"Nico Rosberg", "Nico" + family, "Rosberg=Nico Rosberg", "Rosberg=Keke Rosberg"},
		{"Nico Rosberg", `Nicolas "Nico" Rosberg (born 1985) is a driver. Keke Rosberg is his father. Rosberg won.`, "Rosberg=Nico Rosberg", "Rosberg=Keke Rosberg"},
		{"Hans Rosberg", "Hans" + family, "Keke Rosberg=Keke Rosberg", "Rosberg=Keke Rosberg"},
		{"", "Michael Jordan joined in 1984. Refugees fled from Syria to Jordan.", "Michael Jordan=Michael Jordan", "Jordan=Michael Jordan"},
		{"", "Michael Jordan joined in 1984. Jordan said that he was glad.", "Jordan=Michael Jordan", "Jordan=Jordan"},
		{"", "Paris Hilton flew to Paris last week.", "Paris Hilton=Paris Hilton", "Paris=Paris Hilton"},
		{"", "Bill Clinton was there. Roger Clinton is a musician. Clinton plays the guitar.", "Bill Clinton=Bill Clinton", "Clinton=Bill Clinton"},
		{"", "Bill Clinton was there. Bill J. Clinton is a musician. Clinton plays the guitar.", "Clinton=Bill Clinton", ""},
	} {
		d := prose(c.text)
		d.Title = c.title
		if got := linked(x, d); !slices.Contains(got, c.want) || slices.Contains(got, c.wrong) {
			t.Errorf("%s\ngives %q, want %q and not %q", c.text, got, c.want, c.wrong)
		}
	}
}

func TestAnEditorsLinkToARedirectIsResolved(t *testing.T) {
	x := must(linker.Open(build(t)))
	defer func() { _ = x.Close() }()
	d := linker.Document{Passages: []passage.Passage{{Text: "She came.", Links: []passage.Link{{Span: passage.Span{End: 3}, Title: "Maria Sklodowska"}}}}}
	if got := linked(x, d); !slices.Equal(got, []string{"She=Marie Curie"}) {
		t.Errorf("got %q", got)
	}
}
