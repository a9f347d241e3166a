package web

import (
	"net/url"
	"strings"
	"testing"
)

func TestServersAddressIsSavedWithoutSecrets(t *testing.T) {
	for address, want := range map[string]string{
		"http://h/sparql":                             "http://h/sparql",
		"http://ann:s3cret@h/sparql":                  "http://h/sparql",
		"http://t0ken@h":                              "http://h",
		"http://h/q?apikey=K3Y&infer=true&x=K3Y#K3Y":  "http://h/q?apikey=HIDDEN&infer=true&x=HIDDEN",
		"http://h/q?K3Y==&key=123":                    "http://h/q?HIDDEN&key=HIDDEN",
		"http://h/q?default-graph-uri=http%3A%2F%2Fg": "http://h/q?default-graph-uri=http%3A%2F%2Fg",
		"ann:s3cret@h":                                "",
	} {
		if got := WithoutLogin(address); got != want {
			t.Errorf("%s: %s", address, got)
		}
	}
}

func TestHideSecrets(t *testing.T) {
	for text, want := range map[string]string{
		`cannot read "https://ann:s3c/ret@h/a" now`:  `cannot read "https://h/a" now`,
		"https://h/a?id=5&access_token=T&author=Ann": "https://h/a?id=5&access_token=HIDDEN&author=Ann",
		"https://h:8080/@ann and me@example.org":     "https://h:8080/@ann and me@example.org",
	} {
		if got := HideSecrets(text); got != want {
			t.Errorf("%s: %s", text, got)
		}
	}
}

func TestErrorsRepeatNoSecret(t *testing.T) {
	for _, text := range []string{"ann:s3cret@h", "ftp://ann:s3cret@h", "http://ann:s3cret%@h", "h/q?k=s3cret", "h/s3cret/q"} {
		if _, err := ParseURL(text); err == nil || strings.Contains(err.Error(), "s3cret") {
			t.Errorf("%s: %v", text, err)
		}
	}
	for _, query := range []string{"apikey=s3cret", "k=s3cret"} {
		reply := Reply{URL: &url.URL{Host: "h", RawQuery: query}, Status: 403, Body: []byte("no access to /q?" + query)}
		if err := reply.Err(); strings.Contains(err.Error(), "s3cret") {
			t.Error(err)
		}
	}
}

func TestAKeyInAPathIsHidden(t *testing.T) {
	for _, key := range []string{
		"K3YKEY", "s3cret", "SECRETKEY123", "9f86d081884c7d65", "123e4567-e89b-12d3-a456-426614174000", "sk-live-4eC39HqLyjWD",
		"qhzvbnwkrtplmxcdfg", "aZbQxRtYkLmP", "1234567890123", "dGhlIGtleQ==", "bot123456:AAE", "q;key=open",
		"1234-5678-9012-3456", "2012-1999-2024-2001", "123-456-789", "1234_5678", "12.34.56.78.90", "key-1234-5678", "AB12-CD34-EF56",
		"QWER-TYUI-OPAS", "ab12-cd34-ef56", "ab12cd34", "QHZVBNWKRT", "xk7qzvbnwp",
	} {
		address := "https://h/v2/" + key + "/sparql"
		saved, _ := url.Parse(WithoutLogin(address))
		if saved.String() != "https://h/v2/HIDDEN/sparql" || !LacksKey(saved) {
			t.Errorf("%s is saved as %s", key, saved)
		}
		whole, _ := url.Parse(address)
		reply := Reply{URL: whole, Status: 404, Body: []byte("Cannot GET " + whole.Path)}
		if err := reply.Err(); strings.Contains(err.Error(), key) {
			t.Error(err)
		}
	}
	if got := WithoutLogin("https://h/api-key/open/q"); got != "https://h/api-key/HIDDEN/q" {
		t.Error(got)
	}
	for _, path := range []string{
		"", "/", "/w/api.php", "/blazegraph/namespace/kb/sparql", "/rdf4j-server/repositories/DBpedia_2022-12", "/mediawiki-1.39.5",
		"/db/neo4j/query/v2", "/myDataset2/query", "/sparql-graph-crud-auth", "/~ann/MediaWiki", "/b%C3%BCcher", "/SPARQL", "/GraphDB",
		"/MYWIKI", "/DBPEDIA", "/DBPEDIA2016", "/dbpedia2016en", "/kg2024v2", "/bio2rdf", "/Bio2RDF", "/BIO2RDF", "/mw139wiki",
		"/mediawiki-1.39.0rc1", "/dump-2024-01-15_12-30-00", "/dump_20240115-1230", "/census-2010-2020", "/MY_WIKI",
	} {
		if got := WithoutLogin("https://h" + path); got != "https://h"+path {
			t.Errorf("%s is saved as %s", path, got)
		}
	}
}
