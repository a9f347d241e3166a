package ontology

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/column"
	"github.com/wikitab/wikitab/internal/read/wikihtml"
	"github.com/wikitab/wikitab/internal/testkit/pagetest"
)

// firstColumn makes a Column of the first column of a table, whose rows are written as for pagetest.
func firstColumn(t *testing.T, lang, section string, rows ...string) Column {
	t.Helper()
	rows[0] = "! " + rows[0]
	p, err := wikihtml.Parse([]byte(pagetest.Table(rows...)), "Page", "en")
	if err != nil {
		t.Fatal(err)
	}
	p.Language = lang
	columns := column.Read(p, p.Tables[0])
	about := Column{Lang: lang, Section: section, Header: columns[0].Key, Hints: columns[0].Hints, Values: ProfileOf(&columns[0])}
	for _, other := range columns[1:] {
		about.Neighbours = append(about.Neighbours, other.Key)
	}
	return about
}

// verdict is the first suggestion, or "none" if it is weak.
func verdict(found []Suggestion) string {
	if len(found) == 0 || found[0].Strength == Weak {
		return "none"
	}
	return found[0].Strength.String() + " " + found[0].Property.Name
}

func TestSuggestForPages(t *testing.T) {
	for _, c := range []struct{ lang, section, header, row, want string }{
		{"en", "Club", "Club|Season", "[[Larks]]|2001–02", "strong team"},
		{"en", "Regular season", "GP|Team|Year|PPG", "71|[[Larks]]|1997|7.6", "strong numberOfMatches"},
		{"en", "Regular season", "RPG|Team|Year|PPG", "1.9|[[Larks]]|1997|7.6", "none"},
		{"en", "Regular season", "FG%|Team|Year|PPG", ".417|[[Larks]]|1997|7.6", "none"},
		{"en", "Results", "Result|Opponent|Date", "W 3–1|[[Larks]]|4 March 1961", "none"},
		{"en", "Film", "Director|Year|Film", "[[Ana Brill]]|1999|[[Ebb]]", "strong director"},
		{"en", "Squad", "Date of birth (age)|Player", "4 March 1961 (aged 20)|[[Ana Brill]]", "strong birthDate"},
		{"en", "List", "Founded|Name", "1901|Elm", "strong foundingYear"},
		{"en", "List", "Founded|Name", "4 March 1901|Elm", "strong foundingDate"},
		{"en", "List", "Team|Points", "Larks|3", "none"}, // without links it would give no dbo: triple
		{"en", "List", "Date (of death)|Name", "4 March 1961|Ida", "fair date"},
		{"en", "List", "Population %|Name", "12|Elm", "fair populationTotal"},
		{"en", "Finals", "Party|Party|Year", "[[Harbour]]|[[Meadow]]|1999", "fair party"},
		{"en", "Results", "Country|Athlete", "[[Norland]]|[[Ana Brill]]", "fair country"},
		{"de", "Länder", "Fläche in km²|Land|Einwohner", "70.541|[[Bayern]]|13.248.928", "strong areaTotal"},
		{"pt", "Clubes", "Equipe|Ano", "[[Alva]]|2001", "strong team"},
		{"it", "Comuni", "Abitanti|Comune", "12.400|[[Valdoro]]", "strong populationTotal"},
		{"sv", "Orter", "Folkmängd|Ort", "12 400|[[Alva]]", "fair populationTotal"}, // no glossary: only infoboxes know it
	} {
		about := firstColumn(t, c.lang, c.section, c.header, c.row)
		found := Default().Suggest(about)
		if got := verdict(found); got != c.want {
			t.Errorf("%s in %s: %s, want %s", c.header, c.section, got, c.want)
		}
		strong, ok := Default().Strong(about)
		if ok != strings.HasPrefix(c.want, "strong") || ok && strong != found[0] {
			t.Errorf("%s: Strong gives %v, %v", c.header, strong, ok)
		}
		if slices.ContainsFunc(found, func(s Suggestion) bool { return s.Reason == "" }) {
			t.Errorf("%s: a suggestion has no reason", c.header)
		}
	}
}

func TestAPlaceThatIsTheRowIsNotStrong(t *testing.T) {
	for want, rows := range map[string][]string{
		"fair city":   {"City|Population", "[[Elm]]|100", "[[Ash]]|200"},
		"strong city": {"City|School", "[[Elm]]|North", "[[Elm]]|South"},
	} {
		if got := verdict(Default().Suggest(firstColumn(t, "en", "List", rows...))); got != want {
			t.Errorf("%v: %s", rows, got)
		}
	}
}

func TestAListingIsStrongOnlyWithTheWholeHeaderAndFittingValues(t *testing.T) {
	for _, c := range [][]string{
		{"City", "Country|City", "12|Paris", "15|Lyon"}, {"Person", "Height rank|Name", "1|Ann Lee", "2|Bo Ek"},
		{"Person", "Father's birth date|Name", "1920-01-01|Ann Lee"}, {"BaseballPlayer", "Power|Player", "80|Ann Lee", "70|Bo Ek"},
		{"City", "Capital|City", "yes|Paris", "no|Lyon"}, {"BasketballPlayer", "RPG|Player|PPG", "5.2|Ann Lee|9.1"},
	} {
		about := firstColumn(t, "en", "", c[1:]...)
		about.Class, about.Listing = c[0], true
		if strong, ok := Default().Strong(about); ok {
			t.Errorf("%v: %s is strong", c, strong.Property.Name)
		}
	}
}

func TestOwnVocabularyWinsByItsLabel(t *testing.T) {
	triples, err := rdf.ReadAll(strings.NewReader(`@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
		<http://example.org/accuracy> a <http://www.w3.org/2002/07/owl#DatatypeProperty> ; rdfs:label "FG%"@en ;
			rdfs:range <http://www.w3.org/2001/XMLSchema#decimal> .`), rdf.Turtle, "")
	if err != nil {
		t.Fatal(err)
	}
	for header, want := range map[string]string{"FG%": "strong http://example.org/accuracy", "FG": "none"} {
		if got := verdict(Build(triples).Suggest(firstColumn(t, "en", "Playoffs", header+"|Team|Year", ".417|[[Larks]]|1997"))); got != want {
			t.Errorf("%s: %s", header, got)
		}
	}
}

func TestEachEvidenceCounts(t *testing.T) {
	first := func(about Column) string { return Default().Suggest(about)[0].Property.Name }
	listing := func(class string, rows ...string) Column {
		about := firstColumn(t, "en", "", rows...)
		about.Class, about.Listing = class, true
		return about
	}
	joined := firstColumn(t, "en", "Life", "With|Year", "[[Ana Brill]]|1999")
	joined.Joined = map[rdf.IRI]float64{rdf.DBO + "spouse": 0.9}
	for evidence, c := range map[string][2]string{
		"the class, a mountain": {first(listing("Mountain", "Height (m)|Name", "4,100|Elm", "3,900|Ash")), "elevation"},
		"the class, a person":   {first(listing("BasketballPlayer", "Height (m)|Name", "1.98|Ida", "2.06|Pell")), "height"},
		"the values alone":      {first(listing("Film", "X|Name", "English|Ebb", "French|Flow", "Hindi|Tide")), "language"},
		"an abbreviation":       {first(firstColumn(t, "en", "List", `<abbr title="Number of employees">Q</abbr>|Name`, "1,200|Elm")), "numberOfEmployees"},
		"the endpoint":          {first(joined), "spouse"},
	} {
		if c[0] != c[1] {
			t.Errorf("%s: %s, want %s", evidence, c[0], c[1])
		}
	}
}

func TestSuggestSection(t *testing.T) {
	career := []string{"Year", "Team", "GP", "PPG"}
	for _, c := range []struct {
		class, section string
		headers        []string
		want           string
	}{
		{"BasketballPlayer", "Regular season", career, "strong careerStation"},
		{"", "Regular season", career, "fair careerStation"},
		{"BasketballPlayer", "Summer league", career, "fair careerStation"},
		{"BasketballTeam", "Regular season", career, "none"},
		{"BasketballPlayer", "Awards", []string{"Year", "Award"}, "none"}, // a row is no dbo:Award
	} {
		about := Column{Lang: "en", Class: c.class, Section: c.section, Neighbours: c.headers}
		_, strong := Default().StrongSection(about)
		if got := verdict(Default().SuggestSection(about)); got != c.want || strong != strings.HasPrefix(got, "strong") {
			t.Errorf("%s of %s: %s, %v; want %s", c.section, c.class, got, strong, c.want)
		}
	}
}

func TestEmbeddedDataIsSmallAndNamesRealProperties(t *testing.T) {
	size := len(embeddedIndex)
	err := filepath.WalkDir("../internal/advice/rank", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasSuffix(path, ".go") {
			return err
		}
		data, err := os.ReadFile(path)
		size += len(data)
		for line := range strings.Lines(string(data)) {
			fields := strings.Split(line, "\t")
			if !strings.HasSuffix(path, ".txt") || len(fields) < 2 || line[0] == '#' || fields[0] == "topic" || fields[0] == "both" || fields[0] == "none" {
				continue
			}
			name := fields[count.If(entry.Name() == "glossary.txt")]
			if resolved, _ := Default().Resolve(name, "en"); resolved.Property == nil {
				t.Errorf("%s: no property %s", path, name)
			}
		}
		return err
	})
	if err != nil || size >= 5_000_000 {
		t.Errorf("%d bytes, %v", size, err)
	}
}

// BenchmarkSuggest ranks the columns of real pages, as explore and the wizard do.
func BenchmarkSuggest(b *testing.B) {
	paths, _ := filepath.Glob(filepath.Join(os.Getenv("WIKITAB_CORPUS"), "wtq", "pages", "[A-C]*.html"))
	if len(paths) == 0 {
		b.Skip("WIKITAB_CORPUS is not set")
	}
	var all []Column
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			b.Fatal(err)
		}
		p, err := wikihtml.Parse(data, "Page", "en")
		if err != nil {
			b.Fatal(err)
		}
		for _, table := range p.Tables {
			var headers []string
			for _, c := range table.Columns {
				headers = append(headers, c.Key)
			}
			for _, c := range column.Read(p, table) {
				all = append(all, Column{Lang: "en", Class: "Person", Section: table.Section.Key(), Header: c.Key, Hints: c.Hints, Neighbours: headers, Values: ProfileOf(&c)})
			}
		}
	}
	for i := 0; b.Loop(); i++ {
		Default().Suggest(all[i%len(all)])
	}
}

func TestAHeaderIsTranslatedWordByWord(t *testing.T) {
	for header, want := range map[string]string{"Anno demolizione": "demolitionYear", "Data demolizione": "demolitionDate"} {
		got := Default().Suggest(Column{Lang: "it", Class: "Building", Header: header, Listing: true})
		if got[0].Property.Name != want {
			t.Errorf("%s is first %s, want %s", header, got[0].Property.Name, want)
		}
	}
}

func TestASongsTitleIsNotFilledInAsTheRows(t *testing.T) {
	column := Column{Lang: "en", Section: "Discography", Header: "Song title", Neighbours: []string{"Year", "Album"}, Values: Profile{Texts: 9}}
	if strong, ok := Default().Strong(column); ok {
		t.Errorf("got %s, though the rows may be albums", strong.Property.Name)
	}
}

func TestThePartsOfAnItem(t *testing.T) {
	links := Profile{Resources: 9}
	for _, c := range []struct {
		column   Column
		property string
		strength Strength
	}{
		{Column{Section: "Novels", Header: "(year)", Values: Profile{Years: 9}}, "year", Strong},
		{Column{Section: "Novels", Header: "(isbn)", Values: Profile{Texts: 9}}, "isbn", Strong},
		{Column{Section: "Albums", Header: "(item)", Values: links}, "album", Fair},
		{Column{Section: "Team", Header: "(item)", Values: links}, "team", Weak},
	} {
		c.column.Lang = "en"
		if got := Default().Suggest(c.column)[0]; got.Property.Name != c.property || got.Strength != c.strength {
			t.Errorf("%s under %s: %s, %s", c.column.Header, c.column.Section, got.Property.Name, got.Strength)
		}
	}
}
