package linker_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/explorer"
	"github.com/wikitab/wikitab/internal/model/passage"
	"github.com/wikitab/wikitab/internal/run/runner"
	"github.com/wikitab/wikitab/internal/testkit/archivetest"
	"github.com/wikitab/wikitab/internal/text/linker"
)

// indexOf has, for each "text=title", so many pages with that link.
func indexOf(t *testing.T, links map[string]int) *linker.Index {
	var lines string
	for page := range 8 {
		var html string
		for link, pages := range links {
			if shown, title, _ := strings.Cut(link, "="); page < pages {
				html += `<p>It is about <a href="/wiki/` + strings.ReplaceAll(title, " ", "_") + `">` + shown + `</a> too.</p>`
			}
		}
		lines += archivetest.Line(fmt.Sprint("Page ", page), 1, html+"<p>That is all.</p>")
	}
	selection := explorer.Selection{Chapter: "en", Pages: []string{write(t, "pages.ndjson", lines)}}
	x, _ := open(t, linker.Sources{Pages: &runner.Corpus{Pages: must(explorer.Open(t.Context(), selection, explorer.Options{}))}})
	return x
}

func TestTheSentenceTellsAPlaceFromItsNamesakes(t *testing.T) {
	links := map[string]int{
		"Norway=Norway national football team": 8, // the index lacks the country
		"Liverpool=Liverpool F.C.":             8, "Liverpool=Liverpool": 1, "Chicago=Chicago Bulls": 8, "Chicago=Chicago": 1,
		"Leeds=University of Leeds": 8, "Leeds=Leeds": 1, "France=France": 6, "France=France national football team": 3,
	}
	for _, country := range []string{"Italy", "Poland", "Germany", "Spain"} {
		links[country+"="+country+" national football team"], links[country+"="+country] = 8, 1
	}
	x := indexOf(t, links)
	for text, want := range map[string]string{
		"The tourists came from Italy, Poland, Germany and Spain.":                     "Italy|Poland|Germany|Spain",
		"Italy and Spain export olives.":                                               "Italy|Spain",
		"The tourists came from Norway.":                                               "",
		"He scored against Italy. He was born in Italy.":                               "Italy national football team|Italy",
		"In Poland, Italy beat Spain 2–0.":                                             "Poland|Italy national football team|Spain national football team",
		"She lives in Liverpool. He played for Liverpool.":                             "Liverpool|Liverpool F.C.",
		"She lives in Leeds. She took a degree at Leeds.":                              "Leeds|University of Leeds",
		"She grew up in Chicago and died in Leeds.":                                    "Chicago|Leeds",
		"He lives in France. He scored for the national football team against France.": "France|France national football team",
		"Italy defeated Spain in 1936 and annexed it. Germany invaded Poland.":         "Italy|Spain|Germany|Poland",
		"Italy signed with Spain. Poland argued against Germany.":                      "Italy|Spain|Poland|Germany",
		"The cup began in June. Italy defeated Spain.":                                 "Italy national football team|Spain national football team",
		"He lives in France. The king waged a war against France.":                     "France|France",
	} {
		var got []string
		for _, m := range must(x.Link(prose(text))) {
			got = append(got, m.Title)
		}
		if strings.Join(got, "|") != want {
			t.Errorf("%s\ngives %q, want %q", text, got, want)
		}
	}
}

func TestEachMentionOfACountryNeedsSportToBeItsTeam(t *testing.T) {
	const team = "Italy national football team"
	x := indexOf(t, map[string]int{"Italy=" + team: 8, "Italy=Italy": 1, "Spain=Spain national football team": 8, "Poland=Poland": 8})
	const match = "Italy beat Spain 2–0 in Poland. "
	for sentence, isTeam := range map[string]bool{
		"The prime minister of Italy flew home.": false, "Italy grows olives.": false, "They lost a war against Italy.": false,
		"He then played against Italy again.": true,
	} {
		mentions := must(x.Link(prose(match + sentence)))
		got := slices.ContainsFunc(mentions, func(m linker.Mention) bool { return m.Start >= len(match) && m.Title == team })
		if len(mentions) == 0 || mentions[0].Title != team || got != isTeam {
			t.Errorf("%s gives %v", sentence, mentions)
		}
	}
}

func TestBothSidesOfAMatchAreTeams(t *testing.T) {
	const team = " national football team"
	x := indexOf(t, map[string]int{
		"Spain=Spain" + team: 8, "Italy=Italy": 8, "the Italians=Italy" + team: 1, "Poland=Poland": 8, // the index lacks Poland's team
	})
	for text, want := range map[string][]string{
		"Italy beat Spain 2–0 in the final.":             {"Italy=Italy" + team, "Spain=Spain" + team},
		"Spain lost 1–0 to Italy in the final.":          {"Spain=Spain" + team, "Italy=Italy" + team},
		"Spain beat Poland 2–0 in the final.":            {"Spain=Spain" + team},
		"Spain won the final in Italy, and played well.": {"Spain=Spain" + team, "Italy=Italy"},
	} {
		if got := linked(x, prose(text)); !slices.Equal(got, want) {
			t.Errorf("%s gives %q", text, got)
		}
	}
}

func TestAnEditionIsOfItsSentencesYear(t *testing.T) {
	x := indexOf(t, map[string]int{"Velmar Open=2010 Velmar Open": 8, "Velmar Open=2011 Velmar Open": 4})
	got := linked(x, prose("In 2010 she won the Velmar Open. In 2011 she lost at the Velmar Open. In 2012 she left the Velmar Open."))
	if want := []string{"Velmar Open=2010 Velmar Open", "Velmar Open=2011 Velmar Open"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEveryMentionOfALinkedNameIsLinked(t *testing.T) {
	x := indexOf(t, map[string]int{"Warsaw=Warsaw": 1})
	const again = "They like NAME. Is NAME far? The NAME Chemical Society met. We saw NAME's walls, and NAME again. "
	for name, links := range map[string][]passage.Link{
		"Warsaw": nil,
		"Velmar": {{Span: passage.Span{Start: 16, End: 22}, Title: "Velmar"}}, // only an editor knows it
	} {
		text := strings.ReplaceAll(again, "NAME", name)
		d := linker.Document{Passages: []passage.Passage{{Text: text}, {Text: "She was born in " + name + ".", Links: links}, {Text: text + text}}}
		if got, want := linked(x, d), slices.Repeat([]string{name + "=" + name}, 13); !slices.Equal(got, want) {
			t.Errorf("got %d mentions, want %d: %q", len(got), len(want), got)
		}
	}
}

func TestOtherSpellingsAreGuessed(t *testing.T) {
	x := indexOf(t, map[string]int{"Roman Polanski=Roman Polanski": 4})
	if got := linked(x, prose("The film was directed by Roman Polański in 1974.")); !slices.Equal(got, []string{"Roman Polański=Roman Polanski"}) {
		t.Errorf("got %q", got)
	}
}

func TestThePublisherIsNoTopic(t *testing.T) {
	x := indexOf(t, map[string]int{"BBC=BBC": 8, "Warsaw=Warsaw": 8})
	d := prose("She spoke to the BBC. She told the BBC that she lives in Warsaw. He works for the BBC.")
	d.IsPublisher = func(name string) bool { return name == "BBC" }
	for title, want := range map[string]string{"A barge sinks": "Warsaw", "BBC cuts jobs": "BBC"} {
		d.Title = title
		if top := x.Salient(d, must(x.Link(d)), 1); len(top) != 1 || top[0].Title != want {
			t.Errorf("under %q the most salient is %v", title, top)
		}
	}
}
