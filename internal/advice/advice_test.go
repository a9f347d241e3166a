package advice

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/ontology"
	"github.com/wikitab/wikitab/settings"
)

func adviserWith(t testing.TB, rules ...string) Adviser {
	t.Helper()
	dir := t.TempDir()
	if err := os.Mkdir(filepath.Join(dir, "rules"), 0o777); err != nil {
		t.Fatal(err)
	}
	text := "version: 1\nchapter: en\nrules:\n  - {" + strings.Join(rules, "}\n  - {") + "}\n"
	if err := os.WriteFile(filepath.Join(dir, "rules", "en.yaml"), []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	dictionary, err := settings.OpenDictionary(dir, "en")
	if err != nil {
		t.Fatal(err)
	}
	return For(settings.Selection{Chapter: "en", Topic: "SoccerPlayer"}, nil, dictionary)
}

// fromRules describes the candidates that come from the tests' rules, which all name dbp: properties.
func fromRules(all []Candidate) string {
	var found []string
	for _, c := range all {
		if strings.HasPrefix(c.Rule.Property, "dbp:") {
			found = append(found, fmt.Sprintf("%s %s %s", c.Rule, c.Strength, c.Reason))
		}
	}
	return strings.Join(found, "; ")
}

func TestNearHeaders(t *testing.T) {
	adviser := adviserWith(t,
		"class: SoccerPlayer, header: Goals, property: 'dbp:goals'",
		"class: SoccerPlayer, header: Height, property: 'dbp:height', unit: cm",
		"class: SoccerPlayer, header: Match, property: 'dbp:match'",
		"class: SoccerPlayer, header: Country, property: 'dbp:country'",
		"class: SoccerPlayer, header: FG, property: 'dbp:fg'",
		"class: SoccerPlayer, header: Notes, skip: true",
		"class: SoccerPlayer, header: Cup / Apps, property: 'dbp:apps'",
		"class: SoccerPlayer, section: Playoffs, header: Rival, property: 'dbp:rival'",
		"class: Film, header: Attendance, property: 'dbp:crowd'",
	)
	const goals, height = `dbp:goals fair your rule for "Goals"`, `dbp:height fair your rule for "Height"`
	for header, want := range map[string]string{
		"goals": "dbp:goals strong your own rule, from an earlier job",
		"Goal":  goals, "Gaols": goals, "Goalss": goals, "Goals 2019": goals, "Goals (2)": goals, "League / Goals": goals,
		"Height (ft)": height, "Height in cm": height, "Height, m": height,
		"Matches":    `dbp:match fair your rule for "Match"`,
		"Countries":  `dbp:country fair your rule for "Country"`,
		"Apps":       `dbp:apps fair your rule for "Cup / Apps"`,
		"Rival":      `dbp:rival fair your rule for "Rival" in "Playoffs"`,
		"Attendence": `dbp:crowd fair your rule for "Attendance"`,
		"March":      "", "FG%": "", "FG (%)": "", "FGA": "", "Note": "", "Goals against": "", "Goals / Team": "", "2019": "", "": "",
	} {
		column := ontology.Column{Section: "Career", Header: header}
		if got := strings.ReplaceAll(fromRules(adviser.HeaderCandidates(column)), `"dbp:`, "dbp:"); got != want {
			t.Errorf("%q: got %s, want %s", header, got, want)
		}
		if header != "goals" && adviser.Remembered(column).Rule.Decided() {
			t.Errorf("%q is filled in from a rule that is only near", header)
		}
	}
}

func TestNearSections(t *testing.T) {
	adviser := adviserWith(t,
		"class: Film, section: Career statistics, property: 'dbp:other'",
		"class: SoccerPlayer, section: Career statistics, property: 'dbp:stats'",
		"class: SoccerPlayer, section: Honours, property: 'dbp:honour'",
	)
	for section, want := range map[string]string{
		"International career statistics": `dbp:stats fair your rule for "Career statistics"; dbp:other fair your rule for "Career statistics"`,
		"Honors":                          `dbp:honour fair your rule for "Honours"`,
		"Individual honours (2010–2015)":  `dbp:honour fair your rule for "Honours"`,
		"Career":                          "", "Dishonours": "",
	} {
		if got := fromRules(adviser.SectionCandidates(section, nil)); got != want {
			t.Errorf("%q: got %s, want %s", section, got, want)
		}
	}
}

func TestCandidatesHaveEachPropertyOnce(t *testing.T) {
	team, _ := ontology.Default().Property("http://dbpedia.org/ontology/team")
	near := []Advice{{settings.Rule{Property: "dbo:team"}, "near"}}
	got := candidates(settings.Rule{}, settings.NoMatch, near, []ontology.Suggestion{{Property: team, Strength: ontology.Strong}})
	if len(got) != 1 || got[0].Strength != ontology.Strong {
		t.Errorf("got %+v, want one strong candidate", got)
	}
}

func TestNeighbours(t *testing.T) {
	if got := Neighbours([]string{"a", "b", "c"}, 1); !slices.Equal(got, []string{"a", "c"}) {
		t.Errorf("got %q", got)
	}
	var wide []string
	for i := range 200 {
		wide = append(wide, strconv.Itoa(i))
	}
	for i, header := range wide {
		if got := Neighbours(wide, i); len(got) != MostNeighbours || slices.Contains(got, header) || i > 0 && !slices.Contains(got, wide[i-1]) {
			t.Fatalf("the neighbours of %s are %q", header, got)
		}
	}
}

func BenchmarkNearHeader(b *testing.B) {
	var rules []string
	for _, property := range ontology.Default().Properties() {
		for _, level := range []string{"", "Total / "} {
			rules = append(rules, fmt.Sprintf("class: Film, header: %q, property: %q", level+property.Name, property.Name))
		}
	}
	near := adviserWith(b, rules...).near()
	for b.Loop() {
		near.ofHeader("League / Championships")
	}
}

func TestRememberedRuleFollowsARenamedHeader(t *testing.T) {
	adviser := adviserWith(t,
		"class: SoccerPlayer, header: 'Time (2)', property: 'dbp:old'",
		"class: SoccerPlayer, header: 'Gold / Time', property: 'dbp:new'")
	for name, want := range map[string]string{"Silver / Time": "dbp:old", "Gold / Time": "dbp:new"} {
		column := ontology.Column{Section: "Finals", Header: name, FormerHeader: "Time (2)"}
		if got := adviser.Remembered(column).Rule.Property; got != want {
			t.Errorf("%s has the property %q, want %q", name, got, want)
		}
	}
}
