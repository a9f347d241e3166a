//go:build unix

package main

import (
	"io"
	"os"
	"syscall"
	"testing"
	"time"

	stepprogram "github.com/wikitab/wikitab/internal/step/program"
)

// wordProgram gives the one document the word that helper.sh sets, and notes each call.
const wordProgram = `. ./helper.sh
while read line; do
  echo call >> calls.txt
  echo "{\"id\": \"a\", \"fields\": {\"t\": \"$WORD $(cat words.txt)\"}}"
done
`

func (u *user) unpackProject(program string) {
	u.t.Helper()
	if err := os.RemoveAll(u.path("job")); err != nil {
		u.t.Fatal(err)
	}
	u.put("job/d.jl", `{"doc_id": "a"}`+"\n")
	u.put("job/k.sh", program)
	u.put("job/helper.sh", "WORD=old\n")
	u.put("job/words.txt", "first\n")
	u.put("job/s.yaml", "datasets: [d]\nfields: {t: text}\nsteps:\n  - {name: k, exec: sh k.sh}\n")
	u.run(exitOK, "add", "--settings", "job/s.yaml", "job/d.jl")
}

func (u *user) extractProject(code int, flags ...string) *process {
	u.t.Helper()
	return u.run(code, append([]string{"extract", "--settings", "job/s.yaml", "-o", "-"}, flags...)...)
}

// hasFileIdentities tells whether this file system can tell an edited file from a new one.
func (u *user) hasFileIdentities() bool {
	u.put("probe/a.py", "1")
	before := stepprogram.FindCode(u.path("probe"), nil).Fingerprint()
	u.write("probe/a.py", "2")
	return stepprogram.FindCode(u.path("probe"), nil).Fingerprint() == before
}

func TestConsentCoversAProgramsContent(t *testing.T) {
	u := newUser(t)
	if !u.hasFileIdentities() {
		t.Skip("this file system does not tell a new file from an old one")
	}
	u.unpackProject(wordProgram)
	for _, change := range []func(){
		func() { u.unpackProject(wordProgram) },
		func() { u.write("job/k.sh", "# edited\n"+wordProgram) },
		func() { u.put("job/json/__init__.py", "") },
		func() {
			u.write("job/new", "WORD=replaced\n")
			if err := os.Rename(u.path("job/new"), u.path("job/helper.sh")); err != nil {
				t.Fatal(err)
			}
		},
	} {
		u.extractProject(exitOK, "--allow-programs")
		u.extractProject(exitOK)
		change()
		u.extractProject(exitFailed).says("sh k.sh (a program", "--allow-programs")
	}
}

func TestConsentCoversOnlyCodeThatMayBeLoaded(t *testing.T) {
	u := newUser(t)
	for program, code := range map[string]int{wordProgram: exitOK, "for f in *.py; do :; done\n" + wordProgram: exitFailed} {
		u.unpackProject(program)
		u.extractProject(exitOK, "--allow-programs")
		u.put("job/plot.py", "print(1)\n")
		u.put("job/notebooks/chart.r", "print(1)\n")
		u.extractProject(code)
	}
}

func TestEditedImportMakesResultsStale(t *testing.T) {
	u := newUser(t)
	u.unpackProject(wordProgram)
	u.write("job/unrelated.sh", "true\n")
	contains(t, u.extractProject(exitOK, "--allow-programs").stdout.String(), `"old first"`)
	var flags []string
	if !u.hasFileIdentities() {
		flags = []string{"--allow-programs"}
	}
	u.write("job/unrelated.sh", "false\n")
	u.extractProject(exitOK, flags...)
	if calls := u.read("job/calls.txt"); calls != "call\n" {
		t.Errorf("the result was not reused: %q", calls)
	}
	u.write("job/helper.sh", "WORD=new\n")
	contains(t, u.extractProject(exitOK, flags...).stdout.String(), `"new first"`)
	u.write("job/words.txt", "second\n")
	contains(t, u.extractProject(exitOK).stdout.String(), `"new second"`)
}

func TestProgramEndsWithAKilledRun(t *testing.T) {
	u := newUser(t)
	u.unpackProject("exec 3> pipe\nsleep 60 &\nsleep 60\n")
	if err := syscall.Mkfifo(u.path("job/pipe"), 0o600); err != nil {
		t.Fatal(err)
	}
	run := u.command("extract", "--settings", "job/s.yaml", "--allow-programs").start()
	pipe, err := os.Open(u.path("job/pipe")) // waits for the program
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = pipe.Close() }()
	if err := run.Process.Kill(); err != nil {
		t.Fatal(err)
	}
	run.exits(-1)
	ended := make(chan struct{})
	go func() {
		_, _ = io.Copy(io.Discard, pipe) // until the program and its children have all closed it
		close(ended)
	}()
	select {
	case <-ended:
	case <-time.After(30 * time.Second):
		t.Error("the program lives on")
	}
}
