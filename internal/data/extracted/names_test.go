package extracted_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/explorer"
	"github.com/wikitab/wikitab/extractor"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/data/extracted"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/run/runner"
	"github.com/wikitab/wikitab/internal/testkit/pagetest"
)

// titles are those of a table's rows, as the automatic mapping gives them.
func titles(t *testing.T, rows ...string) (found []string) {
	path := filepath.Join(t.TempDir(), "Velmar.html")
	if err := os.WriteFile(path, []byte(pagetest.Article("<h2>Results</h2>"+pagetest.Table(rows...))), 0o666); err != nil {
		t.Fatal(err)
	}
	pages, err := explorer.Open(t.Context(), explorer.Selection{Pages: []string{path}}, explorer.Options{})
	if err != nil {
		t.Fatal(err)
	}
	e, collector := extractor.New(pages, extractor.Mapping{}), &extracted.Collector{Has: func(rdf.Triple) bool { return true }}
	work := func(batch doc.Batch) []rdf.Triple { return e.Triples(t.Context(), batch, collector) }
	err = runner.RunBatches(t.Context(), e.Pages(), &runner.Tally{}, work, func(r runner.Result[[]rdf.Triple]) error { return r.Err })
	if err != nil {
		t.Fatal(err)
	}
	for _, finding := range collector.Pages()[0].Findings {
		found = append(found, finding.Title())
	}
	return found
}

func TestARowIsNamedByWhatItIsAbout(t *testing.T) {
	for want, rows := range map[string][]string{
		"Tide; Heron": {"! No.|Date|Ship|Builder", "1|4 May 1924|[[Tide (ship)~Tide]] (sunk)|Kade", "2|5 May 1924|Heron|Dorn"},
		"Gulls – Foxes; Owls – Gulls": {
			"! Date|Home team|Score|Away team|Scorer", "4 May 1924|[[Gulls]]|2–1|[[Foxes]]|[[Ida Marsh]]", "5 May 1924|[[Owls]]|0–1|[[Gulls]]|[[Pell Dorn]]",
		},
		"Gulls · 30; Gulls · 28; Gulls · 12": {"! Year|Side|Games", "1924|Gulls|30", "1924|Gulls|28", "1924|Gulls|12"},
		"Velmar · 1900; Velmar · 1910":       {"! Census|People", "1900|1,200", "1910|1,450"},
	} {
		if got := strings.Join(titles(t, rows...), "; "); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
