package runner

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"time"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/report"
	"github.com/wikitab/wikitab/internal/run/source"
)

// Failure is a document that could not be read.
type Failure = report.Failure

// Tally says how far a run is.
type Tally struct {
	Total       int       // documents in the list; 0 if only reading it shows how many
	Pages       int       // read so far
	Duplicates  int       // that turned out to be another copy of a page, as a redirect does
	Failures    []Failure // the first MostFailures, and all pages that a wiki lacks
	OfDocuments bool      // they are a dataset's, and no pages
	HasTexts    bool      // some are plain texts, which are no pages either

	inSteps  int             // failures that were read, and that other steps may have dealt with
	unlisted int             // further failures
	seen     map[digest]bool // the pages of a wiki, whose titles are all in memory anyway
	started  time.Time
	before   int // documents that an earlier run has dealt with
}

// MostFailures bounds the list of a tally. The log has them all.
const MostFailures = 1000

// Failed counts the documents that could not be read.
func (t Tally) Failed() int { return len(t.Failures) + t.unlisted }

// Missing counts the pages among them that the wiki does not have.
func (t Tally) Missing() (n int) {
	for _, failure := range t.Failures {
		if errors.Is(failure.Err, source.ErrMissing) {
			n++
		}
	}
	return n
}

func (t *Tally) fail(failure Failure) {
	if len(t.Failures) < MostFailures || errors.Is(failure.Err, source.ErrMissing) {
		t.Failures = append(t.Failures, failure)
	} else {
		t.unlisted++
	}
}

// FailOne moves a document of a batch that was read among the failures.
func (t *Tally) FailOne(failure Failure) {
	t.Pages, t.inSteps = t.Pages-1, t.inSteps+1
	t.fail(failure)
}

// Expect starts the clock of a run over so many documents, which others count and Add sums up.
func (t *Tally) Expect(total int) { t.Total, t.started = total, time.Now() }

// Add takes in the tally of the documents that follow.
func (t *Tally) Add(more Tally) {
	t.Pages, t.Duplicates = t.Pages+more.Pages, t.Duplicates+more.Duplicates
	t.HasTexts = t.HasTexts || more.HasTexts
	t.unlisted, t.inSteps = t.unlisted+more.unlisted, t.inSteps+more.inSteps
	for _, failure := range more.Failures {
		t.fail(failure)
	}
}

// Count words a number of its pages or documents.
func (t Tally) Count(n int) string {
	if t.OfDocuments || t.HasTexts {
		return message.Count(n, "document")
	}
	return message.Count(n, "page")
}

// digest stands for a page.
type digest [12]byte

func (t *Tally) seenBefore(chapter wiki.Chapter, title string) bool {
	sum := sha256.Sum256([]byte(string(chapter) + ":" + title))
	if t.seen == nil {
		t.seen = map[digest]bool{}
	}
	before := t.seen[digest(sum[:])]
	t.seen[digest(sum[:])] = true
	return before
}

// Done counts the documents dealt with, in whatever way.
func (t Tally) Done() int { return t.Pages + t.Duplicates + t.Failed() }

// LimitReached names a limit that the run has reached, and so may have left pages out. Otherwise it gives "".
func (t Tally) LimitReached(limit int) string {
	if limit > 0 && t.Done() >= limit {
		return fmt.Sprintf("--limit %d", limit)
	}
	return ""
}

func (t Tally) String() string {
	text := t.Count(t.Pages + t.inSteps)
	if t.inSteps > 0 {
		text += " (" + message.Number(t.inSteps) + " failed in a step)"
	}
	if t.Duplicates > 0 {
		text += ", " + message.Count(t.Duplicates, "duplicate") + " passed over"
	}
	if t.Failed() > t.inSteps {
		text += ", " + message.Number(t.Failed()-t.inSteps) + " failed"
	}
	return text
}

// Pace says how far the run is, how fast it goes, and how long it has left.
func (t Tally) Pace() string {
	text := message.Number(t.Done()) + "/" + t.Count(t.Total)
	if t.Total == 0 {
		text = t.Count(t.Done())
	}
	if elapsed := time.Since(t.started); t.Done() > t.before && elapsed > 0 {
		rate := float64(t.Done()-t.before) / elapsed.Seconds()
		text += fmt.Sprintf("  %.1f/s", rate)
		if t.Total > 0 {
			text += fmt.Sprintf("  %s left", time.Duration(float64(t.Total-t.Done())/rate+0.5)*time.Second)
		}
	}
	if t.Failed() > 0 {
		text += "  " + message.Number(t.Failed()) + " failed"
	}
	return text
}
