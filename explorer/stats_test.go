package explorer

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/run/source"
)

const novels = "<h2>Novels</h2><ul><li>Salt</li><li>Tide</li></ul>"

func TestStatisticsEqualTheSurveys(t *testing.T) {
	pages := saved(t,
		table("Awards", "Prize|Year", "Cup|1990")+strings.Repeat(table("Career", "Year|Goals", "1990|1", "1991|2"), 3),
		novels, table("CAREER", "year|Team", "1992|Larks")+novels+novels, "")
	stats, err := Statistics(t.Context(), pages.Selection, Options{}, StatsJob{Dir: t.TempDir()})
	if err != nil {
		t.Fatal(err)
	}
	got := fmt.Sprint(stats.Population, stats.Tables, stats.Lists)
	if want := "4 {2 5 8 [{0 1} {1 1} {2 0} {3-5 1} {6-10 0} {11-20 0} {21-50 0} {51+ 0}] [{Career 2} {Awards 1}] [{Year 2} {Prize 1} {Goals 1} {Team 1}] <nil>}" +
		" {2 3 6 [{0 1} {1 1} {2 1} {3-5 0} {6-10 0} {11-20 0} {21-50 0} {51+ 0}] [{Novels 2}] [] <nil>}"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	if log, _ := os.ReadFile(stats.Log); !strings.Contains(string(log), "P2: 1 table: CAREER | 2 lists: Novels\nFAILED") {
		t.Errorf("the log is\n%s", log)
	}

	var snapshots []*Stats
	survey, err := Take(t.Context(), pages, nil, func(s *Survey) { snapshots = append(snapshots, s.Stats()) })
	if err != nil {
		t.Fatal(err)
	}
	last := snapshots[len(snapshots)-1]
	if !reflect.DeepEqual(last.Tables, stats.Tables) || !reflect.DeepEqual(last.Lists, stats.Lists) || survey.Lists != 3 {
		t.Errorf("the survey gives %v", last)
	}
	if last.Failures[0].Name = ""; survey.Failures[0].Name == "" || snapshots[0].Tables.Sections[1] != (Bar{"Career", 1}) {
		t.Error("a snapshot shares something with the survey")
	}
	if len(survey.Documents) != 3 || !strings.HasSuffix(survey.Documents[2], "P2.html") {
		t.Errorf("the documents with tables or lists are %q", survey.Documents)
	}
}

func TestCancelledStatistics(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	job := StatsJob{Dir: t.TempDir(), Sample: 2, Progress: func(*Stats) { cancel() }}
	stats, err := Statistics(ctx, saved(t, novels, novels, novels).Selection, Options{}, job)
	if !errors.Is(err, context.Canceled) || stats.Total != 2 || stats.Population != 3 || stats.Lists.Estimate != nil || stats.Log == "" {
		t.Errorf("got %+v, %v", stats, err)
	}
}

func TestRankingKeepsTheCommonest(t *testing.T) {
	random, counts := rand.New(rand.NewPCG(1, 0)), map[string]int{}
	var r ranking
	for range 5000 {
		var found names
		name := fmt.Sprint(random.IntN(200))
		found.add(name)
		r.add(found)
		counts[name]++
	}
	bars := r.bars()
	for _, bar := range bars {
		if counts[bar.Name] != bar.Count {
			t.Errorf("%v was seen %d times", bar, counts[bar.Name])
		}
		delete(counts, bar.Name)
	}
	if len(bars) != mostRanked || !slices.IsSortedFunc(bars, func(a, b Bar) int { return b.Count - a.Count }) {
		t.Fatalf("got %v", bars)
	}
	for name, count := range counts {
		if count > bars[mostRanked-1].Count {
			t.Errorf("%s is left out, with %d", name, count)
		}
	}
}

func TestAllOrNoneSampleHasAMargin(t *testing.T) {
	for _, byCount := range [][]int{{50}, {0, 50}, {0, 0, 0, 50}} {
		// The rule of three puts the bound near 3 in 50.
		if e := estimate(byCount, 50, 10_000); e.PagesMargin < 500 || e.PagesMargin > 800 || e.CountMargin < e.PagesMargin {
			t.Errorf("%v gives %+v", byCount, e)
		}
	}
	if e := estimate([]int{0, 1}, 1, 2); e.PagesMargin < 1 || e.CountMargin < 1 {
		t.Errorf("a sample of one gives %+v", e)
	}
}

func TestOnlyPagesOfUnknownContentLeaveTheSample(t *testing.T) {
	tally := Tally{Pages: 5, Duplicates: 1, Failures: []Failure{{Err: source.ErrMissing}, {Err: os.ErrDeadlineExceeded}}}
	if got := answered(tally); got != 7 {
		t.Errorf("got %d", got)
	}
}

// coverage is the share of seeded samples whose margins hold the truth, for pages and for the count.
func coverage(counts []int, size int) (pages, count float64) {
	const samples = 2000
	var whole counter
	for _, n := range counts {
		whole.add(onPage{count: n})
	}
	holds := func(guess, margin, truth int) float64 {
		if guess-margin <= truth && truth <= guess+margin {
			return 1
		}
		return 0
	}
	for seed := range uint64(samples) {
		var sample counter
		for _, i := range rand.New(rand.NewPCG(seed, 0)).Perm(len(counts))[:size] {
			sample.add(onPage{count: counts[i]})
		}
		e := estimate(sample.byCount, size, len(counts))
		pages, count = pages+holds(e.Pages, e.PagesMargin, whole.pages), count+holds(e.Count, e.CountMargin, whole.count)
	}
	return pages / samples, count / samples
}

func wantCoverage(t *testing.T, name string, counts []int, size int, least, most float64) {
	t.Helper()
	pages, count := coverage(counts, size)
	t.Logf("%s, %d of %d: pages %.1f%%, count %.1f%%", name, size, len(counts), 100*pages, 100*count)
	if min(pages, count) < least || max(pages, count) > most {
		t.Errorf("%s: the margins hold in %.3f and %.3f of the samples, not about 0.95", name, pages, count)
	}
}

func TestMarginsHoldTheTruth(t *testing.T) {
	for name, c := range map[string]struct {
		share, tail float64
		size        int
	}{"common": {0.6, 0.5, 100}, "rare": {0.08, 0.5, 200}, "long tail": {0.5, 1, 200}, "most of the class": {0.4, 0.8, 2400}} {
		random, counts := rand.New(rand.NewPCG(1, 1)), make([]int, 3000)
		for i := range counts {
			if random.Float64() < c.share {
				counts[i] = int(math.Ceil(math.Exp(c.tail * random.NormFloat64())))
			}
		}
		wantCoverage(t, name, counts, c.size, 0.93, 0.99)
	}
}

func TestMarginsHoldTheTruthOnRealPages(t *testing.T) {
	corpus := os.Getenv("WIKITAB_CORPUS")
	if corpus == "" {
		t.Skip("WIKITAB_CORPUS is not set")
	}
	pages, err := Open(t.Context(), Selection{Pages: []string{corpus + "/pages", corpus + "/wtq/pages"}}, Options{})
	if err != nil {
		t.Fatal(err)
	}
	survey, err := Take(t.Context(), pages, nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	for name, counted := range map[string]counter{"tables": survey.census.tables, "lists": survey.census.lists} {
		var counts []int
		for count, pages := range counted.byCount {
			counts = append(counts, slices.Repeat([]int{count}, pages)...)
		}
		// Nearly all of these pages have a table, and a handful have hundreds of lists.
		wantCoverage(t, name, counts, 200, 0.9, 1)
	}
}
