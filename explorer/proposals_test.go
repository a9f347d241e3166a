package explorer

import (
	"fmt"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/wikitab/wikitab/internal/advice/infer"
	"github.com/wikitab/wikitab/internal/testkit/pagetest"
	"github.com/wikitab/wikitab/settings"
)

// fellows is a table that no built-in recipe takes. Its second column has the header that is given.
func fellows(heading string) string {
	return "<h2>Fellows</h2>" + pagetest.Table("! Fellow|"+heading,
		"[[John Marsh (chemist)]]|[[University of Velmar]]", "[[Mary Quill (physicist)]]|[[University of Orm]]",
		"[[Peter Holm (historian)]]|[[Eastholm University]]", "[[Anna Berg (botanist)]]|[[University of Orm]]")
}

func explore(t *testing.T, pages Pages, job Job) *Exploration {
	t.Helper()
	done, err := Explore(t.Context(), pages, job)
	if err != nil {
		t.Fatal(err)
	}
	return done
}

// relationsOf lists the lines of a file's inferred recipes that give no class.
func relationsOf(file *settings.File) (lines []string) {
	for _, r := range file.Recipes() {
		for _, line := range r.Say {
			if strings.HasPrefix(r.Name, infer.NamePrefix) && !line.GivesClass() {
				lines = append(lines, line.String())
			}
		}
	}
	return lines
}

func TestANewFileGainsTheStrongProposals(t *testing.T) {
	pages := saved(t, fellows("Alma mater"), fellows("Alma mater"), fellows("Seen at"))
	done := explore(t, pages, Job{Dir: t.TempDir()})
	file, err := settings.Load(done.File.Path())
	if err != nil {
		t.Fatal(err)
	}
	if got := relationsOf(file); !slices.Equal(got, []string{"fellow almaMater almaMater"}) {
		t.Errorf("the relations are %q", got)
	}
	if len(done.Added) != 2 || done.Added[0] == done.Added[1] || len(file.Recipes()) != 2 {
		t.Fatalf("added %q", done.Added)
	}
	if text := string(file.RecipeText(done.Added[0])); !strings.Contains(text, "when: {section: Fellows, page: [P0, P1]}") {
		t.Errorf("it is not held to its pages:\n%s", text)
	}
	again := explore(t, pages, Job{Dir: t.TempDir(), Settings: file.Path(), AddRecipes: true})
	if len(again.Added) > 0 {
		t.Errorf("exploring again added %q", again.Added)
	}
}

func TestAnExistingFileGainsProposalsOnlyIfAsked(t *testing.T) {
	pages, job := saved(t, fellows("Alma mater")), Job{Dir: t.TempDir()}
	file := explore(t, pages, job).File
	file.Apply(settings.Change{Recipe: &settings.RecipeChange{Name: file.Recipes()[0].Name}})
	if err := file.Save(); err != nil {
		t.Fatal(err)
	}
	if done := explore(t, pages, job); len(done.File.Recipes()) > 0 || len(done.Offered) != 1 {
		t.Errorf("it has %d recipes, and %q are offered", len(done.File.Recipes()), done.Offered)
	}
	job.AddRecipes = true
	if done := explore(t, pages, job); len(relationsOf(done.File)) != 1 {
		t.Errorf("asked, it has %q", relationsOf(done.File))
	}
}

var askedLink = regexp.MustCompile(`\((\d+) <[^>]*/([^>/]*)> <[^>]*/([^>/]*)>\)`)

// joining is an endpoint on which a property joins each fellow to each university.
func joining(property string, queries *atomic.Int32) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		queries.Add(1)
		var rows []string
		for _, link := range askedLink.FindAllStringSubmatch(r.FormValue("query"), -1) {
			if strings.HasSuffix(link[2], ")") && strings.Contains(link[3], "University") {
				rows = append(rows, fmt.Sprintf(`{"link":{"value":%q},"p":{"type":"uri","value":"http://dbpedia.org/ontology/%s"}}`, link[1], property))
			}
		}
		_, _ = fmt.Fprintf(w, `{"results":{"bindings":[%s]}}`, strings.Join(rows, ","))
	}
}

func TestTheEndpointConfirmsOrVetoesARelation(t *testing.T) {
	for _, c := range []struct {
		name, heading, property string
		want                    []string
	}{
		{"confirmed", "Alma mater", "almaMater", []string{"fellow almaMater almaMater"}},
		{"found", "Seen at", "almaMater", []string{"fellow almaMater seenAt"}},
		{"vetoed", "Alma mater", "employer", []string{"fellow employer almaMater"}},
		{"unknown to the ontology", "Seen at", "noSuchProperty", nil},
	} {
		var queries atomic.Int32
		options := Options{CacheDir: t.TempDir(), Endpoint: serve(t, joining(c.property, &queries))}
		pages := saved(t, slices.Repeat([]string{fellows(c.heading)}, 3)...)
		for range 2 {
			done := explore(t, withEndpoint(t, pages, options), Job{Dir: t.TempDir()})
			if got := relationsOf(done.File); !slices.Equal(got, c.want) {
				t.Errorf("%s: the relations are %q", c.name, got)
			}
			log, err := os.ReadFile(done.Log)
			if err != nil || !strings.Contains(string(log), fmt.Sprint("1 pair of columns, and has a relation for ", len(c.want))) {
				t.Errorf("%s: %v\n%s", c.name, err, log)
			}
		}
		if queries.Load() != 2 { // one about the headers, and one about the pairs
			t.Errorf("%s: two explorations made %d queries", c.name, queries.Load())
		}
	}
}
