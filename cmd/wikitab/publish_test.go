//go:build unix

package main

import (
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
)

func TestInterruptedPublishSpeaksOfNoDownloads(t *testing.T) {
	for line, downloads := range map[string]bool{"publish": false, "rml": false, "extract --pages saved": false, "extract": true, "explore": true} {
		command, flags, err := newApp(os.Stdout, os.Stderr).root().Find(strings.Fields(line))
		if err != nil || command.ParseFlags(flags) != nil {
			t.Fatalf("%s is no command: %v", line, err)
		}
		if said := interruption(command); strings.Contains(said, "downloaded") != downloads {
			t.Errorf("%s: %s", line, said)
		}
	}
}

func TestWizardPublishes(t *testing.T) {
	u := newUser(t)
	silent := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }))
	t.Cleanup(silent.Close)
	s := u.wizard()
	s.press("", "[Source]")
	s.toMap(openSamples)
	s.press("NNNNN", "100% of", "✓ saved")
	s.press("r", "[Review]", "triples from 4 pages")
	s.press("<enter>", "[Extract]", "p publish")
	s.press("p", "No sink is named yet")

	u.edit("domain_settings.yaml", "output_format:",
		"sinks:\n  files: {neo4j-csv: csv}\n  store: {mongo: 'mongodb://127.0.0.1', user: ann, mode: replace}\n  slow: {opensearch: '"+silent.URL+"'}\n"+
			"  far: {sparql: 'https://store.example/data'}\noutput_format:")
	s.press("p", "Publish to", "neo4j-csv", "enter sends")
	s.press("<enter>", "✓ files", "relationships")
	u.holds("csv/wikitab-nodes.csv", "Alfred Hitchcock")
	s.press("<down>", "enter replaces")
	s.press("<enter>", "✗ store", "WIKITAB_MONGO_PASSWORD")
	s.press("<down><enter>", "esc cancel")
	s.press("<esc>", "Publishing is cancelled", "Done")
	s.press("p", "Publish to")
	s.press("<down><down><down><enter>", "asks for 1 permission", "publish to https://store.example/data")
	s.press("<esc>", "Publish to")
	s.leave("q", 0)
	u.holds("Extractions/*.ttl", "dbr:Grace_Kelly") // only one, so going back extracted nothing
}
