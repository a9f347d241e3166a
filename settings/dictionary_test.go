package settings

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/wikitab/wikitab/internal/base/atomicfile"
)

func open(t tester, dir string) *Dictionary {
	t.Helper()
	d, err := OpenDictionary(dir, "en")
	must(t, err)
	return d
}

func learn(t tester, d *Dictionary, f *File, want string) {
	t.Helper()
	learned, forgotten, err := d.Learn(f)
	must(t, err)
	same(t, "learned and forgotten", fmt.Sprintf("+%d -%d", learned, forgotten), want)
}

func answer(rule Rule, match Match) string {
	return [...]string{"none", "fills ", "suggests "}[match] + strings.Trim(rule.String(), `"`)
}

func TestVersion1DictionaryOpensWhole(t *testing.T) {
	d := open(t, "testdata/v1")
	same(t, "entries", len(d.Entries()), 5)
	asVersion2 := strings.NewReplacer("\r", "", "version: 1", "version: 2").Replace(read(t, d.Path()))
	same(t, "written again", string(d.state.Load().records.render("en")), asVersion2)
	same(t, "section", answer(d.Section("basketballplayer", "playoffs")), "fills careerStation")
	same(t, "other class", answer(d.Section("Athlete", "Playoffs")), "suggests careerStation")
	same(t, "in its section", answer(d.Header("BasketballPlayer", "Playoffs", "Team")), "fills club")
	same(t, "outside it", answer(d.Header("BasketballPlayer", "College", "Team")), "none")
	same(t, "shared", answer(d.Header("BasketballPlayer", "College", "Height")), "fills {property: height, type: number, unit: cm}")
	same(t, "no class", answer(d.Header("", "College", "Notes")), "suggests {skip: true}")
	same(t, "no class is not every class", answer(d.Header("Film", "Cast", "Notes")), "suggests {skip: true}")
	same(t, "imported", answer(d.Header("Film", "Cast", "W–L%")), "fills winLoss")
}

func TestOnlyTheUsersDecisionsAreLearned(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "config")
	d := open(t, dir)
	f := explored(2, teams(suggested("team")))
	learn(t, d, f, "+0 -0")
	_, err := os.Stat(dir)
	same(t, "nothing is created", os.IsNotExist(err), true)

	f = edited(t, f, "Team: team", "Team: club")
	learn(t, d, f, "+1 -0")
	learn(t, d, f, "+0 -0")
	same(t, "rule", answer(open(t, dir).Header("Athlete", "Z", "team")), "fills club")
	learn(t, d, edited(t, f, "Team: club", "Team:"), "+0 -0")

	filled := explored(2, teams(remembered("club")))
	learn(t, d, filled, "+0 -0")
	emptied := edited(t, filled, "Team: club", "Team:")
	learn(t, d, emptied, "+0 -1")
	learn(t, d, edited(t, filled, "Team: club", "Team: squad"), "+1 -0")
	learn(t, d, emptied, "+0 -0") // an old file does not undo a newer rule
}

func TestEmptyingAnExceptionKeepsTheSharedRule(t *testing.T) {
	d := open(t, t.TempDir())
	f := explored(2, nil)
	f.Apply(Change{"A", "Team", user("team"), Shared, nil, nil, nil}, Change{"C", "Team", user("club"), Here, nil, nil, nil})
	learn(t, d, f, "+2 -0")
	filled := explored(2, teams(remembered("team"), remembered("team"), remembered("club")))
	learn(t, d, edited(t, filled, "Team: club", "Team:"), "+0 -1")
	same(t, "rule", answer(d.Header("Athlete", "C", "Team")), "fills team")
}

func TestForget(t *testing.T) {
	for filter, want := range map[Filter]int{
		{All: true}: 5, {Class: "basketballPlayer"}: 3, {Section: "playoffs"}: 2, {Header: "W–L%"}: 1,
		{Section: "Playoffs", Header: "Team"}: 1, {Class: "Film"}: 0,
	} {
		dir := t.TempDir()
		_, err := Import(dir, "testdata/v1/rules/en.yaml")
		must(t, err)
		n, err := open(t, dir).Forget(filter)
		must(t, err)
		same(t, fmt.Sprint(filter), n, want)
		same(t, "left", len(open(t, dir).Entries()), 5-want)
	}
	_, err := open(t, t.TempDir()).Forget(Filter{})
	same(t, "an empty filter is refused", err != nil, true)
}

func TestWritersLoseNothing(t *testing.T) {
	dir := t.TempDir()
	var writers sync.WaitGroup
	for i := range 12 {
		d, f := open(t, dir), explored(2, nil)
		f.SetHeader("A", fmt.Sprint("Header ", i), user("team"), Shared)
		writers.Go(func() {
			if _, _, err := d.Learn(f); err != nil {
				t.Error(err)
			}
		})
	}
	writers.Wait()
	same(t, "rules", len(open(t, dir).Entries()), 12)
}

func TestDamagedDictionaryIsLeftAlone(t *testing.T) {
	for _, text := range []string{"", "version: 1\n", "version: 9\n", "chapter: it\nrules:\n", "chapter: en\nrules:\n- {header: X",
		"chapter: en\nrules:\n- {header: X}"} {
		dir := t.TempDir()
		d, f := open(t, dir), explored(2, nil)
		f.SetSection("A", user("team"))
		write(t, d.Path(), text)
		_, openErr := OpenDictionary(dir, "en")
		_, _, learnErr := d.Learn(f)
		same(t, "refused: "+text, openErr != nil && learnErr != nil, true)
		same(t, "content", read(t, d.Path()), text)
	}
}

func TestADictionaryIsParsedAgainOnlyIfItHasChanged(t *testing.T) {
	dir := t.TempDir()
	const top = "version: 1\nchapter: en\nrules:\n  - {header: A, property: genre}\n  - {header: B, property: genre}\n"
	path := filepath.Join(dir, dictionaryFolder, "en.yaml")
	must(t, atomicfile.Write(path, []byte(top)))
	d, err := OpenDictionary(dir, "en")
	must(t, err)
	_, err = d.Forget(Filter{Header: "A"})
	must(t, err)
	held := d.state.Load()
	now, err := d.refresh()
	must(t, err)
	if now != held {
		t.Error("the file that it wrote itself was parsed")
	}
	must(t, atomicfile.Write(path, []byte(top+"  - {header: C, property: genre}\n")))
	_, err = d.Forget(Filter{Header: "B"})
	must(t, err)
	if entries := d.Entries(); len(entries) != 2 || entries[1].Header != "C" {
		t.Errorf("after another process's change it has %v", entries)
	}
}
