package source

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/testkit/servertest"
)

func TestParseName(t *testing.T) {
	for text, want := range map[string]pageName{
		" Kobe_Bryant ":     {title: "Kobe Bryant"},
		"Kobe Bryant#Stats": {title: "Kobe Bryant"},
		"C#":                {title: "C#"},
		"dbr:Who%3F":        {title: "Who?"},
		`"Heroes"`:          {title: `"Heroes"`},
		"Wikipedia.org":     {title: "Wikipedia.org"},

		"https://pt.m.wikipedia.org/wiki/S%C3%A3o_Paulo?x=1#Clima": {title: "São Paulo", chapter: "pt"},
		"it.wikipedia.org/wiki/AC/DC":                              {title: "AC/DC", chapter: "it"},
		"https://en.wikipedia.org/wiki/100%_Love":                  {title: "100% Love", chapter: "en"},
		"https://en.wikipedia.org/w/index.php?title=C%2B%2B&x=1":   {title: "C++", chapter: "en"},
		"https://zh.wikipedia.org/zh-tw/東京都":                       {title: "東京都", chapter: "zh"},
		"<http://dbpedia.org/resource/C++>":                        {title: "C++", chapter: "en"},
		`"http://fr.dbpedia.org/page/Qui_?"`:                       {title: "Qui ?", chapter: "fr"},
		"http://localhost:8080/my-site/wiki/A_b":                   {title: "A b", host: "localhost:8080"},
	} {
		if got, err := parseName(text); got != want || err != nil {
			t.Errorf("parseName(%q) = %+v, %v", text, got, err)
		}
	}
}

func TestResolve(t *testing.T) {
	const roma = "https://it.wikipedia.org/wiki/Roma"
	for selection, want := range map[*Selection]wiki.Chapter{
		{Topic: "Film"}: "en", {Chapter: "PT", Pages: []string{"."}}: "pt", {Single: roma}: "it", {Chapter: "it", Category: roma}: "it",
	} {
		if got, err := selection.Resolve(); got.Chapter != want || err != nil {
			t.Errorf("%+v: got %q, %v", *selection, got.Chapter, err)
		}
	}
	for selection, words := range map[*Selection]string{
		{}:                                    "say which pages",
		{Topic: "Film", Single: "A"}:          "--topic and --single cannot be combined",
		{Topic: "Film", Depth: 1}:             "--depth goes with --category",
		{Topic: "Film", Limit: -1}:            "negative",
		{Topic: "Film", Chapter: "en/x"}:      "not a Wikipedia's code",
		{Where: "?film a dbo:Film"}:           "must bind ?s",
		{Single: roma, Chapter: "en"}:         "use --chapter it",
		{Single: "https://en.wikipedia.org/"}: "names no page",
		{Single: " _ "}:                       "names no page",
	} {
		wantError(t, selection.Validate(), words)
	}
}

func TestName(t *testing.T) {
	for selection, want := range map[*Selection]string{
		{Topic: "Film"}: "Film", {Where: "?s ?p ?o"}: "custom", {Single: "../AC/DC: \x1b*"}: "AC_DC", {Single: "???"}: "pages",
		{Single: "https://ja.wikipedia.org/wiki/東京都"}: "東京都", {Category: "Category:Rivers of Italy"}: "Rivers_of_Italy",
		{Resources: "lists/my films.txt"}: "my_films", {Pages: []string{"saved/en/"}}: "en", {Pages: []string{"."}}: "source",
		{Single: "a" + strings.Repeat("é", 99)}: "a" + strings.Repeat("é", 29),
	} {
		if got := selection.Name(); got != want {
			t.Errorf("%+v is named %q, want %q", *selection, got, want)
		}
	}
}

func TestSame(t *testing.T) {
	groups := [][]Selection{
		{{Topic: "Film"}, {Topic: "Film", Chapter: "en", Limit: 3}},
		{{Topic: "Film", Chapter: "it"}},
		{{Topic: "Film", Pages: []string{"a"}}},
		{{Single: "kobe_Bryant"}, {Single: "https://en.wikipedia.org/wiki/Kobe_Bryant"}},
		{{Category: "Kobe Bryant"}, {Category: "Category:Kobe_Bryant"}},
		{{Category: "Kobe Bryant", Depth: 1}},
		{{Pages: []string{"a", "b"}}, {Pages: []string{"./b/", "a"}}},
	}
	for i, group := range groups {
		for j, others := range groups {
			if a, b := group[0], others[len(others)-1]; a.Same(b) != (i == j) {
				t.Errorf("Same(%+v, %+v) should be %v", a, b, i == j)
			}
		}
	}
}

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
		_, err := Open(t.Context(), Selection{Resources: writeFile(t, t.TempDir(), "list.txt", content)}, options)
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
