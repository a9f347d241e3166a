package extractor

import (
	"strings"
	"testing"
)

const flag = `<img alt="" src="f.png" width="23"> `

func TestDittoMarksAndPlaceholders(t *testing.T) {
	checkColumns(t, map[string]columnCase{
		"dittos":            {"en", "X", `[[A]]|"|-″-|" "|Ditto`, "", "x=<A>; x=<A>; x=<A>; x=<A>; x=<A>"},
		"a ditto in German": {"de", "X", "12|dto.", "", "x=12; x=12"},
		"below a blank":     {"en", "X", `A|–|"`, "", "x='A'"},
		"a linked Ditto":    {"en", "X", "[[Eevee]]|[[Ditto]]", "", "x=<Eevee>; x=<Ditto>"},
		"characters":        {"en", "X", `A|B|C|@|"|#|?`, "", `x='A'; x='B'; x='C'; x='@'; x='"'; x='#'; x='?'`},
		"placeholders":      {"en", "X", "Ebb|?|N/A|···|TBA|Unknown|- %|TBD*", "", "x='Ebb'"},
		"in Russian":        {"ru", "X", "5|н/д|N/A", "", "x=5"},
		"of another tongue": {"en", "X", "Ebb|Inconnu", "", "x='Ebb'; x='Inconnu'"},
		"among codes":       {"en", "X", "LHR|TBA|JFK|?", "", "x='LHR'; x='TBA'; x='JFK'"},
		"Morse code":        {"en", "X", "·-|···|-·", "", "x='·-'; x='···'; x='-·'"},
		"with a note":       {"en", "X", "Unknown (lost)", "", "x='Unknown (lost)'"},
	})
}

func TestLinksBesideText(t *testing.T) {
	checkColumns(t, map[string]columnCase{
		"a shelf mark":     {"en", "X", "[[Abbey]], Gr. 141", "", "x=<Abbey> xNote='Gr. 141'"},
		"two names":        {"en", "X", "Orm and [[Ida]]|[[Ida]] & Rik Solen", "", "x='Orm' x=<Ida>; x=<Ida> x='Rik Solen'"},
		"a title with and": {"en", "Title", "[[Romeo]] and Ida", "", "title='Romeo and Ida' titleLink=<Romeo>"},
		"a band":           {"en", "X", "[[Ida]] and the Larks", "", "x='Ida and the Larks' xLink=<Ida>"},
		"only its region":  {"en", "X", "Elm, [[Oster]], [[Norland]]", "", "x='Elm, Oster, Norland' xLink=<Oster> xLink=<Norland>"},
		"an honorific":     {"en", "X", "Sir [[Orm]]", "", "x=<Orm> xNote='Sir'"},
		"a seeding":        {"en", "X", "at #1 [[Larks]]", "", "x=<Larks> xNote='at #1'"},
		"a share":          {"en", "X", "[[Orm]] (D) 54.3%", "", "x=<Orm> xNote='(D) 54.3%'"},
		"a model":          {"en", "X", "[[Ford]] 312", "", "x='Ford 312' xLink=<Ford>"},
		"a common word":    {"en", "X", "Died of [[rabies]]", "", "x='Died of rabies'"},
		"unwanted":         {"en", "X", "lost to [[Larks]]", "{property: dbp:x, type: text}", "x='lost to Larks'"},
		"a sentence": {
			"en", "X", "It was built for the king by [[Orm]] and then sold", "",
			"x='It was built for the king by Orm and then sold'",
		},
	})
}

func TestLinksThatNameSomethingElse(t *testing.T) {
	checkColumns(t, map[string]columnCase{
		"a season":        {"en", "X", "[[1921 Larks season~Larks]]", "", "x='Larks' xLink=<1921_Larks_season>"},
		"a topic":         {"en", "X", "[[Golf in Oster~Oster]]", "", "x='Oster' xLink=<Golf_in_Oster>"},
		"in French":       {"fr", "Pays", "[[Suède aux Jeux de 2006~Suède]]", "", "pays='Suède' paysLink=<Suède_aux_Jeux_de_2006>"},
		"a team is meant": {"en", "X", "[[Oster national team~Oster]]", "", "x=<Oster_national_team>"},
		"an edition":      {"en", "X", "[[1921 Oster Open~Oster Open]]", "", "x=<1921_Oster_Open>"},
		"a founding year": {"en", "Club", "[[FK 1904 Elm Vale Town~Elm]]", "", "club=<FK_1904_Elm_Vale_Town>"},
	})
}

func TestLinesThatSayDifferentThings(t *testing.T) {
	checkColumns(t, map[string]columnCase{
		"a name and a number": {"en", "X", "[[Arena]]<br>16,190", "", "x=<Arena> xDetail=16190"},
		"votes and a share":   {"en", "X", "120<br>45%", "", "x=120 xDetail='45%'"},
		"a race and a result": {"en", "X", "[[1976 Oster Grand Prix~OST]]<br>Ret", "", "x=<1976_Oster_Grand_Prix> xDetail='Ret'"},
		"a country":           {"en", "X", "[[A]]<br>[[B]]<br>" + flag + "[[Oster]]", "", "x=<A> x=<B> xDetail=<Oster>"},
		"partners":            {"en", "X", flag + "Ida Marsh<br>" + flag + "[[B]]", "", "x='Ida Marsh' x=<B>"},
		"numbers":             {"en", "X", "1500<br>80", "", "x=1500 x=80"},
		"own notes": {
			"en", "X", "[[A]] (4), [[B]] (4)", "",
			"x=<A> xItem=<Page__Data__row1__value1> x=<B> xItem=<Page__Data__row1__value2>; " +
				"value=<A> xNote=4; value=<B> xNote=4",
		},
	})
}

func TestAddressesAndMarkers(t *testing.T) {
	outside := func(label string) string { return `<a class="external text" href="//example.org/a">` + label + `</a>` }
	picture := func(name string) string {
		return `<img width="100" src="//upload.wikimedia.org/wikipedia/en/thumb/1/1a/` + name + `/100px-` + name + `">`
	}
	german := func(label string) string {
		return `<a class="extiw" href="https://de.wikipedia.org/wiki/B">` + label + `</a>`
	}
	labels := strings.Join([]string{outside("Report"), outside("→"), outside("example.org")}, "|")
	checkColumns(t, map[string]columnCase{
		"labels":            {"en", "X", labels, "", "x=<a>; x=<a>; x=<a>"},
		"a score":           {"en", "X", outside("2–1"), "", "x='2–1' xUrl=<a>"},
		"a portrait":        {"en", "X", picture("Orm.jpg") + "<br>[[Orm]]", "", "x=<Orm> xImage=<Orm.jpg>"},
		"no picture yet":    {"en", "X", "A|" + picture("No_image.svg"), "", "x='A'"},
		"a marker":          {"en", "X", "[[A]] " + german("(de)") + "|[[A]] <small>[" + german("de") + "]</small>", "", "x=<A>; x=<A>"},
		"a language's code": {"en", "X", german("de"), "", "x='de'"},
	})
}
