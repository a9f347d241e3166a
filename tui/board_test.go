package tui

import (
	"context"
	"flag"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
	"pgregory.net/rapid"

	"github.com/wikitab/wikitab/explorer"
	"github.com/wikitab/wikitab/extractor"
	"github.com/wikitab/wikitab/internal/testkit/pagetest"
	"github.com/wikitab/wikitab/settings"
)

func TestMain(m *testing.M) {
	flag.Parse()
	if flag.Lookup("rapid.seed").Value.String() == "0" {
		_ = flag.Set("rapid.seed", "1")
		_ = flag.Set("rapid.nofailfile", "true")
	}
	os.Exit(m.Run())
}

// mapping is a wizard on its Map screen.
func mapping(t rapid.TB, dir, pages string, format int) *wizard {
	t.Helper()
	w, _ := begun(t, dir, pages, format, false)
	return w
}

// begun is a wizard that has explored some pages. Its background jobs run, but their replies wait for someone to deliver them.
func begun(t rapid.TB, dir, pages string, format int, hasKinds bool) (*wizard, tea.Cmd) {
	t.Helper()
	w := newWizard(context.Background(), Config{Dir: dir, Settings: filepath.Join(dir, settings.DefaultName)})
	opened, err := explorer.Open(w.root, explorer.Selection{Pages: []string{pages}}, explorer.Options{})
	if err != nil {
		t.Fatal(err)
	}
	opened.Revisited = hasKinds
	done, err := explorer.Explore(w.root, opened, explorer.Job{Dir: dir, OutputFormat: format})
	if err != nil {
		t.Fatal(err)
	}
	s, err := newSession(w.Ontology, opened, done.Survey, done.File, nil)
	if err != nil {
		t.Fatal(err)
	}
	return w, w.begin(s)
}

func smallMapping(t rapid.TB, dir string, format int) *wizard {
	t.Helper()
	page := "<h2>League</h2>" + pagetest.Table("! Aa|Bb|Cc", "[[X]]|1|2", "y|3|4", "z|5|–") + "<h2>Cup</h2>" + pagetest.Table("! Aa|Bb|Team", "x|1|[[Larks]]")
	path := filepath.Join(dir, "Page.html")
	if err := os.WriteFile(path, []byte(page), 0o666); err != nil {
		t.Fatal(err)
	}
	return mapping(t, dir, path, format)
}

var namedKeys = map[rune]tea.KeyPressMsg{
	'⏎': {Code: tea.KeyEnter}, '⎋': {Code: tea.KeyEscape}, '⌫': {Code: tea.KeyBackspace}, '⇥': {Code: tea.KeyTab},
	'↑': {Code: tea.KeyUp}, '↓': {Code: tea.KeyDown}, '↻': {Code: 'r', Mod: tea.ModCtrl},
}

func keyOf(r rune) tea.KeyPressMsg {
	if msg, ok := namedKeys[r]; ok {
		return msg
	}
	return tea.KeyPressMsg{Code: r, Text: string(r)}
}

// keyIn types keys, and draws a frame after each.
func (w *wizard) keyIn(keys string) {
	for _, r := range keys {
		w.Update(keyOf(r))
		w.View()
	}
}

// decisions lists the lines that have a rule.
func (b *board) decisions() string {
	var all []string
	for _, s := range b.sections {
		for _, l := range s.lines {
			text := l.property
			if l.rule.Skip {
				text = "skip"
			}
			if text = strings.TrimSpace(text + " " + l.rule.Type + " " + l.rule.Unit); l.clash != nil {
				text += "!"
			}
			if text != "" {
				all = append(all, s.Name[:1]+"."+l.name()+"="+text)
			}
		}
	}
	return strings.Join(all, ", ")
}

func TestKeys(t *testing.T) {
	const team = "C.Team=dbo:team" // filled in
	for _, c := range []struct {
		name       string
		format     int
		keys, want string
	}{
		{"shared", 2, "nn", "L.League=dbp:league, L.Aa=dbp:aa, C.Aa=dbp:aa, " + team},
		{"per section", 1, "nn", "L.League=dbp:league, L.Aa=dbp:aa, " + team},
		{"this section only", 2, "↓sn", "L.Aa=dbp:aa, " + team},
		{"shared in format 1", 1, "↓sn", "L.Aa=dbp:aa, C.Aa=dbp:aa, " + team},
		{"narrowed", 2, "↓n↑s", "L.Aa=dbp:aa, " + team},
		{"overridden", 2, "↓n]↓sx", "L.Aa=dbp:aa, C.Aa=skip, " + team},
		{"search", 2, "↓↓pnumber of goals⏎", "L.Bb=dbo:numberOfGoals, C.Bb=dbo:numberOfGoals, " + team},
		{"an IRI", 1, "↓phttp://example.org/p⏎", "L.Aa=http://example.org/p, " + team},
		{"repeat, and a clash", 1, "↓↓pnumberOfGoals⏎.", "L.Bb=dbo:numberOfGoals!, L.Cc=dbo:numberOfGoals!, " + team},
		{"enter avoids a clash", 1, "]G⌫↑↑pteam⏎G⏎", "C.Aa=dbo:team, C.Team=dbp:team"},
		{"marks", 1, "↓ ↓ x", "L.Aa=skip, L.Cc=skip, " + team},
		{"type and unit", 1, "↓↓t↓↓cm⏎pheight⏎", "L.Bb=dbo:height number cm, " + team},
		{"a bad unit", 1, "↓↓tfurlong⏎⎋", team},
		{"a type keeps a skip", 1, "↓x↑t↓⏎", "L.Aa=skip, " + team},
		{"the scope of marks", 2, "↓  sn", "L.Aa=dbp:aa, L.Bb=dbp:bb, " + team},
		{"reopen", 2, "/team⏎⌫", ""},
		{"one enter too many", 1, "↓x↑⏎", "L.Aa=skip, " + team},
		{"undo", 2, "Nu", team},
		{"redo", 1, "xxuu↻", "L.League=skip, " + team},
		{"filter by state", 2, "/filled⏎x", "C.Team=skip"},
	} {
		w := smallMapping(t, t.TempDir(), c.format)
		if w.keyIn(c.keys); w.session.board.decisions() != c.want {
			t.Errorf("%s: got %s\nwant %s", c.name, w.session.board.decisions(), c.want)
		}
		if err := w.close(); err != nil {
			t.Error(err)
		}
	}
}

func TestUndoLeavesAnEditAlone(t *testing.T) {
	w := smallMapping(t, t.TempDir(), 1)
	defer func() { _ = w.close() }()
	w.keyIn("nn")
	board := w.session.board
	board.load(board.rules.With(settings.Change{Section: "League", Header: "Aa", Rule: settings.Rule{Property: "season"}, Scope: settings.Here}))
	if w.keyIn("u"); board.decisions() != "L.Aa=dbo:season, C.Team=dbo:team" {
		t.Error(board.decisions())
	}
}

func TestBulkIsOneUndo(t *testing.T) {
	w := smallMapping(t, t.TempDir(), 2)
	defer func() { _ = w.close() }()
	w.session.mapping.previewer.busy = true // so that the ranking is the only job
	rule := func() settings.Rule { return w.session.board.rules.Header("Cup", "Team") }
	review := func(keys string) {
		_, ranked := w.Update(keyOf('A'))
		w.Update(ranked())
		w.keyIn(keys)
	}
	if review("⏎⎋"); rule().Origin != settings.Suggested {
		t.Errorf("enter applied it: %v", rule())
	}
	if review("y"); rule() != (settings.Rule{Property: "team"}) {
		t.Errorf("y left %v", rule())
	}
	if w.keyIn("u"); rule().Origin != settings.Suggested {
		t.Errorf("undo left %v", rule())
	}
	if review(" y"); rule().Decided() {
		t.Errorf("unticking left %v", rule())
	}
}

// Whatever is typed, the frame fits, the file holds what the board shows, and the meter tells what extraction does.
func TestBoardFileAndExtractorAgree(t *testing.T) {
	base := t.TempDir()
	rapid.Check(t, func(t *rapid.T) {
		dir, err := os.MkdirTemp(base, "")
		if err != nil {
			t.Fatal(err)
		}
		w := smallMapping(t, dir, rapid.IntRange(1, 2).Draw(t, "format"))
		w.width, w.height = rapid.IntRange(1, 140).Draw(t, "width"), rapid.IntRange(1, 45).Draw(t, "height")
		for _, keys := range rapid.SliceOfN(rapid.SampledFrom([]string{
			"⏎", "2", "n", "N", "x", "⌫", "s", "s", "u", "↻", ".", " ", "↓", "↓", "↑", "]", "[", "⇥", "pteam⏎", "t↓⏎⎋", "/b⏎", "/zz⏎", "/⎋", "v⎋", "S⎋", "?⎋", "r⎋",
			"T⏎", "T↓↓⏎", "U⏎",
		}), 1, 25).Draw(t, "keys") {
			for _, key := range keys {
				if w.step == sourceStep { // one escape too many
					w.keyIn("⏎")
				}
				w.keyIn(string(key))
				lines := w.lines()
				if len(lines) > w.height || slices.ContainsFunc(lines, func(line string) bool { return ansi.StringWidth(line) > w.width }) {
					t.Fatalf("larger than %dx%d:\n%s", w.width, w.height, strings.Join(lines, "\n"))
				}
			}
			if w.step == sourceStep {
				w.keyIn("⏎")
			}
		}
		if err := w.close(); err != nil {
			t.Fatal(err)
		}
		file, err := settings.Load(w.Settings)
		if err != nil {
			t.Fatal(err)
		}
		board := w.session.board
		again := newBoard(w.session.survey, file.Rules(), board.adviser, board.chapter)
		if again.decisions() != board.decisions() || again.coverage != board.coverage {
			t.Fatalf("the file has %s, %v\nthe board %s, %v", again.decisions(), again.coverage, board.decisions(), board.coverage)
		}
		report, err := extractor.New(w.session.pages, extractor.Mapping{Rules: file.Rules()}).Write(context.Background(), io.Discard, extractor.Turtle)
		if err != nil || report.Mapped != board.mapped || report.Cells != board.cells {
			t.Fatalf("extraction maps %d of %d, the meter %d of %d: %v", report.Mapped, report.Cells, board.mapped, board.cells, err)
		}
	})
}
