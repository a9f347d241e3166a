//go:build servers

package main

import (
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/testkit/rmltest"
	"github.com/wikitab/wikitab/internal/testkit/servertest"
)

func TestISSAFromMongo(t *testing.T) {
	uri := servertest.NewMongo(t)
	wantISSA(t, func(tool, file string) []string {
		rmltest.Insert(t, uri, tool, fileText(t, file))
		return []string{"--mongo", uri}
	})
}

func TestRMLOnMongo(t *testing.T) {
	u, uri := newUser(t), servertest.NewMongo(t)
	rmltest.Insert(t, uri, "papers", `{"_id": {"$oid": "0123456789abcdef01234567"}, "at": {"$date": "1960-01-02T03:04:05Z"}}`)
	u.write("m.ttl", `@prefix : <http://w3id.org/rml/> .
		[] :logicalSource [ :source "{{from}}" ] ; :subjectMap [ :template "urn:{$._id}" ] ;
		:predicateObjectMap [ :predicate <urn:at> ; :objectMap [ :reference "$.at" ] ] .`)
	args := []string{"rml", "m.ttl", "--format", "nt", "--set", "from=papers", "--mongo"}
	contains(t, u.run(exitOK, append(args, uri)...).stdout.String(), `<urn:0123456789abcdef01234567> <urn:at> "1960-01-02T03:04:05Z" .`)
	u.run(exitOK, append(args, uri, "--set", "from=paper")...).says("the collection paper has no documents")

	login := u.command(append(args, strings.Replace(uri, "://", "://nobody@", 1))...)
	login.Env = append(login.Env, mongoPassword+"=sesame")
	if said := login.start().exits(exitFailed).says("m.ttl:2", "AuthenticationFailed").stderr.String(); strings.Contains(said, "sesame") {
		t.Errorf("the password shows in %s", said)
	}
}
