//go:build servers

package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/mattn/go-shellwords"

	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/testkit/servertest"
)

const filmography = `'''Grace Kelly''' was an American actress.
== Filmography ==
{| class="wikitable"
! Year !! Title !! Role !! Director
|-
| 1954 || [[Rear Window]] || Lisa Fremont || [[Alfred Hitchcock]]
|-
| 1955 || [[To Catch a Thief]] || Frances Stevens || [[Alfred Hitchcock]]
|}`

// TestServersManualsCommands runs each `wikitab` line of the sh blocks, with local servers in the place of the public ones.
func TestServersManualsCommands(t *testing.T) {
	site, graph := servertest.OpenWiki(t), servertest.NewGraph(t)
	site.Put("Kobe Bryant", career)
	site.Put("Marie Curie", "'''Marie Curie''' was a physicist. She was born in [[Warsaw]].")
	site.Put("Grace Kelly", filmography)
	graph.AddClass(wiki.English, "BasketballPlayer", "Kobe Bryant")
	graph.AddClass(wiki.English, "Actor", "Grace Kelly")
	for _, manual := range []string{"README.md", "docs/tutorial.md"} {
		text, err := fs.ReadFile(os.DirFS(filepath.Join("..", "..")), manual)
		if err != nil {
			t.Fatal(err)
		}
		u := newLoneUser(t)
		ran, inBlock := 0, false
		for line := range strings.Lines(string(text)) {
			if strings.HasPrefix(line, "```") {
				inBlock = line == "```sh\n"
			}
			line, _, _ = strings.Cut(line, " # ")
			if words, err := shellwords.Parse(line); err == nil && inBlock && len(words) > 0 && words[0] == "wikitab" {
				if slices.Contains(words, "-s") || slices.Contains(words, "-t") {
					words = append(words, "--wiki", site.URL, "--endpoint", graph.Endpoint)
				}
				u.run(exitOK, words[1:]...)
				ran++
			}
		}
		if ran < 5 {
			t.Errorf("%s has only %d commands", manual, ran)
		}
		contains(t, u.read("Extractions/*_T_Ext_en_Actor.ttl"), "dbo:starring dbr:Grace_Kelly")
	}
}

// TestServersDemoAnswersTheManualsQuestion asks the demo's query, which the manual shows, of the demo's statements.
func TestServersDemoAnswersTheManualsQuestion(t *testing.T) {
	u, graph := newLoneUser(t), servertest.NewGraph(t)
	u.run(exitOK, "demo")
	question := u.read("wikitab-demo/question.rq")
	graph.Add(u.read("wikitab-demo/statements.ttl"))
	answer := graph.Select(question)
	if len(answer) != 1 || !slices.Equal(answer[0], []string{"http://dbpedia.org/resource/Alfred_Hitchcock", "3"}) {
		t.Errorf("got %v", answer)
	}
	readme, err := fs.ReadFile(os.DirFS(filepath.Join("..", "..")), "README.md")
	if err != nil {
		t.Fatal(err)
	}
	contains(t, string(readme), question[strings.Index(question, "SELECT"):])
}
