//go:build servers

package main

import (
	"testing"

	"github.com/wikitab/wikitab/internal/testkit/servertest"
)

func TestServersOntologyUpdate(t *testing.T) {
	u, graph := newUser(t), servertest.NewGraph(t)
	u.run(exitFailed, "ontology", "update", "--endpoint", graph.Endpoint).says("not the DBpedia ontology")
	graph.Add(nextRelease())
	contains(t, u.run(exitOK, "ontology", "update", "--endpoint", graph.Endpoint).stdout.String(), "1 added: Zorbist")
	u.write("next.ttl", nextRelease())
	contains(t, u.run(exitOK, "ontology", "update", "next.ttl").stdout.String(), ", unchanged\nProperties: ")
}
