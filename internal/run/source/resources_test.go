package source

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/selection"
	"github.com/wikitab/wikitab/internal/testkit/servertest"
)

func TestResourceListsAsPeopleSaveThem(t *testing.T) {
	const text = "\"s\"\r\n\"http://dbpedia.org/resource/Émile_Zola\"\r\n\r\n# a note\r  Who?\t\nÉmile Zola\nhttps://en.wikipedia.org/wiki/C%2B%2B"
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	for _, content := range []string{text, "\uFEFF" + text, wide} {
		got, err := ReadResources(writeFile(t, t.TempDir(), "list.txt", content))
		if !slices.Equal(got, []string{"Émile Zola", "Who?", "C++"}) || err != nil {
			t.Errorf("got %q, %v", got, err)
		}
	}
	options, _ := localOptions(t)
	for content, words := range map[string]string{
		"A\n\xC9mile":                            "list.txt:2: this is not UTF-8",
		"A\nhttp://it.dbpedia.org/resource/Roma": "list.txt:2: the address of \"Roma\" is in the it Wikipedia",
		"https://other.test/wiki/A":              "--wiki",
		"\n\n":                                   "names none",
	} {
		_, err := Open(t.Context(), selection.Selection{Resources: writeFile(t, t.TempDir(), "list.txt", content)}, options)
		wantError(t, err, words)
	}
}

func TestResourceListRoundTrip(t *testing.T) {
	dir := t.TempDir()
	titles := rapid.OneOf(rapid.SampledFrom(servertest.AwkwardTitles()), rapid.Map(rapid.String(), wiki.CleanTitle))
	rapid.Check(t, func(r *rapid.T) {
		want := rapid.SliceOfDistinct(titles.Filter(func(title string) bool {
			return title != "" && !strings.HasPrefix(title, "\uFEFF")
		}), rapid.ID).Draw(r, "titles")
		if got, err := ReadResources(writeFile(t, dir, "list.txt", string(ResourceList(want)))); !slices.Equal(got, want) || err != nil {
			r.Errorf("got %q, %v", got, err)
		}
	})
}
