package nlp_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/model/passage"
	"github.com/wikitab/wikitab/internal/testkit/texttest"
	"github.com/wikitab/wikitab/internal/text/nlp"
	"github.com/wikitab/wikitab/internal/text/nlp/entity"
	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

func namesIn(r *nlp.Reader, source string) (names []string) {
	p := texttest.Marked(source)
	for _, s := range r.ReadNames(&p) {
		for start, end := range entity.Names(s) {
			kind := [...]string{"", "PER", "ORG", "LOC", "MISC"}[s[start].Entity]
			names = append(names, p.Text[s[start].Start:s[end-1].End]+"/"+kind)
		}
	}
	return names
}

func TestNamesHaveBoundsAndKinds(t *testing.T) {
	for source, want := range map[string][]string{
		"In March, Helen Varnley left the University of Leeds and moved to Norway.": {"Helen Varnley/PER", "University of Leeds/ORG", "Norway/LOC"},
		"The French painter was born in Tolmouth.":                                  {"French/MISC", "Tolmouth/LOC"},
		"She acted in _Peter and the Long Road_ for a year.":                        {"Peter and the Long Road/MISC"},
		"He met [[Mary Quill (band)|Mary Quill]] there.":                            {"Mary Quill/ORG"},
		`She sang "Salmon Fishing in Norway" there.`:                                {"Salmon Fishing in Norway/MISC"},
		"Nothing was left of it.":                                                   nil,
		"":                                                                          nil,
	} {
		if got := namesIn(new(nlp.Reader), source); !slices.Equal(got, want) {
			t.Errorf("%q has the names %q, want %q", source, got, want)
		}
	}
}

func TestEarlierNamesCountOnlyInTheirDocument(t *testing.T) {
	const later = "Crowds came to Tolmouth."
	var r nlp.Reader
	r.StartDocument()
	namesIn(&r, "The painter Helen Tolmouth was born in 1950.")
	if got := namesIn(&r, later); !slices.Equal(got, []string{"Tolmouth/PER"}) {
		t.Errorf("after the full name, got %q", got)
	}
	r.StartDocument()
	if got := namesIn(&r, later); !slices.Equal(got, []string{"Tolmouth/LOC"}) {
		t.Errorf("in another document, got %q", got)
	}
}

func TestReadJoinsAName(t *testing.T) {
	p := texttest.Marked("Helen Varnley sings.")
	if first := new(nlp.Reader).Read(&p)[0].Tokens[0]; first.Text != "Helen Varnley" || first.Entity != text.Person {
		t.Errorf("the first token is %q, of kind %d", first.Text, first.Entity)
	}
}

func TestAnArticlesTitleIsOneName(t *testing.T) {
	var r nlp.Reader
	r.StartArticle("A Taste for Rain (band)")
	if got := namesIn(&r, "A Taste for Rain was formed in 1990."); len(got) != 1 || !strings.HasPrefix(got[0], "A Taste for Rain/") {
		t.Errorf("got %q", got)
	}
}

func TestIsForeign(t *testing.T) {
	for part, want := range map[string]bool{
		"Sie war die Kanzlerin und sie studierte Physik in Leipzig, wo sie auch lebte.": true,
		"Она родилась в Варшаве и училась в Париже.":                                    true,
		"The xylem and phloem of angiosperms are vascular tissues.":                     false,
		"Ludwig van Beethoven wrote Für Elise.":                                         false,
	} {
		if nlp.IsForeign([]passage.Passage{{Text: part}}) != want {
			t.Error(part)
		}
	}
}
