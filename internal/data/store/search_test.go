package store

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/data/search"
	"github.com/wikitab/wikitab/internal/model/field"
	"github.com/wikitab/wikitab/internal/model/record"
)

func (f fixture) try(line string) (Found, error) {
	q := ParseQuery(Split(line))
	q.Limit = 100
	return f.Search(f.t.Context(), q)
}

func (f fixture) find(line string) Found { return must(f.try(line)) }

func (f fixture) headings(line string) string {
	var headings []string
	for _, e := range f.find(line).Hits {
		headings = append(headings, e.Heading())
	}
	slices.Sort(headings)
	return strings.Join(headings, "; ")
}

const shop = `Name,Kind of thing,Price,Since
Crème brûlée,Food,"1,200.50",4 March 2016
New York map,Paper,10,2015-12-31
York new town,paper,20,2016-07-01T10:00:00Z
東京都の地図,Paper,-3,2017
Straße,Food,n/a,
`

func TestQueries(t *testing.T) {
	f := newFixture(t)
	f.add("shop.csv", shop)
	f.add("news.jl", `{"raw_content":"<title>Flood</title><p id=hidden>Rain in <b>York</b>","tags":["wet","cold"],"deep":{"a":[{"b":"otter"}]},"n":1.5}`)
	for line, want := range map[string]string{
		"CREME brulee": "Crème brûlée", "strasse": "Straße", "京都": "東京都の地図", "都京": "",
		"york": "Flood; New York map; York new town", `"new york"`: "New York map", `"york ne*"`: "York new town", `"map paper"`: "", "bru*": "Crème brûlée",
		"york dataset=news": "Flood", "hidden": "", "otter": "Flood", "tags=cold n>1": "Flood",
		"price=10..20": "New York map; York new town", "price>10": "Crème brûlée; York new town", "price<0": "東京都の地図", "price=1200.5": "Crème brûlée",
		"price=n/a": "Straße", "price>=10 price<20": "New York map", "price=10 price=20": "New York map; York new town",
		"since=2016": "Crème brûlée; York new town", "since=2016-04..": "York new town; 東京都の地図", "since<2016": "New York map", "since=..2016-03": "Crème brûlée; New York map",
		`"Kind of thing"=food`: "Crème brûlée; Straße", "kind_of_thing=fo*": "Crème brûlée; Straße", `name="new york map"`: "New York map",
	} {
		if got := f.headings(line); got != want {
			t.Errorf("%s: got %q, want %q", line, got, want)
		}
	}
	same(t, f.find("dataset=shop").Facets, []Facet{{"dataset", []FacetValue{{"shop", 5}}}, {"Kind of thing", []FacetValue{{"Paper", 3}, {"Food", 2}}}})
	// Nothing is offered that the hits lack, or that does not repeat among them.
	alone := f.find("strasse")
	same(t, []int{len(alone.Facets), len(alone.Ranges), len(f.find("map").Ranges)}, []int{1, 0, 2})
	for line, why := range map[string]string{
		"yokr": "did you mean york?", `"map new"`: "never one after the other", "york strasse": "give 3 hits", "kindofthing=Fod": "did you mean Food?", "+++": "letters and digits",
	} {
		fails(t, errors.New(f.find(line).Why), why)
	}
	for line, why := range map[string]string{"prize=1": "did you mean Price?", "price>cheap": "no number or date", "dataset=shoe": "did you mean shop?"} {
		_, err := f.try(line)
		fails(t, err, why)
	}
}

// checkQuery wants any text to find something, or to be told why not.
func (f fixture) checkQuery(line string) {
	found, err := f.try(line)
	if _, isQuery := errors.AsType[QueryError](err); !isQuery && (err != nil || found.Total == 0 && found.Why == "") {
		f.t.Errorf("%q: %v, and no reason", line, err)
	}
	filter := Filter{"a " + line + "z", "=", line}
	same(f.t, ParseQuery(Split(filter.String())).Filters, []Filter{filter})
}

func TestAnyTextIsAQuery(t *testing.T) {
	f := newFixture(t)
	f.add("shop.csv", shop)
	parts := []string{`"`, "*", " ", "=", "<", ">", "..", "(", "NEAR", "OR", "-", ":", "^", "price", "york", "1", "é", "\u0301", "\xff", "\x00", "京", "½", "ŀ", "'"}
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		var line string
		for range random.IntN(7) {
			line += parts[random.IntN(len(parts))]
		}
		f.checkQuery(line)
	}
}

func FuzzQuery(f *testing.F) {
	for _, line := range []string{`"york ne*" CRÈME 京都`, "price=10..20 price>=1e3", `since=2016-04.. "Kind of thing"=fo* dataset=shop`} {
		f.Add(line)
	}
	l := must(Create(f.Context(), filepath.Join(f.TempDir(), "wikitab.db")))
	f.Cleanup(func() { _ = l.Close() })
	must(l.Add(f.Context(), Addition{Dataset: "shop", File: "shop.csv"}, read("shop.csv", shop)))
	f.Fuzz(func(t *testing.T, line string) { fixture{l, t}.checkQuery(line) })
}

func TestFiltersNarrowAndFacetsAreExact(t *testing.T) {
	f := newFixture(t)
	f.add("Alabama.csv", "name,pld,end,fee,rank,note\n"+
		"a,3,2019-01,*,3=,✓\nb,3,2019-01-05,A1*,1,\"two\nlines\"\nc,45,1995-09-10,A1,2,“so”\nd,47,1995-10-01,A1*,4,\"75,000\"\n")
	f.add("other.csv", "name,size\ne,75000\n")
	for line, want := range map[string]string{
		"pld=3 pld=40..50": "", "pld=3..45 pld=40..50": "c", "pld==3 pld==45": "", "pld=3 pld=45": "a; b; c",
		"end=2019-01": "a; b", "end==2019-01": "a", "fee=*": "a; b; c; d", "fee==*": "a", "fee=A1*": "b; c; d", "fee==A1*": "b; d",
		`note=="two lines"`: "b", `note=="“so”"`: "c", "end=01/09/1995..30/09/1995": "c", "end=09/01/1995..09/30/1995": "c",
		"75,000": "d; e", "3=": "a; b", "✓": "a", "dataset=ALABAMA 45": "c", "dataset=ALABAMA name=e": "", "e dataset=ALABAMA": "",
		`"two pld=3`: "b", `note="two lines`: "b", "“two lines”": "b", "„lines two“": "", "note=“two lines” b": "b",
		strings.Repeat("a ", 40) + "b": "",
	} {
		if got := f.headings(line); got != want {
			t.Errorf("%s: got %q, want %q", line, got, want)
		}
	}
	for line, why := range map[string]string{
		"pld=abc..x": "cannot be read", "pld=50..40": "backwards", "end=2019..2018-05": "backwards",
		"end=01/02/1995..03/04/1995": "cannot be read", strings.Repeat("a ", mostTerms+1): "up to 500 terms",
	} {
		_, err := f.try(line)
		fails(t, err, why)
	}
}

func TestCSVHasAllHitsAsText(t *testing.T) {
	f := newFixture(t)
	f.add("a.csv", "Name,Sum\nlark one,=1+1\nowl,2\n")
	f.add("b.jl", `{"name":"lark two","tags":["x","y"]}`)
	var out strings.Builder
	same(t, f.WriteCSV(t.Context(), ParseQuery([]string{"lark"}), &out), nil)
	same(t, out.String(), "(name),Name,Sum,tags,(page),(dataset)\n"+
		"lark one,lark one,'=1+1,,\"a.csv, line 2\",a\nlark two,lark two,,\"x\ny\",\"b.jl, line 1\",b\n")
}

func TestCountsAcrossBatchesAreExact(t *testing.T) {
	f := newFixture(t)
	random := rand.New(rand.NewPCG(3, 4))
	text, want := []byte("words,size\n"), 0
	for range 3500 {
		a, b, size := random.IntN(3), random.IntN(900), random.IntN(100)
		text = fmt.Appendf(text, "a%d b%d,%d\n", a, b, size)
		if a == 1 && fmt.Sprint(b)[0] == '7' && size >= 20 {
			want++
		}
	}
	f.add("a.csv", string(text))
	same(t, f.find(`"a1 b7*" size=20..`).Total, want)
	same(t, must(f.Search(t.Context(), Query{Offset: 1500, Limit: 2})).Hits[1].Line, 1503)
}

func TestValuesOfSteps(t *testing.T) {
	f := newFixture(t)
	f.add("shop.csv", shop)
	same(t, f.SetFields(t.Context(), []field.Field{{Name: "town", Type: field.Text, Facet: true}}), nil)
	id := f.all("shop")[1].ID
	put := func(town string) {
		values := []field.Value{{Field: "town", Text: town, Extractor: "glossary"}, {Field: "town", Text: town}}
		result := record.Result{Values: values, Children: []record.Child{{ID: id + "/1", Body: []byte(`{"part":"legend"}`)}}}
		same(t, f.Put(t.Context(), Change{Batch: f.batches("shop")[0], Step: "em_a", Put: map[string]Outcome{id: {"v", result}}},
			Change{Batch: Page("Danube", "https://example.org/Danube"), Step: "em_a", Put: map[string]Outcome{"Danube": {"v", record.Result{Values: values}}}}), nil)
	}
	put("Ulm")
	put("Graz")
	same(t, f.headings("ulm"), "")
	same(t, f.headings("town=graz"), "Danube; New York map")
	// Removing the row before it moves the document, and its values must follow.
	must(f.Add(t.Context(), Addition{Dataset: "shop", File: "shop.csv", Policy: Remove}, read("shop.csv", strings.Replace(shop, "Crème", "Tarte", 1))))
	found := f.find("map graz")
	same(t, found.Hits[0].Values[4], Value{Value: field.Value{Field: "town", Text: "Graz", Extractor: "glossary"}, Step: "em_a"})
	same(t, slices.ContainsFunc(found.Facets, func(f Facet) bool { return f.Field == "town" && f.Values[0] == FacetValue{"Graz", 1} }), true)
	child := f.find("legend").Hits[0]
	same(t, []string{child.Parent, child.Source()}, []string{id, "shop.csv, line 3"})
	same(t, must(f.Entry(t.Context(), child.Reference)), child)
}

func TestTheWholeSheetIsEvidence(t *testing.T) {
	f := newFixture(t)
	text := "name,day,size\nfirst,03/04/2021,\"1,250\"\n" + strings.Repeat("other,,\n", 2*batchEntries)
	found := func() []string { return []string{f.headings("day=2021-04"), f.headings("size=1.2..1.3")} }
	f.add("a.csv", text)
	same(t, found(), []string{"", ""})
	f.add("a.csv", text+"last,25/12/2020,\"7,5\"\n")
	same(t, found(), []string{"first", "first"})
	must(f.Add(t.Context(), Addition{Dataset: "a", File: "a.csv", Policy: Remove}, read("a.csv", text)))
	same(t, found(), []string{"", ""})
}

func TestMonthsAreNoSeasons(t *testing.T) {
	f := newFixture(t)
	f.add("a.csv", "name,month\na,2011-11\nb,2011-12\nc,2012-01\n")
	same(t, f.headings("month=2011-12..2012-01"), "b; c")
}

func TestOnlyTextsAreReadInTheLocale(t *testing.T) {
	f := newFixture(t)
	path := filepath.Join(t.TempDir(), "settings.yaml")
	same(t, os.WriteFile(path, nil, 0o666), nil)
	reads := 0
	for range 2 {
		same(t, f.FollowLocale(t.Context(), path, func() (search.Locale, error) {
			reads++
			return search.Locale{Language: "pt"}, nil
		}), nil)
	}
	same(t, reads, 1)
	f.add("a.jl", `{"name":"a","size":2.125,"day":"4 de março de 2016"}`+"\n"+`{"name":"b","size":"12.400 km"}`)
	same(t, []string{f.headings("size<3"), f.headings("size>1.000"), f.headings("day=2016-03-04")}, []string{"a", "b", "a"})
}

func TestPassages(t *testing.T) {
	q := ParseQuery([]string{"new york", "york", "cafe*"})
	same(t, q.Mark("New  York's Cafés"), []Piece{{"New  York", true}, {"'s ", false}, {"Cafés", true}})
	same(t, q.Passage(strings.Repeat("far ", 99)+"York"+strings.Repeat("\naway", 99), 24), "… far York away away away …")
}

func TestDeclaredFieldHidesColumn(t *testing.T) {
	f := newFixture(t)
	f.add("a.csv", "Port,n\nHolland,1\nLisbon,2\n")
	same(t, f.SetFields(t.Context(), []field.Field{{Name: "port", Type: field.Text, Facet: true}}), nil)
	result := record.Result{Values: []field.Value{{Field: "port", Text: "Netherlands"}}}
	same(t, f.Put(t.Context(), Change{Batch: f.batches("a")[0], Step: "em_a", Put: map[string]Outcome{f.all("a")[0].ID: {"v", result}}}), nil)
	same(t, f.find("").Facets[1], Facet{"port", []FacetValue{{"Lisbon", 1}, {"Netherlands", 1}}})
	same(t, []int{f.find("port=holland").Total, f.find("holland").Total, must(f.Fields(t.Context()))[0].Values}, []int{0, 1, 2})
	same(t, f.KeepSteps(t.Context(), nil), nil)
	same(t, f.find("port=holland").Total, 1)
}

func TestAColumnOfLongTextsAlone(t *testing.T) {
	f := newFixture(t)
	f.add("a.csv", "Story,n\n"+strings.Repeat("harbour ", 200)+",1\n")
	same(t, f.find("harbour").Total, 1)
}

func TestSmallBatchesShareSegments(t *testing.T) {
	f := newFixture(t)
	ctx := t.Context()
	add := func(name, text string) {
		must(f.Add(ctx, Addition{Dataset: "a", File: name, More: true, Policy: Remove}, read(name, text)))
	}
	for i := range 30 {
		add(fmt.Sprint(i, ".html"), fmt.Sprintf("<title>Page %d</title><p>lark n%[1]d", i))
		var values []field.Value
		if i%2 == 0 {
			values = []field.Value{{Field: "bird", Text: fmt.Sprint("owl w", i)}}
		}
		title := fmt.Sprint("Article ", i)
		same(t, f.Put(ctx, Change{Batch: Page(title, ""), Step: "em_a", Put: map[string]Outcome{title: {"v", record.Result{Values: values}}}}), nil)
	}
	add("3.html", "<title>New</title><p>lark") // which the search must index
	same(t, []string{f.headings("n3"), f.headings("n4"), f.headings("new lark"), f.headings("w4")}, []string{"", "Page 4", "New", "Article 4"})
	same(t, []any{f.find("").Total, f.find("n29").Hits[0].File}, []any{45, "29.html"})
	same(t, must(fetch(ctx, f.Store, func(t tx) (int64, error) { return t.number("SELECT count(*) FROM segments") })), 2)

	// Each file is its own evidence for the decimal mark.
	add("de.csv", "size;x\n1.250,5;a\n2,125;b\n")
	add("en.csv", "size;x\n1,250.5;c\n2,125;d\n")
	same(t, []string{f.headings("size<3"), f.headings("size>2000")}, []string{"b", "d"})
}
