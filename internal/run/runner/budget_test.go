package runner

import (
	"errors"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/wikitab/wikitab/internal/model/doc"
)

func TestLargePagesAreWorkedOnOneAtATime(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(8))
	large := `<table class="wikitable"><tr>` + strings.Repeat("<th>A", 100) + "<tr><td>1" +
		strings.Repeat("<td rowspan=0>2", 99) + strings.Repeat("<tr><td>3", 3000) + "</table>"
	special := map[int]string{0: large, 1: large, 2: large, 9: large, 10: large, 30: large}
	var atOnce atomic.Int32
	var tally Tally
	err := Run(t.Context(), numbered(t, 40, special), &tally, func(p *doc.Document) string {
		if len(p.Tables) > 0 {
			if atOnce.Add(1) > 1 {
				t.Error("two large pages at once")
			}
			defer atOnce.Add(-1)
			runtime.GC() // gives the others time to start
		}
		return p.Title
	}, func(Result[string]) error { return nil })
	if err != nil || tally.Pages != 40 {
		t.Errorf("read %d pages: %v", tally.Pages, err)
	}
}

type outcome struct{ err error }

func (o outcome) Failure() error { return o.err }

func TestWorkMayFailItsPage(t *testing.T) {
	var tally Tally
	err := Run(t.Context(), numbered(t, 3, nil), &tally, func(p *doc.Document) outcome {
		if p.Title == "P001" {
			return outcome{errors.New("too much")}
		}
		return outcome{}
	}, func(Result[outcome]) error { return nil })
	if err != nil || tally.Pages != 2 || tally.Failed() != 1 {
		t.Errorf("%v: %v", tally, err)
	}
}
