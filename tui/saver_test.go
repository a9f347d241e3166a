package tui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/settings"
)

func TestADeletedFileComesBackWhole(t *testing.T) {
	kept := []string{"name: mine", "base: https://example.org/", "fields: {city: text}", "steps: [tables, facts]", "sinks:\n  files: {virtuoso-files: load}"}
	path := filepath.Join(t.TempDir(), settings.DefaultName)
	file, err := settings.Parse(path, []byte("single: Ann\n"+strings.Join(kept, "\n")+"\nsections:\n  Career:\n    headers:\n      Games: numberOfMatches\n"))
	if err != nil {
		t.Fatal(err)
	}
	s := &saver{file: file}
	s.add([]settings.Change{{Section: "Career", Header: "Team", Rule: settings.Rule{Property: "team"}}})
	if err := s.close(); err != nil {
		t.Fatal(err)
	}
	text, err := os.ReadFile(path)
	for _, want := range append(kept, "Games: numberOfMatches", "Team: team") {
		if !strings.Contains(string(text), want) {
			t.Errorf("no %q in\n%s%v", want, text, err)
		}
	}
}
