package ontology

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/base/owl"
	"github.com/wikitab/wikitab/internal/base/rdf"
)

// nextRelease declares the built-in terms but for dbo:team, and adds dbo:wingArea2.
func nextRelease() []rdf.Triple {
	var triples []rdf.Triple
	add := func(subject, predicate, object rdf.IRI) {
		triples = append(triples, rdf.Triple{Subject: subject.Term(), Predicate: predicate, Object: object.Term()})
	}
	for _, class := range Default().classes {
		add(class.IRI, rdf.RDF+"type", rdf.OWL+"Class")
	}
	for _, p := range Default().properties {
		if p.Name != "team" {
			add(p.IRI, rdf.RDF+"type", rdf.RDF+"Property")
			add(p.IRI, rdf.RDFS+"range", p.Range)
		}
	}
	add(rdf.DBO+"wingArea2", rdf.RDFS+"range", rdf.DT+"squareMetre")
	return triples
}

func TestUpdateAndReset(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new")
	updated, err := Update(dir, nextRelease())
	if err != nil {
		t.Fatal(err)
	}
	if stored, err := Stored(dir); err != nil || stored.Index() != updated.Index() {
		t.Fatalf("the stored ontology is not the update: %v", err)
	}
	if _, changes := Compare(Default(), updated); !slices.Equal(changes.Added, []string{"wingArea2"}) || !slices.Equal(changes.Removed, []string{"team"}) {
		t.Errorf("added %q, removed %q", changes.Added, changes.Removed)
	}
	for _, want := range []bool{true, false} {
		if removed, err := Reset(dir); removed != want || err != nil {
			t.Errorf("Reset = %v, %v; want %v", removed, err, want)
		}
	}
	if stored, err := Stored(dir); stored != Default() || err != nil {
		t.Errorf("after a reset the built-in ontology is not in use: %v", err)
	}
}

func TestUpdateRefusesOtherTriples(t *testing.T) {
	all, dir := nextRelease(), t.TempDir()
	for _, triples := range [][]rdf.Triple{
		nil, all[:len(all)/2],
		slices.DeleteFunc(slices.Clone(all), func(t rdf.Triple) bool { return t.Predicate == rdf.RDFS+"range" }),
	} {
		if _, err := Update(dir, triples); err == nil || !strings.Contains(err.Error(), "this is not the") {
			t.Errorf("of %d triples: %v", len(triples), err)
		}
	}
	if left, _ := os.ReadDir(dir); len(left) > 0 {
		t.Errorf("a refused update leaves %v", left)
	}
}

func TestStoredNoticesDamage(t *testing.T) {
	dir := t.TempDir()
	if _, err := Update(dir, nextRelease()); err != nil {
		t.Fatal(err)
	}
	whole, err := os.ReadFile(StorePath(dir))
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		data []byte
		want string
	}{
		{nil, "is damaged"},
		{whole[:len(whole)/2], "is damaged"},
		{bytes.Replace(whole, []byte(":Film"), []byte(":Flim"), 1), "is damaged"},
		{bytes.Replace(whole, []byte("\t1\t"), []byte("\t2\t"), 1), "another version"},
	} {
		if err := os.WriteFile(StorePath(dir), c.data, 0o666); err != nil {
			t.Fatal(err)
		}
		if _, err := Stored(dir); err == nil || !strings.Contains(err.Error(), c.want) || !strings.Contains(err.Error(), "--reset") {
			t.Errorf("got %v, want %q and a way out", err, c.want)
		}
	}
}

func storeCurrent(t testing.TB) (dir string, current *Ontology) {
	corpus := os.Getenv("WIKITAB_CORPUS")
	if corpus == "" {
		t.Skip("WIKITAB_CORPUS is not set")
	}
	triples, err := owl.ReadFile(filepath.Join(corpus, "ontology", "dbo-2026.nt.gz"))
	if err != nil {
		t.Fatal(err)
	}
	dir = t.TempDir()
	if current, err = Update(dir, triples); err != nil {
		t.Fatal(err)
	}
	return dir, current
}

func TestCurrentOntologyKeepsItsUnits(t *testing.T) {
	_, current := storeCurrent(t)
	for _, was := range Default().properties {
		if now, ok := current.Property(was.IRI); ok && now.Range == was.Range && now.Unit != was.Unit {
			t.Errorf("%s is in %q, and was in %q", was.Name, now.Unit, was.Unit)
		}
	}
	if p, ok := current.Property(rdf.DBO + "courseArea"); !ok || p.Unit != "squareMetre" || p.Range != rdf.XSD+"double" {
		t.Errorf("courseArea is %+v", p)
	}
}

func BenchmarkLoadStored(b *testing.B) {
	dir, _ := storeCurrent(b)
	for b.Loop() {
		if _, err := Stored(dir); err != nil {
			b.Fatal(err)
		}
	}
}
