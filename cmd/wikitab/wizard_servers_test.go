//go:build servers && unix

package main

import (
	"crypto/rand"
	"testing"

	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/testkit/servertest"
)

func TestServersWizardFromClassToTurtle(t *testing.T) {
	u, site, graph := newUser(t), servertest.OpenWiki(t), servertest.NewGraph(t)
	site.Put("Wizard's pupil", career)
	site.Put("魔法使い", career)
	late := "Late " + rand.Text()
	graph.AddClass(wiki.English, "BasketballPlayer", "Wizard's pupil", "魔法使い", late)

	s := u.wizard("--wiki", site.URL, "--endpoint", graph.Endpoint)
	s.press("", "[Source]")
	s.press("basketballpl", "BasketballPlayer", "Athlete", "3 pages")
	s.press("<enter><enter>", "[Explore]", "1 failed", "no such page")
	site.Put(late, career)
	s.toMap("r", "dbo:careerStation", "dbo:team")
	s.press("1N", "100% of", "✓ saved")
	s.press("r", "wikitab explore -c en -t BasketballPlayer --limit 200", "from 3 pages")
	s.press("<enter>", "Output", "dbo:careerStation")
	s.leave("q", 0)
	u.holds("Extractions/*.ttl", "魔法使い__Regular_season__row2", "Città_Nuova", " 1079")
	u.sameAsExtract("Extractions/*.ttl")
}
