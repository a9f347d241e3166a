package things

import (
	"slices"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/ontology"
)

var languages = []string{"en", "de", "fr", "es", "it", "pt", "ru"}

func judge(language string) *Judge { return New(ontology.Default(), language) }

func dbo(name string) rdf.IRI {
	if name == "" {
		return ""
	}
	return rdf.DBO + rdf.IRI(name)
}

func TestTitles(t *testing.T) {
	// A title neither shows nor excludes the classes under "open".
	for _, c := range []struct{ language, title, shows, excludes, open string }{
		{"en", "Neap (album)", "Album Work", "Film Person Song", ""},
		{"en", "Neap (1954 film)", "Film", "TelevisionShow Book", ""},
		{"en", "Neap (TV series)", "TelevisionShow Work", "Film", "TelevisionEpisode"},
		{"en", "Neap (novel)", "Book", "Film", ""},
		{"en", "Neap (band)", "Band Agent", "Person SportsTeam", "MusicalArtist Artist"},
		{"en", "Ann Oster (singer)", "MusicalArtist Person", "Band Organisation", "Actor"},
		{"en", "Ann Oster (actress)", "Actor", "Work", "Politician Writer"},
		{"en", "Tom Oster (footballer, born 1980)", "SoccerPlayer", "SportsTeam", ""},
		{"en", "Velmar F.C.", "SoccerClub SportsTeam", "Person Place", "Company"},
		{"en", "Oster Airport", "Airport", "Person", "Film"},
		{"en", "University of Velmar", "University", "Person", "SportsTeam Place"},
		{"en", "Saltby, Ohio", "Settlement", "Person SportsTeam Country", "Book"},
		{"en", "Saltby, Ohio (film)", "Film", "Place", ""},
		{"en", "Elm County, Ohio", "AdministrativeRegion", "Person", "Settlement"},
		{"en", "Elm Station, Texas", "", "", "Station Person"},
		{"en", "Norland League Champion", "Award", "SportsLeague Person", ""},
		{"en", "Tom Champion", "", "", "Award Person"},
		{"en", "Norland Super Cup", "", "", "SportsLeague"}, // as DBpedia has it
		{"en", "Tom Castle", "", "", "Castle Person"},
		{"en", "Sweden", "Country Place", "Person SportsTeam Settlement", "Agent"},
		{"en", "Monaco", "Country", "Person River", "Settlement City"},
		{"en", "1924–25 Velmar F.C. season", "SportsSeason", "Person Organisation SportsTeam Place Work", ""},
		{"en", "Sweden at the 1924 Summer Olympics", "OlympicResult", "Person Organisation Country Work", "SportsEvent"},
		{"en", "Fencing at the 1924 Summer Olympics", "SportsEvent", "Country", "OlympicResult"},
		{"en", "Sweden national football team", "SoccerClub", "Country", ""},
		{"en", "List of Neap episodes (season 2)", "List", "Work Person", ""},
		{"en", "Ann Oster discography", "", "Work Person", ""},
		{"en", "1924", "Year", "Person Work", ""},
		{"en", "1924 (advertisement)", "", "", "Year Work"},
		{"en", "Neap", "", "", "Person Work"},
		{"de", "Neap (Fernsehserie)", "TelevisionShow", "Film", ""},
		{"fr", "Neap (film, 1954)", "Film", "Person", ""},
		{"es", "Neap (película de 1954)", "Film", "Person", ""},
		{"it", "Tom Oster (calciatore 1980)", "SoccerPlayer", "Work", ""},
		{"pt-BR", "Brasil nos Jogos Olímpicos", "OlympicResult", "Country", ""},
		{"ru", "Велмар (футбольный клуб)", "SoccerClub", "Settlement", ""},
		{"sw", "Neap (album)", "", "", "Album Person"},
	} {
		j := judge(c.language)
		check := func(classes string, shows, excludes bool) {
			for class := range strings.FieldsSeq(classes) {
				gotShows, gotExcludes := j.Shows(c.title, dbo(class)), j.Excludes(c.title, dbo(class))
				if gotShows != shows || gotExcludes != excludes {
					t.Errorf("%q and %s: shows is %v, excludes is %v", c.title, class, gotShows, gotExcludes)
				}
			}
		}
		check(c.shows, true, false)
		check(c.excludes, false, true)
		check(c.open, false, false)
	}
}

func TestTitlesThatNameNoThing(t *testing.T) {
	j := judge("en")
	for title, want := range map[string]bool{
		"List of lakes": true, "Neap (disambiguation)": true, "1924 in film": true, "Ann Oster filmography": true,
		"1924": false, "1924 Velmar F.C. season": false, "Neap (album)": false, "Neap": false, "": false, " ()": false,
	} {
		if j.Excludes(title, "") != want {
			t.Errorf("%q: want %v", title, want)
		}
	}
}

func TestDisjoint(t *testing.T) {
	j := judge("en")
	for pair, want := range map[string]bool{
		"Person Organisation": true, "Person Work": true, "Stadium Person": true, "Organisation Place": true, "Event Work": true,
		"Ship Place": true, "Horse Person": true, "Award Person": true, "Film Album": true, "Band Actor": true,
		"School Place": false, "Museum Organisation": false, "Library Building": false, "Band MusicalArtist": false, "Band Artist": false,
		"TelevisionStation Broadcaster": false, "Actor Politician": false, "Agent Person": false, "Film Work": false, "Song Single": false,
		"Person Person": false, "Person ": false, "Person NoSuchClass": false,
	} {
		a, b, _ := strings.Cut(pair, " ")
		if j.Disjoint(dbo(a), dbo(b)) != want || j.Disjoint(dbo(b), dbo(a)) != want {
			t.Errorf("%s: want %v", pair, want)
		}
	}
}

func TestCountry(t *testing.T) {
	for _, c := range []struct{ language, text, title, want string }{
		{"en", "Sweden", "", "Sweden"},
		{"en", "(SUI)", "", "Switzerland"},
		{"en", "CHE", "", "Switzerland"},
		{"en", "BRN", "", ""},
		{"en", "United States", "USA", "USA"},
		{"en", "SWE", "Sweden at the 2006 Winter Olympics", "Sweden"},
		{"en", "Tre Kronor", "Sweden men's national ice hockey team", "Sweden"},
		{"en", "Sweden", "Swedish Football Association", "Sweden"},
		{"en", "SvFF", "Swedish Football Association", ""},
		{"en", "West Germany", "Germany national football team", "West Germany"},
		{"en", "Great Britain", "Great Britain at the 1924 Summer Olympics", "United Kingdom"},
		{"en", "Great Britain", "Great Britain", ""},
		{"en", "Georgia", "", ""},
		{"en", "Georgia", "Georgia (U.S. state)", ""},
		{"en", "Georgia", "Georgia national football team", "Georgia (country)"},
		{"en", "Congo", "DR Congo national football team", "Democratic Republic of the Congo"},
		{"en", "Ireland", "Ireland national rugby union team", ""},
		{"en", "Jordan", "Jordan Grand Prix", ""},
		{"en", "Greece", "Athletics at the 2004 Summer Olympics", ""},
		{"en", "Unified Team", "Unified Team at the 1992 Summer Olympics", ""},
		{"en", "West Indies", "West Indies cricket team", ""},
		{"de", "SWE", "", "Schweden"},
		{"fr", "Suède", "Équipe de Suède de football", "Suède"},
		{"pt", "BRA", "Brasil nos Jogos Olímpicos de Verão de 2016", "Brasil"},
		{"ru", "URS", "", "Союз Советских Социалистических Республик"},
		{"sw", "SWE", "", ""},
	} {
		got := judge(c.language).Country(c.text, c.title)
		if got != c.want {
			t.Errorf("%q linked to %q is %q, want %q", c.text, c.title, got, c.want)
		}
	}
}

func TestJudgingALinkDoesNotAllocate(t *testing.T) {
	j := judge("en")
	person := dbo("Person")
	allocations := testing.AllocsPerRun(10, func() {
		for _, title := range []string{"Ann Oster", "Neap (1954 film)", "Saltby, Ohio", "Sweden at the 1924 Summer Olympics"} {
			j.Shows(title, person)
			j.Excludes(title, person)
			j.Country("Sweden", title)
		}
	})
	if allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestFilesAreWellFormed(t *testing.T) {
	english := lang.Things("en")
	isCountry := func(key string) bool {
		return slices.ContainsFunc(english["country"], func(line lang.Line) bool { return line.Key == key })
	}
	known := judge("en").classes()
	for _, language := range languages {
		for list, lines := range lang.Things(language) {
			if english[list] == nil && list != "habits" && list != "idle-words" {
				t.Errorf("%s: there is no list %q", language, list)
			}
			for _, line := range lines {
				classes := classesOf(line.Key)
				switch list {
				case "country", "country-name", "country-code", "doubtful-name":
					classes = nil
					if !isCountry(line.Key) {
						t.Errorf("%s: %s: %q is no country's English title", language, list, line.Key)
					}
				case "realm", "plainly-named":
					classes = classesOf(strings.Join(line.Words, " "))
				case "plural":
					classes = nil
				}
				for _, class := range classes {
					if known.of(class).lineage == nil && class != noThing && class != unknown {
						t.Errorf("%s: %s: there is no class %s", language, list, class)
					}
				}
				if len(line.Words) == 0 {
					t.Errorf("%s: %s %s has no words", language, list, line.Key)
				}
			}
		}
	}
}
