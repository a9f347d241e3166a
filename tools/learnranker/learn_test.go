package main

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/advice/rank"
)

// invented has nonsense keys: some that many templates share, and in each table one that no other has.
func invented() *data {
	var groups []*group
	for i := range 40 {
		name := strings.Map(func(digit rune) rune { return 'k' + digit - '0' }, fmt.Sprint(1000+37*i))
		groups = append(groups,
			&group{id: "it:" + name, family: "it:" + name, set: "it", class: "Film", examples: []example{
				{header: "zibbo", class: "Film", property: "director"}, {header: "quaxx", class: "Film", property: "budget"},
			}},
			&group{id: name, family: name, set: "t2d", class: "Ship", isTable: true, examples: []example{
				{header: name, class: "Ship", property: "callSign"},
			}})
	}
	return newData(groups, &graph{})
}

func TestLearningIsRepeatableAndLearns(t *testing.T) {
	d := invented()
	model := d.learn(d.groups)
	if !bytes.Equal(model.Pack(), invented().learn(d.groups).Pack()) {
		t.Error("two runs differ")
	}
	ranker := d.rankers(model)("it")
	if best := ranker.Rank(&rank.Query{Header: "Zibbo", Class: "Film"})[0]; ranker.Terms[best.Term].Name != "director" || best.Chance < 0.5 {
		t.Errorf("%s, at %.2f", ranker.Terms[best.Term].Name, best.Chance)
	}
}

// A header that only its own table has can be known only through a leak.
func TestValidationLeavesTablesOut(t *testing.T) {
	d := invented()
	terms := d.rankers(d.count(nil))("en").Terms
	for i, g := range d.groups {
		if g.isTable {
			g.examples[0].property = terms[i*20].Name
		}
	}
	var out bytes.Buffer
	if err := d.validate(&out, "tables", io.Discard); err != nil {
		t.Fatal(err)
	}
	if report := out.String(); !strings.Contains(report, "t2d        hit@1 0.000") || !strings.Contains(report, "it         hit@1 1.000") {
		t.Error(report)
	}
}
