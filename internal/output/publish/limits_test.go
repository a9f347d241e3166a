package publish

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/model/sink"
)

func TestInputPastALimitIsRefused(t *testing.T) {
	target := sink.Sink{Kind: sink.Neo4jCSV, Address: t.TempDir()}
	half := "<urn:" + strings.Repeat("x", entityBytes/2) + ">"
	fails(t, target, write(t, "a.nt", half+" <urn:p> "+half+" ."), "line 1", "limit of 15 MB")
	fails(t, target, write(t, "a.json", factsLine("A", "B")+strings.Repeat(" ", maxLine+1)), "line 2", "limit of 64 MB")
	fails(t, target, write(t, "a.json", factsLine(strings.Repeat("x", maxHeaderBytes+1), "B")), "limit of 64 kB")
	fails(t, target, write(t, "a.json", `{"entity_list":[`+strings.Repeat("{},", maxLineObjects)), "500,000 facts")
}

func TestLongLinesAreSortedByTheirKeys(t *testing.T) {
	long := strings.Repeat("x", 4*sortedBytes)
	lines := []string{"b" + long + "1", "c", "b" + long + "2", "a" + long, "b" + long + "1", "b"}
	var got []string
	must(t, sortLong(t.Context(), func(add addLine) error {
		for _, line := range lines {
			add([]byte(line), 1)
		}
		return nil
	}, func(line []byte) error {
		got = append(got, strings.Replace(string(line), long, "…", 1))
		return nil
	}))
	orders := []string{"[a… b b…1 b…1 b…2 c]", "[a… b b…2 b…1 b…1 c]"}
	if !slices.Contains(orders, fmt.Sprint(got)) {
		t.Errorf("got %v", got)
	}
}
