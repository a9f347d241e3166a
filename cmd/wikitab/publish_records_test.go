package main

import (
	"encoding/csv"
	"slices"
	"strings"
	"testing"
)

// publishedRecords extracts, and gives the names of the records that publish makes of the output.
func (u *user) publishedRecords(selection ...string) (names []string) {
	u.t.Helper()
	u.run(exitOK, append([]string{"extract", "--auto", "-o", "out.ttl"}, selection...)...)
	u.run(exitOK, "publish", "out.ttl", "--neo4j-csv", "graph")
	rows, err := csv.NewReader(strings.NewReader(u.read("graph/wikitab-relationships.csv"))).ReadAll()
	if err != nil {
		u.t.Fatal(err)
	}
	for _, row := range rows[1:] {
		names = append(names, row[slices.Index(rows[0], "doc_name")])
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func TestEachRowIsARecordWhateverItsDatasetIsCalled(t *testing.T) {
	u := newUser(t)
	u.write("towns.csv", "Town,People\nUlm,126000\nGraz,291000\nBern,134000\n")
	u.run(exitOK, "add", "towns.csv", "--dataset", "my__towns")
	if names := u.publishedRecords("--dataset", "my__towns"); len(names) != 4 { // with the dataset's own
		t.Errorf("got %q", names)
	}
}

func TestEachPageIsARecordWhateverItsID(t *testing.T) {
	u := newUser(t)
	const table = "<h2>Towns</h2><table class=wikitable><tr><th>Town<th>People<tr><td>Ulm<td>1<tr><td>Graz<td>2</table>"
	u.write("pages.jl", `{"doc_id":"a","raw_content":"`+table+`"}`+"\n"+`{"doc_id":"a__b","raw_content":"`+table+`"}`+"\n")
	u.run(exitOK, "add", "pages.jl")
	if names := u.publishedRecords("--dataset", "pages"); !slices.Equal(names, []string{"a", "a__b"}) {
		t.Errorf("got %q", names)
	}
}
