package lang

import (
	"io/fs"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
)

// TestMain adds testdata/languages/qaa.txt to the files. This works only while no package reads a list as it starts.
func TestMain(m *testing.M) {
	all := fstest.MapFS{}
	for _, source := range []fs.FS{embedded, os.DirFS("testdata")} {
		names, _ := fs.Glob(source, "languages/*.txt")
		for _, name := range names {
			data, _ := fs.ReadFile(source, name)
			all[name] = &fstest.MapFile{Data: data}
		}
	}
	files = all
	m.Run()
}

// ownLines gives the lines of a list that stand in one file.
func ownLines(code, name string) []rawLine {
	return slices.DeleteFunc(slices.Clone(linesByList()[name]), func(line rawLine) bool { return line.language != code })
}

// TestCoverage prints what each language lacks: go test ./internal/base/lang -v -run Coverage/it$
func TestCoverage(t *testing.T) {
	for _, code := range slices.DeleteFunc(Codes(), isShared) {
		t.Run(code, func(t *testing.T) {
			var lacking []string
			for _, name := range slices.Sorted(maps.Keys(lists)) {
				onlyEnglish := name == "relation" || name == "auxiliaries" // as prose is
				if !onlyEnglish && len(ownLines(English, name)) > 0 && len(ownLines(code, name)) == 0 {
					lacking = append(lacking, name)
				}
			}
			if len(maps.Collect(Synonyms(code))) == 0 {
				lacking = append(lacking, synonymsMark)
			}
			t.Logf("%s lacks %d of the lists that English has: %s", code, len(lacking), strings.Join(lacking, " "))
			if !slices.ContainsFunc(slices.Collect(maps.Keys(lists)), func(name string) bool { return len(ownLines(code, name)) > 0 }) {
				t.Errorf("%s.txt has no words", code)
			}
		})
	}
}

func TestEveryListIsExplained(t *testing.T) {
	explained := map[string]bool{}
	for _, code := range []string{English, "_domain"} {
		for _, line := range fileLines(code) {
			explained[strings.Fields(line)[0]] = true
		}
	}
	for name := range lists {
		if !explained[name] {
			t.Errorf("neither en.txt nor _domain.txt has the list %s", name)
		}
	}
}

func TestLinesAreWellFormed(t *testing.T) {
	keyCounts := map[*List]int{Eras: 1, Scales: 1, ContentNamespaces: 1, Units: 1, OwnUnits: 1, Dollars: 1, Topics: 1, Relations: 2, Meanings: 3}
	for _, list := range []*List{RecipeWords, BodyTitles, BeforeBody, AfterBody, BodySettings, NameEndings} {
		keyCounts[list] = 1
	}
	keyCounts[MoneyScales], keyCounts[PictureSigns] = 1, 1
	wordCounts := map[*List]int{Months: 12, Weekdays: 7, Hemispheres: 4, OtherCalendar: 2}
	choices := map[*List][]string{Habits: {"day-first", "decimal-comma", "other-dollar", "dotted-clock", "percent-first"}}
	withCapitals := []*List{
		YearWords, MonthWords, DayWords, ResultMarks, CountedNouns,
		VagueTimes, OtherEras, Placeholders, Units, OwnUnits, Dollars, Per, ListTitles, PartTitleStarts, NationalTeams, ItemNotes,
		TitleEndings, ContentNamespaces, BeforeEra, CommonEra,
		PartTitles, DittoMarks, AspectTitles, SeasonTitles, YearTitles, MatchHeaders, TimeZones,
	}
	for name, list := range lists {
		for _, line := range linesByList()[name] {
			fail := func(why string) { t.Errorf("%s.txt: %s %s =%s: %s", line.language, name, line.key, line.words, why) }
			keys, words := strings.Fields(line.key), splitWords(line.words)
			_, notNumber := strconv.Atoi(line.key)
			keepsCase := slices.Contains(withCapitals, list) || strings.HasSuffix(name, "-classes") || isShared(line.language)
			switch {
			case len(keys) != keyCounts[list]:
				fail("it must have " + strconv.Itoa(keyCounts[list]) + " keys")
			case (list == Scales || list == MoneyScales || list == Eras || list == ContentNamespaces) && notNumber != nil:
				fail("its key must be a number")
			case list == Meanings && !slices.Contains([]string{"sure", "likely", "none", "section"}, keys[0]):
				fail("its verdict must be sure, likely, none or section")
			case wordCounts[list] > 0 && len(words) != wordCounts[list]:
				fail("it must have " + strconv.Itoa(wordCounts[list]) + " words")
			case choices[list] != nil && slices.ContainsFunc(words, func(word string) bool { return !slices.Contains(choices[list], word) }):
				fail("its words must be among " + strings.Join(choices[list], ", "))
			case !keepsCase && line.words != strings.ToLower(line.words):
				fail("it must be in lower case")
			}
		}
	}
}

func TestFaultsNameFileAndLine(t *testing.T) {
	linesByList() // before the files change
	defer func(before fs.FS) { files = before }(files)
	for text, want := range map[string]string{
		"# Comment\n\ntotls = sum": `languages/xx.txt:3: there is no list "totls"`,
		"totals: sum":              "languages/xx.txt:1: a line must be",
	} {
		files = fstest.MapFS{"languages/xx.txt": {Data: []byte(text)}}
		if err := readLists("xx", map[string][]rawLine{}); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q gives %v", text, err)
		}
	}
}

func TestOneLanguageOrAll(t *testing.T) {
	if !Totals.Any().Has("gesamt") || !Totals.In("de").Has("gesamt") || Totals.In("it").Has("gesamt") {
		t.Error("gesamt must be a total in German and in all languages together, but not in Italian")
	}
	if !Placeholders.In("xx").Has("?") || Placeholders.In("xx").Has("TBA") {
		t.Error("a language without a file must have the common signs, and no others")
	}
	if got := ListTitles.In("nl").PrefixOf("Lijst van rivieren"); got != "Lijst van " {
		t.Errorf("quotes must keep a space: %q", got)
	}
	if got := OtherEras.In("fr").WholePattern() + OtherEras.In("ko").WholePattern(); got != `(?:\bav\. J\b)(?:기원전)` {
		t.Errorf("the patterns are %s", got)
	}
}

// A guard whose list is missing in a language would let false statements through there.
func TestRecipesHaveTheirWordsInSevenLanguages(t *testing.T) {
	for _, code := range []string{"de", "es", "fr", "it", "pt", "ru"} {
		has := map[string]bool{}
		for _, line := range RecipeWords.In(code).Lines {
			has[line.Key] = true
		}
		for _, line := range RecipeWords.In("en").Lines {
			if !has[line.Key] {
				t.Errorf("%s.txt lacks recipe-words %s above its synonyms", code, line.Key)
			}
		}
	}
}
