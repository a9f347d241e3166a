package main

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/wikitab/wikitab/internal/base/rdf"
)

// sameOnAnyCores runs each job on 1 and on 8 cores, and returns the Turtle.
func (u *user) sameOnAnyCores(pages string) string {
	u.t.Helper()
	var results [2][3]string
	for i, cores := range []string{"1", "8"} {
		run := func(args ...string) string {
			p := u.command(append(args, "--pages", pages)...)
			p.Env = append(p.Env, "GOMAXPROCS="+cores)
			return p.start().exits(exitOK).stdout.String()
		}
		run("explore", "--settings", cores+".yaml")
		results[i] = [3]string{run("extract", "--auto", "-o", "-"), run("tables", "--format", "json"), u.read(cores + ".yaml")}
	}
	for i, what := range []string{"Turtle", "tables", "settings"} {
		if results[0][i] != results[1][i] || results[0][i] == "" {
			u.t.Errorf("%s: %d bytes on 1 core, and another %d on 8", what, len(results[0][i]), len(results[1][i]))
		}
	}
	return results[0][0]
}

func TestSameBytesOnAnyCores(t *testing.T) {
	u := newUser(t)
	for i := range 100 { // of uneven sizes, so that they end out of order
		u.write(fmt.Sprintf("pages/Match_%d.html", i), scores(1+i*i%17*i%200))
	}
	u.sameOnAnyCores("pages")
}

func TestRealPagesGiveTheSameValidTurtle(t *testing.T) {
	corpus := os.Getenv("WIKITAB_CORPUS")
	if corpus == "" {
		t.Skip("WIKITAB_CORPUS is not set")
	}
	for _, chapter := range []string{"en", "pt"} {
		t.Run(chapter, func(t *testing.T) {
			turtle := newUser(t).sameOnAnyCores(filepath.Join(corpus, "pages", chapter))
			if lines, err := statements(turtle, rdf.Turtle); err != nil || len(lines) == 0 {
				t.Errorf("%d triples, %v", len(lines), err)
			}
		})
	}
}
