package module

import (
	"bytes"
	"encoding/csv"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/wikitab/wikitab/internal/model/field"
	"github.com/wikitab/wikitab/internal/model/record"
)

// example loads an example's module, and reads its data.
func example(t testing.TB, name, dataFile string) (*Module, []byte) {
	t.Helper()
	project := filepath.Join("..", "..", "..", "examples", name)
	settings, err := os.ReadFile(filepath.Join(project, "domain_settings.yaml"))
	check(t, err)
	var env Env
	check(t, yaml.Unmarshal(settings, &env))
	data, err := os.ReadFile(filepath.Join(project, dataFile))
	check(t, err)
	return loadOne(t, project, env), data
}

func TestNewsExample(t *testing.T) {
	m, data := example(t, "news", "news.jl")
	want := []string{
		"A sailing freighter reaches Rotterdam|2018-03-05T09:30:00Z|2018-03-04|2018-01-12|Brazil|Netherlands|Rotterdam|São Paulo",
		"A floating library opens|2019-07-22|2019-07-20|Papua New Guinea|Port Moresby",
		"Kite makers agree on a festival|2020-09|Ghana|Accra|Lisbon",
		"",
	}
	for i, line := range slices.Collect(bytes.Lines(data)) {
		result, err := m.Run(t.Context(), jsonInput(string(line)))
		check(t, err)
		wantTexts(t, slices.DeleteFunc(result.Values, func(v field.Value) bool { return v.Field == "description" }), want[i])
	}
}

func shipments(t testing.TB) (*Module, []Input) {
	m, data := example(t, "spreadsheet", "shipments.csv")
	records, err := csv.NewReader(bytes.NewReader(data)).ReadAll()
	check(t, err)
	var rows []Input
	for _, cells := range records[1:] {
		rows = append(rows, Input{Document: record.Record{Dataset: "shipments", Kind: record.Row, Table: &record.Table{Headers: records[0]}, Cells: cells}})
	}
	return m, rows
}

func TestSpreadsheetExample(t *testing.T) {
	m, rows := shipments(t)
	for i, want := range []string{
		"Morning Tern|Rotterdam|1250|40.5|2018-03-04|coffee|cocoa",
		"Salt Lark|Lisbon|320|12.75|2018-03-17|sea salt|cork",
		"Blue Heron|Accra|85|3.2|2018-04-02|olive oil",
		"Morning Tern|Lisbon|2040|61|2018-05-11|tea|coffee",
		"Quiet Petrel|Porto|2018-05-30",
	} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			for range 50 {
				result, err := m.Run(t.Context(), rows[i])
				check(t, err)
				wantTexts(t, result.Values, want)
			}
		})
	}
}

func BenchmarkSpreadsheetRow(b *testing.B) {
	m, rows := shipments(b)
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		if _, err := m.Run(b.Context(), rows[i%len(rows)]); err != nil {
			b.Fatal(err)
		}
	}
}
