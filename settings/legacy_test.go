package settings

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/model/header"
)

const legacySample = "testdata/table-extractor/domain_settings.py"

func TestLegacySettings(t *testing.T) {
	f := load(t, legacySample)
	same(t, "clause", f.Selection.Where, `?s foaf:name "X"@it`)
	same(t, "chapter", f.Selection.Chapter, "it")
	same(t, "a lost list", f.ResourceList, "")
	rules := f.Rules()
	for section, want := range map[string]string{
		"Stagione 2019–20": "careerStation", "Stagione": "careerStation", "Équipes d'Italia": "team", header.Lead: "",
	} {
		same(t, section, rules.Section(section), user(want))
	}
	same(t, "lead", rules.OnPage("Ada D'Esempio").Section(header.Lead), user("award"))
	for heading, want := range map[string]string{
		"Città": "town", "Partite / Pres.": "numberOfMatches", "Pos": "", "Pos.": "position", "RGB†": "colour",
		"Città†": "town", "Год": "", "": "",
	} {
		same(t, heading, rules.Header("Coppe", heading), user(want))
	}
	same(t, "saving", errors.Is(f.Save(), ErrLegacy), true)
	_, err := OpenFor(legacySample, f.Selection, 0)
	same(t, "exploring into it", errors.Is(err, ErrLegacy), true)
}

func TestLegacyResourceListIsFound(t *testing.T) {
	dir := t.TempDir()
	list, path := filepath.Join(dir, "Resource_lists", "lost.txt"), filepath.Join(dir, "domain_explorer", "domain_settings.py")
	write(t, list, "Ada_Esempio\n")
	write(t, path, read(t, legacySample))
	same(t, "list", load(t, path).ResourceList, list)
}

func TestPythonIsOnlyData(t *testing.T) {
	for text, want := range map[string]string{
		"CHAPTER = 'en'\nimport os":        "s.py:2: this is not",
		"SECTION_A = {\n'a': open('x'),\n": "s.py:2: this is not",
		"\nSECTION_A = {\n'a': 'b',\n":     "s.py:2: SECTION_A is never closed",
		"MAPPING_RULES_EN = {}":            "s.py: there is no DOMAIN_EXPLORED",
	} {
		if _, err := Parse("s.py", []byte(text)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: %v, want %s", text, err, want)
		}
	}
}

func TestImport(t *testing.T) {
	dir := t.TempDir()
	for path, want := range map[string]string{
		"testdata/table-extractor/mapping_rules.py": "map[en:2 fr:0 it:4]",
		legacySample: "map[it:9]",
		sample:       "map[en:10]",
	} {
		counts, err := Import(dir, path)
		must(t, err)
		same(t, path, fmt.Sprint(counts), want)
	}
	chapters, err := Chapters(dir)
	must(t, err)
	same(t, "chapters", fmt.Sprint(chapters), "[en it]")
	d, err := OpenDictionary(dir, "it")
	must(t, err)
	same(t, "section", answer(d.Section("Film", "Stagione regolare")), "fills regularSeason")
	same(t, "shared", answer(d.Header("Film", "Trama", "Città")), "fills town")
	same(t, "in a known section", answer(d.Header("Film", "Stagione regolare", "Punti")), "fills points")
	same(t, "in another", answer(d.Header("Film", "Coppe", "Punti")), "fills score")
	same(t, "outside both", answer(d.Header("Film", "Trama", "Punti")), "none")
	same(t, "an escaped quote", answer(open(t, dir).Header("Film", "Cast", "Coach’s")), "fills coach")
}

func TestFilesThatTableExtractorWrote(t *testing.T) {
	corpus := os.Getenv("WIKITAB_CORPUS")
	if corpus == "" {
		t.Skip("WIKITAB_CORPUS is not set")
	}
	for name, want := range map[string][3]string{
		"f1_single_fr":           {"Races", "Year", "Year"},
		"f1_topic":               {"1998 French Grand Prix", "Points", "pointsPerGame"},
		"f2_where":               {"Playoffs", "GP", "gamesPlayed"},
		"f2_where_broken_quotes": {"Playoffs", "3P%", "threePoints"},
	} {
		rules := load(t, filepath.Join(corpus, "legacy", name+".domain_settings.py")).Rules()
		same(t, name, rules.Header(want[0], want[1]), user(want[2]))
	}
}
