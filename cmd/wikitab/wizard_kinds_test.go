//go:build unix

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/testkit/pagetest"
)

// withExample gives a user the invented pages of an example, and none of its settings.
func withExample(t *testing.T, name string) *user {
	t.Helper()
	u := newUser(t)
	if err := os.RemoveAll(u.path("pages")); err != nil {
		t.Fatal(err)
	}
	if err := os.CopyFS(u.path("pages"), os.DirFS(filepath.Join("..", "..", "examples", name, "pages"))); err != nil {
		t.Fatal(err)
	}
	return u
}

var namedKey = regexp.MustCompile(`<[a-z+]+>`)

// journey is a sitting that counts its keys.
type journey struct {
	sitting
	keys int
}

func (u *user) journey(texts ...string) *journey {
	u.t.Helper()
	j := &journey{sitting: u.wizard()}
	j.press("", "[Source]")
	j.press(openSamples, append(texts, "[Kinds]")...)
	return j
}

func (j *journey) press(keys string, texts ...string) {
	j.t.Helper()
	j.keys += len([]rune(namedKey.ReplaceAllString(keys, ".")))
	j.sitting.press(keys, texts...)
}

// add makes the three picks, each by some letters, and waits for an example of the new statement.
func (j *journey) add(subject, object, property, example string) {
	j.t.Helper()
	j.press("a"+subject+"<enter>"+object+"<enter>"+property+"<enter>", "Added", example)
}

func (j *journey) extract() {
	j.t.Helper()
	j.press("r", "[Review]")
	j.press("<enter>", "Output")
}

// facts are the triples of the settings file, by the local names of their terms.
type facts [][3]string

var shortTriple = regexp.MustCompile(`(?m)^<[^ ]*/([^ /]*)> <[^ ]*[/#]([^ /#]*)> (?:<[^ ]*/([^ /]*)>|"(.*)"\S*) \.$`)

// facts also checks that the wizard has written the same.
func (u *user) facts() facts {
	u.t.Helper()
	u.sameAsExtract("Extractions/*.ttl")
	return u.extracted()
}

func (u *user) extracted() (all facts) {
	u.t.Helper()
	for _, parts := range shortTriple.FindAllStringSubmatch(u.run(0, "extract", "--format", "nt", "-o", "-").stdout.String(), -1) {
		all = append(all, [3]string{parts[1], parts[2], parts[3] + parts[4]})
	}
	return all
}

func (f facts) objects(subject, property string) (objects []string) {
	for _, triple := range f {
		if triple[0] == subject && triple[1] == property {
			objects = append(objects, triple[2])
		}
	}
	slices.Sort(objects)
	return objects
}

// records words each node that a subject leads to, by some of its properties.
func (f facts) records(subject, link string, properties ...string) (records []string) {
	for _, node := range f.objects(subject, link) {
		var values []string
		for _, property := range properties {
			values = append(values, f.objects(node, property)...)
		}
		if len(values) >= len(properties) {
			records = append(records, strings.Join(values, " "))
		}
	}
	slices.Sort(records)
	return records
}

func wantTexts(t *testing.T, what string, got []string, want ...string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("%s: got %q, want %q", what, got, want)
	}
}

func TestWizardMakesStatementsByEnterAlone(t *testing.T) {
	u := withExample(t, "actors")
	j := u.journey("dbo:starring")
	j.press("<enter><enter>", "[Review]")
	j.press("<enter>", "Output", "statements")
	j.leave("q", 0)
	wantTexts(t, "the stars", u.facts().objects("Salt_Roads", "starring"), "Ida_Marsh", "Otto_Quill")
}

func TestWizardJobActors(t *testing.T) {
	u := withExample(t, "actors")
	j := u.journey("dbo:starring")
	j.add("to", "row", "", "dbp:credits")
	j.extract()
	if j.keys > 40 {
		t.Errorf("it took %d keys", j.keys)
	}
	j.leave("q", 0)
	got := u.facts()
	wantTexts(t, "a film with both", got.objects("Salt_Roads", "starring"), "Ida_Marsh", "Otto_Quill")
	wantTexts(t, "a film that one has only produced", got.objects("The_Ferry_Bell", "starring"), "Otto_Quill")
	if credits := got.records("Ida_Marsh", "credits", "title", "role"); !slices.Contains(credits, "Salt_Roads Anna Fen") {
		t.Errorf("her credits are %q", credits)
	}
}

// withCharts has albums and singles, whose charts stand under three spellings, and in plain columns.
func withCharts(t *testing.T) *user {
	t.Helper()
	u := withExample(t, "discographies")
	u.write("pages/Ada_Fen_discography.html", `<p>The singer <a href="/wiki/Ada_Fen">Ada Fen</a> has made these records.</p>`+
		"<h2>Singles</h2>"+pagetest.Table("! v2 Year|v2 Single|>2 Chart positions", "! USA|UK", "1990|[[Sedge (song)~Sedge]]|3|1", "1991|Rush|9|–")+
		"<h2>Studio albums</h2>"+pagetest.Table("! v2 Year|v2 Album|>3 Peak chart positions", "! US|UK|NOR",
		"1990|[[Fens (album)~Fens]]|2|5|1", "1992|[[Dykes (album)~Dykes]]|30|–|4", "1994|[[Mere (album)~Mere]]|–|–|7"))
	return u
}

func TestWizardJobDiscographies(t *testing.T) {
	u := withCharts(t)
	j := u.journey("dbo:artist")
	j.press("U", "also under")
	j.press("<enter>chart<enter><enter>dbp:peak<enter>dbp:release<enter>", "Unpivoted by {chart}")
	j.press("f{<enter><tab>US | UK<enter>", `Only rows where {chart} is "US" or "UK"`)
	j.press("A", "Also of these kinds", "✓ An artist's singles", "○ Song · Album")
	j.press("<down> <enter>", "Repeated 4 statements")
	j.press("u", "Undid: Repeated")
	j.press("<ctrl+r>", "Redid")
	j.extract()
	j.leave("q", 0)
	got := u.facts()
	wantTexts(t, "her entries", got.records("Ada_Fen", "chartEntry", "release", "chart", "peak"),
		"Dykes_(album) US 30", "Fens_(album) UK 5", "Fens_(album) US 2", "Rush US 9", "Sedge_(song) UK 1", "Sedge_(song) US 3")
	wantTexts(t, "theirs", got.records("The_Curlews", "chartEntry", "chart", "peak"), "UK 1", "UK 1", "UK 3", "UK 6", "US 14", "US 7")
	wantTexts(t, "those of plain columns", got.records("Una_Reed", "chartEntry", "chart", "peak"), "UK 1", "UK 12", "US 22", "US 40")
}

// withSingles has one artist's singles, and some further tables.
func withSingles(t *testing.T, further string) *user {
	t.Helper()
	u := withFellows(t)
	u.write("pages/Ada_Fen_discography.html", `<p>The singer <a href="/wiki/Ada_Fen">Ada Fen</a> has made these records.</p>`+
		"<h2>Singles</h2>"+pagetest.Table("! v2 Year|v2 Title|>3 Peak chart positions", "! US|UK|NOR",
		"1990|[[Sedge (song)~Sedge]]|3|1|–", "1991|[[Rush (song)]]|9|–|–", "1992|[[Reed (song)]]|–|4|–", "1993|Moss|–|–|2", "1994|Peat|–|–|–")+further)
	return u
}

func TestWizardRepeatsWithTheColumnThatNamesTheRows(t *testing.T) {
	const charts = "|>3 Peak chart positions"
	u := withSingles(t, "<h2>Studio albums</h2>"+pagetest.Table("! v2 Album"+charts, "! USA|U.K.|NOR", "[[Fens (album)~Fens]]|2|–|–")+
		"<h2>Early</h2>"+pagetest.Table("! v2 Title"+charts+"|v2 Album", "! US|UK|NOR",
		"Tide|5|–|–|[[Ebb (album)]]", "Salt|–|6|–|[[Mere (album)]]", "Foam|–|–|–|[[Dyke (album)]]")+
		"<h2>Shared</h2>"+pagetest.Table("! v2 Title|v2 Artist(s)"+charts, "! US|UK|NOR", "Ink|[[Otto Quill]]|7|–|–")+
		"<h2>Tours</h2>"+pagetest.Table("! v2 Venue|v2 Seats|v2 Nights"+charts, "! US|UK|NOR", "Orm Hall|9|1|8|–|–")+
		"<h2>Late</h2>"+pagetest.Table("! Released|Song|US|UK", "June 1976|Dusk|11|12"))
	j := u.journey("dbo:artist")
	j.press("U<enter>chart<enter><enter><enter><enter>", "Unpivoted")
	j.press("A", "Title → Album", "Title → Song", "Title → Venue", "another header", "has Artist(s)")
	j.press("<enter>", "Repeated 4 statements in 3 kinds")
	j.extract()
	j.leave("q", 0)
	got := u.facts()
	entries := func(property string) []string {
		return got.records("Ada_Fen", "chartEntry", property, "chart", "chartPositions")
	}
	wantTexts(t, "albums", entries("album"), "Fens_(album) US 2")
	wantTexts(t, "titles", entries("title"), "Salt UK 6", "Tide US 5")
	wantTexts(t, "songs", entries("song"), "Dusk UK 12", "Dusk US 11", "Moss NOR 2", "Reed_(song) UK 4", "Rush_(song) US 9",
		"Sedge_(song) UK 1", "Sedge_(song) US 3")
}

func TestWizardLeavesGuestSpotsOutUnlessTicked(t *testing.T) {
	charted := func(title, peak string) string {
		return pagetest.Table("! v2 Year|v2 Title|>3 Peak chart positions", "! US|UK|NOR", "1995|"+title+"|"+peak+"|–|–")
	}
	u := withSingles(t, "<h3>As featured artist</h3>"+charted("Tide", "2")+
		"<h2>Appearances</h2>"+pagetest.Table("! Song|US|UK|Host", "Salt|57|4|Otto", "Foam|60|5|Ida")+
		"<h2>Early</h2>"+pagetest.Table("! Single/EP|Format|UK Singles Chart", "Dusk|CD|27"))
	j := u.journey("dbo:artist")
	j.press("U<enter>chart<enter><enter><enter><enter>", "Unpivoted")
	j.press("A", "▸ ○ Song · US", "others' works", "✓ Single/EP")
	j.press("<enter>", "Repeated 4 statements in 1 kind", "✓ saved")
	peaks := func() []string { return u.extracted().records("Ada_Fen", "chartEntry", "chartPositions") }
	wantTexts(t, "her own", peaks(), "1", "2", "27", "3", "4", "9")
	j.press("A", "others' works")
	j.press(" ", "▸ ✓ Song · US") // the cursor stays, or the next Down would pass a kind by
	j.press("<enter>", "Repeated 4 statements in 2 kinds", "✓ saved")
	j.leave("q", 0)
	wantTexts(t, "with the ticked kind", peaks(), "1", "2", "27", "3", "4", "4", "5", "57", "60", "9")
}

func TestWizardUnpivotsTickedColumns(t *testing.T) {
	u := withFellows(t)
	u.write("pages/Catch.html", "<h2>Ports</h2>"+pagetest.Table("! Port|Cod|Boats|Ling", "Orm|5|2|6", "Velmar|8|3|"))
	j := u.journey("Alma mater")
	j.press("/Cod<enter>U", "○ Ling")
	j.press("<down> <enter>fish<enter>dbp:tons<enter><enter>", "Unpivoted by {fish}")
	j.press("U<down><enter><down> <enter>", "Added Ling to {fish}")
	j.extract()
	j.leave("q", 0)
	wantTexts(t, "the records", u.facts().records("Catch__Ports__row1", "entry", "port", "fish", "tons"), "Orm Cod 5", "Orm Ling 6")
}

func TestWizardKeepsANewRecipeToItsKind(t *testing.T) {
	u := withFellows(t)
	u.write("pages/Ada_Fen.html", "<p><b>Ada Fen</b> is a singer.</p>"+pagetest.Table("! Piece|Label", "Tide|Far Out Records", "Salt|Near Records")+
		pagetest.Table("! Jar|Label", "Plum|red")+pagetest.Table("! Piece|Label|Owner|Shelf", "Vase|blue|Bo|2"))
	j := u.journey("Alma mater")
	j.press("/Piece<enter>atopic<enter>Label<enter>", "▸ dbp:label")
	if strings.Contains(j.Text(), "Year") {
		t.Errorf("a property for years is offered for words:\n%s", j.Text())
	}
	j.press("<enter>", "Added")
	j.press("atopic<enter>Label<enter>dbo:birthYear<enter>", "says nothing of these pages")
	j.extract()
	j.leave("q", 0)
	wantTexts(t, "her labels", u.facts().objects("Ada_Fen", "label"), "Far Out Records", "Near Records")
}

func TestWizardSpellsOutAListInACondition(t *testing.T) {
	j := withSingles(t, "").journey("dbo:artist")
	j.press("<tab><down><down>", `"…singles"`)
}

func TestWizardJobFootballers(t *testing.T) {
	u := withExample(t, "footballers")
	j := u.journey("dbo:careerStation")
	j.press("U<enter>competition<enter>", "▸ dbo:numberOfMatches")
	j.press("<enter><enter><enter>", "row dbo:team", `Without rows where {competition} is "total…"`)
	j.press("r", "give triples")
	share := regexp.MustCompile(`\d+% of `).FindString(j.Text())
	j.press("<enter>", "Output", share+"cells")
	j.leave("q", 0)
	got := u.facts()
	wantTexts(t, "the stations", got.records("Bo_Lind", "careerStation", "team", "competition", "numberOfGoals"),
		"Orm_F.C. Cup 1", "Orm_F.C. League 11", "Orm_F.C. League 4", "Velmar_F.C. Cup 3", "Velmar_F.C. League 9")
	wantTexts(t, "those of plain columns", got.records("Cy_Fen", "careerStation", "team", "numberOfMatches", "numberOfGoals"),
		"Orm_F.C. 12 1", "Orm_F.C. 28 6")
}

func TestWizardGivesEachStationItsCompetitionAndSeason(t *testing.T) {
	u := withExample(t, "footballers")
	const lead = "<p><b>Di Moss</b> is a footballer.</p><h2>Career statistics</h2>"
	u.write("pages/Di_Moss.html", lead+
		pagetest.Table("! Season|Club|Division|Matches|Goals", "2001|[[Orm F.C.]]|First|30|7")+
		pagetest.Table("! Season|Club|Competition|Apps|Goals", "2002|[[Orm F.C.]]|[[Fen Premier League]]|20|5",
			"2003|[[Orm F.C.]]|[[Orm Football League]]|9|1", "2004|[[Orm F.C.]]|[[Velmar Football League]]|8|2")+
		pagetest.Table("! National team|Year|Apps|Goals", "[[Norway national football team]]|2002|4|3"))
	j := u.journey("dbo:careerStation")
	j.press("U<enter>competition<enter>", "{competition} / Apps")
	j.press("<enter><enter><enter>", "Unpivoted by {competition}")
	j.extract()
	j.leave("q", 0)
	got := u.facts()
	wantTexts(t, "his clubs' games", got.records("Di_Moss", "careerStation", "team", "numberOfMatches", "numberOfGoals"),
		"Orm_F.C. 20 5", "Orm_F.C. 30 7", "Orm_F.C. 8 2", "Orm_F.C. 9 1")
	wantTexts(t, "his stations", got.records("Di_Moss", "careerStation", "season", "competition"),
		"2001 First", "2002 Fen_Premier_League", "2003 Orm_Football_League", "2004 Velmar_Football_League")
}

func TestWizardJobCities(t *testing.T) {
	u := withExample(t, "cities")
	u.write("pages/List_of_towns_in_Fenland.html", pagetest.Table("! Name|Population in 2001|Population in 2011",
		"[[Sedgeby]]|900|1,100", "[[Reedham]]|400|350"))
	j := u.journey("geo:lat")
	j.press("U<enter>dbp:census<enter><enter>", "Unpivoted by {year}")
	j.press("<up>fyear<enter><tab><tab><tab>2014<enter>", `except where {year} is "2014"`)
	j.press("A<enter>", "Repeated")
	j.extract()
	j.leave("q", 0)
	got := u.facts()
	wantTexts(t, "the newest population", got.objects("Velmar", "populationTotal"), "46100")
	wantTexts(t, "its latitude", got.objects("Velmar", "lat"), "61.5")
	wantTexts(t, "its censuses", got.records("Velmar", "census", "year", "population"), "2000 41200", "2010 44950")
	wantTexts(t, "those of a similar kind", got.records("Sedgeby", "census", "year", "population"), "2001 900", "2011 1100")
}

func TestWizardRepeatsAStatementOnlyWhereItIsTicked(t *testing.T) {
	u := withFellows(t)
	u.write("pages/Guests.html", "<h2>Guests</h2>"+pagetest.Table("! Guest|Fields|Seat", "[[Ida Marsh]]|tides|1", "[[Otto Quill]]|ink|2")+
		"<h2>Farms</h2>"+pagetest.Table("! Farm|Fields|Cows|Barns", "[[Orm Farm]]|north|7|1", "[[Fen Farm]]|south|9|2"))
	j := u.journey("Alma mater")
	j.add("Fellow", "Fields", "dbp:field", `dbp:field "dyes; salts"`)
	j.press("A", "○ Guest · Fields", "○ Farm · Fields")
	j.press("<enter>", "No kind is ticked")
	j.press(" <enter>", "Repeated 1 statement in 1 kind")
	j.extract()
	j.leave("q", 0)
	got := u.facts()
	wantTexts(t, "the fields of both", slices.Concat(got.objects("Ida_Marsh", "field"), got.objects("Orm_Farm", "field")), "tides")
}

// withFellows gives a user pages that no built-in recipe takes.
func withFellows(t *testing.T) *user {
	t.Helper()
	u := newUser(t)
	if err := os.RemoveAll(u.path("pages")); err != nil {
		t.Fatal(err)
	}
	if err := os.Mkdir(u.path("pages"), 0o777); err != nil {
		t.Fatal(err)
	}
	u.write("pages/Velmar_Society.html", "<h2>Fellows</h2>"+pagetest.Table("! Fellow|Alma mater|Fields|Genre",
		"[[John Marsh (chemist)~John Marsh]]|[[University of Velmar]]|dyes; salts|[[Essay]]",
		"[[Mary Quill (physicist)~Mary Quill]]|[[University of Orm]]|optics|[[Memoir]]",
		"[[Peter Holm (historian)~Peter Holm]]|[[Eastholm University]]|guilds; trade|[[Biography]]",
		"[[Anna Berg (botanist)~Anna Berg]]|[[University of Orm]]|unknown|[[Essay]]")+
		"<h2>Dues</h2>"+pagetest.Table("! Grade|Fee", "Junior|10", "Senior|20"))
	return u
}

func TestExploreAndExtractSayWhatAutoSays(t *testing.T) {
	u := withFellows(t)
	u.write("pages/Ida_Marsh_filmography.html", "<h2>Film</h2>"+pagetest.Table("! Year|Title|Role|Country of filming",
		"1974|[[Salt Roads (film)~Salt Roads]]|Anna|[[Norway]]", "1979|[[Low Tide (film)~Low Tide]]|Orm|[[Sweden]]"))
	statements := func(args ...string) []string {
		out := u.run(0, append([]string{"extract", "--only", "statements", "--format", "nt", "-o", "-"}, args...)...).stdout.String()
		return slices.Sorted(strings.Lines(out))
	}
	want := statements("--auto", "--pages", "pages")
	for _, inferred := range []string{"ontology/almaMater", "ontology/Country"} {
		if !strings.Contains(strings.Join(want, ""), inferred) {
			t.Errorf("nothing is inferred with %s", inferred)
		}
	}
	u.run(0, "explore", "--pages", "pages")
	wantTexts(t, "the statements", statements(), want...)
}

func TestWizardEditsARecipe(t *testing.T) {
	const almaMater = "dbo:almaMater dbr:University_of_Velmar"
	u := withFellows(t)
	u.run(0, "explore", "--pages", "pages")
	u.edit("domain_settings.yaml", "    say:", "    # my note\n    say:")
	s := u.wizard("map")
	s.press("", almaMater, "Inferred, strong")
	s.press("<tab>G", "Inferred, fair", "genre dbr:Essay")
	s.press(" ", "Ticked `fellow genre genre`")
	s.press("<up> ", "Dropped `fellow almaMater almaMater`", "✓ saved")
	u.holds("domain_settings.yaml", "fellow genre genre", "skip: true}")
	s.press("u", "Undid", almaMater)
	s.press("aFellow<enter>Fields<enter>dbp:field<enter>", `"dyes; salts"`)
	s.press("cFields<enter>;", "Before", "dyes; salts", "dyes  •  salts")
	s.press("<enter>", "Cleaned Fields", `dbp:field "dyes"`)
	s.press("fFields<enter>empty<enter>", "Without rows where Fields is empty")
	s.press("aAlma<enter>Fellow<enter>dbp:taughtBy<enter>", "Added")
	s.press("i", "Inverted", "dbp:taughtBy dbr:University_of_Velmar")
	s.press(`aFellow<enter>"yes"<enter>`, "type to search")
	s.press("<esc><esc><esc>r<enter>", "Output")
	s.leave("q", 0)
	u.holds("domain_settings.yaml", "# my note")
	got := u.facts()
	wantTexts(t, "his fields", got.objects("John_Marsh_(chemist)", "field"), "dyes", "salts")
	wantTexts(t, "his university", got.objects("John_Marsh_(chemist)", "almaMater"), "University_of_Velmar")
	wantTexts(t, "a row that is left out", got.objects("Anna_Berg_(botanist)", "almaMater"))
}

func TestWizardKeepsADroppedLineInTheFile(t *testing.T) {
	const above, below = "      # why\n      - ", "  # beside\n      - fellow dbp:studied school\n      # last\n"
	u := withFellows(t)
	u.write("domain_settings.yaml", "version: 1\npages: pages\nrecipes:\n  fellows:\n    columns: {fellow: Fellow, school: Alma mater}\n"+
		"    say:\n      - fellow a Person\n"+above+"fellow almaMater school"+below+"# the end\n")
	s := u.wizard("map")
	s.press("", "dbo:almaMater")
	s.press("<tab><down> ", "Dropped", "✓ saved")
	s.leave("q", 0)
	u.holds("domain_settings.yaml", above+"{say: fellow almaMater school, skip: true}"+below+"# the end\n")
	if said := u.run(0, "extract", "--only", "statements", "-o", "-").stdout.String(); strings.Contains(said, "dbo:almaMater") {
		t.Errorf("a dropped line is said:\n%s", said)
	}
	s = u.wizard("map")
	s.press("", "✗ Fellow")
	s.press("<tab><down> ", "Brought back", "✓ saved")
	s.leave("q", 0)
	u.holds("domain_settings.yaml", above+"fellow almaMater school"+below)
}

func TestWizardSaysWhyALineIsSilent(t *testing.T) {
	u := withExample(t, "actors")
	u.write("domain_settings.yaml", "version: 1\npages: pages\nrecipes:\n  roles:\n    columns: {work: [Title, Film], role: Role}\n"+
		"    say: [work starring topic, {say: work a Album, when: {role: <award-link>, work: dbo:EducationalInstitution}}]\n")
	s := u.wizard("map")
	s.press("", "dbo:starring")
	s.press("i", "Inverted", "Says nothing, for a page that fits only the other end")
	s.press("<down>", "is an ", "no row meets its conditions", `Role is a link to "…award…"`, "educational")
}

func TestReviewCountsAsExtractDoes(t *testing.T) {
	u := withFellows(t)
	u.write("domain_settings.yaml", "version: 1\npages: pages\nrecipes:\n"+
		"  fellows: {columns: {who: Fellow, genre: {headers: Genre, drop: Essay}}, say: who a Person}\n")
	s := u.wizard("map")
	s.press("", "[Kinds]")
	s.press("r", "21% of 19 cells", "sections without a property  4 cells", "headers without a property  7 cells", "Skipped  4 cells")
	s.press("<enter>", "21% of cells")
}

func TestWizardHoldsATickedClaimToItsPlaces(t *testing.T) {
	u := withFellows(t)
	u.write("pages/Ida_Marsh.html", "<h2>Kitchens</h2>"+pagetest.Table("! Kitchen|Location",
		"Salt|[[Orm, Ohio]]", "Tide|[[Velmar, Kansas]]", "Fen|[[Grand Hotel]]", "Reed|[[John Marsh House]]", "Sedge|[[Heron Tower]]"))
	s := u.journey()
	s.press("", "Inferred")
	s.press("/Kitchen<enter>", "Inferred, fair")
	s.press(" ", "Ticked", "✓ Kitchen", "Inferred, fair", "✓ saved")
	s.leave("q", 0)
	u.holds("domain_settings.yaml", "when: {section: Kitchens, page: Ida Marsh}")
}

func TestWizardTakesAPathInTheFirstField(t *testing.T) {
	for _, path := range []string{"./act", "act", "act/Velmar_Society.html"} {
		t.Run(path, func(t *testing.T) {
			u := withFellows(t)
			if err := os.Rename(u.path("pages"), u.path("act")); err != nil {
				t.Fatal(err)
			}
			s := u.wizard()
			s.press("", "[Source]")
			s.press(path, "A path")
			s.press("<enter>", "[Kinds]", "Alma mater")
		})
	}
}

func TestWizardTakesASpreadsheetInTheFirstField(t *testing.T) {
	u := newUser(t)
	u.write("films.csv", "Title,Budget\nSalt,11\nTide,60\n")
	s := u.wizard()
	s.press("", "[Source]")
	s.press("films.csv<enter>", "Budget")
}

func TestWizardUnpivotsTheYearsOfASpreadsheet(t *testing.T) {
	u := newUser(t)
	u.write("catch.csv", "Port,2019,2020\nOrm,5,6\nVelmar,8,\n")
	s := u.wizard()
	s.press("", "[Source]")
	s.press("catch.csv<enter>", "[Kinds]")
	s.press("U", "value under {year}")
	s.press("<enter>dbp:tons<enter><enter>", "Unpivoted", "✓ saved")
	s.leave("q", 0)
	u.holds("domain_settings.yaml", "row year year", "row dbp:tons value", "row dbp:port port", "!topic")
	if out := u.run(0, "extract", "-o", "-").stdout.String(); strings.Count(out, "dbp:tons") != 3 {
		t.Errorf("there is not a record for each filled cell:\n%s", out)
	}
}

func TestWizardOffersProposalsToAnOlderFile(t *testing.T) {
	u := withFellows(t)
	u.write("domain_settings.yaml", "version: 1\npages: pages\n")
	s := u.wizard("map")
	s.press("", "Offered: inferred", " 0 statements")
	s.leave("q", 0)
	u.holds("domain_settings.yaml", "!recipes")
	s = u.wizard("map")
	s.press("", "Offered: inferred")
	s.press("<enter>", "Accepted", "✓ saved")
	u.holds("domain_settings.yaml", "fellow almaMater almaMater")
}

func TestGoldenScreensOfKinds(t *testing.T) {
	for _, size := range [][2]int{{80, 24}, {120, 36}} {
		t.Run(fmt.Sprintf("%dx%d", size[0], size[1]), func(t *testing.T) {
			s := withFellows(t).sit(size[0], size[1], nil)
			s.press("", "[Source]")
			for _, screen := range [][2]string{
				{"inferred", openSamples}, {"claim", "<tab>G"}, {"pick", "a<enter>Alma<enter>university"},
				{"clean", "<esc><esc><esc>cFields<enter>;"}, {"rows", "<esc><esc>fFields<enter>"},
			} {
				s.press(screen[1])
				s.golden(fmt.Sprintf("testdata/screens/%s-%dx%d.txt", screen[0], size[0], size[1]))
			}
		})
		t.Run(fmt.Sprintf("charts at %dx%d", size[0], size[1]), func(t *testing.T) {
			s := withCharts(t).sit(size[0], size[1], nil)
			s.press("", "[Source]")
			s.press(openSamples, "dbo:artist")
			s.press("U", "also under")
			s.golden(fmt.Sprintf("testdata/screens/series-%dx%d.txt", size[0], size[1]))
			s.press("<enter>chart<enter><enter><enter><enter>A", "Also of these", "Ada Fen discogra")
			s.golden(fmt.Sprintf("testdata/screens/similar-%dx%d.txt", size[0], size[1]))
		})
	}
}
