package main

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var wikiLink = regexp.MustCompile(`\[\[(?:([^|\]]*)\|)?([^\]]*)\]\]`)

// writeProse saves an article whose paragraphs are lines, with links as in wikitext.
func (u *user) writeProse(title, prose string) {
	prose = wikiLink.ReplaceAllStringFunc(prose, func(link string) string {
		parts := wikiLink.FindStringSubmatch(link)
		if parts[1] == "" {
			parts[1] = parts[2]
		}
		return `<a href="/wiki/` + strings.ReplaceAll(parts[1], " ", "_") + `">` + parts[2] + "</a>"
	})
	if err := os.MkdirAll(u.path("prose"), 0o755); err != nil {
		u.t.Fatal(err)
	}
	u.write("prose/"+title+".html", `<div id="mw-content-text"><p>`+strings.ReplaceAll(prose, "\n", "</p><p>")+"</p></div>")
}

func (u *user) wantStatements(want string, args ...string) {
	u.t.Helper()
	args = append([]string{"extract", "--only", "statements", "--format", "nt", "-o", "-"}, args...)
	var got []string
	for _, parts := range shortTriple.FindAllStringSubmatch(u.run(0, args...).stdout.String(), -1) {
		got = append(got, parts[1]+" "+parts[2]+" "+parts[3]+parts[4])
	}
	wanted := strings.Split(strings.TrimSpace(want), "\n")
	for _, statement := range wanted {
		if !slices.Contains(got, statement) {
			u.t.Errorf("%s is missing", statement)
		}
	}
	for _, statement := range got {
		if !slices.Contains(wanted, statement) {
			u.t.Errorf("%s is not wanted", statement)
		}
	}
}

var autoFacts = []string{"--auto", "--steps", "facts", "--pages", "prose"}

const (
	anaBrill = `Ana Maria Brill (born 4 March 1961 in [[Velmar]]) is a Norlandic [[jazz]] [[singer]].
Brill graduated from the [[University of Velmar]] in 1983. In 1984 she married the painter [[Tom Marsh]] (1962), who is a brother of Pell Dorn.`
	anaStatements = `
Ana_Brill birthDate 1961-03-04
Ana_Brill birthPlace Velmar
Ana_Brill genre Jazz
Ana_Brill occupation Singer
Ana_Brill almaMater University_of_Velmar
Ana_Brill spouse Tom_Marsh`
)

func TestProseGivesStatements(t *testing.T) {
	u := newUser(t)
	u.writeProse("Ana_Brill", anaBrill)
	u.writeProse("Pell_Dorn", `Pell Dorn (1 July 1908 – 6 December 1995) was a Norlandic footballer.
He was born in [[Saltby, Ohio|Saltby]], Ohio, to immigrant parents. He played for [[Velmar F.C.|Velmar]] and [[Saltby United F.C.|Saltby United]].`)
	u.writeProse("Low_Tide_(film)", `Low Tide is a 1990 [[comedy film]] written and directed by [[Ida Marsh]]. It stars [[Tom Marsh]] and [[Ana Brill]].`)
	u.writeProse("Velmar_F.C.", `Velmar Football Club is a football club based in [[Velmar, Ohio|Velmar]].`+
		` Founded in 1901, the team plays in the [[Norland Premier League]]. They play their home games at [[Elm Park Stadium]].`)
	u.wantStatements(anaStatements+`
Pell_Dorn birthDate 1908-07-01
Pell_Dorn deathDate 1995-12-06
Pell_Dorn birthPlace Saltby,_Ohio
Pell_Dorn team Velmar_F.C.
Pell_Dorn team Saltby_United_F.C.
Low_Tide_(film) genre Comedy_film
Low_Tide_(film) writer Ida_Marsh
Low_Tide_(film) director Ida_Marsh
Low_Tide_(film) starring Tom_Marsh
Low_Tide_(film) starring Ana_Brill
Velmar_F.C. location Velmar,_Ohio
Velmar_F.C. foundingYear 1901
Velmar_F.C. league Norland_Premier_League
Velmar_F.C. ground Elm_Park_Stadium`, autoFacts...)
}

func TestWhatASentenceDoesNotVouchForIsNoStatement(t *testing.T) {
	u := newUser(t)
	u.writeProse("Pell_Dorn", `Pell Dorn (born 1950) is a Norlandic writer.
Dorn never married [[Ida Marsh]].
Dorn would have married [[Ida Marsh]].
Dorn almost married [[Ida Marsh]].
Dorn was rumoured to have married [[Ida Marsh]].
Dorn claimed that he graduated from [[Velmar University]].
According to his sister, Dorn was born in [[Paris]].
Dorn was not born in [[Paris]].
Dorn was born in [[Paris]] or [[Lyon]].
Dorn was born in a [[Paris]] hospital's car park.
If Dorn attended [[Velmar University]], he left no trace.
Dorn planned to play for [[Velmar F.C.]].
In the film, Dorn married [[Ida Marsh]].
Dorn married [[Ida Marsh]]'s sister.
Dorn met Tom Roe and his wife [[Ida Marsh]].
Dorn's brother married [[Ida Marsh]].
His father was a miner. He died in [[Paris]] in 1970. He was buried in [[Lyon]].
Dorn attended the [[1990 World Cup]].
The 23rd [[Norland Championships]] were held in [[Paris]].
[[Norland Airways]] signed a contract with [[Elm Group]].`)
	u.wantStatements("Pell_Dorn birthYear 1950", autoFacts...)
}

func TestTheInfoboxGivesNoStatement(t *testing.T) {
	u := newUser(t)
	box := `</p><table class="infobox"><tr><th>Died</th><td>[[Paris]]</td></tr></table><p>`
	u.writeProse("Ana_Brill", anaBrill+box)
	u.wantStatements(anaStatements, autoFacts...)
}

func TestANewSettingsFileSaysWhatAutoSays(t *testing.T) {
	u := newUser(t)
	u.writeProse("Ana_Brill", anaBrill+"\nBrill married [[Velmar University]].")
	u.run(0, "explore", "--steps", "facts", "--pages", "prose")
	u.holds("domain_settings.yaml", "married <person>: spouse")
	u.wantStatements(anaStatements)
}

func TestAnArgumentIsTheEntity(t *testing.T) {
	u := newUser(t)
	u.writeProse("Ana_Brill", anaBrill+"\nMaria Brill joined [[Elm Records]] in 1990.")
	got := u.run(0, "facts", "--pages", "prose").stdout.String()
	want := regexp.MustCompile(`"relation":"joined","object":"Elm Records","detail":"in 1990",[^}]*"subj_iri":"[^"]*/Ana_Brill"`)
	if !want.MatchString(got) {
		t.Errorf("got %s", got)
	}
}
