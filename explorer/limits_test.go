package explorer

import (
	"runtime"
	"strconv"
	"testing"

	"github.com/wikitab/wikitab/internal/advice"
	"github.com/wikitab/wikitab/settings"
)

func TestAHeaderCostsNoMoreInAWideTable(t *testing.T) {
	bytesPerHeader := func(width int) uint64 {
		var table tableSummary
		for i := range width {
			table.headers = append(table.headers, Header{Name: "h" + strconv.Itoa(i), Cells: 1})
		}
		section := &Section{headers: map[string]*Header{}}
		section.add(Example{}, table)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		shaped := section.Shaped(settings.Shape{Subject: "h0"})
		for _, header := range shaped.Headers {
			if got := len(shaped.Column(header).Neighbours); got != advice.MostNeighbours {
				t.Fatalf("%s has %d neighbours", header.Name, got)
			}
		}
		runtime.ReadMemStats(&after)
		return (after.TotalAlloc - before.TotalAlloc) / uint64(width)
	}
	if narrow, wide := bytesPerHeader(500), bytesPerHeader(5000); wide > 2*narrow {
		t.Errorf("a header takes %d bytes among 500, and %d among 5,000", narrow, wide)
	}
}
