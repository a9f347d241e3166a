package module

import (
	"context"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/model/field"
	"github.com/wikitab/wikitab/internal/model/record"
)

var harbourPage = Input{URL: "https://example.org/port/", Document: record.Record{ID: "p", Kind: record.HTML, Body: []byte(`<title>Harbour</title>
<h1>News</h1><p class="lead">Abraham Lincoln went to Chicago on <b>May 3,</b> 1860 by <a href="barge" rel="more">barge</a>.</p>
<h2>Ships</h2><table><tr><th>Ship<th>Crates<tr><td>Tern<td>1,250<tr><td>Lark<td>320<tr><th>Total<td>1,570</table>`)}}

func TestExtractors(t *testing.T) {
	for found, want := range map[string]string{
		`doc.select_css("td:first-child, h1")`:                                                  "News|Tern|Lark",
		`doc.select_css("a, b", attribute="href")`:                                              "barge",
		`doc.select_css("p")[0].select_css("a")[0].attrs["rel"]`:                                "more",
		`doc.select_css("b")[0].html`:                                                           "<b>May 3,</b>",
		`doc.extract(DateExtractor())`:                                                          "1860-05-03",
		`doc.extract(DateExtractor(), "03/08/06", order="dmy")`:                                 "2006-08-03",
		`doc.extract(DateExtractor("%d %b"), "on 3 May", base="2018-01-01")`:                    "2018-05-03",
		`doc.extract(HyperlinkExtractor(), doc.select_css(".lead"))`:                            "https://example.org/port/barge",
		`doc.extract(HTMLMetadataExtractor())[0].select_segments("$.title")`:                    "Harbour",
		`doc.extract(HTMLContentExtractor("strict"), doc.select_css("p"))`:                      "Abraham Lincoln went to Chicago on May 3, 1860 by barge.",
		`doc.extract(HTMLContentExtractor(), doc.select_css("h1"), strategy=Strategy.ALL_TEXT)`: "News",
		`[Strategy.MAIN_CONTENT_STRICT, Strategy.MAIN_CONTENT_RELAXED]`:                         "strict|relaxed",
		`[k for k in ["title", "meta", "rdfa"] if k in doc.extract(HTMLMetadataExtractor(), extract_title=True, extract_meta=False, extract_microdata=True)[0].value]`: "title|rdfa",
		`doc.extract(TableExtractor())[0].select_segments("$.rows[*].Crates")`:                                                                                         "1,250|320",
		`doc.extract(TableExtractor(), doc.select_css("table"))[0].value["headers"]`:                                                                                   "Ship|Crates",
		`[e.tag + e.value for e in doc.extract(EntityExtractor(), doc.select_css("p"))]`:                                                                               "personAbraham Lincoln|locationChicago",
		`doc.extract(EntityExtractor("location"), doc.select_css("p"))`:                                                                                                "Chicago",
	} {
		t.Run(found, func(t *testing.T) {
			result, err := processing(t, `doc.kg.add_value("text", `+found+")").Run(t.Context(), harbourPage)
			check(t, err)
			wantTexts(t, result.Values, want)
		})
	}
}

// barges is a linker that knows one word. Its text is its version.
type barges string

func (b barges) Version() string { return string(b) }

func (barges) Link(_ context.Context, text string) ([]Link, error) {
	at := strings.Index(text, "barge")
	return []Link{{at, at + len("barge"), "https://example.org/Barge"}}, nil
}

func TestLinks(t *testing.T) {
	project := files{"modules/em_t.star": "links = LinkExtractor()\ndef process_document(doc):\n  doc.kg.add_value('link', doc.extract(links))"}.write(t)
	m := loadOne(t, project, Env{Fields: testEnv.Fields, Linker: barges("1")})
	result, err := m.Run(t.Context(), harbourPage)
	check(t, err)
	want := field.Value{
		Field: "link", Text: "https://example.org/Barge", Extractor: "html_content > link", Path: "$.raw_content", Start: 55, End: 60,
		Context: "went to Chicago on May 3, 1860 by barge. Ships Ship Crates Tern 1,250 Lark 320", Match: field.Span{Start: 34, End: 39},
	}
	if len(result.Values) != 1 || result.Values[0] != want {
		t.Errorf("values are %+v", result.Values)
	}
	if m.Version() == loadOne(t, project, Env{Fields: testEnv.Fields, Linker: barges("2")}).Version() {
		t.Error("another linker gives the same version")
	}
}

func TestRowsAsChildren(t *testing.T) {
	result, err := processing(t, `children = [doc.child(row) for row in doc.extract(TableExtractor())[0].select_segments("$.rows[*]")]
for child in children:
  child.kg.add_value("count", key="Crates")
  child.store(True, "seen")
return children`).Run(t.Context(), harbourPage)
	check(t, err)
	if len(result.Children) != 2 {
		t.Fatalf("children are %+v", result.Children)
	}
	want := field.Value{Field: "count", Text: "1250", Extractor: "table", Path: "$.raw_content"}
	if c := result.Children[0]; c.ID != "p-t-1" || string(c.Body) != `{"Crates":"1,250","Ship":"Tern","seen":true}` || c.Values[0] != want {
		t.Errorf("the first child is %s %s %+v", c.ID, c.Body, c.Values)
	}
}

func TestContextPointsAtTheMatch(t *testing.T) {
	const text = "  Ulm,\n é  New\n Ulm, Ulm"
	context, match := around(text, strings.Index(text, "New"), strings.LastIndex(text, ","))
	if got := context[:match.Start] + "[" + context[match.Start:match.End] + "]" + context[match.End:]; got != "Ulm, é [New Ulm], Ulm" {
		t.Errorf("the context is %q", got)
	}
}
