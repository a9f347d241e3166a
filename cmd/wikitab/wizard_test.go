//go:build unix

package main

import (
	"bytes"
	"flag"
	"fmt"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"

	"github.com/wikitab/wikitab/internal/testkit/pagetest"
	"github.com/wikitab/wikitab/internal/testkit/terminal"
)

// sitting is the wizard on a pseudo-terminal.
type sitting struct {
	*terminal.Terminal
	t *testing.T
}

func (u *user) sit(width, height int, variables []string, args ...string) sitting {
	u.t.Helper()
	return u.sitAt(exec.Command(program, args...), width, height, variables)
}

func (u *user) sitAt(command *exec.Cmd, width, height int, variables []string) sitting {
	u.t.Helper()
	command.Dir, command.Env = u.dir, append(append(environment(u.dir, u.site), "TERM=xterm-256color"), variables...)
	term, err := terminal.Start(command, width, height, color.Black)
	if err != nil {
		u.t.Fatal(err)
	}
	u.t.Cleanup(func() {
		if command.ProcessState == nil {
			_ = command.Process.Kill()
			term.Wait()
		}
	})
	return sitting{term, u.t}
}

func (u *user) wizard(args ...string) sitting { return u.sit(120, 36, nil, args...) }

// press types keys, and waits for texts to show.
func (s sitting) press(keys string, texts ...string) {
	s.t.Helper()
	if err := s.Type(keys); err != nil {
		s.t.Fatal(err)
	}
	err := s.Await(func(screen string) bool {
		return !slices.ContainsFunc(texts, func(text string) bool { return !strings.Contains(screen, text) })
	})
	if err != nil {
		s.t.Fatalf("after %q, for %q: %v", keys, texts, err)
	}
}

// toMap types keys that lead to Kinds, goes on to Map, and waits for texts to show there.
func (s sitting) toMap(keys string, texts ...string) {
	s.t.Helper()
	s.press(keys, "[Kinds]")
	s.press("m", append(texts, "[Map]")...)
}

// leave ends the wizard by a key, and checks that the terminal is as it was.
func (s sitting) leave(keys string, code int) {
	s.t.Helper()
	s.press(keys)
	s.restored(code)
}

func (s sitting) restored(code int) {
	s.t.Helper()
	if got := s.Wait(); got != code {
		s.t.Errorf("exit code %d, want %d:\n%s", got, code, s.Text())
	}
	s.Look(func(screen *vt.Emulator, output []byte) {
		if screen.IsAltScreen() || bytes.LastIndex(output, []byte("\x1b[?25l")) > bytes.LastIndex(output, []byte("\x1b[?25h")) {
			s.t.Error("the terminal is not restored")
		}
	})
}

// holds checks that a file has texts, and lacks those that start with "!".
func (u *user) holds(pattern string, texts ...string) {
	u.t.Helper()
	content := u.read(pattern)
	for _, text := range texts {
		if text, negated := strings.CutPrefix(text, "!"); strings.Contains(content, text) == negated {
			u.t.Errorf("%s: is %q there? %v\n%.3000s", pattern, text, negated, content)
		}
	}
}

// sameAsExtract checks that the command line writes the bytes that the wizard wrote.
func (u *user) sameAsExtract(pattern string, args ...string) {
	u.t.Helper()
	got, want := u.read(pattern), u.run(0, append([]string{"extract", "-o", "-"}, args...)...).stdout.String()
	if got != want {
		u.t.Errorf("the wizard wrote\n%s\nbut extract\n%s", got, want)
	}
}

const openSamples = "<up><left><down>pages<enter>"

func TestWizardDemo(t *testing.T) {
	u := newUser(t)
	s := u.wizard("demo")
	s.press("", "[Kinds]", "dbo:starring dbr:Grace_Kelly")
	s.toMap("", "Regular season", "by a recipe")
	s.press("/GP<enter>pnumberOfMat", "dbo:numberOfMatches", "CareerStation")
	s.press("<enter><esc>", "dbo:numberOfMatches 82")
	s.press("NNNNN", "100% of 327 cells mapped", "✓ saved")
	s.press("r", "[Review]", "wikitab extract --settings wikitab-demo/domain_settings.yaml", "triples from 4 pages")
	s.press("<enter>", "[Extract]", "wikitab-demo/Extractions/", "dbo:starring dbr:Grace_Kelly", "wikitab-demo/question.rq")
	u.holds("wikitab-demo/question.rq", "SELECT ?director")
	s.press("G", "↑↓ 100%")
	s.leave("q", 0)
	u.holds("wikitab-demo/Extractions/*.ttl", "dbo:careerStation dbr:Larry_Bird__Regular_season__row1", "dbo:numberOfMatches 82")
	if found := u.files("home/config/wikitab/*"); len(found) > 0 {
		t.Errorf("the demo wrote %v", found)
	}
	u.sameAsExtract("wikitab-demo/Extractions/*.ttl", "--settings", "wikitab-demo/domain_settings.yaml")
}

func TestWizardMapsASpreadsheet(t *testing.T) {
	u := newUser(t)
	u.write("films.csv", "My films\nTitle;Release date;Budget\nAlien;25/05/1979;11,5\nHeat;15/12/1995;60\n")
	s := u.wizard()
	s.press("", "[Source]")
	s.press("<up><left><left><down>films.csv<down>https://example.org/<enter>", "2 documents, 2 new")
	s.toMap("", "needs no property", "dbo:releaseDate")
	s.press("TFilm<enter>", "rows · Film", "a dbo:Film")
	s.press("N", "100% of 6 cells mapped", "✓ saved")
	s.press("r", "[Review]", "--dataset films --base https://example.org/")
	s.press("<enter>", "[Extract]", "from 2 documents")
	s.leave("q", 0)
	u.holds("Extractions/*.ttl", "<https://example.org/films/", "a dbo:Film", `dbo:releaseDate "1979-05-25"`, "dbp:budget 11.5")
	u.sameAsExtract("Extractions/*.ttl")
}

func TestWizardQuitAndResume(t *testing.T) {
	u := newUser(t)
	s := u.wizard()
	s.press("", "[Source]")
	s.toMap(openSamples)
	s.leave("n]x<ctrl+c>", 0) // at once, without waiting for the saving
	u.holds("domain_settings.yaml", "dbp:fgPercent", "skip: true")

	s = u.wizard()
	s.press("", "Resume", "pages (en)")
	s.toMap("<enter>", "% skipped")
	s.press("[[", "dbp:fgPercent")
	s.leave("q", 0)
	s = u.wizard("map")
	s.toMap("", "% skipped")
	if err := s.Command.Process.Signal(syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	s.restored(130)
}

func TestWizardComesBackToEarlierPages(t *testing.T) {
	s := newUser(t).wizard()
	s.press("", "[Source]")
	s.toMap(openSamples)
	s.press("N<esc><esc><down><down>/Larry_Bird.html<enter>", "is now domain_settings_old.yaml")
	s.press("<esc><down><down><ctrl+u>pages<enter>", "rules for these pages are back")
	s.press("m[[", "dbp:fgPercent")
}

func TestWizardKilled(t *testing.T) {
	u := newUser(t)
	s := u.wizard()
	s.press("", "[Source]")
	s.toMap(openSamples)
	s.press("NNNNN", "100% of", "✓ saved")
	if err := s.Command.Process.Kill(); err != nil {
		t.Fatal(err)
	}
	s.Wait()
	u.wizard("map").toMap("", "100% of 327 cells mapped")
}

func (u *user) edit(name, old, replacement string) {
	u.t.Helper()
	u.holds(name, old)
	u.write(name, strings.Replace(u.read(name), old, replacement, 1))
}

func TestWizardKeepsAnEditMadeMeanwhile(t *testing.T) {
	u := newUser(t)
	s := u.wizard()
	s.press("", "[Source]")
	s.toMap(openSamples)
	u.edit("domain_settings.yaml", `PPG: ""`, "# my note\n      PPG: dbp:mine")
	s.press("n", "dbp:mine", "dbp:fgPercent", "✓ saved")
	u.holds("domain_settings.yaml", "# my note", "dbp:mine", "dbp:fgPercent")

	u.edit("domain_settings.yaml", "version: 1", "version: [")
	s.press("/Novels<enter>gn", "Not saved", "domain_settings.yaml")
	u.holds("domain_settings.yaml", "version: [", "!sectionProperty: dbp:novels")
	u.edit("domain_settings.yaml", "version: [", "version: 1")
	s.press("<ctrl+s>", "✓ saved")
	u.holds("domain_settings.yaml", "# my note", "sectionProperty: dbp:novels")

	u.edit("domain_settings.yaml", "version: 1", "version: [")
	s.press("<esc>]x", "Not saved")
	s.leave("q", 1)
	u.holds("domain_settings.rescued_*.yaml", "dbp:mine", "dbp:fgPercent", "skip: true")
}

func TestWizardOffersRetries(t *testing.T) {
	u := newUser(t)
	s := u.wizard()
	s.press("", "[Source]")
	s.press("<up><left><down>later<enter>", "That did not work", "later")
	if err := os.Rename(u.path("pages"), u.path("later")); err != nil {
		t.Fatal(err)
	}
	u.write("later/Club.html", "<h2>Dues</h2>"+pagetest.Table("! Grade|Fee", "Junior|10"))
	u.write("later/Broken.html", `<table class="wikitable"><tr><td>1`)
	s.press("r", "1 failed", "cut off", "retry the failed pages")
	s.press("<enter>m/Dues<enter>Nr<enter>", "[Extract]", "cut off", "retry the failed pages")
	u.write("later/Broken.html", "<h2>Dues</h2>"+pagetest.Table("! Grade|Fee", "Senior|20"))
	s.press("r", "from 6 pages")
	s.leave("q", 0)
	u.holds("Extractions/*.ttl", "dbr:Broken__Dues__row1")
}

func TestWizardAsksForTheContact(t *testing.T) {
	u := newUser(t)
	u.write("names.txt", "A\nB\nC\nD\nE\nF\nG\nH\nI\nJ\nK\n")
	u.write("domain_settings.yaml", "version: 1\nresources: names.txt\n")
	s := u.wizard("map")
	s.press("", "Your contact for Wikimedia")
	s.press("nobody<enter>", "! ")
	s.press("<esc>", "contact")
	s.leave("q", 0) // the site fails the test if any request reaches it
}

func TestWizardShowsPageTextAsText(t *testing.T) {
	u := newUser(t)
	const hostile = "\x1b]0;owned\a\x1b[2J\u009b31m"
	u.write("pages/Odd\x1b[41m.html", "<h2>東京の表"+hostile+"</h2>"+pagetest.Table(
		append([]string{"! 名前|人口" + hostile}, slices.Repeat([]string{"東京都" + hostile + "|&#27;]0;owned&#7;"}, 99)...)...))
	s := u.sit(80, 24, []string{"NO_COLOR=1"})
	s.press("", "[Source]")
	s.toMap(openSamples, "東京の表")
	s.press("Nu<down>v", "東京都")
	s.press("<esc>", "Turtle")
	for _, size := range [][2]int{{20, 5}, {60, 16}, {200, 60}, {80, 24}} {
		if err := s.Resize(size[0], size[1]); err != nil {
			t.Fatal(err)
		}
		s.press("", map[bool]string{true: "needs 30x10", false: "q quit"}[size[0] == 20])
	}
	if err := s.Settle(200 * time.Millisecond); err != nil {
		t.Fatal(err)
	}
	s.Look(func(screen *vt.Emulator, _ []byte) {
		for y := 2; y < 22; y++ {
			if edge := screen.CellAt(79, y).Content; !strings.Contains("╮│┤╯", edge) || edge == "" {
				t.Errorf("line %d ends in %q:\n%s", y, edge, screen.String())
			}
		}
	})
	s.press("Nr<enter>", "triples")
	s.leave("q", 0)
	s.Look(func(_ *vt.Emulator, output []byte) {
		if found := regexp.MustCompile(`\x1b\]0;owned|\x{9b}|\x1b\[(\d+;)*[34](8;|[0-7]m)`).Find(output); found != nil {
			t.Errorf("the terminal got %q", found)
		}
	})
}

var update = flag.Bool("update", false, "rewrite the golden screens")

func TestGoldenScreens(t *testing.T) {
	for _, size := range [][2]int{{80, 24}, {120, 36}} {
		t.Run(fmt.Sprintf("%dx%d", size[0], size[1]), func(t *testing.T) {
			s := newUser(t).sit(size[0], size[1], nil)
			s.press("", "[Source]")
			for _, screen := range [][2]string{
				{"source", "<up><left><down>pages"}, {"statistics", "<ctrl+t>"}, {"kinds", "<enter>"}, {"map", "m"},
				{"mapped", "<enter>"},
				{"search", "pmatches"}, {"type", "<esc>t"}, {"table", "<esc>v"}, {"bulk", "<esc>A"}, {"help", "<esc>?"},
				{"review", "<esc>r"}, {"extract", "<enter>"},
			} {
				s.press(screen[1])
				s.golden(fmt.Sprintf("testdata/screens/%s-%dx%d.txt", screen[0], size[0], size[1]))
			}
		})
	}
}

var (
	stamps         = regexp.MustCompile(`\d{4}_\d\d_\d\d-\d\d_\d\d_\d\d`)
	trailingSpaces = regexp.MustCompile(` +(\n|$)`)
)

func (s sitting) golden(path string) {
	s.t.Helper()
	steady := func(screen string) string {
		return trailingSpaces.ReplaceAllString(stamps.ReplaceAllString(screen, "YYYY_MM_DD-hh_mm_ss"), "$1") + "\n"
	}
	if *update {
		if err := s.Settle(time.Second); err != nil {
			s.t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(steady(s.Text())), 0o666); err != nil {
			s.t.Fatal(err)
		}
	}
	want, _ := os.ReadFile(path)
	if err := s.Await(func(screen string) bool { return steady(screen) == string(want) }); err != nil {
		s.t.Fatalf("%s differs; -update rewrites it: %v", path, err)
	}
}

func TestWizardMapsRealPagesInFewKeys(t *testing.T) {
	corpus := os.Getenv("WIKITAB_CORPUS")
	if corpus == "" {
		t.Skip("WIKITAB_CORPUS is not set")
	}
	u := newUser(t)
	paths, _ := filepath.Glob(filepath.Join(corpus, "pages", "pt", "*.html"))
	if err := os.Mkdir(u.path("ppj"), 0o777); err != nil {
		t.Fatal(err)
	}
	for _, path := range paths {
		if data, _ := os.ReadFile(path); bytes.Contains(data, []byte("PPJ")) {
			u.write("ppj/"+filepath.Base(path), string(data))
		}
	}
	s := u.wizard()
	s.press("", "[Source]")
	s.toMap("<up><left><down>ppj<enter>")
	keys := 8
	// The meter judges a kind by its samples, so it runs a little ahead of the extraction.
	for enough := regexp.MustCompile(`(9[3-9]|100)% of [\d,]+ cells mapped`); !enough.MatchString(s.Text()); keys++ {
		before := regexp.MustCompile(`[\d,]+ of [\d,]+ open`).FindString(s.Text())
		s.press("<enter>")
		if err := s.Await(func(screen string) bool { return !strings.Contains(screen, " "+before) }); err != nil {
			t.Fatal(err)
		}
	}
	s.leave("q", 0)
	said := u.run(0, "extract").stderr.Bytes()
	t.Logf("%d pages, %d keys: %s", len(u.files("ppj/*")), keys, bytes.SplitN(said, []byte("\n"), 2)[0])
	if keys > 100 || !regexp.MustCompile(`\((9\d|100)% mapped\)`).Match(said) {
		t.Errorf("%d keys gave: %s", keys, said)
	}
}

func TestWizardWritesCSV(t *testing.T) {
	u := newUser(t)
	s := u.wizard("demo")
	s.press("", "[Kinds]", "dbo:starring dbr:Grace_Kelly")
	s.press("r", "[Review]")
	s.press("fffff", "--format csv")
	s.press("<enter>", "[Extract]", "file,recipe,pages", "statements.csv")
	s.press("", "q quit")
	screen := s.Text()
	if strings.Contains(screen, "c compare") || strings.Contains(screen, "p publish") {
		t.Errorf("CSV cannot be compared or published:\n%s", screen)
	}
	s.leave("q", 0)
	u.holds("wikitab-demo/Extractions/*_csv/statements.csv", "http://dbpedia.org/resource/Boston_Celtics")
}
