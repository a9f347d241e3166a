//go:build unix

package main

import (
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wikitab/wikitab/internal/testkit/archivetest"
)

var breaks = flag.Int("breaks", 2, "how often each writing command is killed, and how often its disk is full")

// A writer is a command that changes files. Each has earlier work to lose.
type writer struct {
	before  []string // commands that run first
	command string
	store   string // a command that shows the store
}

const (
	showTowns  = "search dataset=towns --limit 1 --format json"
	publishing = "publish --neo4j-csv csv --virtuoso-files load --graph urn:example:a "
)

var writers = map[string]writer{
	"explore":          {before: []string{"explore --pages pages --limit 1"}, command: "explore --pages pages"},
	"explore others":   {before: []string{"explore --pages pages"}, command: "explore --pages season.ndjson"},
	"extract":          {command: "extract --settings pages/rules.yaml --pages season.ndjson -o out.nt --force"},
	"extract and step": {before: []string{"add towns.csv"}, command: "extract --settings steps.yaml -o out.nt", store: showTowns},
	"extract csv":      {before: []string{"extract --auto --pages pages --format csv -o csv"}, command: "extract --auto --pages season.ndjson --format csv -o csv"},
	"facts":            {command: "facts --pages pages/Larry_Bird.html -o out.nt"},
	"link index":       {before: []string{"link index --pages pages --limit 1 -o en.index"}, command: "link index --pages pages -o en.index"},
	"link":             {before: []string{"link index --pages pages -o en.index"}, command: "link --index en.index --pages pages -o out.nt"},
	"first add":        {command: "add towns.csv", store: "datasets"},
	"add":              {before: []string{"add few.csv --dataset towns"}, command: "add towns.csv", store: showTowns},
	"datasets remove":  {before: []string{"add few.csv", "add towns.csv"}, command: "datasets remove towns", store: "datasets"},
	"search":           {before: []string{"add towns.csv", "extract --auto --pages season.ndjson"}, command: "search player", store: "search player --format json"},
	"rml":              {command: "rml towns.ttl -o out.nt"},
	"rules import":     {before: []string{"rules import few.py"}, command: "rules import many.py"},
	"rules forget":     {before: []string{"rules import few.py", "rules import many.py"}, command: "rules forget Club"},
	"config contact":   {before: []string{"config contact old@example.org"}, command: "config contact new@example.org"},
	"ontology update":  {command: "ontology update next.ttl"},
	"publish":          {before: []string{publishing + "out.nt", "rml towns.ttl -o towns.nt"}, command: publishing + "towns.nt"},
}

func (u *user) writeInputs() {
	var season, towns, rules strings.Builder
	for i := range 120 { // past the first checkpoint
		season.WriteString(archivetest.Line(fmt.Sprint("Match ", i), 1, scores(5)))
		fmt.Fprintf(&rules, "'Header %d': 'team',\n", i)
	}
	for i := range 1100 { // two batches
		fmt.Fprintf(&towns, "Town%d,%d\n", i, i*i)
	}
	if err := os.MkdirAll(u.path("modules"), 0o777); err != nil {
		u.t.Fatal(err)
	}
	for name, text := range map[string]string{
		"season.ndjson": season.String(), "towns.csv": "name,people\n" + towns.String(), "few.csv": "name,people\nAsh,1\n",
		"few.py": "MAPPING_RULES_EN = {'Club': 'team'}", "many.py": "MAPPING_RULES_EN = {\n" + rules.String() + "}",
		"out.nt":            "<urn:wikitab:en:earlier> <http://example.org/p> \"work\" .\n",
		"steps.yaml":        "version: 1\ndatasets: [towns]\nbase: http://example.org/\nfields:\n  - {name: title, type: text, property: \"dcterms:title\"}\n",
		"modules/em_a.star": "def process_document(doc):\n    doc.kg.add_value('title', key='name')\n",
		"towns.ttl": `@prefix : <http://w3id.org/rml/> . <x:M> :logicalSource [ :source "towns.csv" ] ; :subjectMap [ :template "http://example.org/{name}" ] ;
			:predicateObjectMap [ :predicate <http://example.org/people> ; :objectMap [ :reference "people" ] ] .`,
	} {
		u.write(name, text)
	}
}

var (
	// What differs from run to run, or is kept only to save time.
	passing = regexp.MustCompile(`^home/cache/|(^|/)\.|\.log$|^wikitab\.db`)
	moments = regexp.MustCompile(`\d{4}[-_]?\d\d[-_]?\d\d[-_T][\d:_.-]+Z?|_\d\.txt|\.txt`) // a second run's list has a number
)

// work gives the content of each of the user's files, and what the store shows.
func (u *user) work(w writer) map[string]string {
	files := map[string]string{}
	err := fs.WalkDir(os.DirFS(u.dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || passing.MatchString(name) {
			return err
		}
		content, err := os.ReadFile(u.path(name))
		files[moments.ReplaceAllString(name, "")] = moments.ReplaceAllString(string(content), "")
		return err
	})
	if err != nil {
		u.t.Fatal(err)
	}
	if w.store != "" {
		// In a copy, since a search would repair and index what the next run is to meet.
		copied := &user{t: u.t, dir: u.t.TempDir(), site: u.site}
		copied.restore(u.dir)
		p := copied.command(strings.Fields(w.store)...).start()
		_ = p.Wait() // it fails while there is no dataset
		files["the store"] = p.stdout.String()
	}
	return files
}

// restore makes the user's folder a copy of another.
func (u *user) restore(from string) {
	entries, _ := os.ReadDir(u.dir)
	for _, entry := range entries {
		_ = os.RemoveAll(u.path(entry.Name())) // copying fails on what is left
	}
	// Indexes know files by their times, which CopyFS would not keep.
	u.commandOf("cp", "-Rp", from+"/.", u.dir).start().exits(0)
}

// largestChange is the size of the largest file that differs from that in another folder.
func (u *user) largestChange(from string) (size int64) {
	_ = fs.WalkDir(os.DirFS(u.dir), ".", func(name string, entry fs.DirEntry, _ error) error {
		old, err := os.Stat(filepath.Join(from, name))
		if now, _ := entry.Info(); !entry.IsDir() && (err != nil || !old.ModTime().Equal(now.ModTime())) {
			size = max(size, now.Size())
		}
		return nil
	})
	return size
}

// A mishap runs a command, and strikes at a share of the time and of the room that it needs.
type mishap func(u *user, args []string, after time.Duration, room int64)

func killed(u *user, args []string, after time.Duration, _ int64) {
	p := u.command(args...).start()
	time.Sleep(after)
	_ = p.Process.Kill() // it may have ended
	_ = p.Wait()
}

func outOfRoom(u *user, args []string, _ time.Duration, room int64) {
	p := u.onFullDisk(int(room/512), args...)
	if p.Wait() != nil {
		if p.says("cannot write"); p.ProcessState.ExitCode() != exitFailed {
			u.t.Errorf("with %d bytes: %v\n%s", room, p.ProcessState, &p.stderr)
		}
	}
	u.wantNoHiddenFiles()
}

func TestWritersSurviveKillsAndFullDisks(t *testing.T) {
	for name, w := range writers {
		t.Run(name, func(t *testing.T) { newUser(t).survives(w, killed, outOfRoom) })
	}
}

func (u *user) survives(w writer, mishaps ...mishap) {
	u.writeInputs()
	if strings.Contains(w.command, "next.ttl") {
		u.write("next.ttl", nextRelease())
	}
	for _, command := range w.before {
		u.run(exitOK, strings.Fields(command)...)
	}
	saved := &user{t: u.t, dir: u.t.TempDir(), site: u.site}
	saved.restore(u.dir)
	before, args, start := u.work(w), strings.Fields(w.command), time.Now()
	u.run(exitOK, args...)
	needs, room, after := time.Since(start), u.largestChange(saved.dir), u.work(w)

	random := rand.New(rand.NewPCG(1, uint64(len(w.command))))
	for round := range *breaks {
		for i, strike := range mishaps {
			share := (float64(round) + random.Float64()) / float64(*breaks)
			u.restore(saved.dir)
			strike(u, args, time.Duration(share*float64(needs)), int64(share*float64(room)))
			now := u.work(w)
			for _, name := range differing(now, before) {
				if slices.Contains(differing(now, after), name) {
					u.t.Fatalf("mishap %d at %.2f: %s is neither as before nor as after:\n%.500s", i, share, name, now[name])
				}
			}
			// Once a command has taken effect, it may have nothing left to remove.
			if again := u.command(args...).start(); again.Wait() != nil && len(differing(now, after)) > 0 {
				u.t.Fatalf("mishap %d at %.2f: the next run fails: %s", i, share, &again.stderr)
			}
			now = u.work(w)
			if names := differing(now, after); len(names) > 0 {
				u.t.Fatalf("mishap %d at %.2f: after the next run, %s is\n%.1000s\nand after an unbroken one\n%.1000s", i, share, names[0], now[names[0]], after[names[0]])
			}
		}
	}
}

func differing(a, b map[string]string) []string {
	all := maps.Clone(a)
	maps.Copy(all, b)
	return slices.DeleteFunc(slices.Sorted(maps.Keys(all)), func(name string) bool {
		x, inA := a[name]
		y, inB := b[name]
		return inA == inB && x == y
	})
}

func TestWizardKilledWhileSaving(t *testing.T) {
	u := newUser(t)
	u.run(exitOK, "explore", "--pages", "pages")
	settings := u.read("domain_settings.yaml") + "# my note\n"
	random := rand.New(rand.NewPCG(1, 2))
	for range *breaks {
		u.write("domain_settings.yaml", settings)
		s := u.wizard("map")
		s.toMap("", "of 327 cells")
		s.press("NNNNN")
		time.Sleep(time.Duration(random.Int64N(int64(100 * time.Millisecond))))
		if err := s.Command.Process.Kill(); err != nil {
			t.Fatal(err)
		}
		s.Wait()
		u.holds("domain_settings.yaml", "# my note\n")
		u.run(exitOK, "extract", "-o", "-")
	}
}

func TestWizardOnFullDiskKeepsSettings(t *testing.T) {
	u := newUser(t)
	u.run(exitOK, "explore", "--pages", "pages")
	settings := u.read("domain_settings.yaml")
	s := u.sitAt(exec.Command("sh", "-c", `ulimit -f 1 && exec "$0" map`, program), 120, 36, nil)
	s.toMap("", "of 327 cells")
	s.press("N", "cannot write domain_settings.yaml")
	if u.read("domain_settings.yaml") != settings {
		t.Error("the settings have changed")
	}
	u.wantNoHiddenFiles()
}
