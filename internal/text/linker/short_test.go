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

func TestShortFormsFollowTheNamesOfTheirDocument(t *testing.T) {
	var html string
	for _, title := range []string{
		"Roger Federer", "Boston Celtics", "Boston Red Sox", "Boston", "Dallas Cowboys", "North Queensland Cowboys",
		"Food and Drug Administration", "Michael Jordan", "Jordan", "Bayern Munich",
	} {
		html += `<p>It is about <a href="/wiki/` + strings.ReplaceAll(title, " ", "_") + `">` + title + `</a> too.</p>`
	}
	html += `<p>The <a href="/wiki/Dallas_Cowboys">Cowboys</a> won.</p>`
	snapshot := write(t, "pages.ndjson", archivetest.Line("Names", 1, html))
	pages := must(explorer.Open(t.Context(), explorer.Selection{Chapter: "en", Pages: []string{snapshot}}, explorer.Options{}))
	x, _ := open(t, linker.Sources{Pages: &runner.Corpus{Pages: pages}})
	for _, c := range []struct{ text, want, wrong string }{
		{"Federer wins again\nRoger Federer won the final on Sunday.", "Federer=Roger Federer", ""},
		{"Federer Storms Into Final\nRoger Federer won on Sunday.", "Federer=Roger Federer", ""},
		{"Celtics rally late\nThe Boston Celtics won on Sunday.", "Celtics=Boston Celtics", ""},
		{"He joined the Boston Celtics in 1979. He stayed with the Celtics for years.", "Celtics=Boston Celtics", ""},
		{"He joined the Boston Red Sox in 1979. He left the Red Sox in 1990.", "Red Sox=Boston Red Sox", ""},
		{"He joined the North Queensland Cowboys. He left the Cowboys in 1990.", "Cowboys=North Queensland Cowboys", "Cowboys=Dallas Cowboys"},
		{"She joined the Food and Drug Administration. In 1990 the FDA grew.", "FDA=Food and Drug Administration", ""},
		{"He joined the Boston Celtics. He lives in Boston.", "Boston=Boston", "Boston=Boston Celtics"},
		{"Floods hit Jordan\nMichael Jordan gave money.", "Michael Jordan=Michael Jordan", "Jordan=Michael Jordan"},
		{"Federer speaks\nRoger Federer and Mirka Federer came.", "Roger Federer=Roger Federer", "Federer=Mirka Federer"},
	} {
		var d linker.Document
		for line := range strings.SplitSeq(c.text, "\n") {
			d.Passages = append(d.Passages, passage.Passage{Text: line})
		}
		if got := linked(x, d); !slices.Contains(got, c.want) || slices.Contains(got, c.wrong) {
			t.Errorf("%s\ngives %q, want %q and not %q", c.text, got, c.want, c.wrong)
		}
	}
}
