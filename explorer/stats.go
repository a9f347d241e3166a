package explorer

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/run/runlog"
	"github.com/wikitab/wikitab/internal/run/runner"
)

// Stats says how many tables and lists a selection's pages have.
type Stats struct {
	Tally
	Population    int // the size of the whole selection; more than Total if sampled
	Tables, Lists Structures

	// Only Statistics sets these.
	Selection Selection // with its chapter filled in
	Log       string    // the log's path, once the run has ended
}

// Structures is the statistics of tables, or of lists, on the pages that were read.
type Structures struct {
	Pages     int       `json:"pages"` // that have any
	Count     int       `json:"count"`
	Entries   int       `json:"entries"`            // rows or items
	Histogram []Bar     `json:"histogram"`          // pages by how many they have: 0, 1, 2, 3-5, 6-10, 11-20, 21-50, 51+
	Sections  []Bar     `json:"sections,omitempty"` // the 20 commonest, by pages
	Headers   []Bar     `json:"headers,omitempty"`  // likewise; lists have none
	Estimate  *Estimate `json:"estimate,omitempty"` // nil unless sampled, and until a page is in
}

// Bar is a name with its number of pages. The name is a page's text, which may need label.Printable.
type Bar struct {
	Name  string `json:"name"`
	Count int    `json:"pages"`
}

// Sampled tells whether only a sample of the selection is read.
func (s *Stats) Sampled() bool { return s.Population > s.Total }

func (s *Stats) String() string {
	return fmt.Sprintf("%s: %s; %s", s.Tally, s.Tables.describe("table", "row"), s.Lists.describe("list", "item"))
}

func (s Structures) describe(noun, entry string) string {
	text := fmt.Sprintf("%s on %s, %s", message.Count(s.Count, noun), message.Count(s.Pages, "page"), message.Count(s.Entries, entry))
	if e := s.Estimate; e != nil {
		text += fmt.Sprintf(" (in all, about %s ± %s on %s pages)",
			message.Number(e.Count), message.Number(e.CountMargin), e.PageRange())
	}
	return text
}

// StatsJob says how statistics are taken.
type StatsJob struct {
	Dir      string       // holds Extractions, for the log; "" is the working folder
	Sample   int          // read only so many pages, chosen at random; 0 means all
	Seed     uint64       // the same seed draws the same sample from the same list
	Progress func(*Stats) // hears of the list, and then of the pages at most five times a second; it may keep what it gets
}

const progressPause = 200 * time.Millisecond

// Statistics collects a selection's pages, counts their tables and lists, and writes a log.
// If it is cancelled or fails, it returns what has arrived with the error. That is nil if the pages were not yet listed.
func Statistics(ctx context.Context, selection Selection, options Options, job StatsJob) (*Stats, error) {
	pages, population, err := openSample(ctx, selection, options, job.Sample, job.Seed)
	if err != nil {
		return nil, err
	}
	log, err := runlog.Run{Dir: job.Dir, Started: time.Now(), Selection: pages.Selection}.Open("stats")
	if err != nil {
		return nil, err
	}
	log.Line("Selected: " + message.Count(population, "page"))
	if pages.Len() < population {
		log.Line(fmt.Sprintf("Sample: %s, with the seed %d", message.Count(pages.Len(), "page"), job.Seed))
	}

	var counted census
	tally := Tally{Total: pages.Len()}
	snapshot := func() *Stats {
		stats := counted.stats(tally, population)
		stats.Selection = pages.Selection
		return stats
	}
	var reported time.Time
	report := func() {
		if job.Progress != nil && time.Since(reported) >= progressPause {
			job.Progress(snapshot())
			reported = time.Now()
		}
	}
	report()
	pages.ReadLists = true
	err = runner.Run(ctx, pages, &tally, countPage, func(result runner.Result[pageCounts]) error {
		logPage(log, result, result.Value)
		if result.OK() {
			counted.add(result.Value)
		}
		report()
		return nil
	})
	stats := snapshot()
	log.Line("", stats.String())
	var logErr error
	stats.Log, logErr = log.Close(err)
	return stats, cmp.Or(err, logErr)
}
