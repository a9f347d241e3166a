package store

import (
	"database/sql"
	"errors"
	"fmt"
	"iter"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/wikitab/wikitab/internal/model/field"
	"github.com/wikitab/wikitab/internal/model/record"
	"github.com/wikitab/wikitab/internal/read/files"
)

type fixture struct {
	*Store
	t *testing.T
}

func must[Result any](result Result, err error) Result {
	if err != nil {
		panic(err)
	}
	return result
}

func same[Value any](t *testing.T, got, want Value) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func fails(t *testing.T, err error, phrase string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), phrase) {
		t.Errorf("got %v, want an error with %q", err, phrase)
	}
}

func newFixture(t *testing.T) fixture {
	t.Parallel()
	l := must(Create(t.Context(), filepath.Join(t.TempDir(), "odd ?#% name", "wikitab.db")))
	t.Cleanup(func() { same(t, l.Close(), nil) })
	return fixture{l, t}
}

func read(name, text string) iter.Seq2[record.Record, error] {
	return files.Read(name, strings.NewReader(text), files.Options{})
}

func (f fixture) add(name, text string) Added {
	return must(f.Add(f.t.Context(), Addition{Dataset: NameFor(name), File: name}, read(name, text)))
}

func (f fixture) batches(dataset string) []Batch { return must(f.Batches(f.t.Context(), dataset, 0)) }

func (f fixture) all(dataset string) (documents []record.Record) {
	for _, batch := range f.batches(dataset) {
		documents = append(documents, must(f.Load(f.t.Context(), batch))...)
	}
	return documents
}

func numbered(rows int) string {
	text := []byte("name,size\n")
	for i := range rows {
		text = fmt.Appendf(text, "item %d,%d\n", i, i)
	}
	return string(text)
}

func TestAddingAgain(t *testing.T) {
	f := newFixture(t)
	const twice = "name,town\nAda,Ulm\nAda,Ulm\nBo,Graz\n"
	same(t, f.add("a.csv", twice), Added{New: 3})
	same(t, f.add("a.csv", twice), Added{Known: 3})
	rows := f.all("a")
	same(t, rows[1].ID, rows[0].ID+"-2")
	same(t, rows[2], record.Record{Dataset: "a", ID: rows[2].ID, Kind: record.Row, File: "a.csv", Line: 4,
		Table: &record.Table{Headers: []string{"name", "town"}}, Cells: []string{"Bo", "Graz"}})

	const shorter = "name,town\nBo,Graz\nCy,Linz\n"
	same(t, must(f.Add(t.Context(), Addition{Dataset: "a", File: "a.csv", Policy: Keep}, read("a.csv", shorter))), Added{New: 1, Known: 1, Lacking: 2})
	same(t, len(f.all("a")), 4)
	same(t, f.add("a.2.csv", "name,town\nAda,Ulm\n"), Added{Known: 1}) // which another file now vouches for
	same(t, f.add("a.csv", shorter), Added{Known: 2, Removed: 1})
	rows = f.all("a")
	same(t, []any{len(rows), rows[1].Cells[0], rows[1].Line}, []any{3, "Bo", 2})
}

func TestObjectsReplaceByID(t *testing.T) {
	f := newFixture(t)
	const lines = `{"doc_id":"x/1","n":1}` + "\n" + `{"doc_id":"y","n":2}` + "\n" + `{"doc_id":"x/1","n":3}`
	same(t, f.add("a.jl", lines), Added{New: 2, Repeated: 1})
	same(t, f.add("a.jl", lines), Added{Known: 2, Repeated: 1})
	same(t, f.add("a.more.jl", `{"doc_id":"y","n":4}`), Added{Replaced: 1})
	same(t, len(f.all("a")), 2)
	for reference, want := range map[string]string{"x/1": `"n":3`, "a/x/1": `"n":3`, "x": `"n":3`, "a/y": `"n":4`} {
		if doc, _, err := f.Document(t.Context(), reference); !strings.Contains(string(doc.Body), want) {
			t.Errorf("%s: %s, %v", reference, doc.Body, err)
		}
	}
	f.add("b.jl", `{"doc_id":"y"}`)
	_, _, err := f.Document(t.Context(), "y")
	fails(t, err, "a/y, b/y")
	_, _, err = f.Document(t.Context(), "z")
	same(t, errors.Is(err, ErrNotFound), true)
}

func TestFileGoesInWholeOrNotAtAll(t *testing.T) {
	f := newFixture(t)
	_, err := f.Add(t.Context(), Addition{Dataset: "a", File: "a.csv"}, func(yield func(record.Record, error) bool) {
		read("a.csv", numbered(2500))(yield)
		yield(record.Record{}, errors.New("cut short"))
	})
	fails(t, err, "cut short")
	same(t, must(f.Datasets(t.Context())), nil)
}

func TestLimits(t *testing.T) {
	f := newFixture(t)
	f.add("rows.csv", numbered(2500))
	batches := f.batches("rows")
	same(t, []any{len(batches), batches[2].Len, batches[2].Table}, []any{3, 500, batches[0].Table})
	for _, limit := range []int{0, 1001} {
		same(t, f.SetLimit(t.Context(), "rows", limit), nil)
		same(t, len(f.all("rows")), limit)
	}
	same(t, must(f.Batches(t.Context(), "rows", 7))[0].Len, 7)
	same(t, must(f.Datasets(t.Context())), []Dataset{{"rows", 2500, 2500, 1001, []string{"rows.csv"}}})
	fails(t, f.Remove(t.Context(), "rowz"), "did you mean rows?")
}

func TestOutcomes(t *testing.T) {
	f := newFixture(t)
	f.add("a.csv", numbered(2))
	rows := f.all("a")
	value := []field.Value{{Field: "town", Text: "Ulm", Extractor: "glossary", Path: "$.a", Start: 1, End: 4, Context: " Ulm "}}
	full := Outcome{"v1", record.Result{Selected: true, Stored: []byte(`{"a":1}`), Values: value,
		Children: []record.Child{{ID: "c", Body: []byte(`{}`), Values: value}}}}
	batch, article := f.batches("a")[0], Page("Ulm", "https://en.wikipedia.org/wiki/Ulm")
	same(t, f.Put(t.Context(),
		Change{Batch: batch, Step: "one", Put: map[string]Outcome{rows[0].ID: full, rows[1].ID: full, "gone": full}},
		Change{Batch: batch, Step: "two", Put: map[string]Outcome{rows[0].ID: {Stamp: "v2"}}},
		Change{Batch: article, Step: "one", Put: map[string]Outcome{"Ulm": full}},
		Change{Batch: batch, Step: "one", Drop: []string{rows[1].ID}}), nil)
	same(t, must(f.Outcomes(t.Context(), batch)), Outcomes{"one": {rows[0].ID: full}, "two": {rows[0].ID: {Stamp: "v2"}}})
	same(t, must(f.Outcomes(t.Context(), article)), Outcomes{"one": {"Ulm": full}})
	same(t, f.KeepSteps(t.Context(), []string{"two"}), nil)
	same(t, must(f.Outcomes(t.Context(), article)), Outcomes{})
	same(t, len(must(f.Outcomes(t.Context(), batch))), 1)

	same(t, f.Remove(t.Context(), "a"), nil)
	var left int
	same(t, f.db.QueryRow("SELECT (SELECT count(*) FROM results) + (SELECT count(*) FROM blocks)").Scan(&left), nil)
	same(t, left, 0)
}

func TestOtherFilesAreLeftAlone(t *testing.T) {
	for statement, want := range map[string]string{
		"CREATE TABLE mine (a)": "not a wikitab store",
		fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = 99", applicationID): "format 99",
	} {
		path := filepath.Join(t.TempDir(), "wikitab.db")
		_, err := Open(t.Context(), path)
		fails(t, err, "wikitab add")
		same(t, len(must(os.ReadDir(filepath.Dir(path)))), 0)
		db := must(sql.Open("sqlite", path))
		must(db.Exec(statement))
		same(t, db.Close(), nil)
		before := must(os.ReadFile(path))
		_, err = Create(t.Context(), path)
		fails(t, err, want)
		same(t, must(os.ReadFile(path)), before)
	}
}

func TestWritersWaitForEachOther(t *testing.T) {
	path := filepath.Join(t.TempDir(), "wikitab.db")
	var writers errgroup.Group
	for i := range 6 {
		writers.Go(func() error {
			l, err := Create(t.Context(), path)
			if err != nil {
				return err
			}
			_, err = l.Add(t.Context(), Addition{Dataset: "a", File: fmt.Sprint(i)}, read("a.csv", numbered(500*(i+1))))
			return errors.Join(err, l.Close())
		})
	}
	same(t, writers.Wait(), nil)
	l := must(Open(t.Context(), path))
	same(t, must(l.Datasets(t.Context()))[0].Documents, 3000)
	same(t, l.Close(), nil)
}

func TestNoDatasetIsCalledAll(t *testing.T) {
	for _, name := range []string{"all", "All", "ALL"} {
		fails(t, CheckName(name), "stands for all")
		same(t, NameFor("in/"+name+".csv"), name+"_data")
	}
	same(t, []any{NameFrom("(all)"), CheckName("all_data")}, []any{"all_data", nil})
}
