package wiki

import (
	"io"
	"net/http"
	"slices"
	"testing"
)

func TestCategoryKeepsTheChaptersContentNamespaces(t *testing.T) {
	site := &fakeWiki{handler: func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, `{"query":{"categorymembers":[{"ns":0,"title":"0"},{"ns":2,"title":"2"},
			{"ns":102,"title":"102"},{"ns":104,"title":"104"},{"ns":106,"title":"106"}]}}`)
	}}
	for chapter, want := range map[Chapter][]string{
		"en": {"0"}, "fr": {"0"}, "es": {"0", "104"}, "eu": {"0", "104"}, "lt": {"0", "104"},
		"hr": {"0", "102"}, "frr": {"0", "106"},
	} {
		var got []string
		for batch, err := range site.client(t, Config{Chapter: chapter, BaseURL: localWiki}).Category(t.Context(), "X", 0) {
			must(t, err)
			got = append(got, batch.Titles...)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s has the namespaces %q, want %q", chapter, got, want)
		}
	}
}
