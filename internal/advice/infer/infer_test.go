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
	return claims(t, ontology.Strong, language, title, "<h2>"+heading+"</h2>"+pagetest.Table(rows...))
}

func claims(t *testing.T, least ontology.Strength, language, title, markup string) string {
	t.Helper()
	html := pagetest.Article(markup)
	page, err := wikihtml.Parse([]byte(html), title, wiki.Chapter(language))
	if err != nil {
		t.Fatal(err)
	}
	judge := things.New(ontology.Default(), language)
	table := Table{Table: page.Tables[0], Typed: column.Read(page, page.Tables[0]), Document: page}
	table.Topic = func() things.Topic { return judge.Topic(page) }
	proposal := New(ontology.Default(), language).Propose(table, judge.ForPage(0), least)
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
		{"a country beside a person is not the host city's", "en", "Mister Velmar", "Titleholders", []string{
			"! Year|Country|Titleholder|Host city", "1990|[[France]]|[[John Oster]]|[[Saltby, Ohio]]",
			"1991|[[Spain]]|[[Peter Brill]]|[[Neap, Texas]]", "1992|[[Peru]]|[[Paul Saltby]]|[[Oster, Iowa]]"},
			"country a Country; hostCity a Settlement; titleholder a Person"},
		{"a header with (s) is its singular too", "en", "Velmar", "Grounds", []string{
			"! Stadium|Club(s)", "[[Elm Stadium]]|[[Elm F.C.]]", "[[Oak Stadium]]|[[Oak F.C.]]", "[[Ash Stadium]]|[[Ash F.C.]]"},
			"clubs a SoccerClub; stadium a Stadium; stadium tenant clubs"},
		{"a chain in a country may be from another", "en", "List of restaurant chains in France", "Chains", []string{
			"! Company|Outlets", "[[Elm (restaurant)]]|5", "[[Oak (restaurant)]]|7", "[[Ash (restaurant)]]|9"},
			"company a Company"},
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
			"name a Lighthouse"},
		{"links to a sport's positions do", "en", "Velmar Owls", "People", []string{
			"! Name|Position|From", "[[John Oster]]|[[Point guard]]|[[Elm University]]", "[[Mary Brill]]|[[Small forward]]|[[Oak University]]",
			"[[Peter Saltby]]|[[Center (basketball)]]|[[Ash University]]"},
			"from a University; name a Athlete; name college from; name position position"},
		{"a date is not what rows are about", "en", "Velmar Tour", "Schedule", []string{
			"! Date|Tournament|Winner", "January 8|[[Elm Open]]|[[John Oster]]", "March 4|[[Oak Open]]|[[Mary Brill]]",
			"April 2|[[Ash Open]]|[[Peter Saltby]]"},
			"tournament a SportsEvent; tournament champion winner; winner a Person"},
		{"the other side's team is not the player's", "en", "Velmar Cup", "Hat-tricks", []string{
			"! Player|Opposing team", "[[John Oster]]|[[Elm F.C.]]", "[[Mary Brill]]|[[Oak F.C.]]", "[[Peter Saltby]]|[[Ash F.C.]]"},
			"opposingTeam a SoccerClub; player a Person"},
		{"the model knows keys that no rule has, but not a row's age", "en", "Velmar Trust", "Trustees", []string{
			"! Name|Residence|Religion|Age", "[[John Oster]]|[[Saltby, Ohio]]|[[Buddhism]]|41", "[[Mary Brill]]|[[Neap, Texas]]|[[Islam]]|52",
			"[[Peter Saltby]]|[[Oster, Iowa]]|[[Hinduism]]|63"},
			"name a Person; name religion religion; name residence residence; residence a Settlement"},
		{"and those of measures", "en", "Velmar", "Waters", []string{
			"! Name|Length (km)", "[[Elm River]]|41", "[[Oak River]]|52", "[[Ash River]]|63"},
			"name a River; name length lengthKm"},
		{"it says nothing of occasions", "en", "Velmar Trust", "Visits", []string{
			"! Date|Name|Residence", "4 March 1990|[[John Oster]]|[[Saltby, Ohio]]", "5 May 1991|[[Mary Brill]]|[[Neap, Texas]]",
			"6 June 1992|[[Peter Saltby]]|[[Oster, Iowa]]"},
			"name a Person; residence a Settlement"},
		{"a year before a film is its own", "en", "Velmar Studio", "Output", []string{
			"! Year|Film", "1990|[[Neap (film)]]", "1991|[[Elm (film)]]", "1992|[[Oak (film)]]"},
			"film a Film; film releaseDate year; film year year"},
		{"but not under a prize", "en", "Velmar Studio", "Awards", []string{
			"! Year|Film", "1990|[[Neap (film)]]", "1991|[[Elm (film)]]", "1992|[[Oak (film)]]"}, "film a Film"},
		{"a road's length is not its terminus's", "en", "Velmar", "Roads", []string{
			"! Terminus|Length (km)", "[[Saltby, Ohio]]|12", "[[Neap, Texas]]|14", "[[Oster, Iowa]]|3"}, "terminus a Settlement"},
		{"a header holds without its modifier, and tells its column's class", "en", "Velmar", "Industry", []string{
			"! Company|Major subsidiary/brand", "[[Elm Motors]]|[[Elm Trucks Ltd]]", "[[Oak Industries]]|[[Oak Steel Corporation]]",
			"[[Ash Holdings]]|[[Ash Foods Inc.]]"},
			"company a Company; company subsidiary subsidiaryBrand; subsidiaryBrand a Company"},
		{"but a figure needs its whole header", "en", "Velmar", "Industry", []string{
			"! Company|Main employees", "[[Elm Motors]]|12", "[[Oak Industries]]|14", "[[Ash Holdings]]|3"}, "company a Company"},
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

func TestAHeadingMayBeAKeyOfTheTopic(t *testing.T) {
	markup := "<h2>Founders</h2>" +
		pagetest.Table("! Name|Share", "[[John Oster]]|20", "[[Mary Brill]]|30", "[[Peter Saltby]]|50")
	const line = "topic foundedBy name"
	if got := claims(t, ontology.Fair, "en", "Velmar Mills (company)", markup); !strings.Contains(got, line) {
		t.Errorf("it is not proposed: %s", got)
	}
	if got := claims(t, ontology.Strong, "en", "Velmar Mills (company)", markup); strings.Contains(got, line) {
		t.Errorf("it is strong: %s", got)
	}
}

func TestChosenRelationsFitEachOther(t *testing.T) {
	var got []string
	for _, c := range Choose([]Candidate{
		{From: 0, To: 2, Property: "headquarter", Chance: 0.6}, // the column is the stadium's
		{From: 1, To: 2, Property: "location", Chance: 0.9},
		{From: 0, To: 1, Property: "ground", Chance: 0.8},
		{From: 1, To: 0, Property: "tenant", Chance: 0.7}, // the same, turned round
		{From: 0, To: 3, Property: "ground", Chance: 0.5}, // the team has one
		{From: 0, To: 4, Property: "owner", Chance: 0.1},
	}) {
		got = append(got, c.Property)
	}
	if !slices.Equal(got, []string{"location", "ground"}) {
		t.Errorf("got %v", got)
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
