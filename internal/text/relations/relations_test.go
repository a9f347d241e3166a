package relations

import (
	"slices"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/passage"
	"github.com/wikitab/wikitab/internal/text/openie"
)

// find reads an article of one paragraph, in which a name's first mention is a link.
func find(t *testing.T, title, prose, linked string) []Fact {
	paragraph := doc.Paragraph{Passage: passage.Passage{Text: prose}}
	if at := strings.Index(prose, linked); linked != "" {
		paragraph.Links = []passage.Link{{Span: passage.Span{Start: at, End: at + len(linked)}, Title: linked}}
	}
	d := &doc.Document{Origin: doc.Article, Title: title, Language: "en", Prose: []doc.Paragraph{paragraph}}
	facts, err := Find(d, openie.Options{NoPatterns: true})
	if err != nil || len(facts) == 0 {
		t.Fatalf("%s gives no facts: %v", prose, err)
	}
	return facts
}

func TestAnObjectIsPartedFromWhatItCanSpare(t *testing.T) {
	for sentence, want := range map[string]string{
		"Ada Roe defeated Ida Marsh in the first round.":     "Ida Marsh | in the first round",
		"Ada Roe defeated Ida Marsh of Norland in 1990.":     "Ida Marsh of Norland | in 1990",
		"Ada Roe married Ida Marsh in the film.":             "Ida Marsh in the film | ",
		"Ada Roe gave Ida Marsh the book.":                   "Ida Marsh the book | ",
		"Ada Roe mistook Ida Marsh for a thief.":             "Ida Marsh for a thief | ",
		"Ada Roe did not defeat Ida Marsh in the semifinal.": "Ida Marsh in the semifinal | ",
	} {
		object, detail := find(t, "Ada Roe", sentence, "Ida Marsh")[0].ObjectAndDetail()
		if got := object + " | " + detail; got != want {
			t.Errorf("%s gives %q", sentence, got)
		}
	}
}

func TestANameWithoutALinkIsPartedToo(t *testing.T) {
	object, detail := find(t, "Ada Roe", "Ada Roe married Tom Marsh in 1990.", "")[0].ObjectAndDetail()
	if object != "Tom Marsh" || detail != "in 1990" {
		t.Errorf("got %q and %q", object, detail)
	}
}

func TestAPlaceBeforeItsRegionHasItsArticle(t *testing.T) {
	for sentence, want := range map[string]string{
		"Brill was born in Velmar, Norland, to immigrant parents.": "Velmar",
		"Brill has lived in Velmar, Norland, Spain or Peru.":       "",
	} {
		facts := find(t, "Ana Brill", "Ana Brill likes Velmar. "+sentence, "Velmar")
		if got := facts[1].Object; got.Title != want {
			t.Errorf("%s gives %+v", sentence, got)
		}
	}
}

func TestAnObjectPronounIsNotItsOwnSubject(t *testing.T) {
	for _, f := range find(t, "Jo Brill", "Jo Brill is a singer. He was engaged to Bo Lee, but never married him.", "Bo Lee") {
		if f.Object.Title == "Jo Brill" {
			t.Errorf("got %+v", f)
		}
	}
}

func TestACommonNounIsNotThePageOfThatName(t *testing.T) {
	if f := find(t, "Bridge", "Ada Roe crossed the bridge.", "")[0]; f.Object.Title != "" {
		t.Errorf("got %+v", f)
	}
}

func TestASubjectIsTheEntityAndHasItsArticle(t *testing.T) {
	for _, c := range []struct{ title, prose, linked, subject, article string }{
		{"Velmar", "The Elm Stadium in Velmar hosted the final.", "Elm Stadium", "The Elm Stadium", "Elm Stadium"},
		{"1994 Velmar Owls season", "The 1994 Velmar Owls season began in May.", "", "The 1994 Velmar Owls season", "1994 Velmar Owls season"},
		{"Velmar", "Thieves took the Elm Park trophy. The Elm Park trophy was found in 1966.", "Elm Park trophy", "The Elm Park trophy", "Elm Park trophy"},
		{"Velmar", "The season was the tenth by Rangers. Rangers played 52 matches.", "Rangers", "Rangers", "Rangers"},
	} {
		facts := find(t, c.title, c.prose, c.linked)
		if !slices.ContainsFunc(facts, func(f Fact) bool { return f.Subject.Text == c.subject && f.Subject.Title == c.article }) {
			t.Errorf("%s gives %+v", c.prose, facts)
		}
	}
}

func TestANameInPlainTextIsPartedFromItsTrailingPhrases(t *testing.T) {
	for sentence, want := range map[string]string{
		"Ada Roe married Tom Marsh in 1990.":                         "Tom Marsh | in 1990",
		"Ada Roe was born in Velmar, Norland, to immigrant parents.": "Velmar, Norland | to immigrant parents",
		"Ada Roe met Tom Marsh at a party in Paris.":                 "Tom Marsh | at a party in Paris",
	} {
		d := &doc.Document{Origin: doc.Text, Language: "en", Prose: []doc.Paragraph{{Passage: passage.Passage{Text: sentence}}}}
		facts, _ := Find(d, openie.Options{})
		object, detail := facts[0].ObjectAndDetail()
		if got := object + " | " + detail; got != want {
			t.Errorf("%s gives %q", sentence, got)
		}
	}
}

func TestANameHasTheArticleThatATableLinksIfItsTitleIsThatName(t *testing.T) {
	named := []doc.Anchor{
		{Text: "Tom Marsh", Title: "Tom Marsh (actor)"}, {Text: "Leeds United", Title: "Leeds United F.C."},
		{Text: "Italy", Title: "Italy national football team"}, {Text: "Madrid", Title: "Madrid (song)"},
		{Text: "Paris", Title: "Paris, Texas"}, {Text: "Ida Roe", Title: "Ida Roe"}, {Text: "Ida Roe", Title: "Ida Roe (singer)"},
	}
	for sentence, want := range map[string]string{
		"Ada Brill married Tom Marsh.":        "Tom Marsh (actor)",
		"Ada Brill joined Leeds United.":      "Leeds United F.C.",
		"Ada Brill lives in Paris.":           "Paris, Texas",
		"Ada Brill lives in Paris, France.":   "",
		"Ada Brill lives in Italy.":           "",
		"Ada Brill lives in Madrid.":          "",
		"Ada Brill met Ida Roe.":              "",
		"Ada Brill married Tom Marsh Junior.": "",
	} {
		d := &doc.Document{Title: "Ada Brill", Language: "en", Named: named, Prose: []doc.Paragraph{{Passage: passage.Passage{Text: sentence}}}}
		facts, _ := Find(d, openie.Options{})
		if got := facts[0].Object.Title; got != want {
			t.Errorf("%s gives %q", sentence, got)
		}
	}
}

func TestNoRuleMayAssertWhatIsInDoubt(t *testing.T) {
	const lead = "Ana Brill (born 1961) is a painter. She lives in Leeds. "
	for prose, want := range map[string]bool{
		"Brill met Tom Marsh. She moved to Velmar.":  true,
		"Brill met Mary Stone. She moved to Velmar.": false,
		"Brill moved to Velmar in a hoax.":           false,
	} {
		facts := find(t, "Ana Brill", lead+prose, "Velmar")
		last := facts[len(facts)-1]
		if last.Subject.Title != "Ana Brill" || last.Relation != "moved to" || last.Mappable() != want {
			t.Errorf("%s gives %+v", prose, last)
		}
	}
}

func TestANamesakeHasNoArticle(t *testing.T) {
	facts := find(t, "Tom Brill", "Tom Brill (born 1961) is an actor. His grandfather Tom Brill moved to Velmar.", "Velmar")
	at := slices.IndexFunc(facts, func(f Fact) bool { return f.Relation == "moved to" })
	if at < 0 || facts[at].Subject.Title != "" {
		t.Errorf("got %+v", facts)
	}
}
