//go:build servers

package main

import (
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/testkit/servertest"
)

func TestMediaWikiLinkOnline(t *testing.T) {
	site := servertest.OpenWiki(t)
	for _, title := range []string{"Olga Brandvik", "Kelmora", "Dorvan (planet)", "Dorvan (band)"} {
		site.Put(title, "An invented article.")
	}
	site.Redirect("Kelmora City", "Kelmora")
	site.Redirect("Ivo Brandvik", "Olga Brandvik#Family")
	site.Redirect("Lena Loopa", "Lena Loopb")
	site.Redirect("Lena Loopb", "Lena Loopa")
	site.Put("Dorvan", "* [[Dorvan (planet)]]\n* [[Dorvan (band)]]\n* [[Dorvan (film)]]\n{{Disambiguation}}")
	u := newUser(t)
	u.write("note.txt", "Olga Brandvik was born in Kelmora City. The rocket flew past the planet Dorvan. Ivo Brandvik met Lena Loopa.")
	got := u.run(0, "link", "--online", "--wiki", site.URL, "note.txt").stdout.String()
	contains(t, got, "\tOlga Brandvik\thttp://dbpedia.org/resource/Olga_Brandvik\n", "\tKelmora City\thttp://dbpedia.org/resource/Kelmora\n",
		"\tDorvan\thttp://dbpedia.org/resource/Dorvan_(planet)\n")
	if strings.Count(got, "\n") != 3 {
		t.Errorf("want three links, got\n%s", got)
	}
}
