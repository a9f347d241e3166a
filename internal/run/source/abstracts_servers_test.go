//go:build servers

package source_test

import (
	"fmt"
	"maps"
	"testing"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/run/source"
	"github.com/wikitab/wikitab/internal/testkit/servertest"
)

func TestAbstractsFromVirtuoso(t *testing.T) {
	graph, titles := servertest.NewGraph(t), append(servertest.AwkwardTitles(), servertest.ManyTitles(120)...)
	want, turtle := map[string]string{}, ""
	for i, title := range titles {
		want[title] = fmt.Sprint("The café number ", i)
		turtle += fmt.Sprintf("<%s%s> <%sabstract> %q@en, \"Ein viel längerer Text auf Deutsch\"@de ; <%scomment> \"Short\"@en .\n",
			wiki.English.Resources(), wiki.LocalName(title), rdf.DBO, want[title], rdf.RDFS)
	}
	graph.Add(turtle)
	abstracts, err := source.OpenAbstracts(wiki.English, source.Options{Endpoint: graph.Endpoint, CacheDir: t.TempDir()})
	if err != nil {
		t.Fatal(err)
	}
	for _, from := range []string{"the endpoint", "the cache"} {
		if got, err := abstracts.Of(t.Context(), append(titles, "Unknown")); err != nil || !maps.Equal(got, want) {
			t.Errorf("from %s: got %q, %v", from, got, err)
		}
	}
}
