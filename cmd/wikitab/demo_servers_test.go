//go:build servers

package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/testkit/servertest"
)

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
	contains(t, readPage(t, "README.md"), question[strings.Index(question, "SELECT"):])
}
