package runner

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/selection"
	"github.com/wikitab/wikitab/internal/run/source"
)

// numbered saves n pages, titled P000, P001 and so on. Some have the given markup in place of a paragraph.
func numbered(t *testing.T, n int, special map[int]string) Pages {
	t.Helper()
	dir := t.TempDir()
	for i := range n {
		markup, ok := special[i]
		if !ok {
			markup = "<p>Text</p>"
		}
		if err := os.WriteFile(filepath.Join(dir, fmt.Sprintf("P%03d.html", i)), []byte(markup), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	chosen := selection.Selection{Chapter: "en", Pages: []string{dir}}
	list, err := source.Open(t.Context(), chosen, source.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return Pages{Source: list, Selection: chosen}
}

func title(p *doc.Document) string { return p.Title }

func TestResultsKeepTheListsOrder(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(4))
	overtaken := make(chan struct{})
	var tally Tally
	var got []string
	err := Run(t.Context(), numbered(t, 50, nil), &tally, func(p *doc.Document) string {
		switch p.Title {
		case "P000":
			<-overtaken
		case "P005":
			close(overtaken)
		}
		return p.Title
	}, func(result Result[string]) error {
		if got = append(got, result.Value); tally.Done() != len(got) {
			t.Errorf("the tally is at %d for result %d", tally.Done(), len(got))
		}
		return nil
	})
	if err != nil || len(got) != 50 || !slices.IsSorted(got) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestBadDocumentsFailAlone(t *testing.T) {
	pages := numbered(t, 5, map[int]string{1: "", 3: `<html><head><link rel="canonical" href="https://en.wikipedia.org/wiki/P000"></head><p>Again`})
	var tally Tally
	var got []string
	err := Run(t.Context(), pages, &tally, func(p *doc.Document) string {
		if p.Title == "P002" {
			panic("a slip")
		}
		return p.Title
	}, func(result Result[string]) error {
		got = append(got, fmt.Sprint(result.OK(), " ", result.Duplicate, " ", result.Value))
		return nil
	})
	if want := []string{"true false P000", "false false ", "false false ", "false true ", "true false P004"}; err != nil || !slices.Equal(got, want) {
		t.Fatalf("got %q, %v", got, err)
	}
	if got := tally.String(); got != "2 pages, 1 duplicate passed over, 2 failed" {
		t.Errorf("the tally is %q", got)
	}
	if got := tally.Failures[1].String(); !strings.Contains(got, "P002.html") || !strings.Contains(got, "a slip") {
		t.Errorf("the panic is reported as %q", got)
	}
}

func TestRunStopsEarly(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	pages := numbered(t, 100, nil)
	for _, want := range []error{errors.New("the disk is full"), context.Canceled} {
		ctx, cancel := context.WithCancel(t.Context())
		var worked atomic.Int32
		var tally Tally
		err := Run(ctx, pages, &tally, func(*doc.Document) int32 { return worked.Add(1) }, func(Result[int32]) error {
			switch {
			case tally.Done() < 3:
			case errors.Is(want, context.Canceled):
				cancel()
			default:
				return want
			}
			return nil
		})
		cancel()
		if !errors.Is(err, want) || tally.Done() != 3 || worked.Load() > 20 {
			t.Errorf("%v: got %v after %d results and %d pages", want, err, tally.Done(), worked.Load())
		}
	}
}

func TestCancelledBeforeTheStart(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	err := Run(ctx, numbered(t, 1, nil), &Tally{}, title, func(Result[string]) error { return errors.New("a result came") })
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestPace(t *testing.T) {
	tally := Tally{Total: 1000, started: time.Now().Add(-time.Hour)}
	if got := tally.Pace(); got != "0/1,000 pages" {
		t.Errorf("at the start: %q", got)
	}
	tally.Pages, tally.Failures = 719, make([]Failure, 1)
	if got := tally.Pace(); !strings.HasPrefix(got, "720/1,000 pages  0.2/s  23m") || !strings.HasSuffix(got, "s left  1 failed") {
		t.Errorf("after an hour: %q", got)
	}
}
