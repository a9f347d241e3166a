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

func TestRequests(t *testing.T) {
	t.Setenv("WIKITAB_SPARQL_PASSWORD", "s3cret")
	t.Setenv("WIKITAB_SPARQL_TOKEN", "")
	t.Setenv("WIKITAB_ELASTICSEARCH_API_KEY_MINE", "k3y")
	const local = "http://localhost:1"
	for s, want := range map[Sink]string{
		{Kind: SPARQL, Address: local}:                                         "",
		{Kind: Neo4jCSV, Address: "csv"}:                                       "",
		{Kind: Mongo, Address: "mongodb://127.0.0.1:1,[::1]:2,LOCALHOST?w=1"}:  "",
		{Kind: SPARQL, Address: local, User: "ann"}:                            "send WIKITAB_SPARQL_PASSWORD to " + local,
		{Kind: Elasticsearch, Address: local, Name: "mine"}:                    "send WIKITAB_ELASTICSEARCH_API_KEY_MINE to " + local,
		{Kind: SPARQL, Address: local, UpdateURL: "http://a.example/update"}:   "publish to http://a.example/update",
		{Kind: Mongo, Address: "mongodb://localhost,a.example"}:                "publish to mongodb://localhost,a.example",
		{Kind: Mongo, Address: "mongodb+srv://localhost"}:                      "publish to mongodb+srv://localhost",
		{Kind: Mongo, Address: "mongodb://localhost/?tlsCertificateKeyFile=k"}: "send a login with the key k to mongodb://localhost",
	} {
		var got []string
		for _, request := range s.Requests("job.yaml") {
			got = append(got, request.Action)
		}
		if strings.Join(got, "; ") != want {
			t.Errorf("%+v: %q", s, got)
		}
	}
}
