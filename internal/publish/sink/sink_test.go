package sink

import (
	"strings"
	"testing"
)

func TestAddressesHoldNoSecrets(t *testing.T) {
	for address, kind := range map[string]Kind{
		"http://ann:s3cret@localhost/sparql": SPARQL, "http://ann:s3/cret@localhost": Neo4j, "ann:s3cret": OpenSearch,
		"mongodb://ann:s3cret@localhost": Mongo, "mongodb://ann@x:s3cret@localhost": Mongo,
		"mongodb://localhost/?authMechanism=mongodb-aws":      Mongo,
		"mongodb://localhost/?w=1;AUTHMECHANISM=MONGODB-OIDC": Mongo, "mongodb://localhost/?tlsCertificateKeyFilePassword=s3cret": Mongo,
	} {
		if _, err := New("", kind, address); err == nil || strings.Contains(err.Error(), "cret") {
			t.Errorf("%s: %v", address, err)
		}
	}
}

func TestMongoAddressMayNameTheUser(t *testing.T) {
	want := Sink{Kind: Mongo, Address: "mongodb://a:1,b:2/wiki?w=1", User: "ann@home"}
	if got, err := New("", Mongo, "mongodb://ann%40home@a:1,b:2/wiki?w=1"); got != want {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestPassword(t *testing.T) {
	t.Setenv("WIKITAB_MONGO_PASSWORD", "any")
	t.Setenv("WIKITAB_MONGO_PASSWORD_MY_DB", "own")
	for s, want := range map[Sink]string{
		{Kind: Mongo, User: "ann"}: "any", {Kind: Mongo, User: "ann", Name: "my-db"}: "own", {Kind: Mongo, User: "ann", Name: "PATH"}: "any", {Kind: Mongo}: "",
	} {
		if got, err := s.Password(); got != want || err != nil {
			t.Errorf("%+v: %q, %v", s, got, err)
		}
	}
	t.Setenv("WIKITAB_NEO4J_PASSWORD", "")
	if _, err := (Sink{Kind: Neo4j, User: "ann"}).Password(); err == nil {
		t.Error("a user without a password passes")
	}
}
