package ingest

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestJobGoesOnPastABadFileAndKeepsWhatWasPipedIn(t *testing.T) {
	dir := t.TempDir()
	var notes []string
	job := Job{Notify: func(lines ...string) { notes = append(notes, lines...) }, Progress: func(func() string) {}}
	job.Options.Type = "csv"
	inputs := []Input{{Path: filepath.Join(dir, "missing.csv"), Dataset: "towns"}, {Path: Stdin, Dataset: "towns"}}
	for round, rows := range []string{"Ulm,126000\nBonn,330000\n", "Ulm,126000\nJena,110000\n"} {
		job.Stdin = strings.NewReader("Town,People\n" + rows)
		report, err := job.Run(t.Context(), filepath.Join(dir, "wikitab.db"), inputs)
		if err != nil {
			t.Fatal(err)
		}
		if report.Faults != 1 || report.New["towns"] != 2-round || report.Datasets[0].Documents != 2+round {
			t.Errorf("round %d: %+v", round, report)
		}
	}
	for _, want := range []string{"missing.csv", "Kept 1 document that came from standard input"} {
		if !strings.Contains(strings.Join(notes, "\n"), want) {
			t.Errorf("no %q in %q", want, notes)
		}
	}
}
