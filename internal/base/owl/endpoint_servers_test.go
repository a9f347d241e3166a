//go:build servers

package owl_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/base/owl"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/sparql"
	"github.com/wikitab/wikitab/internal/base/web"
	"github.com/wikitab/wikitab/internal/testkit/servertest"
	"github.com/wikitab/wikitab/ontology"
)

// sameThroughEndpoint loads a vocabulary into Virtuoso, and wants the same ontology from there as from the text.
func sameThroughEndpoint(t *testing.T, turtle string) {
	graph := servertest.NewGraph(t)
	graph.Add(turtle)
	graph.Add("<http://example.org/Other> a <" + string(rdf.OWL) + "Class> .")
	address, err := web.ParseURL(graph.Endpoint)
	if err != nil {
		t.Fatal(err)
	}
	fetched, err := owl.Fetch(t.Context(), sparql.NewClient(address, &web.Client{}), func(int, int) {})
	if err != nil {
		t.Fatal(err)
	}
	read, err := rdf.ReadAll(strings.NewReader(turtle), rdf.Turtle, "")
	if err != nil {
		t.Fatal(err)
	}
	if got, want := ontology.Build(fetched), ontology.Build(read); got.Index() != want.Index() {
		classes, properties := ontology.Compare(want, got)
		t.Errorf("the endpoint's ontology differs: classes %.500q, properties %.500q", fmt.Sprint(classes), fmt.Sprint(properties))
	}
}

func TestServersFetchPastTheRowCap(t *testing.T) {
	var turtle strings.Builder
	for i := range 250 { // the first batch has over 12,000 rows
		term := fmt.Sprintf("<%s%s%d>", rdf.DBO, []string{"size", "größe", "حجم"}[i%3], i)
		fmt.Fprintf(&turtle, "%s a <%sDatatypeProperty> ; <%srange> <%sdouble> .\n", term, rdf.OWL, rdf.RDFS, rdf.XSD)
		for j := range 60 {
			fmt.Fprintf(&turtle, "%s <%slabel> \"ύψος %d (μ)\"@%s .\n", term, rdf.RDFS, j/2, []string{"en", "el"}[j%2])
		}
	}
	sameThroughEndpoint(t, turtle.String())
}

func TestServersFetchTheCurrentOntology(t *testing.T) {
	corpus := os.Getenv("WIKITAB_CORPUS")
	if corpus == "" {
		t.Skip("WIKITAB_CORPUS is not set")
	}
	packed, err := os.ReadFile(filepath.Join(corpus, "ontology", "dbo-2026.nt.gz"))
	if err != nil {
		t.Fatal(err)
	}
	plain, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		t.Fatal(err)
	}
	text, err := io.ReadAll(plain)
	if err != nil {
		t.Fatal(err)
	}
	sameThroughEndpoint(t, string(text))
}
