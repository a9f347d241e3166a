package infer

import (
	"slices"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/advice/things"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/column"
	"github.com/wikitab/wikitab/internal/read/wikihtml"
	"github.com/wikitab/wikitab/internal/testkit/pagetest"
	"github.com/wikitab/wikitab/ontology"
)

// strongClaims gives the lines that --auto would say of a table, sorted and joined by "; ".
func strongClaims(t *testing.T, language, title, heading string, rows ...string) string {
	t.Helper()
	html := pagetest.Article("<h2>" + heading + "</h2>" + pagetest.Table(rows...))
	page, err := wikihtml.Parse([]byte(html), title, wiki.Chapter(language))
	if err != nil {
		t.Fatal(err)
	}
	judge := things.New(ontology.Default(), language)
	table := Table{Table: page.Tables[0], Typed: column.Read(page, page.Tables[0]), Document: page}
	table.Topic = func() things.Topic { return judge.Topic(page) }
	proposal := New(ontology.Default(), language).Propose(table, judge.ForPage(0), ontology.Strong)
	if proposal == nil {
		return ""
	}
	var lines []string
	for _, claim := range proposal.Claims {
		if claim.Reason == "" {
			t.Errorf("%s has no reason", claim.String())
		}
		lines = append(lines, claim.String())
	}
	slices.Sort(lines)
	return strings.Join(lines, "; ")
}

func TestStrongClaims(t *testing.T) {
	for _, c := range []struct {
		name, language, title, heading string
		rows                           []string
		want                           string
	}{
		{"names tell a person, and the header a relation", "en", "Velmar Trust", "Trustees", []string{
			"! Name|Party", "[[John Oster]]|[[Velmar Labour Party]]", "[[Mary Brill]]|[[Velmar Green Party]]",
			"[[Peter Saltby]]|[[Velmar Liberal Party]]"},
			"name a Person; name party party; party a PoliticalParty"},
		{"a city is the stadium's", "en", "Velmar Cup", "Finals", []string{
			"! Year|Stadium|City", "1990|[[Elm Stadium]]|[[Saltby, Ohio]]", "1991|[[Oak Stadium]]|[[Neap, Texas]]",
			"1992|[[Ash Stadium]]|[[Oster, Iowa]]"},
			"city a Settlement; stadium a Stadium; stadium location city"},
		{"where a team lodged is not where it is from", "en", "Velmar Cup", "Lodgings", []string{
			"! Team|Hotel|City", "[[Elm F.C.]]|Ritz|[[Saltby, Ohio]]", "[[Oak F.C.]]|Grand|[[Neap, Texas]]",
			"[[Ash F.C.]]|Plaza|[[Oster, Iowa]]"},
			"city a Settlement; team a SoccerClub"},
		{"a country that changes is the occasion's", "en", "Velmar Open", "Visits", []string{
			"! Player|Country", "[[John Oster]]|[[France]]", "[[Mary Brill]]|[[Spain]]", "[[John Oster]]|[[Peru]]",
			"[[Peter Saltby]]|[[Italy]]", "[[Anna Neap]]|[[Chile]]"},
			"country a Country; player a Person"},
		{"the year of a production is not the play's", "en", "Mary Brill", "Work", []string{
			"! Title|Year", "[[Neap (musical)]]|2000", "[[Elm (musical)]]|2001", "[[Oak (musical)]]|2002"},
			"title a Musical"},
		{"a label tells that titles are of music", "en", "Velmar", "Releases", []string{
			"! Title|Label", "[[Songs of the Night]]|[[Elm Records]]", "[[Love Me Again]]|[[Oak Records]]", "[[The Last Goodbye]]|[[Ash Records]]"},
			"label a RecordLabel; title a MusicalWork; title recordLabel label"},
		{"a coach did not play for the team", "en", "List of Velmar League coaches", "Past", []string{
			"! Name|Team", "[[John Oster]]|[[Elm F.C.]]", "[[Mary Brill]]|[[Oak F.C.]]", "[[Peter Saltby]]|[[Ash F.C.]]"},
			"name a Person; team a SoccerClub"},
		{"a town in a story is none", "en", "List of cities in Velmar", "Fictional", []string{
			"! City|Story", "[[Saltby, Ohio]]|Elm", "[[Neap, Texas]]|Oak", "[[Oster, Iowa]]|Ash"}, ""},
		{"a position makes no athlete", "en", "Velmar Trust", "Staff", []string{
			"! Name|Position", "[[John Oster]]|[[Treasurer]]", "[[Mary Brill]]|[[Secretary]]", "[[Peter Saltby]]|[[Chairman]]"},
			"name a Person"},
		{"a winner who repeats is still the team's", "en", "Velmar Trophy", "Past", []string{
			"! Year|Player|Team", "1990|[[John Oster]]|[[Elm F.C.]]", "1991|[[John Oster]]|[[Elm F.C.]]", "1992|[[Mary Brill]]|[[Oak F.C.]]",
			"1993|[[Mary Brill]]|[[Oak F.C.]]", "1994|[[Mary Brill]]|[[Elm F.C.]]", "1995|[[John Oster]]|[[Oak F.C.]]"},
			"player a Person; player team team; team a SoccerClub"},
		{"characters are no people", "en", "Neap", "Parts", []string{
			"! Role|Lines", "[[John Oster]]|12", "[[Mary Brill]]|14", "[[Peter Saltby]]|3"}, ""},
		{"lists are no things", "en", "Velmar", "Index", []string{
			"! City|Sites", "[[List of sites in Elm~Elm]]|12", "[[List of sites in Oak~Oak]]|14", "[[List of sites in Ash~Ash]]|3"}, ""},
		{"a list's title names the country", "en", "List of lighthouses in Norway", "Coast", []string{
			"! Name|Range", "[[Elm Lighthouse]]|12", "[[Oak Lighthouse]]|14", "[[Ash Lighthouse]]|3"},
			"name a Lighthouse; name country dbr:Norway"},
		{"but not of what it only mentions", "en", "List of lighthouses in Norway", "Similar ones abroad", []string{
			"! Name|Range", "[[Elm Lighthouse]]|12", "[[Oak Lighthouse]]|14", "[[Ash Lighthouse]]|3"},
			"name a ArchitecturalStructure"},
		{"headers come from the language", "de", "Velmar-Stiftung", "Vorstand", []string{
			"! Name|Partei", "[[Hans Oster]]|[[Sozialdemokratische Partei Velmars]]", "[[Maria Brill]]|[[Liberale Partei Velmars]]",
			"[[Peter Salz]]|[[Grüne Partei Velmars]]"},
			"name a Person; name party partei; partei a PoliticalParty"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := strongClaims(t, c.language, c.title, c.heading, c.rows...); got != c.want {
				t.Errorf("got  %s\nwant %s", got, c.want)
			}
		})
	}
}

func TestRulesFitTheOntology(t *testing.T) {
	terms := ontology.Default()
	judge := things.New(terms, "en")
	for _, rule := range newRuleBook("en").all {
		for _, class := range []rdf.IRI{rule.subject, rule.object} {
			if _, err := terms.Class(string(class)); err != nil && class != literal && class != anyLink {
				t.Errorf("%v: no class %s", rule.properties, class)
			}
		}
		for _, name := range rule.properties {
			property, isKnown := terms.Property(rdf.DBO + rdf.IRI(name))
			switch {
			case !isKnown && !strings.Contains(name, ":"):
				t.Errorf("no property %s", name)
			case isKnown && (judge.Disjoint(rule.subject, property.Domain) || judge.Disjoint(rule.object, property.Range)):
				t.Errorf("%s is not from %s to %s", name, rule.subject, rule.object)
			}
		}
	}
}

func TestListsOfHeadersStandForAllTheirWords(t *testing.T) {
	for _, heading := range []string{"City", "Host city", "Hometown"} {
		isLocation := func(r *rule) bool { return slices.Contains(r.properties, "location") }
		if !slices.ContainsFunc(newRuleBook("en").forHeader(heading), isLocation) {
			t.Errorf("%s gives no location", heading)
		}
	}
}
