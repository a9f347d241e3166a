//go:build unix

package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/wikitab/wikitab/internal/base/compress"
	"github.com/wikitab/wikitab/internal/testkit/archivetest"
)

// season writes a snapshot of so many pages, with a damaged line and a second copy of a page near its start.
func (u *user) season(pages int) {
	lines := []string{archivetest.Line("Match 1", 1, "<p>"), "{\n"}
	for i := range pages {
		lines = append(lines, archivetest.Line(fmt.Sprint("Match ", i), 2, scores(20+i%9)))
	}
	u.write("season.tar.gz", archivetest.Gzip(archivetest.Tar(strings.Join(lines, ""))))
}

// signalAtCheckpoint runs the program until it has saved a checkpoint in a folder, and then sends it a signal.
func (u *user) signalAtCheckpoint(folder string, signal syscall.Signal, args ...string) *process {
	u.t.Helper()
	p := u.command(args...).start()
	for start := time.Now(); time.Since(start) < time.Minute; time.Sleep(time.Millisecond) {
		if saved, _ := filepath.Glob(filepath.Join(u.path(folder), ".*.state.part")); len(saved) > 0 {
			break
		}
	}
	if err := p.Process.Signal(signal); err != nil {
		u.t.Fatal(err)
	}
	return p
}

func (u *user) wantNoPartialFiles() {
	u.t.Helper()
	for _, folder := range []string{"", "Extractions"} {
		if left, _ := filepath.Glob(filepath.Join(u.path(folder), ".*.part")); len(left) > 0 {
			u.t.Errorf("left behind: %q", left)
		}
	}
}

// take reads a file and removes it.
func (u *user) take(pattern string) string {
	u.t.Helper()
	content := u.read(pattern)
	if err := os.Remove(u.files(pattern)[0]); err != nil {
		u.t.Fatal(err)
	}
	return content
}

// counts is the summary of a run, without the names of its files.
func (p *process) counts() string {
	_, summary, _ := strings.Cut(p.stderr.String(), "Extracted")
	summary, _, _ = strings.Cut(summary, "Output:")
	return summary
}

func TestStoppedRunEndsLikeAnUnbrokenOne(t *testing.T) {
	for name, stop := range map[string]func(u *user, folder string, args []string){
		"kill": func(u *user, folder string, args []string) {
			u.signalAtCheckpoint(folder, syscall.SIGKILL, args...).exits(-1)
		},
		"interrupt": func(u *user, folder string, args []string) {
			u.signalAtCheckpoint(folder, syscall.SIGINT, args...).exits(exitInterrupted).says("again to resume")
		},
	} {
		for _, output := range []string{"", "out.nt.gz", "out.trig.zst"} {
			t.Run(name+" "+output, func(t *testing.T) {
				u := newUser(t)
				u.season(4000)
				args, folder, pattern := []string{"extract", "--auto", "--pages", "season.tar.gz"}, "Extractions", "Extractions/*.ttl"
				if output != "" {
					args, folder, pattern = append(args, "-o", output), "", output
				}
				counts := u.run(exitPartial, args...).says("4,000 pages, 1 duplicate passed over, 1 failed").counts()
				want := u.take(pattern)
				u.take("Extractions/*.log")

				stop(u, folder, args)
				u.wantNone(pattern)
				if got := u.run(exitPartial, args...).says("Resuming", "line 2").counts(); got != counts || u.read(pattern) != want {
					t.Errorf("the bytes differ, or the counts: %s and %s", got, counts)
				}
				if log := u.read("Extractions/*.log"); strings.Count(log, "\nMatch ") != 4000 {
					t.Errorf("the log has %d pages", strings.Count(log, "\nMatch "))
				}
				u.wantNoPartialFiles()
			})
		}
	}
}

func TestCompressedOutputIsThePlainOne(t *testing.T) {
	u := newUser(t)
	u.season(300)
	for name, codec := range map[string]compress.Codec{"out.nt": compress.None, "out.nt.gz": compress.Gzip, "out.nt.zst": compress.Zstd} {
		want := u.run(exitPartial, "extract", "--auto", "--pages", "season.tar.gz", "-o", "-", "--format", "nt").stdout.String()
		u.run(exitPartial, "extract", "--auto", "--pages", "season.tar.gz", "-o", name)
		if got, err := io.ReadAll(compress.Open(strings.NewReader(u.read(name)), codec, compress.Point{})); err != nil || string(got) != want {
			t.Errorf("%s has other content, %v", name, err)
		}
	}
	u.run(exitUsage, "extract", "--auto", "--pages", "pages", "-o", "out.nt.xz").says("out.nt.gz")
}

func TestFullDiskResumesOnlyTheSameJob(t *testing.T) {
	u := newUser(t)
	u.season(400)
	rules := func(property string) {
		u.write("domain_settings.yaml", "version: 1\npages: season.tar.gz\nsections:\n  Scores:\n    sectionProperty: dbp:score\n    headers:\n      Goals: "+property+"\n")
	}
	args := []string{"extract", "-o", "out.nt"}
	rules("dbp:goals")
	u.run(exitPartial, args...)
	want := u.take("out.nt")
	fill := func() {
		u.onFullDisk(len(want)/512*3/4, args...).exits(exitFailed).says("cannot write out.nt", "again to resume")
	}

	fill()
	if u.run(exitPartial, args...).says("Resuming"); u.read("out.nt") != want {
		t.Error("the resumed run wrote other bytes than an unbroken one")
	}
	fill()
	u.run(exitPartial, append(args, "--format", "nq")...).says("afresh", "the format changed")
	fill()
	rules("dbp:score")
	if u.run(exitPartial, args...).says("afresh", "the settings changed"); strings.Contains(u.read("out.nt"), "property/goals") {
		t.Error("the old rule's triples are still there")
	}
	fill()
	u.season(401)
	u.run(exitPartial, args...).says("afresh", "the pages changed", "401 pages")
	u.wantNoPartialFiles()
}

func TestResumedRunRemembersAWikisPages(t *testing.T) {
	u := newUser(t)
	args := append([]string{"extract", "--auto", "-o", "out.ttl"}, u.matches(300)...)
	u.write("list.txt", "Larry_Bird\n"+u.read("list.txt")+"Larry_Legend\n")
	counts := u.run(exitOK, args...).says("1 duplicate").counts()
	want := u.take("out.ttl")
	u.run(exitOK, "cache", "clear")
	u.signalAt("Match_290", syscall.SIGKILL, args...).exits(-1)
	if got := u.run(exitOK, args...).says("Resuming").counts(); got != counts || u.read("out.ttl") != want {
		t.Errorf("the bytes differ, or the counts: %s and %s", got, counts)
	}
}

func TestResumedRunHasStoredEveryResult(t *testing.T) {
	u := newUser(t)
	u.writeInputs()
	u.write("domain_settings.yaml", "version: 1\nresources: list.txt\nsteps: [modules]\nfields:\n  - {name: title, type: text, property: \"dcterms:title\"}\n")
	u.write("modules/em_a.star", "def process_document(doc):\n    doc.kg.add_value('title', key='title')\n")
	args := append([]string{"extract", "-o", "out.nt"}, u.matches(300)...)
	u.signalAt("Match_290", syscall.SIGKILL, args...).exits(-1)
	u.run(exitOK, args...).says("Resuming")
	contains(t, u.run(exitOK, "search", "title=*", "--format", "json").stdout.String(), `"total":300,`)
}

func TestWizardMapsAndResumesAnArchive(t *testing.T) {
	u := newUser(t)
	var lines strings.Builder
	for i := range 400 {
		lines.WriteString(archivetest.Line(fmt.Sprint("Match ", i), 1, scores(40)))
	}
	u.write("season.zst", archivetest.Zstd(lines.String()))
	s := u.wizard()
	s.press("", "[Source]")
	s.toMap(strings.Replace(openSamples, "pages", "season.zst", 1), "dbr:Match_0")
	s.press("N", "100% of", "✓ saved")
	u.run(exitOK, "extract")
	want := u.take("Extractions/*.ttl")
	u.onFullDisk(len(want)/512*3/4, "extract").exits(exitFailed).says("again to resume")
	s.press("r", "[Review]", "from 400 pages")
	s.press("<enter>", "[Extract]", "Output")
	if u.read("Extractions/*.ttl") != want {
		t.Error("the wizard wrote other bytes")
	}
	logs := u.files("Extractions/*extractor*.log")
	u.holds(filepath.Join("Extractions", filepath.Base(logs[len(logs)-1])), "Resuming")
}

func TestDamagedPartIsNotResumed(t *testing.T) {
	u := newUser(t)
	u.season(400)
	args := []string{"extract", "--auto", "--pages", "season.tar.gz", "-o", "out.nt"}
	counts := u.run(exitPartial, args...).counts()
	want := u.take("out.nt")
	for _, damage := range []struct{ old, with string }{{"Player_1>", "Player_2>"}, {`"Pages":`, `"Pages":1`}} {
		u.onFullDisk(len(want)/512*3/4, args...).exits(exitFailed).says("again to resume")
		parts, _ := filepath.Glob(u.path(".*.part"))
		for _, part := range parts {
			data, err := os.ReadFile(part)
			if err != nil {
				t.Fatal(err)
			}
			u.write(filepath.Base(part), strings.Replace(string(data), damage.old, damage.with, 1))
		}
		p := u.run(exitPartial, args...)
		if strings.Contains(p.stderr.String(), "Resuming") || p.counts() != counts || u.take("out.nt") != want {
			t.Errorf("the run went on after %s became %s:\n%s", damage.old, damage.with, &p.stderr)
		}
	}
}
